/* Flows that nobody designed. Each can be drawn flat, and has at most six edges at a node. */
#ifndef TESTS_DUNGEON_RANDOM_FLOW_H
#define TESTS_DUNGEON_RANDOM_FLOW_H

#include "delvekit/arena.h"
#include "delvekit/rng.h"

typedef enum flow_shape {
    FLOW_TREE,
    FLOW_LOOPS,  /* A tree, and one cycle for every eight nodes. */
    FLOW_MESH,   /* A patch of triangles, with some edges missing. */
    FLOW_GRID,   /* Squares. */
    FLOW_NESTED, /* Triangles within triangles, at random. */
    FLOW_TUBE,   /* Rings of three to six within each other: the hardest to fit. */
    FLOW_LADDER, /* A long strip of triangles. */
    FLOW_RING,   /* One cycle, with a few chords. */
    FLOW_SHAPES
} flow_shape;

extern const char *const flow_shape_names[];

/* The JSON of a flow with that many nodes. A `dressed` one also has locks, secret edges, floors,
 * `between`, a boss and an exit, and can be finished. */
const char *random_flow_json(flow_shape shape, int nodes, bool dressed, dk_rng *rng,
                             dk_arena *arena);

#endif
