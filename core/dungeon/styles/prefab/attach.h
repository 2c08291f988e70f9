/* Growing a prefab dungeon: attach.c places one room, and grow.c decides where and when. */
#ifndef DUNGEON_STYLES_PREFAB_ATTACH_H
#define DUNGEON_STYLES_PREFAB_ATTACH_H

#include "dungeon/styles/prefab/layout.h"

/* Limits on a site's `work`. Past each, in turn: no more loops are sought, no attempt is begun, and
 * nothing more is placed. They make a hopeless kit fail quickly, and the same way everywhere. */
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

/* What sort of room is looked for. */
typedef struct dk_wish {
    uint64_t role;    /* DK_TAG_START, _CAP, _SECRET or _EXIT; 0 for an ordinary room. */
    bool onward;      /* It has a second connection. */
    bool no_corridor; /* It is not tagged corridor. */
    bool owed;        /* It is still short of its `min`. */
    bool unled;       /* If it is a corridor, the caller will lead it on. */
    bool flat, tall;  /* It has one floor, or leads down. */
} dk_wish;

typedef struct dk_grower {
    dk_site *site;
    const dk_dungeon_options *options;
    dk_rng *rng;
    int *uses; /* How many of each template stand. */
    int limit; /* How many pieces may stand, for now. */
    bool tidy; /* A corridor is kept only if it leads somewhere. */

    /* The templates that the last wish allowed, and their running total of weight. */
    int *offers;
    uint64_t *totals;
    int offer_count;

    int64_t refusals[DK_REFUSALS];
} dk_grower;

/* Each of these adds a piece, or a corridor and what it leads to, or else returns false. */

bool dk_grow_start(dk_grower *g);
bool dk_grow_at(dk_grower *g, dk_opening opening, dk_wish wish);

/* Tries every cap, so that one is added if any fits. */
bool dk_grow_cap(dk_grower *g, dk_opening opening);

/* Adds a room with a second connection that meets one of another piece. */
bool dk_grow_loop_at(dk_grower *g, dk_opening opening);

/* The same by way of one more room, drawn by chance. */
bool dk_grow_detour_at(dk_grower *g, dk_opening opening);

/* Cuts stairs in the piece's floor `z`, and adds a room below them. */
bool dk_grow_below(dk_grower *g, int piece, int z, dk_wish wish);

/* Takes away the pieces added since `earlier` was copied from the site. */
void dk_grow_revert(dk_grower *g, const dk_site *earlier);

#endif
