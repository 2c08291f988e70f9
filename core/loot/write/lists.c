#include "loot/write/lists.h"

#include "delvekit/json.h"

void dk_write_names(dk_name_list names, dk_buf *out, const char *key) {
    dk_json_array(out, key);
    for (size_t i = 0; i < names.count; i++) dk_json_string(out, NULL, names.names[i]);
    dk_json_end_array(out);
}

/* With a backslash before each comma. */
static void write_element(const char *text, dk_buf *out) {
    const size_t start = out->size;
    dk_escape_line(out, text);
    for (size_t i = out->size; i-- > start;) {
        if (out->failed || out->data[i] != ',') continue;
        dk_buf_char(out, ' ');
        if (out->failed) return;
        memmove(&out->data[i + 1], &out->data[i], out->size - 1 - i);
        out->data[i] = '\\';
    }
}

void dk_write_context_line(const dk_loot_context *context, dk_buf *out) {
    for (size_t i = 0; i < context->count; i++) {
        char room[DK_LOOT_VALUE_TEXT];
        dk_buf_put(out, i ? "," : "Context: ");
        write_element(context->variables[i].name, out);
        dk_buf_char(out, ':');
        write_element(dk_loot_context_text(context, i, room), out);
    }
    if (context->count) dk_buf_char(out, '\n');
}

void dk_write_counters_line(const dk_loot_banner *banner, const int *counters, dk_buf *out) {
    if (!banner || !banner->counters.count) return;
    for (size_t i = 0; i < banner->counters.count; i++) {
        dk_buf_put(out, i ? "," : "Counters: ");
        write_element(banner->counters.names[i], out);
        dk_buf_printf(out, ":%d", counters[i]);
    }
    dk_buf_char(out, '\n');
}

void dk_write_exclude_line(dk_name_list names, dk_buf *out) {
    for (size_t i = 0; i < names.count; i++) {
        dk_buf_put(out, i ? "," : "Exclude: ");
        write_element(names.names[i], out);
    }
    if (names.count) dk_buf_char(out, '\n');
}
