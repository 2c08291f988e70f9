# The long run of the dungeon checker. `make -j3 soak` takes the subjects side by side.

SOAK_COUNT ?= 1000000
SOAK_VERSIONS ?= 1 2
SOAKS := soak-rogue soak-prefab soak-cave soak-kits

.PHONY: soak $(SOAKS)

soak: $(SOAKS) ## Check a million dungeons of each style and version (SOAK_COUNT=10000 for fewer)

$(SOAKS): soak-%: $(BUILD)/tests/soak/dungeon_soak
	@for version in $(SOAK_VERSIONS); do $< $* $(SOAK_COUNT) $$version || exit 1; done
