/* The table of odds for a kill, which a simulation and a forecast build on. */
#ifndef LOOT_ODDS_TABLE_H
#define LOOT_ODDS_TABLE_H

#include "loot/odds/pity.h"

typedef struct odds_query {
    kill_context ctx;
    target_list targets;
} odds_query;

/* Checks what is asked, and fills in all of `odds` that says so. */
dk_status dk_open_query(const dk_loot_pack *pack, const dk_loot_options *options,
                        const dk_loot_filter *filter, dk_arena *arena, odds_query *q,
                        dk_loot_odds *odds, dk_error *err);

/* Gives `odds` its pity, its tiers, and a row for every target in the order of the targets. */
dk_status dk_solve_query(const odds_query *q, dk_arena *arena, dk_loot_odds *odds, dk_error *err);

/* Sorts the rows, and leaves out what cannot drop unless it is the one thing that was asked about.
 */
void dk_finish_rows(dk_loot_odds *odds);

#endif
