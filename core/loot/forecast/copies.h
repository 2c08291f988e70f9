/* How many copies of something one kill drops: the whole distribution, where the odds give only the
 * chance of one or more, and the mean. */
#ifndef LOOT_FORECAST_COPIES_H
#define LOOT_FORECAST_COPIES_H

#include "loot/odds/targets.h"

typedef enum drop_role {
    BYSTANDER,
    COPY,
    FORBIDDEN /* A kill that drops it is left out of every chance. */
} drop_role;

typedef struct copy_query {
    int copies; /* Wanted are the chances of exactly 0, 1, and so on up to one less than this. */
    drop_role (*role_of)(const drop *d, const void *state);
    const void *state;
    const loot_pity *forbidden_hits; /* If not NULL, this rule's hits are forbidden too. */
    /* Gets the chances in one encounter: without the drop of its pity rule, and with it. */
    void (*record)(size_t encounter, bool paid, const exact *chances, void *sums);
    void *sums;
} copy_query;

/* Adds what it took to `*work`, and shares the limit on that. Fails with DK_ERR_NO_MEMORY or
 * DK_ERR_LIMIT. Call it through the context's version. */
dk_status dk_solve_copies(const kill_context *ctx, const copy_query *query, uint64_t *work,
                          dk_arena *arena);

#endif
