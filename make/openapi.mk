.PHONY: openapi

openapi: all node_modules ## Rebuild openapi/openapi.json from its parts and the route table
	node openapi/build.js $(BUILD)/delvekit
	@$(MAKE) --no-print-directory -s all
