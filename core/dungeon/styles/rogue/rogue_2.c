/* The rogue style from version 2: a room fills most of each region, and a short corridor leads
 * through each crossing.
 *
 * No path is searched for. A corridor runs straight out from its room's wall, so it meets no other.
 * It may turn twice on the way, but only if it is alone on its side of the room, and only the
 * corridors of one axis do. */
#include <limits.h>

#include "dungeon/styles/decor.h"
#include "dungeon/styles/regions/floors.h"
#include "dungeon/styles/rogue/dig.h"
#include "dungeon/styles/rogue/room_shape.h"
#include "dungeon/styles/style.h"

enum {
    LEAST_SIDE = 4,  /* Of a room's floor. */
    LEAST_FILL = 55, /* Percent of the width or height that its region allows. */
    LONGEST_SIDE = 15,
    TURNING_SPACE = 3 /* Between a room's floor and the edge of what its region allows. */
};
_Static_assert(LEAST_SIDE *LEAST_SIDE >= DK_LEAST_ROOM_FLOOR, "the planner counts on this floor");

static const dk_span no_span = {INT_MAX, INT_MIN};

/* For each side of a region: where its crossings are, along that side; and where the room's door
 * is, if its one corridor turns. */
typedef struct region_sides {
    dk_span crossings[DK_SIDES];
    int turned_door[DK_SIDES];
} region_sides;

typedef struct rogue_digger {
    dk_dungeon_draft *draft;
    const dk_region_floor *floor;
    region_sides *sides; /* For each region. */
    dk_rng *rng;
} rogue_digger;

/* A region's last column and row are left for corridors, so that no two rooms' walls touch. */
static dk_box interior(const dk_grid *grid, dk_box region) {
    region.width -= region.x + region.width < grid->width;
    region.height -= region.y + region.height < grid->height;
    return dk_box_grow(region, -1);
}

static dk_span span_with(dk_span span, dk_span more) {
    return (dk_span){dk_min(span.first, more.first), dk_max(span.last, more.last)};
}

/* The columns or rows of a box that run along that side of it. */
static dk_span span_along(dk_box box, dk_side side) {
    return dk_is_vertical(side) ? (dk_span){box.x, box.x + box.width - 1}
                                : (dk_span){box.y, box.y + box.height - 1};
}

static int position_along(dk_point at, dk_side side) {
    return dk_is_vertical(side) ? at.x : at.y;
}

/* ---- Rooms */

/* A stretch of `allowed` that covers `needed` and, where it can, a tile beyond each end. */
static dk_span draw_span(dk_span allowed, dk_span needed, bool grand, dk_rng *rng) {
    const int space = allowed.last - allowed.first + 1, longest = dk_min(space, LONGEST_SIDE);
    const int shortest = dk_clamp(space * LEAST_FILL / 100, LEAST_SIDE, longest);
    int length = grand ? longest : dk_rng_range(rng, shortest, longest);
    int least = allowed.first, most = allowed.last;
    if (needed.first <= needed.last) {
        needed = (dk_span){dk_max(needed.first - 1, allowed.first),
                           dk_min(needed.last + 1, allowed.last)};
        length = dk_max(length, needed.last - needed.first + 1);
        least = dk_max(least, needed.last - length + 1);
        most = needed.first;
    }
    const int first = dk_rng_range(rng, least, dk_min(most, allowed.last - length + 1));
    return (dk_span){first, first + length - 1};
}

/* Chooses the room's extent along the wall on `side`. Its doors there and opposite face their
 * crossings, except those that `may_turn`. */
static dk_span fit_walls(const rogue_digger *r, int region, dk_side side, const bool *may_turn,
                         dk_room_outline *room) {
    const dk_box allowed = interior(&r->draft->grid, r->floor->partition.boxes[region]);
    region_sides *sides = &r->sides[region];
    const dk_side walls[] = {side, dk_opposite(side)};
    dk_span needed = no_span;
    if (room->landing) needed.first = needed.last = position_along(*room->landing, side);
    for (int i = 0; i < 2; i++)
        if (!may_turn[walls[i]]) needed = span_with(needed, sides->crossings[walls[i]]);
    const dk_span span = draw_span(span_along(allowed, side), needed, room->grand, r->rng);

    for (int i = 0; i < 2; i++) {
        const dk_span crossings = sides->crossings[walls[i]];
        const int middle = (span.first + span.last) / 2;
        const bool faces = crossings.first > span.first && crossings.first < span.last;
        const bool turns = may_turn[walls[i]] && !faces;
        sides->turned_door[walls[i]] = turns ? middle : DK_NONE;
        room->doors[walls[i]] = turns ? (dk_span){middle, middle} : crossings;
    }
    return span;
}

