#include "export/terrain/tileset/scheme.h"
#include "tiles/fixtures.h"

static const char caves[] =
    "{" TILES_GEOMETRY "\"ground\":\".\",\"marks\":{\"town\":6},\"letters\":{"
    "\".\":{\"scheme\":\"fixed\",\"column\":1},"
    "\"*\":{\"scheme\":\"fixed\",\"column\":7,\"variants\":[8,9]},"
    "\"#\":{\"scheme\":\"blob\",\"row\":1},"
    "\"~\":{\"scheme\":\"sides\",\"row\":4,\"joins\":\"#\"},"
    "\"=\":{\"scheme\":\"sides\",\"row\":5,"
    "\"bridge\":{\"over\":\"~\",\"east_west\":4,\"north_south\":5}}}}";

static const char *tiles_of(dk_arena *arena, const dk_map *map, const dk_tileset *set) {
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    assert_int_equal(dk_map_write_tiles(map, set, &out, &err), DK_OK);
    return dk_buf_text(&out);
}

static const char *cave_tiles(dk_arena *arena, const char *rows, dk_edge edge) {
    const dk_tileset *set = tiles_custom(arena, caves);
    return tiles_of(arena, tiles_map(arena, set, rows, edge), set);
}

static void the_blob_scheme_has_47_shapes_in_order(void **state) {
    static const int corners[4][2] = {{DK_MASK_NW, DK_MASK_W | DK_MASK_N},
                                      {DK_MASK_NE, DK_MASK_N | DK_MASK_E},
                                      {DK_MASK_SE, DK_MASK_E | DK_MASK_S},
                                      {DK_MASK_SW, DK_MASK_S | DK_MASK_W}};
    int next = 0;
    for (int mask = 0; mask < 256; mask++) {
        int reduced = mask;
        for (int i = 0; i < 4; i++)
            if (mask & corners[i][1]) reduced |= corners[i][0];
        const int shape = dk_scheme_shape(DK_SCHEME_BLOB, (uint8_t)mask);
        assert_int_equal(dk_scheme_mask(DK_SCHEME_BLOB, shape), reduced);
        if (reduced == mask) assert_int_equal(shape, next++);
    }
    assert_int_equal(next, 47);
    assert_int_equal(dk_scheme_shape(DK_SCHEME_BLOB, 0xda), 41);
}

static void the_default_set_has_the_classic_layout(void **state) {
    const dk_tileset *set = tiles_bundled(*state, "default");
    const dk_map *map = tiles_map(*state, set, "gwg\npgp\nfgj", DK_EDGE_SAME);
    assert_string_equal(tiles_of(*state, map, set),
                        "\"tiles\":[[22,158,28],[87,27,93],[164,26,73]],\"overlays\":[]");
}

static void only_a_blob_shows_an_inner_corner(void **state) {
    assert_contains(cave_tiles(*state, ".#\n##", DK_EDGE_SAME), "[[1,50],[20,17]]");
    assert_contains(cave_tiles(*state, ".=\n==", DK_EDGE_SAME), "[[1,88],[81,80]]");
}

static void a_letter_runs_on_into_those_that_it_joins(void **state) {
    assert_contains(cave_tiles(*state, ".~.", DK_EDGE_SAME), "[[1,74,1]]");
    assert_contains(cave_tiles(*state, ".~#", DK_EDGE_SAME), "[[1,72,50]]");
    assert_contains(cave_tiles(*state, "~.#", DK_EDGE_WRAP), "[[66,1,");
}

static void given_masks_choose_the_tiles(void **state) {
    const dk_tileset *set = tiles_custom(*state, caves);
    dk_map *map = tiles_map(*state, set, "==", DK_EDGE_SAME);
    map->masks = (const uint8_t[]){DK_MASK_E, DK_MASK_N | DK_MASK_W};
    assert_contains(tiles_of(*state, map, set), "[[82,89]]");
}

static void a_way_across_water_is_a_bridge_with_water_under_it(void **state) {
    assert_contains(cave_tiles(*state, ".~.\n===\n.~.", DK_EDGE_SAME),
                    "\"overlays\":[{\"column\":1,\"row\":0,\"tile\":74},"
                    "{\"column\":1,\"row\":1,\"tile\":74},{\"column\":1,\"row\":1,\"tile\":4},"
                    "{\"column\":1,\"row\":2,\"tile\":74}]");
    assert_contains(cave_tiles(*state, ".=.\n~=~\n~=~\n.=.", DK_EDGE_SAME),
                    "{\"column\":1,\"row\":2,\"tile\":68},{\"column\":1,\"row\":2,\"tile\":5}");
    assert_contains(cave_tiles(*state, ".~.\n===\n...", DK_EDGE_SAME), "\"overlays\":[]");
    assert_contains(cave_tiles(*state, ".~.\n==.\n.~.", DK_EDGE_SAME), "\"overlays\":[]");
}

