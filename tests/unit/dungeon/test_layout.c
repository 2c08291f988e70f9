/* Building a prefab dungeon from a saved or hand-written layout. */
#include "dungeon/fixtures.h"

static const char kit[] =
    "{'rooms':[{'name':'hall','plan':['##+##','#...#','+...+','#...#','#####']}]}";

#define FIRST "{'id':10,'template':'hall','x':0,'y':0,'joints':[{'room':20}]}"

static void a_saved_layout_gives_the_same_dungeon(void **state) {
    dk_dungeon_options base = bundled_options(*state);
    base.style = DK_STYLE_PREFAB;
    for (uint64_t seed = 0; seed < 400; seed++) {
        dk_arena *arena = dk_arena_scratch(*state);
        base.version = seed % 3 ? 1 : 2;
        dk_dungeon_options options = trial_options(base, seed);
        if (!run_trial(&options, seed, arena).refused) {
            const dk_dungeon *first = sound_dungeon(arena, &options, seed);
            const char *saved = json_of(arena, first);
            options.layout = dk_node_get(parse(arena, saved), "rooms");
            assert_string_equal(json_of(arena, sound_dungeon(arena, &options, seed)), saved);

            options.monsters = DK_AUTO;
            const dk_dungeon *refilled = sound_dungeon(arena, &options, seed + 1);
            assert_memory_equal(refilled->tiles, first->tiles, (size_t)tile_count(first));
        }
        dk_arena_destroy(arena);
    }
}

static void a_layout_can_be_written_by_hand(void **state) {
    dk_dungeon_options options = kit_options(*state, kit);
    options.layout = parse(
        *state, requote(*state, "[" FIRST
                                ",{'id':20,'template':'Hall','x':5,'y':0,'rotation':180,'joints':["
                                "{'room':99},{'room':30,'stairs':{'x':1,'y':1}}]},"
                                "{'id':30,'template':'hall','x':5,'y':-1,'z':1}]"));
    const dk_dungeon *d = sound_dungeon(*state, &options, 1);
    assert_int_equal(d->width * d->height * d->floors, 120);
    assert_memory_equal(d->tiles,
                        "          "
                        "##########"
                        "#...##>..#"
                        "#...+....#"
                        "#...##...#"
                        "##########"
                        "     #####"
                        "     #...#"
                        "     #<..#"
                        "     #...#"
                        "     #####"
                        "          ",
                        120);
}

static void a_bad_layout_is_refused_by_naming_its_rooms(void **state) {
    static const struct {
        dk_status status;
        const char *layout, *cause;
    } cases[] = {
        {DK_ERR_IMPOSSIBLE, "[" FIRST ",{'id':20,'template':'hall','x':4,'y':0}]",
         "room 10 (hall) and room 20 (hall) overlap"},
        {DK_ERR_IMPOSSIBLE, "[" FIRST ",{'id':20,'template':'hall','x':6,'y':0}]",
         "room 10 (hall) and room 20 (hall) are disconnected"},
        {DK_ERR_IMPOSSIBLE, "[" FIRST ",{'id':21,'template':'hall','x':5,'y':0}]",
         "from the start, room 10, to room 21 (hall)"},
        {DK_ERR_IMPOSSIBLE, "[" FIRST ",{'id':20,'template':'hall','x':1024,'y':0}]",
         "room 20 (hall) is too far"},
        {DK_ERR_IMPOSSIBLE, "[" FIRST ",{'id':20,'template':'hall','x':50000,'y':-70000}]",
         "room 20 (hall) is too far"},
        {DK_ERR_IMPOSSIBLE, "[" FIRST "," FIRST "]", "two rooms have the id 10"},
        {DK_ERR_IMPOSSIBLE, "[{'template':'hal','x':0,'y':0}]", "did you mean \"hall\""},
        {DK_ERR_IMPOSSIBLE, "[{'template':'hall','x':0,'y':0,'joints':[{'room':0}]}]",
         "do not meet"},
        {DK_ERR_IMPOSSIBLE,
         "[{'id':7,'template':'hall','x':0,'y':0,'joints':[{'room':1},{'room':1,'passage':{'x':4,'"
         "y':1}}]},"
         "{'template':'hall','x':5,'y':0}]",
         "the joint between rooms 7 and 1 is too close to another joint"},
        {DK_ERR_IMPOSSIBLE,
         "[{'id':7,'template':'hall','x':0,'y':0,'joints':[{'room':1,'stairs':{'x':1,'y':1}}]},"
         "{'template':'hall','x':0,'y':0,'z':1,'joints':[{'room':9,'stairs':{'x':1,'y':1}}]},"
         "{'id':9,'template':'hall','x':0,'y':0,'z':2}]",
         "between rooms 1 and 9 is too close"},
        {DK_ERR_IMPOSSIBLE, "[{'template':'hall','x':0,'y':0,'z':1}]", "no room is on floor 0"},
        {DK_ERR_BAD_OPTION, "[]", "an array of 1 to 2000 rooms"},
        {DK_ERR_BAD_OPTION, "[3]", "layout[0] must be an object"},
        {DK_ERR_BAD_OPTION, "[{'x':0,'y':0}]", "needs a \"template\""},
        {DK_ERR_BAD_OPTION, "[{'template':'hall','x':0.5,'y':0}]", "x must be a whole number"},
        {DK_ERR_BAD_OPTION, "[{'template':'hall','x':0,'y':0,'rotation':45}]", "rotation must be"},
        {DK_ERR_BAD_OPTION, "[{'template':'hall','x':0,'y':0,'joints':[5]}]", "room must be"},
    };
    dk_dungeon_options options = kit_options(*state, kit);
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        options.layout = parse(*state, requote(*state, cases[i].layout));
        assert_refused(*state, &options, cases[i].status, cases[i].cause);
    }
}

static void a_passage_may_not_open_on_furniture(void **state) {
    static const char furnished[] =
        "{'rooms':[{'name':'hall','plan':['##+##','#...#','#...#','#...#','##+##'],"
        "'spawns':[{'kind':'furniture','name':'table','x':1,'y':1}]}]}";
    dk_dungeon_options options = kit_options(*state, furnished);
    options.layout = parse(
        *state,
        requote(*state,
                "[{'template':'hall','x':0,'y':0,'joints':[{'room':1,'passage':{'x':4,'y':1}}]},"
                "{'template':'hall','x':5,'y':0}]"));
    assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, "rooms 0 and 1 opens on a spawn point");
    options.layout = parse(
        *state,
        requote(*state,
                "[{'template':'hall','x':0,'y':0,'joints':[{'room':1,'passage':{'x':4,'y':2}}]},"
                "{'template':'hall','x':5,'y':0}]"));
    sound_dungeon(*state, &options, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_saved_layout_gives_the_same_dungeon),
        ARENA_TEST(a_layout_can_be_written_by_hand),
        ARENA_TEST(a_passage_may_not_open_on_furniture),
        ARENA_TEST(a_bad_layout_is_refused_by_naming_its_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
