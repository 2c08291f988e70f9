/* The checker must be able to fail: each case breaks a sound dungeon in one way. */
#include "dungeon/fixtures.h"

typedef struct mutant {
    dk_dungeon dungeon;
    char *tiles;
    dk_room *rooms;
    dk_door *lock;
    dk_entity *key, *exit;
} mutant;

static void *copy_of(dk_arena *arena, const void *items, size_t size) {
    void *copy = dk_arena_copy(arena, items, size);
    assert_non_null(copy);
    return copy;
}

static mutant make_mutant(dk_arena *arena, const dk_dungeon *sound) {
    mutant m = {.dungeon = *sound};
    dk_door *doors = copy_of(arena, sound->doors, sound->door_count * sizeof *doors);
    dk_entity *entities = copy_of(arena, sound->entities, sound->entity_count * sizeof *entities);
    m.dungeon.tiles = m.tiles = copy_of(arena, sound->tiles, (size_t)tile_count(sound));
    m.dungeon.rooms = m.rooms = copy_of(arena, sound->rooms, sound->room_count * sizeof *m.rooms);
    m.dungeon.doors = m.lock = doors;
    m.dungeon.entities = m.key = m.exit = entities;
    while (!m.lock->lock) m.lock++;
    while (m.key->kind != DK_ENTITY_KEY) m.key++;
    while (m.exit->kind != DK_ENTITY_EXIT) m.exit++;
    return m;
}

static void wall_up_a_door(mutant *m) {
    m->tiles[index_of(&m->dungeon, m->lock->at)] = '#';
}

static void remove_a_corner(mutant *m) {
    m->tiles[index_of(&m->dungeon, (dk_point){m->rooms->box.x, m->rooms->box.y, 0})] = ' ';
}

static void add_stairs_to_nowhere(mutant *m) {
    m->tiles[index_of(&m->dungeon, m->rooms->center)] = '>';
}

static void lock_the_key_in(mutant *m) {
    const dk_entity key = *m->key;
    m->key->at = m->exit->at;
    m->key->room = m->exit->room;
    m->exit->at = key.at;
    m->exit->room = key.room;
}

static void stack_two_things(mutant *m) {
    m->key->at = m->exit->at;
    m->key->room = m->exit->room;
}

static void stand_on_the_start(mutant *m) {
    m->key->at = m->dungeon.start;
    m->key->room = m->dungeon.start_room;
}

static void miscount_a_depth(mutant *m) {
    m->rooms[m->exit->room].depth += 2;
}

static void lose_a_lock(mutant *m) {
    m->lock->lock = NULL;
}

static void the_checker_finds_each_fault(void **state) {
    static const struct {
        void (*mutate)(mutant *m);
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
        mutant m = make_mutant(*state, sound);
        cases[i].mutate(&m);
        const char *broken = check_dungeon(&m.dungeon, &options, *state);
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
