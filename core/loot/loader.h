/* What the readers and the compiling passes share while a pack loads. */
#ifndef LOOT_LOADER_H
#define LOOT_LOADER_H

#include "loot/model/model.h"

typedef struct loot_loader {
    const dk_folder *folder;
    dk_loot_pack *pack;
    dk_arena *arena;   /* The pack's. */
    dk_arena *scratch; /* Gone once the pack has loaded. */
    dk_report *report;
} loot_loader;

/* A "did you mean" compares a name with all others, so only this many problems get one. */
enum { MAX_HINTS = 200 };

#define LOAD_ERROR(load, at, ...) dk_report_error((load)->report, (at).path, (at).line, __VA_ARGS__)
#define LOAD_WARNING(load, at, ...)                                                                \
    dk_report_warning((load)->report, (at).path, (at).line, __VA_ARGS__)

/* ---- Memory. A failure is noted in the report, which ends the load after the present pass. */

/* A zeroed array in the pack or in the scratch arena, or NULL. */
void *dk_load_array(loot_loader *load, dk_arena *arena, size_t count, size_t size);
#define LOAD_NEW(load, type, count)                                                                \
    ((type *)dk_load_array(load, (load)->arena, count, sizeof(type)))
#define LOAD_SCRATCH(load, type, count)                                                            \
    ((type *)dk_load_array(load, (load)->scratch, count, sizeof(type)))

/* A copy in the pack, or "" on failure. NULL stays NULL. */
const char *dk_load_text(loot_loader *load, const char *text);

/* ---- Common problems */

/* Reports an inverted range, and puts it right so that checking can go on. */
range dk_load_range(loot_loader *load, origin at, const char *what, int min, int max);

/* Reports a name that is in none of `indexes`, which end with NULL, and the nearest that is. */
void dk_load_missing(loot_loader *load, reference name, const char *what,
                     const name_index *const *indexes);

#endif
