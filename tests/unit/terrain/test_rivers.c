#include "terrain/maps.h"
#include "terrain/plan/rivers.h"

static const dk_coords outwards[DK_HEADINGS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static int height_at(const dk_land *land, dk_coords cell) {
    dk_points points;
    dk_relief relief;
    dk_points_set(&points, 0, cell.x, cell.y);
    dk_points_finish(&points, 1);
    dk_land_relief(land, &points, &relief);
    return relief.height[0];
}

typedef struct river_counts {
    int reaches, to_sea, to_lakes;
} river_counts;

static void check_node(const dk_land *land, const dk_rivers *rivers, dk_coords at,
                       river_counts *counts) {
    const dk_network_node *node = dk_network_node_at(&rivers->network, at.x, at.y);
    const unsigned outlet = rivers->drainage[node - rivers->network.nodes].outlet;
    const int height = height_at(land, node->cell);
    if (!node->links) return;
    if (outlet != DK_HEADINGS) assert_true(node->links & 1U << outlet); /* What comes in goes on. */
    counts->reaches += outlet != DK_HEADINGS;
    counts->to_sea += outlet == DK_HEADINGS && height <= DK_OPEN_SEA;
    counts->to_lakes += outlet == DK_HEADINGS && height > DK_OPEN_SEA;

    for (unsigned side = 0; side < DK_HEADINGS; side++) {
        const dk_network_node *next =
            dk_network_node_at(&rivers->network, at.x + outwards[side].x, at.y + outwards[side].y);
        const int fall = height - height_at(land, next->cell);
        if (node->links & 1U << side) assert_true(side == outlet ? fall > 0 : fall < 0);
        if (outlet == DK_HEADINGS && height > DK_OPEN_SEA)
            assert_true(fall <= 0); /* A true hollow. */
    }
}

static void every_reach_falls_and_ends_in_the_sea_or_a_hollow(void **state) {
    river_counts counts = {0};
    for (int seed = 0; seed < 2 * TEST_PRESETS; seed++) {
        const dk_world_options options = test_world_preset(seed % TEST_PRESETS);
        const dk_land land = test_land(&options, seed);
        const dk_extent view = {seed * 5000000 - 30, -30, 60, 60};
        dk_rivers rivers;
        dk_error err;
        assert_int_equal(dk_plan_rivers(&land, view, *state, &rivers, &err), DK_OK);
        for (int i = 0; i < view.columns * view.rows; i++)
            check_node(&land, &rivers,
                       (dk_coords){view.left + i % view.columns, view.top + i / view.columns},
                       &counts);
    }
    assert_true(counts.reaches > 3000);
    assert_true(counts.to_lakes > 100 && counts.to_sea > counts.to_lakes);
}

/* A river is one cell wide, so a cell with water all round is in the sea or a lake. */
static bool *find_open_water(dk_arena *arena, const dk_map *map, const int *components) {
    bool *is_open = DK_NEW(arena, bool, (size_t)map->width *(size_t)map->height);
    assert_non_null(is_open);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            const bool at_edge = x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1;
            if (at_edge || dk_map_mask(map, x, y) == 0)
                is_open[components[y * map->width + x]] = true;
        }
    return is_open;
}

static void every_river_cell_leads_by_sides_to_open_water(void **state) {
    int river_cells = 0;
    for (int seed = 0; seed < 2 * TEST_PRESETS; seed++) {
        dk_world_options options = test_world_preset(seed % TEST_PRESETS);
        options.scale = seed < TEST_PRESETS ? 1 : 0.3;
        const dk_land land = test_land(&options, seed);
        const dk_window window = {-300, seed * -100000000LL, 600, 600};
        const dk_map *ground = test_ground(*state, &land, window),
                     *map = test_roadless(*state, &land, window);
        const int *components = test_components(*state, map, "w");
        const bool *is_open = find_open_water(*state, map, components);
        for (int y = 0; y < map->height; y++)
            for (int x = 0; x < map->width; x++) {
                if (dk_map_letter(map, x, y) != 'w' || dk_map_letter(ground, x, y) == 'w') continue;
                assert_true(is_open[components[y * map->width + x]]);
                river_cells++;
            }
        dk_arena_reset(*state);
    }
    assert_true(river_cells > 30000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_reach_falls_and_ends_in_the_sea_or_a_hollow),
        ARENA_TEST(every_river_cell_leads_by_sides_to_open_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
