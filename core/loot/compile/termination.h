/* Proves that every roll of a class ends, and within the limits on picks and items, in every
 * context of a box; or finds a context in which it does not.
 *
 * This is branch and bound. Components are taken from the bottom up. Upper bounds over the whole
 * box settle most; where they do not, the box is halved, down to single contexts, where they are
 * exact. */
#ifndef LOOT_COMPILE_TERMINATION_H
#define LOOT_COMPILE_TERMINATION_H

#include "loot/compile/component_means.h"

typedef struct class_facts {
    roll_means mean; /* These two at their worst in the box. */
    double empty;
    int nesting;
    variable_set variables; /* Those that it, or a class below it, depends on. */
    bool reaches_item;
    /* The class that failed the check, if it or one that it leads to did; and then, to follow
     * "the class X", what is wrong. */
    const loot_class *culprit;
    const char *fault;
} class_facts;

typedef struct termination_check {
    means_solver solver;
    bool limits_work;         /* Whether a roll that ends can still be too long. */
    const loot_class **order; /* By component. */
    class_facts *facts;       /* By class. */
    bool *is_below;           /* By class: the component being checked leads to it. */
    uint64_t search_work;
} termination_check;

/* False when out of memory. Then set `solver.conditions.players`. */
bool dk_termination_open(termination_check *c, const dk_loot_pack *pack, const exclusions *excluded,
                         bool capped, dk_arena *arena);

/* Fills in the `facts`. DK_ERR_IMPOSSIBLE if a class has a fault, or DK_ERR_NO_MEMORY. */
dk_status dk_prove_termination(termination_check *c, const context_box *box);

#endif
