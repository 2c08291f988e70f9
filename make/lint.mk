# Formatters, linters and the type checker.

C_FILES := $(call only,$(call find,core service tests tools,*.[ch]))
TIDY := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: lint lint-c lint-js format $(TIDY)

lint: ## Run clang-format, clang-tidy, ESLint, tsc and Redocly
	@scripts/setup build test lint
	@$(SUBMAKE) -k -j$$(nproc) lint-c lint-js

lint-c: $(TIDY)
	clang-format --dry-run --Werror $(C_FILES)
	scripts/check-includes

$(TIDY): tidy/%:
	@said=$$(clang-tidy --quiet $* -- $(call compile_flags,$*) 2>&1) || { echo "$$said"; exit 1; }

lint-js: node_modules
	npx eslint --max-warnings 0 .
	npx tsc
	npx tsc -p examples
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		npx redocly lint --config openapi/redocly.yaml openapi/openapi.json

format: ## Lay out the C code with clang-format
	clang-format -i $(C_FILES)
