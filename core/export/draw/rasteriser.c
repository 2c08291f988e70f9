/* The mask, the edges of filled shapes, and the blending of a colour through the mask. */
#include "export/draw/rasteriser.h"

#include <stdlib.h>

enum {
    FULL = DK_FULL_COVERAGE,
    /* A fill samples 16 lines across each pixel, and each line is worth a sixteenth. */
    SAMPLE_BITS = 4,
    SAMPLES = 1 << SAMPLE_BITS,
    SAMPLE_STEP = DK_SUBPIXELS >> SAMPLE_BITS,
    SAMPLE_WORTH = FULL >> SAMPLE_BITS,
    LONG_GAP = 4 * DK_LANES /* Cells that are skipped at once where all are clear. */
};

static void forget_bounds(dk_coverage *mask) {
    mask->left = mask->top = INT32_MAX;
    mask->right = mask->bottom = 0;
}

void dk_coverage_touch(dk_coverage *mask, int left, int top, int right, int bottom) {
    mask->left = dk_least(mask->left, left);
    mask->top = dk_least(mask->top, top);
    mask->right = dk_most(mask->right, right);
    mask->bottom = dk_most(mask->bottom, bottom);
}

bool dk_coverage_init(dk_coverage *mask, int width, int rows, dk_arena *arena) {
    *mask = (dk_coverage){.isa = dk_isa_best(),
                          .band = {.width = width, .height = rows},
                          .stride = DK_WHOLE_LANES((size_t)width) + LONG_GAP};
    mask->band.pixels = DK_NEW(arena, dk_color, (size_t)width * (size_t)rows + DK_LANES);
    mask->cells = DK_NEW(arena, int16_t, mask->stride * (size_t)rows);
    forget_bounds(mask);
    return mask->band.pixels && mask->cells;
}

/* The first sample line at or below `y`. */
static int first_sample(int y) {
    return (dk_most(y, 0) + SAMPLE_STEP / 2 - 1) / SAMPLE_STEP;
}

/* An edge leaves in each cell the change in coverage from the cell on its left. */
void dk_coverage_add_edge(dk_coverage *mask, dk_xy from, dk_xy to) {
    const int sign = from.y < to.y ? 1 : -1;
    const int first = dk_most(first_sample(dk_least(from.y, to.y)), mask->band_top << SAMPLE_BITS);
    const int end = dk_least(first_sample(dk_most(from.y, to.y)),
                             (mask->band_top + mask->band.height) << SAMPLE_BITS);
    if (first >= end) return;
    const int last_x = mask->band.width * DK_SUBPIXELS - 1;
    int left = INT32_MAX, right = 0;
    for (int sample = first, count; sample < end; sample += count) {
        /* An upright edge crosses all of a row's lines at one place. */
        count = to.x == from.x ? dk_least((sample | (SAMPLES - 1)) + 1, end) - sample : 1;
        const int64_t down = sample * SAMPLE_STEP + SAMPLE_STEP / 2 - from.y;
        const int across = (int)(down * (to.x - from.x) / (to.y - from.y));
        const int x = dk_least(dk_most(from.x + across, 0), last_x);
        const int column = x / DK_SUBPIXELS;
        const int spill = (x % DK_SUBPIXELS * SAMPLE_WORTH + DK_HALF_PIXEL) / DK_SUBPIXELS;
        int16_t *cell = dk_coverage_row(mask, (sample >> SAMPLE_BITS) - mask->band_top) + column;
        cell[0] = (int16_t)(cell[0] + sign * count * (SAMPLE_WORTH - spill));
        cell[1] = (int16_t)(cell[1] + sign * count * spill);
        left = dk_least(left, column);
        right = dk_most(right, column + 1);
    }
    dk_coverage_touch(mask, left, (first >> SAMPLE_BITS) - mask->band_top, right,
                      ((end - 1) >> SAMPLE_BITS) + 1 - mask->band_top);
}

/* ---- Blending, DK_LANES pixels at a time. Where that runs past the end of a row the coverage is
 * 0, which leaves those pixels as they were. */

typedef struct blend_job {
    const dk_coverage *mask;
    dk_color color;
} blend_job;

/* Two channels of each of DK_LANES pixels. */
typedef uint16_t channel_pairs __attribute__((vector_size(sizeof(dk_uints))));

DK_KERNEL bool are_clear(const int16_t *cells, size_t count) {
    uint64_t any = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i += sizeof any / sizeof *cells) {
        uint64_t some;
        memcpy(&some, cells + i, sizeof some);
        any |= some;
    }
    return !any;
}

