# The long run of the dungeon checker. `make -j3 soak` takes the subjects side by side.

SOAK_COUNT ?= 1000000
SOAK_VERSIONS ?= 1 2
SOAKS := soak-rogue soak-prefab soak-cave soak-kits

.PHONY: soak $(SOAKS) soak-flows

soak: $(SOAKS) soak-flows ## Check a million dungeons of each style and version (SOAK_COUNT=10000 for fewer)

$(SOAKS): soak-%: $(BUILD)/tests/soak/dungeon_soak
	@for version in $(SOAK_VERSIONS); do $< $* $(SOAK_COUNT) $$version || exit 1; done

# A flow takes about a hundred times as long.
soak-flows: $(BUILD)/tests/soak/dungeon_soak
	@for version in $(SOAK_VERSIONS); do $< flows $$(($(SOAK_COUNT) / 100 + 1)) $$version || exit 1; done
