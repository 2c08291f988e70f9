#include "delvekit/json.h"
#include "tiles/fixtures.h"

#define LETTERS(text) "{" TILES_GEOMETRY "\n\"letters\":{\n" text "}}"
#define PLAIN "\"letters\":{\"a\":{\"scheme\":\"fixed\",\"row\":0}}"

static const char everything[] =
    "{" TILES_GEOMETRY "\"image\":\"Sheet.PNG\",\"ground\":\".\",\"marks\":{\"town\":127},"
    "\"letters\":{"
    "\".\":{\"name\":\"floor\",\"scheme\":\"fixed\",\"column\":1,\"variants\":[2,3]},"
    "\"~\":{\"scheme\":\"blob\",\"row\":1,\"column\":1,\"joins\":\"=.=\"},"
    "\"=\":{\"scheme\":\"sides\",\"tiles\":[79,78,77,76,75,74,73,72,71,70,69,68,67,66,65,64],"
    "\"bridge\":{\"over\":\"~\",\"east_west\":4,\"north_south\":5}}}}";

static dk_report refused(dk_arena *arena, const dk_folder *folder) {
    dk_report report = {.arena = arena};
    const dk_tileset *set = NULL;
    assert_int_equal(dk_tileset_load(folder, arena, &report, &set), DK_ERR_BAD_CONTENT);
    assert_null(set);
    return report;
}

static char *describe(dk_arena *arena, const dk_tileset *set) {
    dk_buf out = dk_buf_in(arena);
    dk_json_object(&out, NULL);
    dk_tileset_write_json(set, &out);
    dk_json_end_object(&out);
    test_parse_json(&out);
    return dk_buf_text(&out);
}

static void reads_every_field(void **state) {
    const dk_tileset *set = tiles_custom(*state, everything);
    assert_string_equal(dk_tileset_alphabet(set), ".~=");
    const char *json = describe(*state, set);
    assert_contains(json, "\"margin\":2,\"spacing\":1,\"columns\":16,\"tile_count\":128");
    assert_contains(json, "\".\":{\"name\":\"floor\",\"color\":\"#010000\",\"scheme\":\"fixed\","
                          "\"tiles\":[1],\"variants\":[2,3],\"joins\":\"\"}");
    assert_contains(json, "\"tiles\":[17,18,19,");
    assert_contains(json, ",62,63],\"variants\":[],\"joins\":\".=\"");
    assert_contains(json, "\"bridge\":{\"over\":\"~\",\"east_west\":4,\"north_south\":5}");
    assert_contains(json, "\"marks\":{\"town\":127}");
}

