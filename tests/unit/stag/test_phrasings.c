/* Scores the natural reading against phrasings.txt. SHOW=tuning, SHOW=held-out or SHOW=fresh in the
 * environment prints the score of that part, and the lines that miss. */
#include <stdio.h>
#include <stdlib.h>

#include "base/sha256.h"
#include "stag/play.h"

typedef enum outcome { AS_MEANT, REFUSED, SOMETHING_ELSE, OUTCOMES } outcome;

enum { FRESH = 2, PARTS };

static const char *const parts[PARTS] = {"tuning", "held-out", "fresh"};

/* The least percentage of each that must do what was meant. */
static const int floors[PARTS] = {98, 95, 85};

static int half_of(const char *typed) {
    dk_sha256 hash;
    dk_sha256_begin(&hash);
    dk_sha256_add(&hash, typed, strlen(typed));
    dk_sha256_end(&hash);
    return hash.digest[0] & 1;
}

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

static void score_line(const dk_stag_game *scene, char *line, dk_arena *arena, bool is_fresh,
                       int counts[PARTS][OUTCOMES]) {
    char *arrow = strstr(line, " => ");
    assert_non_null(arrow);
    *arrow = '\0';
    const char *reply, *meaning = arrow + strlen(" => "), *shown = getenv("SHOW");
    const outcome result = judge(scene, line, meaning, arena, &reply);
    const int part = is_fresh ? FRESH : half_of(line);
    counts[part][result]++;
    if (result != AS_MEANT && shown && strcmp(shown, parts[part]) == 0)
        printf("%s: %s => %s: %.70s\n", result == REFUSED ? "refused" : "SOMETHING ELSE", line,
               meaning, reply);
}

static void most_phrasings_do_what_was_meant(void **state) {
    const dk_stag_rules *rules = rules_in(*state, "data/stag/default");
    const dk_file file = test_read_file(*state, "tests/unit/stag/phrasings.txt");
    char *text = dk_arena_copy(*state, file.data, file.size), *rest;
    dk_stag_game *scene = dk_stag_game_create(rules);
    dk_arena *scratch = dk_arena_scratch(*state);
    int counts[PARTS][OUTCOMES] = {0};
    bool is_fresh = false;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        is_fresh |= strncmp(line, "## Fresh", 8) == 0;
        if (*line == '@' && line[1] != '+') {
            dk_stag_game_destroy(scene);
            scene = dk_stag_game_create(rules);
        }
        if (*line == '@')
            play(scene, scratch, "Ann", line + 2);
        else if (*line != '#')
            score_line(scene, line, scratch, is_fresh, counts);
        dk_arena_reset(scratch);
    }
    dk_stag_game_destroy(scene);
    for (size_t part = 0; part < DK_COUNT(parts); part++) {
        const int *count = counts[part];
        const int total = count[AS_MEANT] + count[REFUSED] + count[SOMETHING_ELSE];
        if (getenv("SHOW") && strcmp(getenv("SHOW"), parts[part]) == 0)
            printf("%s: %d of %d as meant, %d refused, %d did something else\n", parts[part],
                   count[AS_MEANT], total, count[REFUSED], count[SOMETHING_ELSE]);
        assert_true(100 * count[AS_MEANT] >= floors[part] * total);
        assert_int_equal(count[SOMETHING_ELSE], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(most_phrasings_do_what_was_meant)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
