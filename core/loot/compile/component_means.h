/* The mean work of rolling classes that lead to one another, in one context or a box of them.
 *
 * The mean number of picks in a roll obeys a linear system: a class's own picks, plus those of each
 * class that it leads to times how often it does. A cycle ends, in a finite mean time, exactly when
 * eliminating that system meets only positive pivots. Where the box leaves a class open, upper
 * bounds stand in for how often, and the means are upper bounds too.
 *
 * Under a cap it is enough that the next item comes in time, so the same system is solved for the
 * picks made before the first item. */
#ifndef LOOT_COMPILE_COMPONENT_MEANS_H
#define LOOT_COMPILE_COMPONENT_MEANS_H

#include "loot/compile/mean_rolls.h"

typedef struct roll_means {
    double picks, items;
} roll_means;

/* Classes of the pack. */
typedef struct component {
    const loot_class *const *members;
    size_t size;
} component;

typedef struct means_solver {
    roll_conditions conditions; /* `empty` is set under a cap. */
    const exclusions *excluded;
    shape_kind shape;
    dk_arena *arena;
    roll_means *means;        /* By class. */
    size_t *places;           /* By class: its index among the members of its component. */
    const loot_class **forms; /* By member: what it rolls as, or NULL if the box leaves it open. */
    double *matrix, *rolls;
    uint64_t work;
} means_solver;

/* False when out of memory. */
bool dk_means_open(means_solver *s, const dk_loot_pack *pack, const exclusions *excluded,
                   bool capped, dk_arena *arena);

/* An axis of the class on which the box covers several cells, or NULL. */
const context_axis *dk_open_axis(const loot_class *class, const context_box *box);

/* Sets the `means` and `empty` of at most MAX_CYCLE members, from those of the classes below them.
 * DK_ERR_IMPOSSIBLE if they are not sure to end. */
dk_status dk_solve_means(means_solver *s, component c, const context_box *box);

#endif
