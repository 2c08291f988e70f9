/* Kits, and growing a dungeon from whatever loads. */
#include "delvekit/dungeon.h"
#include "support.h"

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const dk_folder folder = fuzz_folder(data, size, arena);
    dk_dungeon_options options = dk_dungeon_defaults();
    options.kit = fuzz_load(&dk_rooms_kind, &folder, arena);
    if (!options.kit) return;
    options.style = DK_STYLE_PREFAB;
    options.loot = fuzz_default(&dk_loot_kind);
    options.rooms = 3 + (int)(size % 7);
    options.floors = 1 + (int)(size / 7 % 2);
    options.locks = (int)(size / 14 % 2);
    options.version = 1 + (int)(size / 28 % 2);
    const dk_rng rng = dk_rng_from_seed("fuzz");
    dk_dungeon *dungeon;
    dk_error err;
    if (dk_dungeon_generate(&options, &rng, arena, &dungeon, &err) != DK_OK) return;
    dk_buf json = fuzz_begin_json(arena);
    dk_dungeon_write_json(dungeon, &json);
    fuzz_end_json(&json);
    dk_dungeon_player_view(dungeon, arena, &dungeon, &err);
}
