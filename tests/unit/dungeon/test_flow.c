/* What a flow asks for, and what is refused. */
#include "delvekit/json.h"
#include "dungeon/fixtures.h"

static dk_dungeon_options flow_options(dk_arena *arena, dk_dungeon_options options,
                                       const char *flow) {
    options.style = DK_STYLE_PREFAB;
    options.flow = parse(arena, requote(arena, flow));
    return options;
}

static const dk_room *room_of(const dk_dungeon *dungeon, const char *node) {
    const dk_room *room = dungeon->rooms;
    while (!room->node || strcmp(room->node, node) != 0) room++;
    return room;
}

static const char castle[] =
    "{'nodes':[{'id':'hub','tag':'hall'},{'id':'gate','start':true},{'id':'east','keys':['red']},"
    "{'id':'west','keys':['blue']},{'id':'lair','boss':true,'floor':2},"
    "{'id':'hoard','exit':true,'floor':2,'data':{'music':'calm'}}],"
    "'edges':[{'from':'gate','to':'hub'},{'from':'hub','to':'east','between':[1,3]},"
    "{'from':'hub','to':'west'},{'from':'east','to':'west','secret':true},"
    "{'from':'hub','to':'lair','locks':['red','blue']},{'from':'lair','to':'hoard'}]}";

static void a_flow_is_built_as_it_is_given(void **state) {
    const dk_dungeon_options options = flow_options(*state, bundled_options(*state), castle);
    unsigned lengths = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        const dk_dungeon *dungeon = sound_dungeon(*state, &options, seed);
        assert_int_equal(dungeon->floors, 3);
        assert_string_equal(room_of(dungeon, "hoard")->data, "{\"music\":\"calm\"}");
        int bosses = 0, chambers = 0;
        for (size_t i = 0; i < dungeon->entity_count; i++) bosses += dungeon->entities[i].boss;
        for (size_t i = 0; i < dungeon->room_count; i++) chambers += !dungeon->rooms[i].cap;
        assert_int_equal(bosses, 1);
        lengths |= 1U << (chambers - count_rooms(dungeon, "corridor") - 6);
    }
    assert_int_equal(lengths, 1 << 1 | 1 << 2 | 1 << 3);
}

/* Each is a sound dungeon of the castle, held to a flow that differs from it in one way. */
static void the_checker_sees_a_graph_that_differs(void **state) {
    static const char *const changes[][3] = {
        {"'to':'west'}", "'to':'west'},{'from':'gate','to':'east'}", "every edge is built"},
        {",'secret':true", "", "as it was asked for"},
        {"['red','blue']", "['red']", "as it was asked for"},
        {"[1,3]", "[4,5]", "as it was asked for"},
        {"'from':'gate','to':'hub'", "'from':'gate','to':'west'", "as it was asked for"},
        {"'keys':['red']", "'keys':['blue']", "no other key"},
        {"'tag':'hall'", "'tag':'tomb'", "has its tag"},
        {"'boss':true,'floor':2", "'floor':1", "on its floor"},
        {"'id':'east'", "'id':'east','exit':true", "the exit is in its node"},
        {"'id':'east'", "'id':'east','boss':true", "the boss is in its node"},
        {",'start':true", "", "the start is the flow's"}};
    const dk_dungeon_options options = flow_options(*state, bundled_options(*state), castle);
    const dk_dungeon *dungeon = sound_dungeon(*state, &options, 1);
    for (size_t i = 0; i < DK_COUNT(changes); i++) {
        const char *at = strstr(castle, changes[i][0]);
        dk_buf text = dk_buf_in(*state);
        dk_buf_printf(&text, "%.*s%s%s", (int)(at - castle), castle, changes[i][1],
                      at + strlen(changes[i][0]));
        const char *broken =
            check_flow(dungeon, parse(*state, requote(*state, dk_buf_text(&text))), *state);
        assert_contains(broken ? broken : "", changes[i][2]);
    }
}

