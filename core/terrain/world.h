/* One world: its version's passes, and the land that they draw. */
#ifndef TERRAIN_WORLD_H
#define TERRAIN_WORLD_H

#include "terrain/versions.h"

typedef struct dk_world {
    const dk_world_version *version;
    dk_land land;
    dk_world_extras extras; /* None, until the caller sets them. */
} dk_world;

/* Checks the options too. */
dk_status dk_world_create(const dk_world_options *options, const dk_rng *rng, dk_isa isa,
                          dk_world *out, dk_error *err);

/* Checks the window, runs the passes and computes the masks. Without roads there are no places. */
dk_status dk_world_draw(const dk_world *world, const dk_window *window, bool with_roads,
                        dk_arena *arena, dk_map **out, dk_error *err);

/* What dk_world_find_journey() does, once it has made its world. */
dk_status dk_world_journey(const dk_world *world, dk_arena *arena, dk_journey *out, dk_error *err);

#endif
