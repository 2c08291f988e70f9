#include "cli/invocation.h"

#include <stdio.h>

#include "call/param.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "log.h"
#include "packs/files.h"

static const dk_transport command_line = {.is_local = true};

static const dk_param *param_of(const dk_call *call, const dk_pair *pair) {
    return dk_param_at(call->route, dk_param_index(call->route, pair->name));
}

/* If the value is FOLDER or FOLDER@HASH, loads that folder, and puts its pack's name in its place.
 * A bare word is the name of a loaded pack before it is that of a folder. */
static dk_status load_if_folder(dk_packs *packs, const dk_pack_kind *kind, dk_pair *pair,
                                dk_report *report) {
    const char *at = strrchr(pair->value, '@');
    const char *pin = at && !strchr(at, '/') && !dk_is_folder(pair->value) ? at : "";
    const char *path = dk_arena_copy(report->arena, pair->value, pair->length - strlen(pin));
    if (!path) return dk_report_no_memory(report);
    const dk_pack *pack;
    dk_error ignored;
    if (!strchr(path, '/') &&
        (!dk_is_folder(path) || dk_packs_find(packs, kind, path, &pack, &ignored) == DK_OK))
        return DK_OK;
    DK_TRY(dk_packs_add_folder(packs, kind, path, report, &pack));
    dk_buf name = dk_buf_in(report->arena);
    dk_buf_printf(&name, "%s%s", pack->name, pin);
    if (!dk_buf_text(&name)) return dk_report_no_memory(report);
    *pair = (dk_pair){pair->name, name.data, name.size};
    return DK_OK;
}

/* Warnings are left to `check`, unless an error stops the command. */
static dk_status load_packs(dk_invocation *invocation, const dk_arguments *parsed) {
    dk_call *call = &invocation->call;
    dk_report report = {.arena = call->arena};
    dk_packs *packs = NULL;
    dk_status status = dk_packs_load(invocation->data, &report, &packs);
    call->packs = packs;
    for (size_t i = 0; i < parsed->pair_count && status == DK_OK; i++) {
        dk_pair *pair = &parsed->pairs[i];
        const dk_param *param = param_of(call, pair);
        if (param->type == DK_PARAM_PACK)
            status = load_if_folder(packs, param->kind, pair, &report);
    }
    if (status == DK_OK) return DK_OK;
    dk_log_report(&report);
    return DK_FAIL(&call->err, DK_ERR_BAD_CONTENT, "the packs did not load");
}

static dk_status read_files(dk_invocation *invocation, const dk_arguments *parsed) {
    dk_call *call = &invocation->call;
    invocation->file_paths = DK_NEW(call->arena, const char *, dk_param_count(call->route) + 1);
    if (!invocation->file_paths) return DK_FAIL_MEMORY(&call->err);
    dk_file file;
    for (size_t i = 0; i < parsed->pair_count; i++) {
        dk_pair *pair = &parsed->pairs[i];
        if (param_of(call, pair)->type != DK_PARAM_JSON) continue;
        DK_TRY(dk_read_file(pair->value, call->arena, &file, &call->err));
        invocation->file_paths[dk_param_index(call->route, pair->name)] = file.path;
        *pair = (dk_pair){pair->name, file.data, file.size};
    }
    if (!call->route->plain_body || !invocation->operand_count) return DK_OK;
    DK_TRY(dk_read_file(invocation->operands[0], call->arena, &file, &call->err));
    if (!file.size) return DK_FAIL(&call->err, DK_ERR_BAD_CONTENT, "%s is empty", file.path);
    call->body = file.data;
    call->body_size = file.size;
    return DK_OK;
}

static dk_status prepare(const dk_usage *usage, dk_invocation *invocation, dk_arguments *parsed) {
    dk_call *call = &invocation->call;
    if (parsed->wants_help) return dk_help_write(usage, call);
    if (dk_usage_takes_data(usage) && !usage->is_server) DK_TRY(load_packs(invocation, parsed));
    DK_TRY(read_files(invocation, parsed));
    const char *format = call->body && call->route->command_file_format
                             ? call->route->command_file_format
                             : call->route->command_format;
    if (format && dk_param_index(call->route, "format") < dk_param_count(call->route))
        dk_arguments_default(parsed, "format", format);
    return dk_call_bind(call, parsed->pairs, parsed->pair_count);
}

int dk_invocation_fail(const dk_invocation *invocation) {
    const dk_call *call = &invocation->call;
    dk_error err = call->err;
    /* A route blames a parameter or the body; here each of those is a file. */
    if (err.file && invocation->file_paths) {
        const char *path = invocation->file_paths[dk_param_index(call->route, err.file)];
        if (path) err.file = path;
    }
    if (err.line && !err.file && call->body) err.file = invocation->operands[0];
    if (call->report) dk_log_report(call->report);
    dk_log_error(&err);
    const bool misused = err.status == DK_ERR_BAD_OPTION || err.status == DK_ERR_UNKNOWN_OPTION;
    return misused ? DK_EXIT_USAGE : DK_EXIT_FAILED;
}

int dk_invoke(const dk_usage *usage, int argc, char **argv, int (*run)(dk_invocation *)) {
    dk_arena *arena = dk_arena_create(0);
    if (!arena) return DK_EXIT_FAILED;
    dk_invocation invocation = {0};
    dk_call *call = &invocation.call;
    dk_call_init(call, &command_line, NULL, NULL, arena);
    call->route = usage->route;

    dk_arguments parsed;
    int exit_status = 0;
    if (dk_arguments_parse(usage, argc, argv, &invocation, &parsed) != DK_OK ||
        prepare(usage, &invocation, &parsed) != DK_OK)
        exit_status = dk_invocation_fail(&invocation);
    else if (parsed.wants_help)
        fwrite(call->out.data, 1, call->out.size, stdout);
    else
        exit_status = run(&invocation);
    dk_packs_release(call->packs);
    dk_arena_destroy(arena);
    return exit_status;
}
