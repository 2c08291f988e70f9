#include "loot/model/alias.h"

__extension__ typedef unsigned __int128 wide;

/* Each choice is a bar `weight * count` high, so that the mean height is exactly `total`. A short
 * bar is topped up from a tall one. `stacks` holds the short ones from its front and the tall ones
 * from its back. */
static void level_columns(const alias_table *table, wide *heights, size_t *stacks,
                          alias_column *columns) {
    size_t short_end = 0, tall_start = table->count;
    for (size_t i = 0; i < table->count; i++) {
        heights[i] = (wide)table->weights[i] * table->count;
        stacks[heights[i] < table->total ? short_end++ : --tall_start] = i;
        columns[i] = (alias_column){.own = table->total, .other = i};
    }
    while (short_end) {
        const size_t low = stacks[--short_end], tall = stacks[tall_start];
        columns[low] = (alias_column){.own = (uint64_t)heights[low], .other = tall};
        heights[tall] -= table->total - heights[low];
        if (heights[tall] >= table->total) continue;
        tall_start++;
        stacks[short_end++] = tall;
    }
}

bool dk_alias_build(const uint64_t *weights, size_t count, dk_arena *arena, alias_table *out) {
    *out = (alias_table){.count = count, .weights = weights};
    bool all_equal = true;
    for (size_t i = 0; i < count; i++) {
        out->total += weights[i];
        all_equal &= weights[i] == weights[0];
    }
    if (all_equal) return true;

    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch) return false;
    wide *heights = DK_NEW(scratch, wide, count);
    size_t *stacks = DK_NEW(scratch, size_t, count);
    alias_column *columns = DK_NEW(arena, alias_column, count);
    const bool allocated = heights && stacks && columns;
    if (allocated) level_columns(out, heights, stacks, columns);
    out->columns = columns;
    dk_arena_destroy(scratch);
    return allocated;
}

/* Rejection sampling settles nearly every pick in a few tries. Each try and the scan after them
 * has the right distribution, so the whole has too. */
size_t dk_alias_pick_allowed(const alias_table *table, dk_rng *rng,
                             bool (*allowed)(size_t choice, const void *context),
                             const void *context) {
    enum { TRIES = 8 };
    for (int i = 0; i < TRIES && table->count; i++) {
        const size_t choice = dk_alias_pick(table, rng);
        if (allowed(choice, context)) return choice;
    }
    uint64_t total = 0;
    for (size_t i = 0; i < table->count; i++) total += allowed(i, context) ? table->weights[i] : 0;
    if (!total) return table->count;
    uint64_t ticket = dk_rng_below(rng, total);
    for (size_t i = 0;; i++) {
        if (!allowed(i, context)) continue;
        if (ticket < table->weights[i]) return i;
        ticket -= table->weights[i];
    }
}