/* The colour, made opaque, in every lane. */
DK_KERNEL channel_pairs spread(dk_color color) {
    int32_t bits;
    color.a = 255;
    memcpy(&bits, &color, sizeof bits);
    return (channel_pairs)dk_splat(bits);
}

static void blend_translucent(dk_color *pixels, dk_color color, const dk_ints *coverage) {
    for (int i = 0; i < DK_LANES; i++) {
        dk_color top = color;
        top.a = (uint8_t)((color.a * (*coverage)[i] + FULL / 2) / FULL);
        pixels[i] = dk_color_over(pixels[i], top);
    }
}

DK_KERNEL void blend(bool is_opaque, dk_color *pixels, dk_color color, const dk_ints *coverage) {
    if (!is_opaque) {
        const dk_ints copy = *coverage; /* So that the original can stay in a register. */
        blend_translucent(pixels, color, &copy);
        return;
    }
    const dk_uints single = ((dk_uints)((channel_pairs)*coverage * color.a) + FULL / 2) / FULL;
    const channel_pairs alpha = (channel_pairs)(single | single << 16), top = spread(color);
    channel_pairs bottom;
    memcpy(&bottom, pixels, sizeof bottom);
    const channel_pairs even = (top & 255) * alpha + (bottom & 255) * (255 - alpha) + 128;
    const channel_pairs odd = (top >> 8) * alpha + (bottom >> 8) * (255 - alpha) + 128;
    /* Each is divided by 255, to the nearest, which is what dk_color_over() comes to. */
    bottom = (even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00);
    memcpy(pixels, &bottom, sizeof bottom);
}

DK_KERNEL void fill_rows(const blend_job *job) {
    const dk_coverage mask = *job->mask;
    const dk_color color = job->color;
    const channel_pairs top = spread(color);
    for (int y = mask.top; y < mask.bottom; y++) {
        int16_t *cells = dk_coverage_row(&mask, y);
        dk_color *pixels = dk_image_row(&mask.band, y);
        int winding = 0;
        for (int x = mask.left; x < mask.right; x += DK_LANES) {
            if (x + DK_LANES <= mask.right && are_clear(cells + x, DK_LANES)) {
                const dk_ints even = dk_splat(dk_least(abs(winding), FULL));
                if (abs(winding) >= FULL && color.a == 255)
                    memcpy(pixels + x, &top, sizeof top);
                else if (winding)
                    blend(mask.is_opaque, pixels + x, color, &even);
                continue;
            }
            int32_t lanes[DK_LANES];
            for (int i = 0; i < DK_LANES; i++) {
                winding += cells[x + i];
                cells[x + i] = 0;
                lanes[i] = x + i < mask.right ? dk_least(abs(winding), FULL) : 0;
            }
            const dk_ints coverage = dk_ints_load(lanes);
            blend(mask.is_opaque, pixels + x, color, &coverage);
        }
        cells[mask.right] = 0;
    }
}

DK_DISPATCH(fill_rows, const blend_job *)

void dk_coverage_fill(dk_coverage *mask, dk_color color) {
    fill_rows_on(mask->isa, &(blend_job){mask, color});
    forget_bounds(mask);
}

DK_KERNEL void stroke_rows(const blend_job *job) {
    typedef uint16_t cell_lanes __attribute__((vector_size(DK_LANES * sizeof(int16_t))));
    const dk_coverage mask = *job->mask;
    const dk_color color = job->color;
    for (int y = mask.top; y < mask.bottom; y++) {
        int16_t *cells = dk_coverage_row(&mask, y);
        dk_color *pixels = dk_image_row(&mask.band, y);
        for (int x = mask.left; x < mask.right; x += DK_LANES) {
            if (are_clear(cells + x, DK_LANES)) {
                while (x + LONG_GAP < mask.right && are_clear(cells + x + DK_LANES, LONG_GAP))
                    x += LONG_GAP;
                continue;
            }
            cell_lanes lanes;
            memcpy(&lanes, cells + x, sizeof lanes);
            memset(cells + x, 0, sizeof lanes);
            const dk_ints coverage = __builtin_convertvector(lanes, dk_ints);
            blend(mask.is_opaque, pixels + x, color, &coverage);
        }
    }
}

DK_DISPATCH(stroke_rows, const blend_job *)

void dk_coverage_stroke(dk_coverage *mask, dk_color color) {
    stroke_rows_on(mask->isa, &(blend_job){mask, color});
    forget_bounds(mask);
}
