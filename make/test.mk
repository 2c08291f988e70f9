# Tests. Each tests/unit/**/test_*.c is a cmocka program; other C files there are their helpers.

UNIT_SOURCES := $(call find,tests/unit,test_*.c)
UNIT_HELPERS := $(filter-out $(UNIT_SOURCES),$(call find,tests/unit,*.c))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(call only,$(UNIT_SOURCES)))
node_tests = $(call only,$(call find,$(1),*.test.js))
run_node_tests = $(if $(strip $(1)),DELVEKIT_TEST_BUILD=$(BUILD) node --test --test-reporter=spec $(1))
SUBMAKE = $(MAKE) --no-print-directory -s

# What tests, benchmarks and tools link with: their helpers, the service without its main, the core.
HARNESS := $(BUILD)/libharness.a $(BUILD)/libdelvekit.a

.PHONY: test test-programs test-unit test-api test-browser test-asan test-tsan

test: ## Install what is missing, then run the unit, API and browser tests
	@scripts/setup build editor test
	@$(SUBMAKE) -j$$(nproc) all test-programs
	@$(SUBMAKE) test-unit test-api test-browser

test-programs: $(UNIT_TESTS)

test-unit: $(UNIT_TESTS) ## The C tests alone
	@scripts/run-unit-tests $(UNIT_TESTS)

test-api: all node_modules ## The tests of the running program alone
	@$(call run_node_tests,$(call node_tests,tests/api))

test-browser: all node_modules ## The tests in Chromium alone
	@$(call run_node_tests,$(call node_tests,tests/browser))

ASAN := BUILD=$(BUILD)/asan SANITIZE=address,undefined CFLAGS='-O1 -g'
test-asan: ## Unit and API tests under AddressSanitizer and UndefinedBehaviorSanitizer
	@$(SUBMAKE) $(ASAN) -j$$(nproc) all test-programs
	@$(SUBMAKE) $(ASAN) test-unit test-api

# ThreadSanitizer cannot start under the wide address randomisation of recent kernels.
TSAN := BUILD=$(BUILD)/tsan SANITIZE=thread CFLAGS='-O1 -g' ONLY=threads
test-tsan: ## Tests with "threads" in their name under ThreadSanitizer
	@$(SUBMAKE) $(TSAN) -j$$(nproc) all test-programs
	@TSAN_OPTIONS=halt_on_error=1 $$(setarch -R true 2>/dev/null && echo setarch -R) \
		$(SUBMAKE) $(TSAN) test-unit test-api

$(BUILD)/libharness.a: $(call objects,$(UNIT_HELPERS)) $(filter-out %/main.o,$(SERVICE_OBJECTS))
	@rm -f $@
	$(AR) qcs $@ $^

# EXTRA_LIBS can be set for one program, as a target-specific variable.
$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(HARNESS)
	@mkdir -p $(@D)
	$(LINK) $(EXTRA_LIBS) $(call package_libs,cmocka) $(LIBS)

$(BUILD)/tests/unit/whole/test_failed_mallocs: EXTRA_LIBS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc

$(BUILD)/tests/unit/whole/test_schemas: EXTRA_LIBS = -Wl,--wrap=dk_doc_known_keys

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
