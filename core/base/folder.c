#include "delvekit/folder.h"

#include <string.h>

#include "delvekit/text.h"

const dk_file *dk_folder_find(const dk_folder *folder, const char *name) {
    const dk_file *alike = NULL;
    for (size_t i = 0; i < folder->count; i++) {
        const dk_file *file = &folder->files[i];
        if (strcmp(file->name, name) == 0) return file;
        if (!alike && dk_name_equal(file->name, name)) alike = file;
    }
    return alike;
}

const dk_file *dk_folder_require(const dk_folder *folder, const char *name, dk_report *report) {
    const dk_file *file = dk_folder_find(folder, name);
    if (!file) dk_report_error(report, folder->path, 0, "this pack needs a file named %s", name);
    return file;
}
