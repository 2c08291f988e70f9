/* Proves that every roll of a class terminates, and within the limits on picks and items.
 *
 * The mean number of picks in a roll obeys a linear system: a class's own picks, plus those of each
 * class that it leads to times how often it does. A cycle ends, in a finite mean time, exactly when
 * eliminating that system meets only positive pivots.
 *
 * Under a cap it is enough that the next item comes in time, so the same system is solved for the
 * picks made before the first item. */
#include <math.h>
#include <stdlib.h>

#include "loot/compile/compile.h"
#include "loot/compile/mean_rolls.h"

typedef struct roll_means {
    double picks, items;
} roll_means;

typedef struct class_facts {
    roll_means mean;
    size_t place; /* In its component. */
    int nesting;
    bool reaches_item;
    bool faulty; /* It, or a class that it leads to, has failed the check. */
} class_facts;

typedef struct termination_check {
    loot_loader *load;
    loot_class **order; /* By component. */
    class_facts *facts; /* By class. */
    double *matrix, *rolls;
    roll_conditions conditions;
    bool capped;
    bool is_default; /* Not the case of `cap=false`, so a fault is an error of the pack. */
} termination_check;

static class_facts *facts_of(const termination_check *c, const loot_class *class) {
    return &c->facts[class_index(c->load->pack, class)];
}

/* ---- One component */

/* Fills in a class's row of the system, and its means without what the cycle adds. */
static void write_equation(const termination_check *c, const loot_class *class, double *row,
                           size_t size) {
    class_facts *facts = facts_of(c, class);
    for (size_t i = 0; i < size; i++) row[i] = i == facts->place;
    facts->mean = (roll_means){.picks = dk_mean_rolls(&c->conditions, class, c->rolls)};
    for (size_t i = 0; i < entry_count(class); i++) {
        const loot_class *child = entry_at(class, i)->class;
        const double rolls = c->rolls[i];
        if (!child) {
            facts->mean.items += rolls;
        } else if (child->component == class->component) {
            row[facts_of(c, child)->place] -= rolls;
        } else {
            facts->mean.picks += rolls * facts_of(c, child)->mean.picks;
            facts->mean.items += rolls * facts_of(c, child)->mean.items;
        }
    }
}

/* Gauss-Jordan elimination. False if the cycle is not sure to end. */
static bool solve_means(const termination_check *c, loot_class *const *members, size_t size) {
    const double least_pivot = 1e-9;
    for (size_t i = 0; i < size; i++) write_equation(c, members[i], &c->matrix[i * size], size);
    for (size_t i = 0; i < size; i++) {
        double *pivot_row = &c->matrix[i * size];
        const double pivot = pivot_row[i];
        if (pivot < least_pivot) return false;
        roll_means *known = &facts_of(c, members[i])->mean;
        *known = (roll_means){known->picks / pivot, known->items / pivot};
        for (size_t k = i; k < size; k++) pivot_row[k] /= pivot;
        for (size_t other = 0; other < size; other++) {
            double *row = &c->matrix[other * size];
            const double factor = row[i];
            if (other == i || factor == 0) continue;
            for (size_t k = i; k < size; k++) row[k] -= factor * pivot_row[k];
            facts_of(c, members[other])->mean.picks -= factor * known->picks;
            facts_of(c, members[other])->mean.items -= factor * known->items;
        }
    }
    return true;
}

/* What all the members share: whatever one of them leads to, each does. */
static class_facts shared_facts(const termination_check *c, loot_class *const *members,
                                size_t size) {
    class_facts shared = {0};
    bool needs_stack = false;
    for (size_t i = 0; i < size; i++) {
        const loot_class *class = members[i];
        needs_stack |= !is_single_pick(class);
        for (size_t k = 0; k < entry_count(class); k++) {
            const loot_class *child = entry_at(class, k)->class;
            shared.reaches_item |= !child;
            if (!child || child->component == class->component) continue;
            const class_facts *facts = facts_of(c, child);
            shared.reaches_item |= facts->reaches_item;
            shared.faulty |= facts->faulty;
            if (facts->nesting > shared.nesting) shared.nesting = facts->nesting;
        }
    }
    shared.nesting += needs_stack;
    return shared;
}

typedef struct termination_fault {
    const char *what; /* Follows "the class X". NULL when nothing is wrong. */
    int limit;        /* The one that it passed, or 0. */
} termination_fault;

static termination_fault find_fault(const termination_check *c, loot_class *const *members,
                                    size_t size) {
    const class_facts *facts = facts_of(c, members[0]);
    if (members[0]->in_cycle && !facts->reaches_item)
        return (termination_fault){"can never end: it is in a cycle that reaches no item", 0};
    if (size > MAX_CYCLE)
        return (termination_fault){"is in a cycle of too many classes", MAX_CYCLE};
    if (facts->nesting > MAX_NESTING)
        return (termination_fault){"nests classes too deeply", MAX_NESTING};
    if (c->capped) dk_find_empty_chances(&c->conditions, members, size);
    if (!solve_means(c, members, size))
        return (termination_fault){
            "may never end: on average it leads back to itself once a roll or more", 0};
    for (size_t i = 0; i < size; i++) {
        const roll_means mean = facts_of(c, members[i])->mean;
        if (c->is_default && mean.items > MAX_MEAN_ITEMS)
            return (termination_fault){"overflows: a roll drops too many items on average",
                                       MAX_MEAN_ITEMS};
        if (mean.picks > (c->is_default ? MAX_MEAN_PICKS : 1e100))
            return (termination_fault){"overflows: a roll takes too many picks on average",
                                       MAX_MEAN_PICKS};
    }
    return (termination_fault){0};
}

