/* The layers of a world, and the dungeons below its entrances. */
#include "terrain/maps.h"

enum { ALL_LAYERS = (1 << DK_MAP_LAYERS) - 1 };

static dk_map *layered(dk_arena *arena, int seed, dk_window window) {
    dk_world_options options = test_world_preset(seed % TEST_PRESETS);
    options.layers = ALL_LAYERS;
    options.dungeons = true;
    return test_world(arena, &options, seed, window);
}

static void layers_are_what_the_letters_were_chosen_from(void **state) {
    const dk_window window = {-70, -41, 150, 131};
    for (int seed = 0; seed < 12; seed++) {
        const dk_world_options options = test_world_preset(seed % TEST_PRESETS);
        const dk_land land = test_land(&options, seed);
        const dk_map *map = layered(*state, seed, window);
        const dk_map *ground = test_ground(*state, &land, window);
        assert_same_map(map, test_world(*state, &options, seed, window));
        for (int i = 0; i < window.width * window.height; i++) {
            const char letter = dk_map_letter(ground, i % window.width, i / window.width);
            const int moisture = map->layers[DK_MAP_MOISTURE][i];
            const int temperature = map->layers[DK_MAP_TEMPERATURE][i];
            assert_int_equal(letter == 'w', map->layers[DK_MAP_HEIGHT][i] < 0);
            if (letter == 'i') assert_true(temperature < -1150);
            if (letter == 'd') assert_true(temperature > 650 && moisture < -330);
            if (letter == 'j') assert_true(temperature > 650 && moisture > 240);
        }
    }
}

static void assert_same_dungeon(const dk_place_dungeon *a, const dk_place_dungeon *b) {
    assert_int_equal(a->version, b->version);
    assert_string_equal(a->seed, b->seed);
    assert_ptr_equal(a->style, b->style);
    assert_int_equal(a->min_level, b->min_level);
}

static void any_window_agrees_with_a_larger_one(void **state) {
    dk_rng rng = dk_rng_from_seed("layers");
    int entrances = 0;
    for (int seed = 0; seed < 6; seed++) {
        const int64_t corner = seed % 2 ? -100 : DK_MAX_WORLD_COORDINATE - 300;
        const dk_map *whole = layered(*state, seed, (dk_window){corner, corner, 300, 300});
        for (int round = 0; round < 60; round++) {
            dk_window window;
            window.x = corner + dk_rng_range(&rng, 0, 200);
            window.y = corner + dk_rng_range(&rng, 0, 200);
            window.width = dk_rng_range(&rng, 1, 100);
            window.height = dk_rng_range(&rng, 1, 100);
            const dk_map *part = layered(*state, seed, window);
            for (int layer = 0; layer < DK_MAP_LAYERS; layer++)
                for (int y = 0; y < part->height; y++)
                    assert_memory_equal(
                        part->layers[layer] + test_cell_index(part, part->x, part->y + y),
                        whole->layers[layer] + test_cell_index(whole, part->x, part->y + y),
                        (size_t)part->width * sizeof(int16_t));
            const dk_place_dungeon *dungeon = part->dungeons;
            for (size_t i = 0; i < part->place_count; i++) {
                const dk_place *place = &part->places[i];
                if (place->kind != DK_PLACE_DUNGEON) continue;
                const dk_place_dungeon *same = whole->dungeons;
                while (same->x != place->x || same->y != place->y) same++;
                assert_same_dungeon(dungeon++, same);
                entrances++;
            }
        }
    }
    assert_true(entrances > 50);
}

/* An adventure puts a dungeon of its own below the entrance. */
static void the_entrance_of_a_journey_has_no_dungeon(void **state) {
    dk_world_options options = dk_world_defaults();
    options.dungeons = true;
    const dk_rng rng = test_world_rng(1);
    dk_journey journey;
    dk_error err;
    assert_int_equal(dk_world_find_journey(&options, &rng, *state, &journey, &err), DK_OK);
    assert_null(journey.map->dungeons);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(layers_are_what_the_letters_were_chosen_from),
        ARENA_TEST(any_window_agrees_with_a_larger_one),
        ARENA_TEST(the_entrance_of_a_journey_has_no_dungeon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
