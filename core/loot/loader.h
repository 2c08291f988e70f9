/* What the readers and the compiling passes share while a pack loads. */
#ifndef LOOT_LOADER_H
#define LOOT_LOADER_H

#include "base/table.h"
#include "loot/model/model.h"

typedef struct loader {
    const dk_folder *folder;
    dk_loot_pack *pack;
    dk_arena *arena;   /* The pack's. */
    dk_arena *scratch; /* Gone once the pack has loaded. */
    dk_report *report;
} loader;

/* Each hint compares a name with all others, so a flood of problems goes without. */
enum { MAX_HINTS = 200 };

#define LOAD_ERROR(load, at, ...) dk_report_error((load)->report, (at).path, (at).line, __VA_ARGS__)
#define LOAD_WARNING(load, at, ...)                                                                \
    dk_report_warning((load)->report, (at).path, (at).line, __VA_ARGS__)

/* ---- Memory. A failure is noted in the report, which ends the load after the present pass. */

/* A zeroed array in the pack or in the scratch arena, or NULL. */
void *dk_load_array(loader *load, dk_arena *arena, size_t count, size_t size);
#define LOAD_NEW(load, type, count)                                                                \
    ((type *)dk_load_array(load, (load)->arena, count, sizeof(type)))
#define LOAD_SCRATCH(load, type, count)                                                            \
    ((type *)dk_load_array(load, (load)->scratch, count, sizeof(type)))

/* A copy in the pack, or "" on failure. NULL stays NULL. */
const char *dk_load_text(loader *load, const char *text);

/* ---- Helpers */

static inline origin row_origin(const dk_table *table, const dk_table_row *row) {
    return (origin){table->path, row->line};
}

/* Reads the table STEM.txt. False, with no rows, if it is unreadable or absent; only an absent
 * optional one is neither reported nor a failure. */
bool dk_load_table(loader *load, const char *stem, bool required, const dk_table_layout *layout,
                   dk_table *out);

/* Reports an inverted range, and puts it right so that checking can go on. */
range dk_load_range(loader *load, origin at, const char *what, int min, int max);

/* The range in a column and the next. */
range dk_load_range_cells(loader *load, const dk_table *table, const dk_table_row *row,
                          size_t column, const char *what, int lowest);

/* Reports a name that is in none of `indexes`, which end with NULL, and the nearest that is. */
void dk_load_missing(loader *load, reference name, const char *what,
                     const name_index *const *indexes);

/* Whether an empty list, or one with the item's kind, type or one of its tags. */
bool dk_item_is_among(const loot_item *item, word_list kinds);

/* ---- Readers. False when so much is unreadable that checking the rest would only mislead. */

bool dk_read_classic(loader *load);
bool dk_read_json(loader *load, const dk_file *file);
bool dk_read_full(loader *load);

/* ---- Passes, in order */

void dk_index_names(loader *load);
void dk_link_names(loader *load);
void dk_compile_classes(loader *load);
void dk_compile_affixes(loader *load);
void dk_find_components(loader *load);
void dk_check_endings(loader *load);
void dk_compile_pity(loader *load);
void dk_compile_starts(loader *load);
void dk_warn_of_unused(loader *load);
void dk_read_pictures(loader *load);
void dk_compile_snippets(loader *load);

#endif
