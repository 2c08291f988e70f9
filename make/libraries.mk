# Holds the code to newer releases of Graphviz and libmicrohttpd than the system's, from conda-forge.

GRAPHVIZ_VERSIONS ?= 13 14
GRAPHVIZ_TESTS := test_loading test_threads test_cases
GRAPHVIZ_SOURCES = $(shell grep -l 'stag/load/dot.h' core/stag/load/*.c)

# $(call graphviz_rules,VERSION,FOLDER). Only the files that see cgraph's header are built again.
# They come before the library in the link, and so take the place of its own.
define graphviz_rules
$(2)/root/lib/libcgraph.so:
	@rm -rf $(2)/root
	micromamba create -q -y -p $(abspath $(2))/root --override-channels -c conda-forge --no-deps graphviz=$(1)

$(2)/%.o: %.c $(2)/root/lib/libcgraph.so
	@mkdir -p $$(@D)
	$$(CC) -isystem $(2)/root/include/graphviz -isystem $(2)/root/include \
		$$(call compile_flags,$$<) $$(CFLAGS) -MMD -MP -c -o $$@ $$<

$(2)/test_%: $(BUILD)/obj/tests/unit/stag/test_%.o $(GRAPHVIZ_SOURCES:%.c=$(2)/%.o) \
		$(call objects,tests/unit/stag/play.c tests/unit/support/support.c service/packs/files.c) \
		$(BUILD)/libdelvekit.a
	$$(LINK) -L$(2)/root/lib -Wl,-rpath,$(abspath $(2))/root/lib $$(call package_libs,cmocka) $$(CORE_LIBS)

-include $(wildcard $(2)/core/stag/load/*.d)
endef

$(foreach version,$(GRAPHVIZ_VERSIONS),\
	$(eval $(call graphviz_rules,$(version),$(BUILD)/graphviz-$(version))))

GRAPHVIZ_PROGRAMS := $(foreach version,$(GRAPHVIZ_VERSIONS),\
	$(addprefix $(BUILD)/graphviz-$(version)/,$(GRAPHVIZ_TESTS)))

MICROHTTPD := $(abspath $(BUILD))/libmicrohttpd-1.0

$(MICROHTTPD)/lib/libmicrohttpd.so:
	@rm -rf $(MICROHTTPD)
	micromamba create -q -y -p $(MICROHTTPD) --override-channels -c conda-forge --no-deps libmicrohttpd=1.0

.PHONY: test-libraries

test-libraries: ## Test against Graphviz 13 and 14 and libmicrohttpd 1.0; needs micromamba
	@if command -v micromamba > /dev/null; then \
		$(SUBMAKE) -j$$(nproc) all $(GRAPHVIZ_PROGRAMS) $(MICROHTTPD)/lib/libmicrohttpd.so && \
		scripts/run-unit-tests $(GRAPHVIZ_PROGRAMS) && \
		LD_LIBRARY_PATH=$(MICROHTTPD)/lib $(SUBMAKE) test-api ONLY=api/wire; \
	else \
		echo "skipped: test-libraries needs micromamba, to fetch Graphviz and libmicrohttpd"; \
	fi
