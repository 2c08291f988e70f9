/* What a ledger carries from roll to roll: pity, the counters of banners, and `once` items. It is
 * kept by name, so that it outlasts changes to the pack. The server and `delvekit verify` both use
 * this, and so cannot disagree. */
#ifndef SERVICE_LEDGERS_PROGRESS_H
#define SERVICE_LEDGERS_PROGRESS_H

#include "ledgers/request.h"

typedef struct dk_group_counter {
    const char *group, *name;
    int value;
} dk_group_counter;

/* Starts zeroed. It borrows its arrays and strings, and never writes to them. */
typedef struct dk_progress {
    int misses;
    const dk_group_counter *counters; /* Those of one group stand together. */
    size_t counter_count;
    dk_name_list owned;
} dk_progress;

/* Sets the misses and counters of `options`, and adds the owned items to its exclusions. What the
 * pack no longer has is left out. */
dk_status dk_progress_apply(const dk_progress *progress, const dk_loot_pack *pack,
                            dk_loot_options *options, dk_arena *arena, dk_error *err);

/* Goes on to after the kill. It then borrows from `arena` and the kill's pack as well. */
dk_status dk_progress_advance(dk_progress *progress, const dk_loot_kill *kill, dk_arena *arena,
                              dk_error *err);

/* As the members `misses`, `counters` and `owned` of a JSON object. */
void dk_progress_write(const dk_progress *progress, dk_buf *out);
dk_progress dk_progress_read(const dk_doc *doc, const dk_node *object);

dk_progress dk_progress_copy(const dk_progress *progress, dk_block *block);

#endif
