/* Locks that a designer names, in a flow or a layout, and whether their keys can be collected. */
#ifndef DUNGEON_FLOW_LOCKS_H
#define DUNGEON_FLOW_LOCKS_H

#include "delvekit/dungeon.h"

/* Start with `{.arena = arena}`. The locks live in the arena. */
typedef struct dk_lock_set {
    dk_arena *arena;
    dk_lock *locks;
    int count;
} dk_lock_set;

/* The lock that `name` stands for, which is added if it is new. `where` starts a message. */
dk_status dk_lock_set_read(dk_lock_set *set, const dk_node *name, const char *where,
                           const dk_lock **out, dk_error *err);

/* The same for a list of names, each given once. `list` may be NULL, or one name alone. */
dk_status dk_lock_set_read_list(dk_lock_set *set, const dk_node *list, const char *where,
                                const dk_lock *const **out, size_t *count, dk_error *err);

/* What a designer says of one room. */
typedef struct dk_room_role {
    const char *node; /* Its id in a flow, or NULL. */
    const char *data; /* As JSON, or NULL. */
    const dk_lock *const *keys;
    size_t key_count;
    bool exit, boss;
} dk_room_role;

/* A way between two rooms, which takes the keys of all its locks. */
typedef struct dk_gated_way {
    int ends[2];
    const dk_lock *const *locks;
    size_t lock_count;
    bool secret;
} dk_gated_way;

/* Rooms that are all joined up, and that may be a flow's nodes. */
typedef struct dk_lock_puzzle {
    const char *subject; /* "flow" or "layout", for messages. */
    const dk_lock_set *locks;
    const dk_room_role *roles;
    const int *ids; /* What messages call the rooms; NULL to give their nodes. */
    const dk_gated_way *ways;
    int room_count, way_count, start;
} dk_lock_puzzle;

/* DK_ERR_IMPOSSIBLE, naming the rooms, unless a player who finds no secret door can collect every
 * key and reach the exit. Gives each room's `depth` in ways, or -1 if it is hidden. */
dk_status dk_check_lock_puzzle(const dk_lock_puzzle *puzzle, int *depth, dk_arena *arena,
                               dk_error *err);

#endif
