/* The classes and items that some kills can reach, each with its distribution.
 *
 * A node is worked out once from its children, so the cost follows the size of the tables and not
 * the number of paths through them. Where quality matters, a class has a node for each bonus that
 * it can be reached with. */
#ifndef LOOT_ODDS_GRAPH_H
#define LOOT_ODDS_GRAPH_H

#include "loot/kill_context.h"
#include "loot/model/rules.h"
#include "loot/odds/distribution.h"

typedef struct odds_node odds_node;

typedef struct odds_edge {
    odds_node *parent, *child;
    exact chance;  /* That one pick takes it; or, in `always`, that it drops... */
    exact failure; /* ...and that it does not, if it is not certain. */
    struct odds_edge *next_to_child, *next_hit_choice;
} odds_edge;

/* Nodes that must be solved together. */
typedef struct odds_cycle {
    odds_node **members;
    size_t size;
    bool linear;   /* Each member is a single pick, so one matrix serves every target. */
    exact *matrix; /* Factored. */
    exact *vector, *baseline;
} odds_cycle;

struct odds_node {
    const loot_class *class; /* As the view has it. */
    const class_shape *shape;
    const loot_entry *entry; /* Of an item; then `class` is NULL. */
    bonus bonus;
    distribution value;
    series pick_counts;     /* The ITEM_COUNT part of one pick. */
    exact nothing;          /* The chance that a pick is empty. */
    exact per_count;        /* The chance of each number of picks. */
    odds_edge *edges;       /* As entry_at() orders them. */
    odds_edge *parents;     /* The edges that lead here. */
    odds_edge *hit_choices; /* The choices that can give a hit. */
    odds_cycle *cycle;      /* Or NULL. */
    size_t place;           /* In the graph's order. */
    bool can_hit;
    struct root_link *roots; /* The encounters that begin here. */
    odds_node *next_variant; /* Of the same class or item, with another bonus or name. */
};

typedef struct odds_graph {
    const kill_context *ctx;
    odds_workspace *workspace;
    dk_arena *arena;
    bool tracks_bonus;
    int level;
    odds_node **by_class, **by_item; /* Lent to the graph empty. */
    odds_node **nodes;               /* Once complete, children come before parents. */
    size_t count, capacity, terms_held;
    odds_node **marked; /* Those that can give a hit. */
    size_t marked_count;
    size_t *waiting; /* A heap of the places of those that have not been worked out yet. */
    size_t waiting_count;
    distribution roll, pick, trial; /* Scratch space. */
} odds_graph;

/* These fail with DK_ERR_NO_MEMORY, or with DK_ERR_LIMIT when memory or work passes its limit. */

/* Set the members up to `by_item` first, and zero the rest. */
dk_status dk_graph_open(odds_graph *g);

/* Empties `by_class` and `by_item` again, so that a graph costs no more than its own nodes. */
void dk_graph_close(const odds_graph *g);

/* The node for `entry`, when it is reached with that bonus. */
dk_status dk_graph_add(odds_graph *g, const loot_entry *entry, const bonus *inherited,
                       odds_node **out);

/* Adds all that the nodes lead to, puts children before parents, and marks the cycles. */
dk_status dk_graph_complete(odds_graph *g);

/* While entries of that total weight remain: the chance that a pick is empty, and that it takes an
 * entry of weight 1. */
exact dk_chance_of_nothing(const odds_graph *g, const loot_class *class, uint64_t total);
exact dk_chance_per_weight(const odds_graph *g, const loot_class *class, uint64_t total);

#endif
