#include "loot/model/view.h"

#include <string.h>

#include "loot/model/reachable.h"
#include "loot/model/variant.h"

void dk_view_open(pack_view *view, const dk_loot_pack *pack, const int *values, dk_arena *arena) {
    *view = (pack_view){.pack = pack,
                        .values = values,
                        .excluded = {.pack = pack, .arena = arena},
                        .recent = view->few,
                        .recent_mask = FEW_VARIANTS - 1};
}

bool dk_view_start_rolling(pack_view *view, int64_t kills) {
    enum { VARIANTS_PER_KILL = 8, LEVELS = 16, MOST_RECENT = 4096 };
    if (!view) return true;
    view->uses_caches = true;
    const size_t variants =
        view->pack->class_count * (view->pack->variables >> LEVEL_VARIABLE ? LEVELS : 1);
    size_t slots = FEW_VARIANTS;
    while (slots < variants && slots < (size_t)kills * VARIANTS_PER_KILL && slots < MOST_RECENT)
        slots *= 2;
    if (slots == FEW_VARIANTS) return true;
    recent_variant *recent = DK_NEW(view->excluded.arena, recent_variant, slots);
    if (!recent) return false;
    view->recent = recent;
    view->recent_mask = slots - 1;
    return true;
}

void dk_view_forget(pack_view *view) {
    if (!view) return;
    while (view->borrowed_count) dk_cache_release(view->borrowed[--view->borrowed_count]);
    dk_arena_destroy(view->scratch);
    view->scratch = NULL;
    view->compiled = (dk_hash_table){0};
    view->held = 0;
    memset(view->recent, 0, (view->recent_mask + 1) * sizeof *view->recent);
}

/* A key is a level above 32 bits of index. No two have the same hash, so none is compared. */
static uint64_t hash_of(uint64_t key) {
    return (key ^ (key >> 32) * 40503) * DK_RNG_STEP;
}

static const void *recall(const pack_view *view, uint64_t key) {
    if (!view->scratch) return NULL;
    dk_hash_probe probe = dk_hash_table_probe(&view->compiled, hash_of(key));
    dk_hash_value found;
    return dk_hash_probe_next(&probe, &found) ? *(const void **)found.pointer : NULL;
}

static bool remember(pack_view *view, uint64_t key, const void *thing) {
    const void **box = DK_NEW(view->scratch, const void *, 1);
    if (!box) return false;
    *box = thing;
    view->held++;
    return dk_hash_table_add(&view->compiled, hash_of(key),
                             (dk_hash_value){.pointer = (void *)box});
}

static bool open_scratch(pack_view *view) {
    if (!view->scratch)
        view->scratch = view->compiled.arena = dk_arena_scratch(view->excluded.arena);
    return view->scratch != NULL;
}

/* Sets `*variant` to NULL if the class's cache does not have it. False when out of memory. */
static bool borrow(pack_view *view, const loot_class *class, situation s,
                   const loot_class **variant) {
    cache_slot **borrowed = (cache_slot **)dk_arena_extend(
        view->excluded.arena, (void *)view->borrowed, view->borrowed_count,
        &view->borrowed_capacity, sizeof(cache_slot *));
    if (!borrowed) return false;
    view->borrowed = borrowed;
    *variant = dk_cache_find(class, s, &borrowed[view->borrowed_count]);
    view->borrowed_count += *variant != NULL;
    return true;
}

static const loot_class *compile(pack_view *view, const loot_class *class, situation s) {
    enum { CLASS_AS_ENTRIES = 4 };
    if (!open_scratch(view)) return NULL;
    view->held += entry_count(class->written) + CLASS_AS_ENTRIES;
    return dk_compile_variant(view->pack, class->written, s, &view->excluded, view->scratch);
}

/* The variant that needs no work to find, or NULL. */
static const loot_class *ready_variant(const loot_class *class, situation s) {
    return !class->variables ? class : class->variants ? stored_variant(class, s) : NULL;
}

static const loot_class *make_variant(pack_view *view, const loot_class *class, situation s) {
    if (dk_names_excluded(class, &view->excluded)) return compile(view, class, s);
    const loot_class *variant = ready_variant(class, s);
    const bool cached = class->cache && view->uses_caches;
    if (cached && !borrow(view, class, s, &variant)) return NULL;
    if (variant) return variant;
    variant = compile(view, class, s);
    if (variant && cached) dk_cache_offer(class, s, variant);
    return variant;
}

/* Most calls meet each class once. So a variant is noted in the table only when it has to push
 * another out of the recent ones, and none is made more than twice. */
const loot_class *dk_view_find_class(pack_view *view, const loot_class *class, int level,
                                     recent_variant *slot, uint64_t key) {
    const situation s = {view->values, level};
    const loot_class *variant = view->excluded.bits ? NULL : ready_variant(class, s);
    if (!variant) variant = recall(view, key);
    if (!variant) {
        view->work += (int64_t)entry_count(class->written);
        variant = make_variant(view, class, s);
        if (!variant || (slot->key && !(open_scratch(view) && remember(view, key, variant))))
            return NULL;
    }
    *slot = (recent_variant){key, variant};
    return variant;
}

const loot_pity *dk_view_pity(pack_view *view, const loot_pity *pity, int level) {
    if (!view || pity->quality != NO_QUALITY || !pity->drop.entries->class ||
        (!pity->variables && !view->excluded.bits))
        return pity;
    const dk_loot_pack *pack = view->pack;
    const uint64_t own_level = pity->variables >> LEVEL_VARIABLE ? (uint64_t)level : 0;
    const uint64_t key = own_level << 32 | (pack->class_count + 1 + (size_t)(pity - pack->pities));
    const loot_pity *known = recall(view, key);
    if (known) return known;

    reachable_set r;
    loot_pity *variant = open_scratch(view) ? DK_NEW(view->scratch, loot_pity, 1) : NULL;
    if (!variant || !dk_reachable_open(pack, view->scratch, view->scratch, &r)) return NULL;
    dk_reachable_add_entry(&r, pity->drop.entries);
    for (const loot_class *class; (class = dk_reachable_next(&r));) {
        if (!(class = view_class(view, class, level))) return NULL;
        dk_reachable_add_entries(&r, class);
    }
    *variant = *pity;
    variant->hit_items = r.items;
    variant->hit_named = r.named;
    const size_t size = (thing_count(pack) + 9 * pack->class_count) / sizeof(loot_entry);
    view->held += size;
    view->work += (int64_t)size;
    return remember(view, key, variant) ? variant : NULL;
}
