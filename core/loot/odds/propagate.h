/* Works out the distribution of every node of a complete graph, from the items upwards. */
#ifndef LOOT_ODDS_PROPAGATE_H
#define LOOT_ODDS_PROPAGATE_H

#include "loot/odds/graph.h"

/* How many items each node drops. Call it once, before any of those below. */
dk_status dk_graph_count_items(odds_graph *g);

/* For each target: clear the hits, set the chance that each item's node is one, propagate them, and
 * read the nodes. Only the nodes above those items are visited, and in each only the choices that
 * lead to them. */
void dk_graph_clear_hits(odds_graph *g);
void dk_graph_set_hit(odds_graph *g, odds_node *item, exact chance, exact last);
void dk_graph_mark(odds_graph *g, odds_node *item); /* For one whose parts have been set by hand. */
dk_status dk_graph_propagate_hits(odds_graph *g);

#endif
