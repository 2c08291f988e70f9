/* /loot/odds, /loot/simulate and /loot/sources: how often things drop. */
#include "delvekit/limits.h"
#include "delvekit/loot_export.h"
#include "routes/loot.h"

enum { AS_JSON, AS_TEXT, AS_CSV, AS_HTML };
static const char *const odds_formats[] = {"json", "text", "csv", "html", NULL};
static const char *const plain_formats[] = {"json", "text", NULL};
static const char *const content_types[] = {DK_TYPE_JSON, DK_TYPE_TEXT, DK_TYPE_CSV, DK_TYPE_HTML};
static const char *const groupings[] = {"base", "quality", "name", NULL};

enum { MAX_LIMIT = 1000000 };

#define GROUPING_PARAM                                                                             \
    DK_LOOT_PARAM(                                                                                 \
        "by", filter.by, DK_PARAM_CHOICE, .choices = groupings,                                    \
        .help = "A row for each base item, each quality of one, or each unique or set item.")

#define PLAIN_FORMAT_PARAM                                                                         \
    DK_LOOT_PARAM("format", format, DK_PARAM_CHOICE, .choices = plain_formats,                     \
                  .help = "text is a table for a terminal.")

static const dk_param odds_params[] = {
    DK_LOOT_MONSTER_PARAMS,
    DK_LOOT_FILTER_PARAMS,
    GROUPING_PARAM,
    DK_LOOT_CONDITION_PARAMS,
    DK_LOOT_PARAM("format", format, DK_PARAM_CHOICE, .choices = odds_formats,
                  .help = "text is a table for a terminal, csv is for a spreadsheet, and html is a "
                          "page to publish."),
};

static const dk_param simulate_params[] = {
    DK_LOOT_PARAM("kills", kills, DK_PARAM_INT64, .min = 1, .max = DK_MAX_LOOT_KILLS,
                  .help = "How many kills to roll."),
    DK_LOOT_MONSTER_PARAMS,
    DK_LOOT_FILTER_PARAMS,
    GROUPING_PARAM,
    DK_LOOT_CONDITION_PARAMS,
    PLAIN_FORMAT_PARAM,
};

static const dk_param sources_params[] = {
    DK_LOOT_FILTER_PARAMS,
    DK_LOOT_PARAM("limit", limit, DK_PARAM_INT, .min = 1, .max = MAX_LIMIT, .no_default = true,
                  .help = "List only so many of the best monsters, and of banners."),
    DK_LOOT_PARAM("banner", options.banner, DK_PARAM_TEXT, .no_default = true,
                  .help = "Look only at this banner."),
    DK_LOOT_COUNTERS_PARAM,
    DK_LOOT_CONDITION_PARAMS,
    PLAIN_FORMAT_PARAM,
};

static dk_status write_odds(dk_call *call, const dk_loot_odds *odds,
                            void (*write_json)(const dk_loot_odds *, dk_buf *)) {
    const dk_loot_args *args = call->args;
    call->content_type = content_types[args->format];
    if (args->format == AS_CSV) return dk_loot_write_odds_csv(odds, &call->out, &call->err);
    if (args->format == AS_HTML)
        return dk_loot_write_odds_page(args->pack->content, odds, &call->out, &call->err);
    if (args->format == AS_TEXT) {
        dk_loot_write_odds_text(odds, &call->out);
    } else {
        dk_reply_begin(call);
        write_json(odds, &call->out);
        dk_json_end_object(&call->out);
    }
    return dk_buf_status(&call->out, &call->err);
}

static dk_status get_odds(dk_call *call) {
    dk_loot_args *args = call->args;
    dk_loot_odds odds;
    args->options.version = call->version;
    DK_TRY(dk_loot_compute_odds(args->pack->content, &args->options, &args->filter, call->arena,
                                &odds, &call->err));
    return write_odds(call, &odds, dk_loot_write_odds);
}

static dk_status get_simulation(dk_call *call) {
    dk_loot_args *args = call->args;
    dk_loot_odds odds;
    args->options.version = call->version;
    DK_TRY(dk_loot_simulate(args->pack->content, &args->options, &args->filter, &call->rng,
                            args->kills, call->arena, &odds, &call->err));
    return write_odds(call, &odds, dk_loot_write_simulation);
}

static dk_status get_sources(dk_call *call) {
    dk_loot_args *args = call->args;
    dk_loot_sources sources;
    args->options.version = call->version;
    DK_TRY(dk_loot_find_sources(args->pack->content, &args->options, &args->filter, call->arena,
                                &sources, &call->err));
    const size_t limit = args->limit ? (size_t)args->limit : SIZE_MAX;
    if (sources.count > limit) sources.count = limit;
    if (sources.banner_count > limit) sources.banner_count = limit;
    call->content_type = content_types[args->format];
    if (args->format == AS_TEXT) {
        dk_loot_write_sources_text(&sources, &call->out);
    } else {
        dk_reply_begin(call);
        dk_loot_write_sources(&sources, &call->out);
        dk_json_end_object(&call->out);
    }
    return dk_buf_status(&call->out, &call->err);
}

static bool is_long_simulation(const dk_call *call) {
    enum { LONG_KILLS = 2000000 };
    return ((const dk_loot_args *)call->args)->kills >= LONG_KILLS;
}

const dk_route dk_loot_odds_route = {
    .methods = DK_GET | DK_POST,
    .path = "/loot/odds",
    .help = "The exact chance of each drop",
    DK_PARAMS(odds_params, dk_loot_args),
    .defaults = dk_loot_args_defaults,
    .versions = &dk_loot_versions,
    .command = true,
    .command_format = "text",
    .is_heavy = dk_always_heavy,
    .handle = get_odds,
};

const dk_route dk_loot_simulate_route = {
    .methods = DK_GET | DK_POST,
    .path = "/loot/simulate",
    .help = "Roll many kills, and count the drops beside the odds",
    DK_PARAMS(simulate_params, dk_loot_args),
    .defaults = dk_loot_args_defaults,
    .versions = &dk_loot_versions,
    .seeded = true,
    .command = true,
    .command_format = "text",
    .is_heavy = dk_always_heavy,
    .is_long = is_long_simulation,
    .handle = get_simulation,
};

const dk_route dk_loot_sources_route = {
    .methods = DK_GET | DK_POST,
    .path = "/loot/sources",
    .help = "The monsters and banners that give an item, best chance first",
    DK_PARAMS(sources_params, dk_loot_args),
    .defaults = dk_loot_args_defaults,
    .versions = &dk_loot_versions,
    .command = true,
    .command_format = "text",
    .is_heavy = dk_always_heavy,
    .handle = get_sources,
};
