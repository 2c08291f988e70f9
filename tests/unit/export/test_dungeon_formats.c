/* The four formats, on a dungeon made by hand so that no generator can change what is expected. */
#include "support/support.h"

#include "delvekit/dungeon_export.h"
#include "delvekit/image.h"
#include "export/dungeon/floor/floor_plan.h"

typedef dk_status dungeon_writer(const dk_dungeon *dungeon,
                                 const dk_dungeon_export_options *options, dk_buf *out,
                                 dk_error *err);

static dungeon_writer *const writers[] = {dk_dungeon_write_svg, dk_dungeon_write_png,
                                          dk_dungeon_write_tiled, dk_dungeon_write_uvtt};

static const char tiles[] = "  #####  #######"
                            " ##...## #.....#"
                            "##.....###..#..#"
                            "#.......+......#"
                            "#...>...+......#"
                            "##.....######+##"
                            " ##...##   ##.##"
                            "  #####    #...#"
                            "           #####";

static const dk_lock iron = {"iron", 0x8090a0};
static const int west_to_east[] = {0, 1};
static const int east_to_south[] = {1, 2};

static const dk_room rooms[] = {
    {.box = {0, 0, 9, 8}, .floors = 1, .center = {4, 3, 0}},
    {.box = {9, 0, 7, 6}, .floors = 1, .depth = 1, .center = {12, 3, 0}},
    {.box = {11, 6, 5, 3}, .floors = 1, .depth = 2, .center = {13, 7, 0}, .hidden = true}};

static const dk_door doors[] = {
    {{8, 3, 0}, DK_EAST, .span = 2, .rooms = west_to_east, .room_count = 2, .lock = &iron},
    {{8, 4, 0},
     DK_EAST,
     .part = 1,
     .span = 2,
     .rooms = west_to_east,
     .room_count = 2,
     .lock = &iron},
    {{13, 5, 0}, DK_SOUTH, .span = 1, .rooms = east_to_south, .room_count = 2, .secret = true}};

static const dk_entity entities[] = {
    {DK_ENTITY_LIGHT, {4, 0, 0}, .light = {6, 0xffc880}},
    {DK_ENTITY_FURNITURE, {6, 2, 0}, .name = "Barrel"},
    {DK_ENTITY_EXIT, {14, 1, 0}, .room = 1},
    {DK_ENTITY_CHEST, {14, 7, 0}, .room = 2, .holds_loot = true},
    /* A battle map leaves out the rest. */
    {DK_ENTITY_KEY, {3, 5, 0}, .lock = &iron},
    {DK_ENTITY_MONSTER, {10, 1, 0}, .room = 1, .name = "</title><script>\"&", .level = 3},
    {DK_ENTITY_TRAP, {12, 4, 0}, .room = 1, .trap = {"darts", {11, 4, 3, 1}, {9, 0, 7, 6}}}};
enum { FIXED_ENTITIES = 4 };

static const dk_dungeon keep = {.style = DK_STYLE_PREFAB,
                                .width = 16,
                                .height = 9,
                                .floors = 1,
                                .tiles = tiles,
                                .start = {2, 3, 0},
                                .rooms = rooms,
                                .room_count = DK_COUNT(rooms),
                                .doors = doors,
                                .door_count = DK_COUNT(doors),
                                .entities = entities,
                                .entity_count = DK_COUNT(entities)};

static dk_buf write_with(dungeon_writer *write, const dk_dungeon *dungeon, dk_arena *arena) {
    const dk_dungeon_export_options options = dk_dungeon_export_defaults();
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    assert_int_equal(write(dungeon, &options, &out, &err), DK_OK);
    return out;
}

static uint64_t hash_of_pixels(const dk_buf *png) {
    dk_image image;
    dk_error err;
    assert_int_equal(
        dk_png_read(png->data, png->size, DK_MAX_PICTURE_PIXELS, png->arena, &image, &err), DK_OK);
    const size_t size = (size_t)image.width * (size_t)image.height * sizeof(dk_color);
    return dk_hash(image.pixels, size, (uint64_t)image.width);
}

static void pictures_never_change(void **state) {
    dk_dungeon cave = keep;
    cave.style = DK_STYLE_CAVE;
    const dk_buf svg = write_with(dk_dungeon_write_svg, &keep, *state);
    const dk_buf png = write_with(dk_dungeon_write_png, &keep, *state);
    const dk_buf cave_png = write_with(dk_dungeon_write_png, &cave, *state);
    dk_buf sheet = dk_buf_in(*state);
    dk_error err;
    assert_int_equal(dk_dungeon_write_sheet(&sheet, &err), DK_OK);
    assert_int_equal(dk_hash(svg.data, svg.size, 0), 0x9beed52df6c7fef2);
    assert_int_equal(hash_of_pixels(&png), 0x62b0041640446c2a);
    assert_int_equal(hash_of_pixels(&cave_png), 0xfc99e4258d978e5e);
    assert_int_equal(hash_of_pixels(&sheet), 0xaab125dfdc5e996e);
}

static void names_stay_text_in_svg(void **state) {
    dk_buf svg = write_with(dk_dungeon_write_svg, &keep, *state);
    assert_contains(dk_buf_text(&svg), "<title>&lt;/title&gt;&lt;script&gt;");
    assert_null(strstr(dk_buf_text(&svg), "<script"));
}

