/* The checker must be able to fail: each case spoils a sound dungeon in one way. */
#include "dungeon/fixtures.h"

typedef struct victim {
    dk_dungeon dungeon;
    char *tiles;
    dk_room *rooms;
    dk_door *lock;
    dk_entity *key, *exit;
} victim;

static void *copy_of(dk_arena *arena, const void *items, size_t size) {
    void *copy = dk_arena_copy(arena, items, size);
    assert_non_null(copy);
    return copy;
}

static victim make_victim(dk_arena *arena, const dk_dungeon *sound) {
    victim v = {.dungeon = *sound};
    dk_door *doors = copy_of(arena, sound->doors, sound->door_count * sizeof *doors);
    dk_entity *entities = copy_of(arena, sound->entities, sound->entity_count * sizeof *entities);
    v.dungeon.tiles = v.tiles = copy_of(arena, sound->tiles, (size_t)tile_count(sound));
    v.dungeon.rooms = v.rooms = copy_of(arena, sound->rooms, sound->room_count * sizeof *v.rooms);
    v.dungeon.doors = v.lock = doors;
    v.dungeon.entities = v.key = v.exit = entities;
    while (!v.lock->lock) v.lock++;
    while (v.key->kind != DK_ENTITY_KEY) v.key++;
    while (v.exit->kind != DK_ENTITY_EXIT) v.exit++;
    return v;
}

static void wall_up_a_door(victim *v) {
    v->tiles[index_of(&v->dungeon, v->lock->at)] = '#';
}

static void remove_a_corner(victim *v) {
    v->tiles[index_of(&v->dungeon, (dk_point){v->rooms->box.x, v->rooms->box.y, 0})] = ' ';
}

static void add_stairs_to_nowhere(victim *v) {
    v->tiles[index_of(&v->dungeon, v->rooms->center)] = '>';
}

static void lock_the_key_in(victim *v) {
    const dk_entity key = *v->key;
    v->key->at = v->exit->at;
    v->key->room = v->exit->room;
    v->exit->at = key.at;
    v->exit->room = key.room;
}

static void stack_two_things(victim *v) {
    v->key->at = v->exit->at;
    v->key->room = v->exit->room;
}

static void stand_on_the_start(victim *v) {
    v->key->at = v->dungeon.start;
    v->key->room = v->dungeon.start_room;
}

static void miscount_a_depth(victim *v) {
    v->rooms[v->exit->room].depth += 2;
}

static void lose_a_lock(victim *v) {
    v->lock->lock = NULL;
}

static void the_checker_finds_each_fault(void **state) {
    static const struct {
        void (*spoil)(victim *v);
        const char *promise;
    } cases[] = {
        {wall_up_a_door, "all floor is reachable"},
        {remove_a_corner, "no floor is beside rock"},
        {add_stairs_to_nowhere, "a > has a < below it"},
        {lock_the_key_in, "a key lies before its lock"},
        {stack_two_things, "no two entities share a tile"},
        {stand_on_the_start, "nothing is on the start"},
        {miscount_a_depth, "no link skips a depth"},
        {lose_a_lock, "a key has one lock"},
    };
    dk_dungeon_options options = bundled_options(*state);
    options.locks = 1;
    options.loops = 0;
    const dk_dungeon *sound = sound_dungeon(*state, &options, 1);
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        victim v = make_victim(*state, sound);
        cases[i].spoil(&v);
        const char *broken = check_dungeon(&v.dungeon, &options, *state);
        assert_non_null(broken);
        assert_string_equal(broken, cases[i].promise);
    }
}

static void the_checker_finds_a_hole_in_a_navmesh_and_a_leak_in_a_view(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.style = DK_STYLE_PREFAB;
    options.rooms = 40;
    dk_dungeon *full = sound_dungeon(*state, &options, 1), *view;
    dk_error err;
    assert_int_equal(dk_dungeon_player_view(full, *state, &view, &err), DK_OK);
    view->tiles = full->tiles;
    assert_contains(check_player_view(full, view, *state), "just the floor that players can find");
    assert_int_equal(dk_dungeon_add_navmesh(full, *state, &err), DK_OK);
    full->navmesh_count--;
    assert_non_null(check_navmesh(full, *state));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_checker_finds_each_fault),
        ARENA_TEST(the_checker_finds_a_hole_in_a_navmesh_and_a_leak_in_a_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
