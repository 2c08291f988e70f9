/* Targets: the things whose odds are wanted, one for each row of the answer. */
#ifndef LOOT_ODDS_TARGETS_H
#define LOOT_ODDS_TARGETS_H

#include "loot/model/rules.h"
#include "loot/odds/exact.h"

typedef struct target {
    const loot_item *item;
    const loot_named *named; /* NULL: any. */
    int quality;             /* NO_QUALITY: any. */
    bool fallbacks;
    const loot_pity *pity; /* In place of all those: whatever is a hit for this rule. */
} target;

typedef struct target_list {
    target *targets; /* Those of one item are together. */
    size_t count;
} target_list;

static inline bool target_counts(const dk_loot_pack *pack, const target *t, const drop *d) {
    if (t->pity) return is_pity_hit(pack, t->pity, d);
    if (t->item != d->entry->item || (t->named && t->named != d->named)) return false;
    return t->quality == NO_QUALITY ||
           (t->quality == d->quality && (t->fallbacks || !d->fell_back));
}

/* Whether level, magic find and bonuses can matter to it. */
static inline bool target_needs_quality(const target *t) {
    return t->pity || t->named || t->quality != NO_QUALITY;
}

/* Also respells the filter's names as the pack does. */
dk_status dk_list_targets(const dk_loot_pack *pack, dk_loot_filter *filter, dk_arena *arena,
                          target_list *out, dk_error *err);

/* The chance that a drop of the entry's item counts. */
exact dk_target_chance(const dk_loot_pack *pack, const target *t, const loot_entry *entry,
                       const loot_encounter *encounter, int magic_find, const bonus *b);

#endif
