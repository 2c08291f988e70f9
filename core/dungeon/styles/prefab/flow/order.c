#include "dungeon/styles/prefab/flow/order.h"

#include <limits.h>

enum {
    SMALL_FLOW = 40,
    TWIG = 3 /* A branch of up to this many places goes before any ear. */
};

/* How a walk outward from the ordered places reaches one of the others. */
typedef struct visit {
    int entrance; /* A half-edge, or -1 if it has not been reached. */
    int branch;   /* The first place on the way, past the ordered ones. */
    int depth;    /* 0 for an ordered place. */
    int size;     /* Of a branch's first place: how many places the branch has. */
    bool in_ear;  /* Of a branch's first place: the branch leads back by another way. */
    bool ordered;
} visit;

typedef struct orderer {
    const dk_blueprint *blueprint;
    dk_search_step *steps;
    visit *visits;
    int *queue;
    int count, queued;
} orderer;

static int parent_of(const orderer *o, int place) {
    return dk_half_from(o->blueprint, o->visits[place].entrance);
}

/* Walks every branch. Returns the half-edge that joins the two halves of the shortest ear, or -1.
 */
static int find_ear(orderer *o) {
    const dk_blueprint *b = o->blueprint;
    for (int i = 0; i < o->queued; i++) o->visits[o->queue[i]].entrance = -1;
    for (o->queued = 0; o->queued < o->count; o->queued++) {
        const int place = o->steps[o->queued].place;
        o->queue[o->queued] = place;
        o->visits[place] = (visit){.entrance = -1, .branch = -1, .ordered = true};
    }
    int best = -1, best_length = INT_MAX;
    for (int i = 0; i < o->queued; i++) {
        const visit *here = &o->visits[o->queue[i]];
        DK_EACH_HALF(half, b, o->queue[i]) {
            const int to = dk_half_to(b, half);
            visit *there = &o->visits[to];
            if (!there->ordered && there->entrance < 0) {
                *there = (visit){.entrance = half,
                                 .branch = here->ordered ? to : here->branch,
                                 .depth = here->depth + 1};
                o->visits[there->branch].size++;
                o->queue[o->queued++] = to;
            } else if (!here->ordered && here->branch != there->branch &&
                       half != (here->entrance ^ 1)) {
                o->visits[here->branch].in_ear = true;
                if (here->depth + there->depth >= best_length) continue;
                best = half;
                best_length = here->depth + there->depth;
            }
        }
    }
    return best;
}

static void add_ear(orderer *o, int middle) {
    const dk_blueprint *b = o->blueprint;
    const int near = dk_half_from(b, middle), first = o->count;
    o->count += o->visits[near].depth;
    for (int place = near; !o->visits[place].ordered; place = parent_of(o, place))
        o->steps[first + o->visits[place].depth - 1] =
            (dk_search_step){.place = place, .entrance = o->visits[place].entrance};
    int half = middle;
    for (; !o->visits[dk_half_to(b, half)].ordered;
         half = o->visits[dk_half_to(b, half)].entrance ^ 1)
        o->steps[o->count++] = (dk_search_step){.place = dk_half_to(b, half), .entrance = half};
    for (int i = first; i < o->count; i++) {
        dk_search_step *step = &o->steps[i];
        step->target = dk_half_to(b, half);
        step->done = i - first + 1;
        step->left = o->count - i;
        step->load = b->places[step->place].links > 2 ? 3 : 1;
    }
}

/* The first place of the smallest branch that hangs by one link, or -1. In a small flow, hidden
 * ones wait until last, to be fitted in among the others. */
static int find_smallest_branch(const orderer *o, int *size) {
    const dk_blueprint *b = o->blueprint;
    int best = -1;
    *size = INT_MAX;
    for (int i = o->count; i < o->queued && o->visits[o->queue[i]].depth == 1; i++) {
        const int place = o->queue[i];
        const bool waits = b->places[place].hidden && b->place_count < SMALL_FLOW;
        const int weight = o->visits[place].size + waits * SMALL_FLOW;
        if (o->visits[place].in_ear || weight >= *size) continue;
        best = place;
        *size = weight;
    }
    return best;
}

dk_search_step *dk_order_places(const dk_blueprint *blueprint, dk_arena *arena) {
    const size_t count = (size_t)blueprint->place_count;
    orderer o = {.blueprint = blueprint, .count = 1};
    o.steps = DK_NEW(arena, dk_search_step, count);
    o.visits = DK_NEW(arena, visit, count);
    o.queue = DK_NEW(arena, int, count);
    if (!o.steps || !o.visits || !o.queue) return NULL;
    for (size_t i = 0; i < count; i++) o.visits[i].entrance = -1;
    o.steps[0] = (dk_search_step){.place = blueprint->start, .entrance = -1, .target = -1};
    while (o.count < blueprint->place_count) {
        if (!dk_arena_checkpoint(arena)) return NULL;
        const int middle = find_ear(&o);
        int size;
        const int place = find_smallest_branch(&o, &size);
        if (middle >= 0 && size > TWIG)
            add_ear(&o, middle);
        else
            o.steps[o.count++] = (dk_search_step){.place = place,
                                                  .entrance = o.visits[place].entrance,
                                                  .load = o.visits[place].size - 1,
                                                  .target = -1};
    }
    return o.steps;
}
