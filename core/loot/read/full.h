/* The readers of the full game's tables (Diablo II's). Rows whose key is empty are dividers. */
#ifndef LOOT_READ_FULL_H
#define LOOT_READ_FULL_H

#include "loot/read/tables.h"

#define FULL_LAYOUT(columns, ...)                                                                  \
    { (const char *const[]){__VA_ARGS__, NULL}, .required = (columns) }

enum { UNIQUE, SET, RARE, MAGIC, SUPERIOR, NORMAL, LOW, FULL_QUALITIES };

/* Reads qualities, base items and named items, and lists the types that have auto classes. */
bool dk_read_full_items(loot_loader *load, word_list *auto_types);

/* Reads monsters, superuniques and areas. */
bool dk_read_full_monsters(loot_loader *load);

static inline bool is_set(const dk_table *table, const dk_table_row *row, size_t column) {
    return dk_table_int(table, row, column, 0, MAX_STAT) != 0;
}

static inline int level_in(const dk_table *table, const dk_table_row *row, size_t column) {
    return dk_table_int(table, row, column, 0, DK_MAX_LOOT_LEVEL);
}

#endif
