/* dungeon_speed STYLE [ROOMS | json | latest]: dungeons a second, with monsters and loot, on new
 * seeds. */
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/json.h"
#include "delvekit/text.h"
#include "dungeon/trial.h"
#include "support/bench.h"

typedef struct dungeon_job {
    dk_dungeon_options options;
    dk_rng seeds;
    dk_arena *arena;
    bool json;
} dungeon_job;

static void generate(void *context, uint64_t round) {
    const dungeon_job *j = context;
    const dk_rng rng = dk_rng_at(&j->seeds, round);
    dk_dungeon *dungeon;
    dk_error err;
    dk_arena_reset(j->arena);
    if (dk_dungeon_generate(&j->options, &rng, j->arena, &dungeon, &err) != DK_OK) {
        fprintf(stderr, "%s\n", err.cause);
        exit(1);
    }
    if (!j->json) return;
    dk_buf out = dk_buf_in(j->arena);
    dk_json_object(&out, NULL);
    dk_dungeon_write_json(dungeon, &out);
}

int main(int argc, char **argv) {
    const int style = argc > 1 ? dk_choice_find(dk_dungeon_style_names, argv[1]) : -1;
    dk_arena *packs = dk_arena_create(0);
    dungeon_job j = {.seeds = dk_rng_from_seed("bench"), .arena = dk_arena_create(0)};
    if (style < 0 || !packs || !j.arena) return 2;
    j.options = bundled_options(packs);
    j.options.style = (dk_dungeon_style)style;
    int64_t rooms;
    if (argc > 2 && dk_parse_int(argv[2], &rooms)) j.options.rooms = (int)rooms;
    j.json = argc > 2 && strcmp(argv[2], "json") == 0;
    if (argc > 2 && strcmp(argv[2], "latest") == 0) j.options.version = dk_dungeon_versions.latest;
    printf("%f\n", bench_rate(generate, &j));
    dk_arena_destroy(j.arena);
    dk_arena_destroy(packs);
    return 0;
}
