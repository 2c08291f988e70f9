/* The solver against a search that knows nothing but the interpreter, on small random games. */
#include <stdlib.h>

#include "delvekit/hash_table.h"
#include "delvekit/rng.h"
#include "stag/play.h"

enum { GAMES = 400, ROOMS = 4, ARTEFACTS = 3, NAMES = 8, ACTIONS = 6, MAX_STATES = 3000 };
enum { GOALS = ROOMS + ARTEFACTS, UNREACHED = -1 };

static const char *const names[] = {"r0", "r1", "r2", "r3", "a0", "a1", "a2", "f0", "health"};
static const char *const triggers[] = {"rub", "tap"};

typedef struct random_game {
    dk_rng rng;
    dk_arena *arena;
    const char *commands[3 * GOALS + ACTIONS * 16];
    size_t command_count;
} random_game;

static void add_command(random_game *g, const char *verb, unsigned mentions) {
    dk_buf text = dk_buf_in(g->arena);
    dk_buf_put(&text, verb);
    for (int i = 0; i < NAMES; i++)
        if (mentions >> i & 1) dk_buf_printf(&text, " %s", names[i]);
    g->commands[g->command_count++] = dk_buf_text(&text);
}

static const char *random_entities(random_game *g) {
    int homes[NAMES];
    for (int i = ROOMS; i < NAMES; i++) homes[i] = dk_rng_range(&g->rng, 0, ROOMS);
    dk_buf dot = dk_buf_in(g->arena);
    dk_buf_put(&dot, "digraph { subgraph locations {");
    for (int room = 0; room <= ROOMS; room++) {
        dk_buf_printf(&dot, " subgraph { %s", room < ROOMS ? names[room] : "unplaced");
        for (int i = ROOMS; i < NAMES; i++)
            if (homes[i] == room)
                dk_buf_printf(&dot, " subgraph %s { %s }", i < GOALS ? "artefacts" : "furniture",
                              names[i]);
        dk_buf_put(&dot, " }");
    }
    dk_buf_put(&dot, " }");
    for (int from = 0; from < ROOMS; from++)
        for (int to = 0; to < ROOMS; to++)
            if (dk_rng_chance(&g->rng, to == from + 1 ? 5 : 1, 8))
                dk_buf_printf(&dot, " r%d -> r%d", from, to);
    dk_buf_put(&dot, " }");
    return dk_buf_text(&dot);
}

/* Gives the set of names that it wrote. */
static unsigned random_list(random_game *g, const char *key, int most, int health, bool is_xml,
                            dk_buf *out) {
    unsigned chosen = 0;
    dk_buf_printf(out, is_xml ? "<%s>" : ",`%s`:[", key);
    const int count = dk_rng_range(&g->rng, 0, most);
    for (int i = 0; i < count + health; i++) {
        const int name = i < count ? dk_rng_range(&g->rng, 0, NAMES - 1) : NAMES;
        chosen |= 1U << name;
        dk_buf_printf(out, is_xml ? "<entity>%s</entity>" : i ? ",`%s`" : "`%s`", names[name]);
    }
    dk_buf_printf(out, is_xml ? "</%s>" : "]", key);
    return chosen;
}

/* Health is gained only in XML, whose low maximum keeps the states few. */
static const char *random_actions(random_game *g, bool is_xml) {
    dk_buf out = dk_buf_in(g->arena);
    dk_buf_put(&out, is_xml ? "<actions>" : "{`actions`:[");
    for (int i = 0; i < ACTIONS; i++) {
        const char *first = triggers[dk_rng_below(&g->rng, 2)];
        const char *second = triggers[dk_rng_chance(&g->rng, 1, 4)];
        if (!is_xml && i) dk_buf_char(&out, ',');
        dk_buf_printf(
            &out,
            is_xml ? "<action><triggers><keyword>%s</keyword><keyword>%s</keyword></triggers>"
                   : "{`triggers`:[`%s`,`%s`]",
            first, second);
        const int health = dk_rng_range(&g->rng, -3, 4);
        const unsigned subjects = random_list(g, "subjects", 3, 0, is_xml, &out);
        random_list(g, "consumed", 2, health < 0 ? -health : 0, is_xml, &out);
        random_list(g, "produced", 2, is_xml && health == 1, is_xml, &out);
        dk_buf_put(&out, is_xml ? "</action>" : "}");
        for (unsigned some = subjects;; some = (some - 1) & subjects) {
            add_command(g, first, some);
            if (second != first) add_command(g, second, some);
            if (!some) break;
        }
    }
    dk_buf_put(&out, is_xml ? "</actions>" : "]}");
    return dk_buf_text(&out);
}

