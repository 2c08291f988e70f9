/* What version 2 does better than version 1. The checker has what must hold of each dungeon. */
#include "dungeon/fixtures.h"

static dk_dungeon_options options_2(dk_arena *arena, dk_dungeon_style style) {
    dk_dungeon_options options = bundled_options(arena);
    use_bundled_kit(&options, "keep", arena);
    options.version = 2;
    options.style = style;
    return options;
}

static dk_status generate_seed(dk_arena *arena, const dk_dungeon_options *options, uint64_t seed,
                               dk_dungeon **out) {
    const dk_rng rng = rng_of(seed);
    dk_error err;
    return dk_dungeon_generate(options, &rng, arena, out, &err);
}

static void the_band_of_levels_follows_what_is_asked(void **state) {
    static const char *const undead[] = {"undead"};
    static const struct {
        int floors;
        dk_monster_options asked;
        int least, most;
        const char *boss;
    } cases[] = {
        {1, {.min_level = DK_AUTO, .max_level = DK_AUTO}, 1, 5, "Old Oak King"},
        {3, {.min_level = DK_AUTO, .max_level = DK_AUTO}, 1, 17, "The Pale Lich"},
        {1, {.min_level = 19, .max_level = DK_AUTO}, 19, 23, "Glacier Troll King"},
        {1, {.min_level = DK_AUTO, .max_level = 12}, 7, 11, "Mire Hydra"},
        {1, {.min_level = 3, .max_level = 29}, 3, 29, "Glacier Troll King"},
        {1,
         {.min_level = DK_AUTO, .max_level = DK_AUTO, .types = {undead, 1}},
         14,
         17,
         "The Pale Lich"},
        {1,
         {.min_level = DK_AUTO, .max_level = DK_AUTO, .boss = "Ember Dragon Queen"},
         25,
         29,
         "Ember Dragon Queen"},
    };
    dk_dungeon_options options = options_2(*state, DK_STYLE_ROGUE);
    options.monsters = 150;
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        options.floors = cases[i].floors;
        options.monster = cases[i].asked;
        const dk_dungeon *d = sound_dungeon(*state, &options, 1);
        int least = DK_MAX_LOOT_LEVEL, most = 0;
        for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
            if (e->boss) assert_string_equal(e->name, cases[i].boss);
            if (e->boss || !e->holds_loot) continue;
            least = e->level < least ? e->level : least;
            most = e->level > most ? e->level : most;
        }
        assert_int_equal(least, cases[i].least);
        assert_int_equal(most, cases[i].most);
    }
}

static void prefab_floors_share_the_rooms(void **state) {
    static const int cases[][3] = {
        {20, 3, 4}, {8, 4, 2}, {100, 16, 4}}; /* Rooms, floors, fewest. */
    dk_dungeon_options options = options_2(*state, DK_STYLE_PREFAB);
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        options.rooms = cases[i][0];
        options.floors = cases[i][1];
        for (uint64_t seed = 0; seed < (i ? 20 : 200); seed++) {
            dk_arena *arena = dk_arena_scratch(*state);
            const dk_dungeon *d = sound_dungeon(arena, &options, seed);
            int rooms[DK_MAX_DUNGEON_FLOORS] = {0}, kinds[DK_MAX_DUNGEON_FLOORS] = {0};
            for (size_t id = 0; id < d->room_count; id++)
                rooms[d->rooms[id].z] += !d->rooms[id].cap && !d->rooms[id].hidden;
            for (size_t k = 0; k < d->entity_count; k++)
                kinds[d->entities[k].at.z] |= 1 << d->entities[k].kind;
            for (int z = 0; z < d->floors; z++) {
                assert_in_range(rooms[z], cases[i][2], options.rooms);
                assert_true((kinds[z] & 1 << DK_ENTITY_CHEST) &&
                            (kinds[z] & 1 << DK_ENTITY_MONSTER));
            }
            dk_arena_destroy(arena);
        }
    }
}

