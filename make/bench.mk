# Benchmarks: see tests/bench/README.md.

BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))

.PHONY: bench bench-programs

bench: ## Measure speed and memory beside nginx and other peers
	@scripts/setup build test bench
	@$(SUBMAKE) -j$$(nproc) all bench-programs node_modules
	@if git cat-file -e '$(LATEST_RELEASE)^{commit}' 2>/dev/null; then \
		$(SUBMAKE) $(COMPAT)/$(LATEST_RELEASE)/bench-built; fi
	@DELVEKIT_TEST_BUILD=$(BUILD) node tests/bench/support/run.js \
		$(call only,$(call find,tests/bench,*.bench.js))

bench-programs: $(BENCH_PROGRAMS)

include $(wildcard tests/bench/*.mk)
