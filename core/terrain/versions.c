/* A released row never changes: a better algorithm or default pack is a new row. */
#include "terrain/versions.h"

static const dk_world_version rows[] = {
    {.packs = {.tileset = "default"},
     .dungeon = 2,
     .create_land = dk_land_create,
     .draw_ground = dk_draw_ground,
     .plan_rivers = dk_plan_rivers,
     .draw_rivers = dk_draw_rivers,
     .plan_roads = dk_plan_roads,
     .draw_roads = dk_draw_roads},
};

const dk_versions dk_world_versions = DK_VERSIONS(rows);
