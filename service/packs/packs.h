/* A set of packs: immutable, and shared by all threads. */
#ifndef SERVICE_PACKS_PACKS_H
#define SERVICE_PACKS_PACKS_H

#include "packs/pack.h"

/* The pack that a route with no versions takes when none is named. */
#define DK_DEFAULT_PACK "default"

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

/* The same for one whose files are part of the program. */
dk_status dk_packs_add_bundled(dk_packs *packs, const dk_pack_kind *kind, const dk_folder *folder,
                               dk_report *report);

/* A pack in a set. Of those with one name, at most one is current; the rest need their hash. */
typedef struct dk_revision {
    const dk_pack *pack;
    bool is_current;
    int64_t published; /* In milliseconds since 1970; 0 if it never was. */
} dk_revision;

/* Adds one to a set not yet shared. A current one must be loaded, and takes the name from any
 * other. False when out of memory. */
bool dk_packs_insert(dk_packs *packs, dk_revision revision);

/* A new set with the revisions of both, or NULL when out of memory. `over` may be NULL. */
dk_packs *dk_packs_combine(const dk_packs *under, const dk_packs *over);

/* In the order in which they were added. */
const dk_revision *dk_packs_revisions(const dk_packs *packs, size_t *count);

/* The kind of pack that a folder on disk looks like; or NULL, for which this is the message. */
dk_status dk_pack_kind_at(const char *path, dk_arena *arena, const dk_pack_kind **out,
                          dk_error *err);
#define DK_NO_PACK_HERE                                                                            \
    "no pack is here: a pack is a folder with loot.json, monstats.txt, kit.json, tileset.json, "   \
    "entities.dot or prose.json"

/* Loads every pack in a data folder, or in the folder of one kind. Each returns how many it met. */
size_t dk_packs_add_data(dk_packs *packs, const char *path, dk_report *report);
size_t dk_packs_add_kind(dk_packs *packs, const dk_pack_kind *kind, const char *path,
                         dk_report *report);

void dk_packs_retain(const dk_packs *packs);
void dk_packs_release(const dk_packs *packs); /* Accepts NULL. */

/* `name` may be NAME@HASH, for exactly that content. DK_ERR_NOT_FOUND says what there is.
 * An old revision is loaded when it is first asked for. */
dk_status dk_packs_find(const dk_packs *packs, const dk_pack_kind *kind, const char *name,
                        const dk_pack **out, dk_error *err);

/* The body of /packs. */
void dk_packs_write_json(const dk_packs *packs, dk_buf *out);

#endif
