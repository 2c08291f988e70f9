/* Weighted choice in constant time: Vose's alias method in integers, so without rounding bias. */
#ifndef LOOT_MODEL_ALIAS_H
#define LOOT_MODEL_ALIAS_H

#include "delvekit/arena.h"
#include "delvekit/rng.h"

typedef struct alias_column {
    uint64_t own; /* Out of `total`, how much of the column is its own choice. */
    size_t other; /* The choice that fills the rest. */
} alias_column;

typedef struct alias_table {
    size_t count;
    const alias_column *columns; /* NULL when all weights are equal. */
    uint64_t total;
    const uint64_t *weights;
} alias_table;

/* Keeps `weights`, which are above 0 and whose sum fits. False when out of memory. */
bool dk_alias_build(const uint64_t *weights, size_t count, dk_arena *arena, alias_table *out);

/* The table must not be empty. */
static inline size_t dk_alias_pick(const alias_table *table, dk_rng *rng) {
    const size_t column = dk_rng_below(rng, table->count);
    if (!table->columns) return column;
    const uint64_t height = dk_rng_below(rng, table->total);
    return height < table->columns[column].own ? column : table->columns[column].other;
}

/* Picks among the choices that `allowed` accepts; gives `table->count` if there is none. */
size_t dk_alias_pick_allowed(const alias_table *table, dk_rng *rng,
                             bool (*allowed)(size_t choice, const void *context),
                             const void *context);

#endif
