/* Whether a graph can be drawn flat, and how. This is the left-right test of de Fraysseix and
 * Rosenstiehl. It is our own code because the drawing that it picks feeds a seed's result, which a
 * library's next release could change. */
#ifndef DUNGEON_COMMON_PLANAR_H
#define DUNGEON_COMMON_PLANAR_H

#include "delvekit/error.h"
#include "dungeon/common/graph.h"

/* The graph has no edge from a node to itself, and no two edges between one pair of nodes.
 *
 * `around` has space for each half-edge, and gets the next one round the node that it leaves, in a
 * drawing with no crossing. Returns DK_ERR_IMPOSSIBLE if there is none, or DK_ERR_NO_MEMORY. */
dk_status dk_planar_embed(const dk_graph *graph, int nodes, int *around, dk_arena *arena);

/* For a graph that cannot be drawn flat: sets `tangled` for the five or six nodes whose ways to
 * each other must cross. False when out of memory. */
bool dk_planar_find_tangle(const dk_graph *graph, int nodes, bool *tangled, dk_arena *arena);

#endif
