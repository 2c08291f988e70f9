/* The rasteriser and the outline of the walls, against geometry worked out another way. */
#include "support/support.h"

#include "export/draw/stroke_font.h"
#include "export/dungeon/floor/floor_plan.h"

enum { SIDE = 12 };

/* One tile of 100 pixels, so that a unit is a pixel, unless `size` says otherwise. */
static dk_image paint(dk_arena *arena, const char *path_data, dk_paint how, int size) {
    dk_scene scene = {.arena = arena, .page = {0, 0, 1, 1}};
    const int path = dk_scene_path(&scene);
    dk_scene_parse_path(&scene, path_data);
    dk_scene_draw(&scene, path, how);
    dk_image image;
    dk_error err;
    assert_int_equal(dk_scene_paint(&scene, size, arena, &image, &err), DK_OK);
    return image;
}

static int painted_area(const dk_image *image) {
    int total = 0;
    for (int i = 0; i < image->width * image->height; i++) total += image->pixels[i].a;
    return (total + 127) / 255;
}

static void shapes_cover_their_true_area(void **state) {
    static const struct {
        const char *path_data;
        int line_width; /* 0 for a fill. */
        int area;
    } cases[] = {
        {"M10 10 90 10 90 60 10 60 Z", 0, 4000},
        {"M10 10 10 90 87 90 Z", 0, 3080},
        {"M0 0 100 0 100 100 0 100 Z M20 20 20 80 80 80 80 20 Z", 0, 6400},
        {"M-500 -500 50 -500 50 900 -500 900 Z", 0, 5000},
        {"M20 80 Q50 -10 80 80 Z", 0, 1800},
        {"O50 50 40", 0, 5027},
        {"M20 50 80 50", 20, 1514},
        {"M20 10 80 90 20 10", 7, 738},
        {"M-300 50 300 50", 1, 100},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_paint line = {.line = 0xff, .width = cases[i].line_width};
        const dk_image image =
            paint(*state, cases[i].path_data, line.width ? line : (dk_paint){.fill = 0xff}, 100);
        assert_in_range(painted_area(&image), cases[i].area * 99 / 100, cases[i].area * 101 / 100);
    }
}

static void edges_are_smoothed(void **state) {
    const dk_image image = paint(*state, "M25 0 100 0 100 75 25 75 Z", (dk_paint){.fill = 0xff}, 2);
    assert_int_equal(image.pixels[0].a, 128);
    assert_int_equal(image.pixels[1].a, 255);
    assert_int_equal(image.pixels[2].a, 64);
    assert_int_equal(image.pixels[3].a, 128);
}

static void roots_are_rounded_down(void **state) {
    for (int64_t root = 1; root < INT32_MAX; root += root / 50 + 1) {
        assert_int_equal(dk_isqrt(root * root), root);
        assert_int_equal(dk_isqrt(root * root - 1), root - 1);
    }
}

static void any_text_can_be_lettered(void **state) {
    static const char *const alike[][2] = {{"Café_1", "Cafe 1"},  {"Cafe\xcc\x81", "Cafe"},
                                           {"Łódź", "Lodz"},      {"Ærø", "AEro"},
                                           {"Straße", "Strasse"}, {"Þǿr’s", "Thor's"}};
    for (size_t i = 0; i < DK_COUNT(alike); i++)
        assert_int_equal(dk_stroke_font_width(alike[i][0], 100),
                         dk_stroke_font_width(alike[i][1], 100));
    assert_int_equal(dk_stroke_font_width("\xe9\xbe\x8d~\x01\xff\xe2", 100),
                     dk_stroke_font_width("?????", 100));

    dk_scene scene = {.arena = *state};
    dk_stroke_font font = {.scene = &scene};
    dk_stroke_font_write(&font, "a name that is far too long", (dk_xy){0, 0},
                         (dk_text_style){.percent = 100, .max_width = 400});
    assert_in_range(scene.instances[scene.instance_count - 1].at.x, 300, 400);
}

static int64_t turn(dk_xy a, dk_xy b, dk_xy c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

/* How many times the walls go clockwise round `point`, which must lie on none of them. */
static int winding(const dk_outline *outline, dk_xy point) {
    int total = 0;
    for (const dk_slice *loop = outline->loops; loop < outline->loops + outline->loop_count; loop++)
        for (size_t i = 0; i < loop->count; i++) {
            const dk_xy a = outline->points[loop->first + i];
            const dk_xy b = outline->points[loop->first + (i + 1) % loop->count];
            assert_true(turn(a, b, outline->points[loop->first + (i + 2) % loop->count]) != 0);
            if ((a.y <= point.y) == (b.y <= point.y)) continue;
            assert_true(turn(a, b, point) != 0);
            if ((turn(a, b, point) > 0) == (a.y < b.y)) total += a.y < b.y ? 1 : -1;
        }
    return total;
}

static void walls_enclose_exactly_the_open_tiles(void **state) {
    dk_rng rng = dk_rng_from_seed("outline");
    for (int round = 0; round < 900; round++) {
        char tiles[SIDE * SIDE];
        const uint64_t tenths = 2 + dk_rng_below(&rng, 8);
        for (int i = 0; i < SIDE * SIDE; i++)
            tiles[i] = dk_rng_chance(&rng, tenths, 10) ? '.' : '#';
        tiles[0] = '.';
        const dk_dungeon dungeon = {
            .style = round % 3, .width = SIDE, .height = SIDE, .floors = 1, .tiles = tiles};
        dk_floor_plan plan;
        dk_outline outline;
        dk_error err;
        dk_arena_reset(*state);
        assert_int_equal(dk_floor_plan_make(&dungeon, 0, DK_SECRETS_OPEN, *state, &plan, &err),
                         DK_OK);
        assert_int_equal(dk_outline_trace(&plan, *state, &outline, &err), DK_OK);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                assert_int_equal(winding(&outline, dk_tile_middle(x, y)),
                                 dk_plan_open(&plan, x, y));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(shapes_cover_their_true_area),
        ARENA_TEST(edges_are_smoothed),
        ARENA_TEST(roots_are_rounded_down),
        ARENA_TEST(any_text_can_be_lettered),
        ARENA_TEST(walls_enclose_exactly_the_open_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
