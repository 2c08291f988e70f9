/* Maps: grids of terrain letters, with a mask for each cell that says which neighbours differ.
 * A map is read from a grid, as here, or is a window on an endless world: see world.h. */
#ifndef DELVEKIT_TERRAIN_H
#define DELVEKIT_TERRAIN_H

#include "delvekit/buf.h"
#include "delvekit/doc.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The letters of generated worlds: grass, desert, ice, jungle, plains, swamp, road, water, hot
 * rocks, forest and mountains. */
#define DK_TERRAIN_LETTERS "gdijpsrwhfm"

/* A bit of a mask is set when that neighbour's letter differs from the cell's own. */
enum {
    DK_MASK_NW = 0x01,
    DK_MASK_N = 0x02,
    DK_MASK_NE = 0x04,
    DK_MASK_E = 0x08,
    DK_MASK_SE = 0x10,
    DK_MASK_S = 0x20,
    DK_MASK_SW = 0x40,
    DK_MASK_W = 0x80
};

/* What lies beyond the edge of a grid. */
typedef enum dk_edge {
    DK_EDGE_SAME,      /* More of the same: terrain runs off the map. */
    DK_EDGE_DIFFERENT, /* Something else: the map has a rim. */
    DK_EDGE_WRAP       /* The opposite edge: the map tiles. */
} dk_edge;

extern const char *const dk_edge_names[]; /* Ends with NULL. */

/* A map's apron is a border of extra cells round it, which gives the cells at its edge their
 * neighbours. This is its width: two cells, so that a river at the edge can tell whether the road
 * beyond it is a bridge. */
enum { DK_MAP_APRON = 2 };

/* What the apron holds where there is no letter: a neighbour that counts as the same as every
 * cell, and one that differs from every cell. */
enum { DK_OUTSIDE_SAME = 1, DK_OUTSIDE_DIFFERENT = 2 };

typedef enum dk_place_kind { DK_PLACE_TOWN, DK_PLACE_DUNGEON } dk_place_kind;

extern const char *const dk_place_kind_names[]; /* Ends with NULL. */

enum { DK_MAX_PLACE_NAME = 48 };

typedef struct dk_place {
    dk_place_kind kind;
    int64_t x, y; /* In the world: take away the map's own x and y to find the cell. */
    char name[DK_MAX_PLACE_NAME];
} dk_place;

enum { DK_PLACE_SEED_DIGITS = 16 };

/* The options that generate what lies below an entrance: see dungeon.h. It has a boss, chosen as
 * "auto", the place's name as its title, and defaults for all else. */
typedef struct dk_place_dungeon {
    int64_t x, y; /* Those of the entrance. */
    int version;  /* Of the dungeon generator. */
    char seed[DK_PLACE_SEED_DIGITS + 1];
    const char *style; /* One of dk_dungeon_style_names. */
    int rooms;         /* 0 unless the style is prefab. */
    int floors, locks, min_level, max_level;
} dk_place_dungeon;

/* The numbers that a world's letters are chosen from. Each is 0 at sea level, or in a mild, green
 * country. */
typedef enum dk_map_layer {
    DK_MAP_HEIGHT,
    DK_MAP_MOISTURE,
    DK_MAP_TEMPERATURE,
    DK_MAP_LAYERS
} dk_map_layer;

typedef struct dk_map {
    int width, height;
    int64_t x, y;   /* Where the north-west cell lies in the world; 0 for a grid. */
    bool generated; /* A window on a world, and not a grid that was read. */

    /* The north-west cell. The apron round the map holds the
     * true neighbours or what the edge rule puts there: see dk_map_letter(). */
    const char *letters;
    ptrdiff_t stride;

    const uint8_t *masks; /* Row by row, `width` to a row. */

    const dk_place *places; /* Those inside the map, north to south and then west to east. */
    size_t place_count;

    /* One for each place of kind dungeon, in their order; NULL unless the options asked for them.
     */
    const dk_place_dungeon *dungeons;
    const int16_t *layers[DK_MAP_LAYERS]; /* As `masks`; NULL unless the options asked for it. */
} dk_map;

/* A printable ASCII letter, or in the apron perhaps a DK_OUTSIDE_ value.
 * `x` and `y` may lie up to DK_MAP_APRON cells outside the map. */
static inline char dk_map_letter(const dk_map *map, int x, int y) {
    return map->letters[y * map->stride + x];
}

static inline uint8_t dk_map_mask(const dk_map *map, int x, int y) {
    return map->masks[(size_t)y * (size_t)map->width + (size_t)x];
}

/* ---- Reading. A map lives as long as `arena`. A fault in the input is DK_ERR_BAD_CONTENT, with
 * its line and column; a side over `max_side` is DK_ERR_LIMIT. */

typedef struct dk_grid_options {
    /* The letters allowed. One that is not here is tried in the other case. */
    const char *alphabet;
    dk_edge edge;
    int max_side; /* At most DK_MAX_MAP_SIDE. */
} dk_grid_options;

dk_grid_options dk_grid_defaults(void);

/* Reads a grid file: the number of rows and of columns, which may be left out, then the rows. */
dk_status dk_map_read_grid(const dk_file *file, const dk_grid_options *options, dk_arena *arena,
                           dk_map **out, dk_error *err);

/* Reads a JSON array of rows, or a JSON string that holds a grid file. */
dk_status dk_map_read_grid_json(const dk_node *grid, const dk_grid_options *options,
                                dk_arena *arena, dk_map **out, dk_error *err);

/* Replaces the map's masks with those of a mask file, text or binary, of the same size. */
dk_status dk_map_read_masks(dk_map *map, const dk_file *file, dk_arena *arena, dk_error *err);

/* The same from a JSON array of rows of numbers, or a JSON string that holds a mask file. */
dk_status dk_map_read_masks_json(dk_map *map, const dk_node *masks, dk_arena *arena, dk_error *err);

/* ---- Writing. Check the buffer's status afterwards. */

/* Adds the map's members to a JSON object that the caller has opened, and will close. */
void dk_map_write_json(const dk_map *map, dk_buf *out);

void dk_map_write_grid(const dk_map *map, dk_buf *out);
void dk_map_write_masks_text(const dk_map *map, dk_buf *out);
void dk_map_write_masks_binary(const dk_map *map, dk_buf *out);

#ifdef __cplusplus
}
#endif

#endif
