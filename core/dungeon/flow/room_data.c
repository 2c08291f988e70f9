#include "dungeon/flow/room_data.h"

#include "delvekit/json.h"

dk_status dk_room_data_read(const dk_node *object, const char *where, int limit, dk_arena *arena,
                            const char **out, dk_error *err) {
    const dk_node *data = dk_node_get(object, "data");
    *out = NULL;
    if (!data) return DK_OK;
    dk_buf text = dk_buf_in(arena);
    dk_json_node(&text, NULL, data);
    *out = dk_buf_text(&text);
    if (!*out) return DK_FAIL_MEMORY(err);
    if (text.size <= (size_t)limit) return DK_OK;
    return DK_FAIL(err, DK_ERR_LIMIT, "%s: data is %zu bytes of JSON, and the limit is %d", where,
                   text.size, limit);
}

static bool has_member(const dk_node *object, const char *key) {
    for (size_t i = 0; i < object->count; i++)
        if (strcmp(object->items[i].key, key) == 0) return true;
    return false;
}

static void write_member(dk_buf *out, const dk_node *member) {
    dk_json_text_key(out, member->key);
    dk_json_node(out, NULL, member);
}

dk_status dk_room_data_merge(const char *of_template, const char *own, dk_arena *arena,
                             const char **out, dk_error *err) {
    *out = own ? own : of_template;
    if (!own || !of_template || own[0] != '{' || of_template[0] != '{') return DK_OK;
    const dk_node *under, *over;
    DK_TRY(dk_node_parse(of_template, strlen(of_template), arena, &under, err));
    DK_TRY(dk_node_parse(own, strlen(own), arena, &over, err));
    dk_buf text = dk_buf_in(arena);
    dk_json_object(&text, NULL);
    for (size_t i = 0; i < under->count; i++) {
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        if (!has_member(over, under->items[i].key)) write_member(&text, &under->items[i]);
    }
    for (size_t i = 0; i < over->count; i++) write_member(&text, &over->items[i]);
    dk_json_end_object(&text);
    *out = dk_buf_text(&text);
    return *out ? DK_OK : DK_FAIL_MEMORY(err);
}
