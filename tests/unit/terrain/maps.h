/* Helpers for the terrain tests. Each fails the test if the map cannot be made. */
#ifndef TESTS_TERRAIN_MAPS_H
#define TESTS_TERRAIN_MAPS_H

#include "support/support.h"
#include "terrain/world.h"

dk_map *test_grid(dk_arena *arena, const char *text, dk_edge edge);

dk_rng test_world_rng(int seed);
dk_world_options test_world_preset(dk_world_preset preset);
dk_land test_land(const dk_world_options *options, int seed);
dk_map *test_world(dk_arena *arena, const dk_world_options *options, int seed, dk_window window);

/* The land before any river, or with its rivers but before any road. */
dk_map *test_ground(dk_arena *arena, const dk_land *land, dk_window window);
dk_map *test_roadless(dk_arena *arena, const dk_land *land, dk_window window);

/* Numbers the 4-connected components of the cells with any of `letters`, from 1. Others get 0. */
const int *test_components(dk_arena *arena, const dk_map *map, const char *letters);

/* The index of a cell of the world in an array that covers the map. */
int test_cell_index(const dk_map *map, int64_t x, int64_t y);

/* Letters, apron and masks. */
void assert_same_map(const dk_map *left, const dk_map *right);

enum { TEST_PRESETS = DK_WORLD_TROPICS + 1 };

#endif
