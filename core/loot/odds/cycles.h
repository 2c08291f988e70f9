/* The distributions of classes that lead to one another. */
#ifndef LOOT_ODDS_CYCLES_H
#define LOOT_ODDS_CYCLES_H

#include "loot/odds/evaluate.h"

/* The nodes below the cycle must have been solved. */
dk_status dk_solve_cycle(odds_graph *g, odds_cycle *c, odds_pass p);

#endif