static void odd_flows_are_built_too(void **state) {
    static const char *const flows[] = {
        "{'nodes':[{'id':'alone'}]}",
        /* Three ways between two rooms. */
        "{'nodes':[{'id':1,'keys':['k']},{'id':2}],'edges':[{'from':1,'to':2,'locks':['k']},"
        "{'from':2,'to':1,'secret':true},{'from':1,'to':2,'between':2}]}",
        /* Stairs that are secret and locked, from a start that is not on top. */
        "{'nodes':[{'id':1,'floor':3,'keys':['k']},{'id':2,'floor':3},{'id':3}],"
        "'edges':[{'from':1,'to':2},{'from':3,'to':2,'secret':true,'locks':['k']}]}",
        /* One key for two doors, and a key for none. */
        "{'nodes':[{'id':1,'keys':['k','spare']},{'id':2},{'id':3}],"
        "'edges':[{'from':1,'to':2,'locks':['k']},{'from':1,'to':3,'locks':['k']}]}",
        "{'nodes':[{'id':1},{'id':2,'tag':'stairs'},{'id':3,'tag':'corridor'},{'id':4}],"
        "'edges':[{'from':1,'to':2},{'from':2,'to':3},{'from':3,'to':4}]}",
        /* Five rooms that all join each other, which takes two floors. */
        "{'nodes':[{'id':1},{'id':2},{'id':3},{'id':4},{'id':5,'floor':1}],'edges':["
        "{'from':1,'to':2},{'from':1,'to':3},{'from':1,'to':4},{'from':1,'to':5},{'from':2,'to':3},"
        "{'from':2,'to':4},{'from':2,'to':5},{'from':3,'to':4},{'from':3,'to':5},{'from':4,'to':5}"
        "]}"};
    const dk_dungeon_options base = bundled_options(*state);
    for (size_t i = 0; i < DK_COUNT(flows); i++) {
        const dk_dungeon_options options = flow_options(*state, base, flows[i]);
        for (uint64_t seed = 0; seed < 3; seed++) sound_dungeon(*state, &options, seed);
    }
}

static void an_exit_that_is_not_named_is_far_or_in_version_2_low(void **state) {
    dk_dungeon_options options =
        flow_options(*state, bundled_options(*state),
                     "{'nodes':[{'id':1},{'id':'far'},{'id':'low','floor':1}],"
                     "'edges':[{'from':1,'to':'far','between':8},{'from':1,'to':'low'}]}");
    assert_false(room_of(sound_dungeon(*state, &options, 1), "low")->exit);
    options.version = 2;
    assert_true(room_of(sound_dungeon(*state, &options, 1), "low")->exit);
}

static void an_exit_that_is_not_named_is_with_the_boss_or_behind_it(void **state) {
    /* Members for the boss's node, more nodes, more edges, and the node that then has the exit. */
    static const char *const cases[][4] = {
        {"", "", "", "lair"},
        {"", ",{'id':'hoard'}", ",{'from':'lair','to':'hoard','between':1}", "hoard"},
        {",'keys':['j']", ",{'id':'hoard'}",
         ",{'from':'lair','to':'hoard','locks':['j'],'between':1}", "hoard"},
        {",'keys':['j']", ",{'id':'far'}", ",{'from':'wing','to':'far','locks':['j']}", "far"}};
    dk_dungeon_options options = bundled_options(*state);
    for (size_t i = 0; i < 2 * DK_COUNT(cases); i++) {
        const char *const *one = cases[i / 2];
        dk_buf text = dk_buf_in(*state);
        dk_buf_printf(
            &text,
            "{'nodes':[{'id':1},{'id':'wing','keys':['k']},{'id':'lair','boss':true%s}%s],"
            "'edges':[{'from':1,'to':'wing','between':8},"
            "{'from':1,'to':'lair','locks':['k']}%s]}",
            one[0], one[1], one[2]);
        options = flow_options(*state, options, dk_buf_text(&text));
        options.version = 1 + (int)(i % 2);
        assert_true(room_of(sound_dungeon(*state, &options, i), one[3])->exit);
    }
}

