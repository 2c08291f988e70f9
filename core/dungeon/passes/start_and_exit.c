/* Places the two ends of the journey: the player, and an exit far away. */
#include "dungeon/draft/draft.h"

enum { FAR_PERCENT = 72 };

static bool may_hold_exit(const dk_room *room) {
    return !room->hidden && !room->cap;
}

/* About how many steps it is to the middle of a room. */
static int walk_to(const dk_build *build, int id) {
    const dk_node_facts *facts = &build->facts[id];
    if (id == build->start_room) return 0;
    return facts->distance + dk_distance(build->ways[facts->entrance].at, build->rooms[id].center);
}

/* The higher, the better a room suits the exit. Among rooms that are far both in depth and on foot,
 * the best is tagged for it, then on the last floor, then no corridor. */
static int exit_score(const dk_build *build, int id, int longest_walk) {
    const dk_room *room = &build->rooms[id];
    const int by_depth = 100 * room->depth / dk_max(build->max_depth, 1);
    const int on_foot = (int)(INT64_C(100) * walk_to(build, id) / longest_walk);
    const int farness = dk_min(by_depth, on_foot);
    const bool meant = room->plan && (room->plan->tags & DK_TAG_EXIT);
    const bool lowest = room->z + room->floors == build->grid.floors;
    const int rank = farness >= FAR_PERCENT ? 2 + dk_room_is_chamber(room) + 2 * lowest + 4 * meant
                                            : by_depth >= 50;
    return 1000 * rank + 2 * farness + on_foot;
}

/* The best room after those that score `limit` or more, where the id breaks ties. */
static int next_exit_room(const dk_build *build, int longest_walk, int64_t *limit) {
    int best = DK_NONE;
    int64_t best_score = -1;
    for (int id = 0; id < build->room_count; id++) {
        if (!may_hold_exit(&build->rooms[id])) continue;
        const int64_t score = (int64_t)exit_score(build, id, longest_walk) * build->room_count + id;
        if (score <= best_score || score >= *limit) continue;
        best = id;
        best_score = score;
    }
    *limit = best_score;
    return best;
}

static bool is_plain_floor(const dk_build *build, const dk_room *room, dk_point at) {
    const dk_shape *shape = dk_room_shape(room);
    const dk_point local = dk_minus(at, dk_room_corner(room));
    if (dk_grid_get(&build->grid, at) != DK_TILE_FLOOR) return false;
    return !shape ||
           (dk_grid_get(&shape->grid, local) == DK_TILE_FLOOR && !dk_shape_mark(shape, local));
}

/* Prefabs and chambers are shaped round their middle, so the start and exit stand there, just clear
 * of the room's label. In a rogue room any tile is as likely. */
static bool find_place_of_honor(const dk_build *build, int id, dk_rng *rng, dk_point *out) {
    const dk_room *room = &build->rooms[id];
    *out = dk_step(room->center, DK_SOUTH, 1);
    return (build->options->style != DK_STYLE_ROGUE && is_plain_floor(build, room, *out)) ||
           dk_find_spot(build, id, false, rng, out);
}

dk_status dk_place_start_and_exit(dk_build *build, dk_rng *rng) {
    if (!find_place_of_honor(build, build->start_room, rng, &build->start))
        return DK_FAIL(build->err, DK_ERR_IMPOSSIBLE,
                       "room %d, the start, has no free floor for the player", build->start_room);
    dk_grid_set(&build->grid, build->start, DK_TILE_TAKEN);

    int longest_walk = 1;
    for (int id = 0; id < build->room_count; id++)
        if (may_hold_exit(&build->rooms[id]))
            longest_walk = dk_max(longest_walk, walk_to(build, id));
    dk_entity way_out = {.kind = DK_ENTITY_EXIT};
    int64_t limit = INT64_MAX;
    do {
        way_out.room = next_exit_room(build, longest_walk, &limit);
        if (way_out.room == DK_NONE)
            return DK_FAIL(build->err, DK_ERR_IMPOSSIBLE, "no room has free floor for the exit");
    } while (!find_place_of_honor(build, way_out.room, rng, &way_out.at));
    build->exit_room = way_out.room;
    return dk_add_entity(build, way_out);
}
