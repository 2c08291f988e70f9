#include "published/index.h"

#include "delvekit/doc.h"
#include "delvekit/json.h"

enum { FORMAT = 1 };

void dk_index_encode(const dk_index *index, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_int(out, "format", FORMAT);
    dk_json_int(out, "numbers_used", index->numbers_used);
    dk_json_array(out, "revisions");
    for (size_t i = 0; i < index->count; i++) {
        const dk_index_entry *entry = &index->entries[i];
        dk_json_object(out, NULL);
        dk_json_string(out, "kind", entry->kind);
        dk_json_string(out, "name", entry->name);
        dk_json_string(out, "hash", entry->hash);
        dk_json_int(out, "number", entry->number);
        dk_json_int(out, "bytes", entry->bytes);
        dk_json_int(out, "published", entry->published);
        dk_json_int(out, "current", entry->is_current);
        dk_json_int(out, "kept", entry->is_kept);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
    dk_json_end_object(out);
}

static bool read_text(const dk_node *object, const char *key, const char **out) {
    const dk_node *node = dk_node_get(object, key);
    *out = node && node->type == DK_NODE_STRING ? node->text : NULL;
    return *out != NULL;
}

static bool read_number(const dk_node *object, const char *key, int64_t *out) {
    return dk_node_int(dk_node_get(object, key), out) && *out >= 0 && *out < INT64_C(1) << 53;
}

static bool read_entry(const dk_node *object, dk_index_entry *out) {
    int64_t current = 0, kept = 0;
    const bool is_whole =
        read_text(object, "kind", &out->kind) && read_text(object, "name", &out->name) &&
        read_text(object, "hash", &out->hash) && read_number(object, "number", &out->number) &&
        read_number(object, "bytes", &out->bytes) &&
        read_number(object, "published", &out->published) &&
        read_number(object, "current", &current) && read_number(object, "kept", &kept);
    out->is_current = current;
    out->is_kept = kept;
    return is_whole;
}

dk_status dk_index_decode(const char *text, dk_arena *arena, dk_index *out, dk_error *err) {
    const dk_node *root;
    DK_TRY(dk_node_parse(text, strlen(text), arena, &root, err));
    int64_t format;
    if (read_number(root, "format", &format) && format > FORMAT)
        return DK_FAIL(err, DK_ERR_NEWER_FORMAT, "it was written by a later release");
    const dk_node *list = dk_node_get(root, "revisions");
    bool is_whole = list && list->count <= DK_MAX_REVISIONS &&
                    read_number(root, "numbers_used", &out->numbers_used);
    out->count = is_whole ? list->count : 0;
    out->entries = DK_NEW(arena, dk_index_entry, out->count + 1);
    if (!out->entries) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; is_whole && i < out->count; i++)
        is_whole = read_entry(&list->items[i], &out->entries[i]);
    return is_whole ? DK_OK : DK_FAIL(err, DK_ERR_MALFORMED, "a member is missing or wrong");
}
