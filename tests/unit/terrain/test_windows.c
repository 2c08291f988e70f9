/* A cell depends on the seed, the options and its position, and on nothing else. */
#include <math.h>

#include "delvekit/json.h"
#include "delvekit/limits.h"
#include "terrain/maps.h"

static void assert_places_agree(const dk_map *part, const dk_map *whole) {
    size_t found = 0;
    for (size_t i = 0; i < whole->place_count; i++) {
        const dk_place *place = &whole->places[i];
        if (place->x < part->x || place->x >= part->x + part->width) continue;
        if (place->y < part->y || place->y >= part->y + part->height) continue;
        assert_true(found < part->place_count);
        const dk_place *same = &part->places[found++];
        assert_true(same->kind == place->kind && same->x == place->x && same->y == place->y);
        assert_string_equal(same->name, place->name);
    }
    assert_int_equal(found, part->place_count);
}

static void assert_is_part_of(const dk_map *part, const dk_map *whole) {
    const int left = (int)(part->x - whole->x), top = (int)(part->y - whole->y);
    for (int y = -DK_MAP_APRON; y < part->height + DK_MAP_APRON; y++)
        assert_memory_equal(part->letters + y * part->stride - DK_MAP_APRON,
                            whole->letters + (top + y) * whole->stride + left - DK_MAP_APRON,
                            (size_t)part->stride);
    for (int y = 0; y < part->height; y++)
        assert_memory_equal(part->masks + (ptrdiff_t)y * part->width,
                            whole->masks + (ptrdiff_t)(top + y) * whole->width + left,
                            (size_t)part->width);
    assert_places_agree(part, whole);
}

/* Covers the whole with windows of random sizes, up to `largest` a side. */
static void stitch(dk_arena *arena, const dk_world_options *options, int seed, const dk_map *whole,
                   int largest) {
    dk_rng rng = test_world_rng(seed);
    dk_arena *scratch = dk_arena_scratch(arena);
    for (int y = 0, height; y < whole->height; y += height) {
        height = dk_rng_range(&rng, 1, largest < whole->height - y ? largest : whole->height - y);
        for (int x = 0, width; x < whole->width; x += width) {
            width = dk_rng_range(&rng, 1, largest < whole->width - x ? largest : whole->width - x);
            const dk_window window = {whole->x + x, whole->y + y, width, height};
            assert_is_part_of(test_world(scratch, options, seed, window), whole);
            dk_arena_reset(scratch);
        }
    }
}

static void windows_stitch_into_one_anywhere(void **state) {
    enum { SIDE = 260, FAR = DK_MAX_WORLD_COORDINATE };
    static const dk_coords corners[] = {{-130, -130},
                                        {1000000000, -1000000000},
                                        {-1000000007, 999999999},
                                        {-FAR, FAR - SIDE},
                                        {FAR - SIDE, -FAR}};
    static const double scales[] = {1, 0.25, 1, 2.7, 8, 1, 0.6};
    size_t places = 0;
    for (int seed = 0; seed < 42; seed++) {
        dk_world_options options = test_world_preset(seed % TEST_PRESETS);
        options.scale = scales[seed % 7];
        if (seed % 4 == 3) options.sea_level = 0.1;
        const dk_coords corner = corners[seed % 5];
        const dk_map *whole =
            test_world(*state, &options, seed, (dk_window){corner.x, corner.y, SIDE, SIDE});
        stitch(*state, &options, seed, whole, seed % 3 ? 100 : 12);
        places += whole->place_count;
        dk_arena_reset(*state);
    }
    assert_true(places > 1000);
}

static void every_instruction_set_draws_the_same_world(void **state) {
    for (int seed = 0; seed < 2 * TEST_PRESETS; seed++) {
        const dk_world_options options = test_world_preset(seed % TEST_PRESETS);
        const dk_window window = {seed < TEST_PRESETS ? -91 : 1000000001, -77, 203, 150};
        const dk_map *best = test_world(*state, &options, seed, window);
        const dk_rng rng = test_world_rng(seed);
        for (dk_isa isa = DK_ISA_SCALAR; isa <= dk_isa_best(); isa++) {
            dk_world world;
            dk_map *map;
            dk_error err;
            assert_int_equal(dk_world_create(&options, &rng, isa, &world, &err), DK_OK);
            assert_int_equal(dk_world_draw(&world, &window, true, *state, &map, &err), DK_OK);
            assert_is_part_of(map, best);
        }
    }
}

