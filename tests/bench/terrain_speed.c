/* Prints one figure for terrain.bench.js: bytes, samples or cells a second, or bytes a cell. */
#include <libtcod/mersenne.h>
#include <libtcod/noise.h>
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/json.h"
#include "support/bench.h"
#include "terrain/draw/canvas.h"

enum { GRID_SIDE = 4096, GRID_BYTES = GRID_SIDE * GRID_SIDE, OCTAVES = 6, WAVELENGTH = 256 };

typedef struct terrain_bench {
    dk_arena *arena;
    dk_map_builder grid;
    dk_noise noise;
    TCOD_Noise *their_noise;
    dk_window window;
    volatile int64_t sink; /* Keeps results from being optimised away. */
} terrain_bench;

static void must(dk_status status) {
    if (status == DK_OK) return;
    fprintf(stderr, "terrain_speed: %s\n", dk_status_code(status));
    exit(1);
}

static void compute_masks(void *context, uint64_t round) {
    terrain_bench *b = context;
    dk_map_builder_compute_masks(&b->grid, dk_isa_best());
    b->sink = b->grid.masks[round % GRID_BYTES];
}

static void copy_grid(void *context, uint64_t round) {
    terrain_bench *b = context;
    memcpy(b->grid.masks, b->grid.letters, GRID_BYTES);
    b->sink = b->grid.masks[round % GRID_BYTES];
}

static double grid_rate(terrain_bench *b, void (*work)(void *, uint64_t)) {
    dk_error err;
    dk_rng rng = dk_rng_from_seed("grid");
    must(dk_map_builder_create(GRID_SIDE, GRID_SIDE, b->arena, &b->grid, &err));
    for (int y = 0; y < GRID_SIDE; y++)
        for (int x = 0; x < GRID_SIDE; x++)
            dk_map_builder_row(&b->grid, y)[x] = DK_TERRAIN_LETTERS[dk_rng_below(&rng, 11)];
    dk_map_builder_fill_apron(&b->grid, DK_EDGE_SAME);
    return bench_rate(work, b) * GRID_BYTES;
}

/* Both noises sample the same row of cells. */
static void sample_ours(void *context, uint64_t round) {
    terrain_bench *b = context;
    dk_points points;
    int32_t values[DK_MAX_POINTS];
    for (int x = 0; x < DK_MAX_POINTS; x++) dk_points_set(&points, x, x, (int)(round % 4096));
    dk_points_finish(&points, DK_MAX_POINTS);
    dk_noise_sample(&b->noise, dk_isa_best(), &points, values);
    b->sink = values[round % DK_MAX_POINTS];
}

static void sample_theirs(void *context, uint64_t round) {
    terrain_bench *b = context;
    float xs[DK_MAX_POINTS], ys[DK_MAX_POINTS], values[DK_MAX_POINTS];
    for (int x = 0; x < DK_MAX_POINTS; x++) {
        xs[x] = (float)x / WAVELENGTH;
        ys[x] = (float)(round % 4096) / WAVELENGTH;
    }
    TCOD_noise_get_fbm_vectorized(b->their_noise, TCOD_NOISE_SIMPLEX, OCTAVES, DK_MAX_POINTS, xs,
                                  ys, NULL, NULL, values);
    b->sink = (int64_t)(values[round % DK_MAX_POINTS] * 1000);
}

static double noise_rate(terrain_bench *b, void (*work)(void *, uint64_t)) {
    dk_rng rng = dk_rng_from_seed("noise");
    b->noise = dk_noise_create(&rng, WAVELENGTH, OCTAVES);
    b->their_noise = TCOD_noise_new(2, 0.5F, 2.0F, NULL);
    const double rate = bench_rate(work, b) * DK_MAX_POINTS;
    TCOD_noise_delete(b->their_noise);
    return rate;
}

/* Each round has a new seed, so that nothing can be learned from the last. */
static const dk_map *generate(terrain_bench *b, uint64_t round) {
    const dk_world_options options = dk_world_defaults();
    const dk_rng seeds = {0}, rng = dk_rng_at(&seeds, round);
    dk_map *map = NULL;
    dk_error err;
    dk_arena_reset(b->arena);
    must(dk_world_generate(&options, &b->window, &rng, b->arena, &map, &err));
    return map;
}

static void generate_window(void *context, uint64_t round) {
    terrain_bench *b = context;
    b->sink = generate(b, round)->masks[0];
}

static void generate_json(void *context, uint64_t round) {
    terrain_bench *b = context;
    const dk_map *map = generate(b, round);
    dk_buf out = dk_buf_in(b->arena);
    dk_map_write_json(map, &out);
    b->sink = (int64_t)out.size;
}

static double measure(terrain_bench *b, const char *what) {
    const double cells = (double)b->window.width * b->window.height;
    if (!strcmp(what, "masks")) return grid_rate(b, compute_masks);
    if (!strcmp(what, "memcpy")) return grid_rate(b, copy_grid);
    if (!strcmp(what, "noise")) return noise_rate(b, sample_ours);
    if (!strcmp(what, "libtcod")) return noise_rate(b, sample_theirs);
    if (!strcmp(what, "window")) return bench_rate(generate_window, b) * cells;
    if (!strcmp(what, "json")) return bench_rate(generate_json, b) * cells;
    if (strcmp(what, "memory") != 0) must(DK_ERR_BAD_OPTION);
    generate(b, 0);
    return (double)dk_arena_size(b->arena) / cells;
}

/* terrain_speed WHAT [SIDE [CORNER]] */
int main(int count, char **arguments) {
    const int side = count > 2 ? (int)strtol(arguments[2], NULL, 10) : 1;
    const int64_t corner = count > 3 ? strtoll(arguments[3], NULL, 10) : 0;
    terrain_bench b = {.arena = dk_arena_create(0), .window = {corner, corner, side, side}};
    if (!b.arena || count < 2) return 1;
    printf("%f\n", measure(&b, arguments[1]));
    dk_arena_destroy(b.arena);
    return 0;
}