static void variants_belong_to_places_in_the_world(void **state) {
    const dk_tileset *set = tiles_custom(*state, caves);
    dk_map *wide = tiles_map(*state, set, "********************************", DK_EDGE_SAME);
    dk_map *part = tiles_map(*state, set, "****************", DK_EDGE_SAME);
    wide->x = -1000000016;
    part->x = -1000000000;
    const char *tiles = tiles_of(*state, wide, set);
    assert_true(strchr(tiles, '7') && strchr(tiles, '8') && strchr(tiles, '9'));
    assert_contains(tiles, tiles_of(*state, part, set) + strlen("\"tiles\":[["));
}

static void the_picture_is_cut_inside_the_margin_and_spacing(void **state) {
    const dk_tileset *set = tiles_custom(*state, caves);
    dk_map *map = tiles_map(*state, set, ".#\n##", DK_EDGE_SAME);
    map->x = -5;
    map->places = (const dk_place[]){{DK_PLACE_TOWN, -4, 0, "A"}, {DK_PLACE_DUNGEON, -5, 1, "B"}};
    map->place_count = 2;
    dk_image picture;
    dk_error err;
    assert_int_equal(dk_map_draw(map, set, *state, &picture, &err), DK_OK);
    assert_int_equal(picture.width, 8);
    assert_int_equal(picture.height, 6);
    static const int expected[2][2] = {{1, 6}, {20, 17}};
    for (int y = 0; y < 6; y++)
        for (int x = 0; x < 8; x++)
            assert_int_equal(dk_image_row(&picture, y)[x].r, expected[y / 3][x / 4]);
}

static void the_name_of_a_place_stays_text(void **state) {
    const dk_tileset *set = tiles_custom(*state, caves);
    dk_map *map = tiles_map(*state, set, "..", DK_EDGE_SAME);
    map->places = &(const dk_place){DK_PLACE_TOWN, 1, 0, "</b><script>&"};
    map->place_count = 1;
    dk_buf out = dk_buf_in(*state);
    dk_error err;
    assert_int_equal(dk_map_write_html(map, set, DK_LAYOUT_DIV, &out, &err), DK_OK);
    assert_contains(dk_buf_text(&out), ">&lt;/b&gt;&lt;script&gt;&amp;</b>");
}

static void a_letter_that_the_set_lacks_is_named(void **state) {
    const dk_map *map = tiles_map(*state, tiles_bundled(*state, "default"), "gw", DK_EDGE_SAME);
    dk_buf out = dk_buf_in(*state);
    dk_error err;
    assert_int_equal(dk_map_write_png(map, tiles_custom(*state, caves), &out, &err),
                     DK_ERR_IMPOSSIBLE);
    assert_contains(err.cause, "letter \"g\", but tileset \"custom\" draws only \".*#~=\"");
}

static void sizes_are_checked_before_the_map_is_read(void **state) {
    const dk_tileset *set = tiles_bundled(*state, "default");
    dk_buf out = dk_buf_in(*state);
    dk_error err;
    const dk_map picture = {.width = 267, .height = 267}, page = {.width = 1025, .height = 1024};
    assert_int_equal(dk_map_write_png(&picture, set, &out, &err), DK_ERR_LIMIT);
    assert_int_equal(dk_map_write_html(&page, set, DK_LAYOUT_DIV, &out, &err), DK_ERR_LIMIT);
}

typedef struct map_and_set {
    const dk_map *map;
    const dk_tileset *set;
} map_and_set;

static dk_status write_every_format(dk_arena *arena, const void *context) {
    const map_and_set *s = context;
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    DK_TRY(dk_map_write_tiles(s->map, s->set, &out, &err));
    DK_TRY(dk_map_write_html(s->map, s->set, DK_LAYOUT_TABLE, &out, &err));
    DK_TRY(dk_tileset_write_css(s->set, NULL, &out, &err));
    DK_TRY(dk_map_write_tiled(s->map, s->set, NULL, &out, &err));
    return dk_map_write_png(s->map, s->set, &out, &err);
}

static void survives_failed_allocations(void **state) {
    const dk_tileset *set = tiles_custom(*state, caves);
    const map_and_set s = {tiles_map(*state, set, "*~#\n===\n.~.", DK_EDGE_WRAP), set};
    assert_survives_failed_allocations(write_every_format, &s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_blob_scheme_has_47_shapes_in_order),
        ARENA_TEST(the_default_set_has_the_classic_layout),
        ARENA_TEST(only_a_blob_shows_an_inner_corner),
        ARENA_TEST(a_letter_runs_on_into_those_that_it_joins),
        ARENA_TEST(given_masks_choose_the_tiles),
        ARENA_TEST(a_way_across_water_is_a_bridge_with_water_under_it),
        ARENA_TEST(variants_belong_to_places_in_the_world),
        ARENA_TEST(the_picture_is_cut_inside_the_margin_and_spacing),
        ARENA_TEST(the_name_of_a_place_stays_text),
        ARENA_TEST(a_letter_that_the_set_lacks_is_named),
        ARENA_TEST(sizes_are_checked_before_the_map_is_read),
        ARENA_TEST(survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
