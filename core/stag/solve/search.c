/* Breadth-first search of an abstraction. */
#include "stag/solve/solver.h"

enum { VISIT_WORK = 8, FAR = STAG_UNBOUNDED / 2, MAX_SEARCH_BYTES = 32 << 20 };

/* What the budget charges for a node besides its state, and for an edge. They decide which
 * questions get an answer, so they do not follow the sizes of the types. */
enum { NODE_BYTES = 16, EDGE_BYTES = 8 };

typedef struct stag_search_node {
    int parent, depth;
    int remaining; /* Steps to the goal, or FAR. Only a bounded search works it out. */
    stag_step step;
} stag_search_node;

typedef struct stag_search_edge {
    int from, to;
} stag_search_edge;

struct stag_search {
    const stag_abstraction *abstraction;
    const stag_search *heuristic;
    stag_budget *budget;
    dk_arena *arena; /* Its own, which also holds this struct. */
    int bound;
    int implied_steps; /* Picking things up on sight, which no node stands for. */
    size_t width;
    stag_search_node *nodes;
    stag_value *states;
    size_t count, node_capacity, state_capacity;
    /* The nodes' numbers, by state. It uses malloc, since an arena would keep every smaller table
     * that it outgrew. The budget bounds it by bounding the nodes. */
    dk_hash_table seen;
    uint64_t seed;
    stag_search_edge *edges;
    size_t edge_count, edge_capacity;
    int current, goal_node;
    stag_step *steps;
};

stag_budget dk_stag_budget(size_t steps, dk_arena *arena) {
    return (stag_budget){.max_work = steps,
                         .arena = arena,
                         .max_bytes = steps < MAX_SEARCH_BYTES ? steps : MAX_SEARCH_BYTES};
}

static size_t state_size(const stag_search *s) {
    return s->width * sizeof(stag_value);
}

static const stag_value *state_of(const stag_search *s, size_t number) {
    return s->states + number * s->width;
}

static uint64_t hash_state(const stag_search *s, const stag_value *state) {
    return dk_hash(state, state_size(s), s->seed);
}

/* The node of that state, or STAG_NONE. */
static inline int find_node(const stag_search *s, const stag_value *state, uint64_t hash) {
    dk_hash_probe probe = dk_hash_table_probe(&s->seen, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);)
        if (memcmp(state_of(s, found.index), state, state_size(s)) == 0) return (int)found.index;
    return STAG_NONE;
}

static dk_status add_node(stag_search *s, const stag_value *state, stag_search_node added) {
    stag_search_node *nodes =
        dk_arena_extend(s->arena, s->nodes, s->count, &s->node_capacity, sizeof added);
    if (!nodes) return DK_ERR_NO_MEMORY;
    s->nodes = nodes;
    stag_value *states =
        dk_arena_extend(s->arena, s->states, s->count, &s->state_capacity, state_size(s));
    if (!states) return DK_ERR_NO_MEMORY;
    s->states = states;
    const bool is_goal = dk_stag_is_goal_state(s->abstraction, state);
    if (is_goal && s->goal_node == STAG_NONE) s->goal_node = (int)s->count;
    added.remaining = is_goal ? 0 : FAR;
    nodes[s->count] = added;
    memcpy(states + s->count++ * s->width, state, state_size(s));
    s->budget->states++;
    return DK_OK;
}

static dk_status add_edge(stag_search *s, int to) {
    stag_search_edge *edges =
        dk_arena_extend(s->arena, s->edges, s->edge_count, &s->edge_capacity, sizeof *edges);
    if (!edges) return DK_ERR_NO_MEMORY;
    edges[s->edge_count++] = (stag_search_edge){s->current, to};
    s->edges = edges;
    return DK_OK;
}

/* No more than the steps that remain from this state. */
static int estimate(const stag_search *s, const stag_value *state) {
    if (!s->heuristic) return 0;
    const int found = find_node(s->heuristic, state, hash_state(s->heuristic, state));
    return found == STAG_NONE ? FAR : s->heuristic->nodes[found].remaining;
}

