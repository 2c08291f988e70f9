#include "loot/roll/roller.h"

enum { MAX_DEPTH = 4 * MAX_NESTING };

/* Each function that rolls returns whether the kill goes on. */
static bool roll_class(roller *r, const loot_class *class, const bonus *inherited);

static bool give_up(roller *r, dk_status status) {
    r->status = status;
    return false;
}

/* ---- One item */

static int roll_quality(roller *r, const loot_item *item, const bonus *b) {
    const int last = r->ctx->pack->quality_count - 1;
    const int levels_above = r->encounter->level - item->info.level;
    for (int quality = 0; quality < last; quality++) {
        const quality_test *test = &item->tests[quality];
        if (test->mode == TEST_NEVER) continue;
        const uint64_t odds = quality_odds(test, levels_above, r->ctx->magic_find, b->of[quality]);
        if (dk_rng_chance(&r->rng, ONE_IN_UNIT, odds)) return quality;
    }
    return last;
}

static const loot_named *roll_named(roller *r, const loot_item *item, int quality) {
    const uint64_t total = candidates_weight(item, quality, r->encounter);
    r->picks_left -= (int64_t)(item->named_count / STEPS_PER_PICK);
    if (!total) return NULL;
    uint64_t ticket = dk_rng_below(&r->rng, total);
    for (const loot_named *named = item->named; named; named = named->next) {
        if (!is_candidate(named, quality, r->encounter)) continue;
        if (ticket < named->weight) return named;
        ticket -= named->weight;
    }
    return NULL;
}

static void settle_quality(roller *r, drop *d, const bonus *b) {
    const dk_loot_pack *pack = r->ctx->pack;
    const loot_item *item = d->entry->item;
    d->quality = roll_quality(r, item, b);
    while (pack->qualities[d->quality].named && !(d->named = roll_named(r, item, d->quality))) {
        d->quality = fallback_quality(pack, item, d->quality);
        d->fell_back = true;
    }
}

static bool make_room(roller *r) {
    if (r->capacity > DK_MAX_LOOT_ITEMS) return give_up(r, DK_ERR_LIMIT);
    drop *drops = DK_NEW(r->arena, drop, r->capacity * 4);
    if (!drops) return give_up(r, DK_ERR_NO_MEMORY);
    r->drops = memcpy(drops, r->drops, r->count * sizeof *drops);
    r->capacity *= 4;
    return true;
}

static inline bool drop_item(roller *r, const loot_entry *entry, const bonus *b) {
    if (r->count == r->capacity && !make_room(r)) return false;
    drop *d = &r->drops[r->count++];
    *d = (drop){.entry = entry, .named = entry->named, .quality = NO_QUALITY};
    if (entry->named)
        d->quality = entry->named->quality;
    else if (entry->item->tests)
        settle_quality(r, d, b);
    return r->count < r->cap;
}

/* ---- Classes */

/* Runs down a chain of plain classes in a loop: most of most tables is such chains. */
static inline const loot_entry *pick_through(roller *r, const loot_class *class) {
    dk_rng rng = r->rng;
    const loot_entry *entry;
    int picks = 0;
    do {
        entry = &class->choices.entries[dk_alias_pick(&class->table, &rng)];
        class = entry->class;
        picks++;
    } while (class && class->plain);
    r->rng = rng;
    r->picks_left -= picks;
    return entry;
}

static inline bool roll_entry(roller *r, const loot_entry *entry, const bonus *b) {
    return entry->class ? roll_class(r, entry->class, b) : drop_item(r, entry, b);
}

static bool picks_nothing(roller *r, const loot_class *class, uint64_t total) {
    const uint64_t no_drop = class->no_drop[r->ctx->players - 1];
    if (!no_drop) return false;
    for (int tries = no_drop_tries(r->ctx->pack, r->ctx->players); tries; tries--)
        if (!dk_rng_chance(&r->rng, no_drop, total + no_drop)) return false;
    r->picks_left--;
    return true;
}

typedef struct taken_list {
    uint32_t choices[MAX_DISTINCT_PICKS];
    size_t count;
} taken_list;

static bool is_untaken(size_t choice, const void *context) {
    const taken_list *taken = context;
    for (size_t i = 0; i < taken->count; i++)
        if (taken->choices[i] == choice) return false;
    return true;
}

