/* How long a Markov chain takes to gain some copies. */
#ifndef LOOT_FORECAST_WAITING_H
#define LOOT_FORECAST_WAITING_H

#include "delvekit/loot.h"
#include "loot/odds/chain.h"

/* Fills in the mean, the percentiles and `sure`, and `within`, which has room for
 * `forecast->kills`. Fails with DK_ERR_NO_MEMORY or DK_ERR_LIMIT. */
dk_status dk_solve_waiting(const markov_chain *chain, double *within, dk_loot_forecast *forecast);

#endif
