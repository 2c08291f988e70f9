/* Tables as people and spreadsheets save them: in any encoding, with tabs, semicolons or commas,
 * quoted cells, blank and title rows, unseen characters, and columns in any order. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include "delvekit/folder.h"
#include "delvekit/report.h"

enum { DK_MAX_TABLE_COLUMNS = 40 };

typedef struct dk_table_layout {
    /* The columns wanted, ending with NULL. `|` separates other spellings of one title. Titles
     * match whatever their letter case, spaces and underscores. */
    const char *const *titles;
    size_t required; /* The first so many must be there. */
    bool positional; /* The header may be absent: then the required columns come in this order. */
} dk_table_layout;

typedef struct dk_table_row {
    int line;
    const char **cells; /* One for each title, trimmed; "" where there is none. */
} dk_table_row;

typedef struct dk_table {
    const char *path;
    const dk_table_layout *layout;
    dk_report *report;
    dk_table_row *rows; /* Those with something in a wanted column. */
    size_t count;
    bool has_column[DK_MAX_TABLE_COLUMNS]; /* For each title. */
} dk_table;

/* The file STEM.txt, STEM.tsv or STEM.csv, or NULL. */
const dk_file *dk_table_file(const dk_folder *folder, const char *stem);

/* Reports and returns false, leaving no rows, if the file is not such a table. Warns of a wanted
 * column that seems to be misspelt or is repeated. */
bool dk_table_read(const dk_file *file, const dk_table_layout *layout, dk_arena *arena,
                   dk_report *report, dk_table *out);

/* A cell's text. An empty one is reported. */
const char *dk_table_text(const dk_table *table, const dk_table_row *row, size_t column);

/* A cell's whole number, or 0 if it is empty. A wrong one is reported, and gives `min`. */
int dk_table_int(const dk_table *table, const dk_table_row *row, size_t column, int min, int max);

/* The same, but a whole number out of range gives the nearest in it, with a warning. */
int dk_table_nearest_int(const dk_table *table, const dk_table_row *row, size_t column, int min,
                         int max);

#endif
