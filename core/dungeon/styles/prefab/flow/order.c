#include "dungeon/styles/prefab/flow/order.h"

#include <limits.h>

/* How a walk outward from the ordered places reaches one of the others. */
typedef struct visit {
    int entrance; /* A half-edge, or -1 if it has not been reached. */
    int branch;   /* The first place on the way, past the ordered ones. */
    int depth;    /* 0 for an ordered place. */
    int size;     /* Of a branch's first place: how many places the branch has. */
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

/* Walks until it can tell which ear is shortest, and returns the half-edge that joins the ear's two
 * halves. With no ear, it walks every branch, and returns -1. */
static int find_ear(orderer *o) {
    const dk_blueprint *b = o->blueprint;
    for (int i = 0; i < o->queued; i++) o->visits[o->queue[i]].entrance = -1;
    for (o->queued = 0; o->queued < o->count; o->queued++) {
        const int place = o->steps[o->queued].place;
        o->queue[o->queued] = place;
        o->visits[place] = (visit){.entrance = -1, .branch = -1, .ordered = true};
    }
    int best = -1, best_length = INT_MAX;
    for (int i = 0; i < o->queued && 2 * o->visits[o->queue[i]].depth < best_length; i++) {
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
                       half != (here->entrance ^ 1) && here->depth + there->depth < best_length) {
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

/* A lone hidden room waits until last, to be fitted in among the others. */
static void add_smallest_branch(orderer *o) {
    int best = -1, best_size = INT_MAX;
    for (int i = o->count; i < o->queued && o->visits[o->queue[i]].depth == 1; i++) {
        const int place = o->queue[i], size = o->visits[place].size;
        const bool waits = o->blueprint->places[place].hidden && o->blueprint->place_count < 40;
        if (size + waits * o->blueprint->place_count >= best_size) continue;
        best = place;
        best_size = size + waits * o->blueprint->place_count;
    }
    o->steps[o->count++] = (dk_search_step){.place = best,
                                            .entrance = o->visits[best].entrance,
                                            .load = o->visits[best].size - 1,
                                            .target = -1};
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
        if (middle >= 0)
            add_ear(&o, middle);
        else
            add_smallest_branch(&o);
    }
    return o.steps;
}
