# Installing and packaging.

PREFIX ?= /usr/local
RELEASE := $(shell sed -n 's/.*DK_RELEASE "\(.*\)"/\1/p' core/include/delvekit/release.h)
DEB_MAINTAINER ?= delvekit maintainers <root@localhost>

INSTALL_ROOT = $(DESTDIR)$(PREFIX)
INSTALLED := bin/delvekit lib/libdelvekit.a lib/pkgconfig/delvekit.pc include/delvekit \
	lib/systemd/system/delvekit.service share/man/man1/delvekit.1 share/doc/delvekit
fill_in = sed -e 's|@PREFIX@|$(PREFIX)|g; s|@RELEASE@|$(RELEASE)|g; s|@REQUIRES@|$(CORE_PACKAGES)|g' $(1) \
	| install -D -m 644 /dev/stdin '$(INSTALL_ROOT)/$(2)'

.PHONY: install uninstall deb test-install

install: all $(BUILD)/delvekit.1 ## Install under PREFIX (/usr/local), staged in DESTDIR
	install -D -m 755 -t '$(INSTALL_ROOT)/bin' $(BUILD)/delvekit
	install -D -m 644 -t '$(INSTALL_ROOT)/lib' $(BUILD)/libdelvekit.a
	install -D -m 644 -t '$(INSTALL_ROOT)/include/delvekit' core/include/delvekit/*.h
	install -D -m 644 -t '$(INSTALL_ROOT)/share/man/man1' $(BUILD)/delvekit.1
	$(call fill_in,packaging/delvekit.pc.in,lib/pkgconfig/delvekit.pc)
	$(call fill_in,packaging/delvekit.service.in,lib/systemd/system/delvekit.service)
	find README.md docs data -type f -exec install -D -m 644 {} '$(INSTALL_ROOT)/share/doc/delvekit/{}' \;

uninstall: ## Remove what install put there
	rm -rf $(foreach path,$(INSTALLED),'$(INSTALL_ROOT)/$(path)')

$(BUILD)/delvekit.1: $(BUILD)/delvekit packaging/manpage
	packaging/manpage $< > $@

deb: ## Build a Debian package in build/
	@scripts/setup build editor deb
	@rm -rf $(BUILD)/deb
	@$(SUBMAKE) -j$$(nproc) install PREFIX=/usr DESTDIR=$(abspath $(BUILD)/deb/root)
	@packaging/deb $(BUILD)/deb $(RELEASE) '$(DEB_MAINTAINER)' $(BUILD)

test-install: ## Test the installed program, the package, a fresh clone and the compose topology
	@scripts/setup build test deb ci
	@$(SUBMAKE) -j$$(nproc) all node_modules
	@if command -v micromamba > /dev/null; then $(SUBMAKE) $(BUILD)/nginx/bin/nginx; fi
	@$(call run_node_tests,$(call node_tests,tests/install))

# The compose file's nginx looks names up again, which Debian's is too old to do.
$(BUILD)/nginx/bin/nginx:
	@rm -rf $(BUILD)/nginx
	micromamba create -q -y -p $(abspath $(BUILD))/nginx --override-channels -c conda-forge nginx=1.30
