/* `delvekit verify`: checks a ledger's saved history. */
#include "ledgers/verify.h"

#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/invocation.h"
#include "log.h"
#include "packs/files.h"
#include "packs/upload.h"

typedef struct verify_args {
    dk_name_list folders;
} verify_args;

static const dk_param params[] = {
    {.name = "pack",
     .help = "A loot pack that rolls were made from: its folder, or the saved reply of GET "
             "/packs/loot/NAME@HASH. Give it once for each revision. "
             "A bundled pack needs none.",
     .type = DK_PARAM_NAMES,
     .offset = offsetof(verify_args, folders)},
};

/* A saved reply of GET /packs/loot/NAME@HASH. Its hash is worked out again from its files. */
static dk_status add_saved_pack(dk_packs *packs, const char *path, dk_report *report,
                                const dk_pack **out) {
    dk_file file;
    dk_folder folder;
    dk_error err;
    if (dk_read_file(path, report->arena, &file, &err) == DK_OK) {
        const dk_doc doc = {path, report};
        const dk_node *reply = dk_doc_read(&doc, &file, report->arena);
        if (!reply) return dk_report_status(report);
        const dk_node *files = dk_node_get(reply, "files");
        if (!files)
            dk_error_set(&err, DK_ERR_BAD_CONTENT, NULL, 0, 0,
                         "--pack takes a pack's folder, or the reply of GET /packs/loot/NAME@HASH");
        else if (dk_upload_read(files, "saved", DK_MAX_UPLOAD_BYTES, report->arena, &folder,
                                &err) == DK_OK)
            return dk_packs_add(packs, &dk_loot_kind, &folder, report, out);
    }
    dk_report_error(report, path, 0, "%s", err.cause);
    return dk_report_status(report);
}

static dk_status add_pack(dk_packs *packs, const char *name, dk_report *report,
                          const dk_pack **out) {
    dk_error ignored;
    if (access(name, F_OK) != 0 &&
        dk_packs_find(packs, &dk_loot_kind, name, out, &ignored) == DK_OK)
        return DK_OK;
    return dk_is_folder(name) ? dk_packs_add_folder(packs, &dk_loot_kind, name, report, out)
                              : add_saved_pack(packs, name, report, out);
}

static dk_status load_revisions(dk_call *call, dk_revisions *out) {
    const dk_name_list folders = ((const verify_args *)call->args)->folders;
    const dk_pack **given = DK_NEW(call->arena, const dk_pack *, folders.count);
    if (!given) return DK_FAIL_MEMORY(&call->err);
    dk_report report = {.arena = call->arena};
    dk_packs *packs = NULL;
    dk_status status = dk_packs_load((const char *const[]){NULL}, &report, &packs);
    call->packs = packs;
    for (size_t i = 0; i < folders.count && status == DK_OK; i++)
        status = add_pack(packs, folders.names[i], &report, &given[i]);
    *out = (dk_revisions){given, folders.count, packs};
    if (status == DK_OK) return DK_OK;
    dk_log_report(&report);
    return DK_FAIL(&call->err, DK_ERR_BAD_CONTENT, "the packs did not load");
}

static dk_status verify(dk_call *call, const char *path) {
    dk_file history;
    dk_revisions revisions;
    DK_TRY(dk_read_file(path, call->arena, &history, &call->err));
    DK_TRY(load_revisions(call, &revisions));
    return dk_ledger_verify(&history, &revisions, &call->out, &call->err);
}

static int run(dk_invocation *invocation) {
    dk_call *call = &invocation->call;
    if (verify(call, invocation->operands[0]) != DK_OK) return dk_invocation_fail(invocation);
    fwrite(call->out.data, 1, call->out.size, stdout);
    return 0;
}

int dk_command_verify(int argc, char **argv) {
    static const dk_route route = {
        .path = "/verify",
        .help = "Check a ledger's history, with no server. FILE has the replies of GET "
                "/loot/ledgers/ID and of GET /loot/ledgers/ID/rolls, one after another",
        DK_PARAMS(params, verify_args)};
    static const dk_usage usage = {
        .route = &route, .operands = "FILE", .min_operands = 1, .max_operands = 1};
    return dk_invoke(&usage, argc, argv, run);
}
