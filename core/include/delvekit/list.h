/* Lists that a caller passes in options. They borrow their arrays and strings. */
#ifndef DELVEKIT_LIST_H
#define DELVEKIT_LIST_H

#include <stddef.h>

typedef struct dk_name_list {
    const char *const *names;
    size_t count;
} dk_name_list;

/* One `name:value`. A number or a flag is text here too: "2", "true". */
typedef struct dk_named_value {
    const char *name, *value;
} dk_named_value;

typedef struct dk_value_list {
    const dk_named_value *values;
    size_t count;
} dk_value_list;

#endif