static void each_fault_has_its_line_and_cause(void **state) {
    static const struct {
        const char *json;
        int line;
        const char *cause;
    } faults[] = {
        {"[]", 1, "must be an object"},
        {"{" PLAIN "}", 1, "\"tile_size\" is missing"},
        {"{\n\"tile_size\":0," PLAIN "}", 2, "from 1 to 512"},
        {"{\"tile_size\":[4,3,2]," PLAIN "}", 1, "[width, height]"},
        {"{\"tile_size\":64," PLAIN "}", 1, "83 x 35 pixels hold 0"},
        {"{\"tile_size\":4,\"margin\":500," PLAIN "}", 1, "hold 0"},
        {"{\"tile_size\":4,\"spacing\":-1," PLAIN "}", 1, "spacing must be"},
        {"{" TILES_GEOMETRY "\n\"image\":\"shet.png\"," PLAIN "}", 2, "mean \"sheet.png\""},
        {"{" TILES_GEOMETRY "\"ground\":\"aa\"," PLAIN "}", 1, "one of the letters \"a\""},
        {"{" TILES_GEOMETRY "\"marks\":{\"town\":128}," PLAIN "}", 1, "from 0 to 127, got 128"},
        {"{" TILES_GEOMETRY "\"letters\":null}", 1, "\"letters\" is missing"},
        {LETTERS(""), 2, "must not be empty"},
        {LETTERS("\"ab\":{}"), 3, "one visible ASCII character"},
        {LETTERS("\" \":{}"), 3, "one visible ASCII character"},
        {LETTERS("\"\xc3\xa9\":{}"), 3, "one visible ASCII character"},
        {LETTERS("\"a\":3"), 3, "must be an object"},
        {LETTERS("\"a\":{\"row\":0}"), 3, "\"scheme\" is missing"},
        {LETTERS("\"a\":{\"scheme\":\"wang\",\"row\":0}"), 3, "fixed, sides or blob"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\"}"), 3, "needs either"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\",\"row\":0,\"tiles\":[0]}"), 3, "not both"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\",\"row\":8}"), 3, "from 0 to 7, got 8"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\",\"column\":16}"), 3, "from 0 to 15, got 16"},
        {LETTERS("\"a\":{\"scheme\":\"blob\",\"row\":6}"), 3, "ends after 32"},
        {LETTERS("\"a\":{\"scheme\":\"sides\",\"tiles\":[1,2]}"), 3, "must list 16"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\",\"tiles\":[\n-1]}"), 4, "from 0 to 127, got -1"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\",\"row\":0,\"variants\":[1.5]}"), 3, "got 1.5"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\",\"row\":0,\"joins\":\"z\"}"), 3, "only the letters"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\",\"row\":0,\"bridge\":{\"over\":\"a\"}}"), 3,
         "itself"},
        {LETTERS("\"a\":{\"scheme\":\"fixed\",\"row\":0,\"bridge\":{}}"), 3, "\"east_west\" is"},
    };
    for (size_t i = 0; i < DK_COUNT(faults); i++) {
        const dk_folder folder = tiles_folder(*state, faults[i].json);
        const dk_report report = refused(*state, &folder);
        assert_problem(&report, true, faults[i].line, faults[i].cause);
    }
}

static void a_missing_or_damaged_file_is_named(void **state) {
    dk_folder folder = tiles_folder(*state, "{" TILES_GEOMETRY PLAIN "}");
    dk_file files[] = {folder.files[0], folder.files[1], folder.files[1]};
    folder.files = files;

    folder.count = 0;
    dk_report report = refused(*state, &folder);
    assert_problem(&report, true, 0, "needs a file named tileset.json");
    folder.count = 1;
    report = refused(*state, &folder);
    assert_problem(&report, true, 1, "no PNG file");
    folder.count = 3;
    report = refused(*state, &folder);
    assert_problem(&report, true, 1, "several PNG files");

    folder.count = 2;
    files[1].size /= 2;
    report = refused(*state, &folder);
    assert_int_equal(report.count, 1);
    assert_string_equal(report.problems[0].file, "sheet.png");
}

static void doubtful_things_are_warnings(void **state) {
    const dk_folder folder =
        tiles_folder(*state, "{\"tile_size\":[4,3],\n\"spaceing\":1,\"margin\":2," PLAIN "}");
    dk_report report = {.arena = *state};
    const dk_tileset *set;
    assert_int_equal(dk_tileset_load(&folder, *state, &report, &set), DK_OK);
    assert_problem(&report, false, 2, "did you mean \"spacing\"");
    assert_problem(&report, false, 1, "check tile_size, margin and spacing");
}

static void a_set_named_by_its_path_goes_by_the_last_part(void **state) {
    dk_folder folder = tiles_folder(*state, everything);
    folder.name = "../art/my caves/";
    dk_report report = {.arena = *state};
    const dk_tileset *set;
    assert_int_equal(dk_tileset_load(&folder, *state, &report, &set), DK_OK);
    assert_contains(describe(*state, set), "\"name\":\"my caves\",\"image\":\"my%20caves.png\"");
}

static dk_status load(dk_arena *arena, const void *folder) {
    dk_report report = {.arena = arena};
    const dk_tileset *set;
    return dk_tileset_load(folder, arena, &report, &set);
}

static void survives_failed_allocations(void **state) {
    const dk_folder folder = tiles_folder(*state, everything);
    assert_survives_failed_allocations(load, &folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(reads_every_field),
        ARENA_TEST(each_fault_has_its_line_and_cause),
        ARENA_TEST(a_missing_or_damaged_file_is_named),
        ARENA_TEST(doubtful_things_are_warnings),
        ARENA_TEST(a_set_named_by_its_path_goes_by_the_last_part),
        ARENA_TEST(survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
