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

/* A rectangle with drawn size, connections, tag and spawn point. */
static void write_random_room(dk_buf *json, int number, int door_width, dk_rng *rng) {
    static const char *const tags[] = {"plain", "plain", "corridor", "exit", "secret"};
    static const char *const kinds[] = {"monster", "npc", "trap", "light"};
    const int width = door_width + dk_rng_range(rng, 3, 7);
    const int height = door_width + dk_rng_range(rng, 2, 6);
    char plan[16][16] = {{0}};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            plan[y][x] = x && y && x < width - 1 && y < height - 1 ? '.' : '#';
    for (int side = 0; side < 4; side++) {
        const int from = dk_rng_range(rng, 1, (side % 2 ? height : width) - 1 - door_width);
        if (number && side && dk_rng_chance(rng, 1, 2)) continue;
        for (int i = from; i < from + door_width; i++)
            *(side % 2 ? &plan[i][side / 2 * (width - 1)] : &plan[side / 2 * (height - 1)][i]) =
                '+';
    }
    const char *tag = tags[number ? dk_rng_below(rng, DK_COUNT(tags)) : 0];
    const char *kind = kinds[dk_rng_below(rng, DK_COUNT(kinds))];
    dk_buf_printf(json,
                  "%s{'name':'r%d','tags':['%s'],'spawns':[{'kind':'%s','x':1,'y':1}],'plan':[",
                  number ? "," : "", number, tag, kind);
    for (int y = 0; y < height; y++) dk_buf_printf(json, "%s'%s'", y ? "," : "", plan[y]);
    dk_buf_put(json, "]}");
}

static void random_kits_keep_the_promises(void **state) {
    dk_dungeon_options base = bundled_options(*state);
    base.style = DK_STYLE_PREFAB;
    int made = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        dk_arena *arena = dk_arena_scratch(*state);
        dk_rng rng = rng_of(seed);
        dk_buf json = dk_buf_in(arena);
        const int door_width = dk_rng_range(&rng, 1, 3);
        dk_buf_printf(&json, "{'door_width':%d,'rooms':[", door_width);
        for (int i = 0; i < 6; i++) write_random_room(&json, i, door_width, &rng);
        dk_buf_put(&json, "]}");
        dk_report report;
        base.kit = load_kit(arena, dk_buf_text(&json), &report);
        assert_non_null(base.kit);
        dk_dungeon_options options = trial_options(base, seed);
        options.tries = base.tries;
        const trial_result result = run_trial(&options, seed, arena);
        if (result.broken) fail_msg("%s: %s", trial_query(&options, seed, arena), result.broken);
        made += !result.refused;
        dk_arena_destroy(arena);
    }
    assert_true(made > 700);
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
        ARENA_TEST(the_barest_kits_still_grow),
        ARENA_TEST(random_kits_keep_the_promises),
        ARENA_TEST(a_kit_that_cannot_grow_says_what_blocked_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
