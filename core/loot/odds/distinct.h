/* The distribution of picks without replacement. */
#ifndef LOOT_ODDS_DISTINCT_H
#define LOOT_ODDS_DISTINCT_H

#include "loot/odds/graph.h"

/* Appends a distinct class's picks to `g->roll`. */
dk_status dk_append_distinct_picks(odds_graph *g, const odds_node *n);

#endif
