#include <stdio.h>

#include "terrain/maps.h"

/* The rule as the manual gives it, with no apron and no shortcuts. */
static unsigned expected_mask(const dk_map *map, dk_edge edge, int x, int y) {
    static const dk_coords around[] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                                       {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};
    unsigned mask = 0;
    for (int bit = 0; bit < 8; bit++) {
        const int u = x + around[bit].x, v = y + around[bit].y;
        const bool outside = u < 0 || v < 0 || u >= map->width || v >= map->height;
        const char other =
            dk_map_letter(map, (u + map->width) % map->width, (v + map->height) % map->height);
        const bool differs = outside && edge != DK_EDGE_WRAP ? edge == DK_EDGE_DIFFERENT
                                                             : other != dk_map_letter(map, x, y);
        mask |= (unsigned)differs << bit;
    }
    return mask;
}

static void check_random_grid(dk_arena *arena, dk_rng *rng, int width, int height, dk_edge edge) {
    dk_map_builder builder;
    dk_error err;
    assert_int_equal(dk_map_builder_create(width, height, arena, &builder, &err), DK_OK);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            dk_map_builder_row(&builder, y)[x] = "ggw~!"[dk_rng_below(rng, 5)];
    dk_map_builder_fill_apron(&builder, edge);
    for (dk_isa isa = DK_ISA_SCALAR; isa <= dk_isa_best(); isa++) {
        memset(builder.masks, 0x5a, (size_t)width * (size_t)height);
        dk_map_builder_compute_masks(&builder, isa);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                assert_int_equal(dk_map_mask(builder.map, x, y),
                                 expected_mask(builder.map, edge, x, y));
    }
}

static void every_instruction_set_follows_the_rule_at_every_width(void **state) {
    dk_rng rng = dk_rng_from_seed("masks");
    for (int width = 1; width <= 70; width++)
        for (int height = 1; height <= 5; height++)
            for (dk_edge edge = DK_EDGE_SAME; edge <= DK_EDGE_WRAP; edge++)
                check_random_grid(*state, &rng, width, height, edge);
}

static void the_worked_example_holds(void **state) {
    const char *grid = "3\n3\ngwg\npgp\nfgj\n";
    assert_memory_equal(test_grid(*state, grid, DK_EDGE_SAME)->masks,
                        "\x28\xf8\xa0\x3e\xda\xe3\x0e\x8d\x83", 9);
    assert_memory_equal(test_grid(*state, grid, DK_EDGE_DIFFERENT)->masks,
                        "\xef\xff\xbf\xff\xda\xff\xff\xfd\xff", 9);
}

static void a_wrapped_apron_repeats_even_a_single_column(void **state) {
    const dk_map *map = test_grid(*state, "g\nw\nf\n", DK_EDGE_WRAP);
    for (int y = -DK_MAP_APRON; y < 3 + DK_MAP_APRON; y++)
        for (int x = -DK_MAP_APRON; x < 1 + DK_MAP_APRON; x++)
            assert_int_equal(dk_map_letter(map, x, y), "gwf"[(y + 3) % 3]);
}

static void binary_masks_equal_the_reference_files(void **state) {
    static const char *const names[] = {"randomTerrain_8_21", "randomTerrain_23_14",
                                        "terrain_17_30"};
    const char *folder = test_outside_data(*state, "terrain/data");
    for (size_t i = 0; i < DK_COUNT(names); i++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/%s.txt", folder, names[i]);
        const dk_map *map = test_grid(*state, test_read_file(*state, path).data, DK_EDGE_DIFFERENT);
        snprintf(path, sizeof path, "%s/%s.bin", folder, names[i]);
        const dk_file expected = test_read_file(*state, path);
        dk_buf out = dk_buf_in(*state);
        dk_map_write_masks_binary(map, &out);
        assert_int_equal(out.size, expected.size);
        assert_memory_equal(out.data, expected.data, out.size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_instruction_set_follows_the_rule_at_every_width),
        ARENA_TEST(the_worked_example_holds),
        ARENA_TEST(a_wrapped_apron_repeats_even_a_single_column),
        ARENA_TEST(binary_masks_equal_the_reference_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