static const char *star_of(dk_arena *arena, const char *name) {
    dk_buf text = dk_buf_in(arena);
    dk_buf_printf(&text,
                  "{'nodes':[{'id':0},{'id':1},{'id':2},{'id':3},{'id':4},{'id':5},"
                  "{'id':'hub','template':'%s'}],'edges':[",
                  name);
    for (int i = 0; i < 6; i++) dk_buf_printf(&text, "%s{'from':'hub','to':%d}", i ? "," : "", i);
    dk_buf_put(&text, "]}");
    return dk_buf_text(&text);
}

static void a_room_with_too_little_wall_gets_recesses(void **state) {
    const dk_dungeon_options base = bundled_options(*state);
    static const char *const names[] = {"wayside shrine", "arena", "crypt", "stair tower"};
    for (size_t i = 0; i < DK_COUNT(names); i++) {
        dk_dungeon_options options = flow_options(*state, base, star_of(*state, names[i]));
        const char *saved = json_of(*state, sound_dungeon(*state, &options, i));
        assert_contains(saved, "\"recesses\":");
        options.flow = NULL;
        options.layout = parse(*state, saved);
        assert_string_equal(json_of(*state, sound_dungeon(*state, &options, i)), saved);
    }
    const dk_dungeon_options tiny = flow_options(*state, base, star_of(*state, "corner"));
    assert_refused(*state, &tiny, DK_ERR_IMPOSSIBLE,
                   "\"hub\" has 6 edges, but the room \"corner\" is too small");
}

#define TWO "{'nodes':[{'id':'a'},{'id':'b'}],'edges':[{'from':'a','to':'b',"

static void a_bad_flow_is_refused_by_naming_its_nodes(void **state) {
    static const struct {
        dk_status status;
        const char *flow, *cause;
    } cases[] = {
        {DK_ERR_IMPOSSIBLE,
         "{'nodes':[{'id':'a'},{'id':'b'},{'id':'c'}],'edges':[{'from':'b','to':'c'}]}",
         "in pieces: no edges lead from the start, \"a\", to \"b\", \"c\""},
        {DK_ERR_IMPOSSIBLE,
         "{'nodes':[{'id':'porch'},{'id':'a'},{'id':'b'},{'id':'c'},{'id':'x'},{'id':'y'},{'id':'z'"
         "}],"
         "'edges':[{'from':'porch','to':'a'},{'from':'a','to':'x'},{'from':'a','to':'y'},"
         "{'from':'a','to':'z'},{'from':'b','to':'x'},{'from':'b','to':'y'},{'from':'b','to':'z'},"
         "{'from':'c','to':'x'},{'from':'c','to':'y'},{'from':'c','to':'z'}]}",
         "flat: the ways between \"a\", \"b\", \"c\", \"x\", \"y\", \"z\" would have to cross"},
        {DK_ERR_IMPOSSIBLE,
         "{'nodes':[{'id':'a'},{'id':'b','keys':['red']}],'edges':[{'from':'a','to':'b','locks':['"
         "Red']}]}",
         "\"red\" locks the way between \"a\" and \"b\", and its key is in \"b\""},
        {DK_ERR_IMPOSSIBLE,
         "{'nodes':[{'id':'a'},{'id':'b','keys':['y']},{'id':'c','keys':['x']}],"
         "'edges':[{'from':'a','to':'b','locks':['x']},{'from':'a','to':'c','locks':['y']}]}",
         "its key is in \"c\"; \"y\" locks the way between \"a\" and \"c\", and its key is in "
         "\"b\""},
        {DK_ERR_IMPOSSIBLE,
         "{'nodes':[{'id':'a','keys':['gold']},{'id':'b'}],'edges':[{'from':'a','to':'b','locks':['"
         "glod']}]}",
         "\"glod\" between \"a\" and \"b\" has no key; did you mean \"gold\"?"},
        {DK_ERR_IMPOSSIBLE,
         "{'nodes':[{'id':'a'},{'id':'b','exit':true}],'edges':[{'from':'a','to':'b','secret':true}"
         "]}",
         "\"b\" holds the exit, but the only way to it"},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':'hall'}],'edges':[{'from':'hall','to':'hal'}]}",
         "\"hal\", which is no node; did you mean \"hall\"?"},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':'a'}],'edges':[{'from':'a','to':'a'}]}",
         "two different nodes"},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':1},{'id':'1'}]}", "two nodes have the id \"1\""},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':'a','start':true},{'id':'b','start':true}]}",
         "\"a\" and \"b\" cannot both be the start"},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':'a','boss':true}]}", "\"a\" is the start"},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':'a','floor':1}]}", "floors count from 0"},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':'a','tag':'moat'}]}",
         "is tagged \"moat\"; try start,"},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':'a','template':'chapl'}]}",
         "did you mean \"chapel\"?"},
        {DK_ERR_IMPOSSIBLE, "{'nodes':[{'id':'a','template':'chapel','tag':'hall'}]}",
         "\"chapel\" is not tagged \"hall\""},
        {DK_ERR_BAD_OPTION, "[]", "flow must be a JSON object, in { and }, but is an array"},
        {DK_ERR_BAD_OPTION, "{'nodes':[]}", "flow needs \"nodes\""},
        {DK_ERR_BAD_OPTION, "{'nodes':[{'name':'a'}]}", "nodes[0] needs \"id\""},
        {DK_ERR_BAD_OPTION, "{'nodes':[{'id':'a','key':'red'}]}",
         "node \"a\" has the unknown key \"key\""},
        {DK_ERR_BAD_OPTION, "{'nodes':[{'id':'a','floor':16}]}", "node \"a\": floor"},
        {DK_ERR_BAD_OPTION, TWO "'between':[3,1]}]}", "from \"a\" to \"b\": between must be"},
        {DK_ERR_BAD_OPTION, TWO "'secret':'yes'}]}", "from \"a\" to \"b\": secret"},
        {DK_ERR_BAD_OPTION, TWO "'locks':['k','K']}]}", "locks has \"K\" twice"},
        {DK_ERR_BAD_OPTION, TWO "'locks':[1]}]}", "a lock or key must be text"}};
    const dk_dungeon_options base = bundled_options(*state);
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_dungeon_options options = flow_options(*state, base, cases[i].flow);
        assert_refused(*state, &options, cases[i].status, cases[i].cause);
    }
}

