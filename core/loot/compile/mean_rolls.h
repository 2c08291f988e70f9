/* How often, on average, one roll of a class rolls each of its entries. */
#ifndef LOOT_COMPILE_MEAN_ROLLS_H
#define LOOT_COMPILE_MEAN_ROLLS_H

#include "loot/model/exclusions.h"

typedef struct roll_conditions {
    const dk_loot_pack *pack;
    int players;
    /* By class, the chance that a roll drops nothing. If this is set, only what is rolled before
     * the first item counts; if it is NULL, all of it does. */
    double *empty;
} roll_conditions;

/* Fills `rolls` in the order of entry_at(), and returns the mean number of picks that the class
 * itself makes. For a distinct class these are estimates. */
double dk_mean_rolls(const roll_conditions *conditions, const loot_class *class, double *rolls);

/* The same for a class as written, where only a box of contexts is known: upper bounds. */
double dk_most_rolls(const loot_class *written, const context_box *box, const exclusions *excluded,
                     const roll_conditions *conditions, double *rolls);

/* The chance that a roll drops nothing, given `conditions->empty` for the classes below it. */
double dk_empty_chance(const roll_conditions *conditions, const loot_class *class);

#endif
