/* The distribution of one class, from those of its entries. */
#ifndef LOOT_ODDS_EVALUATE_H
#define LOOT_ODDS_EVALUATE_H

#include "loot/odds/graph.h"

typedef enum odds_pass {
    PASS_COUNTS, /* Finds the ITEM_COUNT part, which is the same for every target. */
    PASS_HITS    /* Finds the other parts, for one target. */
} odds_pass;

/* Leaves it in `g->roll`, given the node's children as they stand. */
dk_status dk_graph_evaluate(odds_graph *g, odds_node *n, odds_pass p);

#endif
