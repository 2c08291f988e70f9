/* Breadth-first search of a sketch. */
#include "delvekit/rng.h"
#include "stag/solve/solver.h"

enum { VISIT_WORK = 8, FAR = STAG_UNBOUNDED / 2, MAX_SEARCH_BYTES = 32 << 20 };

typedef struct node {
    int parent, depth;
    int remaining; /* Steps to the goal, or FAR. Only a bounded search works it out. */
    stag_step step;
} node;

typedef struct arc {
    int from, to;
} arc;

struct stag_search {
    const stag_sketch *sketch;
    const stag_search *guide;
    stag_budget *budget;
    dk_arena *arena;
    int bound;
    int unlisted_steps; /* That pick things up on sight. */
    size_t width;
    node *nodes;
    stag_value *states;
    size_t count, node_capacity, state_capacity;
    int *slots; /* A hash table of node numbers plus one. */
    size_t slot_count;
    arc *arcs;
    size_t arc_count, arc_capacity;
    int current, winner;
    stag_step *steps;
};

stag_budget dk_stag_budget(size_t steps) {
    return (stag_budget){.max_work = steps,
                         .max_bytes = steps < MAX_SEARCH_BYTES ? steps : MAX_SEARCH_BYTES};
}

static size_t state_size(const stag_search *s) {
    return s->width * sizeof(stag_value);
}

static const stag_value *state_of(const stag_search *s, size_t number) {
    return s->states + number * s->width;
}

/* The state's slot, or the free one where it belongs. */
static int *slot_for(const stag_search *s, const stag_value *state) {
    for (size_t at =
             dk_hash(state, state_size(s), s->sketch->outlook->view.game->rules->words.seed);
         ; at++) {
        int *slot = &s->slots[at & (s->slot_count - 1)];
        if (!*slot || memcmp(state_of(s, (size_t)*slot - 1), state, state_size(s)) == 0)
            return slot;
    }
}

static dk_status enlarge_table(stag_search *s) {
    const size_t count = s->slot_count ? s->slot_count * 2 : 256;
    int *slots =
        dk_arena_grow(s->arena, s->slots, s->slot_count * sizeof *slots, count * sizeof *slots);
    if (!slots) return DK_ERR_NO_MEMORY;
    s->slots = memset(slots, 0, count * sizeof *slots);
    s->slot_count = count;
    for (size_t i = 0; i < s->count; i++) *slot_for(s, state_of(s, i)) = (int)i + 1;
    return DK_OK;
}

static dk_status add_node(stag_search *s, const stag_value *state, node added) {
    node *nodes = dk_arena_extend(s->arena, s->nodes, s->count, &s->node_capacity, sizeof added);
    if (!nodes) return DK_ERR_NO_MEMORY;
    s->nodes = nodes;
    stag_value *states =
        dk_arena_extend(s->arena, s->states, s->count, &s->state_capacity, state_size(s));
    if (!states) return DK_ERR_NO_MEMORY;
    s->states = states;
    const bool is_won = dk_stag_sketch_is_won(s->sketch, state);
    if (is_won && s->winner == STAG_NONE) s->winner = (int)s->count;
    added.remaining = is_won ? 0 : FAR;
    nodes[s->count] = added;
    memcpy(states + s->count++ * s->width, state, state_size(s));
    s->budget->states++;
    return DK_OK;
}

static dk_status add_arc(stag_search *s, int to) {
    arc *arcs = dk_arena_extend(s->arena, s->arcs, s->arc_count, &s->arc_capacity, sizeof *arcs);
    if (!arcs) return DK_ERR_NO_MEMORY;
    arcs[s->arc_count++] = (arc){s->current, to};
    s->arcs = arcs;
    return DK_OK;
}

/* No more than the steps that remain from this state. */
static int estimate(const stag_search *s, const stag_value *state) {
    if (!s->guide) return 0;
    const int slot = *slot_for(s->guide, state);
    return slot ? s->guide->nodes[slot - 1].remaining : FAR;
}

static dk_status visit(void *context, const stag_value *state, stag_step step) {
    stag_search *s = context;
    DK_TRY(stag_spend(s->budget, VISIT_WORK + s->width / 8));
    const size_t bytes = s->count * (sizeof(node) + state_size(s)) + s->arc_count * sizeof(arc);
    if (bytes > s->budget->max_bytes) return DK_ERR_LIMIT;
    const int depth = s->current == STAG_NONE ? 0 : s->nodes[s->current].depth + 1;
    if (depth + s->unlisted_steps + estimate(s, state) >= s->bound) return DK_OK;
    if (s->count * 2 >= s->slot_count) DK_TRY(enlarge_table(s));
    int *slot = slot_for(s, state);
    if (!*slot) {
        DK_TRY(add_node(s, state, (node){.parent = s->current, .depth = depth, .step = step}));
        *slot = (int)s->count;
    }
    return depth && s->bound != STAG_UNBOUNDED ? add_arc(s, *slot - 1) : DK_OK;
}

/* Arcs are in order of depth, so a backward pass settles most of them at once. */
static dk_status measure_remaining(stag_search *s) {
    for (bool changed = true; changed;) {
        DK_TRY(stag_spend(s->budget, s->arc_count / 2));
        changed = false;
        for (size_t i = s->arc_count; i-- > 0;) {
            const int through = s->nodes[s->arcs[i].to].remaining + 1;
            node *from = &s->nodes[s->arcs[i].from];
            if (through >= from->remaining) continue;
            from->remaining = through;
            changed = true;
        }
    }
    return DK_OK;
}

static dk_status trace_back(stag_search *s) {
    s->steps = DK_NEW(s->arena, stag_step, (size_t)s->nodes[s->winner].depth);
    if (!s->steps) return DK_ERR_NO_MEMORY;
    for (const node *at = &s->nodes[s->winner]; at->depth; at = &s->nodes[at->parent])
        s->steps[at->depth - 1] = at->step;
    return DK_OK;
}

dk_status dk_stag_search(const stag_sketch *sketch, int bound, const stag_search *guide,
                         stag_budget *budget, dk_arena *arena, stag_search **out) {
    stag_search *s = *out = DK_NEW(arena, stag_search, 1);
    if (!s) return DK_ERR_NO_MEMORY;
    *s = (stag_search){.sketch = sketch,
                       .guide = guide,
                       .budget = budget,
                       .arena = arena,
                       .bound = bound,
                       .width = sketch->width,
                       .current = STAG_NONE,
                       .winner = STAG_NONE};
    for (size_t i = 0; i < sketch->artefact_count; i++)
        s->unlisted_steps += stag_is_taken_on_sight(sketch, sketch->artefacts[i]);
    DK_TRY(visit(s, sketch->first, (stag_step){0}));
    for (s->current = 0; (size_t)s->current < s->count; s->current++) {
        if (s->winner != STAG_NONE && bound == STAG_UNBOUNDED) break;
        if (!s->nodes[s->current].remaining) continue;
        stag_value state[STAG_MAX_DETAILS]; /* A copy, since the list moves as it grows. */
        memcpy(state, state_of(s, (size_t)s->current), state_size(s));
        DK_TRY(dk_stag_successors(sketch, state, budget, visit, s));
    }
    if (s->winner == STAG_NONE) return DK_OK;
    DK_TRY(measure_remaining(s));
    return trace_back(s);
}

const stag_step *dk_stag_search_steps(const stag_search *search, size_t *count) {
    *count = search->steps ? (size_t)search->nodes[search->winner].depth : 0;
    return search->steps;
}
