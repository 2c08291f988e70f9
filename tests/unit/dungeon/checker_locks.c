/* Plays the dungeon: walks, picks up keys, and walks again. */
#include "dungeon/checker.h"

static void bar_doors(const dk_dungeon *d, const dk_lock *lock, bool closed, bool *barred) {
    for (const dk_door *door = d->doors; door < d->doors + d->door_count; door++)
        if (door->lock == lock) barred[index_of(d, door->at)] = closed;
}

/* A player who never finds a secret door still sees every room that is not hidden. */
static const char *check_can_be_finished(const dk_dungeon *d, dk_arena *arena) {
    bool *barred = checker_array(arena, (size_t)tile_count(d), sizeof *barred);
    bool *held = checker_array(arena, d->entity_count, sizeof *held);
    for (const dk_door *door = d->doors; door < d->doors + d->door_count; door++) {
        REQUIRE(!(door->lock && door->secret), "no secret door is locked");
        barred[index_of(d, door->at)] = door->lock || door->secret;
    }
    const int *steps = NULL;
    for (bool found = true; found;) {
        found = false;
        steps = walk_tiles(d, barred, arena);
        for (size_t i = 0; i < d->entity_count; i++) {
            const dk_entity *key = &d->entities[i];
            if (key->kind != DK_ENTITY_KEY || held[i] || !steps[index_of(d, key->at)]) continue;
            held[i] = found = true;
            bar_doors(d, key->lock, false, barred);
        }
    }
    for (const dk_room *room = d->rooms; room < d->rooms + d->room_count; room++)
        REQUIRE(room->hidden == !steps[index_of(d, room->center)],
                "the keys open every room that is not hidden, and no other");
    return NULL;
}

/* With every other door open, secret ones too, the lock still shuts off a room. */
static const char *check_lock(const dk_dungeon *d, const dk_entity *key, dk_arena *arena) {
    bool *barred = checker_array(arena, (size_t)tile_count(d), sizeof *barred);
    bar_doors(d, key->lock, true, barred);
    const int *steps = walk_tiles(d, barred, arena);
    REQUIRE(steps[index_of(d, key->at)], "a key lies before its lock");
    for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
        const bool reward = e->kind == DK_ENTITY_KEY || e->kind == DK_ENTITY_EXIT ||
                            e->kind == DK_ENTITY_CHEST ||
                            (e->kind == DK_ENTITY_NPC && strcmp(e->name, "captive") == 0);
        if (reward && !steps[index_of(d, e->at)]) return NULL;
    }
    return "a lock guards a key, a chest or the exit, and nothing bypasses it";
}

const char *check_locks(const dk_dungeon *d, int *count, dk_arena *arena) {
    for (const dk_door *door = d->doors; door < d->doors + d->door_count; door++) {
        if (!door->lock || door->part) continue;
        int keys = 0;
        for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
            if (e->kind != DK_ENTITY_KEY || strcmp(e->lock->name, door->lock->name) != 0) continue;
            keys++;
            REQUIRE_SOUND(check_lock(d, e, arena));
        }
        REQUIRE(keys == 1, "a lock has one key");
        ++*count;
    }
    int keys = 0;
    for (size_t i = 0; i < d->entity_count; i++) keys += d->entities[i].kind == DK_ENTITY_KEY;
    REQUIRE(keys == *count, "a key has one lock");
    return check_can_be_finished(d, arena);
}
