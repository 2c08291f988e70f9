/* Compiles a class as written to the one form that is rolled: entries that always drop, then picks
 * from an alias table. An entry that is not live leaves no trace, so the result rolls just as the
 * class would have if the entry had never been written. */
#ifndef LOOT_MODEL_VARIANT_H
#define LOOT_MODEL_VARIANT_H

#include "loot/model/exclusions.h"

/* Loading has shown that the weights do not overflow. NULL when out of memory. */
loot_class *dk_compile_variant(const dk_loot_pack *pack, const loot_class *written, situation s,
                               const exclusions *excluded, dk_arena *arena);

/* Whether an entry that is written in the class is excluded. */
bool dk_names_excluded(const loot_class *class, const exclusions *excluded);

/* The class's variant from those that were compiled with the pack, which it must have. */
static inline const loot_class *stored_variant(const loot_class *class, situation s) {
    size_t index = 0;
    for (const context_axis *axis = class->axes; axis < DK_END(class->axes, class->axis_count);
         axis++)
        index = index * axis->cells + cell_of(axis, value_in(s, axis->variable));
    return class->variants[index];
}

#endif
