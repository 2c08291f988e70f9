/* Seas, climates and the first window. */
#include "terrain/maps.h"

typedef struct letter_counts {
    int of[128], cells;
} letter_counts;

static void count_letters(const dk_map *map, letter_counts *counts) {
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) counts->of[(unsigned char)dk_map_letter(map, x, y)]++;
    counts->cells += map->width * map->height;
}

/* In thousandths of all cells, or of those that are not water. */
static int share(const letter_counts *counts, unsigned char letter) {
    return (int)(1000LL * counts->of[letter] / counts->cells);
}

static int land_share(const letter_counts *counts, unsigned char letter) {
    return (int)(1000LL * counts->of[letter] / (counts->cells - counts->of['w']));
}

/* Many short strips, far enough apart to be independent. A negative `y` stands for any row. */
static letter_counts sample_strips(dk_arena *arena, const dk_world_options *options, int y) {
    letter_counts counts = {0};
    for (int seed = 0; seed < 4; seed++) {
        const dk_land land = test_land(options, seed);
        for (int i = 1; i <= 800; i++) {
            const dk_window strip = {i * 7919LL, y < 0 ? i * -6007 : y, 28, 1};
            count_letters(test_ground(arena, &land, strip), &counts);
            dk_arena_reset(arena);
        }
    }
    return counts;
}

static void sea_level_is_the_share_of_the_world_under_the_sea(void **state) {
    static const int presets_own[TEST_PRESETS] = {500, 740, 180, 250, 500, 550};
    static const int asked[] = {50, 300, 415, 620, 800, 950};
    for (int i = 0; i < TEST_PRESETS; i++) {
        dk_world_options options = test_world_preset((dk_world_preset)i);
        letter_counts counts = sample_strips(*state, &options, -1);
        assert_in_range(share(&counts, 'w'), presets_own[i] - 30, presets_own[i] + 30);
        options.sea_level = asked[i] / 1000.0;
        counts = sample_strips(*state, &options, -1);
        assert_in_range(share(&counts, 'w'), asked[i] - 30, asked[i] + 30);
    }
    dk_world_options options = dk_world_defaults();
    options.sea_level = 0;
    assert_int_equal(sample_strips(*state, &options, -1).of['w'], 0);
    options.sea_level = 1;
    const letter_counts flood = sample_strips(*state, &options, -1);
    assert_int_equal(flood.of['w'], flood.cells);
}

static void a_higher_sea_floods_the_same_land(void **state) {
    const dk_window window = {-100, -100, 256, 256};
    dk_world_options options = dk_world_defaults();
    const dk_land low = test_land(&options, 5);
    options.sea_level = 0.6;
    const dk_land high = test_land(&options, 5);
    const dk_map *before = test_ground(*state, &low, window),
                 *after = test_ground(*state, &high, window);
    int flooded = 0;
    for (int y = 0; y < window.height; y++)
        for (int x = 0; x < window.width; x++) {
            const bool was_wet = dk_map_letter(before, x, y) == 'w';
            const bool is_wet = dk_map_letter(after, x, y) == 'w';
            assert_true(is_wet || !was_wet);
            flooded += is_wet && !was_wet;
        }
    assert_true(flooded > 1000);
}

static void scale_zooms_in_on_the_same_land(void **state) {
    dk_world_options options = dk_world_defaults();
    const dk_land usual = test_land(&options, 9);
    options.scale = 2;
    const dk_land zoomed = test_land(&options, 9);
    const dk_coords home = usual.home;
    const dk_map *small =
        test_ground(*state, &usual, (dk_window){home.x - 50, home.y - 50, 100, 100});
    const dk_map *large =
        test_ground(*state, &zoomed, (dk_window){home.x - 100, home.y - 100, 200, 200});
    int agree = 0;
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 100; x++)
            agree +=
                (dk_map_letter(small, x, y) == 'w') == (dk_map_letter(large, 2 * x, 2 * y) == 'w');
    assert_true(agree > 9600);
}

static void climate_runs_in_belts(void **state) {
    const dk_world_options options = dk_world_defaults();
    const letter_counts home = sample_strips(*state, &options, 28),
                        dry = sample_strips(*state, &options, 28 + 140);
    const letter_counts equator = sample_strips(*state, &options, 28 + 256),
                        pole = sample_strips(*state, &options, 28 + 768);
    assert_true(land_share(&home, 'g') + land_share(&home, 'f') > 500);
    assert_true(land_share(&home, 'i') + land_share(&home, 'd') < 30);
    assert_true(land_share(&dry, 'd') > 400);
    assert_true(land_share(&equator, 'j') > 400);
    assert_true(land_share(&pole, 'i') > 700);
    assert_int_equal(pole.of['d'] + pole.of['j'] + equator.of['i'], 0);
}

