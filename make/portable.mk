# Holds other compilers, optimisers and processors to the catalog of seeds in tests/catalog.

ARM64 := $(BUILD)/arm64/libraries/root
ARM64_FOLDERS := $(ARM64)/lib/aarch64-linux-gnu $(ARM64)/usr/lib/aarch64-linux-gnu
arm64_libs = $(foreach folder,$(ARM64_FOLDERS),-L$(folder) -Wl,-rpath-link,$(folder)) \
	$(shell readelf -d $(BUILD)/delvekit | sed -n 's/.*NEEDED.*\[\(lib.*\)\]/-l:\1/p')
# libcurl's headers lie among this processor's C library's, which must not hide arm64's.
ARM64_BUILD = CC=aarch64-linux-gnu-gcc LIBS='$(arm64_libs)' \
	LIBRARY_FLAGS='$(subst -isystem,-idirafter,$(LIBRARY_FLAGS))'

# $(call check_variant,NAME,MAKE VARIABLES,EMULATOR)
define check_variant
	@echo "Catalog: $(1)"
	@$(SUBMAKE) -j$$(nproc) BUILD=$(BUILD)/$(1) $(2) $(BUILD)/$(1)/delvekit
	@DELVEKIT_TEST_BUILD=$(BUILD)/$(1) DELVEKIT_TEST_EMULATOR='$(3)' \
		node --test --test-reporter=spec tests/api/catalog.threads.test.js
endef

.PHONY: catalog test-portable test-compilers test-arm64

catalog: all node_modules ## Add new entries to the catalog of frozen results
	@DELVEKIT_TEST_BUILD=$(BUILD) node tests/catalog/write.js

test-portable: ## Check the catalog under gcc and clang, -O0 and -O3, scalar code, and arm64
	@scripts/setup build test clang arm64
	@$(SUBMAKE) -j$$(nproc) all node_modules
	@$(SUBMAKE) test-compilers test-arm64

test-compilers:
	$(call check_variant,gcc-O0,CC=gcc CFLAGS=-O0)
	$(call check_variant,gcc-O3,CC=gcc CFLAGS='-O3 -march=native')
	$(call check_variant,clang-O0,CC=clang CFLAGS=-O0)
	$(call check_variant,clang-O3,CC=clang CFLAGS=-O3)
	$(call check_variant,scalar,CFLAGS='-O1 -fno-tree-vectorize' CPPFLAGS=-DDK_SCALAR)

test-arm64: $(ARM64)
	$(call check_variant,arm64,$(ARM64_BUILD),qemu-aarch64 -L $(abspath $(ARM64)))

$(ARM64): scripts/packages | $(BUILD)/delvekit
	@rm -rf $(@D)
	scripts/arm64-libraries $(BUILD)/delvekit $(@D) || { rm -rf $(@D); exit 1; }