static dk_status visit(void *context, const stag_value *state, stag_step step) {
    stag_search *s = context;
    DK_TRY(stag_spend(s->budget, VISIT_WORK + s->width / 8));
    const size_t bytes = s->count * (NODE_BYTES + state_size(s)) + s->edge_count * EDGE_BYTES;
    if (bytes > s->budget->max_bytes) return DK_ERR_LIMIT;
    const int depth = s->current == STAG_NONE ? 0 : s->nodes[s->current].depth + 1;
    if (depth + s->implied_steps + estimate(s, state) >= s->bound) return DK_OK;
    const uint64_t hash = hash_state(s, state);
    int node = find_node(s, state, hash);
    if (node == STAG_NONE) {
        node = (int)s->count;
        if (!dk_hash_table_add(&s->seen, hash, (dk_hash_value){.index = s->count}))
            return DK_ERR_NO_MEMORY;
        DK_TRY(add_node(s, state,
                        (stag_search_node){.parent = s->current, .depth = depth, .step = step}));
    }
    return depth && s->bound != STAG_UNBOUNDED ? add_edge(s, node) : DK_OK;
}

/* Edges are in order of depth, so a backward pass settles most of them at once. */
static dk_status measure_remaining(stag_search *s) {
    for (bool changed = true; changed;) {
        DK_TRY(stag_spend(s->budget, s->edge_count / 2));
        changed = false;
        for (size_t i = s->edge_count; i-- > 0;) {
            const int through = s->nodes[s->edges[i].to].remaining + 1;
            stag_search_node *from = &s->nodes[s->edges[i].from];
            if (through >= from->remaining) continue;
            from->remaining = through;
            changed = true;
        }
    }
    return DK_OK;
}

static dk_status trace_back(stag_search *s) {
    s->steps = DK_NEW(s->arena, stag_step, (size_t)s->nodes[s->goal_node].depth);
    if (!s->steps) return DK_ERR_NO_MEMORY;
    for (const stag_search_node *at = &s->nodes[s->goal_node]; at->depth;
         at = &s->nodes[at->parent])
        s->steps[at->depth - 1] = at->step;
    return DK_OK;
}

dk_status dk_stag_search(const stag_abstraction *abstraction, int bound,
                         const stag_search *heuristic, stag_budget *budget, dk_arena *parent,
                         stag_search **out) {
    dk_arena *arena = dk_arena_scratch(parent);
    stag_search *s = *out = arena ? DK_NEW(arena, stag_search, 1) : NULL;
    if (!s) return DK_ERR_NO_MEMORY;
    *s = (stag_search){.abstraction = abstraction,
                       .heuristic = heuristic,
                       .budget = budget,
                       .arena = arena,
                       .bound = bound,
                       .seed = abstraction->reachable->view.game->rules->words.seed,
                       .width = abstraction->width,
                       .current = STAG_NONE,
                       .goal_node = STAG_NONE};
    for (size_t i = 0; i < abstraction->artefact_count; i++)
        s->implied_steps += stag_is_taken_on_sight(abstraction, abstraction->artefacts[i]);
    DK_TRY(visit(s, abstraction->initial, (stag_step){0}));
    for (s->current = 0; (size_t)s->current < s->count; s->current++) {
        if (s->goal_node != STAG_NONE && bound == STAG_UNBOUNDED) break;
        if (!s->nodes[s->current].remaining) continue;
        stag_value state[STAG_MAX_VARIABLES]; /* A copy, since the list moves as it grows. */
        memcpy(state, state_of(s, (size_t)s->current), state_size(s));
        DK_TRY(dk_stag_successors(abstraction, state, budget, visit, s));
    }
    if (s->goal_node == STAG_NONE) return DK_OK;
    DK_TRY(measure_remaining(s));
    return trace_back(s);
}

void dk_stag_search_destroy(stag_search *search) {
    if (!search) return;
    dk_hash_table_free(&search->seen);
    dk_arena_destroy(search->arena);
}

const stag_step *dk_stag_search_steps(const stag_search *search, size_t *count) {
    *count = search->steps ? (size_t)search->nodes[search->goal_node].depth : 0;
    return search->steps;
}
