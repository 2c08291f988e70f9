/* A caller's context: reading it against a pack's variables, and writing it. */
#include <stdio.h>

#include "delvekit/json.h"
#include "loot/model/model.h"

/* Callers mostly spell a name as the pack does, which is quicker to compare than to hash. */
static const dk_loot_variable *find_variable(const dk_loot_pack *pack, const char *name) {
    for (size_t i = 0; i < pack->context.count; i++) {
        const dk_loot_variable *variable = &pack->context.variables[i];
        if (*variable->name == *name && strcmp(variable->name, name) == 0) return variable;
    }
    return dk_names_find(&pack->variable_names, name);
}

static dk_status refuse_name(const dk_loot_pack *pack, const char *name, dk_error *err) {
    const char *known[DK_MAX_LOOT_CONTEXT + 1] = {NULL};
    dk_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < pack->context.count; i++) {
        known[i] = pack->context.variables[i].name;
        dk_nearest_offer(&nearest, known[i]);
    }
    if (dk_name_equal(name, "level"))
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "level is a parameter of its own, not part of context");
    if (!known[0])
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "the pack \"%.100s\" takes no context, got \"%.64s\"", pack->name, name);
    if (strchr(name, '='))
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "in context a colon comes between a name and its value, got \"%.64s\"",
                       name);
    if (nearest.best)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "the context has no \"%.64s\"%s", name,
                       dk_nearest_hint(&nearest));
    char list[DK_MAX_CHOICE_LIST];
    return DK_FAIL(err, DK_ERR_BAD_OPTION, "the context has no \"%.64s\"; it takes %s", name,
                   dk_choice_list(known, list));
}

static dk_status read_value(const dk_loot_variable *variable, const char *text, int *out,
                            dk_error *err) {
    static const char *const flags[] = {"false", "true", "0", "1", "no", "yes", "off", "on", NULL};
    if (variable->kind == DK_LOOT_NUMBER) {
        int64_t number;
        if (!dk_parse_int(text, &number) || number < variable->min || number > variable->max)
            return DK_FAIL(err, DK_ERR_BAD_OPTION,
                           "%.64s in context must be a whole number from %d to %d, got \"%.64s\"",
                           variable->name, variable->min, variable->max, text);
        *out = (int)number;
        return DK_OK;
    }
    const bool is_flag = variable->kind == DK_LOOT_FLAG;
    /* A flag that is named alone is true. */
    const int found = is_flag && !*text ? 1 : dk_find_word(is_flag ? flags : variable->words, text);
    char list[DK_MAX_CHOICE_LIST];
    if (found < 0)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%.64s in context must be %s, got \"%.64s\"",
                       variable->name,
                       is_flag ? "true or false" : dk_choice_list(variable->words, list), text);
    *out = is_flag ? found % 2 : found;
    return DK_OK;
}

dk_status dk_loot_resolve_context(const dk_loot_pack *pack, dk_value_list given, dk_arena *arena,
                                  dk_loot_context *out, dk_error *err) {
    *out = pack->context;
    if (!given.count) return DK_OK;
    int *values = dk_arena_alloc(arena, out->count * sizeof *values);
    if (!values) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < out->count; i++) values[i] = out->values[i];
    variable_set seen = 0;
    for (size_t k = 0; k < given.count; k++) {
        const char *name = given.values[k].name;
        const dk_loot_variable *variable = find_variable(pack, name);
        if (!variable) return refuse_name(pack, name, err);
        const size_t i = (size_t)(variable - out->variables);
        if (seen & VARIABLE_BIT(i))
            return DK_FAIL(err, DK_ERR_BAD_OPTION, "%.64s is given twice in context; give it once",
                           name);
        seen |= VARIABLE_BIT(i);
        DK_TRY(read_value(variable, given.values[k].value, &values[i], err));
    }
    out->values = values;
    return DK_OK;
}

const char *dk_loot_context_text(const dk_loot_context *context, size_t index,
                                 char room[DK_LOOT_VALUE_TEXT]) {
    const dk_loot_variable *variable = &context->variables[index];
    const int value = context->values[index];
    if (variable->kind == DK_LOOT_WORD) return variable->words[value];
    if (variable->kind == DK_LOOT_FLAG) return value ? "true" : "false";
    snprintf(room, DK_LOOT_VALUE_TEXT, "%d", value);
    return room;
}

void dk_loot_write_context(const dk_loot_context *context, dk_buf *out) {
    if (!context->count) return;
    dk_json_object(out, "context");
    for (size_t i = 0; i < context->count; i++) {
        char room[DK_LOOT_VALUE_TEXT];
        const char *text = dk_loot_context_text(context, i, room);
        dk_json_text_key(out, context->variables[i].name);
        if (context->variables[i].kind == DK_LOOT_WORD)
            dk_json_string(out, NULL, text);
        else
            dk_buf_put(out, text);
    }
    dk_json_end_object(out);
}
