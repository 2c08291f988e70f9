/* The geometry of one floor: which tiles are open, and the line that the walls follow. */
#ifndef DELVEKIT_EXPORT_DUNGEON_FLOOR_FLOOR_PLAN_H
#define DELVEKIT_EXPORT_DUNGEON_FLOOR_FLOOR_PLAN_H

#include "delvekit/dungeon.h"
#include "export/draw/scene.h"

/* The bits of a tile. */
enum {
    DK_PLAN_OPEN = 1,      /* Inside the walls. */
    DK_PLAN_PILLAR = 2,    /* A wall tile that stands free. It counts as open. */
    DK_PLAN_OCCUPIED = 4,  /* Something is there, so a label should not be. */
    DK_PLAN_TRAPPED = 8,   /* Within a trap's reach. */
    DK_PLAN_LABELLED = 16, /* Under writing. */
    DK_PLAN_WATER = 32,
};

/* A secret door goes through its own room's wall, and that of the room that abuts. */
enum { DK_SECRET_DOOR_DEPTH = 2 };

typedef enum dk_secret_doors {
    DK_SECRETS_OPEN,  /* Like other doorways. */
    DK_SECRETS_SEALED /* Wall all the way through, which leaves no tell-tale niche. */
} dk_secret_doors;

typedef struct dk_floor_plan {
    const dk_dungeon *dungeon;
    const dk_dungeon_traits *traits; /* Of its style. */
    int z;
    uint8_t *tiles;
    dk_box bounds; /* Of all that is not rock. */
    int wall_count;
} dk_floor_plan;

/* Closed loops, each with the open side on its right. No three points in a row are in line. */
typedef struct dk_outline {
    dk_xy *points;
    dk_slice *loops;
    size_t point_count, loop_count;
    size_t point_capacity, loop_capacity;
} dk_outline;

/* One tile towards each dk_side. */
extern const dk_xy dk_side_steps[4];

/* DK_ERR_BAD_OPTION unless the dungeon has a known style and a floor `z`. */
dk_status dk_floor_check(const dk_dungeon *dungeon, int z, dk_error *err);

dk_status dk_floor_plan_make(const dk_dungeon *dungeon, int z, dk_secret_doors secrets,
                             dk_arena *arena, dk_floor_plan *out, dk_error *err);

/* Walls follow the edges of tiles, and cut the corners that the style's dk_wall_kind says. They
 * never cross the middle of a tile. */
dk_status dk_outline_trace(const dk_floor_plan *plan, dk_arena *arena, dk_outline *out,
                           dk_error *err);

/* Where a light shines from: the middle of its tile, or the face of the wall that it hangs on. */
dk_xy dk_light_position(const dk_dungeon *dungeon, const dk_entity *light);

/* Looks random but depends on its arguments alone, and so tells nothing of the seed. */
static inline uint64_t dk_position_hash(int x, int y, int salt) {
    return dk_mix(dk_mix(((uint64_t)(uint32_t)x << 32 | (uint32_t)y) + DK_RNG_STEP) +
                  (uint32_t)salt);
}

static inline bool dk_plan_has(const dk_floor_plan *plan, int x, int y, unsigned bits) {
    const dk_dungeon *dungeon = plan->dungeon;
    return x >= 0 && y >= 0 && x < dungeon->width && y < dungeon->height &&
           (plan->tiles[y * dungeon->width + x] & bits);
}

static inline bool dk_plan_open(const dk_floor_plan *plan, int x, int y) {
    return dk_plan_has(plan, x, y, DK_PLAN_OPEN);
}

static inline dk_xy dk_tile_middle(int x, int y) {
    return (dk_xy){x * DK_TILE_UNITS + DK_HALF_TILE, y * DK_TILE_UNITS + DK_HALF_TILE};
}

/* On a tabletop the rest are tokens that the game master moves, or secrets. */
static inline bool dk_entity_is_scenery(const dk_entity *entity) {
    return entity->kind == DK_ENTITY_LIGHT || entity->kind == DK_ENTITY_FURNITURE ||
           entity->kind == DK_ENTITY_CHEST || entity->kind == DK_ENTITY_EXIT;
}

/* Whether the door stands in a wall that runs north and south. */
static inline bool dk_door_is_vertical(const dk_door *door) {
    return door->side == DK_EAST || door->side == DK_WEST;
}

/* Whether a map of floor `z` may show the room's number. From version 2, caps come after hidden
 * rooms and so have other numbers in the players' view. Without theirs, it has only the master's.
 */
static inline bool dk_room_has_number(const dk_dungeon *dungeon, const dk_room *room, int z) {
    if (room->cap && dungeon->player_view && dungeon->version > 1) return false;
    return z >= room->z && z < room->z + room->floors;
}

#endif
