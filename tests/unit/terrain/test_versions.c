/* A world is drawn by the passes in its version's row. */
#include "terrain/maps.h"

static void the_default_version_is_1(void **state) {
    assert_int_equal(dk_world_defaults().version, 1);
}

static dk_world world_of(const dk_world_version *version) {
    const dk_world_options options = dk_world_defaults();
    return (dk_world){.version = version, .land = test_land(&options, 1)};
}

static dk_world_version version_1(void) {
    dk_error err;
    return *(const dk_world_version *)dk_version_find(&dk_world_versions, 1, &err);
}

static void draw_ice(const dk_world_canvas *canvas) {
    memset(canvas->cells, 'i', (size_t)canvas->width * (size_t)canvas->height);
}

static void draw_no_rivers(const dk_world_canvas *canvas, const dk_rivers *rivers) {
}

static void windows_and_journeys_are_drawn_by_the_row(void **state) {
    dk_world_version icy = version_1();
    icy.draw_ground = draw_ice;
    icy.draw_rivers = draw_no_rivers;
    const dk_world world = world_of(&icy);
    dk_map *map;
    dk_journey journey;
    dk_error err;
    assert_int_equal(dk_world_draw(&world, &(dk_window){0, 0, 64, 64}, true, *state, &map, &err),
                     DK_OK);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            assert_non_null(strchr("ir", dk_map_letter(map, x, y)));
    assert_int_equal(dk_world_journey(&world, *state, &journey, &err), DK_OK);
    for (size_t i = 0; i < journey.step_count; i++) assert_int_equal(journey.steps[i].ground, 'i');
}

static dk_status plan_no_dungeons(const dk_land *land, dk_extent view, dk_arena *arena,
                                  dk_roads *out, dk_error *err) {
    DK_TRY(dk_plan_roads(land, view, arena, out, err));
    for (int i = 0; i < out->extent.columns * out->extent.rows; i++) out->regions[i].dungeon = NULL;
    return DK_OK;
}

static void a_journey_is_sought_in_the_rows_plan_of_roads(void **state) {
    dk_world_version safe = version_1();
    safe.plan_roads = plan_no_dungeons;
    const dk_world world = world_of(&safe);
    dk_journey journey;
    dk_error err;
    assert_int_equal(dk_world_journey(&world, *state, &journey, &err), DK_ERR_IMPOSSIBLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_version_is_1),
        ARENA_TEST(windows_and_journeys_are_drawn_by_the_row),
        ARENA_TEST(a_journey_is_sought_in_the_rows_plan_of_roads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