static void report_fault(loot_loader *load, const loot_class *class, termination_fault f) {
    if (f.limit)
        LOAD_ERROR(load, class->at, "the class \"%.200s\" %s; the limit is %d", class->name, f.what,
                   f.limit);
    else
        LOAD_ERROR(load, class->at, "the class \"%.200s\" %s", class->name, f.what);
}

static bool check_component(const termination_check *c, loot_class *const *members, size_t size) {
    const class_facts shared = shared_facts(c, members, size);
    for (size_t i = 0; i < size; i++) {
        *facts_of(c, members[i]) = shared;
        facts_of(c, members[i])->place = i;
    }
    const termination_fault f =
        shared.faulty ? (termination_fault){0} : find_fault(c, members, size);
    for (size_t i = 0; i < size; i++) {
        loot_class *class = members[i];
        class_facts *facts = facts_of(c, class);
        facts->faulty |= f.what != NULL;
        const double picks = facts->mean.picks * (c->capped ? c->load->pack->max_items : 1);
        double *most = &class->mean_picks[c->capped];
        if (!facts->faulty) *most = fmax(*most, picks);
        if (f.what && c->is_default && c->conditions.players == 1) report_fault(c->load, class, f);
    }
    return !f.what;
}

/* ---- The whole pack */

static bool check_all(const termination_check *c) {
    const size_t count = c->load->pack->class_count;
    bool sound = true;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && c->order[end]->component == c->order[first]->component) end++;
        sound &= check_component(c, &c->order[first], end - first);
    }
    return sound;
}

static void count_most_items(loot_class *class) {
    int64_t most = 0, best_pick = 0;
    for (size_t i = 0; i < class->always.count; i++)
        most += (int64_t) class->always.entries[i].times * most_items_of(&class->always.entries[i]);
    for (size_t i = 0; i < class->choices.count; i++)
        if (most_items_of(&class->choices.entries[i]) > best_pick)
            best_pick = most_items_of(&class->choices.entries[i]);
    most += best_pick * class->picks;
    class->most_items = class->in_cycle || most > MAX_CAP ? MAX_CAP + 1 : (int)most;
}

static int compare_components(const void *left, const void *right) {
    const loot_class *a = *(loot_class *const *)left, *b = *(loot_class *const *)right;
    if (a->component != b->component) return a->component < b->component ? -1 : 1;
    return (a > b) - (a < b);
}

/* More players mean fewer empty picks, which can make a cycle endless. */
static void check_each_player_count(termination_check *c) {
    for (c->conditions.players = 1; c->conditions.players <= DK_MAX_LOOT_PLAYERS && check_all(c);
         c->conditions.players++)
        c->load->pack->most_players[c->capped] = c->conditions.players;
}

static bool open_checker(loot_loader *load, termination_check *c) {
    dk_loot_pack *pack = load->pack;
    size_t cycle_size = 1, most_entries = 0;
    for (size_t i = 0; i < pack->class_count; i++) {
        cycle_size += pack->classes[i].in_cycle && cycle_size < MAX_CYCLE;
        if (entry_count(&pack->classes[i]) > most_entries)
            most_entries = entry_count(&pack->classes[i]);
    }
    const size_t cells = cycle_size * cycle_size;
    *c = (termination_check){.load = load, .conditions.pack = pack, .is_default = !pack->max_items};
    c->order = LOAD_SCRATCH(load, loot_class *, pack->class_count);
    c->facts = LOAD_SCRATCH(load, class_facts, pack->class_count);
    c->matrix = LOAD_SCRATCH(load, double, cells);
    c->rolls = LOAD_SCRATCH(load, double, most_entries);
    if (!c->order || !c->facts || !c->matrix || !c->rolls) return false;
    for (size_t i = 0; i < pack->class_count; i++) c->order[i] = &pack->classes[i];
    qsort((void *)c->order, pack->class_count, sizeof(loot_class *), compare_components);
    return true;
}

/* At worst, each pick of a distinct class compares every entry with those already taken. */
static double scan_cost(const loot_class *class) {
    if (!class->distinct) return 0;
    return floor((double)class->choices.count * class->picks / 2 / STEPS_PER_PICK);
}

void dk_check_termination(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    termination_check c;
    if (!open_checker(load, &c)) return;
    check_each_player_count(&c);
    if (pack->max_items) {
        if (!(c.conditions.empty = LOAD_SCRATCH(load, double, pack->class_count))) return;
        c.capped = c.is_default = true;
        check_each_player_count(&c);
    }
    double scanning = 0;
    const bool ends_uncapped = pack->most_players[false] == DK_MAX_LOOT_PLAYERS;
    for (size_t i = 0; i < pack->class_count; i++) {
        double *picks = c.order[i]->mean_picks;
        if (ends_uncapped) picks[true] = fmin(picks[true], picks[false]);
        pack->kill_cost = fmax(pack->kill_cost, picks[c.capped]);
        scanning = fmax(scanning, picks[c.capped] * scan_cost(c.order[i]));
        count_most_items(c.order[i]);
    }
    pack->kill_cost += scanning;
}
