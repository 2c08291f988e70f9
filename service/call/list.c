#include "call/list.h"

#include "call/param.h"
#include "delvekit/text.h"

/* The list in a parameter's field, with room to grow. One of the two arrays is in use. */
typedef struct list_builder {
    dk_call *call;
    const dk_param *param;
    void *field;
    const char **names;
    dk_named_value *values;
    size_t count, max;
} list_builder;

static dk_status make_room(list_builder *b, size_t more) {
    const bool has_values = b->param->type == DK_PARAM_VALUES;
    const dk_name_list *names = b->field;
    const dk_value_list *values = b->field;
    b->max = b->param->max ? (size_t)b->param->max : DK_DEFAULT_LIST_LENGTH;
    b->count = has_values ? values->count : names->count;
    const size_t size = has_values ? sizeof *b->values : sizeof *b->names;
    void *room =
        dk_arena_alloc(b->call->arena, (b->count + (more < b->max ? more : b->max)) * size);
    if (!room) return DK_FAIL_MEMORY(&b->call->err);
    const void *old = has_values ? (const void *)values->values : (const void *)names->names;
    if (b->count) memcpy(room, old, b->count * size);
    if (has_values)
        b->values = room;
    else
        b->names = (const char **)room;
    return DK_OK;
}

static dk_status add_element(list_builder *b, const char *name, const char *value) {
    if (b->count == b->max)
        return DK_FAIL(&b->call->err, DK_ERR_BAD_OPTION, "%s may hold at most %zu names",
                       b->param->name, b->max);
    if (b->values) {
        b->values[b->count++] = (dk_named_value){name, value};
        *(dk_value_list *)b->field = (dk_value_list){b->values, b->count};
    } else {
        b->names[b->count++] = name;
        *(dk_name_list *)b->field = (dk_name_list){b->names, b->count};
    }
    return DK_OK;
}

/* ---- Text */

static char *trim(char *text) {
    while (*text == ' ') text++;
    char *end = text + strlen(text);
    while (end > text && end[-1] == ' ') *--end = '\0';
    return text;
}

/* Ends the element at `*rest` with a NUL, and moves `*rest` to the next, or to NULL. */
static char *cut_element(char **rest) {
    char *element = *rest, *from = element, *to = element;
    for (; *from && *from != ','; from++) {
        from += from[0] == '\\' && from[1] == ',';
        *to++ = *from;
    }
    *rest = *from ? from + 1 : NULL;
    *to = '\0';
    return element;
}

dk_status dk_list_read_text(dk_call *call, const dk_param *param, const char *text, void *field) {
    size_t length = 0, elements = 1;
    for (; text[length]; length++) elements += text[length] == ',';
    if (!dk_utf8_valid(text, length))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s must be UTF-8 text", param->name);
    list_builder b = {.call = call, .param = param, .field = field};
    DK_TRY(make_room(&b, elements));
    char *rest = dk_arena_copy(call->arena, text, length);
    if (!rest) return DK_FAIL_MEMORY(&call->err);
    while (rest) {
        char *name = cut_element(&rest);
        char *colon = b.values ? strchr(name, ':') : NULL;
        if (colon) *colon = '\0';
        name = trim(name);
        if (*name || colon) DK_TRY(add_element(&b, name, colon ? trim(colon + 1) : ""));
    }
    return DK_OK;
}

/* ---- JSON */

static dk_status add_node(list_builder *b, const dk_node *node) {
    dk_error *err = &b->call->err;
    const char *list = b->param->name;
    if (strlen(node->text) != node->length)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must not hold a NUL character", list);
    if (!b->values && node->type != DK_NODE_STRING)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "each name in %s must be a string, got %s", list,
                       dk_node_type_name(node->type));
    if (!b->values) return add_element(b, node->text, NULL);
    if (node->type == DK_NODE_ARRAY || node->type == DK_NODE_OBJECT)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "\"%.64s\" in %s must be a single value, got %s",
                       node->key, list, dk_node_type_name(node->type));
    return node->type == DK_NODE_NULL ? DK_OK : add_element(b, node->key, node->text);
}

dk_status dk_list_read_node(dk_call *call, const dk_param *param, const dk_node *node,
                            void *field) {
    const bool has_values = param->type == DK_PARAM_VALUES;
    if (node->type != (has_values ? DK_NODE_OBJECT : DK_NODE_ARRAY))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s must be %s, got %s", param->name,
                       has_values ? "an object, or text such as \"a:1,b:2\""
                                  : "an array of names, or text such as \"a,b\"",
                       dk_node_type_name(node->type));
    list_builder b = {.call = call, .param = param, .field = field};
    DK_TRY(make_room(&b, node->count));
    for (size_t i = 0; i < node->count; i++) DK_TRY(add_node(&b, &node->items[i]));
    return DK_OK;
}
