/* Tile sets and maps for the tests of this folder. Each function fails the test if it cannot work.
 */
#ifndef TESTS_TILES_FIXTURES_H
#define TESTS_TILES_FIXTURES_H

#include "delvekit/tileset.h"
#include "support/support.h"

const dk_tileset *tiles_bundled(dk_arena *arena, const char *name);

/* A folder with that tileset.json and "sheet.png": 16 x 8 tiles of 4 x 3 pixels, with a margin of 2
 * and a spacing of 1. Each tile is filled with its own index as its red; the gaps are white. */
dk_folder tiles_folder(dk_arena *arena, const char *json);
#define TILES_GEOMETRY "\"tile_size\":[4,3],\"margin\":2,\"spacing\":1,"

/* The set made of that folder, which must load with no warning. */
const dk_tileset *tiles_custom(dk_arena *arena, const char *json);

/* `rows` is a grid file, in the set's alphabet. */
dk_map *tiles_map(dk_arena *arena, const dk_tileset *set, const char *rows, dk_edge edge);

#endif
