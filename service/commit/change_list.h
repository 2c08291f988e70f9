/* The changes that a batch will commit, in order. */
#ifndef SERVICE_COMMIT_CHANGE_LIST_H
#define SERVICE_COMMIT_CHANGE_LIST_H

#include "store/store.h"

/* Start with `{0}`, and end by passing `items` to free(). */
typedef struct dk_change_list {
    dk_change *items;
    size_t count, capacity;
} dk_change_list;

/* Appends a change for the caller to complete, with text that lasts until the commit. NULL when out
 * of memory. */
dk_change *dk_change_list_add(dk_change_list *list, dk_change_type type, dk_record_ref record);

#endif