/* Clients keep seeds. If this fails, the change belongs in a new version. */
static void version_1_is_frozen(void **state) {
    static const uint64_t hashes[TEST_PRESETS] = {0xeb24c905a5f59e7a, 0x10fa7f8f23d5639e,
                                                  0x5584f135c7fae7d,  0xf98661f22783fc61,
                                                  0x2a3baf8a5f98aa16, 0x832f9cb79b62166d};
    for (dk_world_preset preset = 0; preset <= DK_WORLD_TROPICS; preset++) {
        dk_world_options options = test_world_preset(preset);
        dk_buf out = dk_buf_in(*state);
        dk_map_write_json(test_world(*state, &options, 42, (dk_window){-200, -400, 400, 800}),
                          &out);
        options.scale = 0.7;
        options.sea_level = 0.333;
        dk_map_write_json(
            test_world(*state, &options, 7, (dk_window){1999999000, -1234567890, 200, 200}), &out);
        assert_int_equal(dk_hash(out.data, out.size, 0), hashes[preset]);
    }
}

static size_t memory_for(dk_window window) {
    const dk_world_options options = dk_world_defaults();
    dk_arena *arena = dk_arena_create(0);
    test_world(arena, &options, 1, window);
    const size_t size = dk_arena_size(arena);
    dk_arena_destroy(arena);
    return size;
}

static void memory_grows_with_the_area_alone(void **state) {
    enum { SLACK = 1 << 16 };
    for (int side = 64; side <= 2048; side *= 2) {
        const size_t cells = (size_t)side * (size_t)side;
        assert_true(memory_for((dk_window){0, 0, side, side}) < cells * 5 / 2 + SLACK);
        assert_true(memory_for((dk_window){-1000000000, 1000000000, side, side}) <
                    cells * 5 / 2 + SLACK);
    }
    assert_true(memory_for((dk_window){0, 0, DK_MAX_MAP_SIDE, 1}) < 1 << 20);
    assert_true(memory_for((dk_window){0, 0, 1, DK_MAX_MAP_SIDE}) < 1 << 20);
}

static void assert_refused(dk_arena *arena, dk_world_options options, dk_window window,
                           const char *name) {
    const dk_rng rng = test_world_rng(1);
    dk_map *map = NULL;
    dk_error err;
    assert_int_equal(dk_world_generate(&options, &window, &rng, arena, &map, &err),
                     DK_ERR_BAD_OPTION);
    assert_contains(err.cause, name);
    assert_int_equal(dk_arena_size(arena), 0);
}

static void bad_options_are_refused_before_memory_is_taken(void **state) {
    const dk_world_options usual = dk_world_defaults();
    const dk_window window = {0, 0, 8, 8};
    assert_refused(*state, usual, (dk_window){DK_MAX_WORLD_COORDINATE + 1, 0, 8, 8}, "x must");
    assert_refused(*state, usual, (dk_window){0, INT64_MIN, 8, 8}, "y must");
    assert_refused(*state, usual, (dk_window){0, 0, 0, 8}, "width");
    assert_refused(*state, usual, (dk_window){0, 0, 8, DK_MAX_MAP_SIDE + 1}, "height");
    assert_refused(*state, (dk_world_options){.version = dk_world_versions.latest + 1, .scale = 1},
                   window, "version");
    assert_refused(
        *state,
        (dk_world_options){.version = 1, .preset = (dk_world_preset)TEST_PRESETS, .scale = 1},
        window, "preset");
    assert_refused(*state, (dk_world_options){.version = 1, .scale = 0.24}, window, "scale");
    assert_refused(*state, (dk_world_options){.version = 1, .scale = NAN}, window, "scale");
    assert_refused(*state, (dk_world_options){.version = 1, .scale = 1, .sea_level = 1.01}, window,
                   "sea_level");
    assert_refused(*state, (dk_world_options){.version = 1, .scale = 1, .sea_level = NAN}, window,
                   "sea_level");
}

static dk_status generate_and_write(dk_arena *arena, const void *context) {
    const dk_world_options options = dk_world_defaults();
    const dk_rng rng = test_world_rng(3);
    dk_map *map;
    dk_journey journey;
    dk_error err;
    DK_TRY(dk_world_generate(&options, &(dk_window){0, 0, 64, 64}, &rng, arena, &map, &err));
    DK_TRY(dk_world_find_journey(&options, &rng, arena, &journey, &err));
    dk_buf out = dk_buf_in(arena);
    dk_map_write_json(map, &out);
    return dk_buf_status(&out, &err);
}

static void generation_survives_failed_allocations(void **state) {
    assert_survives_failed_allocations(generate_and_write, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(windows_stitch_into_one_anywhere),
        ARENA_TEST(every_instruction_set_draws_the_same_world),
        ARENA_TEST(version_1_is_frozen),
        cmocka_unit_test(memory_grows_with_the_area_alone),
        ARENA_TEST(bad_options_are_refused_before_memory_is_taken),
        cmocka_unit_test(generation_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
