/* Loot packs in all three forms, and rolling whatever loads. */
#include "delvekit/loot.h"
#include "support.h"

/* Every variable at its last value, and one of the banners or none. */
static void use_features(const dk_loot_pack *pack, dk_loot_options *options, size_t choice,
                         dk_arena *arena) {
    dk_loot_context context;
    dk_error err;
    dk_named_value *values = DK_NEW(arena, dk_named_value, DK_MAX_LOOT_CONTEXT);
    if (!values || dk_loot_resolve_context(pack, options->context, arena, &context, &err) != DK_OK)
        return;
    int last[DK_MAX_LOOT_CONTEXT];
    context.values = last;
    for (size_t i = 0; i < context.count; i++) {
        char room[DK_LOOT_VALUE_TEXT];
        last[i] = context.variables[i].max;
        values[i].name = context.variables[i].name;
        if (!(values[i].value = dk_arena_text(arena, dk_loot_context_text(&context, i, room))))
            return;
    }
    options->context = (dk_value_list){values, context.count};
    const size_t banner = choice % (dk_loot_banner_count(pack) + 1);
    if (banner) options->banner = dk_loot_banner_at(pack, banner - 1)->name;
}

static void check_forecast(const dk_loot_pack *pack, const dk_loot_odds *odds, dk_arena *arena) {
    const dk_loot_filter filter = {.item = odds->rows[odds->row_count - 1].base->name};
    dk_loot_forecast forecast;
    dk_error err;
    if (dk_loot_compute_forecast(pack, &odds->options, &filter, 2, 4, arena, &forecast, &err) !=
        DK_OK)
        return;
    fuzz_require(forecast.mean > 0.999, "a wait is at least one kill");
    for (size_t i = 0; i < forecast.kills; i++)
        fuzz_require(forecast.within[i] >= (i ? forecast.within[i - 1] : 0) &&
                         forecast.within[i] <= 1,
                     "the chance of having it never falls");
}

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const dk_folder folder = fuzz_folder(data, size, arena);
    const dk_loot_pack *pack = fuzz_load(&dk_loot_kind, &folder, arena);
    if (!pack) return;
    const dk_rng rng = dk_rng_from_seed("fuzz");
    dk_loot_options options = dk_loot_defaults();
    options.players = 1 + (int)(size % DK_MAX_LOOT_PLAYERS);
    options.magic_find = (int)size;
    if (size % 3 == 0) options.misses = (int)size % 50;
    if (size % 5) use_features(pack, &options, size / 5, arena);
    dk_error err;

    const dk_loot_kill *kills;
    if (dk_loot_roll(pack, &options, &rng, 0, 8, arena, &kills, &err) == DK_OK) {
        dk_buf json = fuzz_begin_json(arena);
        dk_loot_write_detailed_json(pack, kills, 8, &json);
        fuzz_end_json(&json);
        if (size % 2 && kills->item_count)
            options.exclude = (dk_name_list){&kills->items->base->name, 1};
    }
    const dk_loot_filter filter = dk_loot_filter_defaults();
    dk_loot_odds odds;
    if (dk_loot_compute_odds(pack, &options, &filter, arena, &odds, &err) != DK_OK) return;
    for (size_t i = 0; i < odds.row_count; i++)
        fuzz_require(odds.rows[i].odds.chance >= 0 && odds.rows[i].odds.chance <= 1,
                     "a chance is from 0 to 1");
    if (odds.row_count) check_forecast(pack, &odds, arena);
}
