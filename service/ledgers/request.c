#include "ledgers/request.h"

#include <limits.h>

#include "delvekit/json.h"
#include "delvekit/text.h"

typedef enum member_type { TEXT, NUMBER, CHOICE, FLAG, VALUES, NAMES } member_type;

typedef struct member {
    const char *name;
    member_type type;
    size_t offset;
    const char *const *choices;
} member;

#define OPTION(field) offsetof(dk_loot_options, field)

static const member members[] = {
    {"monster", TEXT, OPTION(monster), NULL},
    {"class", TEXT, OPTION(class_name), NULL},
    {"banner", TEXT, OPTION(banner), NULL},
    {"level", NUMBER, OPTION(level), NULL},
    {"players", NUMBER, OPTION(players), NULL},
    {"party", NUMBER, OPTION(party), NULL},
    {"magic_find", NUMBER, OPTION(magic_find), NULL},
    {"cap", FLAG, OPTION(cap), NULL},
    {"difficulty", CHOICE, OPTION(difficulty), dk_loot_difficulties},
    {"rank", CHOICE, OPTION(rank), dk_loot_ranks},
    {"area", TEXT, OPTION(area), NULL},
    {"context", VALUES, OPTION(context), NULL},
    {"misses", NUMBER, OPTION(misses), NULL},
    {"counters", VALUES, OPTION(counters), NULL},
    {"exclude", NAMES, OPTION(exclude), NULL},
};

#define FIELD(type, options, one) (*(type *)(void *)((char *)(options) + (one)->offset))
#define VALUE(type, options, one)                                                                  \
    (*(type const *)(const void *)((const char *)(options) + (one)->offset))

/* Whether JSON has a flag or a small whole number that is written just so. */
static bool needs_no_quotes(const char *text) {
    if (!strcmp(text, "true") || !strcmp(text, "false") || !strcmp(text, "0")) return true;
    const size_t digits = strspn(text, "0123456789");
    return digits && digits <= 10 && !text[digits] && text[0] != '0';
}

static void write_values(dk_value_list list, dk_buf *out, const char *key) {
    dk_json_object(out, key);
    for (const dk_named_value *one = list.values; one < DK_END(list.values, list.count); one++) {
        dk_json_text_key(out, one->name);
        if (needs_no_quotes(one->value))
            dk_buf_put(out, one->value);
        else
            dk_json_string(out, NULL, one->value);
    }
    dk_json_end_object(out);
}

void dk_names_write(dk_name_list list, dk_buf *out, const char *key) {
    dk_json_array(out, key);
    for (size_t i = 0; i < list.count; i++) dk_json_string(out, NULL, list.names[i]);
    dk_json_end_array(out);
}

static bool is_default(const member *one, const dk_loot_options *options,
                       const dk_loot_options *defaults) {
    switch (one->type) {
    case TEXT: return !VALUE(const char *, options, one);
    case NUMBER:
    case CHOICE: return VALUE(int, options, one) == VALUE(int, defaults, one);
    case FLAG: return VALUE(bool, options, one) == VALUE(bool, defaults, one);
    case VALUES: return !VALUE(dk_value_list, options, one).count;
    case NAMES: break;
    }
    return !VALUE(dk_name_list, options, one).count;
}

void dk_request_write(const dk_loot_options *options, dk_buf *out) {
    const dk_loot_options defaults = dk_loot_defaults();
    for (const member *one = members; one < members + DK_COUNT(members); one++) {
        if (is_default(one, options, &defaults)) continue;
        switch (one->type) {
        case TEXT: dk_json_string(out, one->name, VALUE(const char *, options, one)); break;
        case NUMBER: dk_json_int(out, one->name, VALUE(int, options, one)); break;
        case CHOICE: dk_json_string(out, one->name, one->choices[VALUE(int, options, one)]); break;
        case FLAG: dk_json_bool(out, one->name, VALUE(bool, options, one)); break;
        case VALUES: write_values(VALUE(dk_value_list, options, one), out, one->name); break;
        case NAMES: dk_names_write(VALUE(dk_name_list, options, one), out, one->name); break;
        }
    }
}

