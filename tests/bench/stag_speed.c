/* Prints one figure about the adventure engine.
 *
 *   stag_speed commands          commands a second, playing the default game through
 *   stag_speed replies           the same, with each reply written as JSON
 *   stag_speed bytes             the size of that game once it is won
 *   stag_speed solve FOLDER GOAL milliseconds for a shortest solution
 *   stag_speed maze ROOMS LOCKS  the same, as a mean over ten made-up mazes
 */
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/json.h"
#include "packs/files.h"
#include "stag/maze.h"
#include "support/bench.h"

enum { MAZES = 10 };

typedef struct player {
    dk_arena *arena;
    dk_stag_game *first, *game;
    dk_stag_solution solution;
    const char *goal;
    bool writes_json;
} player;

static void require(bool condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "stag_speed: cannot %s\n", what);
    exit(1);
}

static const dk_stag_rules *load(const char *path, dk_arena *arena) {
    dk_folder folder;
    dk_error err;
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules = NULL;
    require(dk_read_folder(path, arena, &folder, &err) == DK_OK &&
                dk_stag_load_folder(&folder, arena, &report, &rules) == DK_OK,
            "load the game");
    return rules;
}

static void solve(void *context, uint64_t round) {
    player *p = context;
    const dk_stag_solve_options options = {NULL, p->goal, DK_STAG_DEFAULT_BUDGET};
    dk_error err;
    dk_arena_reset(p->arena);
    require(dk_stag_solve(p->first, &options, p->arena, &p->solution, &err) == DK_OK &&
                p->solution.is_shortest,
            "solve the game");
}

static void play_through(void *context, uint64_t round) {
    player *p = context;
    dk_stag_game_destroy(p->game);
    p->game = dk_stag_game_clone(p->first);
    for (size_t i = 0; i < p->solution.count; i++) {
        const char *command = p->solution.commands[i];
        const dk_stag_input input = {"Ada", command, 3, strlen(command)};
        dk_stag_reply reply;
        dk_error err;
        dk_arena_reset(p->arena);
        require(dk_stag_command(p->game, &input, p->arena, &reply, &err) == DK_OK &&
                    reply.took_turn,
                "play the game");
        if (!p->writes_json) continue;
        dk_buf json = dk_buf_in(p->arena);
        dk_json_object(&json, NULL);
        dk_stag_write_reply(p->game, &reply, &json);
        dk_json_end_object(&json);
    }
}

static double time_solving(player *p, const dk_stag_rules *rules) {
    require(rules != NULL, "load the game");
    p->first = dk_stag_game_create(rules);
    const double milliseconds = 1000 / bench_rate(solve, p);
    dk_stag_game_destroy(p->first);
    return milliseconds;
}

static double measure_play(player *p, const char *what, dk_arena *arena) {
    p->first = dk_stag_game_create(load("data/stag/default", arena));
    solve(p, 0);
    p->arena = dk_arena_scratch(arena); /* The first one keeps the solution. */
    p->writes_json = strcmp(what, "replies") == 0;
    const double rate = bench_rate(play_through, p) * (double)p->solution.count;
    const double bytes = (double)dk_stag_game_size(p->game);
    dk_stag_game_destroy(p->game);
    dk_stag_game_destroy(p->first);
    return strcmp(what, "bytes") == 0 ? bytes : rate;
}

int main(int count, char **words) {
    dk_arena *arena = dk_arena_create(0);
    player p = {.arena = dk_arena_scratch(arena)};
    require(count == 2 || count == 4, "tell what to measure");
    double figure = 0;
    if (count == 2) {
        figure = measure_play(&p, words[1], arena);
    } else if (strcmp(words[1], "solve") == 0) {
        p.goal = words[3];
        figure = time_solving(&p, load(words[2], arena));
    } else {
        const int rooms = (int)strtol(words[2], NULL, 10), locks = (int)strtol(words[3], NULL, 10);
        for (int i = 0; i < MAZES; i++)
            figure += time_solving(&p, maze_rules(arena, i, rooms, locks)) / MAZES;
    }
    printf("%f\n", figure);
    dk_arena_destroy(arena);
    return 0;
}
