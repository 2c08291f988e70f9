/* What depends on the context of a kill: conditions, and numbers that scale with it. */
#ifndef LOOT_MODEL_CONDITION_H
#define LOOT_MODEL_CONDITION_H

#include "delvekit/loot.h"
#include "loot/model/weight.h"

/* A variable is an index into the pack's context, or the level. */
enum { LEVEL_VARIABLE = DK_MAX_LOOT_CONTEXT, VARIABLES };

typedef uint64_t variable_set;
#define VARIABLE_BIT(variable) ((variable_set)1 << (variable))

typedef struct range {
    int min, max;
} range;

/* One context, at one level. */
typedef struct situation {
    const int *values;
    int level;
} situation;

static inline int value_in(situation s, int variable) {
    return variable == LEVEL_VARIABLE ? s.level : s.values[variable];
}

/* Many situations at once: each variable has a range. */
typedef struct context_box {
    range of[VARIABLES];
} context_box;

/* ---- Conditions. One holds if any of its clauses does, and a clause if all of its tests do. */

typedef struct condition_test {
    int variable;
    range *allowed;
    size_t count;
} condition_test;

typedef struct condition_clause {
    condition_test *tests;
    size_t count;
} condition_clause;

typedef struct condition {
    condition_clause *clauses;
    size_t count;
} condition;

/* A condition of NULL always holds. */
bool dk_condition_holds(const condition *when, situation s);

typedef enum verdict { HOLDS_NOWHERE, MAY_HOLD, HOLDS_THROUGHOUT } verdict;

verdict dk_condition_within(const condition *when, const context_box *box);

/* ---- Scaled numbers */

typedef struct scaled_term {
    int variable;
    int64_t per;
} scaled_term;

/* (`base` + each `per` times its variable) / `divisor`. Loading has shown that no sum overflows. */
typedef struct scaled_number {
    int64_t base;
    uint64_t divisor;
    scaled_term *terms;
    size_t count;
} scaled_number;

/* These count a number below 0 as 0. */
fraction dk_scaled_value(const scaled_number *number, situation s);
fraction dk_scaled_least(const scaled_number *number, const context_box *box);
fraction dk_scaled_most(const scaled_number *number, const context_box *box);

static inline decimal as_weight(fraction f) {
    return (decimal){.digits = f.top, .divisor = f.bottom};
}

/* ---- Cells. The values of a variable fall into runs within which a class does not change. */

typedef struct context_axis {
    int variable;
    int lowest;
    const int *starts; /* Of each cell after the first, rising. NULL: each value is a cell. */
    size_t cells;
} context_axis;

static inline size_t cell_of(const context_axis *axis, int value) {
    if (!axis->starts) return (size_t)(value - axis->lowest);
    size_t low = 0, high = axis->cells - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (axis->starts[middle] <= value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline int start_of_cell(const context_axis *axis, size_t cell) {
    return axis->starts && cell ? axis->starts[cell - 1] : axis->lowest + (int)cell;
}

#endif
