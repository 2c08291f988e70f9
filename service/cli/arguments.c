#include "cli/arguments.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "call/param.h"
#include "cli/help.h"
#include "delvekit/text.h"

typedef struct parser {
    const dk_usage *usage;
    dk_invocation *invocation;
    dk_arguments *parsed;
    char **next, **end;
    size_t data_count;
} parser;

void dk_arguments_default(dk_arguments *parsed, const char *name, const char *value) {
    for (size_t i = 0; i < parsed->pair_count; i++)
        if (strcmp(parsed->pairs[i].name, name) == 0) return;
    parsed->pairs[parsed->pair_count++] = (dk_pair){name, value, strlen(value)};
}

static void swap_all(char *text, char from, char to) {
    while ((text = strchr(text, from))) *text++ = to;
}

static dk_status add_data(parser *p, const char *folder) {
    if (p->data_count == DK_MAX_DATA_FOLDERS)
        return DK_FAIL(&p->invocation->call.err, DK_ERR_BAD_OPTION,
                       "--data may be given at most %d times", DK_MAX_DATA_FOLDERS);
    p->invocation->data[p->data_count++] = folder;
    return DK_OK;
}

/* The value after `=` is left out of the message: it may be a key. */
static dk_status refuse_option(const parser *p, const char *word, const char *name) {
    const dk_route *route = p->usage->route;
    dk_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < dk_param_count(route); i++)
        dk_nearest_offer(&nearest, dk_param_at(route, i)->name);
    if (dk_usage_takes_data(p->usage)) dk_nearest_offer(&nearest, "data");
    char hint[96] = "; --help lists them";
    if (nearest.best) snprintf(hint, sizeof hint, "; did you mean --%s?", nearest.best);
    swap_all(hint, '_', '-');
    return DK_FAIL(&p->invocation->call.err, DK_ERR_UNKNOWN_OPTION, "unknown option %.*s%s",
                   (int)strcspn(word, "="), word, hint);
}

static dk_status take_option(parser *p, const char *word) {
    const dk_route *route = p->usage->route;
    dk_call *call = &p->invocation->call;
    const char *spelt = strcmp(word, "-o") == 0 ? "output" : word + strspn(word, "-");
    const size_t length = strcspn(spelt, "=");
    char *name = dk_arena_copy(call->arena, spelt, length);
    if (!name) return DK_FAIL_MEMORY(&call->err);
    swap_all(name, '-', '_');

    const size_t index = dk_param_index(route, name);
    const dk_param *param = index < dk_param_count(route) ? dk_param_at(route, index) : NULL;
    const bool is_data = strcmp(name, "data") == 0 && dk_usage_takes_data(p->usage);
    const bool is_output = strcmp(name, "output") == 0 && route->command;
    if (!param && !is_data && !is_output) return refuse_option(p, word, name);

    const char *value = spelt[length] ? spelt + length + 1 : NULL;
    const char *following = p->next < p->end ? *p->next : "";
    if (!value && param && param->type == DK_PARAM_BOOL && strcmp(following, "true") != 0 &&
        strcmp(following, "false") != 0)
        value = "true";
    if (!value && p->next == p->end)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s needs a value", word);
    if (!value) value = *p->next++;

    if (is_data) return add_data(p, value);
    if (is_output)
        p->invocation->output = value;
    else
        p->parsed->pairs[p->parsed->pair_count++] = (dk_pair){name, value, strlen(value)};
    return DK_OK;
}

/* NULL if it is unset or empty. */
static const char *from_environment(const char *name) {
    char variable[64];
    snprintf(variable, sizeof variable, "DELVEKIT_%s", name);
    for (char *c = variable; *c; c++) *c = (char)toupper((unsigned char)*c);
    const char *value = getenv(variable);
    return value && *value ? value : NULL;
}

static dk_status read_environment(parser *p) {
    const dk_route *route = p->usage->route;
    for (size_t i = 0; i < route->param_count; i++) {
        const char *value = from_environment(route->params[i].name);
        if (value) dk_arguments_default(p->parsed, route->params[i].name, value);
    }
    const char *folders = p->data_count ? NULL : from_environment("data");
    while (folders && *(folders += strspn(folders, ":"))) {
        const size_t length = strcspn(folders, ":");
        const char *folder = dk_arena_copy(p->invocation->call.arena, folders, length);
        if (!folder) return DK_FAIL_MEMORY(&p->invocation->call.err);
        DK_TRY(add_data(p, folder));
        folders += length;
    }
    return DK_OK;
}

static dk_status check_operands(const dk_usage *usage, dk_invocation *invocation) {
    char name[DK_MAX_COMMAND_NAME];
    dk_command_name(usage->route, name);
    if (invocation->operand_count < usage->min_operands)
        return DK_FAIL(&invocation->call.err, DK_ERR_BAD_OPTION, "usage: delvekit %s [options] %s",
                       name, usage->operands);
    if (invocation->operand_count > usage->max_operands)
        return DK_FAIL(&invocation->call.err, DK_ERR_BAD_OPTION,
                       "unexpected \"%s\"; see 'delvekit %s --help'",
                       invocation->operands[usage->max_operands], name);
    return DK_OK;
}

dk_status dk_arguments_parse(const dk_usage *usage, int argc, char **argv,
                             dk_invocation *invocation, dk_arguments *out) {
    dk_arena *arena = invocation->call.arena;
    *out = (dk_arguments){.pairs =
                              DK_NEW(arena, dk_pair, (size_t)argc + dk_param_count(usage->route))};
    invocation->operands = DK_NEW(arena, const char *, (size_t)argc);
    if (!out->pairs || !invocation->operands) return DK_FAIL_MEMORY(&invocation->call.err);

    parser p = {usage, invocation, out, argv, argv + argc, 0};
    for (bool options_ended = false; p.next < p.end;) {
        const char *word = *p.next++;
        if (options_ended || word[0] != '-' || !word[1])
            invocation->operands[invocation->operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            out->wants_help = true;
        else
            DK_TRY(take_option(&p, word));
    }
    if (out->wants_help) return DK_OK;
    if (usage->reads_environment) DK_TRY(read_environment(&p));
    return check_operands(usage, invocation);
}
