#include "delvekit/folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/sha256.h"
#include "delvekit/text.h"

const dk_file *dk_folder_find(const dk_folder *folder, const char *name) {
    const dk_file *alike = NULL;
    for (size_t i = 0; i < folder->count; i++) {
        const dk_file *file = &folder->files[i];
        if (strcmp(file->name, name) == 0) return file;
        if (!alike && dk_name_equal(file->name, name)) alike = file;
    }
    return alike;
}

const dk_file *dk_folder_require(const dk_folder *folder, const char *name, dk_report *report) {
    const dk_file *file = dk_folder_find(folder, name);
    if (!file) dk_report_error(report, folder->path, 0, "this pack needs a file named %s", name);
    return file;
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const dk_file *)left)->name, ((const dk_file *)right)->name);
}

const char *dk_folder_hash(const dk_folder *folder, dk_arena *arena) {
    dk_file *sorted = DK_NEW(arena, dk_file, folder->count);
    if (!sorted) return NULL;
    for (size_t i = 0; i < folder->count; i++) sorted[i] = folder->files[i];
    qsort(sorted, folder->count, sizeof *sorted, by_name);
    dk_sha256 list, content;
    dk_sha256_begin(&list);
    for (const dk_file *file = sorted; file < DK_END(sorted, folder->count); file++) {
        dk_sha256_begin(&content);
        dk_sha256_add(&content, file->data, file->size);
        dk_sha256_end(&content);
        dk_sha256_add(&list, content.hex, DK_FOLDER_HASH_DIGITS);
        dk_sha256_add(&list, "  ", 2);
        dk_sha256_add(&list, file->name, strlen(file->name) + 1);
    }
    dk_sha256_end(&list);
    return dk_arena_text(arena, list.hex);
}
