#include "cli/help.h"

#include <stdio.h>

#include "call/param.h"

enum { TEXT_COLUMN = 26, LINE_WIDTH = 100 };

const char *dk_command_name(const dk_route *route, char out[DK_MAX_COMMAND_NAME]) {
    snprintf(out, DK_MAX_COMMAND_NAME, "%s", route->path + 1);
    for (char *slash; (slash = strchr(out, '/'));) *slash = ' ';
    return out;
}

bool dk_usage_takes_data(const dk_usage *usage) {
    for (size_t i = 0; i < usage->route->param_count; i++)
        if (usage->route->params[i].type == DK_PARAM_PACK) return true;
    return usage->is_server || usage->route->command;
}

static void write_row(dk_buf *out, const char *option, const char *text) {
    dk_buf_printf(out, "  %-*s", TEXT_COLUMN - 3, option);
    size_t column = strlen(option) > TEXT_COLUMN - 3 ? LINE_WIDTH : TEXT_COLUMN - 1;
    while (*(text += strspn(text, " "))) {
        const size_t length = strcspn(text, " ");
        if (column + 1 + length > LINE_WIDTH) {
            dk_buf_printf(out, "\n%*s", TEXT_COLUMN - 1, "");
            column = TEXT_COLUMN - 1;
        }
        dk_buf_printf(out, " %.*s", (int)length, text);
        column += 1 + length;
        text += length;
    }
    dk_buf_char(out, '\n');
}

static void write_allowed(const dk_route *route, const dk_param *param, dk_buf *text) {
    if (param->type == DK_PARAM_VERSION)
        dk_buf_printf(text, " Newest: %d.", route->versions->latest);
    if (param->type == DK_PARAM_NUMBER)
        dk_buf_printf(text, " From %g to %g.", param->lowest, param->highest);
    if (param->type == DK_PARAM_INT || param->type == DK_PARAM_INT64) {
        const long long max = param->cli_max ? param->cli_max : param->max;
        if (max > param->min)
            dk_buf_printf(text, " From %lld to %lld.", (long long)param->min, max);
    }
    if (!param->choices) return;
    dk_buf_put(text, param->type == DK_PARAM_SET ? " Any of:" : " One of:");
    for (const char *const *choice = param->choices; *choice; choice++)
        dk_buf_printf(text, " %s%c", *choice, choice[1] ? ',' : '.');
}

static void write_default(dk_call *call, size_t index, dk_buf *text) {
    const dk_route *route = call->route;
    const dk_param *param = dk_param_at(route, index);
    if (route->command_format && strcmp(param->name, "format") == 0) {
        dk_buf_printf(text, " Default: \"%s\"", route->command_format);
        if (route->command_file_format)
            dk_buf_printf(text, ", or \"%s\" for a FILE", route->command_file_format);
        dk_buf_char(text, '.');
        return;
    }
    dk_buf value = dk_buf_in(call->arena);
    if (dk_param_write_default(call, index, &value, NULL) && !value.failed)
        dk_buf_printf(text, " Default: %.*s.", (int)value.size, value.data);
}

static dk_status write_param(dk_call *call, size_t index) {
    static const char *const placeholders[] = {[DK_PARAM_INT] = " N",
                                               [DK_PARAM_INT64] = " N",
                                               [DK_PARAM_NUMBER] = " N",
                                               [DK_PARAM_BOOL] = "[=false]",
                                               [DK_PARAM_TEXT] = " TEXT",
                                               [DK_PARAM_CHOICE] = " NAME",
                                               [DK_PARAM_SET] = " A,B",
                                               [DK_PARAM_NAMES] = " A,B",
                                               [DK_PARAM_VALUES] = " A:1,B:2",
                                               [DK_PARAM_PACK] = " NAME|FOLDER",
                                               [DK_PARAM_VERSION] = " N|latest",
                                               [DK_PARAM_JSON] = " FILE"};
    const dk_param *param = dk_param_at(call->route, index);
    char option[64];
    snprintf(option, sizeof option, "--%s%s", param->name, placeholders[param->type]);
    for (char *low; (low = strchr(option, '_'));) *low = '-';
    dk_buf text = dk_buf_in(call->arena);
    dk_buf_put(&text, param->help ? param->help : "");
    write_allowed(call->route, param, &text);
    write_default(call, index, &text);
    if (!dk_buf_text(&text)) return DK_FAIL_MEMORY(&call->err);
    write_row(&call->out, option, text.data);
    return DK_OK;
}

dk_status dk_help_write(const dk_usage *usage, dk_call *call) {
    dk_buf *out = &call->out;
    char name[DK_MAX_COMMAND_NAME];
    dk_buf_printf(out, "%s.\n\nUsage: delvekit %s [options]%s%s\n\n", usage->route->help,
                  dk_command_name(usage->route, name), usage->operands ? " " : "",
                  usage->operands ? usage->operands : "");
    DK_TRY(dk_params_default(call));
    for (size_t i = 0; i < dk_param_count(usage->route); i++) DK_TRY(write_param(call, i));
    if (dk_usage_takes_data(usage))
        write_row(out, "--data DIR", "A folder of packs, laid out as KIND/NAME/. May be repeated.");
    if (usage->route->command)
        write_row(out, "-o, --output FILE", "Write there, and not to standard output.");
    write_row(out, "-h, --help", "Print this.");
    if (usage->reads_environment)
        dk_buf_put(out,
                   "\nEach option is also read from DELVEKIT_<NAME>, such as DELVEKIT_API_KEY.\n");
    if (usage->is_server) dk_buf_put(out, "DELVEKIT_DATA holds folders with colons between.\n");
    return dk_buf_status(out, &call->err);
}
