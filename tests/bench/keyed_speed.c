/* keyed_speed STYLE html|svg: dungeons written a second, as a keyed page or as an SVG of each
 * floor. They have three floors, and are generated before the clock starts. */
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/dungeon_export.h"
#include "delvekit/text.h"
#include "dungeon/trial.h"
#include "support/bench.h"
#include "support/support.h"

enum { DUNGEONS = 16 };

typedef struct keyed_job {
    dk_dungeon *dungeons[DUNGEONS];
    dk_dungeon_key_options wording;
    dk_arena *arena;
} keyed_job;

static void require(dk_status status, const dk_error *err) {
    if (status == DK_OK) return;
    fprintf(stderr, "%s\n", err->cause);
    exit(1);
}

static void write_page(void *context, uint64_t round) {
    const keyed_job *j = context;
    const dk_rng rng = rng_of(round % DUNGEONS);
    const dk_dungeon_export_options options = {.floor = DK_AUTO, .legend = true};
    dk_dungeon_key key;
    dk_error err;
    dk_arena_reset(j->arena);
    dk_buf out = dk_buf_in(j->arena);
    require(
        dk_dungeon_key_make(j->dungeons[round % DUNGEONS], &j->wording, &rng, j->arena, &key, &err),
        &err);
    require(dk_dungeon_write_html(&key, &options, &out, &err), &err);
}

static void write_pictures(void *context, uint64_t round) {
    const keyed_job *j = context;
    const dk_dungeon *dungeon = j->dungeons[round % DUNGEONS];
    dk_dungeon_export_options options = dk_dungeon_export_defaults();
    dk_error err;
    for (; options.floor < dungeon->floors; options.floor++) {
        dk_arena_reset(j->arena);
        dk_buf out = dk_buf_in(j->arena);
        require(dk_dungeon_write_svg(dungeon, &options, &out, &err), &err);
    }
}

int main(int argc, char **argv) {
    const int style = argc == 3 ? dk_choice_find(dk_dungeon_style_names, argv[1]) : -1;
    dk_arena *packs = dk_arena_create(0);
    keyed_job j = {.arena = dk_arena_create(0)};
    if (style < 0 || !packs || !j.arena) return 2;
    dk_dungeon_options options = bundled_options(packs);
    options.style = (dk_dungeon_style)style;
    options.rooms = 20;
    options.floors = 3;
    options.locks = takes_locks(options.style) ? 2 : 0;
    j.wording.made_with = &options;
    const dk_folder prose = test_read_folder(packs, "data/prose/keyed");
    if (dk_prose_load(&prose, packs, &(dk_report){.arena = packs}, &j.wording.prose) != DK_OK)
        return 1;
    for (uint64_t i = 0; i < DUNGEONS; i++) {
        const dk_rng rng = rng_of(i);
        dk_error err;
        require(dk_dungeon_generate(&options, &rng, packs, &j.dungeons[i], &err), &err);
    }
    printf("%f\n", bench_rate(strcmp(argv[2], "html") == 0 ? write_page : write_pictures, &j));
    dk_arena_destroy(j.arena);
    dk_arena_destroy(packs);
    return 0;
}
