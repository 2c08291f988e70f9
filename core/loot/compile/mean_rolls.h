/* How often, on average, one roll of a class rolls each of its entries. */
#ifndef LOOT_COMPILE_MEAN_ROLLS_H
#define LOOT_COMPILE_MEAN_ROLLS_H

#include "loot/model/model.h"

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

/* Fills in `conditions->empty` for classes that lead to one another, given those below them. */
void dk_find_empty_chances(const roll_conditions *conditions, loot_class *const *members,
                           size_t size);

#endif