static const char *chain_of(dk_arena *arena, int nodes, int between) {
    dk_buf text = dk_buf_in(arena);
    dk_buf_put(&text, "{'nodes':[{'id':0}");
    for (int i = 1; i < nodes; i++) dk_buf_printf(&text, ",{'id':%d}", i);
    dk_buf_put(&text, "],'edges':[");
    for (int i = 1; i < nodes; i++)
        dk_buf_printf(&text, "%s{'from':%d,'to':%d,'between':%d}", i > 1 ? "," : "", i - 1, i,
                      between);
    dk_buf_put(&text, "]}");
    return dk_buf_text(&text);
}

static void a_flow_may_be_as_large_as_its_limits(void **state) {
    const dk_dungeon_options base = bundled_options(*state);
    dk_dungeon_options options = flow_options(*state, base, chain_of(*state, DK_MAX_FLOW_NODES, 3));
    sound_dungeon(*state, &options, 1);
    options = flow_options(*state, base, chain_of(*state, DK_MAX_FLOW_NODES + 1, 0));
    assert_refused(*state, &options, DK_ERR_LIMIT, "501 nodes");
    options = flow_options(*state, base, chain_of(*state, DK_MAX_FLOW_NODES, 4));
    assert_refused(*state, &options, DK_ERR_LIMIT, "flow may take 2496 rooms");
}

static void locks_are_added_only_to_a_flow_with_none(void **state) {
    const dk_dungeon_options base = bundled_options(*state);
    dk_dungeon_options options = flow_options(*state, base, chain_of(*state, 6, 0));
    options.locks = 2;
    assert_int_equal(count_entities(sound_dungeon(*state, &options, 1), DK_ENTITY_KEY), 2);
    options = flow_options(*state, options, castle);
    assert_refused(*state, &options, DK_ERR_BAD_OPTION, "locks or keys of its own");
}

#define HALL                                                                                       \
    "{'name':'hall','data':{'lit':true,'music':'grim'},'plan':['##+##','#...#','+...+','#...#','#" \
    "####']}"

