/* A deep copy in one allocation, made in two passes: the first only adds up the size. */
#ifndef SERVICE_LEDGERS_BLOCK_H
#define SERVICE_LEDGERS_BLOCK_H

#include <stdint.h>
#include <string.h>

#include "delvekit/list.h"

typedef struct dk_block {
    char *start; /* NULL in the first pass. */
    size_t size;
} dk_block;

/* Gives the copy, or NULL in the first pass. */
static inline void *dk_block_copy(dk_block *block, const void *bytes, size_t size) {
    char *copy = block->start ? block->start + block->size : NULL;
    block->size += (size + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

/* Accepts NULL. */
static inline const char *dk_block_text(dk_block *block, const char *text) {
    return text ? dk_block_copy(block, text, strlen(text) + 1) : NULL;
}

static inline dk_name_list dk_block_names(dk_block *block, dk_name_list list) {
    const char **names = dk_block_copy(block, list.names, list.count * sizeof *names);
    for (size_t i = 0; i < list.count; i++) {
        const char *name = dk_block_text(block, list.names[i]);
        if (names) names[i] = name;
    }
    return (dk_name_list){names, list.count};
}

#endif
