/* The rasteriser's short cuts, against asking about every pixel. */
#include "support/support.h"

#include <stdlib.h>

#include "delvekit/rng.h"
#include "export/draw/rasteriser.h"

enum { WIDTH = 45, ROWS = 32, BAND_TOP = 32, ONE = 1 << 24 };

static int line_coverage_at(dk_xy from, dk_xy to, int radius, int x, int y) {
    const int left = dk_most(dk_least(from.x, to.x) - radius, 0) / DK_SUBPIXELS;
    if (x < left || x > (dk_most(from.x, to.x) + radius) / DK_SUBPIXELS) return 0;
    const int64_t dx = to.x - from.x, dy = to.y - from.y, length = dk_isqrt(dx * dx + dy * dy);
    const int64_t unit_x = length ? dx * ONE / length : 0, unit_y = length ? dy * ONE / length : 0;
    const int64_t px = x * DK_SUBPIXELS + DK_HALF_PIXEL - from.x;
    const int64_t py = y * DK_SUBPIXELS + DK_HALF_PIXEL - from.y;
    const int64_t along = px * unit_x + py * unit_y;
    int distance = (int)(llabs(px * unit_y - py * unit_x) / ONE);
    if (distance >= radius + DK_HALF_PIXEL) return 0;
    if (along <= 0)
        distance = dk_isqrt(px * px + py * py);
    else if (along >= length * ONE)
        distance = dk_isqrt((px - dx) * (px - dx) + (py - dy) * (py - dy));
    return dk_most(
        dk_least(distance + radius, DK_HALF_PIXEL) - dk_most(distance - radius, -DK_HALF_PIXEL), 0);
}

/* As often tiny as large, and often 0. */
static int any_length(dk_rng *rng, uint64_t bits) {
    const uint64_t bound = UINT64_C(1) << dk_rng_below(rng, bits + 1);
    return (int)dk_rng_below(rng, bound);
}

static int any_step(dk_rng *rng) {
    const int length = any_length(rng, 14);
    return dk_rng_chance(rng, 1, 2) ? length : -length;
}

static dk_color any_color(dk_rng *rng) {
    const uint64_t bits = dk_rng_next(rng);
    return (dk_color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                      bits >> 63 ? 255 : (uint8_t)(bits >> 24)};
}

static void lines_are_exact_with_every_instruction_set(void **state) {
    dk_rng rng = dk_rng_from_seed("lines");
    dk_coverage mask;
    assert_true(dk_coverage_init(&mask, WIDTH, ROWS, *state));
    mask.band_top = BAND_TOP;
    for (int round = 0; round < 6000; round++) {
        dk_xy from, to;
        from.x = (int)dk_rng_below(&rng, (uint64_t)WIDTH * DK_SUBPIXELS);
        from.y = BAND_TOP * DK_SUBPIXELS + (int)dk_rng_below(&rng, (uint64_t)ROWS * DK_SUBPIXELS);
        to.x = from.x + any_step(&rng);
        to.y = from.y + any_step(&rng);
        const int radius = 1 + any_length(&rng, 13);
        const dk_color ground = any_color(&rng);
        const dk_color ink = any_color(&rng);
        mask.isa = round % 2 ? dk_isa_best() : DK_ISA_BASELINE;
        mask.is_opaque = ground.a == 255;
        dk_image_fill(&mask.band, (dk_image_box){0, 0, WIDTH, ROWS}, ground);
        dk_coverage_add_line(&mask, from, to, radius);
        dk_coverage_stroke(&mask, ink);

        dk_color wanted[ROWS][WIDTH];
        for (int y = 0; y < ROWS; y++)
            for (int x = 0; x < WIDTH; x++) {
                const int coverage = line_coverage_at(from, to, radius, x, BAND_TOP + y);
                dk_color top = ink;
                top.a = (uint8_t)((ink.a * coverage + DK_FULL_COVERAGE / 2) / DK_FULL_COVERAGE);
                wanted[y][x] = dk_color_over(ground, top);
            }
        assert_memory_equal(mask.band.pixels, wanted, sizeof wanted);
    }
}

static bool count_down(void *calls) {
    return --*(int *)calls > 0;
}

static void a_picture_can_be_stopped_at_any_point(void **state) {
    dk_scene scene = {.arena = *state, .page = {0, 0, 1, 1}, .background = 0xffffffffU};
    const int path = dk_scene_path(&scene);
    dk_scene_parse_path(&scene, "O50 50 40");
    dk_scene_draw(&scene, path, (dk_paint){.fill = 0xff0000ffU, .line = 0xff, .width = 5});
    dk_arena *arena = dk_arena_create(0);
    dk_status status = DK_ERR_NO_MEMORY;
    int allowed = 0;
    while (status == DK_ERR_NO_MEMORY) {
        int calls = ++allowed;
        dk_arena_reset(arena);
        dk_arena_watch(arena, count_down, &calls);
        dk_buf png = dk_buf_in(arena);
        dk_error err;
        status = dk_scene_write_png(&scene, 100, &png, &err);
        assert_int_equal(status, calls > 0 ? DK_OK : DK_ERR_NO_MEMORY);
    }
    assert_true(allowed > 100); /* At least once a row. */
    dk_arena_destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(lines_are_exact_with_every_instruction_set),
        ARENA_TEST(a_picture_can_be_stopped_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