static void a_kit_holds_flows_by_name(void **state) {
    static const char *const kits[] = {
        "{'rooms':[" HALL "],'flows':{'Short Cut':{'nodes':[{'id':'a','data':{'music':'calm'}}]}}}",
        "{'rooms':[" HALL
        "],'flows':[{'name':'Short Cut','nodes':[{'id':'a','data':{'music':'calm'}}]}]}"};
    for (size_t i = 0; i < DK_COUNT(kits); i++) {
        dk_dungeon_options options = kit_options(*state, kits[i]);
        options.flow_name = "short_cut";
        assert_string_equal(sound_dungeon(*state, &options, 1)->rooms[0].data,
                            "{\"lit\":true,\"music\":\"calm\"}");
        options.flow_name = "long";
        assert_refused(*state, &options, DK_ERR_NOT_FOUND, "has no flow \"long\"; try Short Cut");
    }
    dk_report report;
    assert_null(load_kit(
        *state, "{'rooms':[" HALL "],'flows':{'bad':{'nodes':[\n{'id':'a','tag':'moat'}]}}}",
        &report));
    assert_problem(&report, true, 2, "the flow \"bad\": node \"a\": no room of the kit");
}

#define PAIR(first, joint, second)                                                                 \
    "[{'template':'hall','x':0,'y':0," first "'joints':[{'room':1," joint "}]},"                   \
    "{'template':'hall'," second "'x':5,'y':0}]"

static void a_layout_takes_locks_and_keys(void **state) {
    static const char *const refused[][2] = {
        {PAIR("", "'lock':'red'", ""), "\"red\" between room 0 and room 1 has no key"},
        {PAIR("", "'lock':'red'", "'keys':['red'],"), "its key is in room 1"},
        {PAIR("'keys':['red'],", "'lock':'red'", "'joints':[{'room':0,'secret':true}],"),
         "cannot be both secret and locked"},
        {PAIR("'keys':['red'],", "'lock':'red'", "'joints':[{'room':0,'lock':'blue'}],"),
         "a different lock"},
        {PAIR("'exit':true,", "'secret':false", "'exit':true,"), "cannot both be the exit"},
        {PAIR("", "'secret':false", "'recesses':[[2,2]],"), "each recess must begin on the edge"}};
    dk_dungeon_options options = kit_options(*state, "{'rooms':[" HALL "]}");
    options.layout = parse(*state, requote(*state, PAIR("'keys':['red'],", "'lock':'red'", "")));
    const dk_dungeon *dungeon = sound_dungeon(*state, &options, 1);
    assert_string_equal(dungeon->doors[0].lock->name, "red");
    assert_int_equal(count_entities(dungeon, DK_ENTITY_KEY), 1);
    for (size_t i = 0; i < DK_COUNT(refused); i++) {
        options.layout = parse(*state, requote(*state, refused[i][0]));
        assert_refused(*state, &options, DK_ERR_IMPOSSIBLE, refused[i][1]);
    }
    options.layout = parse(*state, requote(*state, "[{'x':0,'y':0,'path':[[1,1],[4,4]]}]"));
    assert_refused(*state, &options, DK_ERR_BAD_OPTION, "each in line with the one before");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_flow_is_built_as_it_is_given),
        ARENA_TEST(the_checker_sees_a_graph_that_differs),
        ARENA_TEST(odd_flows_are_built_too),
        ARENA_TEST(an_exit_that_is_not_named_is_far_or_in_version_2_low),
        ARENA_TEST(an_exit_that_is_not_named_is_with_the_boss_or_behind_it),
        ARENA_TEST(a_room_with_too_little_wall_gets_recesses),
        ARENA_TEST(a_bad_flow_is_refused_by_naming_its_nodes),
        ARENA_TEST(a_flow_may_be_as_large_as_its_limits),
        ARENA_TEST(locks_are_added_only_to_a_flow_with_none),
        ARENA_TEST(a_kit_holds_flows_by_name),
        ARENA_TEST(a_layout_takes_locks_and_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
