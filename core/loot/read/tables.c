#include "loot/read/tables.h"

bool dk_load_table(loot_loader *load, const char *stem, bool required,
                   const dk_table_layout *layout, dk_table *out) {
    const dk_file *file = dk_table_file(load->folder, stem);
    if (file) return dk_table_read(file, layout, load->scratch, load->report, out);
    *out = (dk_table){0};
    if (required) dk_report_error(load->report, load->folder->path, 0, "%s.txt is missing", stem);
    return !required;
}

range dk_load_range_cells(loot_loader *load, const dk_table *table, const dk_table_row *row,
                          size_t column, const char *what, int lowest) {
    const size_t errors = load->report->errors;
    const int min = dk_table_int(table, row, column, lowest, MAX_STAT);
    const int max = dk_table_int(table, row, column + 1, lowest, MAX_STAT);
    if (load->report->errors > errors) return (range){0, 0};
    return dk_load_range(load, row_origin(table, row), what, min, max);
}
