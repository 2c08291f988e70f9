/* Holds a dungeon to its promises. It shares no code with the generators: it reads the public
 * result, and works from the tiles wherever it can. */
#ifndef TESTS_DUNGEON_CHECKER_H
#define TESTS_DUNGEON_CHECKER_H

#include "delvekit/dungeon.h"

/* Each returns the first promise that is broken, or NULL. Working memory comes from `arena`. */

/* What holds of every dungeon. With `options` (which may be NULL), also that they were met. */
const char *check_dungeon(const dk_dungeon *d, const dk_dungeon_options *options, dk_arena *arena);

const char *check_flow(const dk_dungeon *d, const dk_node *flow, dk_arena *arena);
const char *check_navmesh(const dk_dungeon *d, dk_arena *arena);
const char *check_player_view(const dk_dungeon *full, const dk_dungeon *view, dk_arena *arena);

/* How many more ways between rooms there are than a tree needs, secret ones aside. */
int count_loops(const dk_dungeon *d);

/* ---- Shared by the checker's files */

#define REQUIRE(condition, promise)                                                                \
    do {                                                                                           \
        if (!(condition)) return promise;                                                          \
    } while (0)

#define REQUIRE_SOUND(check)                                                                       \
    do {                                                                                           \
        const char *broken_ = (check);                                                             \
        if (broken_) return broken_;                                                               \
    } while (0)

static inline int tile_count(const dk_dungeon *d) {
    return d->width * d->height * d->floors;
}

static inline int index_of(const dk_dungeon *d, dk_point at) {
    return (at.z * d->height + at.y) * d->width + at.x;
}

static inline bool is_walkable(char tile) {
    return tile == '.' || tile == '+' || tile == '<' || tile == '>';
}

static inline bool room_holds(const dk_room *room, dk_point at) {
    return at.x >= room->box.x && at.x < room->box.x + room->box.width && at.y >= room->box.y &&
           at.y < room->box.y + room->box.height && at.z >= room->z &&
           at.z < room->z + room->floors;
}

/* Zeroed memory; aborts without it. */
void *checker_array(dk_arena *arena, size_t count, size_t size);

/* Steps from the start to each tile, plus 1; 0 where there is no way that avoids `barred`. */
int *walk_tiles(const dk_dungeon *d, const bool *barred, dk_arena *arena);

const char *check_version_2(const dk_dungeon *d, const dk_dungeon_options *options);
const char *check_monsters(const dk_dungeon *d, const dk_dungeon_options *options);
const char *check_rooms(const dk_dungeon *d, dk_arena *arena);
bool flow_names_its_exit(const dk_node *flow);
const char *check_locks(const dk_dungeon *d, int *count, dk_arena *arena);

#endif
