/* Places, the roads between them, and journeys. */
#include <stdlib.h>

#include "terrain/maps.h"

enum { SIDE = 700, MARGIN = 100, CELLS = SIDE * SIDE };

static const dk_window wide = {-SIDE / 2, -SIDE / 2, SIDE, SIDE};

/* Further than any road from it reaches before it meets another town. */
static bool is_well_inside(const dk_place *place) {
    return llabs(place->x) < SIDE / 2 - MARGIN && llabs(place->y) < SIDE / 2 - MARGIN;
}

static int *count_towns(dk_arena *arena, const dk_map *map, const int *components) {
    int *towns = DK_NEW(arena, int, CELLS);
    assert_non_null(towns);
    for (size_t i = 0; i < map->place_count; i++) {
        const dk_place *place = &map->places[i];
        towns[components[test_cell_index(map, place->x, place->y)]] += place->kind == DK_PLACE_TOWN;
    }
    return towns;
}

static void every_road_and_dungeon_leads_to_a_town(void **state) {
    int dungeons = 0;
    for (int seed = 0; seed < TEST_PRESETS; seed++) {
        const dk_world_options options = test_world_preset((dk_world_preset)seed);
        const dk_map *map = test_world(*state, &options, seed, wide);
        const int *roads = test_components(*state, map, "r"),
                  *towns = count_towns(*state, map, roads);
        for (size_t i = 0; i < map->place_count; i++) {
            assert_true(roads[test_cell_index(map, map->places[i].x, map->places[i].y)]);
            dungeons += map->places[i].kind == DK_PLACE_DUNGEON;
        }
        for (int y = MARGIN; y < SIDE - MARGIN; y++)
            for (int x = MARGIN; x < SIDE - MARGIN; x++)
                if (roads[y * SIDE + x]) assert_true(towns[roads[y * SIDE + x]] > 0);
    }
    assert_true(dungeons > 300);
}

/* A road is planned within about 80 cells, so one that would need a long detour is not built. */
static void nearly_all_neighbours_on_one_landmass_are_joined(void **state) {
    int pairs = 0, joined = 0;
    for (int seed = 0; seed < 10; seed++) {
        const dk_world_options options = dk_world_defaults();
        const dk_map *map = test_world(*state, &options, seed, wide);
        const int *roads = test_components(*state, map, "r"),
                  *lands = test_components(*state, map, "gdijpsrhfm");
        for (size_t i = 0; i < map->place_count; i++)
            for (size_t j = 0; j < i; j++) {
                const dk_place *a = &map->places[i], *b = &map->places[j];
                const int here = test_cell_index(map, a->x, a->y),
                          there = test_cell_index(map, b->x, b->y);
                if (!is_well_inside(a) || lands[here] != lands[there]) continue;
                if (llabs(a->x - b->x) + llabs(a->y - b->y) > 80) continue;
                pairs++;
                joined += roads[here] == roads[there];
            }
        dk_arena_reset(*state);
    }
    assert_true(pairs > 2000);
    assert_in_range(1000 * joined / pairs, 980, 1000);
}

/* The shore is blended from samples, so on the steepest coasts it can pass a cell inland. */
static void hardly_a_place_stands_in_the_sea(void **state) {
    size_t places = 0, wet = 0;
    for (int seed = 0; seed < 20; seed++) {
        const dk_world_options options = test_world_preset(DK_WORLD_ISLANDS);
        const dk_land land = test_land(&options, seed);
        const dk_map *map = test_world(*state, &options, seed, wide);
        const dk_map *roadless = test_roadless(*state, &land, wide);
        for (const dk_place *p = map->places; p < map->places + map->place_count; p++, places++)
            wet += dk_map_letter(roadless, (int)(p->x - wide.x), (int)(p->y - wide.y)) == 'w';
        dk_arena_reset(*state);
    }
    assert_true(places > 4000);
    assert_in_range(wet, 0, places / 1000);
}

static void without_a_sea_one_network_joins_every_place(void **state) {
    dk_world_options options = test_world_preset(DK_WORLD_TROPICS);
    options.sea_level = 0;
    const dk_map *map = test_world(*state, &options, 1, wide);
    const int *roads = test_components(*state, map, "r");
    const dk_coords home = test_land(&options, 1).home;
    assert_true(map->place_count > 300);
    for (const dk_place *place = map->places; place < map->places + map->place_count; place++)
        if (is_well_inside(place))
            assert_int_equal(roads[test_cell_index(map, place->x, place->y)],
                             roads[test_cell_index(map, home.x, home.y)]);
}

static bool lies_between(const dk_map *map, int x, int y, int dx, int dy, char letter) {
    return dk_map_letter(map, x - dx, y - dy) == letter &&
           dk_map_letter(map, x + dx, y + dy) == letter;
}

