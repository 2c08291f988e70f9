/* The steady state of a Markov chain that is too large to eliminate, by Gauss-Seidel iteration. */
#ifndef LOOT_ODDS_SWEEPS_H
#define LOOT_ODDS_SWEEPS_H

#include "loot/odds/elimination.h"

/* Gives each state's share of the steps in the long run, to about 13 digits. Some state must be
 * reachable from all, and step to itself. Only the order of `e` is used, which dk_eliminate() finds
 * even if it reaches its limit. Fails with DK_ERR_NO_MEMORY or DK_ERR_LIMIT. */
dk_status dk_steady_state(const elimination *e, const double **out);

#endif
