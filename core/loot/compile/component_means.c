#include "loot/compile/component_means.h"

#include <math.h>
#include <stdlib.h>

#include "loot/model/variant.h"

bool dk_means_open(means_solver *s, const dk_loot_pack *pack, const exclusions *excluded,
                   bool capped, dk_arena *arena) {
    *s = (means_solver){.conditions = {.pack = pack, .players = 1},
                        .excluded = excluded,
                        .shape = excludes_any(excluded) ? AS_WRITTEN : AS_COMPILED,
                        .arena = arena};
    size_t cycle_size = 1, most_entries = 0;
    for (size_t i = 0; i < pack->class_count; i++) {
        const loot_class *class = &pack->classes[i];
        cycle_size += class->shapes[s->shape].in_cycle && cycle_size < MAX_CYCLE;
        if (entry_count(class->written) > most_entries) most_entries = entry_count(class->written);
    }
    if (capped && !(s->conditions.empty = DK_NEW(arena, double, pack->class_count))) return false;
    s->means = DK_NEW(arena, roll_means, pack->class_count);
    s->places = DK_NEW(arena, size_t, pack->class_count);
    s->forms = DK_NEW(arena, const loot_class *, cycle_size);
    s->matrix = DK_NEW(arena, double, cycle_size *cycle_size);
    s->rolls = DK_NEW(arena, double, most_entries);
    return s->means && s->places && s->forms && s->matrix && s->rolls;
}

const context_axis *dk_open_axis(const loot_class *class, const context_box *box) {
    for (size_t i = 0; i < class->axis_count; i++) {
        const context_axis *axis = &class->axes[i];
        const range values = box->of[axis->variable];
        if (cell_of(axis, values.min) != cell_of(axis, values.max)) return axis;
    }
    return NULL;
}

/* `*scratch` is made if a variant has to be compiled. */
static bool find_form(means_solver *s, const loot_class *class, const context_box *box,
                      dk_arena **scratch, const loot_class **form) {
    *form = NULL;
    s->work += 16 + entry_count(class->written);
    if (dk_open_axis(class, box)) return true;
    const bool altered = dk_names_excluded(class, s->excluded);
    *form = class;
    if (!class->variables && !altered) return true;
    int values[VARIABLES];
    for (int i = 0; i < VARIABLES; i++) values[i] = box->of[i].min;
    const situation corner = {values, values[LEVEL_VARIABLE]};
    if (class->variants && !altered) {
        *form = stored_variant(class, corner);
        return true;
    }
    if (!*scratch && !(*scratch = dk_arena_scratch(s->arena))) return false;
    s->work += 64 + 4 * entry_count(class->written);
    *form = dk_compile_variant(s->conditions.pack, class->written, corner, s->excluded, *scratch);
    return *form != NULL;
}

static bool can_drop(const double *empty, const loot_class *class) {
    for (size_t i = 0; i < entry_count(class); i++) {
        const loot_class *child = entry_at(class, i)->class;
        if (!child || empty[child->index] < 1) return true;
    }
    return false;
}

/* A class that is open, or that leads to no item, stays at 1. In a cycle the others' chances rise
 * from 0 towards their true values. */
static void find_empty_chances(means_solver *s, component c) {
    enum { ROUNDS = 100 };
    double *empty = s->conditions.empty;
    for (size_t i = 0; i < c.size; i++) empty[c.members[i]->index] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < c.size; i++) {
            double *own = &empty[c.members[i]->index];
            if (*own == 0 || !s->forms[i] || !can_drop(empty, s->forms[i])) continue;
            *own = 0;
            changed = true;
        }
        s->work += c.size;
    }
    for (int round = c.members[0]->shapes[s->shape].in_cycle ? ROUNDS : 1; round; round--)
        for (size_t i = 0; i < c.size; i++) {
            if (!s->forms[i]) continue;
            empty[c.members[i]->index] = dk_empty_chance(&s->conditions, s->forms[i]);
            s->work += entry_count(s->forms[i]) + (size_t)s->forms[i]->picks;
        }
}

/* Fills in a member's row of the system, and its means without what the cycle adds. */
static void write_equation(means_solver *s, component c, size_t place, const context_box *box) {
    const loot_class *class = c.members[place], *form = s->forms[place];
    double *row = &s->matrix[place * c.size];
    for (size_t i = 0; i < c.size; i++) row[i] = i == place;
    roll_means own = {
        .picks = form ? dk_mean_rolls(&s->conditions, form, s->rolls)
                      : dk_most_rolls(class->written, box, s->excluded, &s->conditions, s->rolls)};
    const loot_class *entries = form ? form : class->written;
    roll_means picked = {0}, dearest = {0};
    for (size_t i = 0; i < entry_count(entries); i++) {
        const loot_class *child = entry_at(entries, i)->class;
        const double rolls = s->rolls[i];
        if (child && child->shapes[s->shape].component == class->shapes[s->shape].component) {
            row[s->places[child->index]] -= rolls;
            continue;
        }
        if (rolls == 0) continue;
        const roll_means each = child ? s->means[child->index] : (roll_means){.items = 1};
        roll_means *sum = form || i < entries->always.count ? &own : &picked;
        *sum = (roll_means){sum->picks + rolls * each.picks, sum->items + rolls * each.items};
        if (sum == &picked)
            dearest =
                (roll_means){fmax(dearest.picks, each.picks), fmax(dearest.items, each.items)};
    }
    /* Each bound supposes that the other choices are gone, but a pick still takes only one. */
    const double picks = abs(entries->picks);
    s->means[class->index] = (roll_means){own.picks + fmin(picked.picks, picks * dearest.picks),
                                          own.items + fmin(picked.items, picks * dearest.items)};
}

/* Gauss-Jordan elimination. */
static dk_status eliminate(means_solver *s, component c) {
    const double least_pivot = 1e-9;
    const size_t size = c.size;
    for (size_t i = 0; i < size; i++) {
        double *pivot_row = &s->matrix[i * size];
        const double pivot = pivot_row[i];
        if (pivot < least_pivot) return DK_ERR_IMPOSSIBLE;
        if (size > 1 && !dk_arena_checkpoint(s->arena)) return DK_ERR_NO_MEMORY;
        roll_means *known = &s->means[c.members[i]->index];
        *known = (roll_means){known->picks / pivot, known->items / pivot};
        for (size_t k = i; k < size; k++) pivot_row[k] /= pivot;
        for (size_t other = 0; other < size; other++) {
            double *row = &s->matrix[other * size];
            const double factor = row[i];
            if (other == i || factor == 0) continue;
            for (size_t k = i; k < size; k++) row[k] -= factor * pivot_row[k];
            s->means[c.members[other]->index].picks -= factor * known->picks;
            s->means[c.members[other]->index].items -= factor * known->items;
            s->work += 1 + (size - i) / 16;
        }
        s->work += size / 4;
    }
    return DK_OK;
}

dk_status dk_solve_means(means_solver *s, component c, const context_box *box) {
    dk_arena *scratch = NULL;
    bool found = true;
    for (size_t i = 0; i < c.size && found; i++) {
        s->places[c.members[i]->index] = i;
        found = find_form(s, c.members[i], box, &scratch, &s->forms[i]);
    }
    if (found && s->conditions.empty) find_empty_chances(s, c);
    for (size_t i = 0; i < c.size && found; i++) write_equation(s, c, i, box);
    dk_arena_destroy(scratch);
    return found ? eliminate(s, c) : DK_ERR_NO_MEMORY;
}
