/* The atlas, and the PNG with names, when memory runs out, the work is stopped, or the grid is odd.
 */
#include "tiles/fixtures.h"

#include "delvekit/atlas.h"
#include "delvekit/world.h"

/* A town by the sea, with an entrance, rivers, woods and a range. */
static dk_status generate(dk_arena *arena, dk_map **out, dk_error *err) {
    dk_world_options options = dk_world_defaults();
    options.dungeons = true;
    options.layers = (1U << DK_MAP_LAYERS) - 1;
    const dk_rng rng = dk_rng_from_seed("1");
    return dk_world_generate(&options, &(dk_window){16, 10, 32, 32}, &rng, arena, out, err);
}

static dk_status write_atlas(dk_arena *arena, const void *unused) {
    dk_map *map;
    dk_error err;
    DK_TRY(generate(arena, &map, &err));
    dk_buf out = dk_buf_in(arena);
    dk_map_write_json(map, &out);
    const dk_atlas_options options = {.overlay = DK_ATLAS_HEXES, .labels = true};
    DK_TRY(dk_map_write_atlas(map, &options, &out, &err));
    assert_memory_equal(out.data + out.size - 7, "</svg>\n", 7);
    return DK_OK;
}

static dk_status write_named_png(dk_arena *arena, const void *set) {
    dk_map *map;
    dk_error err;
    DK_TRY(generate(arena, &map, &err));
    assert_int_equal(map->place_count, 2);
    dk_buf out = dk_buf_in(arena);
    return dk_map_write_picture(map, set, &(dk_map_picture_options){8, true}, &out, &err);
}

static void survive_failed_allocations(void **state) {
    assert_survives_failed_allocations(write_atlas, NULL);
    assert_survives_failed_allocations(write_named_png, tiles_bundled(*state, "default"));
}

static void can_be_stopped(void **state) {
    assert_can_be_stopped(write_atlas, NULL);
    assert_can_be_stopped(write_named_png, tiles_bundled(*state, "default"));
}

/* Noise makes rings, knots and specks of road and water, which no world has. */
static void any_grid_makes_an_atlas(void **state) {
    static const char *const alphabets[] = {DK_TERRAIN_LETTERS, "wg", "wr", "rg", "wwrg", "w", "r"};
    const dk_tileset *set = tiles_bundled(*state, "default");
    dk_rng rng = dk_rng_from_seed("atlas");
    for (size_t round = 0; round < 63; round++) {
        dk_arena *arena = dk_arena_scratch(*state);
        const char *letters = alphabets[round % DK_COUNT(alphabets)];
        const int width = dk_rng_range(&rng, 1, 12);
        const int height = dk_rng_range(&rng, 1, 12);
        dk_buf grid = dk_buf_in(arena), svg = dk_buf_in(arena);
        for (int i = 1; i <= width * height; i++) {
            dk_buf_char(&grid, letters[dk_rng_below(&rng, strlen(letters))]);
            if (i % width == 0) dk_buf_char(&grid, '\n');
        }
        const dk_map *map = tiles_map(arena, set, dk_buf_text(&grid), round % 3);
        const dk_atlas_options options = {.theme = round / 3 % 3, .overlay = round / 9 % 3};
        dk_error err;
        assert_int_equal(dk_map_write_atlas(map, &options, &svg, &err), DK_OK);
        assert_null(strstr(dk_buf_text(&svg), "(null)"));
        dk_arena_destroy(arena);
    }
}

static void a_large_png_takes_little_more_memory_than_its_file(void **state) {
    const dk_tileset *set = tiles_bundled(*state, "default");
    const dk_world_options options = dk_world_defaults();
    const dk_rng rng = dk_rng_from_seed("1");
    dk_map *map;
    dk_error err;
    assert_int_equal(
        dk_world_generate(&options, &(dk_window){0, 0, 128, 128}, &rng, *state, &map, &err), DK_OK);
    dk_arena *arena = dk_arena_create(8 << 20); /* Its pixels would take 59 MB. */
    dk_buf png = dk_buf_in(arena);
    assert_int_equal(dk_map_write_png(map, set, &png, &err), DK_OK);
    assert_in_range(png.size, 1 << 20, 4 << 20);
    dk_arena_destroy(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(survive_failed_allocations),
        ARENA_TEST(can_be_stopped),
        ARENA_TEST(any_grid_makes_an_atlas),
        ARENA_TEST(a_large_png_takes_little_more_memory_than_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
