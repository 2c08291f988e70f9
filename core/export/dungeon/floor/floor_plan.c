#include "export/dungeon/floor/floor_plan.h"

const dk_xy dk_side_steps[4] = {
    [DK_NORTH] = {0, -1}, [DK_EAST] = {1, 0}, [DK_SOUTH] = {0, 1}, [DK_WEST] = {-1, 0}};

dk_status dk_floor_check(const dk_dungeon *dungeon, int z, dk_error *err) {
    if (!dk_dungeon_style_traits(dungeon->style))
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "there is no style %d", (int)dungeon->style);
    return dk_check_range("floor", z, 0, dungeon->floors - 1, err);
}

static bool stands_free(const dk_dungeon *dungeon, int x, int y, int z) {
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if ((dx || dy) && !dk_tile_walkable(dk_dungeon_tile(dungeon, x + dx, y + dy, z)))
                return false;
    return true;
}

static uint8_t *tile_bits(const dk_floor_plan *plan, int x, int y) {
    return &plan->tiles[y * plan->dungeon->width + x];
}

static void read_tiles(dk_floor_plan *plan) {
    const dk_dungeon *dungeon = plan->dungeon;
    dk_xy least = {dungeon->width, dungeon->height};
    dk_xy most = {-1, -1};
    for (int y = 0; y < dungeon->height; y++)
        for (int x = 0; x < dungeon->width; x++) {
            const char tile = dk_dungeon_tile(dungeon, x, y, plan->z);
            if (tile == DK_TILE_ROCK) continue;
            if (tile != DK_TILE_WALL)
                *tile_bits(plan, x, y) =
                    DK_PLAN_OPEN | (tile == DK_TILE_FLOOR ? 0 : DK_PLAN_OCCUPIED);
            else if (plan->traits->has_pillars && stands_free(dungeon, x, y, plan->z))
                *tile_bits(plan, x, y) = DK_PLAN_OPEN | DK_PLAN_PILLAR | DK_PLAN_OCCUPIED;
            else
                plan->wall_count++;
            least = (dk_xy){x < least.x ? x : least.x, y < least.y ? y : least.y};
            most = (dk_xy){x > most.x ? x : most.x, y};
        }
    /* To players, a floor of nothing but hidden rooms is solid rock. */
    plan->bounds = most.x < 0
                       ? (dk_box){0, 0, 1, 1}
                       : (dk_box){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

static void note_trap(dk_floor_plan *plan, const dk_entity *trap) {
    const dk_box area = trap->trap.area;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (dk_plan_open(plan, x, y)) *tile_bits(plan, x, y) |= DK_PLAN_TRAPPED;
}

/* A light on a wall is drawn over the floor in front of it. */
static void note_light(dk_floor_plan *plan, const dk_entity *light) {
    const dk_xy at = dk_light_position(plan->dungeon, light);
    *tile_bits(plan, at.x / DK_TILE_UNITS, at.y / DK_TILE_UNITS) |= DK_PLAN_OCCUPIED;
}

static void note_entities(dk_floor_plan *plan) {
    const dk_dungeon *dungeon = plan->dungeon;
    if (dungeon->start.z == plan->z)
        *tile_bits(plan, dungeon->start.x, dungeon->start.y) |= DK_PLAN_OCCUPIED;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->at.z != plan->z || entity->kind == DK_ENTITY_MARKER) continue;
        *tile_bits(plan, entity->at.x, entity->at.y) |= DK_PLAN_OCCUPIED;
        if (entity->water) *tile_bits(plan, entity->at.x, entity->at.y) |= DK_PLAN_WATER;
        if (entity->kind == DK_ENTITY_TRAP) note_trap(plan, entity);
        if (entity->kind == DK_ENTITY_LIGHT) note_light(plan, entity);
    }
}

static void seal_secret_doors(dk_floor_plan *plan) {
    for (size_t i = 0; i < plan->dungeon->door_count; i++) {
        const dk_door *door = &plan->dungeon->doors[i];
        if (!door->secret || door->at.z != plan->z) continue;
        const dk_xy out = dk_side_steps[door->side];
        for (int n = 0; n < DK_SECRET_DOOR_DEPTH; n++)
            *tile_bits(plan, door->at.x + n * out.x, door->at.y + n * out.y) = 0;
    }
}

dk_status dk_floor_plan_make(const dk_dungeon *dungeon, int z, dk_secret_doors secrets,
                             dk_arena *arena, dk_floor_plan *out, dk_error *err) {
    DK_TRY(dk_floor_check(dungeon, z, err));
    uint8_t *tiles = DK_NEW(arena, uint8_t, (size_t)dungeon->width * (size_t)dungeon->height);
    if (!tiles) return DK_FAIL_MEMORY(err);
    *out = (dk_floor_plan){.dungeon = dungeon,
                           .traits = dk_dungeon_style_traits(dungeon->style),
                           .z = z,
                           .tiles = tiles};
    read_tiles(out);
    if (secrets == DK_SECRETS_SEALED) seal_secret_doors(out);
    note_entities(out);
    return DK_OK;
}

dk_xy dk_light_position(const dk_dungeon *dungeon, const dk_entity *light) {
    /* From the middle of the wall's tile, and far enough to clear a wall that slants past. */
    enum { FROM_FLAT_WALL = 77, FROM_CORNER = 58, INTO_CORNER = 86 };
    const dk_point at = light->at;
    const dk_xy middle = dk_tile_middle(at.x, at.y);
    if (dk_tile_walkable(dk_dungeon_tile(dungeon, at.x, at.y, at.z))) return middle;

    dk_xy facing = {0};
    for (int side = DK_NORTH; side <= DK_WEST; side++) {
        const dk_xy step = dk_side_steps[side];
        if (!dk_tile_walkable(dk_dungeon_tile(dungeon, at.x + step.x, at.y + step.y, at.z)))
            continue;
        facing = (dk_xy){facing.x ? facing.x : step.x, facing.y ? facing.y : step.y};
    }
    /* In the corner of a room, a wall meets the floor only at a point. */
    for (int corner = 0; corner < 4 && !facing.x && !facing.y; corner++) {
        const dk_xy step = {corner % 2 ? 1 : -1, corner / 2 ? 1 : -1};
        if (dk_tile_walkable(dk_dungeon_tile(dungeon, at.x + step.x, at.y + step.y, at.z)))
            return (dk_xy){middle.x + step.x * INTO_CORNER, middle.y + step.y * INTO_CORNER};
    }
    const int reach = facing.x && facing.y ? FROM_CORNER : FROM_FLAT_WALL;
    return (dk_xy){middle.x + facing.x * reach, middle.y + facing.y * reach};
}
