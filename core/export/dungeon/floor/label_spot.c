#include "export/dungeon/floor/label_spot.h"

enum { MAX_SEARCHED = 48 };

/* The room's floor round its anchor, nearest first. */
typedef struct nearby_floor {
    dk_xy tiles[MAX_SEARCHED];
    int count;
} nearby_floor;

dk_xy dk_room_anchor(const dk_floor_plan *plan, const dk_room *room) {
    const dk_box box = room->box;
    if (plan->z != room->z)
        for (int y = box.y; y < box.y + box.height; y++)
            for (int x = box.x; x < box.x + box.width; x++)
                if (dk_dungeon_tile(plan->dungeon, x, y, plan->z) == DK_TILE_UP)
                    return (dk_xy){x, y};
    return (dk_xy){room->center.x, room->center.y};
}

static bool has_tile(const nearby_floor *floor, dk_xy at) {
    for (int i = floor->count - 1; i >= 0; i--)
        if (floor->tiles[i].x == at.x && floor->tiles[i].y == at.y) return true;
    return false;
}

/* Adds the neighbours of tile `i`. Doors and the room's box keep the search out of other rooms. */
static void spread(const dk_floor_plan *plan, dk_box box, nearby_floor *floor, int i) {
    for (int side = DK_NORTH; side <= DK_WEST && floor->count < MAX_SEARCHED; side++) {
        const dk_xy at = {floor->tiles[i].x + dk_side_steps[side].x,
                          floor->tiles[i].y + dk_side_steps[side].y};
        if (at.x >= box.x && at.y >= box.y && at.x < box.x + box.width &&
            at.y < box.y + box.height && dk_plan_open(plan, at.x, at.y) &&
            dk_dungeon_tile(plan->dungeon, at.x, at.y, plan->z) != DK_TILE_DOOR &&
            !has_tile(floor, at))
            floor->tiles[floor->count++] = at;
    }
}

static bool is_clear(const dk_floor_plan *plan, dk_xy middle, dk_xy reach, bool over_walls) {
    for (int y = middle.y - reach.y; y <= middle.y + reach.y; y++)
        for (int x = middle.x - reach.x; x <= middle.x + reach.x; x++)
            if (dk_plan_has(plan, x, y, DK_PLAN_OCCUPIED | DK_PLAN_LABELLED) ||
                (!over_walls && !dk_plan_open(plan, x, y)))
                return false;
    return true;
}

void dk_label_spot_reserve(dk_floor_plan *plan, dk_xy middle, dk_xy reach) {
    const dk_dungeon *dungeon = plan->dungeon;
    for (int y = middle.y - reach.y; y <= middle.y + reach.y; y++)
        for (int x = middle.x - reach.x; x <= middle.x + reach.x; x++)
            if (x >= 0 && y >= 0 && x < dungeon->width && y < dungeon->height)
                plan->tiles[y * dungeon->width + x] |= DK_PLAN_LABELLED;
}

/* On failure, `floor` holds all that was searched. */
static bool search(const dk_floor_plan *plan, const dk_room *room, dk_xy reach, bool over_walls,
                   nearby_floor *floor, dk_xy *middle) {
    *floor = (nearby_floor){.tiles = {dk_room_anchor(plan, room)}, .count = 1};
    for (int i = 0; i < floor->count; i++) {
        *middle = floor->tiles[i];
        if (is_clear(plan, *middle, reach, over_walls)) return true;
        spread(plan, room->box, floor, i);
    }
    return false;
}

bool dk_label_spot_claim(dk_floor_plan *plan, const dk_room *room, dk_xy reach, dk_xy *middle) {
    nearby_floor floor;
    if (!search(plan, room, reach, false, &floor, middle)) return false;
    dk_label_spot_reserve(plan, *middle, reach);
    return true;
}

static dk_xy wall_beside(const dk_floor_plan *plan, const nearby_floor *floor, dk_xy reach) {
    for (int i = 0; i < floor->count; i++)
        for (int side = DK_NORTH; side <= DK_WEST; side++) {
            const dk_xy at = {floor->tiles[i].x + dk_side_steps[side].x,
                              floor->tiles[i].y + dk_side_steps[side].y};
            if (!dk_plan_open(plan, at.x, at.y) && is_clear(plan, at, reach, true)) return at;
        }
    return floor->tiles[0];
}

dk_xy dk_label_spot_squeeze(dk_floor_plan *plan, const dk_room *room, int reach) {
    const dk_xy across = {reach, 0};
    nearby_floor floor;
    dk_xy middle;
    if (!search(plan, room, across, true, &floor, &middle))
        middle = wall_beside(plan, &floor, across);
    dk_label_spot_reserve(plan, middle, across);
    return middle;
}
