#include "loot/compile/mean_rolls.h"

#include <math.h>
#include <stdlib.h>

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
    double missed = 1, sum = 0;
    bool passed_itself = false;
    for (int pick = 0, rival = 0; pick < class->picks; pick++) {
        if (pick && !passed_itself && heaviest[rival] == weight) {
            passed_itself = true;
            rival++;
        }
        if (pick) total -= heaviest[rival++];
        missed *= 1 - chance_per_pick(conditions, class, (double)weight, (double)total);
        if (pick + 1 >= class->picks - class->optional_picks) sum += 1 - missed;
    }
    return sum / (class->optional_picks + 1);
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
    const double empty = entry->class ? conditions->empty[entry->class->index] : 0;
    return entry->chance.top ? 1 - fraction_value(entry->chance) * (1 - empty) : empty;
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

/* The same for a class's picks, however many it makes. */
static double picks_reached(const roll_conditions *conditions, const loot_class *class,
                            double *reached) {
    const double goes_on = goes_on_after_pick(conditions, class);
    double steps = steps_reached(reached, goes_on, class->picks - class->optional_picks);
    double all_steps = steps, all_past = *reached;
    for (int i = 0; i < class->optional_picks; i++) {
        steps += steps_reached(reached, goes_on, 1);
        all_steps += steps;
        all_past += *reached;
    }
    *reached = all_past / (class->optional_picks + 1);
    return all_steps / (class->optional_picks + 1);
}

double dk_mean_rolls(const roll_conditions *conditions, const loot_class *class, double *rolls) {
    double reached = 1, own_picks = 0;
    for (size_t i = 0; i < class->always.count; i++) {
        const loot_entry *entry = &class->always.entries[i];
        *rolls = steps_reached(&reached, goes_on_after(conditions, entry), entry->times);
        own_picks += *rolls;
        *rolls++ *= entry->chance.top ? fraction_value(entry->chance) : 1;
    }
    if (class->otherwise.count)
        rolls[class->choices.count] =
            reached * (double)((size_t) class->picks - class->choices.count);
    const double picks = picks_reached(conditions, class, &reached);
    const bool bounded = class->distinct && !conditions->empty;
    uint64_t heaviest[MAX_DISTINCT_PICKS];
    if (bounded) find_heaviest(&class->table, heaviest);
    for (size_t i = 0; i < class->choices.count; i++)
        rolls[i] = bounded ? distinct_chance(conditions, class, class->table.weights[i], heaviest)
                           : picks * chance_of_choice(conditions, class, i);
    return own_picks + picks;
}

double dk_empty_chance(const roll_conditions *conditions, const loot_class *class) {
    double empty = 1;
    for (size_t i = 0; i < class->always.count; i++) {
        const loot_entry *entry = &class->always.entries[i];
        steps_reached(&empty, goes_on_after(conditions, entry), entry->times);
    }
    picks_reached(conditions, class, &empty);
    return empty;
}

/* ---- Over many contexts at once */

typedef struct weight_bounds {
    double least, most;
} weight_bounds;

static double value_of(decimal weight) {
    return (double)weight.digits * pow(10, weight.exponent) /
           (double)(weight.divisor ? weight.divisor : 1);
}

static weight_bounds bounds_of(const loot_entry *entry, const context_box *box,
                               const exclusions *excluded) {
    const verdict live =
        excludes_entry(excluded, entry) ? HOLDS_NOWHERE : dk_condition_within(entry->when, box);
    const scaled_number *scaled = entry->scaled_weight;
    const decimal least = scaled ? as_weight(dk_scaled_least(scaled, box)) : entry->weight;
    const decimal most = scaled ? as_weight(dk_scaled_most(scaled, box)) : entry->weight;
    return (weight_bounds){live == HOLDS_THROUGHOUT ? value_of(least) : 0,
                           live == HOLDS_NOWHERE ? 0 : value_of(most)};
}

/* A choice is likeliest at its own largest weight, with its rivals at their least. */
static double most_rolls_of_choice(const loot_class *class, weight_bounds own, double all_least,
                                   int players) {
    if (own.most == 0) return 0;
    if (class->picks < 0) return fmin(own.most, -class->picks);
    if (class->distinct) return 1;
    const double total = fmax(all_least - own.least, 0) + own.most;
    const double no_drop = value_of(class->written_no_drop);
    return (class->picks - class->optional_picks / 2.0) *
           (1 - pow(no_drop / (total + no_drop), players)) * own.most / total;
}

double dk_most_rolls(const loot_class *written, const context_box *box, const exclusions *excluded,
                     const roll_conditions *conditions, double *rolls) {
    const double picks = abs(written->picks);
    for (size_t i = 0; i < written->always.count; i++) {
        const loot_entry *entry = &written->always.entries[i];
        const scaled_number *chance = entry->scaled_chance;
        *rolls = bounds_of(entry, box, excluded).most > 0;
        *rolls++ *= chance ? fmin(fraction_value(dk_scaled_most(chance, box)), 1) : 1;
    }
    const entry_list choices = written->choices;
    double all_least = 0;
    for (size_t i = 0; i < choices.count; i++)
        all_least += bounds_of(&choices.entries[i], box, excluded).least;
    /* Rounding lowers `no_drop` by an amount that is not known here. */
    loot_class class = *written;
    if (conditions->pack->round_no_drop && conditions->players > 1)
        class.written_no_drop = WHOLE(0);
    for (size_t i = 0; i < choices.count; i++)
        *rolls++ = most_rolls_of_choice(&class, bounds_of(&choices.entries[i], box, excluded),
                                        all_least, conditions->players);
    if (written->otherwise.count) {
        const bool may_run_out = all_least == 0 || written->distinct || written->picks < 0;
        const bool live = bounds_of(written->otherwise.entries, box, excluded).most > 0;
        *rolls = may_run_out && live ? picks : 0;
    }
    return (double)written->always.count + picks;
}
