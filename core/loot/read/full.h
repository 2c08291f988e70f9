/* The readers of the full game's tables (Diablo II's). Rows whose key is empty are dividers.
 * What the game passes over in a table, these pass over too, with a warning. */
#ifndef LOOT_READ_FULL_H
#define LOOT_READ_FULL_H

#include "loot/read/tables.h"

#define FULL_LAYOUT(columns, ...)                                                                  \
    { (const char *const[]){__VA_ARGS__, NULL}, .required = (columns) }

enum { UNIQUE, SET, RARE, MAGIC, SUPERIOR, NORMAL, LOW, FULL_QUALITIES };

/* What each table leaves for the later ones. */
typedef struct full_reader {
    loot_loader *load;
    word_list auto_types; /* The item types that have auto classes. */
    name_index species, items, named;
    name_index disabled; /* Named items that are not in the pack until an entry names them. */
} full_reader;

/* These are called in this order. */
bool dk_read_full_monsters(full_reader *full); /* With superuniques and areas. */
bool dk_read_full_items(full_reader *full);    /* With qualities and types. */
bool dk_read_full_named(full_reader *full);    /* Unique and set items. */

/* Warns of a name that is in none of `indexes`, which end with NULL, and says what comes of it. */
void dk_full_missing(loot_loader *load, reference name, const char *what, const char *outcome,
                     const name_index *const *indexes);
#define WARN_OF_MISSING(load, name, what, outcome, ...)                                            \
    dk_full_missing(load, name, what, outcome, (const name_index *const[]){__VA_ARGS__, NULL})

static inline void note_name(loot_loader *load, name_index *index, const char *name, void *thing) {
    if (!dk_names_add(index, name, thing, load->scratch)) dk_report_no_memory(load->report);
}

static inline int number_in(const dk_table *table, const dk_table_row *row, size_t column) {
    return dk_table_nearest_int(table, row, column, 0, MAX_STAT);
}

static inline bool is_set(const dk_table *table, const dk_table_row *row, size_t column) {
    return dk_table_int(table, row, column, -MAX_STAT, MAX_STAT) != 0;
}

static inline int level_in(const dk_table *table, const dk_table_row *row, size_t column) {
    return dk_table_nearest_int(table, row, column, 0, DK_MAX_LOOT_LEVEL);
}

#endif
