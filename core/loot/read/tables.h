/* What the readers of spreadsheet tables share. */
#ifndef LOOT_READ_TABLES_H
#define LOOT_READ_TABLES_H

#include "base/table.h"
#include "loot/loader.h"

static inline origin row_origin(const dk_table *table, const dk_table_row *row) {
    return (origin){table->path, row->line};
}

/* Reads the table STEM.txt. False, with no rows, if it is unreadable or absent; only an absent
 * optional one is neither reported nor a failure. */
bool dk_load_table(loot_loader *load, const char *stem, bool required,
                   const dk_table_layout *layout, dk_table *out);

/* Whether STEM.txt is there and has both columns. */
bool dk_table_has_titles(loot_loader *load, const char *stem, const char *first,
                         const char *second);

/* Names the columns of STEM.txt that are in use and would change drops, but are not read. The first
 * of `titles` is one that is read, by which the header is found. */
void dk_warn_of_unread_columns(loot_loader *load, const char *stem, const char *const *titles);
#define WARN_OF_UNREAD(load, stem, ...)                                                            \
    dk_warn_of_unread_columns(load, stem, (const char *const[]){__VA_ARGS__, NULL})

/* The range in a column and the next. */
range dk_load_range_cells(loot_loader *load, const dk_table *table, const dk_table_row *row,
                          size_t column, const char *what);

#endif
