/* The public ways to roll: a run of kills, one monster, or a chest. */
#include <stdio.h>

#include "delvekit/limits.h"
#include "loot/model/encounter.h"
#include "loot/versions.h"

#define MAX_PICKS_PER_CALL 2e8

static inline dk_status roll_kills(const kill_context *ctx, const dk_rng *rng, int64_t first,
                                   int count, dk_arena *arena, dk_loot_kill *kills, dk_error *err) {
    if (ctx->view && !dk_view_start_rolling(ctx->view, count)) return DK_FAIL_MEMORY(err);
    roller r;
    dk_roller_init(&r, ctx, MAX_PICKS_PER_CALL, arena);
    size_t items = 0;
    for (int i = 0; i < count; i++) {
        const dk_rng stream = dk_rng_at(rng, (uint64_t)(first + i));
        DK_TRY(ctx->version->roll_drops(&r, stream, err));
        if ((items += r.count) > DK_MAX_LOOT_ITEMS)
            return DK_FAIL(err, DK_ERR_LIMIT, "these kills drop over %d items: lower count",
                           DK_MAX_LOOT_ITEMS);
        DK_TRY(ctx->version->roll_stats(&r, stream, &kills[i], err));
        kills[i].index = first + i;
    }
    return DK_OK;
}

dk_status dk_loot_roll(const dk_loot_pack *pack, const dk_loot_options *options, const dk_rng *rng,
                       int64_t first, int count, dk_arena *arena, const dk_loot_kill **out,
                       dk_error *err) {
    DK_TRY(dk_check_range("count", count, 1, DK_MAX_LOOT_COUNT, err));
    DK_TRY(dk_check_range("first", first, 0, DK_MAX_LOOT_INDEX - count + 1, err));
    kill_context ctx;
    DK_TRY(dk_kill_context_prepare(pack, options, arena, &ctx, err));
    DK_TRY(dk_check_kill_cost(&ctx, count, MAX_PICKS_PER_CALL, err));
    dk_loot_kill *kills = dk_arena_alloc(arena, (size_t)count * sizeof *kills);
    if (!kills) return DK_FAIL_MEMORY(err);

    const dk_status status = roll_kills(&ctx, rng, first, count, arena, kills, err);
    if (ctx.view) dk_view_forget(ctx.view);
    if (status == DK_OK) *out = kills;
    return status;
}

dk_status dk_loot_carry(dk_loot_options *options, const dk_loot_kill *kill, dk_arena *arena,
                        dk_error *err) {
    const dk_name_list counted = kill->banner ? kill->banner->counters : (dk_name_list){0};
    const char **excluded = DK_NEW(arena, const char *, kill->exclude.count);
    dk_named_value *counters = DK_NEW(arena, dk_named_value, counted.count);
    char *digits = dk_arena_array(arena, counted.count, DK_LOOT_VALUE_TEXT);
    if (!excluded || !counters || !digits) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < kill->exclude.count; i++) excluded[i] = kill->exclude.names[i];
    for (size_t i = 0; i < counted.count; i++, digits += DK_LOOT_VALUE_TEXT) {
        snprintf(digits, DK_LOOT_VALUE_TEXT, "%d", kill->counters[i]);
        counters[i] = (dk_named_value){counted.names[i], digits};
    }
    options->misses = kill->misses;
    options->exclude = (dk_name_list){excluded, kill->exclude.count};
    options->counters = (dk_value_list){counters, counted.count};
    return DK_OK;
}

static dk_status roll_encounter(const dk_loot_setup *setup, const loot_encounter *encounter,
                                dk_rng stream, dk_arena *arena, dk_loot_kill *out, dk_error *err) {
    kill_context ctx;
    pack_view view;
    DK_TRY(dk_kill_context_solo(setup, encounter, &view, arena, &ctx, err));
    roller r;
    dk_roller_init(&r, &ctx, MAX_PICKS_PER_CALL, arena);
    dk_status status = dk_view_start_rolling(ctx.view, 1) ? ctx.version->roll_drops(&r, stream, err)
                                                          : DK_FAIL_MEMORY(err);
    if (status == DK_OK) status = ctx.version->roll_stats(&r, stream, out, err);
    dk_view_forget(ctx.view);
    return status;
}

dk_status dk_loot_check_monsters(const dk_loot_pack *pack, dk_error *err) {
    if (pack->encounter_count) return DK_OK;
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "the loot pack \"%.100s\" has banners but no monsters",
                   pack->name);
}

dk_status dk_loot_monster_drops(const dk_loot_setup *setup, size_t index, const dk_rng *rng,
                                dk_arena *arena, dk_loot_kill *out, dk_error *err) {
    const dk_loot_pack *pack = setup->pack;
    DK_TRY(dk_loot_check_monsters(pack, err));
    DK_TRY(
        dk_check_range("monster", (long long)index, 0, (long long)pack->encounter_count - 1, err));
    return roll_encounter(setup, pack->encounters_by_level[index], *rng, arena, out, err);
}

/* One of the few strongest monsters that are not above the level. */
static const loot_encounter *monster_near(const dk_loot_pack *pack, int level, dk_rng *rng) {
    enum { CHOICES = 4 };
    size_t low = 1, high = pack->encounter_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (pack->encounters_by_level[middle]->level <= level)
            low = middle + 1;
        else
            high = middle;
    }
    return pack->encounters_by_level[low - 1 - dk_rng_below(rng, low < CHOICES ? low : CHOICES)];
}

dk_status dk_loot_chest_drops(const dk_loot_setup *setup, int level, const dk_rng *rng,
                              dk_arena *arena, dk_loot_kill *out, dk_error *err) {
    enum { TRIES = 32 };
    const dk_loot_pack *pack = setup->pack;
    if (!pack->chest) DK_TRY(dk_loot_check_monsters(pack, err));
    DK_TRY(dk_check_range("level", level, 0, DK_MAX_LOOT_LEVEL, err));
    for (uint64_t attempt = 0; attempt < TRIES; attempt++) {
        dk_rng stream = dk_rng_at(rng, attempt);
        const loot_encounter chest = {.class = pack->chest
                                                   ? dk_upgraded_class(pack->chest, level)
                                                   : monster_near(pack, level, &stream)->class,
                                      .level = level};
        DK_TRY(roll_encounter(setup, &chest, stream, arena, out, err));
        if (out->item_count) break;
    }
    return DK_OK;
}

dk_status dk_loot_roll_monster(const dk_loot_pack *pack, size_t index, const dk_rng *rng,
                               dk_arena *arena, dk_loot_kill *out, dk_error *err) {
    const dk_loot_setup setup = {.pack = pack, .version = 1};
    return dk_loot_monster_drops(&setup, index, rng, arena, out, err);
}

dk_status dk_loot_roll_chest(const dk_loot_pack *pack, int level, const dk_rng *rng,
                             dk_arena *arena, dk_loot_kill *out, dk_error *err) {
    const dk_loot_setup setup = {.pack = pack, .version = 1};
    return dk_loot_chest_drops(&setup, level, rng, arena, out, err);
}
