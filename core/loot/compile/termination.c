#include "loot/compile/termination.h"

#include <math.h>
#include <stdlib.h>

/* For all the halving of one check: a second or so. */
#define MAX_SEARCH_WORK UINT64_C(30000000)

typedef struct termination_fault {
    const char *what; /* Follows "the class X". NULL when nothing is wrong. */
    int limit;        /* The one that it passed, or 0. */
    bool in_context;  /* It shows in the lowest corner of the search's box. */
} termination_fault;

/* One component, in a box that narrows and widens again. */
typedef struct context_search {
    termination_check *check;
    component own;
    context_box box;
    bool below_varies;
    termination_fault fault;
} context_search;

static const class_shape *shape_of(const termination_check *c, const loot_class *class) {
    return &class->shapes[c->solver.shape];
}

static component component_from(const termination_check *c, const loot_class *const *first) {
    const loot_class *const *end = first, *const *last =
                                              c->order + c->solver.conditions.pack->class_count;
    while (end < last && shape_of(c, *end)->component == shape_of(c, *first)->component) end++;
    return (component){first, (size_t)(end - first)};
}

/* ---- One box */

/* Gives the solver the members' worst figures, which hold in every box. */
static void restore(termination_check *c, component members) {
    for (size_t i = 0; i < members.size; i++) {
        const size_t index = members.members[i]->index;
        c->solver.means[index] = c->facts[index].mean;
        if (c->solver.conditions.empty) c->solver.conditions.empty[index] = c->facts[index].empty;
    }
}

static void note_worst(termination_check *c, component members) {
    const double *empty = c->solver.conditions.empty;
    for (size_t i = 0; i < members.size; i++) {
        const size_t index = members.members[i]->index;
        class_facts *facts = &c->facts[index];
        facts->mean.picks = fmax(facts->mean.picks, c->solver.means[index].picks);
        facts->mean.items = fmax(facts->mean.items, c->solver.means[index].items);
        if (empty) facts->empty = fmax(facts->empty, empty[index]);
    }
}

/* Sets `s->fault`, as far as bounds can tell. */
static dk_status judge(context_search *s) {
    termination_check *c = s->check;
    const dk_status status = dk_solve_means(&c->solver, s->own, &s->box);
    if (status == DK_ERR_NO_MEMORY) return status;
    s->fault = (termination_fault){.in_context = true};
    if (status != DK_OK)
        s->fault.what = "may never end: on average it leads back to itself once a roll or more";
    for (size_t i = 0; i < s->own.size && !s->fault.what; i++) {
        const roll_means mean = c->solver.means[s->own.members[i]->index];
        if (c->limits_work && mean.items > MAX_MEAN_ITEMS)
            s->fault = (termination_fault){"overflows: a roll drops too many items on average",
                                           MAX_MEAN_ITEMS, true};
        else if (mean.picks > (c->limits_work ? MAX_MEAN_PICKS : 1e100))
            s->fault = (termination_fault){"overflows: a roll takes too many picks on average",
                                           MAX_MEAN_PICKS, true};
    }
    return DK_OK;
}

static const context_axis *open_axis_of(component members, const context_box *box) {
    const context_axis *axis = NULL;
    for (size_t i = 0; i < members.size && !axis; i++) axis = dk_open_axis(members.members[i], box);
    return axis;
}

static void mark_below(termination_check *c, component own) {
    memset(c->is_below, false, c->solver.conditions.pack->class_count);
    c->is_below[own.members[0]->index] = true;
    for (const loot_class *const *end = own.members + own.size; end > c->order;) {
        const loot_class *const *first = end - 1;
        while (first > c->order &&
               shape_of(c, first[-1])->component == shape_of(c, *first)->component)
            first--;
        bool below = false;
        for (const loot_class *const *at = first; at < end; at++)
            below |= c->is_below[(*at)->index];
        for (; end > first; end--) {
            const loot_class *class = in_shape(end[-1], c->solver.shape);
            c->is_below[class->index] = below;
            for (size_t k = 0; below && k < entry_count(class); k++)
                if (entry_at(class, k)->class) c->is_below[entry_at(class, k)->class->index] = true;
            c->solver.work += 1 + entry_count(class);
        }
    }
}

