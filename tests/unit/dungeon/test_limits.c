/* The smallest and largest dungeons, what is refused, and running out of memory. */
#include "delvekit/json.h"
#include "dungeon/fixtures.h"
#include "dungeon/styles/style.h"

static void the_smallest_dungeons_are_sound(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.width = DK_MIN_DUNGEON_WIDTH;
    options.height = DK_MIN_DUNGEON_HEIGHT;
    for (uint64_t seed = 0; seed < 200 * DK_DUNGEON_STYLE_COUNT; seed++) {
        options.style = (dk_dungeon_style)(seed / 2 % DK_DUNGEON_STYLE_COUNT);
        options.rooms = options.floors = seed % 2 ? 1 : DK_MAX_DUNGEON_FLOORS;
        sound_dungeon(*state, &options, seed);
    }
}

static void the_largest_dungeons_are_sound(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.width = options.height = DK_MAX_DUNGEON_SIDE;
    options.rooms = DK_MAX_DUNGEON_ROOMS;
    options.loops = DK_MAX_DUNGEON_LOOPS;
    options.secrets = DK_MAX_DUNGEON_SECRETS;
    options.monsters = DK_MAX_DUNGEON_MONSTERS;
    for (options.style = 0; dk_dungeon_style_names[options.style]; options.style++) {
        options.locks = takes_locks(options.style) ? 2 : 0;
        dk_arena *scratch = dk_arena_scratch(*state);
        assert_null(run_trial(&options, 4, scratch).broken);
        assert_false(run_trial(&options, 5, scratch).refused);
        dk_arena_destroy(scratch);
    }
}

static void every_lock_and_floor_can_be_used_at_once(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.locks = DK_MAX_DUNGEON_LOCKS;
    options.floors = DK_MAX_DUNGEON_FLOORS;
    options.rooms = 80;
    sound_dungeon(*state, &options, 1);
    options.style = DK_STYLE_PREFAB;
    sound_dungeon(*state, &options, 1);
}

static void loops_give_way_to_locks(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.loops = options.secrets = 50;
    for (uint64_t seed = 0; seed < 300; seed++) {
        options.style = seed % 2 ? DK_STYLE_ROGUE : DK_STYLE_PREFAB;
        options.locks = seed % 2 ? 1 + (int)seed % 5 : 1 + (int)seed % (options.rooms - 1);
        sound_dungeon(*state, &options, seed);
    }
}

static void what_cannot_be_met_is_refused(void **state) {
    const dk_dungeon_options base = bundled_options(*state);
    dk_dungeon_options options = base;
    options.locks = 6;
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "locks is 6, but this dungeon has only 5");
    options.height = 9;
    options.width = 62;
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "only 1 door that");
    options.style = DK_STYLE_CAVE;
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE,
                   "locks is 6, but a cave has no doors; use style=rogue or style=prefab");
    options = base;
    options.layout = parse(*state, "[]");
    assert_refused(*state, &options, DK_ERR_BAD_OPTION, "layout needs style=prefab");
    options.style = DK_STYLE_PREFAB;
    options.kit = NULL;
    assert_refused(*state, &options, DK_ERR_BAD_OPTION, "style=prefab needs a kit");
    options.style = (dk_dungeon_style)DK_DUNGEON_STYLE_COUNT;
    assert_refused(*state, &options, DK_ERR_BAD_OPTION, "style must be from 0 to");
    assert_null(dk_dungeon_style_traits(options.style));
    options = base;
    options.monsters = 700;
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "monsters is 700");
    options = base;
    options.width = DK_MAX_DUNGEON_SIDE + 1;
    assert_refused(*state, &options, DK_ERR_BAD_OPTION, "width must be from 16 to 1024");
    options = base;
    options.style = DK_STYLE_PREFAB;
    options.rooms = 2;
    options.floors = 9;
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "ask for more rooms");
}

static void monsters_can_fill_every_free_tile(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    const dk_dungeon *sparse = sound_dungeon(*state, &options, 1);
    options.monsters = -2; /* The player and the exit. */
    for (const dk_room *room = sparse->rooms; room < sparse->rooms + sparse->room_count; room++)
        options.monsters += (room->box.width - 2) * (room->box.height - 2);
    sound_dungeon(*state, &options, 1);
    options.monsters++;
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "free floor for only");
}

static dk_status make_everything(dk_arena *arena, const void *options) {
    const dk_rng rng = rng_of(3);
    dk_dungeon *dungeon;
    dk_error err;
    dk_buf out = dk_buf_in(arena);
    DK_TRY(dk_dungeon_generate(options, &rng, arena, &dungeon, &err));
    DK_TRY(dk_dungeon_add_navmesh(dungeon, arena, &err));
    dk_dungeon_write_json(dungeon, &out);
    DK_TRY(dk_dungeon_player_view(dungeon, arena, &dungeon, &err));
    dk_dungeon_write_text(dungeon, DK_AUTO, &out);
    return dk_buf_status(&out, &err);
}

static void generators_survive_failed_allocations(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.floors = 2;
    options.monsters = 5;
    for (options.style = 0; dk_dungeon_style_names[options.style]; options.style++) {
        options.locks = takes_locks(options.style);
        assert_survives_failed_allocations(make_everything, &options);
    }
    options.style = DK_STYLE_PREFAB;
    options.layout = parse(*state, json_of(*state, sound_dungeon(*state, &options, 3)));
    assert_survives_failed_allocations(make_everything, &options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_smallest_dungeons_are_sound),
        ARENA_TEST(the_largest_dungeons_are_sound),
        ARENA_TEST(every_lock_and_floor_can_be_used_at_once),
        ARENA_TEST(loops_give_way_to_locks),
        ARENA_TEST(what_cannot_be_met_is_refused),
        ARENA_TEST(monsters_can_fill_every_free_tile),
        ARENA_TEST(generators_survive_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
