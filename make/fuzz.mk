# libFuzzer targets: see tests/fuzz/support.h. Each keeps its corpus and any crash in build/fuzz/.

FUZZ_SECONDS ?= 60
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(call only,$(wildcard tests/fuzz/fuzz_*.c)))
FUZZ := BUILD=$(BUILD)/fuzz CC=clang SANITIZE=address,undefined \
	CFLAGS='-O1 -g -fsanitize=fuzzer-no-link'

.PHONY: fuzz fuzz-programs

fuzz: ## Fuzz each parser for FUZZ_SECONDS (60)
	@scripts/setup build clang
	@$(SUBMAKE) $(FUZZ) -j$$(nproc) fuzz-programs
	@for name in $(FUZZ_NAMES); do scripts/run-fuzzer $(BUILD)/fuzz $$name $(FUZZ_SECONDS) || exit 1; done

fuzz-programs: $(addprefix $(BUILD)/fuzz_,$(FUZZ_NAMES))

$(BUILD)/fuzz_%: $(call objects,tests/fuzz/fuzz_%.c tests/fuzz/support.c) \
		$(filter-out %/main.o,$(SERVICE_OBJECTS)) $(CORE_OBJECTS)
	$(LINK) -fsanitize=fuzzer $(LIBS)
