/* The coverage of a line with round ends.
 *
 * Each pixel's coverage is exact. The capsules only narrow down, in floating point and with room to
 * spare, which pixels of a row are worth asking about, so their rounding cannot change a picture.
 */
#include <math.h>
#include <stdlib.h>

#include "export/draw/rasteriser.h"

enum {
    FULL = DK_FULL_COVERAGE,
    DIRECTION_BITS = 24,
    SPARE = 4, /* Subpixels: more than the integer arithmetic can differ from true distance. */
    THICK = 2 * DK_SUBPIXELS /* The radius from which a line's solid middle is worth finding. */
};

typedef struct exact_line {
    int64_t dx, dy, unit_x, unit_y, length; /* The last three are scaled by 2^DIRECTION_BITS. */
    int radius;
} exact_line;

/* The share of a pixel that a line covers when its middle passes `distance` from the pixel's. */
static inline int side_coverage(int distance, int radius) {
    return dk_least(distance + radius, DK_HALF_PIXEL) - dk_most(distance - radius, -DK_HALF_PIXEL);
}

/* `px` and `py` lead from the line's start to the middle of the first of `count` pixels. */
static inline void cover_run(const exact_line *line, int64_t px, int64_t py, int16_t *cells,
                             int count) {
    int64_t along = px * line->unit_x + py * line->unit_y;
    int64_t across = px * line->unit_y - py * line->unit_x;
    for (int i = 0; i < count; i++) {
        if (cells[i] != FULL) {
            int distance = (int)(llabs(across) >> DIRECTION_BITS);
            if ((along <= 0 || along >= line->length) && distance < line->radius + DK_HALF_PIXEL) {
                const int64_t x = along <= 0 ? px : px - line->dx;
                const int64_t y = along <= 0 ? py : py - line->dy;
                distance = (int)sqrt((double)(x * x + y * y)); /* Exact below 2^52. */
            }
            cells[i] = (int16_t)dk_most(cells[i], side_coverage(distance, line->radius));
        }
        px += DK_SUBPIXELS;
        along += line->unit_x * DK_SUBPIXELS;
        across += line->unit_y * DK_SUBPIXELS;
    }
}

/* All points within `radius` of a segment, in pixels, and with the middles of pixels at whole
 * numbers. */
typedef struct capsule {
    double upper_x, upper_y, lower_x, lower_y;
    double radius;
    double slope;          /* Of x against y. */
    double side_x, side_y; /* From the segment to its right side. */
} capsule;

static capsule capsule_round(dk_xy from, dk_xy to, double radius) {
    const dk_xy upper = from.y < to.y ? from : to, lower = from.y < to.y ? to : from;
    const double dx = lower.x - upper.x, dy = lower.y - upper.y;
    const double pixel = 1.0 / DK_SUBPIXELS;
    capsule c = {.upper_x = upper.x * pixel - 0.5,
                 .upper_y = upper.y * pixel - 0.5,
                 .lower_x = lower.x * pixel - 0.5,
                 .lower_y = lower.y * pixel - 0.5,
                 .radius = radius * pixel,
                 .slope = dy > 0 ? dx / dy : 0};
    const double scale = dx != 0 || dy != 0 ? c.radius / sqrt(dx * dx + dy * dy) : 0;
    c.side_x = dy * scale;
    c.side_y = -dx * scale;
    return c;
}

static inline bool capsule_reaches(const capsule *c, int y) {
    return y > c->upper_y - c->radius + 1e-6 && y < c->lower_y + c->radius - 1e-6;
}

/* The first column past the capsule's left (-1) or right (1) side, in a row that it reaches. It is
 * held within `left` and `right`, which are not negative. */
static inline int capsule_column(const capsule *c, int y, int side, int left, int right) {
    const double level = y - side * c->side_y; /* The segment's point that is nearest to there. */
    double x;
    if (level > c->upper_y && level < c->lower_y) {
        x = c->upper_x + (level - c->upper_y) * c->slope + side * c->side_x;
    } else {
        const bool is_upper = level <= c->upper_y;
        const double rise = y - (is_upper ? c->upper_y : c->lower_y);
        x = (is_upper ? c->upper_x : c->lower_x) +
            side * sqrt(fabs(c->radius * c->radius - rise * rise));
    }
    return dk_least(dk_most((int)(x + 1), left), right);
}

static inline void cover_fully(int16_t *cells, int count) {
    typedef int16_t cell_lanes __attribute__((vector_size(DK_LANES * sizeof(int16_t))));
    const cell_lanes full = (cell_lanes){0} + FULL;
    int i = 0;
    for (; i + DK_LANES <= count; i += DK_LANES) memcpy(cells + i, &full, sizeof full);
    for (; i < count; i++) cells[i] = FULL;
}

void dk_coverage_add_line(dk_coverage *mask, dk_xy from, dk_xy to, int radius) {
    const int left = dk_most(dk_least(from.x, to.x) - radius, 0) / DK_SUBPIXELS;
    const int right =
        dk_least((dk_most(from.x, to.x) + radius) / DK_SUBPIXELS + 1, mask->band.width);
    const int top = dk_most((dk_least(from.y, to.y) - radius) / DK_SUBPIXELS, mask->band_top);
    const int bottom = dk_least((dk_most(from.y, to.y) + radius) / DK_SUBPIXELS + 1,
                                mask->band_top + mask->band.height);
    if (left >= right || top >= bottom) return;
    dk_coverage_touch(mask, left, top - mask->band_top, right, bottom - mask->band_top);

    const int64_t one = INT64_C(1) << DIRECTION_BITS;
    exact_line line = {.dx = to.x - from.x, .dy = to.y - from.y, .radius = radius};
    const int length = dk_isqrt(line.dx * line.dx + line.dy * line.dy);
    line.unit_x = length ? line.dx * one / length : 0;
    line.unit_y = length ? line.dy * one / length : 0;
    line.length = length * one;

    const capsule outer = capsule_round(from, to, radius + DK_HALF_PIXEL + SPARE);
    /* Rounding the length down stretches distances across the line, by up to 1 part in `length`. */
    const double solid_radius = (double)(radius - DK_HALF_PIXEL) * length / (length + 1) - SPARE;
    const bool is_thick = solid_radius >= THICK;
    const capsule solid = is_thick ? capsule_round(from, to, solid_radius) : outer;
    for (int y = top; y < bottom; y++) {
        if (!capsule_reaches(&outer, y)) continue;
        int16_t *cells = dk_coverage_row(mask, y - mask->band_top);
        const int64_t px = DK_HALF_PIXEL - from.x, py = y * DK_SUBPIXELS + DK_HALF_PIXEL - from.y;
        int x = capsule_column(&outer, y, -1, left, right);
        const int end = capsule_column(&outer, y, 1, x, right);
        if (is_thick && capsule_reaches(&solid, y)) {
            const int solid_start = capsule_column(&solid, y, -1, x, end);
            const int solid_end = capsule_column(&solid, y, 1, solid_start, end);
            cover_run(&line, px + (int64_t)x * DK_SUBPIXELS, py, cells + x, solid_start - x);
            cover_fully(cells + solid_start, solid_end - solid_start);
            x = solid_end;
        }
        cover_run(&line, px + (int64_t)x * DK_SUBPIXELS, py, cells + x, end - x);
    }
}
