/* An object is read as a flow and a list as a layout. What is built must be built again from its
 * own rooms. */
#include "delvekit/dungeon.h"
#include "support.h"

static const char *write_dungeon(const dk_dungeon *dungeon, dk_arena *arena) {
    dk_buf json = fuzz_begin_json(arena);
    dk_dungeon_write_json(dungeon, &json);
    fuzz_end_json(&json);
    return dk_buf_text(&json);
}

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const dk_node *input;
    dk_error err;
    if (dk_node_parse(data, size, arena, &input, &err) != DK_OK) return;
    dk_dungeon_options options = dk_dungeon_defaults();
    options.style = DK_STYLE_PREFAB;
    options.kit = fuzz_default(&dk_rooms_kind);
    options.loot = fuzz_default(&dk_loot_kind);
    *(input->type == DK_NODE_ARRAY ? &options.layout : &options.flow) = input;
    const dk_rng rng = dk_rng_from_seed("fuzz");
    dk_dungeon *dungeon, *view;
    if (dk_dungeon_generate(&options, &rng, arena, &dungeon, &err) != DK_OK) return;
    dk_dungeon_player_view(dungeon, arena, &view, &err);

    const char *saved = write_dungeon(dungeon, arena);
    if (!saved || !options.flow ||
        dk_node_parse(saved, strlen(saved), arena, &options.layout, &err) != DK_OK)
        return;
    options.flow = NULL;
    const dk_status status = dk_dungeon_generate(&options, &rng, arena, &dungeon, &err);
    fuzz_require(status == DK_OK || status == DK_ERR_NO_MEMORY, "a flow's rooms are a layout");
    const char *again = status == DK_OK ? write_dungeon(dungeon, arena) : NULL;
    fuzz_require(!again || strcmp(saved, again) == 0, "the layout gives the same dungeon");
}
