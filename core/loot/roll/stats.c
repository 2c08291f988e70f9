/* Rolls the numbers of each drop: its quantity, defense, fixed stats and affixes. */
#include "loot/roll/roller.h"

typedef struct stat_list {
    dk_loot_stat stats[2 * MAX_FIXED_STATS + MAX_AFFIXES_PER_ITEM * MAX_AFFIX_STATS];
    size_t count;
} stat_list;

static inline void add_stat(stat_list *list, const loot_modifier *modifier, dk_rng *rng) {
    const int min = modifier->info.min, max = modifier->info.max, step = modifier->step;
    const int value = step > 1 ? min + step * dk_rng_range(rng, 0, (max - min) / step)
                               : dk_rng_range(rng, min, max);
    list->stats[list->count++] = (dk_loot_stat){&modifier->info, value};
}

static void add_fixed_stats(stat_list *list, modifier_list stats, dk_rng *rng) {
    for (size_t i = 0; i < stats.count; i++) add_stat(list, &stats.modifiers[i], rng);
}

static inline void add_affix(stat_list *list, const loot_modifier *affix, dk_rng *rng) {
    add_stat(list, affix, rng);
    add_fixed_stats(list, (modifier_list){affix->more_stats, affix->more_stat_count}, rng);
}

static const affix_band *band_at(const affix_pool *pool, int level) {
    const affix_band *band = pool->bands;
    for (size_t count = pool->count; count > 1; count -= count / 2)
        band += band[count / 2].level <= level ? count / 2 : 0;
    return band;
}

/* Without qualities: a prefix half the time and, independently, a suffix half the time. */
static void add_classic_affixes(stat_list *list, const loot_item *item, int level, dk_rng *rng) {
    for (int kind = DK_LOOT_PREFIX; kind <= DK_LOOT_SUFFIX; kind++) {
        const affix_band *band = band_at(&item->pools[kind], level);
        if (dk_rng_chance(rng, 1, 2) && band->table.count)
            add_affix(list, band->affixes[dk_alias_pick(&band->table, rng)], rng);
    }
}

typedef struct affix_choice {
    const affix_band *band; /* The one being picked from. */
    const loot_modifier *chosen[MAX_AFFIXES_PER_ITEM];
    size_t count;
} affix_choice;

static bool has_stat(const loot_modifier *affix, const loot_modifier *stat) {
    for (size_t i = 0; i < affix->more_stat_count; i++)
        if (affix->more_stats[i].first_with_stat == stat->first_with_stat) return true;
    return affix->first_with_stat == stat->first_with_stat;
}

static bool share_a_stat(const loot_modifier *a, const loot_modifier *b) {
    for (size_t i = 0; i < b->more_stat_count; i++)
        if (has_stat(a, &b->more_stats[i])) return true;
    return has_stat(a, b);
}

static bool has_new_stat(size_t index, const void *context) {
    const affix_choice *choice = context;
    for (size_t i = 0; i < choice->count; i++)
        if (share_a_stat(choice->chosen[i], choice->band->affixes[index])) return false;
    return true;
}

static bool choose_affix(affix_choice *choice, const affix_pool *pool, int level, dk_rng *rng) {
    choice->band = band_at(pool, level);
    const size_t index = dk_alias_pick_allowed(&choice->band->table, rng, has_new_stat, choice);
    if (index == choice->band->table.count) return false;
    choice->chosen[choice->count++] = choice->band->affixes[index];
    return true;
}

/* Prefixes and suffixes take turns, and one stands in when the other has run out. */
static void add_counted_affixes(stat_list *list, const loot_item *item, range counts, int level,
                                dk_rng *rng) {
    affix_choice choice = {0};
    const int wanted = dk_rng_range(rng, counts.min, counts.max);
    bool turn = dk_rng_chance(rng, 1, 2);
    for (int i = 0; i < wanted; i++, turn = !turn)
        if (!choose_affix(&choice, &item->pools[turn], level, rng) &&
            !choose_affix(&choice, &item->pools[!turn], level, rng))
            break;
    for (dk_loot_stat_kind kind = DK_LOOT_PREFIX; kind <= DK_LOOT_SUFFIX; kind++)
        for (size_t i = 0; i < choice.count; i++)
            if (choice.chosen[i]->info.kind == kind) add_affix(list, choice.chosen[i], rng);
}

