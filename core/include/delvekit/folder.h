/* A pack's files, already in memory: the core opens no files. A loader copies what it keeps. */
#ifndef DELVEKIT_FOLDER_H
#define DELVEKIT_FOLDER_H

#include "delvekit/report.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dk_file {
    const char *name; /* Inside the folder, such as "pictures/cap.png". */
    const char *path; /* As messages should show it. */
    const char *data;
    size_t size;
} dk_file;

typedef struct dk_folder {
    const char *name; /* The pack's name. */
    const char *path; /* As messages should show it. */
    const dk_file *files;
    size_t count;
} dk_folder;

/* The file of that name, or else one that differs only as dk_name_equal() allows, or NULL. */
const dk_file *dk_folder_find(const dk_folder *folder, const char *name);

/* The same, but reports a file that is missing. */
const dk_file *dk_folder_require(const dk_folder *folder, const char *name, dk_report *report);

/* The file as dk_text_decode() gives it, with a warning if it was read as Windows-1252 or has bytes
 * that are no character. NULL after a failure, which is reported. */
char *dk_file_text(const dk_file *file, dk_arena *arena, dk_report *report, size_t *size_out);

/* Identifies the folder's content: the SHA-256, in hexadecimal, of what `sha256sum --zero` prints
 * for its files in the order of their names' bytes. NULL when out of memory. */
enum { DK_FOLDER_HASH_DIGITS = 64 };
const char *dk_folder_hash(const dk_folder *folder, dk_arena *arena);

#ifdef __cplusplus
}
#endif

#endif
