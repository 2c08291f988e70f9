/* Prints one figure about the adventure engine.
 *
 *   stag_speed commands          commands a second, playing the default game through
 *   stag_speed natural           the same, with every command as a person might type it
 *   stag_speed replies           as commands, with each reply written as JSON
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

typedef struct stag_benchmark {
    dk_arena *arena;
    dk_stag_game *first, *game;
    dk_stag_solution solution;
    const char *goal;
    bool writes_json;
} stag_benchmark;

/* A winning game, in words that the strict reading would refuse. */
static const char *const typed[] = {"pick up the kelp",
                                    "go to the boatyard",
                                    "take the boat hook",
                                    "grab tallow",
                                    "smithy",
                                    "take tinderbox",
                                    "back",
                                    "walk to the quay",
                                    "take the glint with the hook",
                                    "take it",
                                    "enter tavern",
                                    "hand the mug to the landlord",
                                    "pick it up",
                                    "leave",
                                    "go up the causeway",
                                    "toss the bread to the gander",
                                    "go to cloister",
                                    "library",
                                    "take the map",
                                    "go back",
                                    "enter the chapel",
                                    "take the brass pot",
                                    "put the kelp in the censer",
                                    "take smoker",
                                    "back",
                                    "head to the orchard",
                                    "wave smoker at hive",
                                    "take the wax",
                                    "return",
                                    "causeway",
                                    "go to quay",
                                    "hand her the wax",
                                    "take candle",
                                    "boatyard",
                                    "go out to the saltings",
                                    "navigate the stakes with the chart",
                                    "board the wreck",
                                    "jab the conger",
                                    "take the rope",
                                    "leave",
                                    "go to the boatyard",
                                    "quay",
                                    "causeway",
                                    "cloister",
                                    "chapel",
                                    "bow to the saint",
                                    "go down to the crypt",
                                    "set the candle on the tomb",
                                    "take key",
                                    "lubricate the sluice",
                                    "climb down to the cistern",
                                    "x silt",
                                    "pick them up",
                                    "go to the smithy",
                                    "hand the pieces to the smith",
                                    "take it",
                                    "boatyard",
                                    "quay",
                                    "causeway",
                                    "cloister",
                                    "chapel",
                                    "try the key in the door",
                                    "go up to the belfry",
                                    "install the clapper",
                                    "fasten the rope to the wheel",
                                    "tug the bell rope",
                                    "Go down to the homecoming."};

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
    stag_benchmark *b = context;
    const dk_stag_solve_options options = {NULL, b->goal, DK_STAG_DEFAULT_BUDGET};
    dk_error err;
    dk_arena_reset(b->arena);
    require(dk_stag_solve(b->first, &options, b->arena, &b->solution, &err) == DK_OK &&
                b->solution.is_shortest,
            "solve the game");
}

static void play_through(void *context, uint64_t round) {
    stag_benchmark *b = context;
    dk_stag_game_destroy(b->game);
    b->game = dk_stag_game_clone(b->first);
    for (size_t i = 0; i < b->solution.count; i++) {
        const char *command = b->solution.commands[i];
        const dk_stag_input input = {"Ada", command, 3, strlen(command)};
        dk_stag_reply reply;
        dk_error err;
        dk_arena_reset(b->arena);
        require(dk_stag_command(b->game, &input, b->arena, &reply, &err) == DK_OK &&
                    reply.took_turn,
                "play the game");
        if (!b->writes_json) continue;
        dk_buf json = dk_buf_in(b->arena);
        dk_json_object(&json, NULL);
        dk_stag_write_reply(b->game, &reply, &json);
        dk_json_end_object(&json);
    }
}

static double time_solving(stag_benchmark *b, const dk_stag_rules *rules) {
    require(rules != NULL, "load the game");
    b->first = dk_stag_game_create(rules);
    const double milliseconds = 1000 / bench_rate(solve, b);
    dk_stag_game_destroy(b->first);
    return milliseconds;
}

static double measure_play(stag_benchmark *b, const char *what, dk_arena *arena) {
    b->first = dk_stag_game_create(load("data/stag/default", arena));
    if (strcmp(what, "natural") == 0)
        b->solution = (dk_stag_solution){.commands = typed, .count = DK_COUNT(typed)};
    else
        solve(b, 0);
    b->arena = dk_arena_scratch(arena); /* The first one keeps the solution. */
    b->writes_json = strcmp(what, "replies") == 0;
    const double rate = bench_rate(play_through, b) * (double)b->solution.count;
    const double bytes = (double)dk_stag_game_size(b->game);
    dk_stag_game_destroy(b->game);
    dk_stag_game_destroy(b->first);
    return strcmp(what, "bytes") == 0 ? bytes : rate;
}

int main(int argc, char **argv) {
    dk_arena *arena = dk_arena_create(0);
    stag_benchmark b = {.arena = dk_arena_scratch(arena)};
    require(argc == 2 || argc == 4, "tell what to measure");
    double figure = 0;
    if (argc == 2) {
        figure = measure_play(&b, argv[1], arena);
    } else if (strcmp(argv[1], "solve") == 0) {
        b.goal = argv[3];
        figure = time_solving(&b, load(argv[2], arena));
    } else {
        const int rooms = (int)strtol(argv[2], NULL, 10), locks = (int)strtol(argv[3], NULL, 10);
        for (int i = 0; i < MAZES; i++)
            figure += time_solving(&b, maze_rules(arena, i, rooms, locks)) / MAZES;
    }
    printf("%f\n", figure);
    dk_arena_destroy(arena);
    return 0;
}