/* The worst of the classes below may not lie in this box, so they are solved for it too. Gives an
 * axis on which the box still leaves one of them open, or NULL. */
static dk_status judge_with_those_below(context_search *s, const context_axis **open) {
    termination_check *c = s->check;
    mark_below(c, s->own);
    for (const loot_class *const *at = c->order; at < s->own.members;) {
        const component below = component_from(c, at);
        at += below.size;
        if (!c->is_below[below.members[0]->index] || !c->facts[below.members[0]->index].variables)
            continue;
        const dk_status status = dk_solve_means(&c->solver, below, &s->box);
        if (status == DK_ERR_NO_MEMORY) return status;
        if (status != DK_OK) restore(c, below);
        if (!*open) *open = open_axis_of(below, &s->box);
    }
    const dk_status status = judge(s);
    restore(c, (component){c->order, (size_t)(s->own.members - c->order)});
    return status;
}

/* ---- The search */

/* Bounds that only just prove a cycle can overstate its cost many times over. */
static bool is_worth_tightening(const context_search *s) {
    enum { MANY_PICKS = 50, SHARE_OF_WORK = 30 };
    const termination_check *c = s->check;
    const loot_class *first = s->own.members[0];
    return shape_of(c, first)->in_cycle && c->solver.means[first->index].picks > MANY_PICKS &&
           c->search_work < MAX_SEARCH_WORK / SHARE_OF_WORK;
}

/* Leaves `s->fault` empty, or the box at the fault. */
static dk_status search(context_search *s, bool halved) {
    termination_check *c = s->check;
    const uint64_t work = c->solver.work;
    DK_TRY(judge(s));
    const context_axis *axis = open_axis_of(s->own, &s->box);
    if (s->fault.what && !axis && s->below_varies) DK_TRY(judge_with_those_below(s, &axis));
    if (halved) c->search_work += c->solver.work - work;
    const bool settled = !axis || (!s->fault.what && !is_worth_tightening(s));
    if (settled && !s->fault.what) note_worst(c, s->own);
    if (settled) return DK_OK;
    if (!dk_arena_checkpoint(c->solver.arena)) return DK_ERR_NO_MEMORY;
    if (c->search_work > MAX_SEARCH_WORK) {
        s->fault =
            (termination_fault){.what = "cannot be shown to end: its cycle depends on too many "
                                        "contexts. Give the cycle a way out that has no condition"};
        return DK_OK;
    }

    range *values = &s->box.of[axis->variable];
    const range whole = *values;
    const int middle =
        start_of_cell(axis, (cell_of(axis, whole.min) + cell_of(axis, whole.max) + 1) / 2);
    const range halves[] = {{whole.min, middle - 1}, {middle, whole.max}};
    for (size_t i = 0; i < DK_COUNT(halves); i++) {
        *values = halves[i];
        DK_TRY(search(s, true));
        if (s->fault.what) return DK_OK;
    }
    *values = whole;
    return DK_OK;
}

/* What all the members share: whatever one of them leads to, each does. */
static class_facts shared_facts(const termination_check *c, component own, bool *below_varies) {
    class_facts shared = {0};
    bool needs_stack = false;
    for (size_t i = 0; i < own.size; i++) {
        const loot_class *class = in_shape(own.members[i], c->solver.shape);
        needs_stack |= !is_single_pick(class);
        shared.variables |= class->variables;
        for (size_t k = 0; k < entry_count(class); k++) {
            const loot_class *child = entry_at(class, k)->class;
            shared.reaches_item |= !child;
            if (!child || shape_of(c, child)->component == shape_of(c, own.members[0])->component)
                continue;
            const class_facts *facts = &c->facts[child->index];
            shared.reaches_item |= facts->reaches_item;
            shared.variables |= facts->variables;
            *below_varies |= facts->variables != 0;
            if (facts->nesting > shared.nesting) shared.nesting = facts->nesting;
            if (!facts->culprit) continue;
            shared.culprit = facts->culprit;
            shared.fault = facts->fault;
        }
    }
    shared.nesting += needs_stack;
    return shared;
}

