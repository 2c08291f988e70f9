/* The classes and items that some kills can reach, each with its outlook.
 *
 * A node is worked out once from its children, so the cost follows the size of the tables and not
 * the number of paths through them. Where quality matters, a class has a node for each bonus that
 * it can be reached with. */
#ifndef LOOT_ODDS_GRAPH_H
#define LOOT_ODDS_GRAPH_H

#include "loot/kill_context.h"
#include "loot/model/rules.h"
#include "loot/odds/distribution.h"

typedef struct node node;

typedef struct edge {
    node *parent, *child;
    exact chance; /* That one pick takes it. */
    struct edge *next_to_child, *next_changed;
} edge;

/* Nodes that must be solved together. */
typedef struct cycle {
    node **members;
    size_t size;
    bool linear;   /* Each member is a single pick, so one matrix serves every question. */
    exact *matrix; /* Factored. */
    exact *vector, *baseline;
} cycle;

struct node {
    const loot_class *class;
    const loot_entry *entry; /* Of an item; then `class` is NULL. */
    bonus bonus;
    outlook value;
    series pick_counts;  /* The ANY part of one pick. */
    exact nothing;       /* The chance that a pick is empty. */
    edge *edges;         /* As entry_at() orders them. */
    edge *parents;       /* The edges that lead here. */
    edge *changed_picks; /* The choices that can give a hit. */
    cycle *cycle;        /* Or NULL. */
    size_t place;        /* In the graph's order. */
    node *next_alike;    /* Of the same class or item. */
};

typedef struct graph {
    const hunt *hunt;
    algebra *algebra;
    dk_arena *arena;
    bool tracks_bonus;
    node **by_class, **by_item;
    node **nodes; /* Once complete, children come before parents. */
    size_t count, capacity, terms_held;
    bool *changed; /* By place: the node can give a hit. */
    outlook roll, pick, trial;
} graph;

/* These fail with DK_ERR_NO_MEMORY, or with DK_ERR_LIMIT when the question is too big. */

dk_status dk_graph_open(graph *g, const hunt *h, algebra *a, bool tracks_bonus, dk_arena *arena);

/* The node for `entry`, when it is reached with that bonus. */
dk_status dk_graph_add(graph *g, const loot_entry *entry, const bonus *inherited, node **out);

/* Adds all that the nodes lead to, puts children before parents, and marks the cycles. */
dk_status dk_graph_complete(graph *g);

/* While entries of that total weight remain: the chance that a pick is empty, and that it takes an
 * entry of weight 1. */
exact dk_chance_of_nothing(const graph *g, const loot_class *class, uint64_t total);
exact dk_chance_per_weight(const graph *g, const loot_class *class, uint64_t total);

#endif
