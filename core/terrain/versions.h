/* What one version of the world generator fixes. */
#ifndef TERRAIN_VERSIONS_H
#define TERRAIN_VERSIONS_H

#include "delvekit/version.h"
#include "terrain/draw/passes.h"

/* The passes are in the order that dk_world_draw() runs them. */
typedef struct dk_world_version {
    dk_version packs;
    int dungeon; /* The version of the dungeons below its entrances. */
    dk_status (*create_land)(const dk_world_options *options, const dk_rng *rng, dk_isa isa,
                             dk_land *out, dk_error *err);
    void (*draw_ground)(const dk_world_canvas *canvas);
    dk_status (*plan_rivers)(const dk_land *land, dk_extent view, dk_arena *arena, dk_rivers *out,
                             dk_error *err);
    void (*draw_rivers)(const dk_world_canvas *canvas, const dk_rivers *rivers);
    dk_status (*plan_roads)(const dk_land *land, dk_extent view, dk_arena *arena, dk_roads *out,
                            dk_error *err);
    dk_status (*draw_roads)(const dk_world_canvas *canvas, const dk_roads *roads, dk_error *err);
} dk_world_version;

#endif