static int64_t roll_quantity(const loot_entry *entry, int level, dk_rng *rng) {
    const range amount = entry->quantity.max ? entry->quantity : entry->item->quantity;
    if (!amount.max) return 0;
    const int64_t scale = entry->item->per_level && level > 1 ? level : 1;
    const uint64_t spread = (uint64_t)((amount.max - amount.min) * scale) + 1;
    const int64_t rolled = amount.min * scale + (int64_t)dk_rng_below(rng, spread);
    const int64_t quantity = rolled * entry->multiply / MULTIPLY_UNIT;
    return quantity > 1 ? quantity : 1;
}

static bool finish_item(const roller *r, const drop *d, dk_rng *rng, dk_loot_item *out) {
    const loot_item *item = d->entry->item;
    const int level = r->encounter->level;
    const loot_quality *quality =
        d->quality == NO_QUALITY ? NULL : &r->ctx->pack->qualities[d->quality];
    *out = (dk_loot_item){.base = &item->info,
                          .quality = quality ? &quality->info : NULL,
                          .named = d->named ? &d->named->info : NULL};
    out->quantity = roll_quantity(d->entry, level, rng);
    if (item->info.has_defense)
        out->defense = dk_rng_range(rng, item->defense.min, item->defense.max);

    stat_list list;
    list.count = 0;
    add_fixed_stats(&list, item->stats, rng);
    if (d->named) add_fixed_stats(&list, d->named->stats, rng);
    if (item->pools && !quality)
        add_classic_affixes(&list, item, level, rng);
    else if (item->pools && quality->affixes.max)
        add_counted_affixes(&list, item, quality->affixes, level, rng);
    if (!list.count) return true;

    dk_loot_stat *stats = dk_arena_alloc(r->arena, list.count * sizeof *stats);
    if (!stats) return false;
    for (size_t i = 0; i < list.count; i++) stats[i] = list.stats[i];
    out->stats = stats;
    out->stat_count = list.count;
    return true;
}

static bool describe_pull(const roller *r, dk_loot_kill *out) {
    const dk_loot_banner *banner = &r->ctx->banner->info;
    int *counters = dk_arena_alloc(r->arena, banner->counters.count * sizeof *counters);
    if (!counters) return false;
    for (size_t i = 0; i < banner->counters.count; i++) counters[i] = r->counters[i];
    out->banner = banner;
    out->tier = &banner->tiers[r->tier];
    out->counters = counters;
    out->featured = r->featured;
    return true;
}

dk_status dk_roll_stats(const roller *r, dk_rng stream, dk_loot_kill *out, dk_error *err) {
    const loot_encounter *encounter = r->encounter;
    dk_loot_item *items = dk_arena_alloc(r->arena, r->count * sizeof *items);
    if (!items) return DK_FAIL_MEMORY(err);
    dk_rng rng = dk_rng_at(&stream, 0);
    for (size_t i = 0; i < r->count; i++)
        if (!finish_item(r, &r->drops[i], &rng, &items[i])) return DK_FAIL_MEMORY(err);
    *out = (dk_loot_kill){.name = encounter->monster ? encounter->monster->info.name
                                                     : encounter->class->name,
                          .monster = encounter->monster ? &encounter->monster->info : NULL,
                          .level = encounter->level,
                          .misses = r->misses,
                          .pitied = r->pitied,
                          .items = items,
                          .item_count = r->count,
                          .sprites = r->ctx->pack->sprites};
    if (r->ctx->view) out->exclude = dk_excluded_names(&r->ctx->view->excluded);
    return !r->ctx->banner || describe_pull(r, out) ? DK_OK : DK_FAIL_MEMORY(err);
}
