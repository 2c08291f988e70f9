# The pictures that are drawn by our own code and kept in the repository.

.PHONY: loot-pictures

$(BUILD)/tools/draw_classic_pictures: $(BUILD)/obj/tools/draw_classic_pictures.o $(BUILD)/libdelvekit.a
	@mkdir -p $(@D)
	$(LINK) $(CORE_LIBS)

loot-pictures: $(BUILD)/tools/draw_classic_pictures ## Redraw the classic loot pack's pictures
	$< data/loot/classic
