# `make help` lists the targets.

BUILD ?= build
CFLAGS ?= -O2 -g -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
LDFLAGS ?= -Wl,-z,relro,-z,now
# Narrows the tests, linters or benchmarks to paths that hold this text, as in ONLY=loot.
ONLY ?=
# CodeMirror 5, for the studio. If it is not there, the studio has a plain text area.
export CODEMIRROR ?= /usr/share/javascript/codemirror

CORE_PACKAGES := jansson libcgraph expat libutf8proc nettle spng libdeflate zlib
SERVICE_PACKAGES := libmicrohttpd libdeflate libcurl sqlite3 libpq
package_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null))
package_libs = $(shell pkg-config --libs $(1) 2>/dev/null)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef -Wno-unused-parameter \
	-Wno-overlength-strings $(if $(CI),-Werror)
# Fused multiply-add rounds differently from one machine to the next.
LANGUAGE := -std=c11 -D_GNU_SOURCE -pthread -ffp-contract=off
SANITIZER := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)
LIBRARY_FLAGS := $(call package_flags,$(CORE_PACKAGES) $(SERVICE_PACKAGES))
CORE_LIBS := $(call package_libs,$(CORE_PACKAGES)) -lm
LIBS := $(call package_libs,$(SERVICE_PACKAGES)) $(CORE_LIBS)
LINK = $(CC) -pthread $(CFLAGS) $(SANITIZER) $(LDFLAGS) -Wl,--as-needed -o $@ $^

# The service sees only the core's public headers. Tests and tools see everything.
includes = -Icore/include $(if $(filter service/%,$(1)),-Iservice,\
	$(if $(filter core/%,$(1)),-Icore,-Icore -Iservice -Itests/unit))
# The archive can go into a shared object. Its functions are still inlined into each other.
position = $(if $(filter core/%,$(1)),-fPIC -fno-semantic-interposition)
compile_flags = $(LANGUAGE) $(WARNINGS) $(call includes,$(1)) $(call position,$(1)) \
	$(LIBRARY_FLAGS) $(CPPFLAGS)

find = $(sort $(shell find $(1) -type f -name '$(2)' 2>/dev/null))
only = $(if $(ONLY),$(foreach path,$(1),$(if $(findstring $(ONLY),$(path)),$(path))),$(1))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

CORE_OBJECTS := $(call objects,$(call find,core,*.c))
SERVICE_OBJECTS := $(call objects,$(call find,service,*.c)) $(BUILD)/obj/bundled.o
BUNDLED := $(call find,data schemas service/web,[!.]*) $(wildcard openapi/openapi.json \
	$(addprefix $(CODEMIRROR)/,lib/codemirror.js lib/codemirror.css mode/javascript/javascript.js addon/edit/matchbrackets.js))

.PHONY: all run example clean help FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/delvekit $(BUILD)/libdelvekit.a ## Build the program and the library; install nothing

run: ## Install what is missing, build, and serve on port 8080 (ARGS="--port 9000")
	@scripts/setup build
	@scripts/setup editor || true
	@$(MAKE) --no-print-directory -s -j$$(nproc) all
	$(BUILD)/delvekit serve $(ARGS)

example: ## Start the example game, with a server of its own
	@scripts/setup build example
	@$(MAKE) --no-print-directory -s -j$$(nproc) all
	node examples/crawler/start.js $(BUILD)/delvekit

$(BUILD)/libraries-found:
	@scripts/setup --check build
	@mkdir -p $(@D) && touch $@

$(BUILD)/obj/%.o: %.c | $(BUILD)/libraries-found
	@mkdir -p $(@D)
	$(CC) $(call compile_flags,$<) $(CFLAGS) $(SANITIZER) -MMD -MP -c -o $@ $<

# Rewritten only when the list of files changes, so that a removed file is noticed too.
$(BUILD)/bundled.c: FORCE
	@mkdir -p $(@D)
	@scripts/bundle $(BUNDLED) > $@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

# Link-time optimisation would part the table from the assembly that it points into.
$(BUILD)/obj/bundled.o: $(BUILD)/bundled.c $(BUNDLED)
	@mkdir -p $(@D)
	$(CC) -Icore/include -Iservice $(CFLAGS) -fno-lto -c -o $@ $<

$(BUILD)/libdelvekit.a: $(CORE_OBJECTS)
	@rm -f $@
	$(AR) qcs $@ $^

# From the objects, not the archive, which would hide two functions of one name.
$(BUILD)/delvekit: $(SERVICE_OBJECTS) $(CORE_OBJECTS)
	$(LINK) $(LIBS)

clean: ## Remove everything built
	rm -rf $(BUILD)

help:
	@grep -h '^[a-z-]*:.*## ' $(filter-out %.d,$(MAKEFILE_LIST)) | sed 's/:.*## /\t/' | expand -t 14

include $(wildcard make/*.mk)
-include $(call find,$(BUILD)/obj,*.d)
