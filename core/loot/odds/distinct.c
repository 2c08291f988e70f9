/* Picks without replacement. What a pick can give depends on which entries are gone but not on the
 * order in which they went, so the picks are followed through sets of entries, one pick at a time.
 * Entries that weigh and behave alike count as one group, which keeps the sets few. */
#include "loot/odds/distinct.h"

#include "delvekit/hash_table.h"

/* Bounds the memory of one pick's states. */
enum { MAX_STATE_TERMS = 1 << 18 };

typedef struct entry_group {
    const distribution *value;
    uint64_t weight;
    size_t count;
} entry_group;

typedef struct pick_state {
    uint32_t *taken; /* Groups, in rising order. */
    size_t taken_count;
    uint64_t weight_left;
    distribution value; /* Of the roll so far, times the chance of getting here. */
    struct pick_state *next;
} pick_state;

/* The states after some number of picks. */
typedef struct state_layer {
    dk_arena *arena;
    pick_state *states; /* Newest first. The order fixes how sums of doubles round. */
    dk_hash_table by_taken;
} state_layer;

typedef struct distinct_walk {
    odds_graph *g;
    const loot_class *class;
    const distribution *otherwise; /* Or NULL. */
    entry_group *groups;
    size_t group_count;
    dk_arena *arena;
} distinct_walk;

static void group_entries(distinct_walk *w, const odds_node *n) {
    for (size_t i = 0; i < w->class->choices.count && !dk_workspace_exhausted(w->g->workspace);
         i++) {
        const entry_group own = {&n->edges[w->class->always.count + i].child->value,
                                 w->class->table.weights[i], 0};
        size_t k = 0;
        while (k < w->group_count && (w->groups[k].weight != own.weight ||
                                      !dk_distribution_equal(w->groups[k].value, own.value)))
            k++;
        if (k == w->group_count) w->groups[w->group_count++] = own;
        w->groups[k].count++;
        w->g->workspace->work += k + 1;
    }
}

static bool open_layer(const distinct_walk *w, state_layer *l) {
    dk_arena *arena = dk_arena_scratch(w->arena);
    *l = (state_layer){.arena = arena, .by_taken = {.arena = arena}};
    return arena != NULL;
}

static pick_state *find_state(const state_layer *l, const pick_state *key, uint64_t hash) {
    dk_hash_probe probe = dk_hash_table_probe(&l->by_taken, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        pick_state *s = found.pointer;
        if (s->taken_count == key->taken_count &&
            memcmp(s->taken, key->taken, key->taken_count * sizeof *key->taken) == 0)
            return s;
    }
    return NULL;
}

/* Adds `chance` times `value` to the state like `key`, which is made if it is new. */
static dk_status add_to_state(const distinct_walk *w, state_layer *l, const pick_state *key,
                              exact chance, const distribution *value) {
    odds_workspace *ws = w->g->workspace;
    const size_t bytes = key->taken_count * sizeof *key->taken;
    const uint64_t hash = dk_hash(key->taken, bytes, 0);
    pick_state *s = find_state(l, key, hash);
    ws->work += 8 + key->taken_count;
    if (!s) {
        if ((l->by_taken.count + 1) * (size_t)ws->terms > MAX_STATE_TERMS) return DK_ERR_LIMIT;
        s = DK_NEW(l->arena, pick_state, 1);
        uint32_t *taken = dk_arena_alloc(l->arena, bytes);
        if (!s || !taken || !dk_distribution_open(&s->value, ws->terms, l->arena) ||
            !dk_hash_table_add(&l->by_taken, hash, (dk_hash_value){.pointer = s}))
            return DK_ERR_NO_MEMORY;
        s->taken = memcpy(taken, key->taken, bytes);
        s->taken_count = key->taken_count;
        s->weight_left = key->weight_left;
        s->next = l->states;
        l->states = s;
    }
    dk_distribution_add(ws, &s->value, chance, value);
    return dk_workspace_exhausted(ws) ? DK_ERR_LIMIT : DK_OK;
}

static exact chance_of_group(const distinct_walk *w, const pick_state *s, size_t k,
                             exact per_weight) {
    size_t left = w->groups[k].count;
    for (size_t i = 0; i < s->taken_count && s->taken[i] <= k; i++) left -= s->taken[i] == k;
    return left ? exact_multiply(per_weight, exact_of(w->groups[k].weight * left)) : exact_of(0);
}

