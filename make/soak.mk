# The long run of the dungeon checker. `make -j3 soak` takes the styles side by side.

SOAK_COUNT ?= 1000000
SOAKS := soak-rogue soak-prefab soak-cave

.PHONY: soak $(SOAKS)

soak: $(SOAKS) ## Check a million dungeons of each style (SOAK_COUNT=10000 for fewer)

$(SOAKS): soak-%: $(BUILD)/tests/soak/dungeon_soak
	@$< $* $(SOAK_COUNT)
