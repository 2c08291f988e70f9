/* `delvekit check`: loads packs as the server would, and prints every problem. */
#include <libgen.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/invocation.h"
#include "log.h"
#include "packs/files.h"

typedef struct checker {
    dk_packs *packs;
    dk_report report;
    size_t met;
} checker;

static bool is_dot_file(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (!strcasecmp(ending, ".dot") || !strcasecmp(ending, ".gv"));
}

static dk_status check_game(checker *c, const char *entities, const char *actions, dk_error *err) {
    dk_file files[2];
    DK_TRY(dk_read_file(entities, c->report.arena, &files[0], err));
    DK_TRY(dk_read_file(actions, c->report.arena, &files[1], err));
    /* The content, not the name, tells JSON actions from XML. */
    files[0].name = "entities.dot";
    files[1].name = "actions.json";
    const dk_folder folder = {.name = "default", .path = entities, .files = files, .count = 2};
    dk_packs_add(c->packs, &dk_stag_kind, &folder, &c->report, NULL);
    c->met++;
    return DK_OK;
}

static dk_status check_path(checker *c, const char *path, dk_error *err) {
    dk_arena *arena = c->report.arena;
    char *copy = dk_arena_text(arena, path);
    if (!copy) return DK_FAIL_MEMORY(err);
    const bool is_file = !dk_is_folder(path) && access(path, F_OK) == 0;
    const char *folder = is_file ? dirname(copy) : path;
    const dk_pack_kind *kind = NULL;
    DK_TRY(dk_pack_kind_at(folder, arena, &kind, err));
    size_t met = 0;
    if (kind) {
        dk_packs_add_folder(c->packs, kind, folder, &c->report, NULL);
        met = 1;
    } else if (!is_file) {
        met = dk_packs_add_data(c->packs, path, &c->report);
        kind = dk_pack_kind_named(basename(copy));
        if (!met && kind) met = dk_packs_add_kind(c->packs, kind, path, &c->report);
    }
    c->met += met;
    if (met) return DK_OK;
    return DK_FAIL(err, DK_ERR_NOT_FOUND, DK_NO_PACK_HERE);
}

static int run(dk_invocation *invocation) {
    dk_call *call = &invocation->call;
    checker c = {.packs = dk_packs_create(), .report = {.arena = call->arena, .thorough = true}};
    if (!c.packs) return DK_EXIT_FAILED;
    for (size_t i = 0; i < invocation->operand_count; i++) {
        const char *path = invocation->operands[i];
        const char *next = i + 1 < invocation->operand_count ? invocation->operands[i + 1] : NULL;
        const bool is_pair = next && is_dot_file(path) && !is_dot_file(next) && !dk_is_folder(next);
        const dk_status status =
            is_pair ? check_game(&c, path, next, &call->err) : check_path(&c, path, &call->err);
        if (status != DK_OK) dk_report_error(&c.report, path, 0, "%s", call->err.cause);
        i += is_pair;
    }
    dk_packs_release(c.packs);
    dk_report_write_text(&c.report, &call->out);
    if (call->out.size) fwrite(call->out.data, 1, call->out.size, stdout);
    fflush(stdout);
    dk_log("%zu pack%s, %zu error%s, %zu warning%s", c.met, c.met == 1 ? "" : "s", c.report.errors,
           c.report.errors == 1 ? "" : "s", c.report.warnings, c.report.warnings == 1 ? "" : "s");
    return dk_report_status(&c.report) == DK_OK ? 0 : DK_EXIT_FAILED;
}

int dk_command_check(int argc, char **argv) {
    static const dk_route route = {
        .path = "/check",
        .help = "Find every problem in packs. A PATH is a pack, a data folder, or an adventure's "
                "two files"};
    static const dk_usage usage = {
        .route = &route, .operands = "PATH...", .min_operands = 1, .max_operands = SIZE_MAX};
    return dk_invoke(&usage, argc, argv, run);
}