static void write_corner(const context_search *s, variable_set variables, dk_buf *out) {
    int values[VARIABLES];
    for (int i = 0; i < VARIABLES; i++) values[i] = s->box.of[i].min;
    dk_loot_context context = s->check->solver.conditions.pack->context;
    context.values = values;
    const char *before = ", with the context ";
    for (size_t i = 0; i < context.count; i++) {
        if (!(variables & VARIABLE_BIT(i))) continue;
        char room[DK_LOOT_VALUE_TEXT];
        dk_buf_printf(out, "%s%s:%s", before, context.variables[i].name,
                      dk_loot_context_text(&context, i, room));
        before = ",";
    }
    if (variables & VARIABLE_BIT(LEVEL_VARIABLE))
        dk_buf_printf(out, ", at level %d", values[LEVEL_VARIABLE]);
}

static const char *describe_fault(const context_search *s, variable_set variables) {
    dk_buf text = dk_buf_in(s->check->solver.arena);
    dk_buf_put(&text, s->fault.what);
    if (s->fault.in_context) write_corner(s, variables, &text);
    if (s->fault.limit) dk_buf_printf(&text, "; the limit is %d", s->fault.limit);
    return dk_buf_text(&text);
}

static dk_status check_component(context_search *s) {
    termination_check *c = s->check;
    const component own = s->own;
    s->below_varies = false;
    s->fault = (termination_fault){0};
    const class_facts shared = shared_facts(c, own, &s->below_varies);
    for (size_t i = 0; i < own.size; i++) c->facts[own.members[i]->index] = shared;
    if (shared.culprit) return DK_OK;

    if (shape_of(c, own.members[0])->in_cycle && !shared.reaches_item)
        s->fault.what = "can never end: it is in a cycle that reaches no item";
    else if (own.size > MAX_CYCLE)
        s->fault = (termination_fault){"is in a cycle of too many classes", MAX_CYCLE, false};
    else if (shared.nesting > MAX_NESTING)
        s->fault = (termination_fault){"nests classes too deeply", MAX_NESTING, false};
    else
        DK_TRY(search(s, false));
    restore(c, own);
    if (!s->fault.what) return DK_OK;

    const char *fault = describe_fault(s, shared.variables);
    for (size_t i = 0; i < own.size; i++) {
        c->facts[own.members[i]->index].culprit = own.members[i];
        c->facts[own.members[i]->index].fault = fault;
    }
    return fault ? DK_ERR_IMPOSSIBLE : DK_ERR_NO_MEMORY;
}

dk_status dk_prove_termination(termination_check *c, const context_box *box) {
    context_search s = {.check = c, .box = *box};
    dk_status result = DK_OK;
    for (size_t first = 0; first < c->solver.conditions.pack->class_count; first += s.own.size) {
        s.own = component_from(c, &c->order[first]);
        const dk_status status = check_component(&s);
        if (status == DK_ERR_NO_MEMORY) return status;
        if (status == DK_OK) continue;
        result = status;
        s.box = *box;
    }
    return result;
}

/* A counting sort, which keeps the classes of a component in the pack's order. */
static bool sort_by_component(termination_check *c, dk_arena *arena) {
    const dk_loot_pack *pack = c->solver.conditions.pack;
    size_t *starts = DK_NEW(arena, size_t, pack->class_count + 1);
    if (!starts) return false;
    for (size_t i = 0; i < pack->class_count; i++)
        starts[shape_of(c, &pack->classes[i])->component + 1]++;
    for (size_t i = 1; i < pack->class_count; i++) starts[i] += starts[i - 1];
    for (size_t i = 0; i < pack->class_count; i++)
        c->order[starts[shape_of(c, &pack->classes[i])->component]++] = &pack->classes[i];
    return true;
}

bool dk_termination_open(termination_check *c, const dk_loot_pack *pack, const exclusions *excluded,
                         bool capped, dk_arena *arena) {
    *c = (termination_check){.limits_work = capped || !pack->max_items};
    c->order = DK_NEW(arena, const loot_class *, pack->class_count);
    c->facts = DK_NEW(arena, class_facts, pack->class_count);
    c->is_below = DK_NEW(arena, bool, pack->class_count);
    return c->order && c->facts && c->is_below &&
           dk_means_open(&c->solver, pack, excluded, capped, arena) && sort_by_component(c, arena);
}
