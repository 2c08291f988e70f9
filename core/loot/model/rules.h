/* The rules of chance, stated once for both the roller and the odds. */
#ifndef LOOT_MODEL_RULES_H
#define LOOT_MODEL_RULES_H

#include "loot/model/exclusions.h"

/* What falls from a kill, before its stats are rolled. */
typedef struct drop {
    const loot_entry *entry;
    const loot_named *named; /* Or NULL. */
    int quality;             /* Or NO_QUALITY. */
    bool fell_back;          /* It won a named quality, but no named item fitted. */
} drop;

/* A pick gives nothing if `no_drop` comes up this many times in a row. */
static inline int no_drop_tries(const dk_loot_pack *pack, int players) {
    return pack->round_no_drop ? 1 : players;
}

static inline bonus larger_bonus(const bonus *a, const bonus *b) {
    bonus larger;
    for (size_t i = 0; i < MAX_QUALITIES; i++)
        larger.of[i] = a->of[i] > b->of[i] ? a->of[i] : b->of[i];
    return larger;
}

/* ---- Qualities */

/* A test that is not TEST_NEVER succeeds ONE_IN_UNIT times in this many, which is at least that. */
static inline uint64_t quality_odds(const quality_test *test, int levels_above, int magic_find,
                                    int bonus_of_quality) {
    enum { UNDIMINISHED_FIND = 10 };
    if (test->mode == TEST_ALWAYS) return ONE_IN_UNIT;
    int64_t odds = test->one_in, find = test->find_limit == FIND_IGNORED ? 0 : magic_find;
    if (test->level_divisor) odds -= (int64_t)(levels_above / test->level_divisor) * ONE_IN_UNIT;
    if (find > UNDIMINISHED_FIND && test->find_limit > 0)
        find = find * test->find_limit / (find + test->find_limit);
    if (find) odds = odds * 100 / (100 + find);
    if (odds < test->best_one_in) odds = test->best_one_in;
    odds -= odds * bonus_of_quality / FULL_BONUS;
    return odds > ONE_IN_UNIT ? (uint64_t)odds : ONE_IN_UNIT;
}

/* What an item of a named quality becomes when no named item fits. */
static inline int fallback_quality(const dk_loot_pack *pack, const loot_item *item, int quality) {
    int next = pack->qualities[quality].fallback;
    while (next < pack->quality_count - 1 && item->tests[next].mode == TEST_NEVER) next++;
    return next;
}

static inline bool is_candidate(const loot_named *named, int quality,
                                const loot_encounter *encounter, const exclusions *excluded) {
    return named->quality == quality && named->level <= encounter->level &&
           !excludes_named(excluded, named) &&
           (!named->monster ||
            (encounter->monster && encounter->monster->species == named->monster));
}

static inline uint64_t candidates_weight(const loot_item *item, int quality,
                                         const loot_encounter *encounter,
                                         const exclusions *excluded) {
    uint64_t total = 0;
    for (const loot_named *named = item->named; named; named = named->next)
        total += is_candidate(named, quality, encounter, excluded) ? named->weight : 0;
    return total;
}

/* ---- Pity */

/* The chance, out of `pity->step_unit`, that the rule adds its drop. */
static inline uint64_t pity_share(const loot_pity *pity, int misses) {
    if (pity->hard && misses >= pity->hard - 1) return pity->step_unit;
    if (!pity->step || misses < pity->soft) return 0;
    const uint64_t steps = (uint64_t)(misses - pity->soft) + 1;
    return steps > pity->step_unit / pity->step ? pity->step_unit : steps * pity->step;
}

static inline bonus pity_bonus(const loot_pity *pity) {
    bonus b = {{0}};
    if (pity->quality != NO_QUALITY) b.of[pity->quality] = FULL_BONUS;
    return b;
}

static inline bool is_pity_hit(const dk_loot_pack *pack, const loot_pity *pity, const drop *d) {
    if (pity->quality != NO_QUALITY) return d->quality != NO_QUALITY && d->quality <= pity->quality;
    return pity->hit_items[d->entry->item - pack->items] ||
           (d->named && pity->hit_named[d->named - pack->named]);
}

#endif
