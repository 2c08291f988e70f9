/* Gives each cell its letter. The smooth fields are sampled at every fourth cell of the world and
 * blended in between, a block at a time so that all of it stays in the processor's cache. */
#include "terrain/draw/passes.h"
#include "terrain/grid/floor.h"

enum { STEP = 4, BLOCK = 64, SAMPLE_ROWS = BLOCK / STEP + 1, CELL_LANES = 16 };

/* Thresholds of range and rain. */
enum { HILLS = 640, PEAKS = 770, BARREN = -1750, DRY = -330, WET = 240, MARSHY = 380 };

/* Every field fits 16 bits, with room for a difference times STEP. */
typedef int16_t cell_vector __attribute__((vector_size(2 * CELL_LANES)));
typedef uint16_t cell_bits __attribute__((vector_size(2 * CELL_LANES)));

typedef enum land_field { HEIGHT, RANGE, HEAT, RAIN, FIELDS } land_field;

typedef struct ground_block {
    const dk_land *land;
    int left, top;     /* Multiples of STEP. */
    int width, height; /* At most BLOCK. */
    int first_row;     /* Those before it lie above the canvas. */
    int columns, rows; /* Of samples. */
    dk_relief relief;
    dk_climate climate;
    int16_t blended[SAMPLE_ROWS][FIELDS][BLOCK]; /* The samples, blended along their rows. */
    uint16_t column_bits[BLOCK + 2], row_bits[BLOCK + 2]; /* Random, and equal in pairs. */
    char letters[BLOCK][BLOCK];
} ground_block;

