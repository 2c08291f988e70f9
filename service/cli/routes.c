/* `delvekit routes`: the route table as JSON, which the API description is built from. */
#include <stdio.h>

#include "call/param.h"
#include "cli/commands.h"
#include "cli/invocation.h"
#include "routes/routes.h"

static void write_param(dk_call *call, size_t index, dk_buf *out) {
    static const char *const types[] = {
        [DK_PARAM_INT] = "integer",  [DK_PARAM_INT64] = "integer", [DK_PARAM_NUMBER] = "number",
        [DK_PARAM_BOOL] = "boolean", [DK_PARAM_TEXT] = "text",     [DK_PARAM_CHOICE] = "choice",
        [DK_PARAM_SET] = "set",      [DK_PARAM_PACK] = "pack",     [DK_PARAM_VERSION] = "integer",
        [DK_PARAM_JSON] = "json",    [DK_PARAM_NAMES] = "names",   [DK_PARAM_VALUES] = "values"};
    const dk_param *param = dk_param_at(call->route, index);
    dk_json_object(out, NULL);
    dk_json_string(out, "name", param->name);
    dk_json_string(out, "help", param->help ? param->help : "");
    dk_json_string(out, "type", types[param->type]);
    if (param->type == DK_PARAM_NUMBER) {
        dk_json_double(out, "min", param->lowest);
        dk_json_double(out, "max", param->highest);
    }
    if (param->type == DK_PARAM_INT || param->type == DK_PARAM_INT64) {
        dk_json_int(out, "min", param->min);
        dk_json_int(out, "max", param->max);
    }
    if (param->type == DK_PARAM_VERSION) {
        dk_json_int(out, "min", 1);
        dk_json_int(out, "max", call->route->versions->latest);
        dk_json_string(out, "word_for_max", "latest");
    }
    if (param->type == DK_PARAM_TEXT)
        dk_json_int(out, "max", param->max ? param->max : DK_DEFAULT_TEXT_BYTES);
    if (param->kind) dk_json_string(out, "kind", param->kind->name);
    if (param->choices) {
        dk_json_array(out, "choices");
        for (const char *const *choice = param->choices; *choice; choice++)
            dk_json_string(out, NULL, *choice);
        dk_json_end_array(out);
    }
    dk_param_write_default(call, index, out, "default");
    dk_json_end_object(out);
}

static dk_status write_route(dk_call *call, const dk_route *route) {
    dk_buf *out = &call->out;
    call->route = route;
    DK_TRY(dk_params_default(call));
    dk_json_object(out, NULL);
    dk_json_string(out, "path", route->path);
    dk_json_array(out, "methods");
    if (route->methods & DK_GET) dk_json_string(out, NULL, "get");
    if (route->methods & DK_POST) dk_json_string(out, NULL, "post");
    if (route->methods & DK_PUT) dk_json_string(out, NULL, "put");
    if (route->methods & DK_DELETE) dk_json_string(out, NULL, "delete");
    dk_json_end_array(out);
    dk_json_string(out, "help", route->help);
    dk_json_bool(out, "seeded", route->seeded);
    dk_json_bool(out, "plain_body", route->plain_body);
    dk_json_bool(out, "needs_key", route->needs_key);
    dk_json_bool(out, "private", route->is_private || dk_route_is_generator(route));
    dk_json_bool(out, "command", route->command);
    dk_json_array(out, "params");
    for (size_t i = 0; i < dk_param_count(route); i++) write_param(call, i, out);
    dk_json_end_array(out);
    dk_json_end_object(out);
    return DK_OK;
}

static int run(dk_invocation *invocation) {
    dk_call *call = &invocation->call;
    dk_json_array(&call->out, NULL);
    for (const dk_route *const *route = dk_all_routes(); *route; route++)
        if (write_route(call, *route) != DK_OK) return dk_invocation_fail(invocation);
    dk_json_end_array(&call->out);
    const char *text = dk_buf_text(&call->out);
    return text && puts(text) >= 0 ? 0 : DK_EXIT_FAILED;
}

int dk_command_routes(int argc, char **argv) {
    static const dk_route route = {.path = "/routes", .help = "Print the route table as JSON"};
    return dk_invoke(&(dk_usage){.route = &route}, argc, argv, run);
}
