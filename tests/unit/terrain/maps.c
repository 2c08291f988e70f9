#include "terrain/maps.h"

#include <stdio.h>

dk_map *test_grid(dk_arena *arena, const char *text, dk_edge edge) {
    const dk_file file = test_file("grid.txt", text);
    dk_grid_options options = dk_grid_defaults();
    options.edge = edge;
    dk_map *map = NULL;
    dk_error err;
    if (dk_map_read_grid(&file, &options, arena, &map, &err) != DK_OK) fail_msg("%s", err.cause);
    return map;
}

dk_rng test_world_rng(int seed) {
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    return dk_rng_from_seed(text);
}

dk_world_options test_world_preset(dk_world_preset preset) {
    dk_world_options options = dk_world_defaults();
    options.preset = preset;
    return options;
}

dk_land test_land(const dk_world_options *options, int seed) {
    const dk_rng rng = test_world_rng(seed);
    dk_land land;
    dk_error err;
    assert_int_equal(dk_land_create(options, &rng, dk_isa_best(), &land, &err), DK_OK);
    return land;
}

dk_map *test_world(dk_arena *arena, const dk_world_options *options, int seed, dk_window window) {
    const dk_rng rng = test_world_rng(seed);
    dk_map *map = NULL;
    dk_error err;
    assert_int_equal(dk_world_generate(options, &window, &rng, arena, &map, &err), DK_OK);
    return map;
}

dk_map *test_ground(dk_arena *arena, const dk_land *land, dk_window window) {
    dk_world_canvas canvas;
    dk_error err;
    assert_int_equal(
        dk_world_canvas_create(land, &window, (dk_world_extras){0}, arena, &canvas, &err), DK_OK);
    dk_draw_ground(&canvas);
    return canvas.builder.map;
}

dk_map *test_roadless(dk_arena *arena, const dk_land *land, dk_window window) {
    const dk_world world = {.version = dk_world_versions.rows, .land = *land};
    dk_map *map = NULL;
    dk_error err;
    assert_int_equal(dk_world_draw(&world, &window, false, arena, &map, &err), DK_OK);
    return map;
}

const int *test_components(dk_arena *arena, const dk_map *map, const char *letters) {
    static const dk_coords sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const int width = map->width, count = width * map->height;
    int *components = DK_NEW(arena, int, count), *queue = DK_NEW(arena, int, count), found = 0;
    assert_true(components && queue);
    for (int start = 0; start < count; start++) {
        if (components[start] || !strchr(letters, dk_map_letter(map, start % width, start / width)))
            continue;
        components[start] = ++found;
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (size_t i = 0; i < DK_COUNT(sides); i++) {
                const int x = queue[head] % width + sides[i].x,
                          y = queue[head] / width + sides[i].y;
                if (x < 0 || y < 0 || x >= width || y >= map->height) continue;
                if (components[y * width + x] || !strchr(letters, dk_map_letter(map, x, y)))
                    continue;
                components[y * width + x] = found;
                queue[tail++] = y * width + x;
            }
        }
    }
    return components;
}

int test_cell_index(const dk_map *map, int64_t x, int64_t y) {
    assert_true(x >= map->x && x < map->x + map->width && y >= map->y && y < map->y + map->height);
    return (int)(y - map->y) * map->width + (int)(x - map->x);
}

void assert_same_map(const dk_map *left, const dk_map *right) {
    assert_int_equal(left->width, right->width);
    assert_int_equal(left->height, right->height);
    const ptrdiff_t corner = (left->stride + 1) * DK_MAP_APRON;
    assert_memory_equal(left->letters - corner, right->letters - corner,
                        (size_t)left->stride * (size_t)(left->height + 2 * DK_MAP_APRON));
    assert_memory_equal(left->masks, right->masks, (size_t)left->width * (size_t)left->height);
}
