/* Rivers and roads are planned on two square lattices of jittered knots, far coarser than the
 * cells. A knot's links depend only on knots a few steps away, which is what lets a window be drawn
 * alone. Each lattice has its knots in the middle of the other's squares, so roads and
 * rivers keep apart, but for the gate where two links cross: there they meet squarely, on a bridge.
 *
 *     o-----+-----o      o  river knot
 *     |           |      #  road knot
 *     +     #     +      +  gate
 *     |           |
 *     o-----+-----o
 */
#ifndef TERRAIN_PLAN_NETWORK_H
#define TERRAIN_PLAN_NETWORK_H

#include "terrain/draw/canvas.h"

enum { DK_KNOT_SPACING = 14 };

typedef enum dk_network { DK_RIVERS, DK_ROADS } dk_network;

typedef enum dk_heading { DK_TO_NORTH, DK_TO_EAST, DK_TO_SOUTH, DK_TO_WEST, DK_SIDES } dk_heading;

static const dk_coords dk_outwards[DK_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static inline dk_heading dk_opposite(dk_heading side) {
    return (dk_heading)(side ^ 2U);
}

typedef struct dk_knot {
    dk_coords cell;
    int16_t height, lowland_height;
    uint16_t luck; /* Random bits. */
    bool in_hills;
    uint8_t links; /* A bit for each side. */
} dk_knot;

/* A rectangle of knots, or of anything else that is counted in columns and rows. */
typedef struct dk_span {
    int left, top, columns, rows;
} dk_span;

static inline dk_span dk_span_grown(dk_span span, int by) {
    return (dk_span){span.left - by, span.top - by, span.columns + 2 * by, span.rows + 2 * by};
}

/* In a span of `rows` that was grown by `steps`: how many at each end of a row lie further than
 * that from the first span, stepping by sides. */
static inline int dk_corner_width(int row, int rows, int steps) {
    const int from_edge = row < rows - 1 - row ? row : rows - 1 - row;
    return from_edge < steps ? steps - from_edge : 0;
}

typedef struct dk_lattice {
    dk_network network;
    dk_span span;
    dk_knot *knots; /* Row by row. */
} dk_lattice;

/* Where a knot would be, were the lattice neither bent nor jittered. */
dk_coords dk_lattice_plain_place(dk_network network, int column, int row);

/* Moves the plain places of knots or gates to their true cells, and gives each 16 random bits. */
void dk_lattice_scatter(const dk_land *land, dk_points *points, int32_t *luck);

/* The knots whose drawing can touch the canvas. */
dk_span dk_lattice_in_view(const dk_canvas *canvas, dk_network network);

/* Places the knots of `middle` and those within `steps` of it, and measures the land at each. They
 * start without links. The lattice is a rectangle, whose corners beyond that are left blank. */
dk_status dk_lattice_create(const dk_land *land, dk_network network, dk_span middle, int steps,
                            dk_arena *arena, dk_lattice *out, dk_error *err);

static inline dk_knot *dk_lattice_knot(const dk_lattice *lattice, int column, int row) {
    const dk_span *span = &lattice->span;
    return &lattice->knots[(row - span->top) * span->columns + (column - span->left)];
}

/* The cell of the road knot at column 1 and row 1, where the home town stands. */
dk_coords dk_lattice_home(const dk_land *land);

#endif