static void place_room(const rogue_digger *r, int region) {
    dk_dungeon_draft *draft = r->draft;
    const int id = r->floor->first_room + region;
    dk_room_outline room = {.z = r->floor->z,
                            .landing = region ? NULL : r->floor->landing,
                            .grand = id == draft->exit_room};
    bool may_turn[DK_SIDES] = {false};
    const dk_side straight = dk_rng_chance(r->rng, 3, 4) ? DK_NORTH : DK_WEST;
    const dk_side turning = straight == DK_NORTH ? DK_WEST : DK_NORTH;
    const dk_span first = fit_walls(r, region, straight, may_turn, &room);

    const dk_span allowed =
        span_along(interior(&draft->grid, r->floor->partition.boxes[region]), straight);
    const int space[] = {first.first - allowed.first, allowed.last - first.last};
    for (int i = 0; i < 2; i++) {
        const dk_side side = i ? dk_opposite(turning) : turning;
        const dk_span crossings = r->sides[region].crossings[side];
        may_turn[side] = crossings.first == crossings.last && space[i] >= TURNING_SPACE;
    }
    const dk_span second = fit_walls(r, region, turning, may_turn, &room);

    const dk_span xs = straight == DK_NORTH ? first : second,
                  ys = straight == DK_NORTH ? second : first;
    room.floor = dk_box_between((dk_point){xs.first, ys.first, 0}, (dk_point){xs.last, ys.last, 0});
    dk_paint_room(&draft->grid, &room, r->rng);
    draft->rooms[id] = (dk_room){.box = dk_box_grow(room.floor, 1),
                                 .z = room.z,
                                 .floors = 1,
                                 .center = dk_box_middle(room.floor, room.z)};
}

/* ---- Corridors */

/* Hangs the room's door on that side, and digs from it to the crossing at `to`. */
static void dig_half(const rogue_digger *r, int region, dk_side side, dk_point to, int corridor) {
    dk_dungeon_draft *draft = r->draft;
    const int id = r->floor->first_room + region, turned = r->sides[region].turned_door[side];
    const dk_box box = draft->rooms[id].box;
    const dk_side along = dk_along(side);
    const dk_point facing = {
        dk_is_vertical(side) ? to.x : box.x + (side == DK_EAST) * (box.width - 1),
        dk_is_vertical(side) ? box.y + (side == DK_SOUTH) * (box.height - 1) : to.y, to.z};
    const int offset = turned == DK_NONE ? 0 : turned - position_along(to, side);
    const dk_point door = dk_step(facing, along, offset);
    const int to_turn = offset ? 2 : 1;
    dk_dig_run(&draft->grid, dk_step(door, side, 1), dk_step(door, side, to_turn));
    dk_dig_run(&draft->grid, dk_step(door, side, to_turn), dk_step(facing, side, to_turn));
    dk_dig_run(&draft->grid, dk_step(facing, side, to_turn), to);
    dk_grid_set(&draft->grid, door, DK_TILE_DOOR);
    draft->edges[draft->edge_count++] =
        (dk_dungeon_edge){{id, corridor}, DK_LINK_DOOR, door, draft->door_count, false};
    draft->doors[draft->door_count++] = (dk_door){.at = door, .side = side, .span = 1};
}

static dk_side side_of(const dk_crossing *crossing, int end) {
    return end ? dk_opposite(crossing->side) : crossing->side;
}

static void list_crossings(const rogue_digger *r) {
    const dk_partition *partition = &r->floor->partition;
    for (int region = 0; region < partition->count; region++)
        for (int side = 0; side < DK_SIDES; side++) r->sides[region].crossings[side] = no_span;
    for (int i = 0; i < 2 * partition->crossing_count; i++) {
        const dk_crossing *crossing = &partition->crossings[i / 2];
        const int at = position_along(crossing->at, crossing->side);
        dk_span *span = &r->sides[crossing->regions[i % 2]].crossings[side_of(crossing, i % 2)];
        *span = span_with(*span, (dk_span){at, at});
    }
}

static dk_status dig_floor(dk_dungeon_draft *draft, const dk_region_floor *floor, void *context,
                           dk_rng *rng) {
    const dk_partition *partition = &floor->partition;
    rogue_digger *r = context;
    if (!r->sides)
        r->sides = dk_arena_alloc(draft->arena, (size_t)partition->count * sizeof *r->sides);
    if (!r->sides) return DK_FAIL_MEMORY(draft->err);
    *r = (rogue_digger){draft, floor, r->sides, rng};
    list_crossings(r);
    for (int region = 0; region < partition->count; region++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        place_room(r, region);
    }
    for (int i = 0; i < partition->crossing_count; i++) {
        const dk_crossing *crossing = &partition->crossings[i];
        const int corridor = draft->room_count + draft->corridor_count++;
        for (int end = 0; end < 2; end++)
            dig_half(r, crossing->regions[end], side_of(crossing, end), crossing->at, corridor);
    }
    return DK_OK;
}

static dk_status build_rogue(dk_dungeon_draft *draft, dk_rng *rng) {
    static const dk_region_style style = {.usual = {.width = 16, .height = 11},
                                          .least = {.width = 9, .height = 8},
                                          .doors_per_crossing = 2,
                                          .edges_per_crossing = 2,
                                          .interior = interior,
                                          .dig = dig_floor};
    rogue_digger digger = {0};
    return dk_build_regions(draft, &style, &digger, rng);
}

const dk_style_rules dk_rogue_rules_2 = {.build = build_rogue,
                                         .decor = &dk_masonry_decor,
                                         .has_doors = true,
                                         .centers_start_and_exit = true};
