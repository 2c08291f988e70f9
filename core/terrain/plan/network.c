#include "terrain/plan/network.h"

enum {
    JITTER = 1, /* Of each knot and gate, either way. */
    BEND = 6,   /* Of the whole lattice, either way. */
    /* From a knot's plain place to the bank of the last cell that it draws. */
    REACH = DK_KNOT_SPACING / 2 + JITTER + BEND + 1
};

typedef struct scatter {
    uint64_t key;
    dk_points *points;
    int32_t *luck;
} scatter;

static int offset_of(dk_network network) {
    return network == DK_RIVERS ? DK_KNOT_SPACING / 2 : DK_KNOT_SPACING;
}

dk_coords dk_lattice_plain_place(dk_network network, int column, int row) {
    return (dk_coords){column * DK_KNOT_SPACING + offset_of(network),
                       row * DK_KNOT_SPACING + offset_of(network)};
}

DK_KERNEL dk_uints stir(dk_uints bits) {
    bits = (bits ^ bits >> 16) * UINT32_C(0x7feb352d);
    return (bits ^ bits >> 15) * UINT32_C(0x846ca68b);
}

/* From -most to most, by the top bits. */
DK_KERNEL dk_ints either_way(dk_uints bits, int most) {
    return ((dk_ints)(bits >> 16) * (2 * most + 1) >> 16) - most;
}

/* From -BEND to BEND and back, once for each turn of `phase`. */
DK_KERNEL dk_ints wave(dk_uints phase) {
    return either_way((phase ^ (dk_uints)dk_negative((dk_ints)phase)) << 1, BEND);
}

/* Two long waves bend both lattices alike, which hides their rows and columns. */
DK_KERNEL void scatter_points(const scatter *job) {
    const uint32_t first = (uint32_t)job->key, second = (uint32_t)(job->key >> 32);
    dk_points *points = job->points;
    for (int at = 0; at < points->count; at += DK_LANES) {
        const dk_uints x = (dk_uints)dk_load(points->x + at), y = (dk_uints)dk_load(points->y + at);
        const dk_uints bits = stir(stir(x + first) + y + second);
        const dk_ints east = wave(first + y * (UINT32_MAX / 101) + x * (UINT32_MAX / 283));
        const dk_ints south = wave(second + x * (UINT32_MAX / 113) - y * (UINT32_MAX / 241));
        dk_store(points->x + at, (dk_ints)x + east + either_way(bits, JITTER));
        dk_store(points->y + at, (dk_ints)y + south + either_way(bits << 8, JITTER));
        dk_store(job->luck + at, (dk_ints)((bits ^ bits >> 16) & 0xffff));
    }
}

DK_DISPATCH(scatter_points, const scatter *)

void dk_lattice_scatter(const dk_land *land, dk_points *points, int32_t *luck) {
    scatter_points_on(land->isa,
                      &(scatter){.key = land->knots.key, .points = points, .luck = luck});
}

dk_coords dk_lattice_home(const dk_land *land) {
    const dk_coords place = dk_lattice_plain_place(DK_ROADS, 1, 1);
    dk_points points;
    int32_t luck[DK_LANES];
    dk_points_set(&points, 0, place.x, place.y);
    dk_points_close(&points, 1);
    dk_lattice_scatter(land, &points, luck);
    return (dk_coords){points.x[0], points.y[0]};
}

dk_span dk_lattice_in_view(const dk_canvas *canvas, dk_network network) {
    const int x = canvas->left - offset_of(network), y = canvas->top - offset_of(network);
    const int left = dk_floor_div(x - REACH - 1, DK_KNOT_SPACING) + 1;
    const int top = dk_floor_div(y - REACH - 1, DK_KNOT_SPACING) + 1;
    const int right = dk_floor_div(x + canvas->width - 1 + REACH, DK_KNOT_SPACING);
    const int bottom = dk_floor_div(y + canvas->height - 1 + REACH, DK_KNOT_SPACING);
    return (dk_span){left, top, right - left + 1, bottom - top + 1};
}

/* Knots that wait to be measured together: their plain places, and where each goes. */
typedef struct batch {
    dk_points points;
    dk_knot *knots[DK_MAX_POINTS];
} batch;

static void tie_knots(const dk_land *land, batch *b, int count) {
    int32_t luck[DK_MAX_POINTS];
    dk_relief relief;
    dk_points_close(&b->points, count);
    dk_lattice_scatter(land, &b->points, luck);
    dk_land_relief(land, &b->points, &relief);
    for (int i = 0; i < count; i++)
        *b->knots[i] = (dk_knot){.cell = {b->points.x[i], b->points.y[i]},
                                 .height = (int16_t)relief.height[i],
                                 .lowland_height = (int16_t)dk_lowland_height(&relief, i),
                                 .luck = (uint16_t)luck[i],
                                 .in_hills = relief.range[i] >= DK_FOOTHILLS};
}

dk_status dk_lattice_create(const dk_land *land, dk_network network, dk_span middle, int steps,
                            dk_arena *arena, dk_lattice *out, dk_error *err) {
    const dk_span span = dk_span_grown(middle, steps);
    dk_knot *knots = DK_NEW(arena, dk_knot, (size_t)span.columns * (size_t)span.rows);
    if (!knots) return DK_FAIL_MEMORY(err);
    *out = (dk_lattice){.network = network, .span = span, .knots = knots};

    batch b;
    int count = 0;
    for (int row = 0; row < span.rows; row++, knots += span.columns) {
        const int skipped = dk_corner_width(row, span.rows, steps);
        dk_coords place = dk_lattice_plain_place(network, span.left + skipped, span.top + row);
        for (int i = skipped; i < span.columns - skipped; i++, place.x += DK_KNOT_SPACING) {
            b.knots[count] = knots + i;
            dk_points_set(&b.points, count++, place.x, place.y);
            if (count < DK_MAX_POINTS) continue;
            tie_knots(land, &b, count);
            count = 0;
        }
    }
    tie_knots(land, &b, count);
    return DK_OK;
}
