/* A flow: the graph of rooms that a designer wants built. See docs/flows.md. */
#ifndef DUNGEON_FLOW_FLOW_H
#define DUNGEON_FLOW_FLOW_H

#include "dungeon/flow/locks.h"
#include "dungeon/kit/template.h"

/* What a node asks of its room, beyond its role. */
typedef struct dk_flow_node {
    const dk_template *plan; /* Or NULL. */
    const char *tag;         /* Or NULL. */
    int floor;
    int depth; /* In edges that are not secret; -1 for a hidden node. */
} dk_flow_node;

typedef struct dk_flow_between {
    int least, most;
} dk_flow_between;

struct dk_flow {
    const char *name, *description; /* Each may be NULL. */
    dk_lock_set locks;
    dk_flow_node *nodes;
    dk_room_role *roles; /* For each node. Exactly one is the exit. */
    dk_gated_way *edges;
    dk_flow_between *between; /* For each edge. */
    int node_count, edge_count, start, floors;
    bool fixes_exit; /* By naming it, or by its boss. Otherwise the exit may move, to be far. */
};

/* Reads and checks a flow, which then lives as long as `arena` and the kit. A value of the wrong
 * form is DK_ERR_BAD_OPTION, and a graph that cannot be built DK_ERR_IMPOSSIBLE. Each cause begins
 * "flow", and `*line` is left at the part of `json` that is to blame. */
dk_status dk_flow_read(const dk_node *json, const dk_kit *kit, dk_arena *arena, dk_flow *flow,
                       int *line, dk_error *err);

/* Refuses a flow that is in pieces, cannot be finished, or has a floor that cannot be drawn flat.
 * Sets each node's depth, and chooses the exit if no node is it. */
dk_status dk_flow_check(dk_flow *flow, dk_arena *scratch, dk_error *err);

/* DK_ERR_IMPOSSIBLE, naming the nodes, unless the nodes of that floor can be drawn flat; or, for
 * DK_AUTO, all the nodes as if they were on one floor. */
dk_status dk_flow_check_flat(const dk_flow *flow, int floor, dk_arena *scratch, dk_error *err);

/* The fewest doors and flights of stairs that build the edge. */
int dk_flow_least_links(const dk_flow *flow, int edge);

#endif
