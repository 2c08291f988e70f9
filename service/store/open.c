/* Chooses a backend from the value of --store. */
#include "store/store.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static dk_status make_folders_above(char *path, dk_error *err) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST)
            return DK_FAIL(err, DK_ERR_STORE,
                           "cannot make the folder %s for games: %s; name a file with --store, or "
                           "use --store memory",
                           path, strerror(errno));
        *slash = '/';
    }
    return DK_OK;
}

static dk_status open_default_file(dk_store **out, dk_error *err) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    char path[PATH_MAX];
    int length = 0;
    /* The XDG specification says to ignore a relative path. */
    if (state && state[0] == '/')
        length = snprintf(path, sizeof path, "%s/delvekit/games.db", state);
    else if (home && home[0])
        length = snprintf(path, sizeof path, "%s/.local/state/delvekit/games.db", home);
    if (length <= 0 || (size_t)length >= sizeof path)
        return DK_FAIL(err, DK_ERR_STORE,
                       "neither XDG_STATE_HOME nor HOME names a folder for games; name a file with "
                       "--store, or use --store memory");
    DK_TRY(make_folders_above(path, err));
    return dk_sqlite_store_open(path, out, err);
}

dk_status dk_store_open(const char *where, dk_store **out, dk_error *err) {
    static const dk_memory_limits memory_limits = {.record_bytes = 1 << 30,
                                                   .history_bytes = 64 << 20};
    if (!where) return open_default_file(out, err);
    if (strcmp(where, "memory") == 0) return dk_memory_store_open(&memory_limits, out, err);
    if (starts_with(where, "postgresql://") || starts_with(where, "postgres://"))
        return dk_postgres_store_open(where, out, err);
    /* A mistyped URL must not become a file's name, nor be repeated: it may hold a password. */
    if (!where[0] || strstr(where, ":/") || strstr(where, "password="))
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "--store must be memory, a file, or a URL that starts with postgresql://");
    return dk_sqlite_store_open(where, out, err);
}
