/* /loot/forecast: how long the wait for a drop is. */
#include "routes/loot.h"

enum { AS_JSON, AS_TEXT };
static const char *const formats[] = {"json", "text", NULL};

static const dk_param params[] = {
    DK_LOOT_MONSTER_PARAMS,
    DK_LOOT_FILTER_PARAMS,
    DK_LOOT_PARAM("copies", copies, DK_PARAM_INT, .min = 1, .max = DK_MAX_LOOT_COPIES,
                  .help = "How many of it are wanted. A stack is one."),
    DK_LOOT_PARAM("kills", forecast_kills, DK_PARAM_INT, .min = 1,
                  .max = DK_MAX_LOOT_FORECAST_KILLS,
                  .help = "For how many kills to list the chance of having them by then."),
    DK_LOOT_CONDITION_PARAMS,
    DK_LOOT_PARAM("format", format, DK_PARAM_CHOICE, .choices = formats,
                  .help = "text is a table for a terminal."),
};

static dk_status get_forecast(dk_call *call) {
    dk_loot_args *args = call->args;
    dk_loot_forecast forecast;
    args->options.version = call->version;
    DK_TRY(dk_loot_compute_forecast(args->pack->content, &args->options, &args->filter,
                                    args->copies, args->forecast_kills, call->arena, &forecast,
                                    &call->err));
    if (args->format == AS_TEXT) {
        call->content_type = DK_TYPE_TEXT;
        dk_loot_write_forecast_text(&forecast, &call->out);
    } else {
        dk_reply_begin(call);
        dk_loot_write_forecast(&forecast, &call->out);
        dk_json_end_object(&call->out);
    }
    return dk_buf_status(&call->out, &call->err);
}

const dk_route dk_loot_forecast_route = {
    .methods = DK_GET | DK_POST,
    .path = "/loot/forecast",
    .help = "How many kills or pulls it takes to get an item",
    DK_PARAMS(params, dk_loot_args),
    .defaults = dk_loot_args_defaults,
    .versions = &dk_loot_versions,
    .command = true,
    .command_format = "text",
    .is_heavy = dk_always_heavy,
    .handle = get_forecast,
};
