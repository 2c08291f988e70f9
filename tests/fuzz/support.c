#include "support.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/json.h"
#include "delvekit/text.h"

enum { MAX_FILES = 16, ARENA_LIMIT = 48 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    dk_arena *arena = dk_arena_create(ARENA_LIMIT);
    fuzz_one((const char *)data, size, arena);
    dk_arena_destroy(arena);
    return 0;
}

void fuzz_require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "does not hold: %s\n", what);
    abort();
}

dk_folder fuzz_folder(const char *data, size_t size, dk_arena *arena) {
    dk_file *files = DK_NEW(arena, dk_file, MAX_FILES);
    dk_folder folder = {.name = "fuzz", .path = "fuzz", .files = files};
    const char *end = data + size, *head = memmem(data, size, "==> ", 4);
    while (files && head && folder.count < MAX_FILES) {
        const char *name = head + 4, *tail = memmem(name, (size_t)(end - name), " <==\n", 5);
        if (!tail) break;
        const char *text = tail + 5, *next = memmem(text, (size_t)(end - text), "\n==> ", 5);
        dk_file file = {.name = dk_arena_copy(arena, name, (size_t)(tail - name)),
                        .size = (size_t)((next ? next : end) - text)};
        /* An allocation of its own, so that the sanitizer sees a read past its end. */
        char *copy = dk_arena_alloc(arena, file.size);
        if (!file.name || !copy) break;
        file.path = file.name;
        file.data = memcpy(copy, text, file.size);
        files[folder.count++] = file;
        head = next ? next + 1 : NULL;
    }
    return folder;
}

const dk_packs *fuzz_packs(void) {
    static dk_packs *packs;
    if (packs) return packs;
    dk_report report = {.arena = dk_arena_create(0)};
    fuzz_require(dk_packs_load((const char *const[]){NULL}, &report, &packs) == DK_OK,
                 "the bundled packs load");
    dk_arena_destroy(report.arena);
    return packs;
}

const void *fuzz_default(const dk_pack_kind *kind) {
    const dk_pack *pack = NULL;
    dk_error err;
    return dk_packs_find(fuzz_packs(), kind, "default", &pack, &err) == DK_OK ? pack->content
                                                                              : NULL;
}

const void *fuzz_load(const dk_pack_kind *kind, const dk_folder *folder, dk_arena *arena) {
    dk_report report = {.arena = arena};
    const void *content = NULL;
    const dk_status status = kind->load(folder, arena, &report, &content);
    fuzz_require(status == DK_OK ? !report.errors : status == DK_ERR_NO_MEMORY || report.errors,
                 "a pack is refused exactly when an error is reported");
    dk_buf text = dk_buf_in(arena);
    dk_report_write_text(&report, &text);
    fuzz_require(text.failed || dk_utf8_valid(text.data, text.size), "problems are UTF-8");
    if (status != DK_OK) return NULL;
    dk_buf summary = fuzz_begin_json(arena);
    kind->describe(content, &summary);
    fuzz_end_json(&summary);
    return content;
}

dk_buf fuzz_begin_json(dk_arena *arena) {
    dk_buf json = dk_buf_in(arena);
    dk_json_object(&json, NULL);
    return json;
}

void fuzz_end_json(dk_buf *json) {
    dk_json_end_object(json);
    fuzz_check_json(json);
}

void fuzz_check_json(const dk_buf *json) {
    if (json->failed) return;
    json_error_t fault;
    json_t *tree =
        json_loadb(json->data, json->size,
                   JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &fault);
    fuzz_require(tree != NULL, fault.text);
    json_decref(tree);
}
