/* Traces the outlines of a field's regions, by marching squares. */
#include "export/terrain/atlas/curve.h"
#include "export/terrain/atlas/field.h"

/* How far outside the map an outline closes: further than the widest line that is drawn on one. */
enum { BEYOND = 100 * DK_ATLAS_PIXEL, FEWEST_POINTS = 6 };

static bool has_sample(const dk_atlas_field *field, dk_xy at) {
    return at.x >= 0 && at.y >= 0 && at.x < field->columns && at.y < field->rows;
}

static bool is_within(const dk_atlas_field *field, dk_xy at) {
    return has_sample(field, at) && dk_atlas_field_row(field, at.y)[at.x] >= DK_ATLAS_HALF_SHARE;
}

static dk_xy moved(dk_xy from, dk_xy step) {
    return (dk_xy){from.x + step.x, from.y + step.y};
}

/* Where the outline passes between a sample within a region and the next one `outward`. */
static dk_xy crossing(const dk_atlas_field *field, dk_xy at, dk_xy outward) {
    const dk_xy next = moved(at, outward);
    int distance = BEYOND;
    if (has_sample(field, next)) {
        const int inner = dk_atlas_field_row(field, at.y)[at.x];
        const int outer = dk_atlas_field_row(field, next.y)[next.x];
        distance = field->pitch * (inner - DK_ATLAS_HALF_SHARE) / (inner - outer);
    }
    return (dk_xy){at.x * field->pitch + outward.x * distance,
                   at.y * field->pitch + outward.y * distance};
}

/* Goes clockwise round a region from the west side of `start`, and marks each west side passed. */
static void trace(const dk_atlas_field *field, dk_xy start, bool *passed, dk_atlas_curve *curve) {
    dk_xy at = start, outward = {-1, 0};
    curve->count = 0;
    do {
        if (outward.x < 0) passed[at.y * field->columns + at.x] = true;
        dk_atlas_curve_add(curve, crossing(field, at, outward));
        const dk_xy along = {-outward.y, outward.x}, ahead = moved(at, along);
        if (!is_within(field, ahead)) {
            outward = along;
        } else if (is_within(field, moved(ahead, outward))) {
            at = moved(ahead, outward);
            outward = (dk_xy){-along.x, -along.y};
        } else {
            at = ahead;
        }
    } while (at.x != start.x || at.y != start.y || outward.x >= 0);
    dk_atlas_curve_add(curve, crossing(field, at, outward));
}

void dk_atlas_write_outlines(const dk_atlas_page *page, const dk_atlas_field *share,
                             dk_arena *arena) {
    bool *passed = dk_atlas_array(page, arena, (size_t)share->columns, (size_t)share->rows);
    dk_atlas_curve curve = {.page = page, .arena = arena};
    for (int y = 0; passed && y < share->rows && dk_buf_checkpoint(page->out); y++) {
        const uint8_t *values = dk_atlas_field_row(share, y);
        for (int x = 0; x < share->columns; x++) {
            if (values[x] < DK_ATLAS_HALF_SHARE || (x && values[x - 1] >= DK_ATLAS_HALF_SHARE) ||
                passed[y * share->columns + x])
                continue;
            trace(share, (dk_xy){x, y}, passed, &curve);
            if (curve.count < FEWEST_POINTS) continue;
            dk_atlas_write_curve(page->out, curve.points, curve.count, share->pitch * 3 / 2);
            dk_buf_char(page->out, 'z');
        }
    }
}
