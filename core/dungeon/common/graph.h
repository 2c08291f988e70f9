/* Small graph tools: adjacency lists, and which edges of a spanning tree no loop bypasses. */
#ifndef DUNGEON_COMMON_GRAPH_H
#define DUNGEON_COMMON_GRAPH_H

#include "delvekit/arena.h"

/* Edge e is the two half-edges 2e and 2e + 1. Those that leave a node form a list, from `first`
 * through `next`, newest first, that ends at -1. */
typedef struct dk_graph {
    int *first, *next;
    int *leads_to; /* For each half-edge. */
    int edge_count;
} dk_graph;

/* False when out of memory. */
bool dk_graph_create(dk_graph *graph, int nodes, int most_edges, dk_arena *arena);

void dk_graph_link(dk_graph *graph, int a, int b);

bool dk_graph_are_linked(const dk_graph *graph, int a, int b);

/* Takes back the last dk_graph_link(). */
void dk_graph_unlink_last(dk_graph *graph);

/* Walks breadth first from `root`, and returns how many nodes it put in `order`. Each gets its
 * `depth`; the others get -1. */
int dk_graph_bfs(const dk_graph *graph, int nodes, int root, int *order, int *depth);

/* A spanning tree that loops are being added to. A loop bypasses every tree edge on it, so none of
 * those can be locked any more. */
typedef struct dk_spanning_tree {
    int *parent, *depth;
    bool *lockable; /* Of the edge from each node's parent. */
    int lockable_count;
    bool loops_bypass_top; /* Whether a loop also bypasses the edge into its shallowest node. */
} dk_spanning_tree;

bool dk_tree_create(dk_spanning_tree *tree, int nodes, dk_arena *arena);

/* The root has the parent -1. A parent is added before its children. */
void dk_tree_add(dk_spanning_tree *tree, int node, int parent, bool lockable);

/* How many edges could still be locked after a loop between `a` and `b`. */
int dk_tree_lockable_after(const dk_spanning_tree *tree, int a, int b);

void dk_tree_add_loop(dk_spanning_tree *tree, int a, int b);

#endif
