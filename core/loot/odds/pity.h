/* How often pity pays out and is reset: at the present counter, and over many kills. */
#ifndef LOOT_ODDS_PITY_H
#define LOOT_ODDS_PITY_H

#include "loot/odds/solve.h"

typedef struct pity_rates {
    bool in_force;
    double hit_now, hit_long_run; /* The chance that a kill resets the counter. */
    double *paid;                 /* By rule: how often, in the long run, it adds its drop. */
} pity_rates;

dk_status dk_pity_rates(const kill_context *ctx, dk_arena *arena, pity_rates *out, dk_error *err);

#endif
