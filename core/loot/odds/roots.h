/* The graphs of a kill context: one for each set of encounters whose classes roll alike. */
#ifndef LOOT_ODDS_ROOTS_H
#define LOOT_ODDS_ROOTS_H

#include "loot/odds/graph.h"

typedef struct encounter_root encounter_root;

typedef struct root_link {
    encounter_root *root;
    struct root_link *next;
} root_link;

/* Where an encounter enters the graph. */
struct encounter_root {
    const loot_encounter *encounter;
    const loot_monster *species; /* If it has named items of its own. */
    odds_node *class, *pity;     /* `pity` is NULL unless a rule can add its drop. */
    root_link links[2];          /* In the lists of those two nodes. */
};

/* The roots share their level, as far as it matters. */
typedef struct rooted_graph {
    odds_graph graph;
    encounter_root *roots;
    size_t count;
} rooted_graph;

/* The cap, or 0 if no kill can go past it. */
int dk_binding_cap(const kill_context *ctx, shape_kind shape);

/* Calls `solve` on each graph, complete but with no distribution worked out, until one fails. */
dk_status dk_each_graph(const kill_context *ctx, odds_workspace *ws, bool needs_quality,
                        dk_status (*solve)(rooted_graph *, void *), void *state, dk_arena *arena);

/* The root's kill when its rule adds its drop. Valid until the graph is used again. */
const distribution *dk_root_with_pity(odds_graph *g, const encounter_root *root);

#endif