typedef struct floor_use {
    int room_tiles, corridor_tiles, doors;
} floor_use;

static floor_use measure_rogue(dk_arena *arena, int version) {
    dk_dungeon_options options = options_2(arena, DK_STYLE_ROGUE);
    options.version = version;
    options.width = 200;
    options.height = 120;
    const dk_dungeon *d = sound_dungeon(arena, &options, 1);
    floor_use use = {.doors = (int)d->door_count};
    for (int i = 0; i < tile_count(d); i++) {
        bool in_room = false;
        for (size_t id = 0; id < d->room_count && d->tiles[i] == '.'; id++)
            in_room |= room_holds(&d->rooms[id], (dk_point){i % d->width, i / d->width, 0});
        use.room_tiles += in_room;
        use.corridor_tiles += !in_room && d->tiles[i] == '.';
    }
    return use;
}

static void rogue_is_fuller_with_shorter_corridors(void **state) {
    const floor_use before = measure_rogue(*state, 1), after = measure_rogue(*state, 2);
    assert_true(after.room_tiles > 3 * before.room_tiles);
    assert_true(3 * after.corridor_tiles * before.doors < before.corridor_tiles * after.doors);
}

static bool is_in_the_open(const dk_dungeon *d, dk_point at) {
    for (int i = 0; i < 9; i++)
        if (i != 4 && !is_walkable(dk_dungeon_tile(d, at.x + i % 3 - 1, at.y + i / 3 - 1, at.z)))
            return false;
    return true;
}

static void most_caverns_have_something_inside(void **state) {
    dk_dungeon_options options = options_2(*state, DK_STYLE_CAVE);
    options.height = 100;
    const dk_dungeon *d = sound_dungeon(*state, &options, 1);
    size_t featured = 0;
    for (size_t id = 0; id < d->room_count; id++) {
        bool found = false;
        for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++)
            found |=
                e->room == (int)id && e->kind == DK_ENTITY_FURNITURE && is_in_the_open(d, e->at);
        featured += found;
    }
    assert_true(4 * featured > 3 * d->room_count);
}

/* Returns on how many seeds it succeeded, which must be all or none. */
static int count_successes(dk_arena *arena, const dk_dungeon_options *options, int seeds) {
    int made = 0;
    for (int seed = 0; seed < seeds; seed++) {
        dk_arena *scratch = dk_arena_scratch(arena);
        dk_dungeon *d;
        const dk_status status = generate_seed(scratch, options, (uint64_t)seed, &d);
        const char *broken = status == DK_OK ? check_dungeon(d, options, scratch) : NULL;
        made += status == DK_OK;
        if (!broken && made && made != seed + 1) broken = "a request succeeds on all seeds or none";
        if (broken) fail_msg("%s: %s", trial_query(options, (uint64_t)seed, arena), broken);
        assert_true(status == DK_OK || status == DK_ERR_IMPOSSIBLE);
        dk_arena_destroy(scratch);
    }
    return made;
}

static void rogue_and_caves_are_met_up_to_their_stated_limit(void **state) {
    enum { SEEDS = 60 };
    static const struct {
        dk_dungeon_style style;
        int width, height, floors, rooms;
    } cases[] = {{DK_STYLE_ROGUE, 16, 9, 3, 6},
                 {DK_STYLE_ROGUE, 40, 20, 1, 4},
                 {DK_STYLE_ROGUE, 44, 20, 2, 12},
                 {DK_STYLE_CAVE, 16, 9, 3, 6},
                 {DK_STYLE_CAVE, 50, 23, 2, 12}};
    dk_dungeon_options options = options_2(*state, DK_STYLE_ROGUE);
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        options.style = cases[i].style;
        options.width = cases[i].width;
        options.height = cases[i].height;
        options.floors = cases[i].floors;
        options.loops = 5;
        options.locks = cases[i].rooms - options.floors;
        options.monsters = 16 * cases[i].rooms - 2 * options.floors - 2 * options.locks;
        assert_int_equal(count_successes(*state, &options, SEEDS), SEEDS);
        options.monsters++;
        assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "ask for fewer monsters");
        options.locks++;
        assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "ask for fewer locks");
    }
}