/* Not inlined, so that only distinct classes pay for the list on the stack. */
__attribute__((noinline)) static bool roll_distinct(roller *r, const loot_class *class,
                                                    const bonus *b) {
    taken_list taken;
    taken.count = 0;
    uint64_t total = class->table.total;
    for (int pick = 0; pick < class->picks && total; pick++) {
        if (picks_nothing(r, class, total)) continue;
        const size_t choice = dk_alias_pick_allowed(&class->table, &r->rng, is_untaken, &taken);
        taken.choices[taken.count++] = (uint32_t)choice;
        /* With most of the weight taken, rejection sampling fails and the pick scans them all. */
        const size_t steps = total < class->table.total / 8 ? class->table.count * taken.count : 0;
        r->picks_left -= 1 + (int64_t)(steps / STEPS_PER_PICK);
        total -= class->table.weights[choice];
        if (!roll_entry(r, &class->choices.entries[choice], b)) return false;
    }
    return true;
}

/* All of a class's roll but the last of its ordinary picks. */
static bool roll_leading_part(roller *r, const loot_class *class, const bonus *b) {
    for (size_t i = 0; i < class->always.count; i++) {
        const loot_entry *entry = &class->always.entries[i];
        r->picks_left -= entry->times;
        for (int k = 0; k < entry->times; k++)
            if (!roll_entry(r, entry, b)) return false;
    }
    if (class->distinct) return roll_distinct(r, class, b);
    for (int pick = 1; pick < class->picks; pick++)
        if (!picks_nothing(r, class, class->table.total) &&
            !roll_entry(r, pick_through(r, class), b))
            return false;
    return true;
}

/* The last pick goes round the loop, so that a long chain or cycle of classes needs no stack. */
static bool roll_class(roller *r, const loot_class *class, const bonus *inherited) {
    bonus largest;
    for (;;) {
        if (!class->plain) {
            if (r->picks_left < 0 || r->depth == MAX_DEPTH) return give_up(r, DK_ERR_LIMIT);
            if (class->has_bonus) {
                largest = larger_bonus(inherited, &class->bonus);
                inherited = &largest;
            }
            r->depth++;
            const bool goes_on = roll_leading_part(r, class, inherited);
            r->depth--;
            if (!goes_on || !class->picks || class->distinct) return goes_on;
            if (picks_nothing(r, class, class->table.total)) return true;
        }
        const loot_entry *entry = pick_through(r, class);
        if (!entry->class) return drop_item(r, entry, inherited);
        class = entry->class;
    }
}

/* ---- Kills */

static const bonus no_bonus;

static void roll_with_pity(roller *r, const loot_pity *pity) {
    const uint64_t share = pity_share(pity, r->misses);
    const bonus b = pity_bonus(pity);
    /* A stream of its own keeps a kill that gets no pity the same as one rolled without it. */
    dk_rng pity_rng = dk_rng_at(&r->rng, 1);
    r->pitied = dk_rng_chance(&pity_rng, share, pity->step_unit);
    if (!r->pitied || roll_entry(r, pity->drop.entries, &b))
        roll_class(r, r->encounter->class, &no_bonus);
    r->misses += r->misses < DK_MAX_LOOT_MISSES;
    for (size_t i = 0; i < r->count; i++)
        if (is_pity_hit(r->ctx->pack, pity, &r->drops[i])) r->misses = 0;
}

void dk_roller_init(roller *r, const kill_context *ctx, double max_picks, dk_arena *arena) {
    r->ctx = ctx;
    r->arena = arena;
    r->misses = ctx->misses;
    r->drops = r->usual_drops;
    r->capacity = USUAL_DROPS;
    r->cap = ctx->cap ? (size_t)ctx->cap : SIZE_MAX;
    r->picks_left = (int64_t)(2 * max_picks);
    r->depth = 0;
    r->status = DK_OK;
}

dk_status dk_roll_drops(roller *r, dk_rng stream, dk_error *err) {
    const kill_context *ctx = r->ctx;
    r->encounter = &ctx->encounters[dk_rng_below(&stream, ctx->encounter_count)];
    r->rng = stream;
    r->count = 0;
    r->pitied = false;
    if (r->misses != DK_LOOT_UNSET && r->encounter->pity)
        roll_with_pity(r, r->encounter->pity);
    else
        roll_class(r, r->encounter->class, &no_bonus);

    if (r->status == DK_OK && r->picks_left >= 0) return DK_OK;
    if (r->status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    if (r->picks_left < 0)
        return DK_FAIL(err, DK_ERR_LIMIT, "these kills take too many picks: ask for fewer");
    return DK_FAIL(err, DK_ERR_LIMIT,
                   "a roll of the class \"%.200s\" went past %d items or %d classes deep",
                   r->encounter->class->name, DK_MAX_LOOT_ITEMS, MAX_DEPTH);
}
