/* Mean rewards in a Markov chain, by eliminating its states one at a time. As in the method of
 * Grassmann, Taksar and Heyman, a pivot is the sum of the ways out of a state and never 1 less the
 * way back to it. Nothing is subtracted, so the rarest drop keeps all its digits. */
#ifndef LOOT_ODDS_ELIMINATION_H
#define LOOT_ODDS_ELIMINATION_H

#include "loot/odds/chain.h"

typedef struct sparse_term {
    size_t place;
    double factor;
} sparse_term;

typedef struct eliminated_row {
    const chain_state *state;
    size_t key_length;
    size_t lower, upper, end; /* Its terms: those of earlier rows, then those of later ones. */
    /* 0 for the last of a closed set of states, which the chain never leaves and where it gains
     * nothing. */
    double pivot;
    double exit; /* The chance of a gain, or of a higher first number, before a later row. */
} eliminated_row;

typedef struct elimination {
    const markov_chain *chain;
    eliminated_row *rows; /* By falling key. */
    size_t *places;       /* By state. */
    sparse_term *terms;
    size_t term_count, term_capacity;
} elimination;

/* Fails with DK_ERR_NO_MEMORY, or with DK_ERR_LIMIT if the rows fill up. */
dk_status dk_eliminate(const markov_chain *chain, elimination *out);

typedef struct chain_rewards {
    double each_step, on_finishing;
    const double *by_state;        /* Added to `each_step`; or NULL. */
    double closed;                 /* The whole reward from a closed set on... */
    const double *closed_by_state; /* ...or, if this is set, from the last state of each. */
    double *per_round; /* If set, gets for each such state the reward until it comes again. */
} chain_rewards;

/* Fills `values[gained * count + state]` with the mean reward until `copies` have been gained.
 * False if the work has been stopped. */
bool dk_mean_rewards(const elimination *e, const chain_rewards *rewards, int copies,
                     double *values);

#endif
