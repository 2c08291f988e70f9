/* Places the player's start, and an exit far from it. */
#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"

enum { FAR_PERCENT = 72 };

static bool may_hold_exit(const dk_room *room) {
    return !room->hidden && !room->cap;
}

/* About how many steps it is to the middle of a room. */
static int walk_to(const dk_dungeon_draft *draft, int id) {
    const dk_node_info *info = &draft->info[id];
    if (id == draft->start_room) return 0;
    return info->distance + dk_distance(draft->edges[info->entrance].at, draft->rooms[id].center);
}

static int find_longest_walk(const dk_dungeon_draft *draft) {
    int longest_walk = 1;
    for (int id = 0; id < draft->room_count; id++)
        if (may_hold_exit(&draft->rooms[id]))
            longest_walk = dk_max(longest_walk, walk_to(draft, id));
    return longest_walk;
}

/* The higher, the better a room suits the exit. Among rooms that are far both in depth and on foot,
 * the best is tagged for it, then on the last floor, then no corridor. */
static int exit_score(const dk_dungeon_draft *draft, int id, int longest_walk) {
    const dk_room *room = &draft->rooms[id];
    const int by_depth = 100 * room->depth / dk_max(draft->max_depth, 1);
    const int on_foot = (int)(INT64_C(100) * walk_to(draft, id) / longest_walk);
    const int percent_far = dk_min(by_depth, on_foot);
    const bool tagged_exit = room->plan && (room->plan->tags & DK_TAG_EXIT);
    const bool lowest = room->z + room->floors == draft->grid.floors;
    const int rank = percent_far >= FAR_PERCENT
                         ? 2 + dk_room_is_chamber(room) + 2 * lowest + 4 * tagged_exit
                         : by_depth >= 50;
    return 1000 * rank + 2 * percent_far + on_foot;
}

/* The best room that scores below `*limit`, which becomes its score. The id breaks ties. */
static int next_exit_room(const dk_dungeon_draft *draft, int longest_walk, int64_t *limit) {
    int best = DK_NONE;
    int64_t best_score = -1;
    for (int id = 0; id < draft->room_count; id++) {
        if (!may_hold_exit(&draft->rooms[id])) continue;
        const int64_t score = (int64_t)exit_score(draft, id, longest_walk) * draft->room_count + id;
        if (score <= best_score || score >= *limit) continue;
        best = id;
        best_score = score;
    }
    *limit = best_score;
    return best;
}

/* The center itself is left for the room's label. */
static bool find_start_or_exit_tile(const dk_dungeon_draft *draft, int id, dk_rng *rng,
                                    dk_point *out) {
    const dk_room *room = &draft->rooms[id];
    *out = dk_step(room->center, DK_SOUTH, 1);
    return (draft->rules->centers_start_and_exit && dk_is_plain_floor(draft, room, *out)) ||
           dk_find_free_tile(draft, id, false, rng, out);
}

/* The best room that has free floor for the exit, and for the boss if it goes with the exit. */
static dk_status choose_exit_room(dk_dungeon_draft *draft, dk_rng *rng, dk_point *at) {
    const int longest_walk = find_longest_walk(draft);
    const bool with_boss = draft->bestiary.has_boss && draft->boss_room == DK_NONE;
    for (int64_t limit = INT64_MAX;;) {
        const int room = next_exit_room(draft, longest_walk, &limit);
        if (room == DK_NONE)
            return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE, "no room has free floor for the exit%s",
                           with_boss ? " and the boss" : "");
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        if (!find_start_or_exit_tile(draft, room, rng, at) ||
            (with_boss && !dk_has_free_tiles(draft, room, 2)))
            continue;
        if (2 * draft->rooms[room].depth < draft->max_depth && with_boss)
            return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                           "no room far from the start has free floor for the exit and the boss; "
                           "ask for boss=none");
        draft->exit_room = room;
        return DK_OK;
    }
}

typedef dk_status exit_chooser(dk_dungeon_draft *draft, dk_rng *rng, dk_point *at);

static dk_status place_ends(dk_dungeon_draft *draft, exit_chooser *choose, dk_rng *rng) {
    if (!find_start_or_exit_tile(draft, draft->start_room, rng, &draft->start))
        return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                       "room %d, the start, has no free floor for the player", draft->start_room);
    dk_grid_set(&draft->grid, draft->start, DK_TILE_OCCUPIED);

    dk_entity exit_entity = {.kind = DK_ENTITY_EXIT};
    if (draft->exit_room == DK_NONE)
        DK_TRY(choose(draft, rng, &exit_entity.at));
    else if (!find_start_or_exit_tile(draft, draft->exit_room, rng, &exit_entity.at))
        return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE, "room %d has no free floor for the exit",
                       draft->exit_room);
    exit_entity.room = draft->exit_room;
    return dk_add_entity(draft, exit_entity);
}

dk_status dk_place_start_and_exit(dk_dungeon_draft *draft, dk_rng *rng) {
    return place_ends(draft, choose_exit_room, rng);
}

/* ---- From version 2: the exit is on the last floor */

/* Of rooms at least half as deep as the deepest, the best is tagged for the exit, then no corridor,
 * then a dead end; and otherwise the farthest. */
static int last_floor_score(const dk_dungeon_draft *draft, int id, int longest_walk) {
    const dk_room *room = &draft->rooms[id];
    const int by_depth = 100 * room->depth / dk_max(draft->max_depth, 1);
    const int on_foot = (int)(INT64_C(100) * walk_to(draft, id) / longest_walk);
    const bool tagged_exit = room->plan && (room->plan->tags & DK_TAG_EXIT);
    return 4000 * (2 * room->depth >= draft->max_depth) + 2000 * tagged_exit +
           1000 * dk_room_is_chamber(room) + 25 * (draft->info[id].degree == 1) + by_depth +
           on_foot;
}

static int bottom_of(const dk_room *room) {
    return room->z + room->floors - 1;
}

static dk_status choose_exit_on_last_floor(dk_dungeon_draft *draft, dk_rng *rng, dk_point *at) {
    int last = 0; /* In a layout, the floors below it may be hidden rooms alone. */
    for (const dk_room *room = draft->rooms; room < DK_END(draft->rooms, draft->room_count); room++)
        if (may_hold_exit(room)) last = dk_max(last, bottom_of(room));
    const bool with_boss = draft->bestiary.has_boss && draft->boss_room == DK_NONE;
    const int longest_walk = find_longest_walk(draft);
    for (int id = 0, best = -1; id < draft->room_count; id++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const dk_room *room = &draft->rooms[id];
        if (!may_hold_exit(room) || bottom_of(room) != last) continue;
        const int score = last_floor_score(draft, id, longest_walk);
        dk_point tile;
        if (score <= best || !dk_has_free_tiles(draft, id, 1 + with_boss) ||
            !(room->z == last ? find_start_or_exit_tile(draft, id, rng, &tile)
                              : dk_find_free_tile_on(draft, id, last, false, rng, &tile)))
            continue;
        best = score;
        draft->exit_room = id;
        *at = tile;
    }
    if (draft->exit_room == DK_NONE)
        return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                       "no room of the last floor has free floor for the exit%s",
                       with_boss ? " and the boss; ask for boss=none" : "");
    if (2 * draft->rooms[draft->exit_room].depth >= draft->max_depth || draft->options->layout)
        return DK_OK;
    return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                   "no room of the last floor is far enough from the start for the exit");
}

dk_status dk_place_start_and_last_exit(dk_dungeon_draft *draft, dk_rng *rng) {
    return place_ends(draft, choose_exit_on_last_floor, rng);
}
