/* A pack's files as JSON, and the stored list of packs. What is read must be written and read back
 * as the same. */
#include "packs/upload.h"
#include "published/index.h"
#include "support.h"

static bool read_files(const char *text, size_t size, dk_arena *arena, dk_folder *out,
                       dk_error *err) {
    const dk_node *files;
    return dk_node_parse(text, size, arena, &files, err) == DK_OK &&
           dk_upload_read(files, "pack", DK_MAX_DRAFT_BYTES, arena, out, err) == DK_OK;
}

static void try_files(const char *data, size_t size, dk_arena *arena) {
    dk_folder folder, again;
    dk_error err;
    if (!read_files(data, size, arena, &folder, &err)) return;
    dk_buf text = dk_buf_in(arena);
    dk_upload_write(&folder, &text, NULL);
    if (text.failed) return;
    if (!read_files(text.data, text.size, arena, &again, &err)) {
        fuzz_require(err.status == DK_ERR_NO_MEMORY, err.cause);
        return;
    }
    const char *before = dk_folder_hash(&folder, arena), *after = dk_folder_hash(&again, arena);
    fuzz_require(!before || !after || strcmp(before, after) == 0, "the files changed");
}

static void try_index(const char *data, size_t size, dk_arena *arena) {
    const char *text = dk_arena_copy(arena, data, size);
    dk_index index;
    dk_error err;
    if (!text || dk_index_decode(text, arena, &index, &err) != DK_OK) return;
    dk_buf out = dk_buf_in(arena);
    dk_index_encode(&index, &out);
    fuzz_check_json(&out);
}

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    try_files(data, size, arena);
    try_index(data, size, arena);
}
