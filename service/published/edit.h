/* The changes that can be made to the index. */
#ifndef SERVICE_PUBLISHED_EDIT_H
#define SERVICE_PUBLISHED_EDIT_H

#include "packs/pack.h"
#include "published/index.h"

typedef enum dk_edit_type {
    DK_EDIT_PUBLISH,  /* Makes `pack` the current one of its name. */
    DK_EDIT_KEEP,     /* Marks `pack` as rolled from, and adds it if it is not there. */
    DK_EDIT_WITHDRAW, /* Removes every revision of the name but those that are kept. */
    DK_EDIT_ERASE     /* Removes `pack`, which is not current. */
} dk_edit_type;

typedef struct dk_edit {
    dk_edit_type type;
    const dk_pack *pack;    /* To withdraw, any of that name. */
    const char *local_hash; /* Of the pack that has the name when none is published, or NULL. */
    const char *if_match;   /* The request's conditions, or NULL. */
    const char *if_none_match;
    bool is_forced; /* Erases even what is kept. */
    int64_t now;
} dk_edit;

typedef struct dk_edit_result {
    bool has_changed;
    bool is_new_name;
    int64_t added;    /* The number of the entry that was added, or 0. */
    int64_t *removed; /* The caller gives room for a number for each entry. */
    size_t removed_count;
} dk_edit_result;

/* After a failure the index may be half changed. */
dk_status dk_index_edit(dk_index *index, const dk_edit *edit, dk_edit_result *out, dk_error *err);

#endif