static dk_value_list read_values(const dk_doc *doc, const dk_node *object, const char *key) {
    const dk_node *list = dk_doc_member(doc, object, key, DK_NODE_OBJECT);
    dk_named_value *values = list ? DK_NEW(doc->report->arena, dk_named_value, list->count) : NULL;
    if (list && !values) dk_report_no_memory(doc->report);
    for (size_t i = 0; values && i < list->count; i++)
        values[i] = (dk_named_value){list->items[i].key, list->items[i].text};
    return (dk_value_list){values, values ? list->count : 0};
}

dk_name_list dk_names_read(const dk_doc *doc, const dk_node *object, const char *key) {
    const dk_node *list = dk_doc_member(doc, object, key, DK_NODE_ARRAY);
    const char **names = list ? DK_NEW(doc->report->arena, const char *, list->count) : NULL;
    if (list && !names) dk_report_no_memory(doc->report);
    for (size_t i = 0; names && i < list->count; i++) {
        dk_doc_expect(doc, &list->items[i], DK_NODE_STRING, "a name");
        names[i] = list->items[i].text;
    }
    return (dk_name_list){names, names ? list->count : 0};
}

static void read_member(const dk_doc *doc, const dk_node *object, const member *one,
                        dk_loot_options *options) {
    const char *name = one->name;
    switch (one->type) {
    case TEXT: FIELD(const char *, options, one) = dk_doc_string(doc, object, name, NULL); break;
    case NUMBER: FIELD(int, options, one) = dk_doc_int(doc, object, name, 0, INT_MAX, 0); break;
    case CHOICE:
        FIELD(int, options, one) = dk_doc_choice(doc, object, name, one->choices, 0);
        break;
    case FLAG: FIELD(bool, options, one) = dk_doc_bool(doc, object, name, true); break;
    case VALUES: FIELD(dk_value_list, options, one) = read_values(doc, object, name); break;
    case NAMES: FIELD(dk_name_list, options, one) = dk_names_read(doc, object, name); break;
    }
}

dk_loot_options dk_request_read(const dk_doc *doc, const dk_node *object) {
    dk_loot_options options = dk_loot_defaults();
    for (size_t i = 0; object && i < object->count; i++) {
        const char *key = object->items[i].key;
        const member *one = members;
        while (one < members + DK_COUNT(members) && strcmp(one->name, key) != 0) one++;
        if (one < members + DK_COUNT(members))
            read_member(doc, object, one, &options);
        else if (strcmp(key, "seed") != 0 && strcmp(key, "pack") != 0 &&
                 strcmp(key, "version") != 0)
            dk_report_error(doc->report, doc->path, object->items[i].line,
                            "no ledger puts \"%.64s\" in a request", key);
    }
    return options;
}

static dk_value_list copy_values(dk_value_list list, dk_block *block) {
    dk_named_value *values = dk_block_copy(block, list.values, list.count * sizeof *values);
    for (size_t i = 0; i < list.count; i++) {
        const char *name = dk_block_text(block, list.values[i].name);
        const char *value = dk_block_text(block, list.values[i].value);
        if (values) values[i] = (dk_named_value){name, value};
    }
    return (dk_value_list){values, list.count};
}

dk_loot_options dk_request_copy(const dk_loot_options *options, dk_block *block) {
    dk_loot_options copy = *options;
    for (const member *one = members; one < members + DK_COUNT(members); one++) {
        if (one->type == TEXT)
            FIELD(const char *, &copy, one) =
                dk_block_text(block, VALUE(const char *, options, one));
        if (one->type == VALUES)
            FIELD(dk_value_list, &copy, one) =
                copy_values(VALUE(dk_value_list, options, one), block);
        if (one->type == NAMES)
            FIELD(dk_name_list, &copy, one) =
                dk_block_names(block, VALUE(dk_name_list, options, one));
    }
    return copy;
}
