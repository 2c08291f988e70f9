/* A Markov chain with a step for each kill. Its states are what a player carries from kill to kill:
 * counters, and the `once` items that have dropped. A step may also gain copies of a target. */
#ifndef LOOT_ODDS_CHAIN_H
#define LOOT_ODDS_CHAIN_H

#include "delvekit/error.h"
#include "delvekit/hash_table.h"

typedef struct chain_edge {
    uint32_t to;
    int gain;
    double chance;
} chain_edge;

/* A state is named by its key. No step lowers the key's first number, and most steps raise the key
 * as a whole, compared number by number: that is what keeps elimination sparse. */
typedef struct chain_state {
    const int *key;
    size_t first_edge, end_edge;
    double finish; /* The chance of gaining, in one step, all the copies that could be wanted. */
    bool can_finish;
} chain_state;

/* Start with `{.arena = arena, .key_length = n}`. State 0 is the first. */
typedef struct markov_chain {
    dk_arena *arena;
    size_t key_length;
    chain_state *states;
    size_t count, capacity;
    chain_edge *edges;
    size_t edge_count, edge_capacity;
    dk_hash_table by_key;
    size_t expanding;
} markov_chain;

/* These fail with DK_ERR_NO_MEMORY, or with DK_ERR_LIMIT when the chain grows too large. */

/* Finds every state that can be reached. `expand` adds the steps from the one with that key. */
dk_status dk_chain_build(markov_chain *chain, const int *start,
                         dk_status (*expand)(markov_chain *, const int *key, void *), void *state);

/* For `expand`. Add every step that can happen, even if its chance rounds to 0. */
dk_status dk_chain_add_step(markov_chain *chain, const int *key, int gain, double chance);
void dk_chain_add_finish(markov_chain *chain, double chance);

#endif