static void play_randomly(random_game *g, dk_stag_game *game, const char *player, int commands) {
    say(game, g->arena, player, "look");
    for (int i = 0; i < commands; i++)
        say(game, g->arena, player, g->commands[dk_rng_below(&g->rng, g->command_count)]);
}

/* Adds the game's state, less its turn, to `seen`. False if it was there already. */
static bool is_new(dk_hash_table *seen, const dk_stag_game *game) {
    char *text = dk_arena_text(seen->arena, strchr(state_text(game, seen->arena), '\n'));
    const uint64_t hash = dk_hash(text, strlen(text), 0);
    dk_hash_probe probe = dk_hash_table_probe(seen, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);)
        if (strcmp(found.pointer, text) == 0) return false;
    assert_true(dk_hash_table_add(seen, hash, (dk_hash_value){.pointer = text}));
    return true;
}

/* False if there were too many states to see them all; the distances found are still right. */
static bool search_everything(random_game *g, const dk_stag_game *first, int distances[GOALS]) {
    static dk_stag_game *games[MAX_STATES];
    static int depths[MAX_STATES];
    dk_hash_table seen = {.arena = g->arena};
    dk_arena *replies = dk_arena_scratch(g->arena);
    size_t count = 1;
    games[0] = dk_stag_game_clone(first);
    for (size_t at = 0; at < count; at++) {
        for (int i = 0; i < GOALS; i++)
            if (distances[i] == UNREACHED && has_reached(games[at], replies, "Ada", names[i]))
                distances[i] = depths[at];
        for (size_t c = 0; c < g->command_count && count < MAX_STATES; c++) {
            dk_stag_game *next = dk_stag_game_clone(games[at]);
            if (say(next, replies, "Ada", g->commands[c]).changed && is_new(&seen, next)) {
                depths[count] = depths[at] + 1;
                games[count++] = dk_stag_game_clone(next);
            }
            dk_stag_game_destroy(next);
        }
        dk_stag_game_destroy(games[at]);
        dk_arena_reset(replies);
    }
    return count < MAX_STATES;
}

static void check_game(dk_arena *arena, dk_rng rng, int number, int verdicts[3]) {
    random_game g = {.rng = rng, .arena = arena};
    for (int i = 0; i < GOALS; i++) {
        add_command(&g, i < ROOMS ? "goto" : "get", 1U << i);
        if (i >= ROOMS) add_command(&g, "drop", 1U << i);
    }
    const char *entities = random_entities(&g);
    const char *actions = random_actions(&g, number % 2);
    dk_stag_game *game = dk_stag_game_create(rules_of(arena, entities, actions));
    if (number % 5 == 0) play_randomly(&g, game, "Bo", 20);
    play_randomly(&g, game, "Ada", number % 3 * 15);

    int distances[GOALS];
    for (int i = 0; i < GOALS; i++) distances[i] = UNREACHED;
    const bool saw_all = search_everything(&g, game, distances);
    for (int i = 0; i < GOALS; i++) {
        const dk_stag_solve_options options = {"Ada", names[i], DK_STAG_DEFAULT_BUDGET};
        dk_stag_solution solution;
        dk_error err;
        assert_int_equal(dk_stag_solve(game, &options, arena, &solution, &err), DK_OK);
        verdicts[solution.verdict]++;
        const bool solved = solution.verdict == DK_STAG_SOLVABLE;
        if (solved) assert_solution_works(game, arena, "Ada", &solution);
        const int found = solved ? (int)solution.count : UNREACHED;
        if (found != distances[i] && (saw_all || distances[i] != UNREACHED))
            fail_msg("game %d, %s: %d steps, not %d\n%s\n%s", number, names[i], found, distances[i],
                     entities, actions);
    }
    dk_stag_game_destroy(game);
}

static void the_solver_agrees_with_a_plain_search(void **state) {
    const dk_rng seed = dk_rng_from_seed("shortest");
    const char *asked = getenv("DELVEKIT_TEST_GAMES");
    const int games = asked ? (int)strtol(asked, NULL, 10) : GAMES;
    int verdicts[3] = {0};
    for (int i = 0; i < games; i++) {
        check_game(*state, dk_rng_at(&seed, (uint64_t)i), i, verdicts);
        dk_arena_reset(*state);
    }
    assert_true(verdicts[DK_STAG_SOLVABLE] > games && verdicts[DK_STAG_UNSOLVABLE] > games);
    assert_int_equal(verdicts[DK_STAG_UNDECIDED], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(the_solver_agrees_with_a_plain_search)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
