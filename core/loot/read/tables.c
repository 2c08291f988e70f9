#include "loot/read/tables.h"

/* The full game passes over a row whose first wanted cell is empty. Most are dividers, which have
 * nothing in the other required columns. */
static void warn_of_keyless_rows(loot_loader *load, const dk_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        const dk_table_row *row = &table->rows[i];
        size_t filled = 0;
        for (size_t column = 1; !*row->cells[0] && column < table->layout->required; column++)
            filled += *row->cells[column] && strcmp(row->cells[column], "0") != 0;
        if (filled > 1)
            LOAD_WARNING(load, row_origin(table, row), "%s is empty, so this row is left out",
                         table->layout->titles[0]);
    }
}

bool dk_load_table(loot_loader *load, const char *stem, bool required,
                   const dk_table_layout *layout, dk_table *out) {
    const dk_file *file = dk_table_file(load->folder, stem);
    if (file) {
        const bool is_read = dk_table_read(file, layout, load->scratch, load->report, out);
        if (load->pack->format == FORMAT_FULL) warn_of_keyless_rows(load, out);
        return is_read;
    }
    *out = (dk_table){0};
    if (required)
        dk_report_error(load->report, load->folder->path, 0, "%s.txt is missing%s", stem,
                        load->pack->format == FORMAT_FULL
                            ? ": these are the full game's tables, so copy the game's own here"
                            : "");
    return !required;
}

/* Enough of a file to hold its header. */
enum { HEAD_BYTES = 16 << 10 };

/* Reads up to `limit` bytes, and leaves their faults for the reading that counts to report. */
static bool peek(loot_loader *load, const char *stem, const dk_table_layout *layout, size_t limit,
                 dk_table *out) {
    const dk_file *file = dk_table_file(load->folder, stem);
    if (!file) return false;
    dk_file part = *file;
    if (part.size > limit) part.size = limit;
    dk_report unheard = {.arena = load->scratch};
    const bool is_read = dk_table_read(&part, layout, load->scratch, &unheard, out);
    if (unheard.out_of_memory) dk_report_no_memory(load->report);
    out->report = load->report;
    return is_read;
}

bool dk_table_has_titles(loot_loader *load, const char *stem, const char *first,
                         const char *second) {
    const dk_table_layout layout = {(const char *const[]){first, second, NULL}, .required = 2};
    dk_table table;
    return peek(load, stem, &layout, HEAD_BYTES, &table);
}

void dk_warn_of_unread_columns(loot_loader *load, const char *stem, const char *const *titles) {
    const dk_table_layout layout = {titles, .required = 1};
    dk_table table;
    if (!peek(load, stem, &layout, HEAD_BYTES, &table)) return;
    bool has_any = false;
    for (size_t column = 1; titles[column]; column++) has_any |= table.has_column[column];
    if (!has_any || !peek(load, stem, &layout, SIZE_MAX, &table)) return;
    for (size_t column = 1; titles[column]; column++) {
        size_t uses = 0;
        origin first = {0};
        for (const dk_table_row *row = table.rows; row && row < table.rows + table.count; row++) {
            const char *cell = row->cells[column];
            if (*cell && strcmp(cell, "0") != 0 && !uses++) first = row_origin(&table, row);
        }
        if (uses)
            LOAD_WARNING(load, first,
                         "the column \"%s\" is ignored, though it changes drops in the game; "
                         "%zu %s it",
                         titles[column], uses, uses == 1 ? "row uses" : "rows use");
    }
}

range dk_load_range_cells(loot_loader *load, const dk_table *table, const dk_table_row *row,
                          size_t column, const char *what) {
    const size_t errors = load->report->errors;
    const int min = dk_table_int(table, row, column, -MAX_STAT, MAX_STAT);
    const int max = dk_table_int(table, row, column + 1, -MAX_STAT, MAX_STAT);
    if (load->report->errors > errors) return (range){0, 0};
    return dk_load_range(load, row_origin(table, row), what, min, max);
}
