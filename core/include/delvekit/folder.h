/* A pack's files, already in memory: the core opens no files. A loader copies what it keeps. */
#ifndef DELVEKIT_FOLDER_H
#define DELVEKIT_FOLDER_H

#include "delvekit/report.h"

typedef struct dk_file {
    const char *name; /* Inside the folder, such as "pictures/cap.png". */
    const char *path; /* As messages should show it. */
    const char *data;
    size_t size;
} dk_file;

typedef struct dk_folder {
    const char *name; /* The pack's name. */
    const char *path; /* As messages should show it. */
    const dk_file *files;
    size_t count;
} dk_folder;

/* The file of that name, or else one that differs only as dk_name_equal() allows, or NULL. */
const dk_file *dk_folder_find(const dk_folder *folder, const char *name);

/* The same, but reports a file that is missing. */
const dk_file *dk_folder_require(const dk_folder *folder, const char *name, dk_report *report);

#endif
