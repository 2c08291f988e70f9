/* Prose packs: their checks, their placeholders, and generating when memory or options fail. */
#include "adventure/generated.h"
#include "adventure/prose/prose.h"
#include "dungeon/trial.h"

static dk_status load(const char *json, dk_arena *arena, dk_report *report) {
    char *text = dk_arena_text(report->arena, json);
    if (!text) return DK_ERR_NO_MEMORY;
    for (char *at = text; (at = strchr(at, '\'')); at++) *at = '"';
    const dk_file file = test_file(DK_PROSE_FILE, text);
    const dk_folder folder = {"test", "test", &file, 1};
    const dk_prose *prose;
    return dk_prose_load(&folder, arena, report, &prose);
}

static void faults_are_reported_by_line(void **state) {
    static const struct {
        const char *json, *cause;
    } cases[] = {
        {"{'found':[\n'You find {thing}.']}", "\"{thing}\" is not a blank"},
        {"{'found':[\n'You find {things']}", "is not a blank"},
        {"{'empty':[\n'No {things}.']}", "nothing to fill {things} with in empty"},
        {"{'keepers':[\n'Warden of {dungeon}']}", "nothing to fill {dungeon} with in keepers"},
        {"{'empty':[\n' ']}", "must not be empty"},
        {"{'empty':[\n'a\\u0000b']}", "NUL"},
        {"{'empty':[\n7]}", "must be a string"},
        {"{'empty':\n[]}", "from 1 to 200 entries"},
        {"{'tools':[\n'pole']}", "must be an object"},
        {"{'tools':[\n{'text':'A pole.'}]}", "name"},
        {"{'tools':[\n{'name':'Pole!','text':'A pole.'}]}", "cannot be typed"},
        {"{'tools':[\n{'name':'pole search','text':'A pole.'}]}", "commands use that word"},
        {"{'quests':[{'giver':\n{'name':'reeve'}}]}", "text"},
        {"{'towns':\n{'grass':['Thatch.']}}", "needs a list named \"any\""},
        {"{'towns':{\n'lava':['Hot.']}}", "not a terrain"},
        {"{'rooms':{'any':['A.'],\n'ANY':['B.']}}", "two lists"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_report report = {.arena = *state};
        assert_int_equal(load(cases[i].json, *state, &report), DK_ERR_BAD_CONTENT);
        assert_problem(&report, true, 2, cases[i].cause);
    }
}

static void a_misspelt_section_is_named(void **state) {
    dk_report report = {.arena = *state};
    assert_int_equal(load("{\n'quets':[]}", *state, &report), DK_ERR_BAD_CONTENT);
    assert_problem(&report, false, 2, "quests");
    assert_problem(&report, true, 1, "quests");
}

static void articles_suit_their_nouns(void **state) {
    static const char *const cases[][3] = {
        {"{a subject}", "wolf", "a wolf"},
        {"{A subject}.", "ogre", "An ogre."},
        {"{a subject}", "unicorn", "a unicorn"},
        {"{a subject}", "hourglass", "an hourglass"},
        {"{The subject}", "Oak King", "The Oak King"},
        {"by {the subject}", "The Pale Lich", "by the Pale Lich"},
        {"{A subject}", "The Pale Lich", "The Pale Lich"},
        {"{Subject}", "{town}", "{town}"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const char *values[SLOT_COUNT] = {[SLOT_SUBJECT] = cases[i][1]};
        dk_buf out = dk_buf_in(*state);
        dk_prose_fill(cases[i][0], values, &out);
        assert_string_equal(dk_buf_text(&out), cases[i][2]);
    }
}

static void bad_options_are_named(void **state) {
    const dk_rng rng = rng_of(1);
    dk_adventure_options options = dk_adventure_defaults();
    dk_adventure adventure;
    dk_error err;
    assert_int_equal(dk_adventure_generate(&options, &rng, *state, &adventure, &err),
                     DK_ERR_BAD_OPTION);
    assert_contains(err.cause, "prose pack");
    options = bundled_adventure_options(*state);
    options.rooms = DK_MAX_ADVENTURE_ROOMS + 1;
    assert_int_equal(dk_adventure_generate(&options, &rng, *state, &adventure, &err),
                     DK_ERR_BAD_OPTION);
    assert_contains(err.cause, "rooms must be");
}

static dk_status generate(dk_arena *arena, const void *options) {
    const dk_rng rng = rng_of(1);
    dk_adventure adventure;
    dk_error err;
    return dk_adventure_generate(options, &rng, arena, &adventure, &err);
}

static dk_status load_folder(dk_arena *arena, const void *folder) {
    dk_report report = {.arena = arena};
    const dk_prose *prose;
    return dk_prose_load(folder, arena, &report, &prose);
}

static void failed_allocations_are_survived(void **state) {
    dk_adventure_options options = bundled_adventure_options(*state);
    options.rooms = 5;
    assert_survives_failed_allocations(generate, &options);
    const dk_file file = test_read_file(*state, "tests/fuzz/seeds/prose/least");
    const char *json = memchr(file.data, '{', file.size);
    const dk_file least = {DK_PROSE_FILE, DK_PROSE_FILE, json,
                           file.size - (size_t)(json - file.data)};
    assert_survives_failed_allocations(load_folder, &(dk_folder){"least", "least", &least, 1});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(faults_are_reported_by_line),     ARENA_TEST(a_misspelt_section_is_named),
        ARENA_TEST(articles_suit_their_nouns),       ARENA_TEST(bad_options_are_named),
        ARENA_TEST(failed_allocations_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
