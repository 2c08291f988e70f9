# Builds each release that tests/compat/releases lists, and holds the present build to it.

COMPAT := $(BUILD)/compat
RELEASED_COMMITS := $(shell awk '/^[0-9]/ { print $$2 }' tests/compat/releases 2>/dev/null)
LATEST_RELEASE := $(lastword $(RELEASED_COMMITS))
# A release is built with none of this make's settings. Without CI, a warning from a compiler newer
# than the release is not an error.
RELEASE_MAKE := env -u MAKEFLAGS -u CI -u BUILD -u SANITIZE -u CFLAGS -u CPPFLAGS -u DESTDIR \
	make -s -j$$(nproc)

.PHONY: test-compat

test-compat: ## Hold this build to every release: results, packs, the C library and stores
	@scripts/setup build test
	@$(SUBMAKE) $(RELEASED_COMMITS:%=$(COMPAT)/%/built) node_modules
	@rm -rf $(COMPAT)/present
	@$(SUBMAKE) -j$$(nproc) install DESTDIR= PREFIX=$(abspath $(COMPAT)/present)
	@export DELVEKIT_TEST_SEED=$${DELVEKIT_TEST_SEED:-$$(od -An -N4 -tx4 /dev/urandom | tr -d ' ')}; \
		echo "To repeat this run: DELVEKIT_TEST_SEED=$$DELVEKIT_TEST_SEED make test-compat"; \
		$(call run_node_tests,$(call node_tests,tests/compat))

$(COMPAT)/%/built:
	@git cat-file -e '$*^{commit}' || { \
		echo "make test-compat builds the released commit $* from git's history, which lacks it here."; \
		echo "In a shallow clone, run git fetch --unshallow. In place of a tarball, use a clone."; \
		exit 1; } >&2
	@echo "Building the release at $*"
	@rm -rf $(@D) && mkdir -p $(@D)
	@git archive $* | tar -x -C $(@D)
	@$(RELEASE_MAKE) -C $(@D) install PREFIX=$(abspath $(@D)/installed)
	@touch $@

$(COMPAT)/%/bench-built: $(COMPAT)/%/built
	@$(RELEASE_MAKE) -C $(@D) bench-programs
	@touch $@
