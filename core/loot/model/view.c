#include "loot/model/view.h"

#include <string.h>

#include "loot/model/reachable.h"
#include "loot/model/variant.h"

void dk_view_open(pack_view *view, const dk_loot_pack *pack, const int *values, dk_arena *arena) {
    *view = (pack_view){.pack = pack, .values = values, .excluded = {.pack = pack, .arena = arena}};
}

void dk_view_forget(pack_view *view) {
    if (!view) return;
    dk_arena_destroy(view->scratch);
    view->scratch = NULL;
    view->compiled = (dk_hash_table){0};
    view->held = 0;
    memset(view->recent, 0, sizeof view->recent);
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

static const loot_class *variant_of(pack_view *view, const loot_class *class, situation s,
                                    uint64_t key) {
    enum { QUICK_SCAN = 16, CLASS_AS_ENTRIES = 4 };
    const loot_class *usual = !class->variables ? class
                              : class->variants ? stored_variant(class, s)
                                                : NULL;
    const size_t entries = entry_count(class->written);
    const exclusions *excluded = &view->excluded;
    if (usual &&
        (!excluded->bits || (entries <= QUICK_SCAN && !dk_names_excluded(class, excluded))))
        return usual;
    const loot_class *variant = recall(view, key);
    if (variant) return variant;
    if (!open_scratch(view)) return NULL;
    view->work += (int64_t)entries;
    variant = usual;
    if (!usual || dk_names_excluded(class, excluded)) {
        view->held += entries + CLASS_AS_ENTRIES;
        variant = dk_compile_variant(view->pack, class->written, s, excluded, view->scratch);
    }
    return variant && remember(view, key, variant) ? variant : NULL;
}

const loot_class *dk_view_find_class(pack_view *view, const loot_class *class, int level,
                                     recent_variant *slot, uint64_t key) {
    const loot_class *variant = variant_of(view, class, (situation){view->values, level}, key);
    if (variant) *slot = (recent_variant){key, variant};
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
