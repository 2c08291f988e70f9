#include "delvekit/doc.h"

#include "delvekit/text.h"

static const dk_node *parse_object(const dk_doc *doc, const char *text, size_t size,
                                   dk_arena *arena) {
    if (strspn(text, " \t\n") == size) {
        dk_report_error(doc->report, doc->path, 0, "the file is empty");
        return NULL;
    }
    const dk_node *root = NULL;
    dk_error err;
    const dk_status status = dk_node_parse(text, size, arena, &root, &err);
    if (status == DK_OK) return dk_doc_expect(doc, root, DK_NODE_OBJECT, "the file") ? root : NULL;
    if (status == DK_ERR_NO_MEMORY)
        dk_report_no_memory(doc->report);
    else
        dk_report_error(doc->report, doc->path, err.line, "%s", err.cause);
    return NULL;
}

const dk_node *dk_doc_read(const dk_doc *doc, const dk_file *file, dk_arena *arena) {
    /* The nodes hold copies, so a pack need not keep the text. */
    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch) {
        dk_report_no_memory(doc->report);
        return NULL;
    }
    size_t size;
    const dk_file shown = {.path = doc->path, .data = file->data, .size = file->size};
    const char *text = dk_file_text(&shown, scratch, doc->report, &size);
    const dk_node *root = text ? parse_object(doc, text, size, arena) : NULL;
    dk_arena_destroy(scratch);
    return root;
}

bool dk_doc_expect(const dk_doc *doc, const dk_node *node, dk_node_type type, const char *what) {
    if (node->type != type) {
        dk_report_error(doc->report, doc->path, node->line, "%s must be %s, got %s", what,
                        dk_node_type_name(type),
                        node->type == DK_NODE_BOOL ? node->text : dk_node_type_name(node->type));
        return false;
    }
    if (strlen(node->text) == node->length) return true;
    dk_report_error(doc->report, doc->path, node->line, "%s must not hold a NUL character", what);
    return false;
}

bool dk_doc_require(const dk_doc *doc, const dk_node *object, const char *key) {
    if (dk_node_get(object, key)) return true;
    dk_report_error(doc->report, doc->path, object->line, "\"%s\" is missing", key);
    return false;
}

const dk_node *dk_doc_member(const dk_doc *doc, const dk_node *object, const char *key,
                             dk_node_type type) {
    const dk_node *member = dk_node_get(object, key);
    return member && dk_doc_expect(doc, member, type, key) ? member : NULL;
}

const char *dk_doc_string(const dk_doc *doc, const dk_node *object, const char *key,
                          const char *fallback) {
    const dk_node *member = dk_doc_member(doc, object, key, DK_NODE_STRING);
    return member ? member->text : fallback;
}

int dk_doc_int(const dk_doc *doc, const dk_node *object, const char *key, int min, int max,
               int fallback) {
    const dk_node *member = dk_doc_member(doc, object, key, DK_NODE_NUMBER);
    if (!member) return fallback;
    int64_t value;
    if (dk_node_int(member, &value) && value >= min && value <= max) return (int)value;
    dk_report_error(doc->report, doc->path, member->line,
                    "%s must be a whole number from %d to %d, got %s", key, min, max, member->text);
    return fallback;
}

bool dk_doc_bool(const dk_doc *doc, const dk_node *object, const char *key, bool fallback) {
    const dk_node *member = dk_doc_member(doc, object, key, DK_NODE_BOOL);
    return member ? member->text[0] == 't' : fallback;
}

int dk_doc_choice(const dk_doc *doc, const dk_node *object, const char *key,
                  const char *const *choices, int fallback) {
    const dk_node *member = dk_doc_member(doc, object, key, DK_NODE_STRING);
    if (!member) return fallback;
    const int found = dk_choice_find(choices, member->text);
    if (found >= 0) return found;
    char allowed[DK_MAX_CHOICE_LIST];
    dk_report_error(doc->report, doc->path, member->line, "%s must be %s, got \"%s\"", key,
                    dk_choice_list(choices, allowed), member->text);
    return fallback;
}

void dk_doc_known_keys(const dk_doc *doc, const dk_node *object, const char *const *known) {
    if (!object || object->type != DK_NODE_OBJECT) return;
    for (size_t i = 0; i < object->count; i++) {
        const dk_node *member = &object->items[i];
        bool found = member->key[0] == '_' || member->key[0] == '$';
        for (size_t k = 0; known[k] && !found; k++) found = strcmp(known[k], member->key) == 0;
        if (found) continue;
        dk_nearest nearest = {.wanted = member->key};
        for (size_t k = 0; known[k]; k++) dk_nearest_offer(&nearest, known[k]);
        dk_report_warning(doc->report, doc->path, member->line,
                          "unknown key \"%.100s\" is ignored%s", member->key,
                          dk_nearest_hint(&nearest));
    }
}