static pick_state after_taking(const distinct_walk *w, const pick_state *s, size_t k,
                               uint32_t *room) {
    size_t at = s->taken_count;
    memcpy(room, s->taken, at * sizeof *room);
    for (; at && room[at - 1] > k; at--) room[at] = room[at - 1];
    room[at] = (uint32_t)k;
    return (pick_state){room, s->taken_count + 1,
                        .weight_left = s->weight_left - w->groups[k].weight};
}

static dk_status pick_from(const distinct_walk *w, const pick_state *s, state_layer *next) {
    odds_graph *g = w->g;
    if (!s->weight_left) {
        dk_distribution_copy(&g->trial, &s->value);
        if (w->otherwise) dk_distribution_append(g->workspace, &g->trial, w->otherwise, 1);
        return add_to_state(w, next, s, exact_of(1), &g->trial);
    }
    const exact nothing = dk_chance_of_nothing(g, w->class, s->weight_left);
    const exact per_weight = dk_chance_per_weight(g, w->class, s->weight_left);
    if (!exact_is_zero(nothing)) DK_TRY(add_to_state(w, next, s, nothing, &s->value));
    for (size_t k = 0; k < w->group_count; k++) {
        const exact chance = chance_of_group(w, s, k, per_weight);
        if (exact_is_zero(chance)) continue;
        uint32_t room[MAX_DISTINCT_PICKS];
        const pick_state after = after_taking(w, s, k, room);
        dk_distribution_copy(&g->trial, &s->value);
        dk_distribution_append(g->workspace, &g->trial, w->groups[k].value, 1);
        DK_TRY(add_to_state(w, next, &after, chance, &g->trial));
    }
    return DK_OK;
}

/* After the last pick it no longer matters what is gone, so its choices can be mixed first. */
static void add_last_pick(const distinct_walk *w, pick_state *s, exact per_count) {
    odds_graph *g = w->g;
    if (s->weight_left) {
        const exact per_weight = dk_chance_per_weight(g, w->class, s->weight_left);
        dk_distribution_set_nothing(&g->pick, dk_chance_of_nothing(g, w->class, s->weight_left));
        for (size_t k = 0; k < w->group_count; k++)
            dk_distribution_add(g->workspace, &g->pick, chance_of_group(w, s, k, per_weight),
                                w->groups[k].value);
        g->workspace->work += 32 + 2 * w->group_count;
        dk_distribution_append(g->workspace, &s->value, &g->pick, 1);
    } else if (w->otherwise) {
        dk_distribution_append(g->workspace, &s->value, w->otherwise, 1);
    }
    dk_distribution_add(g->workspace, &g->roll, per_count, &s->value);
}

static dk_status follow_picks(distinct_walk *w, const odds_node *n) {
    odds_graph *g = w->g;
    state_layer now, next;
    w->groups = DK_NEW(w->arena, entry_group, w->class->choices.count);
    if (!w->groups || !open_layer(w, &now)) return DK_ERR_NO_MEMORY;
    group_entries(w, n);
    uint32_t none = 0;
    const pick_state initial = {.taken = &none, .weight_left = w->class->table.total};
    DK_TRY(add_to_state(w, &now, &initial, exact_of(1), &g->roll));
    distribution_clear(&g->roll, ITEM_COUNT);
    for (int made = 0;; made++) {
        const bool may_stop = made >= w->class->picks - w->class->optional_picks;
        for (const pick_state *s = now.states; s && may_stop; s = s->next)
            dk_distribution_add(g->workspace, &g->roll, n->per_count, &s->value);
        if (made + 1 == w->class->picks) break;
        if (!open_layer(w, &next)) return DK_ERR_NO_MEMORY;
        for (const pick_state *s = now.states; s; s = s->next) DK_TRY(pick_from(w, s, &next));
        dk_arena_destroy(now.arena);
        now = next;
    }
    for (pick_state *s = now.states; s && !dk_workspace_exhausted(g->workspace); s = s->next)
        add_last_pick(w, s, n->per_count);
    return dk_workspace_exhausted(g->workspace) ? DK_ERR_LIMIT : DK_OK;
}

dk_status dk_append_distinct_picks(odds_graph *g, const odds_node *n) {
    distinct_walk w = {.g = g, .class = n->class, .arena = dk_arena_scratch(g->arena)};
    if (!w.arena) return DK_ERR_NO_MEMORY;
    if (n->class->otherwise.count) w.otherwise = &n->edges[entry_count(n->class) - 1].child->value;
    const dk_status status = follow_picks(&w, n);
    dk_arena_destroy(w.arena);
    return status;
}
