/* Loot packs in all three forms, and rolling whatever loads. */
#include "delvekit/loot.h"
#include "support.h"

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const dk_folder folder = fuzz_folder(data, size, arena);
    const dk_loot_pack *pack = fuzz_load(&dk_loot_kind, &folder, arena);
    if (!pack) return;
    const dk_rng rng = dk_rng_from_seed("fuzz");
    dk_loot_options options = dk_loot_defaults();
    options.players = 1 + (int)(size % DK_MAX_LOOT_PLAYERS);
    options.magic_find = (int)size;
    if (size % 3 == 0) options.misses = (int)size % 50;
    dk_error err;

    const dk_loot_kill *kills;
    if (dk_loot_roll(pack, &options, &rng, 0, 8, arena, &kills, &err) == DK_OK) {
        dk_buf json = fuzz_begin_json(arena);
        dk_loot_write_json(pack, kills, 8, &json);
        fuzz_end_json(&json);
    }
    const dk_loot_filter filter = dk_loot_filter_defaults();
    dk_loot_odds odds;
    if (dk_loot_compute_odds(pack, &options, &filter, arena, &odds, &err) != DK_OK) return;
    for (size_t i = 0; i < odds.row_count; i++)
        fuzz_require(odds.rows[i].odds.chance >= 0 && odds.rows[i].odds.chance <= 1,
                     "a chance is from 0 to 1");
}
