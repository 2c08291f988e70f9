/* /loot: kills and what they drop. */
#include "routes/loot.h"

#include "delvekit/limits.h"
#include "delvekit/loot_export.h"
#include "routes/routes.h"

enum { AS_JSON, AS_TEXT, AS_SVG, AS_PNG };
static const char *const formats[] = {"json", "text", "svg", "png", NULL};

enum { WITH_DETAILS = 1 };
static const char *const inclusions[] = {"details", NULL};

enum {
    DEFAULT_KILLS = 1000000,
    DEFAULT_FORECAST_KILLS = 200,
    HEAVY_COUNT = 150,
    HEAVY_PICKS = 4500
};

static const dk_param params[] = {
    DK_LOOT_MONSTER_PARAMS,
    DK_LOOT_PARAM("count", count, DK_PARAM_INT, .min = 1, .max = DK_MAX_LOOT_COUNT,
                  .help = "How many kills."),
    DK_LOOT_PARAM("first", first, DK_PARAM_INT64, .max = DK_MAX_LOOT_INDEX,
                  .help = "The number of the first kill. Without pity, a banner or once items, a "
                          "kill depends only on the seed and its number."),
    DK_LOOT_CONDITION_PARAMS,
    DK_LOOT_PARAM("include", include, DK_PARAM_SET, .choices = inclusions,
                  .help = "details gives each item's level and tags in the JSON."),
    DK_LOOT_PARAM("format", format, DK_PARAM_CHOICE, .choices = formats,
                  .help = "text is the story of each round, and svg or png a card for each kill."),
};

void dk_loot_args_defaults(void *args) {
    *(dk_loot_args *)args = (dk_loot_args){.options = dk_loot_defaults(),
                                           .filter = dk_loot_filter_defaults(),
                                           .count = 1,
                                           .copies = 1,
                                           .forecast_kills = DEFAULT_FORECAST_KILLS,
                                           .kills = DEFAULT_KILLS};
}

static bool is_heavy(const dk_call *call) {
    const dk_loot_args *args = call->args;
    return args->format >= AS_SVG || !args->options.cap || args->count > HEAVY_COUNT ||
           dk_loot_roll_cost(args->pack->content, &args->options, args->count) > HEAVY_PICKS;
}

static dk_status get_loot(dk_call *call) {
    dk_loot_args *args = call->args;
    const dk_loot_pack *pack = args->pack->content;
    const size_t count = (size_t)args->count;
    const dk_loot_kill *kills;
    args->options.version = call->version;
    DK_TRY(dk_loot_roll(pack, &args->options, &call->rng, args->first, args->count, call->arena,
                        &kills, &call->err));
    if (args->format == AS_SVG) {
        call->content_type = DK_TYPE_SVG;
        return dk_loot_write_svg(kills, count, &call->out, &call->err);
    }
    if (args->format == AS_PNG) {
        call->content_type = DK_TYPE_PNG;
        return dk_loot_write_png(kills, count, &call->out, &call->err);
    }
    if (args->format == AS_TEXT) {
        call->content_type = DK_TYPE_TEXT;
        dk_loot_write_text(kills, count, &call->out);
    } else {
        dk_reply_begin(call);
        if (args->include & WITH_DETAILS)
            dk_loot_write_detailed_json(pack, kills, count, &call->out);
        else
            dk_loot_write_json(pack, kills, count, &call->out);
        dk_json_end_object(&call->out);
    }
    return dk_buf_status(&call->out, &call->err);
}

static const dk_route loot_route = {
    .methods = DK_GET | DK_POST,
    .path = "/loot",
    .help = "Slay monsters and see what they drop",
    DK_PARAMS(params, dk_loot_args),
    .defaults = dk_loot_args_defaults,
    .versions = &dk_loot_versions,
    .seeded = true,
    .command = true,
    .command_format = "text",
    .is_heavy = is_heavy,
    .handle = get_loot,
};

const dk_route *const dk_loot_routes[] = {&loot_route,
                                          &dk_loot_odds_route,
                                          &dk_loot_simulate_route,
                                          &dk_loot_sources_route,
                                          &dk_loot_forecast_route,
                                          NULL};