static void no_label_goes_under_a_torch(void **state) {
    dk_floor_plan plan;
    dk_error err;
    assert_int_equal(dk_floor_plan_make(&keep, 0, DK_SECRETS_OPEN, *state, &plan, &err), DK_OK);
    assert_true(dk_plan_has(&plan, 4, 1, DK_PLAN_OCCUPIED));
    assert_false(dk_plan_has(&plan, 3, 1, DK_PLAN_OCCUPIED));
}

static void a_doorway_is_one_portal(void **state) {
    dk_buf uvtt = write_with(dk_dungeon_write_uvtt, &keep, *state);
    const dk_node *file = test_parse_json(&uvtt);
    assert_int_equal(dk_node_get(file, "portals")->count, 2);
    assert_int_equal(dk_node_get(file, "objects_line_of_sight")->count, 1);
    const char *text = dk_buf_text(&uvtt);
    assert_contains(text, "[{\"x\":8.5,\"y\":3},{\"x\":8.5,\"y\":5}],\"rotation\":1.570796");
    /* The secret one is flush with the wall of the room that is nearer the start. */
    assert_contains(text, "[{\"x\":13,\"y\":5},{\"x\":14,\"y\":5}],\"rotation\":0");
    assert_contains(text, "{\"position\":{\"x\":4.5,\"y\":1.27},\"range\":6");
}

static const char *battle_map(const dk_dungeon *dungeon, dk_arena *arena) {
    const dk_buf uvtt = write_with(dk_dungeon_write_uvtt, dungeon, arena);
    return dk_node_get(test_parse_json(&uvtt), "image")->text;
}

static void a_battle_map_shows_no_secret_door_trap_monster_or_key(void **state) {
    char walled[sizeof tiles];
    memcpy(walled, tiles, sizeof tiles);
    walled[5 * keep.width + 13] = walled[6 * keep.width + 13] = DK_TILE_WALL;
    dk_dungeon bare = keep;
    bare.tiles = walled;
    bare.door_count--;
    bare.entity_count = FIXED_ENTITIES;
    assert_true(strcmp(battle_map(&keep, *state), battle_map(&bare, *state)) == 0);
    bare.entity_count--;
    assert_true(strcmp(battle_map(&keep, *state), battle_map(&bare, *state)) != 0);
}

static void bad_options_are_refused(void **state) {
    dk_buf out = dk_buf_in(*state);
    dk_error err;
    for (size_t i = 0; i < DK_COUNT(writers); i++) {
        assert_int_equal(writers[i](&keep, &(dk_dungeon_export_options){.floor = 1}, &out, &err),
                         DK_ERR_BAD_OPTION);
        assert_contains(err.cause, "floor");
        dk_dungeon unknown = keep;
        unknown.style = (dk_dungeon_style)99;
        assert_int_equal(writers[i](&unknown, &(dk_dungeon_export_options){0}, &out, &err),
                         DK_ERR_BAD_OPTION);
        assert_contains(err.cause, "style");
    }
    const dk_dungeon_export_options tiny = {.tile_size = DK_MIN_DUNGEON_TILE_SIZE - 1};
    assert_int_equal(dk_dungeon_write_png(&keep, &tiny, &out, &err), DK_ERR_BAD_OPTION);
    assert_int_equal(out.size, 0);
}

static void a_floor_of_solid_rock_can_be_written(void **state) {
    char two_floors[2 * sizeof tiles];
    memset(two_floors, DK_TILE_ROCK, sizeof two_floors);
    memcpy(two_floors, tiles, sizeof tiles - 1);
    dk_dungeon deep = keep;
    deep.tiles = two_floors;
    deep.floors = 2;
    const dk_dungeon_export_options options = {.floor = 1, .legend = true};
    for (size_t i = 0; i < DK_COUNT(writers); i++) {
        dk_buf out = dk_buf_in(*state);
        dk_error err;
        assert_int_equal(writers[i](&deep, &options, &out, &err), DK_OK);
    }
}

static dk_status write_small(dk_arena *arena, const void *write) {
    const dk_dungeon_export_options options = {.tile_size = 4, .legend = true};
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    return (*(dungeon_writer *const *)write)(&keep, &options, &out, &err);
}

static dk_status write_sheet(dk_arena *arena, const void *unused) {
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    return dk_dungeon_write_sheet(&out, &err);
}

static dk_status write_foundry(dk_arena *arena, const void *unused) {
    const dk_dungeon_export_options options = {.tile_size = DK_MIN_FOUNDRY_TILE_SIZE};
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    return dk_dungeon_write_foundry(&keep, &options, &out, &err);
}

static void failed_allocations_are_survived(void **state) {
    for (size_t i = 0; i < DK_COUNT(writers); i++)
        assert_survives_failed_allocations(write_small, &writers[i]);
    assert_survives_failed_allocations(write_sheet, NULL);
    assert_survives_failed_allocations(write_foundry, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(pictures_never_change),
        ARENA_TEST(names_stay_text_in_svg),
        ARENA_TEST(no_label_goes_under_a_torch),
        ARENA_TEST(a_doorway_is_one_portal),
        ARENA_TEST(a_battle_map_shows_no_secret_door_trap_monster_or_key),
        ARENA_TEST(bad_options_are_refused),
        ARENA_TEST(a_floor_of_solid_rock_can_be_written),
        ARENA_TEST(failed_allocations_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
