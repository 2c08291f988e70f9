#include "loot/compile/mean_rolls.h"

#include "loot/model/rules.h"

static double chance_per_pick(const roll_conditions *conditions, const loot_class *class,
                              double weight, double total) {
    const double no_drop = (double)class->no_drop[conditions->players - 1];
    double nothing = 1;
    for (int i = no_drop_tries(conditions->pack, conditions->players); i; i--)
        nothing *= no_drop / (total + no_drop);
    return (1 - nothing) * weight / total;
}

/* The class's largest weights, in falling order, with zeros after them. */
static void find_heaviest(const alias_table *table, uint64_t heaviest[MAX_DISTINCT_PICKS]) {
    memset(heaviest, 0, MAX_DISTINCT_PICKS * sizeof *heaviest);
    for (size_t i = 0; i < table->count; i++) {
        uint64_t weight = table->weights[i];
        for (size_t k = 0; k < MAX_DISTINCT_PICKS && weight; k++) {
            if (weight <= heaviest[k]) continue;
            const uint64_t displaced = heaviest[k];
            heaviest[k] = weight;
            weight = displaced;
        }
    }
}

/* An upper bound: it supposes that each earlier pick removed the heaviest other entry. */
static double distinct_chance(const roll_conditions *conditions, const loot_class *class,
                              uint64_t weight, const uint64_t *heaviest) {
    uint64_t total = class->table.total;
    double missed = 1;
    bool passed_itself = false;
    for (int pick = 0, rival = 0; pick < class->picks; pick++) {
        if (pick && !passed_itself && heaviest[rival] == weight) {
            passed_itself = true;
            rival++;
        }
        if (pick) total -= heaviest[rival++];
        missed *= 1 - chance_per_pick(conditions, class, (double)weight, (double)total);
    }
    return 1 - missed;
}

static double chance_of_choice(const roll_conditions *conditions, const loot_class *class,
                               size_t choice) {
    return chance_per_pick(conditions, class, (double)class->table.weights[choice],
                           (double)class->table.total);
}

/* ---- Up to the first item */

/* The chance that counting goes on after the entry has been rolled. */
static double goes_on_after(const roll_conditions *conditions, const loot_entry *entry) {
    if (!conditions->empty) return 1;
    return entry->class ? conditions->empty[class_index(conditions->pack, entry->class)] : 0;
}

static double goes_on_after_pick(const roll_conditions *conditions, const loot_class *class) {
    double stops = 0;
    for (size_t i = 0; i < class->choices.count; i++)
        stops += chance_of_choice(conditions, class, i) *
                 (1 - goes_on_after(conditions, &class->choices.entries[i]));
    return 1 - stops;
}

/* The mean number of `times` steps that are reached. `*reached` is the chance of coming to the
 * first, and becomes that of getting past the last. */
static double steps_reached(double *reached, double goes_on, int times) {
    double steps = 0;
    for (int i = 0; i < times; i++) {
        steps += *reached;
        *reached *= goes_on;
    }
    return steps;
}

double dk_mean_rolls(const roll_conditions *conditions, const loot_class *class, double *rolls) {
    double reached = 1, own_picks = 0;
    for (size_t i = 0; i < class->always.count; i++) {
        const loot_entry *entry = &class->always.entries[i];
        *rolls = steps_reached(&reached, goes_on_after(conditions, entry), entry->times);
        own_picks += *rolls++;
    }
    const double picks =
        steps_reached(&reached, goes_on_after_pick(conditions, class), class->picks);
    const bool bounded = class->distinct && !conditions->empty;
    uint64_t heaviest[MAX_DISTINCT_PICKS];
    if (bounded) find_heaviest(&class->table, heaviest);
    for (size_t i = 0; i < class->choices.count; i++)
        rolls[i] = bounded ? distinct_chance(conditions, class, class->table.weights[i], heaviest)
                           : picks * chance_of_choice(conditions, class, i);
    return own_picks + picks;
}

static double empty_chance(const roll_conditions *conditions, const loot_class *class) {
    double empty = 1;
    for (size_t i = 0; i < class->always.count; i++) {
        const loot_entry *entry = &class->always.entries[i];
        steps_reached(&empty, goes_on_after(conditions, entry), entry->times);
    }
    steps_reached(&empty, goes_on_after_pick(conditions, class), class->picks);
    return empty;
}

/* In a cycle the chances rise from 0 towards their true values. */
void dk_find_empty_chances(const roll_conditions *conditions, loot_class *const *members,
                           size_t size) {
    enum { ROUNDS = 100 };
    for (size_t i = 0; i < size; i++)
        conditions->empty[class_index(conditions->pack, members[i])] = 0;
    for (int round = members[0]->in_cycle ? ROUNDS : 1; round; round--)
        for (size_t i = 0; i < size; i++)
            conditions->empty[class_index(conditions->pack, members[i])] =
                empty_chance(conditions, members[i]);
}
