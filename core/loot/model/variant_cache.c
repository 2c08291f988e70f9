#include "loot/model/variant_cache.h"

#include <stdatomic.h>
#include <string.h>

enum { WRITING = -1 };

struct cache_slot {
    atomic_int readers;        /* Or WRITING. All but `hash` is guarded by this. */
    atomic_uint_fast64_t hash; /* Of `cells`; 0 while the slot is empty. */
    size_t *cells;             /* By axis. */
    loot_class *variant;
    loot_entry *entries;
    uint64_t *weights;
    alias_column *columns;
};

struct variant_cache {
    cache_slot *slots;
    size_t sets;
    atomic_size_t offers; /* The ways of a set take turns to be replaced. */
};

variant_cache *dk_cache_create(const loot_class *class, size_t sets, dk_arena *arena) {
    const size_t count = sets * CACHE_WAYS, each = entry_count(class);
    variant_cache *cache = DK_NEW(arena, variant_cache, 1);
    cache_slot *slots = DK_NEW(arena, cache_slot, count);
    /* These are not cleared, so they take no real memory until they are used. */
    size_t *cells = dk_arena_alloc(arena, count * class->axis_count * sizeof *cells);
    loot_class *variants = dk_arena_alloc(arena, count * sizeof *variants);
    loot_entry *entries = dk_arena_alloc(arena, count * each * sizeof *entries);
    uint64_t *weights = dk_arena_alloc(arena, count * each * sizeof *weights);
    alias_column *columns = dk_arena_alloc(arena, count * each * sizeof *columns);
    if (!cache || !slots || !cells || !variants || !entries || !weights || !columns) return NULL;
    for (size_t i = 0; i < count; i++)
        slots[i] = (cache_slot){.cells = &cells[i * class->axis_count],
                                .variant = &variants[i],
                                .entries = &entries[i * each],
                                .weights = &weights[i * each],
                                .columns = &columns[i * each]};
    *cache = (variant_cache){.slots = slots, .sets = sets};
    return cache;
}

/* Gives a hash that is never 0. */
static uint64_t find_cells(const loot_class *class, situation s, size_t cells[VARIABLES]) {
    uint64_t hash = 0;
    for (size_t i = 0; i < class->axis_count; i++) {
        cells[i] = cell_of(&class->axes[i], value_in(s, class->axes[i].variable));
        hash = (hash + cells[i]) * DK_RNG_STEP;
    }
    return dk_mix(hash) | 1;
}

static cache_slot *set_of(const variant_cache *cache, uint64_t hash) {
    return &cache->slots[((hash >> 32) * cache->sets >> 32) * CACHE_WAYS];
}

static bool start_reading(cache_slot *slot) {
    int readers = atomic_load_explicit(&slot->readers, memory_order_relaxed);
    while (readers != WRITING)
        if (atomic_compare_exchange_weak(&slot->readers, &readers, readers + 1)) return true;
    return false;
}

void dk_cache_release(cache_slot *slot) {
    atomic_fetch_sub(&slot->readers, 1);
}

const loot_class *dk_cache_find(const loot_class *class, situation s, cache_slot **slot) {
    size_t cells[VARIABLES];
    const uint64_t hash = find_cells(class, s, cells);
    cache_slot *set = set_of(class->cache, hash);
    for (cache_slot *way = set; way < set + CACHE_WAYS; way++) {
        if (atomic_load_explicit(&way->hash, memory_order_relaxed) != hash || !start_reading(way))
            continue;
        *slot = way;
        if (memcmp(way->cells, cells, class->axis_count * sizeof *cells) == 0) return way->variant;
        dk_cache_release(way);
    }
    return NULL;
}

static entry_list copy_entries(entry_list from, loot_entry **room) {
    const entry_list copy = {*room, from.count};
    for (size_t i = 0; i < from.count; i++) copy.entries[i] = from.entries[i];
    *room += from.count;
    return copy;
}

static void copy_variant(const loot_class *from, cache_slot *slot) {
    loot_class *to = slot->variant;
    loot_entry *room = slot->entries;
    const alias_table *table = &from->table;
    *to = *from;
    to->always = copy_entries(from->always, &room);
    to->choices = copy_entries(from->choices, &room);
    to->otherwise = copy_entries(from->otherwise, &room);
    to->table.weights = memcpy(slot->weights, table->weights, table->count * sizeof *slot->weights);
    if (table->columns)
        to->table.columns =
            memcpy(slot->columns, table->columns, table->count * sizeof *slot->columns);
}

void dk_cache_offer(const loot_class *class, situation s, const loot_class *variant) {
    size_t cells[VARIABLES];
    const uint64_t hash = find_cells(class, s, cells);
    cache_slot *set = set_of(class->cache, hash), *slot = set;
    while (slot < set + CACHE_WAYS && atomic_load_explicit(&slot->hash, memory_order_relaxed))
        slot++;
    if (slot == set + CACHE_WAYS)
        slot = &set[atomic_fetch_add(&class->cache->offers, 1) % CACHE_WAYS];
    int idle = 0;
    if (!atomic_compare_exchange_strong(&slot->readers, &idle, WRITING)) return;
    copy_variant(variant, slot);
    memcpy(slot->cells, cells, class->axis_count * sizeof *cells);
    atomic_store_explicit(&slot->hash, hash, memory_order_relaxed);
    atomic_store(&slot->readers, 0);
}