static void a_kit_succeeds_on_all_seeds_or_none(void **state) {
    dk_dungeon_options options = options_2(*state, DK_STYLE_PREFAB);
    options.rooms = 4;
    int met = 0, refused = 0;
    for (options.monsters = 50; options.monsters <= 500; options.monsters += 30)
        ++*(count_successes(*state, &options, 15) ? &met : &refused);
    assert_true(met && refused);
    options.monsters = DK_AUTO;
    options.rooms = 8;
    options.floors = 3;
    for (options.locks = 5; options.locks <= 8; options.locks++)
        count_successes(*state, &options, 15);
}

static void random_flows_are_built(void **state) {
    const dk_dungeon_options options = options_2(*state, DK_STYLE_PREFAB);
    for (uint64_t number = 0; number < 60; number++) {
        dk_arena *arena = dk_arena_scratch(*state);
        const trial_result result = run_flow_trial(options, number, 14, arena);
        if (result.broken) fail_msg("flow %d: %s", (int)number, result.broken);
        dk_arena_destroy(arena);
    }
}

static void a_monster_that_the_pack_lacks_is_refused(void **state) {
    dk_dungeon_options options =
        kit_options(*state, "{'rooms':[{'name':'hall','plan':['##+##','#...#','+...+','#####'],"
                            "'spawns':[{'kind':'monster','x':1,'y':1,'name':'Bog Hog'}]}]}");
    options.version = 2;
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "did you mean \"Bog Hag\"");
}

static dk_status generate(dk_arena *arena, const void *options) {
    dk_dungeon *dungeon;
    return generate_seed(arena, options, 1, &dungeon);
}

static void every_style_survives_failed_allocations(void **state) {
    dk_dungeon_options options = options_2(*state, DK_STYLE_ROGUE);
    options.width = 40;
    options.rooms = 6;
    options.floors = options.locks = 2;
    for (options.style = 0; dk_dungeon_style_names[options.style]; options.style++)
        assert_survives_failed_allocations(generate, &options);
}

static void weights_and_context_survive_failed_allocations(void **state) {
    const dk_file file = test_file(
        "loot.json",
        requote(*state,
                "{'context':{'cold':{'min':0,'max':1}},'items':[{'name':'Crown','once':true}],"
                "'classes':[{'name':'all','entries':[{'drop':'Crown','when':{'cold':1}}]}],"
                "'monsters':[{'name':'Hare','class':'all','weight':3},{'name':'Wolf','class':'all'}"
                "]}"));
    dk_dungeon_options options = options_2(*state, DK_STYLE_ROGUE);
    dk_report report = {.arena = *state};
    assert_int_equal(
        dk_loot_load(&(dk_folder){"test", "test", &file, 1}, *state, &report, &options.loot),
        DK_OK);
    options.width = options.height = DK_MIN_DUNGEON_WIDTH;
    options.context = (dk_value_list){&(dk_named_value){"cold", "1"}, 1};
    assert_survives_failed_allocations(generate, &options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_band_of_levels_follows_what_is_asked),
        ARENA_TEST(prefab_floors_share_the_rooms),
        ARENA_TEST(rogue_is_fuller_with_shorter_corridors),
        ARENA_TEST(most_caverns_have_something_inside),
        ARENA_TEST(rogue_and_caves_are_met_up_to_their_stated_limit),
        ARENA_TEST(a_kit_succeeds_on_all_seeds_or_none),
        ARENA_TEST(random_flows_are_built),
        ARENA_TEST(a_monster_that_the_pack_lacks_is_refused),
        ARENA_TEST(weights_and_context_survive_failed_allocations),
        ARENA_TEST(every_style_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
