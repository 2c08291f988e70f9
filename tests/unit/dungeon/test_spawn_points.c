/* What a kit's spawn points hold, and that those left empty are never sealed off. */
#include "dungeon/fixtures.h"

#define HALL "'name':'hall','plan':['###+###','#.....#','+.....+','#.....#','###+###']"
#define KIT(spawns) "{'rooms':[{" HALL ",'spawns':[" spawns "]}]}"

static const dk_entity *first_of(const dk_dungeon *d, dk_entity_kind kind) {
    for (size_t i = 0; i < d->entity_count; i++)
        if (d->entities[i].kind == kind) return &d->entities[i];
    fail_msg("no %s", dk_entity_kind_names[kind]);
    return NULL;
}

static void a_named_monster_is_that_monster(void **state) {
    dk_dungeon_options options =
        kit_options(*state, KIT("{'kind':'monster','x':1,'y':1,'name':'bog_hag'},{'kind':'monster',"
                                "'x':5,'y':1,'chance':0}"));
    const dk_dungeon *d = sound_dungeon(*state, &options, 1);
    assert_int_equal(count_entities(d, DK_ENTITY_MONSTER), options.rooms - 1);
    assert_string_equal(first_of(d, DK_ENTITY_MONSTER)->name, "Bog Hag");
    assert_int_equal(first_of(d, DK_ENTITY_MONSTER)->level, 10);
}

static void named_monsters_come_first_in_a_count(void **state) {
    dk_dungeon_options options = kit_options(
        *state, KIT("{'kind':'monster','x':5,'y':1},{'kind':'monster','x':1,'y':1,'name':'Ogre'}"));
    options.monsters = 9;
    const dk_dungeon *d = sound_dungeon(*state, &options, 1);
    for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++)
        if (e->kind == DK_ENTITY_MONSTER) assert_string_equal(e->name, "Ogre");
}

static void a_name_that_the_pack_lacks_is_kept(void **state) {
    const dk_dungeon_options options =
        kit_options(*state, KIT("{'kind':'monster','x':1,'y':1,'name':'Tax Collector'}"));
    assert_string_equal(first_of(sound_dungeon(*state, &options, 1), DK_ENTITY_MONSTER)->name,
                        "Tax Collector");
}

static void the_boss_takes_a_monster_point(void **state) {
    dk_dungeon_options options =
        kit_options(*state, KIT("{'kind':'monster','x':2,'y':2},{'kind':'monster','x':1,'y':1,'"
                                "name':'Ogre','data':7}"));
    options.monster.boss = "ogre";
    const dk_entity *boss = first_of(sound_dungeon(*state, &options, 1), DK_ENTITY_MONSTER);
    assert_true(boss->boss);
    assert_string_equal(boss->data, "7");
}

static void an_unknown_class_is_refused(void **state) {
    const dk_dungeon_options options =
        kit_options(*state, KIT("{'kind':'chest','x':1,'y':1,'class':'wood chast','chance':0}"));
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "room \"hall\", chest at x 1, y 1");
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "did you mean \"wood chest\"");
}

static void an_empty_point_is_never_sealed_off(void **state) {
    static const char *const kits[] = {
        /* Between two others, in a passage. */
        "{'rooms':[{'name':'a','plan':['###+###','#.....#','+.###.+','#.....#','#.###.#','#.....#',"
        "'#######'],"
        "'spawns':[{'kind':'chest','x':2,'y':5,'chance':100},{'kind':'chest','x':3,'y':5,'chance':"
        "50},{'kind':'furniture','x':4,'y':5}]}]}",
        /* At the back of a niche, two deep. */
        "{'rooms':[{'name':'a','plan':['##+##','#...#','+...+','#...#','##.##','##.##','##.##','###"
        "##'],"
        "'spawns':[{'kind':'chest','x':2,'y':6},{'kind':'chest','x':2,'y':5},{'kind':'chest','x':2,"
        "'y':4}]}]}",
    };
    for (size_t i = 0; i < DK_COUNT(kits); i++) {
        dk_dungeon_options options = kit_options(*state, kits[i]);
        options.rooms = 8;
        options.locks = options.floors = 2;
        for (uint64_t seed = 0; seed < 40; seed++)
            assert_true(count_entities(sound_dungeon(*state, &options, seed), DK_ENTITY_CHEST) > 0);
    }
}

static void a_full_room_behind_a_lock_gets_a_reward(void **state) {
    dk_dungeon_options options =
        kit_options(*state, "{'rooms':[{" HALL
                            ",'max':1,'tags':['start']},{'name':'cell','plan':['#+#','#.#','###'],"
                            "'spawns':[{'kind':'npc','x':1,'y':1}]}]}");
    options.rooms = 5;
    options.locks = 3;
    sound_dungeon(*state, &options, 1);
}

static dk_status generate(dk_arena *arena, const void *options) {
    const dk_rng rng = rng_of(1);
    dk_dungeon *dungeon;
    dk_error err;
    return dk_dungeon_generate(options, &rng, arena, &dungeon, &err);
}

static void named_points_survive_failed_allocations(void **state) {
    dk_dungeon_options options =
        kit_options(*state, KIT("{'kind':'chest','x':1,'y':1,'class':'wood "
                                "chest'},{'kind':'monster','x':5,'y':1,'name':'Ogre'}"));
    options.rooms = options.monsters = 3;
    options.monster.boss = "auto";
    assert_survives_failed_allocations(generate, &options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_named_monster_is_that_monster),
        ARENA_TEST(named_monsters_come_first_in_a_count),
        ARENA_TEST(a_name_that_the_pack_lacks_is_kept),
        ARENA_TEST(the_boss_takes_a_monster_point),
        ARENA_TEST(an_unknown_class_is_refused),
        ARENA_TEST(an_empty_point_is_never_sealed_off),
        ARENA_TEST(a_full_room_behind_a_lock_gets_a_reward),
        ARENA_TEST(named_points_survive_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
