/* The endless world. Each cell depends only on the seed, the options and its own position, so
 * windows join without seams, in any order, and cost the same wherever they lie. */
#ifndef DELVEKIT_WORLD_H
#define DELVEKIT_WORLD_H

#include "delvekit/rng.h"
#include "delvekit/terrain.h"
#include "delvekit/version.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum dk_world_preset {
    DK_WORLD_CONTINENTS,
    DK_WORLD_ISLANDS,
    DK_WORLD_HIGHLANDS,
    DK_WORLD_DESERT,
    DK_WORLD_ARCTIC,
    DK_WORLD_TROPICS
} dk_world_preset;

extern const char *const dk_world_preset_names[]; /* Ends with NULL. */

enum { DK_MAX_WORLD_COORDINATE = 2000000000 }; /* Of a window's corner, either way from 0. */

#define DK_MIN_WORLD_SCALE 0.25
#define DK_MAX_WORLD_SCALE 8.0
#define DK_PRESET_SEA_LEVEL (-1.0)

typedef struct dk_world_options {
    int version;
    dk_world_preset preset;
    double scale;     /* The size of continents, ranges and climates. Counts to three decimals. */
    double sea_level; /* The share of the world under the sea, from 0 to 1, or the preset's own. */
    unsigned layers;  /* Bit n asks for dk_map_layer n. */
    bool dungeons;    /* Asks for what lies below each entrance. */
} dk_world_options;

dk_world_options dk_world_defaults(void);

typedef struct dk_window {
    int64_t x, y; /* Its north-west cell. East and south are positive. */
    int width, height;
} dk_window;

/* The map lives as long as `arena`. Places stand on road cells. */
dk_status dk_world_generate(const dk_world_options *options, const dk_window *window,
                            const dk_rng *rng, dk_arena *arena, dk_map **out, dk_error *err);

/* One cell of a journey's road. */
typedef struct dk_journey_step {
    int64_t x, y; /* In the world. */
    char ground;  /* The letter that the road was laid over: `w` on a bridge, and never `r`. */
} dk_journey_step;

/* A town, a dungeon entrance and the road between them. */
typedef struct dk_journey {
    const dk_map *map;              /* A window that holds them all. */
    const dk_place *town, *dungeon; /* Among the map's places. */
    const dk_journey_step *steps;   /* From the town to the dungeon, both included. No diagonals. */
    size_t step_count;
} dk_journey;

/* Finds a journey near the middle of the world. DK_ERR_IMPOSSIBLE only when the options drown so
 * much land that there is none within a thousand cells. */
dk_status dk_world_find_journey(const dk_world_options *options, const dk_rng *rng, dk_arena *arena,
                                dk_journey *out, dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
