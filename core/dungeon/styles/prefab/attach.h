/* Attaching one room to a layout. grow.c decides where and when. */
#ifndef DUNGEON_STYLES_PREFAB_ATTACH_H
#define DUNGEON_STYLES_PREFAB_ATTACH_H

#include "dungeon/styles/prefab/layout.h"

/* Limits on a layout's `work`. Past each, in turn: no more loops are sought, no attempt is begun,
 * and nothing more is placed. They make a hopeless kit fail quickly, alike on every machine. */
enum { DK_LOOP_WORK = 10000000, DK_RETRY_WORK = 20000000, DK_MAX_WORK = 120000000 };

/* Why a room was turned away, for the message when a kit cannot grow. */
typedef enum dk_refusal {
    DK_REFUSED_OVERLAP,
    DK_REFUSED_MAX,
    DK_REFUSED_DEPTH,
    DK_REFUSED_AVOID,
    DK_REFUSED_FLOORS,
    DK_REFUSED_SIZE,
    DK_REFUSALS
} dk_refusal;

/* Which templates may be drawn. */
typedef struct dk_room_filter {
    uint64_t role;               /* DK_TAG_START, _CAP, _SECRET or _EXIT; 0 for an ordinary room. */
    bool no_dead_end;            /* It has a second connection. */
    bool no_corridor;            /* It is not tagged corridor. */
    bool below_min;              /* It is still short of its `min`. */
    bool allow_loose_corridor;   /* The caller attaches the room after a corridor. */
    bool one_floor, multi_floor; /* It has one floor, or leads down. */
} dk_room_filter;

typedef struct dk_attacher {
    dk_prefab_layout *layout;
    const dk_dungeon_options *options;
    dk_rng *rng;
    int *uses; /* How many pieces there are of each template. */
    int limit; /* How many pieces there may be, for now. */

    /* Whether to apply the rules that are only for looks, which later attempts drop: a corridor
     * must lead somewhere, and stairs come late and keep clear of doors. */
    bool strict;

    /* The templates that the last filter allowed, and their running total of weight. */
    int *candidates;
    uint64_t *totals;
    int candidate_count;

    int64_t refusals[DK_REFUSALS];
} dk_attacher;

/* Each of these adds a piece, or a corridor and what it leads to, or else returns false. */

bool dk_attach_start(dk_attacher *a);
bool dk_attach_room(dk_attacher *a, dk_opening opening, dk_room_filter filter);

/* Tries every cap, so that one is added if any fits. */
bool dk_attach_cap(dk_attacher *a, dk_opening opening);

/* Adds a room with a second connection that meets one of another piece. */
bool dk_attach_loop(dk_attacher *a, dk_opening opening);

/* The same with a random room before it. */
bool dk_attach_two_room_loop(dk_attacher *a, dk_opening opening);

/* Cuts stairs in the piece's floor `z`, and adds a room below them. */
bool dk_attach_below(dk_attacher *a, int piece, int z, dk_room_filter filter);

/* Takes away the pieces added since `earlier` was copied from the layout. */
void dk_attach_revert(dk_attacher *a, const dk_prefab_layout *earlier);

#endif
