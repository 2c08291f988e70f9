/* Growing dungeons from kits that each try one rule. */
#include "dungeon/fixtures.h"

#define CROSS "'plan':['##+##','#...#','+...+','#...#','##+##']"
#define CELL "'plan':['#####','#...#','#...#','##+##']"
#define KIT(rooms) "{'rooms':[" rooms "]}"

enum { SEEDS = 100 };

static bool is_a(const dk_room *room, const char *name) {
    return strcmp(dk_template_name(room->plan), name) == 0;
}

static void limits_depths_and_avoid_rules_hold(void **state) {
    dk_dungeon_options options = kit_options(
        *state, KIT("{'name':'gate','tags':['start'],'max':1," CROSS "},"
                    "{'name':'hall'," CROSS "},"
                    "{'name':'shrine','weight':0,'min':2,'max':2," CELL "},"
                    "{'name':'well','max':3,'weight':9," CROSS "},"
                    "{'name':'crypt','depth':[3,4],'weight':5," CROSS "},"
                    "{'name':'pool','tags':['wet'],'avoid':['wet'],'weight':5," CROSS "}"));
    options.rooms = 25;
    options.loops = options.secrets = 10;
    int crypts = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const dk_dungeon *d = sound_dungeon(*state, &options, seed);
        assert_true(is_a(&d->rooms[d->start_room], "gate"));
        assert_int_equal(count_rooms(d, "gate"), 1);
        assert_int_equal(count_rooms(d, "shrine"), 2);
        assert_true(count_rooms(d, "well") <= 3);
        assert_true(d->rooms[d->start_room].joint_count >= 2);
        crypts += count_rooms(d, "crypt");
        for (const dk_room *room = d->rooms; room < d->rooms + d->room_count; room++)
            if (is_a(room, "crypt")) assert_in_range(room->depth, 3, 4);
        for (const dk_link *link = d->links; link < d->links + d->link_count; link++)
            assert_false(is_a(&d->rooms[link->rooms[0]], "pool") &&
                         is_a(&d->rooms[link->rooms[1]], "pool"));
    }
    assert_true(crypts > SEEDS);
}

static void rooms_come_by_weight(void **state) {
    dk_dungeon_options options =
        kit_options(*state, KIT("{'name':'common','weight':1.5," CROSS
                                "},{'name':'rare','weight':0.5," CROSS "}"));
    options.rooms = 2000;
    assert_in_range(count_rooms(sound_dungeon(*state, &options, 1), "rare"), 440, 560);
}

static void wide_doors_and_odd_shapes_fit_together(void **state) {
    dk_dungeon_options options = kit_options(
        *state,
        "{'door_width':2,'rooms':["
        "{'name':'square','plan':['#++###','#....#','#....#','+....+','+....+','######']},"
        "{'name':'ell','plan':['#++#','#..#','#..#','#..#####','#......+','#......+','#++#####']},"
        "{'name':'nook','tags':['cap'],'plan':['####','#..#','#++#']},"
        "{'name':'hoard','tags':['secret'],'plan':['####','#..#','#..#','#++#']}]}");
    options.rooms = 30;
    options.locks = 3;
    options.floors = 2;
    int caps = 0, hidden = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const trial_result result = run_trial(&options, 4 * seed, *state);
        assert_null(result.broken);
        assert_false(result.refused);
        const dk_dungeon *d = sound_dungeon(*state, &options, seed);
        assert_int_equal(d->doors[0].span, 2);
        caps += count_rooms(d, "nook");
        hidden += count_rooms(d, "hoard");
    }
    assert_true(caps > SEEDS && hidden > SEEDS / 2);
}

static void a_trap_turns_with_its_room(void **state) {
    const dk_dungeon_options options = kit_options(
        *state,
        KIT("{'name':'hall','plan':['##+###','#....#','+....+','#....#','######'],'spawns':["
            "{'kind':'trap','x':2,'y':1,'size':[2,1],'type':'darts','chance':100,"
            "'activation':{'x':1,'y':1,'width':4,'height':2}}]}"));
    /* The point, area and activation box from the room's corner, at each quarter turn. */
    static const int expected[4][10] = {{2, 1, 2, 1, 2, 1, 1, 1, 4, 2},
                                        {3, 2, 3, 2, 1, 2, 2, 1, 2, 4},
                                        {3, 3, 2, 3, 2, 1, 1, 2, 4, 2},
                                        {1, 3, 1, 2, 1, 2, 1, 1, 2, 4}};
    unsigned seen = 0;
    for (uint64_t seed = 0; seed < 5; seed++) {
        const dk_dungeon *d = sound_dungeon(*state, &options, seed);
        assert_int_equal(count_entities(d, DK_ENTITY_TRAP), options.rooms - 1);
        for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
            if (e->kind != DK_ENTITY_TRAP) continue;
            const dk_room *room = &d->rooms[e->room];
            const int x = room->box.x, y = room->box.y;
            const dk_box a = e->trap.area, b = e->trap.activation;
            const int found[] = {e->at.x - x, e->at.y - y, a.x - x, a.y - y, a.width,
                                 a.height,    b.x - x,     b.y - y, b.width, b.height};
            assert_memory_equal(found, expected[room->rotation / 90], sizeof found);
            seen |= 1U << room->rotation / 90;
        }
    }
    assert_int_equal(seen, 15);
}

