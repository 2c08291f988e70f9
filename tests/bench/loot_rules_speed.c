/* Prints the processor time of one call on the loot pack in a folder, with its JSON:
 *
 *     loot_rules_speed kills FOLDER COUNT [NAME VALUE]...   ns a kill, in that context
 *     loot_rules_speed odds FOLDER base|quality             ms for the odds of any monster
 *     loot_rules_speed forecast FOLDER BANNER ITEM COPIES   ms */
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/loot.h"
#include "support/bench.h"
#include "support/support.h"

typedef struct loot_call {
    const dk_loot_pack *pack;
    dk_loot_options options;
    dk_loot_filter filter;
    int count;
    dk_arena *arena;
} loot_call;

static void require(dk_status status) {
    if (status == DK_OK) return;
    fprintf(stderr, "loot_rules_speed: %s\n", dk_status_code(status));
    exit(1);
}

static void kills(void *context, uint64_t round) {
    const loot_call *c = context;
    const dk_rng rng = {round, round};
    const dk_loot_kill *rolled = NULL;
    dk_error err;
    dk_buf out = dk_buf_in(c->arena);
    require(dk_loot_roll(c->pack, &c->options, &rng, 0, c->count, c->arena, &rolled, &err));
    dk_loot_write_json(c->pack, rolled, (size_t)c->count, &out);
    dk_arena_reset(c->arena);
}

static void odds(void *context, uint64_t round) {
    const loot_call *c = context;
    dk_loot_odds table;
    dk_error err;
    dk_buf out = dk_buf_in(c->arena);
    require(dk_loot_compute_odds(c->pack, &c->options, &c->filter, c->arena, &table, &err));
    dk_loot_write_odds(&table, &out);
    dk_arena_reset(c->arena);
}

static void forecast(void *context, uint64_t round) {
    enum { KILLS = 200 };
    const loot_call *c = context;
    dk_loot_forecast wait;
    dk_error err;
    dk_buf out = dk_buf_in(c->arena);
    require(dk_loot_compute_forecast(c->pack, &c->options, &c->filter, c->count, KILLS, c->arena,
                                     &wait, &err));
    dk_loot_write_forecast(&wait, &out);
    dk_arena_reset(c->arena);
}

static double measure(const char *what, loot_call *c, char **words, size_t count) {
    if (strcmp(what, "odds") == 0) {
        if (strcmp(words[0], "quality") == 0) c->filter.by = DK_LOOT_BY_QUALITY;
        return 1e3 / bench_rate(odds, c);
    }
    if (strcmp(what, "forecast") == 0 && count == 3) {
        c->options.banner = words[0];
        c->filter.item = words[1];
        c->count = (int)strtol(words[2], NULL, 10);
        return 1e3 / bench_rate(forecast, c);
    }
    static dk_named_value values[DK_MAX_LOOT_CONTEXT];
    c->count = (int)strtol(words[0], NULL, 10);
    c->options.context.values = values;
    for (size_t i = 1; i + 1 < count && i / 2 < DK_COUNT(values); i += 2)
        values[c->options.context.count++] = (dk_named_value){words[i], words[i + 1]};
    return 1e9 / bench_rate(kills, c) / c->count;
}

int main(int count, char **words) {
    if (count < 4) require(DK_ERR_BAD_OPTION);
    dk_arena *kept = dk_arena_create(0);
    loot_call c = {.options = dk_loot_defaults(),
                   .filter = dk_loot_filter_defaults(),
                   .arena = dk_arena_create(0)};
    if (!kept || !c.arena) require(DK_ERR_NO_MEMORY);
    const dk_folder folder = test_read_folder(kept, words[2]);
    dk_report report = {.arena = kept};
    require(dk_loot_load(&folder, kept, &report, &c.pack));
    printf("%f\n", measure(words[1], &c, words + 3, (size_t)count - 3));
    dk_arena_destroy(c.arena);
    dk_arena_destroy(kept);
    return 0;
}
