/* Prints one figure about the loot pack in a folder: `loot_speed load|odds|simulate|reply FOLDER`.
 */
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/loot.h"
#include "support/bench.h"
#include "support/support.h"

enum { SIMULATED_KILLS = 2000000 };

typedef struct loot_bench {
    dk_folder folder;
    const dk_loot_pack *pack;
    dk_arena *arena;
} loot_bench;

static void require(dk_status status) {
    if (status == DK_OK) return;
    fprintf(stderr, "loot_speed: %s\n", dk_status_code(status));
    exit(1);
}

static const dk_loot_pack *load_pack(const dk_folder *folder, dk_arena *arena) {
    dk_report report = {.arena = arena};
    const dk_loot_pack *pack = NULL;
    require(dk_loot_load(folder, arena, &report, &pack));
    return pack;
}

static void load(void *context, uint64_t round) {
    const loot_bench *s = context;
    load_pack(&s->folder, s->arena);
    dk_arena_reset(s->arena);
}

static void simulate(void *context, uint64_t round) {
    const loot_bench *s = context;
    const dk_loot_options options = dk_loot_defaults();
    const dk_loot_filter filter = dk_loot_filter_defaults();
    const dk_rng rng = {round, round};
    dk_loot_odds odds;
    dk_error err;
    require(
        dk_loot_simulate(s->pack, &options, &filter, &rng, SIMULATED_KILLS, s->arena, &odds, &err));
    dk_arena_reset(s->arena);
}

/* The core's share of a default request. */
static void reply(void *context, uint64_t round) {
    const loot_bench *s = context;
    const dk_loot_options options = dk_loot_defaults();
    const dk_rng rng = {round, round};
    const dk_loot_kill *kill = NULL;
    dk_error err;
    dk_buf out = dk_buf_in(s->arena);
    require(dk_loot_roll(s->pack, &options, &rng, 0, 1, s->arena, &kill, &err));
    dk_loot_write_json(s->pack, kill, 1, &out);
    dk_arena_reset(s->arena);
}

/* Seconds for the whole table of odds and its JSON; 0 if the monster has no such class. */
static double time_odds(const loot_bench *s, const dk_loot_options *options) {
    const dk_loot_filter filter = dk_loot_filter_defaults();
    dk_loot_odds odds;
    dk_error err;
    dk_arena_reset(s->arena);
    const double began = bench_seconds();
    const dk_status status = dk_loot_compute_odds(s->pack, options, &filter, s->arena, &odds, &err);
    if (status == DK_ERR_IMPOSSIBLE) return 0;
    require(status);
    dk_buf out = dk_buf_in(s->arena);
    dk_loot_write_odds(&odds, &out);
    return bench_seconds() - began;
}

/* Every monster in hell, whose classes reach the most items, at its own rank and as a unique. */
static double slowest_odds(const loot_bench *s) {
    double slowest = 0;
    dk_loot_options options = dk_loot_defaults();
    options.difficulty = DK_LOOT_HELL;
    for (size_t i = 0; i < 2 * dk_loot_monster_count(s->pack); i++) {
        options.monster = dk_loot_monster_at(s->pack, i / 2)->name;
        options.rank = i % 2 ? DK_LOOT_UNIQUE : DK_LOOT_OWN_RANK;
        const double seconds = time_odds(s, &options);
        if (seconds > slowest) slowest = seconds;
    }
    return slowest;
}

static double measure(const char *what, loot_bench *s) {
    if (strcmp(what, "load") == 0) return 1e3 / bench_rate(load, s);
    if (strcmp(what, "odds") == 0) return 1e3 * slowest_odds(s);
    if (strcmp(what, "simulate") == 0) return SIMULATED_KILLS * bench_rate(simulate, s);
    return 1e9 / bench_rate(reply, s);
}

int main(int count, char **words) {
    if (count != 3) require(DK_ERR_BAD_OPTION);
    dk_arena *kept = dk_arena_create(0);
    loot_bench s = {.arena = dk_arena_create(0)};
    if (!kept || !s.arena) require(DK_ERR_NO_MEMORY);
    s.folder = test_read_folder(kept, words[2]);
    s.pack = load_pack(&s.folder, kept);
    printf("%f\n", measure(words[1], &s));
    dk_arena_destroy(s.arena);
    dk_arena_destroy(kept);
    return 0;
}
