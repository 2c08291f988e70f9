#include "loot/loader.h"

void *dk_load_array(loader *load, dk_arena *arena, size_t count, size_t size) {
    void *items = dk_arena_array(arena, count, size);
    if (!items) dk_report_no_memory(load->report);
    return items;
}

const char *dk_load_text(loader *load, const char *text) {
    if (!text) return NULL;
    const char *copy = dk_arena_text(load->arena, text);
    if (!copy) dk_report_no_memory(load->report);
    return copy ? copy : "";
}

bool dk_load_table(loader *load, const char *stem, bool required, const dk_table_layout *layout,
                   dk_table *out) {
    const dk_file *file = dk_table_file(load->folder, stem);
    if (file) return dk_table_read(file, layout, load->scratch, load->report, out);
    *out = (dk_table){0};
    if (required) dk_report_error(load->report, load->folder->path, 0, "%s.txt is missing", stem);
    return !required;
}

range dk_load_range(loader *load, origin at, const char *what, int min, int max) {
    if (min <= max) return (range){min, max};
    LOAD_ERROR(load, at, "the range of %s is inverted: its min %d is above its max %d", what, min,
               max);
    return (range){max, min};
}

range dk_load_range_cells(loader *load, const dk_table *table, const dk_table_row *row,
                          size_t column, const char *what, int lowest) {
    const size_t errors = load->report->errors;
    const int min = dk_table_int(table, row, column, lowest, MAX_STAT);
    const int max = dk_table_int(table, row, column + 1, lowest, MAX_STAT);
    if (load->report->errors > errors) return (range){0, 0};
    return dk_load_range(load, row_origin(table, row), what, min, max);
}

void dk_load_missing(loader *load, reference name, const char *what,
                     const name_index *const *indexes) {
    dk_nearest nearest = {.wanted = name.name};
    for (; *indexes && load->report->errors < MAX_HINTS; indexes++)
        dk_names_offer(*indexes, &nearest);
    LOAD_ERROR(load, name.at, "there is no %s \"%.200s\"%s", what, name.name,
               dk_nearest_hint(&nearest));
}

static bool item_is(const loot_item *item, const char *word) {
    if (dk_name_equal(item->face.kind, word)) return true;
    if (item->face.type && dk_name_equal(item->face.type, word)) return true;
    for (size_t i = 0; i < item->tags.count; i++)
        if (dk_name_equal(item->tags.words[i], word)) return true;
    return false;
}

bool dk_item_is_among(const loot_item *item, word_list kinds) {
    for (size_t i = 0; i < kinds.count; i++)
        if (item_is(item, kinds.words[i])) return true;
    return !kinds.count;
}