static void each_preset_has_its_character(void **state) {
    static const struct {
        dk_world_preset preset;
        unsigned char letter;
        int least;
    } marks[] = {{DK_WORLD_HIGHLANDS, 'm', 170},
                 {DK_WORLD_DESERT, 'd', 600},
                 {DK_WORLD_ARCTIC, 'i', 450},
                 {DK_WORLD_TROPICS, 'j', 500}};
    for (size_t i = 0; i < DK_COUNT(marks); i++) {
        const dk_world_options options = test_world_preset(marks[i].preset);
        const letter_counts counts = sample_strips(*state, &options, -1);
        assert_in_range(land_share(&counts, marks[i].letter), marks[i].least, 900);
    }
}

static void a_world_has_all_eleven_letters_and_no_others(void **state) {
    const dk_world_options options = dk_world_defaults();
    for (int seed = 0; seed < 10; seed++) {
        letter_counts counts = {0};
        count_letters(test_world(*state, &options, seed, (dk_window){-480, -480, 1024, 1024}),
                      &counts);
        int total = 0;
        for (const char *letter = DK_TERRAIN_LETTERS; *letter; letter++) {
            assert_true(counts.of[(unsigned char)*letter] > 500);
            total += counts.of[(unsigned char)*letter];
        }
        assert_int_equal(total, counts.cells);
        dk_arena_reset(*state);
    }
}

static int count_ice(const dk_map *map) {
    int count = 0;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            if (dk_map_letter(map, x, y) != 'i') continue;
            count++;
            for (int near = 0; near < 9; near++) {
                const char letter = dk_map_letter(map, x + near % 3 - 1, y + near / 3 - 1);
                if (letter == 'd' || letter == 'j')
                    fail_msg("ice touches %c at %d, %d", letter, x, y);
            }
        }
    return count;
}

/* The smallest scale has the steepest climate. */
static void ice_never_touches_desert_or_jungle(void **state) {
    int ice = 0;
    for (int seed = 0; seed < 3 * TEST_PRESETS; seed++) {
        dk_world_options options = test_world_preset(seed % TEST_PRESETS);
        options.scale = seed < TEST_PRESETS ? 1 : DK_MIN_WORLD_SCALE;
        options.sea_level = 0.1;
        ice += count_ice(test_world(*state, &options, seed, (dk_window){0, -300, 700, 700}));
        dk_arena_reset(*state);
    }
    assert_true(ice > 100000);
}

static void the_first_window_has_land_coast_and_a_town(void **state) {
    enum { SEEDS = 3000 };
    int good = 0, with_road = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        const dk_world_options options =
            test_world_preset(seed % 2 ? DK_WORLD_CONTINENTS : seed / 2 % TEST_PRESETS);
        const dk_map *map = test_world(*state, &options, seed, (dk_window){0, 0, 64, 64});
        letter_counts counts = {0};
        count_letters(map, &counts);
        bool has_town = false;
        for (size_t i = 0; i < map->place_count; i++)
            has_town |= map->places[i].kind == DK_PLACE_TOWN;
        assert_true(has_town);
        good += share(&counts, 'w') > 30 && share(&counts, 'w') < 650;
        with_road += counts.of['r'] > 12;
        dk_arena_reset(*state);
    }
    assert_in_range(good, SEEDS * 99 / 100, SEEDS);
    assert_in_range(with_road, SEEDS * 99 / 100, SEEDS);
}

static void the_first_window_is_varied(void **state) {
    enum { SEEDS = 300 };
    const dk_world_options options = dk_world_defaults();
    const dk_window window = {0, 0, 64, 64};
    int varied = 0, with_river = 0, with_mountains = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        const dk_land land = test_land(&options, seed);
        letter_counts ground = {0}, roadless = {0};
        count_letters(test_ground(*state, &land, window), &ground);
        count_letters(test_roadless(*state, &land, window), &roadless);
        int letters = 0;
        for (size_t i = 0; i < DK_COUNT(roadless.of); i++) letters += roadless.of[i] >= 10;
        varied += letters >= 5;
        with_river += roadless.of['w'] - ground.of['w'] >= 15;
        with_mountains += roadless.of['m'] >= 10;
        dk_arena_reset(*state);
    }
    assert_in_range(varied, SEEDS * 95 / 100, SEEDS);
    assert_in_range(with_river, SEEDS * 80 / 100, SEEDS);
    assert_in_range(with_mountains, SEEDS * 80 / 100, SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(sea_level_is_the_share_of_the_world_under_the_sea),
        ARENA_TEST(a_higher_sea_floods_the_same_land),
        ARENA_TEST(scale_zooms_in_on_the_same_land),
        ARENA_TEST(climate_runs_in_belts),
        ARENA_TEST(each_preset_has_its_character),
        ARENA_TEST(a_world_has_all_eleven_letters_and_no_others),
        ARENA_TEST(ice_never_touches_desert_or_jungle),
        ARENA_TEST(the_first_window_has_land_coast_and_a_town),
        ARENA_TEST(the_first_window_is_varied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
