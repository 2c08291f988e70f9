/* flow_speed SHAPE NODES: dungeons a second, from random flows of that shape.
 * flow_speed JSON speed|rooms|built: for that flow, dungeons a second; or its mean number of rooms,
 * corridors counted; or on how many of 1,000 seeds it is built and passes the checker. */
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/text.h"
#include "dungeon/checker.h"
#include "dungeon/random_flow.h"
#include "dungeon/trial.h"
#include "support/bench.h"

enum { FLOWS = 32, SEEDS = 1000, SEEDS_FOR_ROOMS = 50 };

typedef struct flow_job {
    dk_dungeon_options options;
    const dk_node *flows[FLOWS];
    dk_arena *arena;
} flow_job;

/* NULL if it is refused. */
static const dk_dungeon *generate(flow_job *job, uint64_t seed) {
    const dk_rng rng = rng_of(seed);
    dk_dungeon *dungeon;
    dk_error err;
    dk_arena_reset(job->arena);
    job->options.flow = job->flows[seed % FLOWS];
    if (dk_dungeon_generate(&job->options, &rng, job->arena, &dungeon, &err) == DK_OK)
        return dungeon;
    fprintf(stderr, "%s\n", err.cause);
    return NULL;
}

/* Flows differ widely in cost, so a round is all of them. */
static void generate_all(void *job, uint64_t round) {
    for (uint64_t i = 0; i < FLOWS; i++)
        if (!generate(job, round * FLOWS + i)) exit(1);
}

static double mean_rooms(flow_job *job) {
    int rooms = 0;
    for (uint64_t seed = 0; seed < SEEDS_FOR_ROOMS; seed++) {
        const dk_dungeon *dungeon = generate(job, seed);
        for (size_t i = 0; dungeon && i < dungeon->room_count; i++) rooms += !dungeon->rooms[i].cap;
    }
    return (double)rooms / SEEDS_FOR_ROOMS;
}

static double count_built(flow_job *job) {
    int built = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const dk_dungeon *dungeon = generate(job, seed);
        built += dungeon && !check_dungeon(dungeon, &job->options, job->arena);
    }
    return built;
}

int main(int argc, char **argv) {
    dk_arena *packs = dk_arena_create(0);
    flow_job job = {.arena = dk_arena_create(0)};
    if (argc != 3 || !packs || !job.arena) return 2;
    job.options = bundled_options(packs);
    job.options.style = DK_STYLE_PREFAB;
    const int shape = dk_choice_find(flow_shape_names, argv[1]);
    int64_t nodes = 0;
    if (shape >= 0 && !dk_parse_int(argv[2], &nodes)) return 2;
    dk_rng rng = dk_rng_from_seed("bench");
    for (int i = 0; i < FLOWS; i++) {
        const char *json =
            shape < 0 ? argv[1]
                      : random_flow_json((flow_shape)shape, (int)nodes, false, &rng, packs);
        dk_error err;
        if (dk_node_parse(json, strlen(json), packs, &job.flows[i], &err) != DK_OK) return 2;
    }
    printf("%f\n", strcmp(argv[2], "rooms") == 0   ? mean_rooms(&job)
                   : strcmp(argv[2], "built") == 0 ? count_built(&job)
                                                   : FLOWS * bench_rate(generate_all, &job));
    dk_arena_destroy(job.arena);
    dk_arena_destroy(packs);
    return 0;
}
