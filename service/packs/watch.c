#include "packs/watch.h"

#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "delvekit/rng.h"
#include "packs/pack.h"

static uint64_t digest_of_file(const FTSENT *file) {
    const struct stat *info = file->fts_statp;
    const int64_t facts[] = {(int64_t)info->st_ino, info->st_size, info->st_ctim.tv_sec,
                             info->st_ctim.tv_nsec};
    return dk_hash(file->fts_path, strlen(file->fts_path), dk_hash(facts, sizeof facts, 0));
}

static uint64_t digest_of_folder(const char *path) {
    char *roots[] = {strdup(path), NULL};
    FTS *walk = roots[0] ? fts_open(roots, FTS_LOGICAL, NULL) : NULL;
    uint64_t sum = 0;
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        if ((entry->fts_level > 0 && entry->fts_name[0] == '.') ||
            (entry->fts_level == 1 && !dk_pack_kind_named(entry->fts_name)))
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_F)
            sum += digest_of_file(entry);
    }
    if (walk) fts_close(walk);
    free(roots[0]);
    return sum;
}

static uint64_t digest(const dk_watch *watch) {
    uint64_t sum = 0;
    for (const char *const *folder = watch->folders; *folder; folder++)
        sum += digest_of_folder(*folder);
    return sum;
}

void dk_watch_mark(dk_watch *watch) {
    watch->loaded = watch->last_seen = digest(watch);
}

bool dk_watch_poll(dk_watch *watch) {
    const uint64_t before = watch->last_seen;
    watch->last_seen = digest(watch);
    return watch->last_seen == before && before != watch->loaded;
}
