/* Each generator has its own versions, numbered from 1. With a seed and the packs, a version fixes
 * the result for good. It also fixes the versions of the engines that it calls, and which packs it
 * takes when none is named. */
#ifndef DELVEKIT_VERSION_H
#define DELVEKIT_VERSION_H

#include <stddef.h>

#include "delvekit/error.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What every generator's row begins with: the names of its default packs, NULL for a kind that it
 * does not take. The rest of a row is the generator's own. */
typedef struct dk_version {
    const char *loot_pack, *kit, *tileset, *prose_pack;
} dk_version;

/* One generator's table. Read it through `latest` and dk_version_find(). */
typedef struct dk_versions {
    int latest;
    const void *rows;
    size_t row_size;
} dk_versions;

#define DK_VERSIONS(rows)                                                                          \
    { (int)DK_COUNT(rows), rows, sizeof(rows)[0] }

extern const dk_versions dk_loot_versions, dk_dungeon_versions, dk_world_versions,
    dk_adventure_versions;

/* The row of that version; or NULL, with DK_ERR_BAD_OPTION in `err`, if there is none. */
const dk_version *dk_version_find(const dk_versions *versions, int number, dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
