/* Loading kits: each fault is reported at its line, with the room's name. */
#include "dungeon/fixtures.h"
#include "dungeon/kit/template.h"

#define HALL "{'name':'hall','plan':['##+##','#...#','+...+','#...#','##+##']}"
#define CELL "'plan':['#####','#...#','#...#','##+##']"

/* Loads a kit of a sound hall on line 1, and the room "bad" with these members on line 2. */
static dk_report load_room(dk_arena *arena, const char *members) {
    dk_buf json = dk_buf_in(arena);
    dk_report report;
    dk_buf_printf(&json, "{'rooms':[" HALL ",\n{'name':'bad',%s}]}", members);
    const dk_kit *kit = load_kit(arena, dk_buf_text(&json), &report);
    assert_int_equal(kit == NULL, report.errors > 0);
    return report;
}

static void a_broken_room_is_named_with_the_reason(void **state) {
    static const char *const cases[][2] = {
        {"'weight':1", "either \"plan\" or \"plans\""},
        {"'plan':'###'", "a plan must be an array"},
        {"'plan':['#+#']", "from 3 x 3 to 64 x 64, got 3 x 1"},
        {"'plan':['#+#','#é#','###']", "unknown glyph \"é\" at x 1, y 1"},
        {"'plan':['###','#.#','###']", "no connection"},
        {"'plan':['#+#','#..','###']", "the floor at x 2, y 1 is open to the outside"},
        {"'plan':['+##','#.#','###']", "must be in the outer wall"},
        {"'plan':['#+###','#.+.#','#####']", "connection at x 2, y 1 must be in the outer wall"},
        {"'plan':['#++#','#..#','####']", "is 2 wide, but door_width is 1"},
        {"'plan':[' + ','#.#','###']", "needs wall at both ends"},
        {"'plan':['#+###','#.#.#','#####']", "x 3, y 1 cannot be reached"},
        {"'plan':['#+##','#.>#','####']", "has no < below it"},
        {"'plans':[['#+#','#.#','###'],['###','#.#','###']]", "plan 0 has no >"},
        {"'tags':['start']," CELL, "a start room needs two or more connections"},
        {"'tags':['cap'],'plan':['#+#','#.#','#+#']", "a cap needs exactly one connection"},
        {"'tags':['cap','exit']," CELL, "only one of the tags"},
        {"'tags':['secret'],'min':1," CELL, "cannot have a min"},
        {"'weight':-1," CELL, "weight must be from 0"},
        {"'min':3,'max':2," CELL, "max must be a whole number from 3"},
        {"'depth':[4,2]," CELL, "depth must be"},
        {CELL ",'spawns':[{'kind':'dragon','x':1,'y':1}]", "kind must be"},
        {CELL ",'spawns':[{'kind':'npc','x':9,'y':1}]", "x must be a whole number from 0 to 4"},
        {CELL ",'spawns':[{'kind':'npc','x':0,'y':0}]", "npc at x 0, y 0 must be on a floor tile"},
        {CELL ",'spawns':[{'kind':'secret','x':1,'y':1}]", "must be on a wall"},
        {CELL ",'spawns':[{'kind':'npc','x':1,'y':1},{'kind':'trap','x':1,'y':1}]",
         "shares its tile"},
        {CELL ",'spawns':[{'kind':'trap','x':1,'y':1,'size':[9,1]}]", "a trap's size must be"},
        {CELL ",'spawns':[{'kind':'trap','x':1,'y':1,'activation':{'x':1}}]",
         "\"width\" is missing"},
        {CELL ",'spawns':[{'kind':'light','x':1,'y':1,'color':'red'}]", "color must be like"},
        {CELL ",'spawns':[{'kind':'marker','x':1,'y':1}]", "\"name\" is missing"},
        {CELL ",'spawns':[{'kind':'chest','x':1,'y':1,'class':3}]", "class must be a string"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_report report = load_room(*state, cases[i][0]);
        assert_problem(&report, true, 2, cases[i][1]);
        assert_problem(&report, true, 2, "room \"bad\": ");
    }
}

static void a_fault_in_a_plan_is_reported_at_its_row(void **state) {
    const dk_report report = load_room(*state, "'plan':[\n'#+#',\n'#.#',\n'#..',\n'###']");
    assert_problem(&report, true, 5, "open to the outside");
}

static void doubtful_things_are_warnings(void **state) {
    dk_report report = load_room(*state, "'wieght':2," CELL);
    assert_problem(&report, false, 2, "did you mean \"weight\"");
    report = load_room(*state, CELL ",'spawns':[{'kind':'chest','x':2,'y':2}]");
    assert_problem(&report, false, 2, "would block a door or a way");
    report = load_room(*state,
                       "'plan':['#+###','#...#','#####'],'spawns':[{'kind':'loot','x':2,'y':1}]");
    assert_problem(&report, false, 2, "would block a door or a way");
    assert_int_equal(report.errors, 0);
}

static void nothing_is_ignored_in_silence(void **state) {
    static const char *const cases[][2] = {
        {CELL ",'spawns':[{'kind':'chest','x':1,'y':1,'name':'a'}]",
         "\"name\" is ignored on a point of the kind chest"},
        {CELL ",'spawns':[{'kind':'monster','x':1,'y':1,'class':'a'}]", "\"class\" is ignored"},
        {CELL ",'spawns':[{'kind':'npc','x':1,'y':1,'radius':2}]", "\"radius\" is ignored"},
        {CELL ",'spawns':[{'kind':'secret','x':1,'y':0,'data':2}]", "\"data\" is ignored"},
        {CELL ",'description':['a']", "description is an array"},
        {CELL ",'avoid':['damp']", "the tag \"damp\", which no room has"},
        {"'tags':['start'],'depth':[0,0],'plan':['#+#','#.#','#+#'],'spawns':[{'kind':'trap','x':1,"
         "'y':1}]",
         "never appears"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_report report = load_room(*state, cases[i][0]);
        assert_problem(&report, false, 2, cases[i][1]);
        assert_int_equal(report.errors, 0);
    }
}

static void data_has_a_limit(void **state) {
    dk_buf members = dk_buf_in(*state);
    dk_buf_printf(&members, CELL ",'data':'%*s'", DK_MAX_KIT_DATA_BYTES, "");
    const dk_report report = load_room(*state, dk_buf_text(&members));
    assert_problem(&report, true, 2, "data takes 16386 bytes");
}

static void faults_of_the_whole_kit_are_reported(void **state) {
    static const char *const cases[][2] = {
        {"{}", "\"rooms\" is missing"},
        {"{'rooms':[]}", "from 1 to 1000 rooms"},
        {"{'rooms':[7]}", "a room must be an object"},
        {"{'rooms':[{" CELL "}]}", "\"name\" is missing"},
        {"{'rooms':[" HALL "," HALL "]}", "the same name"},
        {"{'rooms':[{'name':'cell'," CELL "}]}", "no room can be the start"},
        {"{'door_width':0,'rooms':[" HALL "]}", "door_width must be"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_report report;
        assert_null(load_kit(*state, cases[i][0], &report));
        assert_problem(&report, true, 1, cases[i][1]);
    }
}

static void the_bundled_kit_has_no_warning(void **state) {
    const dk_folder folder = test_read_folder(*state, "data/rooms/default");
    dk_report report = {.arena = *state};
    const dk_kit *kit;
    assert_int_equal(dk_kit_load(&folder, *state, &report, &kit), DK_OK);
    assert_int_equal(report.count, 0);
}

static void a_repeated_tag_is_kept_once(void **state) {
    dk_report report;
    const dk_kit *kit = load_kit(*state,
                                 "{'rooms':[" HALL
                                 ",{'name':'cell','tags':['damp','Damp','dark','damp']," CELL "}]}",
                                 &report);
    assert_non_null(kit);
    const char *const *tags = kit->templates[1].tag_names;
    assert_string_equal(tags[0], "damp");
    assert_string_equal(tags[1], "dark");
    assert_null(tags[2]);
}

static dk_status load(dk_arena *arena, const void *file) {
    dk_report report = {.arena = arena};
    const dk_kit *kit;
    return dk_kit_load(&(dk_folder){"test", "test", file, 1}, arena, &report, &kit);
}

static void loading_survives_failed_allocations(void **state) {
    const dk_file file = test_file(
        DK_KIT_FILE,
        requote(*state,
                "{'rooms':[" HALL
                ",{'name':'cell','tags':['damp'],'typo':1,'data':[1],'description':'Wet.'," CELL
                ",'spawns':[{'kind':'trap','x':1,'y':1},{'kind':'npc','x':2,'y':1}]}]}"));
    assert_survives_failed_allocations(load, &file);
}

#define TAGGED(tag)                                                                                \
    "{'rooms':[{'name':'gate','tags':['" tag "'],'plan':['#+#','+.#','###']},"                     \
    "{'name':'cell','weight':50,'plan':['##+##','#...#','+...+','#...#','##+##']}]}"

static void a_tag_keeps_its_meaning_or_is_questioned(void **state) {
    static const char *const spaced[] = {TAGGED(" start "), TAGGED("START\\t"),
                                         TAGGED("\\u00a0start")};
    for (size_t i = 0; i < DK_COUNT(spaced); i++) {
        const dk_dungeon_options options = kit_options(*state, spaced[i]);
        const dk_dungeon *dungeon = sound_dungeon(*state, &options, i);
        assert_string_equal(dk_template_name(dungeon->rooms[dungeon->start_room].plan), "gate");
    }
    dk_report report;
    assert_non_null(load_kit(*state, TAGGED("corridors"), &report));
    assert_problem(&report, false, 1, "did you mean \"corridor\"?");
    assert_non_null(load_kit(*state, TAGGED("strat"), &report));
    assert_problem(&report, false, 1, "did you mean \"start\"?");
    assert_non_null(load_kit(*state, TAGGED("camp"), &report));
    assert_int_equal(report.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_tag_keeps_its_meaning_or_is_questioned),
        ARENA_TEST(a_broken_room_is_named_with_the_reason),
        ARENA_TEST(a_fault_in_a_plan_is_reported_at_its_row),
        ARENA_TEST(doubtful_things_are_warnings),
        ARENA_TEST(nothing_is_ignored_in_silence),
        ARENA_TEST(data_has_a_limit),
        ARENA_TEST(faults_of_the_whole_kit_are_reported),
        ARENA_TEST(the_bundled_kit_has_no_warning),
        ARENA_TEST(a_repeated_tag_is_kept_once),
        ARENA_TEST(loading_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
