/* One pack: its files, and what its kind's loader made of them. */
#ifndef SERVICE_PACKS_PACK_H
#define SERVICE_PACKS_PACK_H

#include "delvekit/folder.h"
#include "delvekit/report.h"
#include "delvekit/version.h"

enum { DK_MIN_HASH_DIGITS = 12 }; /* Of a hash that names a revision. */

/* One kind of pack. Each lives in a kind_*.c of its own, and kinds.c lists them. */
typedef struct dk_pack_kind {
    const char *name; /* Its folder inside a data folder, and its key in /packs. */
    const char *noun; /* For messages, such as "loot pack". */
    /* Whether a folder, named to `delvekit check`, looks like this kind. */
    bool (*recognises)(const dk_folder *folder);
    /* The result lives in `arena`; the folder does not outlast the call. */
    dk_status (*load)(const dk_folder *folder, dk_arena *arena, dk_report *report,
                      const void **out);
    /* The name of a version's default pack of this kind. NULL if no generator takes the kind. */
    const char *(*default_in)(const dk_version *version);
    /* Adds members after "name" and "hash" to the pack's object in /packs. */
    void (*describe)(const void *content, dk_buf *out);
} dk_pack_kind;

extern const dk_pack_kind dk_loot_kind, dk_rooms_kind, dk_tiles_kind, dk_stag_kind, dk_prose_kind;
extern const dk_pack_kind *const dk_pack_kinds[]; /* Ends with NULL. */

/* The kind whose folder has that name, or NULL. */
const dk_pack_kind *dk_pack_kind_named(const char *name);

typedef struct dk_pack {
    const dk_pack_kind *kind;
    const char *name;
    const char *hash; /* Of its files: see dk_folder_hash(). */
    dk_folder folder;
    bool is_bundled;
    const void *content; /* What the kind's loader made. */
} dk_pack;

/* A pack that is not loaded yet, with one reference; or NULL when out of memory. It copies the
 * files, unless they are bundled and so last for ever. */
const dk_pack *dk_pack_create(const dk_pack_kind *kind, const dk_folder *folder, bool is_bundled);

/* Sets the pack's content, unless that has been done. Any thread. */
dk_status dk_pack_load(const dk_pack *pack, dk_report *report);

void dk_pack_retain(const dk_pack *pack);
void dk_pack_release(const dk_pack *pack); /* Accepts NULL. */

/* Whether this very content is known to stay available for good. Any thread. */
bool dk_pack_is_kept(const dk_pack *pack);
void dk_pack_set_kept(const dk_pack *pack, bool is_kept);

/* A loaded pack that lasts only as long as the report's arena, and takes none of the calls above.
 */
dk_status dk_pack_draft(const dk_pack_kind *kind, const dk_folder *folder, dk_report *report,
                        const dk_pack **out);

#endif
