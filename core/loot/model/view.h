/* A pack's classes and pity rules as one call sees them, in its context and with its exclusions.
 * The roller and the odds both look through a view, and so see only ordinary compiled classes.
 *
 * Most variants were compiled with the pack, within a budget. Any other is compiled when the call
 * first needs it, and goes with the call, but for a copy in the class's cache. */
#ifndef LOOT_MODEL_VIEW_H
#define LOOT_MODEL_VIEW_H

#include "loot/model/exclusions.h"
#include "loot/model/variant_cache.h"

enum { FEW_VARIANTS = 16 };

typedef struct recent_variant {
    uint64_t key; /* 0 while the slot is empty. */
    const loot_class *variant;
} recent_variant;

typedef struct pack_view {
    const dk_loot_pack *pack;
    const int *values;
    exclusions excluded;
    dk_arena *scratch;      /* What this call has compiled; NULL until there is something. */
    dk_hash_table compiled; /* The same, by key. */
    size_t held;            /* Its size, roughly in entries. */
    int64_t work;           /* Entries looked at, until the caller takes it. */
    bool uses_caches;
    cache_slot **borrowed;
    size_t borrowed_count, borrowed_capacity;
    recent_variant *recent; /* A power of two of them, each in the slot that its key chooses. */
    size_t recent_mask;
    recent_variant few[FEW_VARIANTS]; /* Room for those. */
} pack_view;

/* With nothing excluded yet. */
void dk_view_open(pack_view *view, const dk_loot_pack *pack, const int *values, dk_arena *arena);

/* Fits the view for that many kills, and lets it use the caches: it must then be forgotten at the
 * end, even after a failure. Accepts NULL. False when out of memory. */
bool dk_view_start_rolling(pack_view *view, int64_t kills);

/* Frees what has been compiled. Call it after adding an exclusion, and at the end. Accepts NULL. */
void dk_view_forget(pack_view *view);

/* Forgets, if much is held. Call it when no variant is in use. */
static inline void view_trim(pack_view *view) {
    enum { MOST_HELD = 1 << 17 };
    if (view && view->held > MOST_HELD) dk_view_forget(view);
}

/* The functions below take a view of NULL, for a call that needs none. */

static inline const exclusions *view_exclusions(const pack_view *view) {
    return view ? &view->excluded : NULL;
}

static inline shape_kind view_shape(const pack_view *view) {
    return excludes_any(view_exclusions(view)) ? AS_WRITTEN : AS_COMPILED;
}

const loot_class *dk_view_find_class(pack_view *view, const loot_class *class, int level,
                                     recent_variant *slot, uint64_t key);

/* What a class of the pack rolls as at that level. NULL when out of memory. */
static inline const loot_class *view_class(pack_view *view, const loot_class *class, int level) {
    if (!view || (!class->variables && !view->excluded.bits)) return class;
    const size_t own_level = class->variables >> LEVEL_VARIABLE ? (size_t)level : 0;
    const uint64_t key = (uint64_t)own_level << 32 | (class->index + 1);
    recent_variant *slot = &view->recent[(class->index + 7 * own_level) & view->recent_mask];
    return slot->key == key ? slot->variant : dk_view_find_class(view, class, level, slot, key);
}

/* The rule, with the hits that its drop can give at that level. NULL when out of memory. */
const loot_pity *dk_view_pity(pack_view *view, const loot_pity *pity, int level);

#endif
