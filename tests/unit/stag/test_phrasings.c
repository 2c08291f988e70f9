/* Scores the natural reading against two lists of commands. With SHOW=regression, SHOW=tuning or
 * SHOW=held-out in the environment, it prints that part's score and its misses. */
#include <stdio.h>
#include <stdlib.h>

#include "stag/play.h"

typedef enum outcome { AS_MEANT, REFUSED, SOMETHING_ELSE, OUTCOMES } outcome;

typedef struct part {
    const char *name;
    int floor; /* The least percentage that must do what was meant. */
    int counts[OUTCOMES];
} part;

static dk_stag_reply type_lines(dk_stag_game *game, dk_arena *arena, const char *typed) {
    for (const char *end; (end = strstr(typed, " / ")) != NULL; typed = end + strlen(" / "))
        say(game, arena, "Ann", dk_arena_copy(arena, typed, (size_t)(end - typed)));
    return say(game, arena, "Ann", typed);
}

static outcome judge(const dk_stag_game *scene, const char *typed, const char *meaning,
                     dk_arena *arena, const char **reply) {
    dk_stag_game *is = dk_stag_game_clone(scene), *meant = dk_stag_game_clone(scene);
    const dk_stag_reply last = type_lines(is, arena, typed);
    const bool means_nothing = strcmp(meaning, "nothing") == 0;
    const char *text = means_nothing ? NULL : play(meant, arena, "Ann", meaning).text;
    const bool is_same_world = strcmp(world_text(is, arena), world_text(meant, arena)) == 0;
    dk_stag_game_destroy(is);
    dk_stag_game_destroy(meant);
    *reply = last.text;
    if (means_nothing) return is_same_world ? AS_MEANT : SOMETHING_ELSE;
    if (last.reason != DK_STAG_DONE) return REFUSED;
    /* One command that does the work of several has its own words for it. */
    return is_same_world && (strchr(meaning, ';') || strcmp(text, last.text) == 0) ? AS_MEANT
                                                                                   : SOMETHING_ELSE;
}

static bool is_shown(const part *scored) {
    const char *shown = getenv("SHOW");
    return shown && strcmp(shown, scored->name) == 0;
}

static void score_line(const dk_stag_game *scene, char *line, dk_arena *arena, part *scored) {
    char *arrow = strstr(line, " => ");
    assert_non_null(arrow);
    *arrow = '\0';
    const char *reply, *meaning = arrow + strlen(" => ");
    const outcome result = judge(scene, line, meaning, arena, &reply);
    scored->counts[result]++;
    if (result == SOMETHING_ELSE ? !getenv("SHOW") || is_shown(scored)
                                 : result == REFUSED && is_shown(scored))
        printf("%s: %s => %s: %.70s\n", result == REFUSED ? "refused" : "SOMETHING ELSE", line,
               meaning, reply);
}

/* Deals the file's commands to the parts in turn. */
static void score_file(dk_arena *arena, const char *path, part *parts, size_t part_count) {
    const dk_stag_rules *rules = rules_in(arena, "data/stag/default");
    const dk_file file = test_read_file(arena, path);
    char *text = dk_arena_copy(arena, file.data, file.size), *rest;
    dk_stag_game *scene = dk_stag_game_create(rules);
    dk_arena *scratch = dk_arena_scratch(arena);
    size_t dealt = 0;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (*line == '@' && line[1] != '+') {
            dk_stag_game_destroy(scene);
            scene = dk_stag_game_create(rules);
        }
        if (*line == '@')
            play(scene, scratch, "Ann", line + 2);
        else if (*line != '#')
            score_line(scene, line, scratch, &parts[dealt++ % part_count]);
        dk_arena_reset(scratch);
    }
    dk_stag_game_destroy(scene);
}

static void assert_scores(const part *parts, size_t part_count) {
    bool is_met = true;
    for (const part *scored = parts; scored < parts + part_count; scored++) {
        const int *count = scored->counts;
        const int total = count[AS_MEANT] + count[REFUSED] + count[SOMETHING_ELSE];
        is_met &= 100 * count[AS_MEANT] >= scored->floor * total && count[SOMETHING_ELSE] == 0;
        if (getenv("SHOW") ? is_shown(scored) : !is_met)
            printf("%s: %d of %d as meant, %d refused, %d did something else\n", scored->name,
                   count[AS_MEANT], total, count[REFUSED], count[SOMETHING_ELSE]);
    }
    assert_true(is_met);
}

static void known_phrasings_keep_doing_what_was_meant(void **state) {
    part whole = {.name = "regression", .floor = 95};
    score_file(*state, "tests/unit/stag/phrasings.txt", &whole, 1);
    assert_scores(&whole, 1);
}

static void most_new_phrasings_do_what_was_meant(void **state) {
    part halves[] = {{.name = "tuning", .floor = 98}, {.name = "held-out", .floor = 94}};
    score_file(*state, "tests/unit/stag/phrasings_split.txt", halves, DK_COUNT(halves));
    assert_scores(halves, DK_COUNT(halves));
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(known_phrasings_keep_doing_what_was_meant),
                                       ARENA_TEST(most_new_phrasings_do_what_was_meant)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
