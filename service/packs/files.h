/* Reads files and folders from disk into the form that the core's loaders take. */
#ifndef SERVICE_PACKS_FILES_H
#define SERVICE_PACKS_FILES_H

#include "delvekit/arena.h"
#include "delvekit/error.h"
#include "delvekit/folder.h"

/* The data has a NUL after it. "-" is standard input. */
dk_status dk_read_file(const char *path, dk_arena *arena, dk_file *out, dk_error *err);

/* Every file below `path` but hidden ones, sorted by name. The folder is named by its last part. */
dk_status dk_read_folder(const char *path, dk_arena *arena, dk_folder *out, dk_error *err);

/* The names in a folder but hidden ones, sorted by their bytes and ended by NULL. */
dk_status dk_list_folder(const char *path, dk_arena *arena, const char ***out, dk_error *err);

bool dk_is_folder(const char *path);

/* `folder/name`, or NULL when out of memory. */
const char *dk_join_path(dk_arena *arena, const char *folder, const char *name);

#endif
