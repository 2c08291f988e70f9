/* Gives each cell its letter. The smooth fields are sampled at every fourth cell of the world and
 * blended in between, a block at a time so that all of it stays in the processor's cache. */
#include "terrain/canvas.h"

enum {
    STEP = 4, /* Between samples. A vector spans two steps. */
    BLOCK = 64,
    PEAKS = 790,
    SUMMITS = 960,
    MARSH_HEIGHT = 330
};

typedef struct block {
    const dk_land *land;
    int left, top;     /* Multiples of STEP. */
    int width, height; /* At most BLOCK. */
    int columns;       /* Of samples. */
    dk_relief relief;
    dk_climate climate;
    char letters[BLOCK][BLOCK];
} block;

typedef struct fields {
    dk_ints height, range, heat, rain;
} fields;

DK_KERNEL dk_ints paint(dk_ints letters, dk_ints where, char letter) {
    return dk_select(where, dk_splat(letter), letters);
}

/* Each line paints over those before it. Ice needs much less heat than desert and jungle do, and
 * heat changes slowly, so they never touch. */
DK_KERNEL dk_ints letters_for(const fields *at) {
    const dk_ints hot = dk_above(at->heat, DK_HOT), cold = dk_below(at->heat, DK_COLD);
    const dk_ints dry = dk_below(at->rain, -330), wet = dk_above(at->rain, 260);
    const dk_ints marsh = dk_above(at->rain - at->height, 400) & dk_below(at->height, MARSH_HEIGHT);
    const dk_ints hills = dk_above(at->range, PEAKS - 130);

    dk_ints letters = dk_splat('g');
    letters = paint(letters, dry | cold | (hot & dk_below(at->rain, 50)), 'p');
    letters = paint(letters, wet | (cold & dk_above(at->rain, -80)), 'f');
    letters = paint(letters, hot & wet, 'j');
    letters = paint(letters, hot & dry, 'd');
    letters = paint(letters, marsh & ~cold, 's');
    letters = paint(letters, hills & ~wet & ~cold, 'h');
    letters = paint(letters, dk_below(at->heat, DK_FREEZING), 'i');
    letters = paint(letters, dk_above(at->range, PEAKS), 'm');
    letters = paint(letters, dk_above(at->range, SUMMITS) & dk_below(at->heat, -300), 'i');
    return paint(letters, dk_negative(at->height), 'w');
}

/* Eight cells along a row from the three samples that span them, times STEP. */
DK_KERNEL dk_ints spread(const int32_t *samples) {
    const dk_ints first = {4, 3, 2, 1, 0, 0, 0, 0}, last = {0, 0, 0, 0, 0, 1, 2, 3};
    return samples[0] * first + samples[1] * (STEP - first - last) + samples[2] * last;
}

DK_KERNEL fields spread_fields(const block *b, int x, int y) {
    const int at = y / STEP * b->columns + x / STEP;
    return (fields){.height = spread(b->relief.height + at),
                    .range = spread(b->relief.range + at),
                    .heat = spread(b->climate.heat + at),
                    .rain = spread(b->climate.rain + at)};
}

DK_KERNEL dk_ints between(dk_ints above, dk_ints below, int down) {
    return (above * STEP + (below - above) * down) >> 4;
}

DK_KERNEL void sample_grain(const block *b, int x, int32_t *grain) {
    const dk_ints columns = (dk_ints){0, 1, 2, 3, 4, 5, 6, 7} + (b->left + x);
    dk_points points;
    for (int y = 0, at = 0; y < b->height; y++, at += DK_LANES) {
        dk_store(points.x + at, columns);
        dk_store(points.y + at, dk_splat(b->top + y));
    }
    dk_points_close(&points, b->height * DK_LANES);
    dk_noise_sample(&b->land->layers[DK_LAYER_GRAIN], b->land->isa, &points, grain);
}

DK_KERNEL void paint_strip(block *b, int x) {
    typedef char narrow __attribute__((vector_size(DK_LANES)));
    int32_t grains[DK_MAX_POINTS];
    sample_grain(b, x, grains);
    fields below = spread_fields(b, x, 0), above = below;
    for (int y = 0, lane = 0; y < b->height; y++, lane += DK_LANES) {
        const int down = y % STEP;
        if (down == 0) {
            above = below;
            below = spread_fields(b, x, y + STEP);
        }
        const dk_ints grain = dk_load(grains + lane);
        const fields at = {.height = between(above.height, below.height, down) + (grain >> 6),
                           .range = between(above.range, below.range, down) + (grain >> 5),
                           .heat = between(above.heat, below.heat, down) - (grain >> 5),
                           .rain = between(above.rain, below.rain, down) + (grain >> 4)};
        const narrow letters = __builtin_convertvector(letters_for(&at), narrow);
        memcpy(&b->letters[y][x], &letters, sizeof letters);
    }
}

DK_KERNEL void paint_block(block *b) {
    for (int x = 0; x < b->width; x += DK_LANES) paint_strip(b, x);
}

DK_DISPATCH(paint_block, block *)

static void sample_block(block *b) {
    const int rows = (b->height + STEP - 1) / STEP + 1;
    b->columns = DK_WHOLE_LANES(b->width) / STEP + 1;
    dk_points points;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < b->columns; column++)
            dk_points_set(&points, row * b->columns + column, b->left + column * STEP,
                          b->top + row * STEP);
    dk_points_close(&points, rows * b->columns);
    dk_land_relief(b->land, &points, &b->relief);
    dk_land_climate(b->land, &points, &b->relief, &b->climate);
}

static void copy_block(const block *b, const dk_canvas *canvas) {
    const int x = b->left < canvas->left ? canvas->left - b->left : 0;
    for (int y = b->top < canvas->top ? canvas->top - b->top : 0; y < b->height; y++) {
        char *row = canvas->cells + (ptrdiff_t)(b->top + y - canvas->top) * canvas->width;
        memcpy(row + (b->left + x - canvas->left), &b->letters[y][x], (size_t)(b->width - x));
    }
}

void dk_draw_ground(const dk_canvas *canvas) {
    const int right = canvas->left + canvas->width, bottom = canvas->top + canvas->height;
    block b;
    b.land = canvas->land;
    for (b.top = dk_floor_div(canvas->top, STEP) * STEP; b.top < bottom; b.top += BLOCK) {
        b.height = bottom - b.top < BLOCK ? bottom - b.top : BLOCK;
        for (b.left = dk_floor_div(canvas->left, STEP) * STEP; b.left < right; b.left += BLOCK) {
            b.width = right - b.left < BLOCK ? right - b.left : BLOCK;
            sample_block(&b);
            paint_block_on(b.land->isa, &b);
            copy_block(&b, canvas);
        }
    }
}
