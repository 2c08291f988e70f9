#include "export/draw/rasteriser.h"

#include <stdlib.h>

enum {
    FULL = 256, /* The coverage of a whole pixel. */
    HALF_PIXEL = DK_SUBPIXELS / 2,
    /* A fill samples 16 lines across each pixel, and each line is worth a sixteenth. */
    SAMPLE_BITS = 4,
    SAMPLE_STEP = DK_SUBPIXELS >> SAMPLE_BITS,
    SAMPLE_WORTH = FULL >> SAMPLE_BITS,
    DIRECTION_BITS = 24
};

static int least(int a, int b) {
    return a < b ? a : b;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

static int16_t *cells_of_row(const dk_coverage *mask, int y) {
    return mask->cells + (size_t)y * ((size_t)mask->image->width + 1);
}

static void forget_bounds(dk_coverage *mask) {
    mask->left = mask->image->width;
    mask->top = mask->image->height;
    mask->right = mask->bottom = 0;
}

static void widen_bounds(dk_coverage *mask, int left, int top, int right, int bottom) {
    mask->left = least(mask->left, left);
    mask->top = least(mask->top, top);
    mask->right = most(mask->right, right);
    mask->bottom = most(mask->bottom, bottom);
}

bool dk_coverage_init(dk_coverage *mask, dk_image *image, dk_arena *arena) {
    mask->image = image;
    mask->cells = DK_NEW(arena, int16_t, ((size_t)image->width + 1) * (size_t)image->height);
    forget_bounds(mask);
    return mask->cells != NULL;
}

/* The first sample line at or below `y`. */
static int first_sample(int y) {
    return (most(y, 0) + SAMPLE_STEP / 2 - 1) / SAMPLE_STEP;
}

/* An edge leaves in each cell the change in coverage from the cell on its left. */
void dk_coverage_add_edge(dk_coverage *mask, dk_xy from, dk_xy to) {
    const int sign = from.y < to.y ? 1 : -1;
    const int first = first_sample(least(from.y, to.y));
    const int end = least(first_sample(most(from.y, to.y)), mask->image->height << SAMPLE_BITS);
    const int last_x = mask->image->width * DK_SUBPIXELS - 1;
    for (int sample = first; sample < end; sample++) {
        const int64_t down = sample * SAMPLE_STEP + SAMPLE_STEP / 2 - from.y;
        const int crossing = from.x + (int)(down * (to.x - from.x) / (to.y - from.y));
        const int x = least(most(crossing, 0), last_x);
        const int column = x / DK_SUBPIXELS;
        const int row = sample >> SAMPLE_BITS;
        const int spill = (x % DK_SUBPIXELS * SAMPLE_WORTH + HALF_PIXEL) / DK_SUBPIXELS;
        int16_t *cell = cells_of_row(mask, row) + column;
        cell[0] = (int16_t)(cell[0] + sign * (SAMPLE_WORTH - spill));
        cell[1] = (int16_t)(cell[1] + sign * spill);
        widen_bounds(mask, column, row, column + 1, row + 1);
    }
}

static inline void apply(dk_color *pixel, dk_color color, int coverage) {
    const int alpha = (color.a * coverage + FULL / 2) / FULL;
    if (alpha == 255) {
        *pixel = color;
    } else if (pixel->a == 255) {
        /* The same result as dk_color_over(), without its divisions. */
        pixel->r = (uint8_t)((color.r * alpha + pixel->r * (255 - alpha) + 127) / 255);
        pixel->g = (uint8_t)((color.g * alpha + pixel->g * (255 - alpha) + 127) / 255);
        pixel->b = (uint8_t)((color.b * alpha + pixel->b * (255 - alpha) + 127) / 255);
    } else {
        color.a = (uint8_t)alpha;
        *pixel = dk_color_over(*pixel, color);
    }
}

void dk_coverage_fill(dk_coverage *mask, dk_color color) {
    for (int y = mask->top; y < mask->bottom; y++) {
        int16_t *cells = cells_of_row(mask, y);
        dk_color *pixels = dk_image_row(mask->image, y);
        int winding = 0;
        for (int x = mask->left; x < mask->right; x++) {
            winding += cells[x];
            cells[x] = 0;
            if (winding) apply(&pixels[x], color, least(abs(winding), FULL));
        }
        cells[mask->right] = 0;
    }
    forget_bounds(mask);
}

/* The share of a pixel that a line covers when its middle passes `distance` from the pixel's. */
static int line_coverage(int distance, int radius) {
    return least(distance + radius, HALF_PIXEL) - most(distance - radius, -HALF_PIXEL);
}

static int end_coverage(int64_t dx, int64_t dy, int radius) {
    const int64_t square = dx * dx + dy * dy;
    const int64_t outer = radius + HALF_PIXEL;
    const int64_t inner = radius - HALF_PIXEL;
    if (square >= outer * outer) return 0;
    if (inner > 0 && square <= inner * inner) return FULL;
    return line_coverage(dk_isqrt(square), radius);
}

void dk_coverage_add_line(dk_coverage *mask, dk_xy from, dk_xy to, int radius) {
    const int left = most(least(from.x, to.x) - radius, 0) / DK_SUBPIXELS;
    const int top = most(least(from.y, to.y) - radius, 0) / DK_SUBPIXELS;
    const int right = least((most(from.x, to.x) + radius) / DK_SUBPIXELS + 1, mask->image->width);
    const int bottom = least((most(from.y, to.y) + radius) / DK_SUBPIXELS + 1, mask->image->height);
    if (left >= right || top >= bottom) return;
    widen_bounds(mask, left, top, right, bottom);

    const int64_t one = INT64_C(1) << DIRECTION_BITS;
    const int64_t dx = to.x - from.x;
    const int64_t dy = to.y - from.y;
    const int length = dk_isqrt(dx * dx + dy * dy);
    const int64_t unit_x = length ? dx * one / length : 0;
    const int64_t unit_y = length ? dy * one / length : 0;
    for (int y = top; y < bottom; y++) {
        int16_t *cells = cells_of_row(mask, y);
        const int64_t py = y * DK_SUBPIXELS + HALF_PIXEL - from.y;
        for (int x = left; x < right; x++) {
            if (cells[x] == FULL) continue;
            const int64_t px = x * DK_SUBPIXELS + HALF_PIXEL - from.x;
            const int64_t along = px * unit_x + py * unit_y;
            const int across = (int)(llabs(px * unit_y - py * unit_x) >> DIRECTION_BITS);
            if (across >= radius + HALF_PIXEL) continue;
            const int coverage = along <= 0              ? end_coverage(px, py, radius)
                                 : along >= length * one ? end_coverage(px - dx, py - dy, radius)
                                                         : line_coverage(across, radius);
            if (coverage > cells[x]) cells[x] = (int16_t)coverage;
        }
    }
}

void dk_coverage_stroke(dk_coverage *mask, dk_color color) {
    for (int y = mask->top; y < mask->bottom; y++) {
        int16_t *cells = cells_of_row(mask, y);
        dk_color *pixels = dk_image_row(mask->image, y);
        for (int x = mask->left; x < mask->right; x++) {
            if (!cells[x]) continue;
            apply(&pixels[x], color, cells[x]);
            cells[x] = 0;
        }
    }
    forget_bounds(mask);
}
