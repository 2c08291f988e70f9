# The program that draws the bundled tile sheets.

TILE_ART := $(call objects,$(filter-out %/main.c,$(call find,tools/tiles,*.c)))

.PHONY: tile-sheets

tile-sheets: $(BUILD)/tools/draw-tiles ## Draw the sheets in data/tiles again
	$<

$(BUILD)/tools/draw-tiles: $(call objects,tools/tiles/main.c) $(TILE_ART) $(BUILD)/libdelvekit.a
	@mkdir -p $(@D)
	$(LINK) $(CORE_LIBS)

$(BUILD)/tests/unit/tiles/test_art: $(TILE_ART)
$(BUILD)/tests/unit/tiles/test_art: private EXTRA_LIBS := $(BUILD)/libdelvekit.a
