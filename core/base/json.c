#include "delvekit/json.h"

#include <math.h>

#include "delvekit/doc.h"

void dk_json_double(dk_buf *out, const char *key, double value) {
    dk_json_key(out, key);
    if (isfinite(value))
        dk_buf_double(out, value);
    else
        dk_buf_put(out, "null");
}

void dk_json_text_key(dk_buf *out, const char *text) {
    dk_json_string(out, NULL, text);
    dk_buf_char(out, ':');
}

void dk_json_node(dk_buf *out, const char *key, const dk_node *node) {
    switch (node->type) {
    case DK_NODE_STRING: dk_json_bytes(out, key, node->text, node->length); break;
    case DK_NODE_ARRAY:
        dk_json_array(out, key);
        for (size_t i = 0; i < node->count; i++) dk_json_node(out, NULL, &node->items[i]);
        dk_json_end_array(out);
        break;
    case DK_NODE_OBJECT:
        dk_json_object(out, key);
        for (size_t i = 0; i < node->count; i++) {
            dk_json_text_key(out, node->items[i].key);
            dk_json_node(out, NULL, &node->items[i]);
        }
        dk_json_end_object(out);
        break;
    default: dk_json_raw(out, key, node->text, node->length);
    }
}
