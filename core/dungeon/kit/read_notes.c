/* Reads what a kit only passes on: descriptions, and the game's own data. */
#include "dungeon/kit/reader.h"

const char *dk_kit_read_description(const dk_kit_reader *reader, const dk_node *object) {
    const dk_node *node = dk_node_get(object, "description");
    if (!node) return NULL;
    if (node->type != DK_NODE_STRING) {
        DK_KIT_WARNING(reader, node->line, "description is %s, not a string, and is ignored",
                       dk_node_type_name(node->type));
        return NULL;
    }
    const char *copy = dk_arena_text(reader->arena, node->text);
    if (!copy) dk_kit_no_memory(reader);
    return copy;
}

const char *dk_kit_read_data(const dk_kit_reader *reader, const dk_node *object) {
    const dk_node *node = dk_node_get(object, "data");
    if (!node) return NULL;
    dk_buf json = dk_buf_in(reader->scratch);
    dk_json_node(&json, NULL, node);
    const char *copy = dk_buf_text(&json) ? dk_arena_text(reader->arena, json.data) : NULL;
    if (!copy) dk_kit_no_memory(reader);
    if (copy && json.size > DK_MAX_KIT_DATA_BYTES)
        DK_KIT_ERROR(reader, node->line, "data takes %zu bytes, and the limit is %d", json.size,
                     DK_MAX_KIT_DATA_BYTES);
    return copy;
}