static void a_tower_is_used_only_where_there_are_floors_for_it(void **state) {
    dk_dungeon_options options =
        kit_options(*state, KIT("{'name':'hall'," CROSS "},{'name':'tower','plans':["
                                "['##+##','#...#','#.>.#','#...#','#####'],['#####','#...#','+.<.+'"
                                ",'#...#','#####']]}"));
    int towers = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        options.floors = 1 + (int)seed % 4;
        const int count = count_rooms(sound_dungeon(*state, &options, seed), "tower");
        assert_true(options.floors > 1 || !count);
        towers += count;
    }
    assert_true(towers > SEEDS / 2);
}

static void secret_passages_keep_to_their_marks(void **state) {
    dk_dungeon_options options =
        kit_options(*state, KIT("{'name':'hall','plan':['##+##','#...#','+...+','#...#','#####'],"
                                "'spawns':[{'kind':'secret','x':2,'y':4}]}"));
    options.rooms = 200;
    const dk_dungeon *d = sound_dungeon(*state, &options, 1);
    int passages = 0;
    for (const dk_door *door = d->doors; door < d->doors + d->door_count; door++) {
        if (!door->secret) continue;
        assert_int_equal(door->side, (DK_SOUTH + d->rooms[door->rooms[0]].rotation / 90) % 4);
        passages++;
    }
    assert_true(passages > 0);
}

static void caps_come_by_their_chance(void **state) {
    int caps[3];
    for (int i = 0; i < 3; i++) {
        dk_buf json = dk_buf_in(*state);
        dk_buf_printf(&json,
                      "{'cap_chance':%d,'rooms':[{'name':'hall'," CROSS
                      "},{'name':'cap','tags':['cap']," CELL "}]}",
                      50 * i);
        dk_dungeon_options options = kit_options(*state, dk_buf_text(&json));
        options.rooms = 300;
        caps[i] = count_rooms(sound_dungeon(*state, &options, 1), "cap");
    }
    assert_int_equal(caps[0], 0);
    assert_in_range(caps[1], caps[2] / 3, caps[2] * 3 / 4);
    assert_true(caps[1] > 0);
}

static void the_barest_kits_still_grow(void **state) {
    static const char *const kits[] = {
        KIT("{'name':'way','tags':['corridor'],'plan':['#+#','+.+','#.#','#+#']}"),
        KIT("{'name':'hall'," CROSS "},{'name':'cell','weight':20," CELL "}"),
        KIT("{'name':'line','plan':['#+#','#.#','#.#','#.#','#+#']}"),
    };
    for (size_t i = 0; i < DK_COUNT(kits); i++) {
        dk_dungeon_options options = kit_options(*state, kits[i]);
        options.rooms = 60;
        for (uint64_t seed = 0; seed < 30; seed++) {
            options.floors = 1 + (int)seed % 2;
            options.locks = (int)seed % 5;
            sound_dungeon(*state, &options, seed);
        }
    }
}

static void a_kit_that_cannot_grow_says_what_blocked_it(void **state) {
    static const char *const cases[][2] = {
        {KIT("{'name':'hall','max':3," CROSS "}"), "grew to only 3"},
        {KIT("{'name':'hall','max':3," CROSS "}"), "being at their max"},
        {KIT("{'name':'hall','depth':[0,1]," CROSS "}"), "their depth range"},
        {KIT("{'name':'hall','tags':['a'],'avoid':['a']," CROSS "}"), "an avoid rule"},
        {KIT("{'name':'line','plan':['#+#','#.#','#+#']}"), "over 1024 tiles across"},
        {KIT("{'name':'hook','plan':['#+#+#','#...#','#####']}"), "overlapping another room"},
        {KIT("{'name':'hall'," CROSS "},{'name':'far','min':1,'depth':[5000]," CELL "}"),
         "the min of 1 for its room \"far\""},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_dungeon_options options = kit_options(*state, cases[i][0]);
        options.rooms = 500;
        assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(limits_depths_and_avoid_rules_hold),
        ARENA_TEST(rooms_come_by_weight),
        ARENA_TEST(wide_doors_and_odd_shapes_fit_together),
        ARENA_TEST(a_trap_turns_with_its_room),
        ARENA_TEST(a_tower_is_used_only_where_there_are_floors_for_it),
        ARENA_TEST(secret_passages_keep_to_their_marks),
        ARENA_TEST(caps_come_by_their_chance),
        ARENA_TEST(the_barest_kits_still_grow),
        ARENA_TEST(a_kit_that_cannot_grow_says_what_blocked_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
