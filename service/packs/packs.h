/* The loaded packs: immutable, and shared by all threads. */
#ifndef SERVICE_PACKS_PACKS_H
#define SERVICE_PACKS_PACKS_H

#include "delvekit/folder.h"
#include "delvekit/report.h"
#include "delvekit/version.h"

/* The pack that a route with no versions takes when none is named. */
#define DK_DEFAULT_PACK "default"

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
    const char *hash;               /* Of its files: see dk_folder_hash(). */
    const void *content;            /* What the kind's loader made. */
    const struct dk_pack *replaced; /* The earlier pack of this name, which a hash still finds. */
} dk_pack;

typedef struct dk_packs dk_packs;

/* Loads the bundled packs, then those of each data folder; a later pack replaces an earlier one of
 * the same name. `folders` ends with NULL. The caller holds one reference. */
dk_status dk_packs_load(const char *const *folders, dk_report *report, dk_packs **out);

/* Loads one more pack from disk, named as its folder is. Only for a set not yet shared. */
dk_status dk_packs_add_folder(dk_packs *packs, const dk_pack_kind *kind, const char *path,
                              dk_report *report, const dk_pack **out);

/* A set with no packs, or NULL when out of memory. */
dk_packs *dk_packs_create(void);

/* Loads a pack into a set not yet shared, in place of any of the same name. */
dk_status dk_packs_add(dk_packs *packs, const dk_pack_kind *kind, const dk_folder *folder,
                       dk_report *report, const dk_pack **out);

/* Loads every pack in a data folder, or in the folder of one kind. Each returns how many it met. */
size_t dk_packs_add_data(dk_packs *packs, const char *path, dk_report *report);
size_t dk_packs_add_kind(dk_packs *packs, const dk_pack_kind *kind, const char *path,
                         dk_report *report);

void dk_packs_retain(const dk_packs *packs);
void dk_packs_release(const dk_packs *packs); /* Accepts NULL. */

/* `name` may be NAME@HASH, for exactly that content. DK_ERR_NOT_FOUND says what there is. */
dk_status dk_packs_find(const dk_packs *packs, const dk_pack_kind *kind, const char *name,
                        const dk_pack **out, dk_error *err);

/* The body of /packs. */
void dk_packs_write_json(const dk_packs *packs, dk_buf *out);

#endif
