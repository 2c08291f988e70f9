#include "commit/change_list.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

dk_change *dk_change_list_add(dk_change_list *list, dk_change_type type, dk_record_ref record) {
    if (list->count == list->capacity) {
        const size_t capacity = list->capacity ? 2 * list->capacity : FIRST_CAPACITY;
        dk_change *items = realloc(list->items, capacity * sizeof *items);
        if (!items) return NULL;
        list->items = items;
        list->capacity = capacity;
    }
    dk_change *change = &list->items[list->count++];
    change->type = type;
    change->record = (dk_stored_record){.ref = record};
    return change;
}
