/* Finds packs: among the bundled files, and in data folders on disk. */
#include <stdio.h>

#include "delvekit/text.h"
#include "packs/bundled.h"
#include "packs/files.h"
#include "packs/packs.h"

/* Loads the bundled pack whose first file is at `first`, and returns how many files it has. */
static size_t add_bundled_pack(dk_packs *packs, const dk_pack_kind *kind, size_t first,
                               size_t name_at, dk_report *report) {
    const dk_file *all = dk_bundled.files + first;
    const size_t path_length = name_at + strcspn(all->name + name_at, "/");
    if (!all->name[path_length]) return 1;
    size_t count = 1;
    while (first + count < dk_bundled.count &&
           !strncmp(all[count].name, all->name, path_length + 1))
        count++;
    dk_file *files = DK_NEW(report->arena, dk_file, count);
    const char *path = dk_arena_copy(report->arena, all->name, path_length);
    if (!files || !path) {
        dk_report_no_memory(report);
        return count;
    }
    for (size_t i = 0; i < count; i++) {
        files[i] = all[i];
        files[i].name += path_length + 1;
    }
    const dk_folder folder = {.name = path + name_at, .path = path, .files = files, .count = count};
    dk_packs_add_bundled(packs, kind, &folder, report);
    return count;
}

static void add_bundled_kind(dk_packs *packs, const dk_pack_kind *kind, dk_report *report) {
    char prefix[32];
    const size_t length = (size_t)snprintf(prefix, sizeof prefix, "data/%s/", kind->name);
    for (size_t i = 0; i < dk_bundled.count;) {
        const bool of_kind = strncmp(dk_bundled.files[i].name, prefix, length) == 0;
        i += of_kind ? add_bundled_pack(packs, kind, i, length, report) : 1;
    }
}

dk_status dk_packs_add_folder(dk_packs *packs, const dk_pack_kind *kind, const char *path,
                              dk_report *report, const dk_pack **out) {
    dk_arena *scratch = dk_arena_scratch(report->arena);
    if (!scratch) return dk_report_no_memory(report);
    dk_folder folder;
    dk_error err;
    dk_status status = dk_read_folder(path, scratch, &folder, &err);
    if (status == DK_OK)
        status = dk_packs_add(packs, kind, &folder, report, out);
    else
        dk_report_error(report, path, 0, "%s", err.cause);
    dk_arena_destroy(scratch);
    return status;
}

/* Never NULL: a folder that cannot be read is reported, and has no names. */
static const char *const *names_in(const char *path, dk_report *report) {
    static const char *const none[] = {NULL};
    const char **names = NULL;
    dk_error err;
    if (dk_list_folder(path, report->arena, &names, &err) == DK_OK) return names;
    dk_report_error(report, path, 0, "%s", err.cause);
    return none;
}

/* The path of `name` if it is a folder, or else NULL. */
static const char *subfolder(const char *path, const char *name, dk_report *report) {
    const char *joined = dk_join_path(report->arena, path, name);
    if (!joined) dk_report_no_memory(report);
    return joined && dk_is_folder(joined) ? joined : NULL;
}

size_t dk_packs_add_kind(dk_packs *packs, const dk_pack_kind *kind, const char *path,
                         dk_report *report) {
    const char *const *names = names_in(path, report);
    size_t met = 0;
    for (size_t i = 0; names[i]; i++) {
        const char *folder = subfolder(path, names[i], report);
        if (!folder) continue;
        met++;
        for (size_t k = 0; k < i; k++)
            if (dk_name_equal(names[k], names[i]) && subfolder(path, names[k], report))
                dk_report_error(report, folder, 0,
                                "has the same name as \"%s\", since letter case and _ do not count",
                                names[k]);
        dk_packs_add_folder(packs, kind, folder, report, NULL);
    }
    if (!met && names[0])
        dk_report_warning(report, path, 0, "holds no pack: each needs a folder, such as %s/mine/",
                          kind->name);
    return met;
}

size_t dk_packs_add_data(dk_packs *packs, const char *path, dk_report *report) {
    size_t met = 0;
    for (const char *const *name = names_in(path, report); *name; name++) {
        const dk_pack_kind *kind = dk_pack_kind_named(*name);
        const char *folder = kind ? subfolder(path, *name, report) : NULL;
        if (folder) met += dk_packs_add_kind(packs, kind, folder, report);
    }
    return met;
}

dk_status dk_packs_load(const char *const *folders, dk_report *report, dk_packs **out) {
    dk_packs *packs = dk_packs_create();
    if (!packs) return dk_report_no_memory(report);
    for (const dk_pack_kind *const *kind = dk_pack_kinds; *kind; kind++)
        add_bundled_kind(packs, *kind, report);
    for (; *folders; folders++)
        if (!dk_packs_add_data(packs, *folders, report) && dk_is_folder(*folders))
            dk_report_warning(report, *folders, 0,
                              "holds no pack: a data folder has loot/NAME/, rooms/NAME/, "
                              "tiles/NAME/, stag/NAME/ or prose/NAME/");
    const dk_status status = dk_report_status(report);
    if (status == DK_OK)
        *out = packs;
    else
        dk_packs_release(packs);
    return status;
}

/* The names alone say what a folder is, so a wrong path reads no files. */
dk_status dk_pack_kind_at(const char *path, dk_arena *arena, const dk_pack_kind **out,
                          dk_error *err) {
    const char **names = NULL;
    DK_TRY(dk_list_folder(path, arena, &names, err));
    dk_folder folder = {.name = "", .path = path};
    while (names[folder.count]) folder.count++;
    dk_file *files = DK_NEW(arena, dk_file, folder.count);
    if (!files) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < folder.count; i++) files[i] = (dk_file){names[i], names[i], "", 0};
    folder.files = files;
    const dk_pack_kind *const *kind = dk_pack_kinds;
    while (*kind && !(*kind)->recognises(&folder)) kind++;
    *out = *kind;
    return DK_OK;
}
