/* Finds the strongly connected components of the classes: those that lead to one another. This is
 * Tarjan's algorithm with its own stack, since a chain of classes can be of any length. */
#include "loot/compile/compile.h"

typedef struct class_visit {
    size_t number, lowest; /* From 1; 0 until the class is reached. */
    size_t next_entry, caller;
    bool waiting; /* Reached, but not yet in a component. */
} class_visit;

typedef struct component_search {
    dk_loot_pack *pack;
    shape_kind shape;
    class_visit *visits;
    size_t *waiting;
    size_t waiting_count, reached, components;
} component_search;

#define NO_CALLER SIZE_MAX

static void enter(component_search *s, size_t class, size_t caller) {
    s->reached++;
    s->visits[class] = (class_visit){
        .number = s->reached, .lowest = s->reached, .caller = caller, .waiting = true};
    s->waiting[s->waiting_count++] = class;
}

/* Outside a cycle, the classes that it leads to have been counted. */
static void count_most_items(const loot_class *class, shape_kind kind, class_shape *shape) {
    int64_t most = 0, best_pick = 0;
    for (size_t i = 0; i < entry_count(class); i++) {
        const loot_entry *entry = entry_at(class, i);
        const int items = most_items_of(entry, kind);
        if (i < class->always.count)
            most += (int64_t)entry->times * items;
        else if (items > best_pick)
            best_pick = items;
    }
    most += best_pick * (class->picks < 0 ? -class->picks : class->picks);
    shape->most_items = shape->in_cycle || most > MAX_CAP ? MAX_CAP + 1 : (int)most;
}

static void close_component(component_search *s, size_t root) {
    const bool several = s->waiting[s->waiting_count - 1] != root;
    size_t member;
    do {
        member = s->waiting[--s->waiting_count];
        s->visits[member].waiting = false;
        class_shape *shape = &s->pack->classes[member].shapes[s->shape];
        shape->component = s->components;
        shape->in_cycle |= several;
        s->pack->has_cycle |= shape->in_cycle;
        count_most_items(in_shape(&s->pack->classes[member], s->shape), s->shape, shape);
    } while (member != root);
    s->components++;
}

static void lower_to(class_visit *v, size_t number) {
    if (number < v->lowest) v->lowest = number;
}

/* Follows one entry of a class, or leaves it. Returns the class to go on with. */
static size_t advance(component_search *s, size_t at) {
    loot_class *class = &s->pack->classes[at];
    const loot_class *entries = in_shape(class, s->shape);
    class_visit *v = &s->visits[at];
    if (v->next_entry == entry_count(entries)) {
        if (v->lowest == v->number) close_component(s, at);
        if (v->caller != NO_CALLER) lower_to(&s->visits[v->caller], v->lowest);
        return v->caller;
    }
    const loot_class *child = entry_at(entries, v->next_entry++)->class;
    if (!child) return at;
    const size_t next = child->index;
    class->shapes[s->shape].in_cycle |= child == class;
    if (s->visits[next].waiting) lower_to(v, s->visits[next].number);
    if (s->visits[next].number) return at;
    enter(s, next, at);
    return next;
}

static void find_components(loot_loader *load, shape_kind shape) {
    component_search s = {.pack = load->pack, .shape = shape};
    s.visits = LOAD_SCRATCH(load, class_visit, s.pack->class_count);
    s.waiting = LOAD_SCRATCH(load, size_t, s.pack->class_count);
    if (!s.visits || !s.waiting) return;
    for (size_t first = 0; first < s.pack->class_count; first++) {
        if (s.visits[first].number) continue;
        enter(&s, first, NO_CALLER);
        for (size_t at = first; at != NO_CALLER;) at = advance(&s, at);
    }
}

void dk_find_components(loot_loader *load) {
    find_components(load, AS_COMPILED);
    find_components(load, AS_WRITTEN);
}
