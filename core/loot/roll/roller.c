#include "loot/roll/roller.h"

#include "loot/model/banner.h"

enum { MAX_DEPTH = 4 * MAX_NESTING, PICKS_BETWEEN_LOOKS = 1 << 14 };

/* Each function that rolls returns whether the kill goes on. */
static bool roll_class(roller *r, const loot_class *class, const bonus *inherited);

static bool give_up(roller *r, dk_status status) {
    r->status = status;
    return false;
}

/* Whether picks are left, and the caller still wants the result. */
__attribute__((cold)) static bool look_up(roller *r) {
    if (r->picks_left < 0) return give_up(r, DK_ERR_LIMIT);
    if (!dk_arena_checkpoint(r->arena)) return give_up(r, DK_ERR_NO_MEMORY);
    r->next_look = r->picks_left > PICKS_BETWEEN_LOOKS ? r->picks_left - PICKS_BETWEEN_LOOKS : 0;
    return true;
}

static inline bool may_go_on(roller *r) {
    return r->picks_left >= r->next_look || look_up(r);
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
    const exclusions *excluded = exclusions_of(r->ctx);
    const uint64_t total = candidates_weight(item, quality, r->encounter, excluded);
    r->picks_left -= (int64_t)(item->named_count / STEPS_PER_PICK);
    if (!total) return NULL;
    uint64_t ticket = dk_rng_below(&r->rng, total);
    for (const loot_named *named = item->named; named; named = named->next) {
        if (!is_candidate(named, quality, r->encounter, excluded)) continue;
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

/* Whether it is rolled as it stands, by one pick. */
static inline bool is_plain(const loot_class *class, bool excludes) {
    return class->plain > excludes;
}

/* Runs down a chain of plain classes in a loop: most of most tables is such chains. */
static inline const loot_entry *pick_chain(roller *r, const loot_class *class, bool excludes) {
    dk_rng rng = r->rng;
    const loot_entry *entry;
    int picks = 0;
    do {
        entry = &class->choices.entries[dk_alias_pick(&class->table, &rng)];
        class = entry->class;
        picks++;
    } while (class && is_plain(class, excludes));
    r->rng = rng;
    r->picks_left -= picks;
    return entry;
}

static inline const loot_entry *pick_through(roller *r, const loot_class *class) {
    return pick_chain(r, class, r->excludes);
}

static inline bool roll_entry(roller *r, const loot_entry *entry, const bonus *b) {
    return entry->class ? roll_class(r, entry->class, b) : drop_item(r, entry, b);
}

static inline bool picks_nothing(roller *r, const loot_class *class, uint64_t total) {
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
__attribute__((noinline)) static bool roll_distinct(roller *r, const loot_class *class, int picks,
                                                    const bonus *b) {
    taken_list taken;
    taken.count = 0;
    uint64_t total = class->table.total;
    for (; picks && total; picks--) {
        if (picks_nothing(r, class, total)) continue;
        const size_t choice = dk_alias_pick_allowed(&class->table, &r->rng, is_untaken, &taken);
        taken.choices[taken.count++] = (uint32_t)choice;
        /* With most of the weight taken, rejection sampling fails and the pick scans them all. */
        const size_t steps = total < class->table.total / 8 ? class->table.count * taken.count : 0;
        r->picks_left -= 1 + (int64_t)(steps / STEPS_PER_PICK);
        total -= class->table.weights[choice];
        if (!roll_entry(r, &class->choices.entries[choice], b)) return false;
    }
    for (; picks && class->otherwise.count; picks--) {
        r->picks_left--;
        if (!roll_entry(r, class->otherwise.entries, b)) return false;
    }
    return true;
}

static bool roll_always(roller *r, const loot_class *class, const bonus *b) {
    for (size_t i = 0; i < class->always.count; i++) {
        const loot_entry *entry = &class->always.entries[i];
        r->picks_left -= entry->times;
        if (entry->chance.top && !dk_rng_chance(&r->rng, entry->chance.top, entry->chance.bottom))
            continue;
        for (int k = 0; k < entry->times; k++)
            if (!roll_entry(r, entry, b) || !may_go_on(r)) return false;
    }
    return true;
}

/* All of a class's roll but the last of its ordinary picks. Sets whether there is one. */
static bool roll_leading_part(roller *r, const loot_class *class, const bonus *b, bool *one_more) {
    if (!roll_always(r, class, b)) return false;
    int picks = class->picks;
    if (class->optional_picks) picks -= dk_rng_range(&r->rng, 0, class->optional_picks);
    if (class->distinct) return roll_distinct(r, class, picks, b);
    *one_more = picks > 0;
    for (; picks > 1; picks--)
        if (!picks_nothing(r, class, class->table.total) &&
            (!roll_entry(r, pick_through(r, class), b) || !may_go_on(r)))
            return false;
    return true;
}

/* The last pick goes round the loop, so that a long chain or cycle of classes needs no stack. */
static bool roll_class(roller *r, const loot_class *class, const bonus *inherited) {
    bonus largest;
    for (;;) {
        if (!is_plain(class, r->excludes)) {
            if (!may_go_on(r)) return false;
            class = view_class(r->ctx->view, class, r->encounter->level);
            if (!class) return give_up(r, DK_ERR_NO_MEMORY);
        }
        if (!class->plain) {
            if (r->depth == MAX_DEPTH) return give_up(r, DK_ERR_LIMIT);
            if (class->has_bonus) {
                largest = larger_bonus(inherited, &class->bonus);
                inherited = &largest;
            }
            bool one_more = false;
            r->depth++;
            const bool goes_on = roll_leading_part(r, class, inherited, &one_more);
            r->depth--;
            if (!goes_on || !one_more) return goes_on;
            if (picks_nothing(r, class, class->table.total)) return true;
        }
        const loot_entry *entry = pick_through(r, class);
        if (!entry->class) return drop_item(r, entry, inherited);
        class = entry->class;
    }
}

/* ---- Kills */

static const bonus no_bonus;

/* The same as roll_class() where nothing is excluded, with the simplest tables done in line. */
static inline void roll_top_class(roller *r, const loot_class *class) {
    const loot_entry *entry = class->plain ? pick_chain(r, class, false) : NULL;
    if (entry && !entry->class)
        drop_item(r, entry, &no_bonus);
    else
        roll_class(r, entry ? entry->class : class, &no_bonus);
}

static void roll_with_pity(roller *r, const loot_pity *rule) {
    const loot_pity *pity = dk_view_pity(r->ctx->view, rule, r->encounter->level);
    if (!pity) {
        give_up(r, DK_ERR_NO_MEMORY);
        return;
    }
    const uint64_t share = paying_pity(r->ctx, r->encounter) ? pity_share(pity, r->misses) : 0;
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

/* Chooses the tier and whether it is featured, moves the counters on, and gives the outcome. */
static size_t pull(roller *r, const loot_banner *banner, dk_rng *rng) {
    uint64_t ticket = dk_rng_below(rng, banner->unit);
    size_t tier = 0;
    for (uint64_t rate; ticket >= (rate = tier_rate(banner, tier, r->counters)); tier++)
        ticket -= rate;
    featured_result featured = NOT_FEATURING;
    if (is_featuring(banner, tier, r->ctx->view)) {
        const fraction share = featured_share(banner, tier, r->counters);
        featured = dk_rng_chance(rng, share.top, share.bottom) ? FEATURED_WON : FEATURED_LOST;
    }
    dk_advance_counters(banner, tier, featured, r->counters);
    r->tier = tier;
    r->featured = featured == FEATURED_WON;
    return outcome_of(banner, tier, featured);
}

/* A named item that drops twice is no fallback unless both are, which is how the odds count it. */
static void merge_copy(drop *kept, size_t count, const drop *copy) {
    for (size_t i = 0; copy->named && !copy->entry->item->info.once && i < count; i++)
        if (kept[i].named == copy->named) kept[i].fell_back &= copy->fell_back;
}

/* Excludes the `once` items that have dropped, and takes out their second copies. Those have had
 * their place under the cap, so they change the odds of nothing else. */
static void settle_once_items(roller *r, exclusions *excluded) {
    const dk_loot_pack *pack = r->ctx->pack;
    const size_t excluded_before = excluded->count;
    size_t kept = 0;
    for (size_t i = 0; i < r->count; i++) {
        const drop d = r->drops[i];
        const size_t item = item_thing(pack, d.entry->item);
        const bool item_once = d.entry->item->info.once, named_once = d.named && d.named->info.once;
        if ((item_once && excludes_thing(excluded, item)) ||
            (named_once && excludes_named(excluded, d.named))) {
            merge_copy(r->drops, kept, &d);
            continue;
        }
        r->drops[kept++] = d;
        if ((item_once && !dk_exclude_thing(excluded, item)) ||
            (named_once && !dk_exclude_thing(excluded, named_thing(pack, d.named))))
            give_up(r, DK_ERR_NO_MEMORY);
    }
    r->count = kept;
    if (excluded->count == excluded_before) return;
    r->excludes = r->view_is_stale = true;
}

void dk_roller_init(roller *r, const kill_context *ctx, double max_picks, dk_arena *arena) {
    r->ctx = ctx;
    r->arena = arena;
    r->misses = ctx->misses;
    for (size_t i = 0; ctx->banner && i < ctx->banner->info.counters.count; i++)
        r->counters[i] = ctx->counters[i];
    r->drops = r->usual_drops;
    r->capacity = USUAL_DROPS;
    r->cap = ctx->cap ? (size_t)ctx->cap : SIZE_MAX;
    r->picks_left = (int64_t)(2 * max_picks);
    r->next_look = r->picks_left - PICKS_BETWEEN_LOOKS;
    r->excludes = excludes_any(exclusions_of(ctx));
    r->has_features = ctx->view || ctx->banner || ctx->weights || ctx->misses != DK_LOOT_UNSET;
    r->pitied = r->view_is_stale = false;
    r->depth = 0;
    r->status = DK_OK;
}

__attribute__((cold)) static dk_status explain_failure(const roller *r, dk_error *err) {
    if (r->status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    if (r->picks_left < 0)
        return DK_FAIL(err, DK_ERR_LIMIT, "these kills take too many picks: ask for fewer");
    return DK_FAIL(err, DK_ERR_LIMIT,
                   "a roll of the class \"%.200s\" went past %d items or %d classes deep",
                   r->encounter->class->name, DK_MAX_LOOT_ITEMS, MAX_DEPTH);
}

/* A drop points into a variant, so the view keeps those until the next kill begins. */
static void begin_kill_in_view(roller *r, pack_view *view) {
    r->picks_left -= view->work;
    view->work = 0;
    if (r->view_is_stale) dk_view_forget(view);
    r->view_is_stale = false;
    view_trim(view);
}

static inline void begin_kill(roller *r, size_t encounter, dk_rng stream) {
    r->encounter = &r->ctx->encounters[encounter];
    r->rng = stream;
    r->count = 0;
    r->picks_left--;
}

__attribute__((noinline)) static void roll_with_features(roller *r, dk_rng stream) {
    const kill_context *ctx = r->ctx;
    if (ctx->view) begin_kill_in_view(r, ctx->view);
    const size_t encounter = ctx->banner    ? pull(r, ctx->banner, &stream)
                             : ctx->weights ? dk_alias_pick(ctx->weights, &stream)
                                            : dk_rng_below(&stream, ctx->encounter_count);
    begin_kill(r, encounter, stream);
    r->pitied = false;
    if (r->misses != DK_LOOT_UNSET && r->encounter->pity)
        roll_with_pity(r, r->encounter->pity);
    else
        roll_class(r, r->encounter->class, &no_bonus);
    if (ctx->view && ctx->pack->once_count) settle_once_items(r, &ctx->view->excluded);
}

dk_status dk_roll_drops(roller *r, dk_rng stream, dk_error *err) {
    if (r->has_features) {
        roll_with_features(r, stream);
    } else {
        const size_t encounter = dk_rng_below(&stream, r->ctx->encounter_count);
        begin_kill(r, encounter, stream);
        roll_top_class(r, r->encounter->class);
    }
    return r->status == DK_OK && may_go_on(r) ? DK_OK : explain_failure(r, err);
}
