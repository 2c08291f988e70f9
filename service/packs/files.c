#include "packs/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "delvekit/buf.h"

enum {
    CHUNK_BYTES = 16 << 10,
    MAX_FILE_BYTES = 1 << 30,
    MAX_FOLDER_BYTES = 256 << 20,
    MAX_FOLDER_DEPTH = 8 /* Also ends a loop of symbolic links. */
};

typedef struct gathering {
    dk_arena *arena;
    dk_file *files;
    size_t count, capacity, bytes;
} gathering;

static dk_status cannot_read(const char *path, int cause, dk_error *err) {
    return DK_FAIL(err, DK_ERR_SYSTEM, "cannot read %s: %s", path, strerror(cause));
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool dk_is_folder(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

const char *dk_join_path(dk_arena *arena, const char *folder, const char *name) {
    const size_t length = strlen(folder);
    dk_buf path = dk_buf_in(arena);
    dk_buf_printf(&path, "%s%s%s", folder, !length || folder[length - 1] == '/' ? "" : "/", name);
    return dk_buf_text(&path);
}

dk_status dk_read_file(const char *path, dk_arena *arena, dk_file *out, dk_error *err) {
    const bool piped = strcmp(path, "-") == 0;
    FILE *stream = piped ? stdin : fopen(path, "rbe");
    if (!stream) return cannot_read(path, errno, err);
    dk_buf data = dk_buf_in(arena);
    char chunk[CHUNK_BYTES];
    for (size_t got = sizeof chunk; got == sizeof chunk && data.size <= MAX_FILE_BYTES;) {
        got = fread(chunk, 1, sizeof chunk, stream);
        dk_buf_bytes(&data, chunk, got);
        if (data.failed) break;
    }
    const int cause = ferror(stream) ? errno : data.size > MAX_FILE_BYTES ? EFBIG : 0;
    if (!piped) fclose(stream);
    if (cause) return cannot_read(path, cause, err);
    if (!dk_buf_text(&data)) return DK_FAIL_MEMORY(err);
    if (piped) path = "standard input";
    *out = (dk_file){.name = last_part(path), .path = path, .data = data.data, .size = data.size};
    return DK_OK;
}

static int is_shown(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static int by_bytes(const struct dirent **left, const struct dirent **right) {
    return strcmp((*left)->d_name, (*right)->d_name);
}

dk_status dk_list_folder(const char *path, dk_arena *arena, const char ***out, dk_error *err) {
    struct dirent **entries;
    const int count = scandir(path, &entries, is_shown, by_bytes);
    if (count < 0) return cannot_read(path, errno, err);
    const char **names = DK_NEW(arena, const char *, (size_t)count + 1);
    for (int i = 0; i < count; i++) {
        if (names && !(names[i] = dk_arena_text(arena, entries[i]->d_name))) names = NULL;
        free(entries[i]);
    }
    free(entries);
    if (!names) return DK_FAIL_MEMORY(err);
    *out = names;
    return DK_OK;
}

static dk_status gather_file(gathering *g, const char *path, const char *name, dk_error *err) {
    dk_file *files = dk_arena_extend(g->arena, g->files, g->count, &g->capacity, sizeof *files);
    if (!files) return DK_FAIL_MEMORY(err);
    g->files = files;
    DK_TRY(dk_read_file(path, g->arena, &files[g->count], err));
    files[g->count++].name = name;
    return DK_OK;
}

static dk_status gather(gathering *g, const char *folder, const char *prefix, int depth,
                        dk_error *err) {
    if (depth > MAX_FOLDER_DEPTH)
        return DK_FAIL(err, DK_ERR_TOO_LARGE, "%s: a pack's folders may be nested at most %d deep",
                       folder, MAX_FOLDER_DEPTH);
    const char **names = NULL;
    DK_TRY(dk_list_folder(folder, g->arena, &names, err));
    for (; *names; names++) {
        const char *path = dk_join_path(g->arena, folder, *names);
        const char *name = dk_join_path(g->arena, prefix, *names);
        if (!path || !name) return DK_FAIL_MEMORY(err);
        struct stat info;
        if (stat(path, &info) != 0) return cannot_read(path, errno, err);
        if (S_ISDIR(info.st_mode)) DK_TRY(gather(g, path, name, depth + 1, err));
        if (!S_ISREG(info.st_mode)) continue;
        g->bytes += (size_t)info.st_size;
        if (g->bytes > MAX_FOLDER_BYTES)
            return DK_FAIL(err, DK_ERR_TOO_LARGE, "%s: a pack may hold at most %d MiB", path,
                           MAX_FOLDER_BYTES >> 20);
        DK_TRY(gather_file(g, path, name, err));
    }
    return DK_OK;
}

/* A link keeps its own name, but "." and ".." stand for the folder that they lead to. */
static const char *folder_name(const char *path, dk_arena *arena) {
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') length--;
    const char *trimmed = dk_arena_copy(arena, path, length);
    if (!trimmed) return NULL;
    const char *name = last_part(trimmed);
    char resolved[PATH_MAX];
    if (name[strspn(name, ".")] || !realpath(path, resolved)) return name;
    return dk_arena_text(arena, last_part(resolved));
}

dk_status dk_read_folder(const char *path, dk_arena *arena, dk_folder *out, dk_error *err) {
    gathering g = {.arena = arena};
    DK_TRY(gather(&g, path, "", 0, err));
    const char *name = folder_name(path, arena);
    if (!name) return DK_FAIL_MEMORY(err);
    *out = (dk_folder){.name = name, .path = path, .files = g.files, .count = g.count};
    return DK_OK;
}
