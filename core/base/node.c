/* Jansson validates and decodes, but keeps neither positions nor the spelling of numbers. Its
 * objects do keep their order, so a walk of its tree meets the values in the order of the text, and
 * a cursor that follows along recovers both. */
#include <jansson.h>

#include "base/json_mistake.h"
#include "delvekit/doc.h"
#include "delvekit/limits.h"
#include "delvekit/text.h"

typedef struct cursor {
    const char *at, *end;
    int line;
    dk_arena *arena;
} cursor;

static bool is_filler(char c) {
    return c <= ' ' || c == ',' || c == ':' || c == '}' || c == ']';
}

static void skip_filler(cursor *c) {
    for (; c->at < c->end && is_filler(*c->at); c->at++) c->line += *c->at == '\n';
}

static void skip_string(cursor *c) {
    for (c->at++; c->at < c->end && *c->at != '"'; c->at++)
        if (*c->at == '\\' && c->at + 1 < c->end) c->at++;
    if (c->at < c->end) c->at++;
}

static bool convert(cursor *c, json_t *value, dk_node *node);

static bool convert_items(cursor *c, json_t *value, dk_node *node) {
    const bool keyed = json_is_object(value);
    node->type = keyed ? DK_NODE_OBJECT : DK_NODE_ARRAY;
    node->count = keyed ? json_object_size(value) : json_array_size(value);
    dk_node *items = DK_NEW(c->arena, dk_node, node->count);
    if (!items) return false;
    node->items = items;
    c->at++;
    void *member = json_object_iter(value);
    for (size_t i = 0; i < node->count; i++) {
        json_t *item = keyed ? json_object_iter_value(member) : json_array_get(value, i);
        if (keyed) {
            skip_filler(c);
            skip_string(c);
            items[i].key = dk_arena_text(c->arena, json_object_iter_key(member));
            if (!items[i].key) return false;
            member = json_object_iter_next(value, member);
        }
        if (!convert(c, item, &items[i])) return false;
    }
    return true;
}

static bool convert(cursor *c, json_t *value, dk_node *node) {
    skip_filler(c);
    node->line = c->line;
    node->text = "";
    if (json_is_object(value) || json_is_array(value)) return convert_items(c, value, node);
    const char *text = c->at;
    if (json_is_string(value)) {
        skip_string(c);
        node->type = DK_NODE_STRING;
        text = json_string_value(value);
        node->length = json_string_length(value);
    } else {
        while (c->at < c->end && !is_filler(*c->at)) c->at++;
        node->type = json_is_number(value)    ? DK_NODE_NUMBER
                     : json_is_boolean(value) ? DK_NODE_BOOL
                                              : DK_NODE_NULL;
        node->length = (size_t)(c->at - text);
    }
    node->text = dk_arena_copy(c->arena, text, node->length);
    return node->text != NULL;
}

/* Jansson's tree is outside the arena and can be 70 times the size of its text, so the text is
 * measured first. It also lets a NUL byte after a number pass, which would mislead the cursor. */
static dk_status check_shape(cursor c, dk_error *err) {
    int depth = 0, containers = 0;
    while (c.at < c.end) {
        if (*c.at == '"') {
            skip_string(&c);
            continue;
        }
        const char byte = *c.at++;
        const bool opens = byte == '{' || byte == '[';
        c.line += byte == '\n';
        depth += opens - (byte == '}' || byte == ']');
        containers += opens;
        if (!byte)
            return DK_FAIL_AT(err, DK_ERR_MALFORMED, NULL, c.line, 0, "bad JSON: a NUL byte");
        if (depth > DK_MAX_JSON_DEPTH)
            return DK_FAIL_AT(err, DK_ERR_MALFORMED, NULL, c.line, 0,
                              "JSON may be nested at most %d deep", DK_MAX_JSON_DEPTH);
        if (containers > DK_MAX_JSON_CONTAINERS)
            return DK_FAIL_AT(err, DK_ERR_MALFORMED, NULL, c.line, 0,
                              "JSON may hold at most %d objects and arrays",
                              DK_MAX_JSON_CONTAINERS);
    }
    return DK_OK;
}

/* Jansson takes the text a piece at a time, so that a long parse can be stopped. */
static size_t feed(void *piece, size_t room, void *context) {
    cursor *c = context;
    const size_t left = (size_t)(c->end - c->at), size = left < room ? left : room;
    if (!dk_arena_checkpoint(c->arena)) return (size_t)-1;
    memcpy(piece, c->at, size);
    c->at += size;
    return size;
}

dk_status dk_node_parse(const char *text, size_t size, dk_arena *arena, const dk_node **out,
                        dk_error *err) {
    cursor c = {.at = text, .end = text + size, .line = 1, .arena = arena};
    DK_TRY(check_shape(c, err));
    json_error_t fault;
    cursor unread = c;
    json_t *tree = json_load_callback(feed, &unread,
                                      JSON_REJECT_DUPLICATES | JSON_DECODE_ANY |
                                          JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL,
                                      &fault);
    if (!tree) {
        if (json_error_code(&fault) == json_error_out_of_memory || !dk_arena_checkpoint(arena))
            return DK_FAIL_MEMORY(err);
        return dk_json_mistake(text, size, &fault, err);
    }
    dk_node *root = DK_NEW(arena, dk_node, 1);
    const bool converted = root && convert(&c, tree, root);
    json_decref(tree);
    if (!converted) return DK_FAIL_MEMORY(err);
    *out = root;
    return DK_OK;
}

const dk_node *dk_node_get(const dk_node *object, const char *key) {
    if (!object || object->type != DK_NODE_OBJECT) return NULL;
    for (size_t i = 0; i < object->count; i++) {
        const dk_node *member = &object->items[i];
        if (strcmp(member->key, key) == 0) return member->type == DK_NODE_NULL ? NULL : member;
    }
    return NULL;
}

bool dk_node_int(const dk_node *node, int64_t *out) {
    return node && node->type == DK_NODE_NUMBER && dk_parse_int(node->text, out);
}

const char *dk_node_type_name(dk_node_type type) {
    static const char *const names[] = {"null",     "true or false", "a number",
                                        "a string", "an array",      "an object"};
    return names[type];
}