DK_KERNEL cell_vector load_cells(const void *from) {
    cell_vector lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

DK_KERNEL cell_vector below(cell_vector value, int16_t limit) {
    return (value - limit) >> 15;
}

DK_KERNEL cell_vector above(cell_vector value, int16_t limit) {
    return (limit - value) >> 15;
}

DK_KERNEL cell_vector paint(cell_vector letters, cell_vector where, int16_t letter) {
    return (where & letter) | (~where & letters);
}

/* Each line paints over those before it. Ice needs much less heat than desert and jungle do, and
 * heat changes slowly, so they never touch. */
DK_KERNEL cell_vector letters_for(cell_vector height, cell_vector range, cell_vector heat,
                                  cell_vector rain) {
    const cell_vector hot = above(heat, DK_HOT), cold = below(heat, DK_COLD);
    const cell_vector dry = below(rain, DRY), wet = above(rain, WET);

    cell_vector letters = (cell_vector){0} + 'g';
    letters = paint(letters, dry | cold | (hot & below(rain, 0)), 'p');
    letters = paint(letters, wet | (cold & above(rain, 0)), 'f');
    letters = paint(letters, hot & wet, 'j');
    letters = paint(letters, hot & dry, 'd');
    letters = paint(letters, hot & below(rain, BARREN), 'h');
    letters = paint(letters, above(rain - height, MARSHY) & ~cold, 's');
    letters = paint(letters, above(range - (rain >> 2), HILLS) & ~wet & ~cold, 'h');
    letters = paint(letters, below(heat, DK_FREEZING), 'i');
    letters = paint(letters, above(range, PEAKS), 'm');

    return paint(letters, below(height, 0), 'w');
}

/* Cheap noise, from -128 to 127: the sum of two patterns of random squares, two cells wide and one
 * cell out of step. It frays every border, at a fraction of the cost of another octave of noise. */
DK_KERNEL cell_vector grain_at(const ground_block *b, int x, int y) {
    const cell_bits first = (cell_bits)load_cells(b->column_bits + x) ^ b->row_bits[y];
    const cell_bits second = (cell_bits)load_cells(b->column_bits + x + 1) ^ b->row_bits[y + 1];
    return ((cell_vector)(first * 0x9e35) >> 9) + ((cell_vector)(second * 0x6a0b) >> 9);
}

DK_KERNEL cell_vector field_at(const ground_block *b, land_field which, int x, int y) {
    const cell_vector upper = load_cells(&b->blended[y / STEP][which][x]);
    const cell_vector lower = load_cells(&b->blended[y / STEP + 1][which][x]);
    return upper + ((lower - upper) * (int16_t)(y % STEP) >> 2);
}

/* A field with its share of the grain: what letters are chosen from. */
DK_KERNEL cell_vector value_at(const ground_block *b, land_field which, int x, int y) {
    const cell_vector smooth = field_at(b, which, x, y), grain = grain_at(b, x, y);
    switch (which) {
    case HEIGHT: return smooth + (grain >> 1);
    case RANGE: return smooth + grain;
    case HEAT: return smooth - (grain >> 2);
    default: return smooth + grain + (grain >> 1);
    }
}

DK_KERNEL void paint_row(ground_block *b, int y) {
    typedef char letter_vector __attribute__((vector_size(CELL_LANES)));
    for (int x = 0; x < b->width; x += CELL_LANES) {
        const cell_vector letters = letters_for(value_at(b, HEIGHT, x, y), value_at(b, RANGE, x, y),
                                                value_at(b, HEAT, x, y), value_at(b, RAIN, x, y));
        const letter_vector bytes = __builtin_convertvector(letters, letter_vector);
        memcpy(&b->letters[y][x], &bytes, sizeof bytes);
    }
}

DK_KERNEL cell_vector each_four_times(const int32_t *samples) {
    typedef uint64_t quads __attribute__((vector_size(sizeof(cell_vector))));
    typedef uint32_t halves __attribute__((vector_size(sizeof(cell_vector) / 2)));
    halves loaded;
    memcpy(&loaded, samples, sizeof loaded);
    quads four = __builtin_convertvector(loaded & 0xffff, quads);
    four |= four << 16;
    return (cell_vector)(four | four << 32);
}

/* Reads up to three samples past the end of the row, for cells that are never shown. */
DK_KERNEL void blend_row(const int32_t *samples, int width, int16_t *out) {
    const cell_vector along = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
    for (int x = 0; x < width; x += CELL_LANES, samples += CELL_LANES / STEP) {
        const cell_vector from = each_four_times(samples), to = each_four_times(samples + 1);
        const cell_vector blend = from + ((to - from) * along >> 2);
        memcpy(out + x, &blend, sizeof blend);
    }
}

DK_KERNEL void paint_block(ground_block *b) {
    const int32_t *const samples[FIELDS] = {b->relief.height, b->relief.range, b->climate.heat,
                                            b->climate.rain};
    for (int row = 0, at = 0; row < b->rows; row++, at += b->columns)
        for (land_field which = 0; which < FIELDS; which++)
            blend_row(samples[which] + at, b->width, b->blended[row][which]);
    for (int y = b->first_row; y < b->height; y++) paint_row(b, y);
}

DK_DISPATCH(paint_block, ground_block *)

static void draw_grain(uint64_t key, int from, int count, uint16_t *bits) {
    for (int i = 0; i <= count; i += 2)
        bits[i] = bits[i + 1] = (uint16_t)dk_mix(key + (uint64_t)(from + i));
}

static void sample_block(ground_block *b) {
    b->columns = (b->width + STEP - 1) / STEP + 1;
    b->rows = (b->height + STEP - 1) / STEP + 1;
    dk_points points;
    int count = 0;
    for (int row = 0; row < b->rows; row++)
        for (int column = 0; column < b->columns; column++)
            dk_points_set(&points, count++, b->left + column * STEP, b->top + row * STEP);
    for (int spare = 1; spare < CELL_LANES / STEP; spare++) dk_points_set(&points, count++, 0, 0);
    dk_points_finish(&points, count);
    dk_land_relief(b->land, &points, &b->relief);
    dk_land_climate(b->land, &points, &b->relief, &b->climate);

    const int whole_width = (b->width + CELL_LANES - 1) / CELL_LANES * CELL_LANES;
    draw_grain(b->land->grain.key, b->left, whole_width, b->column_bits);
    draw_grain(~b->land->grain.key, b->top, b->height, b->row_bits);
}

static void copy_block(const ground_block *b, const dk_world_canvas *canvas) {
    const int x = b->left < canvas->left ? canvas->left - b->left : 0;
    for (int y = b->first_row; y < b->height; y++) {
        char *row = canvas->cells + (ptrdiff_t)(b->top + y - canvas->top) * canvas->width;
        memcpy(row + (b->left + x - canvas->left), &b->letters[y][x], (size_t)(b->width - x));
    }
}

static void copy_layer(const ground_block *b, land_field which, const dk_map *map, int16_t *layer) {
    const int left = b->left - (int)map->x, top = b->top - (int)map->y;
    const int first = left < 0 ? -left : 0;
    const int end = b->width < map->width - left ? b->width : map->width - left;
    for (int y = top < 0 ? -top : 0; y < b->height && top + y < map->height && first < end; y++) {
        int16_t row[BLOCK];
        for (int x = 0; x < b->width; x += CELL_LANES) {
            const cell_vector values = value_at(b, which, x, y);
            memcpy(row + x, &values, sizeof values);
        }
        memcpy(layer + (ptrdiff_t)(top + y) * map->width + left + first, row + first,
               (size_t)(end - first) * sizeof *row);
    }
}

static void copy_layers(const ground_block *b, const dk_world_canvas *canvas) {
    static const land_field fields[DK_MAP_LAYERS] = {
        [DK_MAP_HEIGHT] = HEIGHT, [DK_MAP_MOISTURE] = RAIN, [DK_MAP_TEMPERATURE] = HEAT};
    for (dk_map_layer layer = 0; layer < DK_MAP_LAYERS; layer++)
        if (canvas->layers[layer])
            copy_layer(b, fields[layer], canvas->builder.map, canvas->layers[layer]);
}

void dk_draw_ground(const dk_world_canvas *canvas) {
    const int right = canvas->left + canvas->width, bottom = canvas->top + canvas->height;
    ground_block b;
    b.land = canvas->land;
    for (b.top = dk_floor_div(canvas->top, STEP) * STEP; b.top < bottom; b.top += BLOCK) {
        b.height = bottom - b.top < BLOCK ? bottom - b.top : BLOCK;
        b.first_row = b.top < canvas->top ? canvas->top - b.top : 0;
        for (b.left = dk_floor_div(canvas->left, STEP) * STEP; b.left < right; b.left += BLOCK) {
            b.width = right - b.left < BLOCK ? right - b.left : BLOCK;
            sample_block(&b);
            paint_block_on(b.land->isa, &b);
            copy_block(&b, canvas);
            copy_layers(&b, canvas);
            if (!dk_arena_checkpoint(canvas->arena)) return;
        }
    }
}
