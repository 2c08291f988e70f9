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

static bool is_corridor(const dk_room *room) {
    return room->plan && strcmp(dk_template_name(room->plan), "corridor") == 0;
}

/* With every other door open, secret ones too, the lock still shuts off a room. */
static const char *check_lock(const dk_dungeon *d, const dk_entity *key, bool named,
                              dk_arena *arena) {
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
    /* A designer may lock a way that has another beside it. */
    bool bypassed = named;
    for (const dk_room *room = d->rooms; room < d->rooms + d->room_count; room++)
        bypassed = bypassed && (steps[index_of(d, room->center)] || is_corridor(room));
    if (bypassed) return NULL;
    return "a lock guards a key, a chest or the exit, and nothing bypasses it";
}

/* A designer's lock may be on several doors, or none. They do not count towards `locks`. */
static const char *check_named_locks(const dk_dungeon *d, dk_arena *arena) {
    for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
        if (e->kind != DK_ENTITY_KEY) continue;
        dk_arena *scratch = dk_arena_scratch(arena);
        const char *broken = check_lock(d, e, true, scratch);
        dk_arena_destroy(scratch);
        REQUIRE_SOUND(broken);
    }
    return check_can_be_finished(d, arena);
}

const char *check_locks(const dk_dungeon *d, int *count, dk_arena *arena) {
    for (const dk_room *room = d->rooms; room < d->rooms + d->room_count; room++)
        if (room->key_count) return check_named_locks(d, arena);
    /* The view does not say whose its locks are; they were checked in the full dungeon. */
    if (d->player_view) return check_can_be_finished(d, arena);
    for (const dk_door *door = d->doors; door < d->doors + d->door_count; door++) {
        if (!door->lock || door->part) continue;
        int keys = 0;
        for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
            if (e->kind != DK_ENTITY_KEY || strcmp(e->lock->name, door->lock->name) != 0) continue;
            keys++;
            REQUIRE_SOUND(check_lock(d, e, false, arena));
        }
        REQUIRE(keys == 1, "a lock has one key");
        ++*count;
    }
    int keys = 0;
    for (size_t i = 0; i < d->entity_count; i++) keys += d->entities[i].kind == DK_ENTITY_KEY;
    REQUIRE(keys == *count, "a key has one lock");
    return check_can_be_finished(d, arena);
}
