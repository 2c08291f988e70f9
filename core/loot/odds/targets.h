/* Targets: the things whose odds are wanted, one for each row of the answer. */
#ifndef LOOT_ODDS_TARGETS_H
#define LOOT_ODDS_TARGETS_H

#include "loot/kill_context.h"
#include "loot/model/rules.h"
#include "loot/odds/exact.h"

typedef struct target {
    const loot_item *item;
    const loot_named *named; /* NULL: any. */
    int quality;             /* NO_QUALITY: any. */
    bool fallbacks;
    const loot_pity *pity; /* In place of all those: whatever is a hit for this rule. */
    /* Or in place of them all: whatever this accepts. */
    bool (*accepts)(const drop *d, const void *state);
    const void *state;
} target;

typedef struct target_list {
    target *targets; /* Those of one item are together, after any that have no item. */
    size_t count;
} target_list;

static inline bool target_counts(const dk_loot_pack *pack, const target *t, const drop *d) {
    if (t->accepts) return t->accepts(d, t->state);
    if (t->pity) return is_pity_hit(pack, t->pity, d);
    if (t->item != d->entry->item || (t->named && t->named != d->named)) return false;
    return t->quality == NO_QUALITY ||
           (t->quality == d->quality && (t->fallbacks || !d->fell_back));
}

/* Whether level, magic find and bonuses can matter to it. */
static inline bool target_needs_quality(const target *t) {
    return t->accepts || t->pity || t->named || t->quality != NO_QUALITY;
}

/* Whether it can drop only once. */
static inline bool target_is_once(const target *t) {
    return (t->item && t->item->info.once) || (t->named && t->named->info.once);
}

/* Whether it can drop again and again, but some of the named items that count for it cannot. */
static inline bool target_covers_once_named(const target *t) {
    if (!t->item || t->named || t->item->info.once) return false;
    for (const loot_named *named = t->item->named; named; named = named->next)
        if (named->info.once) return true;
    return false;
}

typedef struct target_span {
    size_t first, end;
} target_span;

/* For each item, where its targets are in the list. NULL when out of memory. */
target_span *dk_target_spans(const dk_loot_pack *pack, target_list list, dk_arena *arena);

/* Also respells the filter's names as the pack does. */
dk_status dk_list_targets(const dk_loot_pack *pack, dk_loot_filter *filter, dk_arena *arena,
                          target_list *out, dk_error *err);

/* The chance that a drop of the entry's item counts. */
exact dk_target_chance(const kill_context *ctx, const target *t, const loot_entry *entry,
                       const loot_encounter *encounter, const bonus *b);

#endif
