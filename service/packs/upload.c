#include "packs/upload.h"

#include <nettle/base64.h>

#include "delvekit/json.h"
#include "delvekit/text.h"

/* A pack can then be saved as a folder, and has the same hash there. */
static const char *fault_in_name(const char *name) {
    if (strlen(name) > DK_MAX_FILE_NAME_BYTES) return "is longer than 255 bytes";
    if (!dk_utf8_valid(name, strlen(name))) return "is not UTF-8";
    for (const char *at = name; *at; at++) {
        if (*at == '\\') return "has a backslash; folders are parted by /";
        if ((unsigned char)*at < ' ') return "has a control character";
    }
    for (const char *part = name;; part += strcspn(part, "/") + 1) {
        if (!*part || *part == '/')
            return "must be a path inside the pack, such as pictures/cap.png";
        if (*part == '.') return "has a part that starts with a dot, which no file of a pack may";
        if (!strchr(part, '/')) return NULL;
    }
}

static dk_status check_name(const char *name, dk_error *err) {
    const char *fault = fault_in_name(name);
    return fault ? DK_FAIL(err, DK_ERR_BAD_OPTION, "files: the name \"%.64s\" %s", name, fault)
                 : DK_OK;
}

static dk_status check_size(const dk_folder *folder, size_t max_bytes, dk_error *err) {
    if (folder->count > DK_MAX_UPLOAD_FILES)
        return DK_FAIL(err, DK_ERR_TOO_LARGE, "there may be at most %d files, got %zu",
                       DK_MAX_UPLOAD_FILES, folder->count);
    if (dk_folder_bytes(folder) <= max_bytes) return DK_OK;
    return DK_FAIL(err, DK_ERR_TOO_LARGE,
                   "the files may hold at most %zu MiB together, got %zu bytes", max_bytes >> 20,
                   dk_folder_bytes(folder));
}

dk_status dk_upload_can_hold(const dk_folder *folder, dk_error *err) {
    for (size_t i = 0; i < folder->count; i++) DK_TRY(check_name(folder->files[i].name, err));
    return check_size(folder, DK_MAX_UPLOAD_BYTES, err);
}

static dk_status decode(const dk_node *text, dk_arena *arena, dk_file *file, dk_error *err) {
    uint8_t *bytes = dk_arena_alloc(arena, BASE64_DECODE_LENGTH(text->length) + 1);
    if (!bytes) return DK_FAIL_MEMORY(err);
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    file->size = BASE64_DECODE_LENGTH(text->length);
    if (!base64_decode_update(&decoder, &file->size, bytes, text->length, text->text) ||
        !base64_decode_final(&decoder))
        return DK_FAIL(
            err, DK_ERR_BAD_OPTION,
            "files: \"%s\" is not base64, of letters, digits, + and /, padded with =", file->name);
    bytes[file->size] = 0;
    file->data = (const char *)bytes;
    return DK_OK;
}

static dk_status read_file(const dk_node *member, dk_arena *arena, dk_file *out, dk_error *err) {
    DK_TRY(check_name(member->key, err));
    *out = (dk_file){member->key, member->key, member->text, member->length};
    if (member->type == DK_NODE_STRING) return DK_OK;
    const dk_node *text = member->count == 1 ? dk_node_get(member, "base64") : NULL;
    if (text && text->type == DK_NODE_STRING) return decode(text, arena, out, err);
    return DK_FAIL(err, DK_ERR_BAD_OPTION,
                   "files: \"%s\" must be the file's text as a string, or {\"base64\":...}; got %s",
                   member->key, dk_node_type_name(member->type));
}

dk_status dk_upload_read(const dk_node *files, const char *name, size_t max_bytes, dk_arena *arena,
                         dk_folder *out, dk_error *err) {
    if (!files || files->type != DK_NODE_OBJECT)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "files must be an object, such as {\"loot.json\":\"...\"}; got %s",
                       files ? dk_node_type_name(files->type) : "none");
    dk_file *list = DK_NEW(arena, dk_file, files->count);
    if (!list) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < files->count; i++)
        DK_TRY(read_file(&files->items[i], arena, &list[i], err));
    *out = (dk_folder){.name = name, .path = name, .files = list, .count = files->count};
    return check_size(out, max_bytes, err);
}

static void write_base64(const dk_file *file, dk_buf *out) {
    dk_buf_put(out, "{\"base64\":\"");
    const size_t length = BASE64_ENCODE_RAW_LENGTH(file->size);
    char *at = dk_buf_room(out, length);
    if (!at) return;
    base64_encode_raw(at, file->size, (const uint8_t *)file->data);
    out->size += length;
    dk_buf_put(out, "\"}");
}

void dk_upload_write(const dk_folder *folder, dk_buf *out, const char *key) {
    dk_json_object(out, key);
    for (const dk_file *file = folder->files; file < DK_END(folder->files, folder->count); file++) {
        dk_json_text_key(out, file->name);
        if (dk_utf8_valid(file->data, file->size) && !memchr(file->data, 0, file->size))
            dk_json_bytes(out, NULL, file->data, file->size);
        else
            write_base64(file, out);
    }
    dk_json_end_object(out);
}

dk_status dk_upload_kind(const char *name, dk_status otherwise, const dk_pack_kind **out,
                         dk_error *err) {
    *out = dk_pack_kind_named(name);
    if (*out) return DK_OK;
    const char *names[16] = {NULL};
    for (size_t i = 0; dk_pack_kinds[i]; i++) names[i] = dk_pack_kinds[i]->name;
    char list[DK_MAX_CHOICE_LIST];
    return DK_FAIL(err, otherwise, "the kind of pack must be %s, got \"%.64s\"",
                   dk_choice_list(names, list), name);
}

size_t dk_folder_bytes(const dk_folder *folder) {
    size_t bytes = 0;
    for (size_t i = 0; i < folder->count; i++) bytes += folder->files[i].size;
    return bytes;
}
