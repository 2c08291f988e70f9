/* A pack's files as JSON: `{"loot.json": TEXT, "a.png": {"base64": ...}}`. They travel in this
 * form, and are stored in it. A name in it only ever labels its bytes, and is never opened. */
#ifndef SERVICE_PACKS_UPLOAD_H
#define SERVICE_PACKS_UPLOAD_H

#include "delvekit/doc.h"
#include "packs/pack.h"

enum {
    DK_MAX_UPLOAD_FILES = 1000,
    DK_MAX_FILE_NAME_BYTES = 255,
    DK_MAX_UPLOAD_BYTES = 8 << 20, /* Of the files themselves. A body has its own limit. */
    DK_MAX_DRAFT_BYTES = 1 << 20
};

/* Gives a folder of that name, which borrows from `files`. */
dk_status dk_upload_read(const dk_node *files, const char *name, size_t max_bytes, dk_arena *arena,
                         dk_folder *out, dk_error *err);

/* Whether a folder from disk is within the limits of an upload. */
dk_status dk_upload_can_hold(const dk_folder *folder, dk_error *err);

void dk_upload_write(const dk_folder *folder, dk_buf *out, const char *key);

/* The kind of that name, or an error of that status that lists them. */
dk_status dk_upload_kind(const char *name, dk_status otherwise, const dk_pack_kind **out,
                         dk_error *err);

size_t dk_folder_bytes(const dk_folder *folder);

#endif
