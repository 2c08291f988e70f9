/* A graph on part of a lattice: its nodes with the land at each, and the links between neighbours
 * that are rivers or roads. A planner decides a node's links from nodes a few steps away and no
 * further, which is what lets a window be drawn alone. */
#ifndef TERRAIN_PLAN_NETWORK_H
#define TERRAIN_PLAN_NETWORK_H

#include "terrain/land/lattice.h"

typedef struct dk_network_node {
    dk_coords cell;
    int16_t height, lowland_height;
    uint16_t random; /* 16 bits of its own, for choices about this node. */
    bool in_hills;
    uint8_t links; /* A bit for each dk_heading. */
} dk_network_node;

/* Growing an extent by `steps` adds corners that are more than `steps` away from it by Manhattan
 * distance. This is how many such nodes lie at each end of one of its `rows`. */
static inline int dk_corner_width(int row, int rows, int steps) {
    const int from_edge = row < rows - 1 - row ? row : rows - 1 - row;
    return from_edge < steps ? steps - from_edge : 0;
}

typedef struct dk_network {
    dk_network_kind kind;
    dk_extent extent;
    dk_network_node *nodes; /* Row by row. */
} dk_network;

/* Places the nodes of `middle` and those within `steps` of it, and measures the land at each. They
 * start without links. The corners of the rectangle, which lie further off, are left zeroed. */
dk_status dk_network_create(const dk_land *land, dk_network_kind kind, dk_extent middle, int steps,
                            dk_arena *arena, dk_network *out, dk_error *err);

static inline dk_network_node *dk_network_node_at(const dk_network *network, int column, int row) {
    const dk_extent *extent = &network->extent;
    return &network->nodes[(row - extent->top) * extent->columns + (column - extent->left)];
}

#endif