static void roads_keep_to_the_land_and_cross_rivers_squarely(void **state) {
    int road = 0, at_sea = 0, in_rivers = 0, square = 0, rings = 0;
    for (int seed = 0; seed < 5; seed++) {
        const dk_world_options options = dk_world_defaults();
        const dk_land land = test_land(&options, seed);
        const dk_map *map = test_world(*state, &options, seed, wide);
        const dk_map *ground = test_ground(*state, &land, wide),
                     *roadless = test_roadless(*state, &land, wide);
        for (int i = 0; i < CELLS; i++) {
            const int x = i % SIDE, y = i / SIDE;
            if (dk_map_letter(map, x, y) != 'r') continue;
            road++;
            rings += !(dk_map_mask(map, x, y) & (DK_MASK_E | DK_MASK_SE | DK_MASK_S));
            at_sea += dk_map_letter(ground, x, y) == 'w';
            if (dk_map_letter(ground, x, y) == 'w' || dk_map_letter(roadless, x, y) != 'w')
                continue;
            in_rivers++;
            square += (lies_between(map, x, y, 1, 0, 'r') && lies_between(map, x, y, 0, 1, 'w')) ||
                      (lies_between(map, x, y, 1, 0, 'w') && lies_between(map, x, y, 0, 1, 'r'));
        }
        dk_arena_reset(*state);
    }
    assert_true(at_sea * 50 < road);
    assert_true(rings * 5000 < road);
    assert_true(in_rivers > 300 && square * 100 > in_rivers * 90);
}

static void places_near_each_other_have_different_names(void **state) {
    for (int seed = 0; seed < 2 * TEST_PRESETS; seed++) {
        const dk_world_options options = test_world_preset(seed % TEST_PRESETS);
        const dk_map *map = test_world(*state, &options, seed, wide);
        for (const dk_place *a = map->places; a < map->places + map->place_count; a++) {
            assert_in_range(strlen(a->name), 4, DK_MAX_PLACE_NAME - 1);
            for (const dk_place *b = map->places; b < a; b++)
                if (llabs(a->x - b->x) < 200 && llabs(a->y - b->y) < 200)
                    assert_string_not_equal(a->name, b->name);
        }
        dk_arena_reset(*state);
    }
}

static void check_journey(const dk_journey *journey) {
    const dk_map *map = journey->map;
    const dk_journey_step *first = journey->steps, *last = first + journey->step_count - 1;
    assert_true(journey->town->kind == DK_PLACE_TOWN && journey->dungeon->kind == DK_PLACE_DUNGEON);
    assert_true(first->x == journey->town->x && first->y == journey->town->y);
    assert_true(last->x == journey->dungeon->x && last->y == journey->dungeon->y);
    for (const dk_journey_step *step = first; step <= last; step++) {
        const int cell = test_cell_index(map, step->x, step->y);
        assert_int_equal(dk_map_letter(map, cell % map->width, cell / map->width), 'r');
        assert_non_null(strchr("gdijpswhfm", step->ground));
        if (step > first)
            assert_int_equal(llabs(step->x - step[-1].x) + llabs(step->y - step[-1].y), 1);
    }
}

static void every_seed_has_a_journey(void **state) {
    for (int seed = 0; seed < 2400; seed++) {
        const dk_world_options options = test_world_preset(seed % TEST_PRESETS);
        const dk_rng rng = test_world_rng(seed);
        dk_journey journey;
        dk_error err;
        assert_int_equal(dk_world_find_journey(&options, &rng, *state, &journey, &err), DK_OK);
        check_journey(&journey);
        const dk_map *map = journey.map;
        if (seed < 100)
            assert_same_map(map, test_world(*state, &options, seed,
                                            (dk_window){map->x, map->y, map->width, map->height}));
        dk_arena_reset(*state);
    }
}

static void a_drowned_world_has_no_journey(void **state) {
    dk_world_options options = dk_world_defaults();
    options.sea_level = 1;
    const dk_rng rng = test_world_rng(1);
    dk_journey journey;
    dk_error err;
    assert_int_equal(dk_world_find_journey(&options, &rng, *state, &journey, &err),
                     DK_ERR_IMPOSSIBLE);
    assert_contains(err.cause, "sea_level");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_road_and_dungeon_leads_to_a_town),
        ARENA_TEST(nearly_all_neighbours_on_one_landmass_are_joined),
        ARENA_TEST(hardly_a_place_stands_in_the_sea),
        ARENA_TEST(without_a_sea_one_network_joins_every_place),
        ARENA_TEST(roads_keep_to_the_land_and_cross_rivers_squarely),
        ARENA_TEST(places_near_each_other_have_different_names),
        ARENA_TEST(every_seed_has_a_journey),
        ARENA_TEST(a_drowned_world_has_no_journey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
