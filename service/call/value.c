/* Turns a parameter's text or JSON into its C value. */
#include <stdio.h>

#include "call/list.h"
#include "call/param.h"
#include "delvekit/text.h"

static dk_status read_int(dk_call *call, const dk_param *param, const char *text, void *field) {
    const int64_t max = call->transport->is_local && param->cli_max ? param->cli_max : param->max;
    int64_t value;
    if (!dk_parse_int(text, &value))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "%s must be a whole number from %lld to %lld, got \"%.64s\"", param->name,
                       (long long)param->min, (long long)max, text);
    DK_TRY(dk_check_range(param->name, value, param->min, max, &call->err));
    if (param->type == DK_PARAM_INT64)
        *(int64_t *)field = value;
    else
        *(int *)field = (int)value;
    return DK_OK;
}

static dk_status read_version(const dk_versions *versions, const char *text, int *field,
                              dk_error *err) {
    int64_t number = versions->latest;
    if (!dk_name_equal(text, "latest") && !dk_parse_int(text, &number))
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "version must be a whole number from 1 to %d, or latest; got \"%.64s\"",
                       versions->latest, text);
    DK_TRY(dk_check_range("version", number, 1, versions->latest, err));
    *field = (int)number;
    return DK_OK;
}

static dk_status read_number(const dk_param *param, const char *text, double *field,
                             dk_error *err) {
    if (dk_parse_double(text, field) && *field >= param->lowest && *field <= param->highest)
        return DK_OK;
    return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must be a number from %g to %g, got \"%.64s\"",
                   param->name, param->lowest, param->highest, text);
}

static dk_status read_bool(const dk_param *param, const char *text, bool *field, dk_error *err) {
    /* The empty word is a name given alone, as in `?cap`. */
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes", "off", "on", NULL};
    const int found = *text ? dk_choice_find(words, text) : 1;
    if (found < 0)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must be true or false, got \"%.64s\"",
                       param->name, text);
    *field = found % 2;
    return DK_OK;
}

static dk_status read_choice(const dk_param *param, const char *text, int *field, dk_error *err) {
    *field = dk_choice_find(param->choices, text);
    if (*field >= 0) return DK_OK;
    char allowed[DK_MAX_CHOICE_LIST];
    return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must be %s, got \"%.64s\"", param->name,
                   dk_choice_list(param->choices, allowed), text);
}

static dk_status read_set(const dk_param *param, const char *text, unsigned *field, dk_error *err) {
    for (text += strspn(text, ", "); *text; text += strspn(text, ", ")) {
        const size_t length = strcspn(text, ", ");
        char word[65];
        snprintf(word, sizeof word, "%.*s", length < sizeof word ? (int)length : 64, text);
        int index;
        DK_TRY(read_choice(param, word, &index, err));
        *field |= 1U << index;
        text += length;
    }
    return DK_OK;
}

static dk_status read_string(const dk_param *param, const char *text, size_t length,
                             const char **field, dk_error *err) {
    const size_t max = param->max ? (size_t)param->max : DK_DEFAULT_TEXT_BYTES;
    if (length > max)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must be at most %zu bytes, got %zu", param->name,
                       max, length);
    if (!dk_utf8_valid(text, length))
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must be UTF-8 text", param->name);
    *field = text;
    return DK_OK;
}

/* On the command line, the text is that of a file. */
static dk_status read_json(dk_call *call, const dk_param *param, const char *text, size_t length,
                           const dk_node **field) {
    if (!call->transport->is_local)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s goes in the JSON body of a POST",
                       param->name);
    size_t size;
    const char *decoded = dk_text_decode(call->arena, text, length, &size);
    dk_node *bytes = DK_NEW(call->arena, dk_node, 1);
    if (!decoded || !bytes) return DK_FAIL_MEMORY(&call->err);
    const char first = decoded[strspn(decoded, " \t\n")];
    if (first == '{' || first == '[') {
        const dk_status status = dk_node_parse(decoded, size, call->arena, field, &call->err);
        if (status != DK_OK) call->err.file = param->name;
        return status;
    }
    *bytes = (dk_node){.type = DK_NODE_STRING, .line = 1, .text = text, .length = length};
    *field = bytes;
    return DK_OK;
}

dk_status dk_param_read_text(dk_call *call, const dk_param *param, const char *text, size_t length,
                             void *field) {
    dk_error *err = &call->err;
    if (param->type != DK_PARAM_JSON && strlen(text) != length)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must not hold a NUL character", param->name);
    switch (param->type) {
    case DK_PARAM_INT:
    case DK_PARAM_INT64: return read_int(call, param, text, field);
    case DK_PARAM_NUMBER: return read_number(param, text, field, err);
    case DK_PARAM_BOOL: return read_bool(param, text, field, err);
    case DK_PARAM_TEXT: return read_string(param, text, length, field, err);
    case DK_PARAM_CHOICE: return read_choice(param, text, field, err);
    case DK_PARAM_SET: return read_set(param, text, field, err);
    case DK_PARAM_NAMES:
    case DK_PARAM_VALUES: return dk_list_read_text(call, param, text, field);
    case DK_PARAM_PACK: return dk_packs_find(call->packs, param->kind, text, field, err);
    case DK_PARAM_VERSION: return read_version(call->route->versions, text, field, err);
    case DK_PARAM_JSON: break;
    }
    return read_json(call, param, text, length, field);
}

static dk_status read_scalar(dk_call *call, const dk_param *param, const dk_node *node,
                             void *field) {
    const bool is_text = param->type == DK_PARAM_TEXT;
    if (node->type == DK_NODE_ARRAY || node->type == DK_NODE_OBJECT ||
        (is_text && node->type == DK_NODE_BOOL))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s must be %s, got %s", param->name,
                       is_text ? "text" : "a single value", dk_node_type_name(node->type));
    int64_t whole;
    if (!is_text || !dk_node_int(node, &whole))
        return dk_param_read_text(call, param, node->text, node->length, field);
    /* To JSON, 42 and 42.0 are one number, so they are one seed. */
    dk_buf digits = dk_buf_in(call->arena);
    dk_buf_int(&digits, whole);
    if (!dk_buf_text(&digits)) return DK_FAIL_MEMORY(&call->err);
    return dk_param_read_text(call, param, digits.data, digits.size, field);
}

dk_status dk_param_read_node(dk_call *call, const dk_param *param, const dk_node *node,
                             void *field) {
    if (param->type == DK_PARAM_JSON) {
        *(const dk_node **)field = node;
        return DK_OK;
    }
    if ((param->type == DK_PARAM_NAMES || param->type == DK_PARAM_VALUES) &&
        node->type != DK_NODE_STRING)
        return dk_list_read_node(call, param, node, field);
    if (param->type != DK_PARAM_SET || node->type != DK_NODE_ARRAY)
        return read_scalar(call, param, node, field);
    for (size_t i = 0; i < node->count; i++)
        DK_TRY(read_scalar(call, param, &node->items[i], field));
    return DK_OK;
}
