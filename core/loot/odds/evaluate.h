/* The distribution of one class, from those of its entries. */
#ifndef LOOT_ODDS_EVALUATE_H
#define LOOT_ODDS_EVALUATE_H

#include "loot/odds/graph.h"

typedef enum pass {
    COUNTING, /* Finds the ITEM_COUNT part, which is the same for every target. */
    ASKING    /* Finds the other parts, for one target. */
} pass;

/* Leaves it in `g->roll`, given the node's children as they stand. */
dk_status dk_graph_evaluate(graph *g, node *n, pass p);

#endif
