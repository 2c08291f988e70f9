#include "terrain/plan/network.h"

/* Nodes that wait to be measured together: their lattice points, and where each goes. */
typedef struct node_batch {
    dk_points points;
    dk_network_node *nodes[DK_MAX_POINTS];
} node_batch;

static void measure_nodes(const dk_land *land, node_batch *b, int count) {
    int32_t random[DK_MAX_POINTS];
    dk_relief relief;
    dk_points_finish(&b->points, count);
    dk_lattice_jitter(land, &b->points, random);
    dk_land_relief(land, &b->points, &relief);
    for (int i = 0; i < count; i++)
        *b->nodes[i] = (dk_network_node){.cell = {b->points.x[i], b->points.y[i]},
                                         .height = (int16_t)relief.height[i],
                                         .lowland_height = (int16_t)dk_lowland_height(&relief, i),
                                         .random = (uint16_t)random[i],
                                         .in_hills = relief.range[i] >= DK_FOOTHILLS};
}

dk_status dk_network_create(const dk_land *land, dk_network_kind kind, dk_extent middle, int steps,
                            dk_arena *arena, dk_network *out, dk_error *err) {
    const dk_extent extent = dk_extent_grown(middle, steps);
    dk_network_node *nodes =
        DK_NEW(arena, dk_network_node, (size_t)extent.columns * (size_t)extent.rows);
    if (!nodes) return DK_FAIL_MEMORY(err);
    *out = (dk_network){.kind = kind, .extent = extent, .nodes = nodes};

    node_batch b;
    int count = 0;
    for (int row = 0; row < extent.rows; row++, nodes += extent.columns) {
        const int skipped = dk_corner_width(row, extent.rows, steps);
        dk_coords place = dk_lattice_point(kind, extent.left + skipped, extent.top + row);
        for (int i = skipped; i < extent.columns - skipped; i++, place.x += DK_LATTICE_SPACING) {
            b.nodes[count] = nodes + i;
            dk_points_set(&b.points, count++, place.x, place.y);
            if (count < DK_MAX_POINTS) continue;
            measure_nodes(land, &b, count);
            count = 0;
            if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        }
    }
    measure_nodes(land, &b, count);
    return DK_OK;
}
