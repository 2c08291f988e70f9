/* Budgets treasure backwards from the dead ends, so that they pay best. The start gets none. */
#include "dungeon/passes/passes.h"

enum { MIN_BUDGET = 10 };

dk_status dk_budget_treasure(dk_dungeon_draft *draft, dk_rng *rng) {
    for (int i = dk_node_count(draft) - 1; i > 0; i--) {
        const int node = draft->order[i];
        dk_node_info *info = &draft->info[node], *parent = &draft->info[info->parent];
        if (node >= draft->room_count) {
            parent->treasure_budget = dk_max(parent->treasure_budget, info->treasure_budget);
            continue;
        }
        const dk_room *room = &draft->rooms[node];
        const bool dead_end = !room->cap && (info->degree == 1 || room->hidden);
        info->treasure_budget =
            dead_end ? DK_FULL_BUDGET : dk_max(info->treasure_budget, MIN_BUDGET);
        if (!room->hidden)
            parent->treasure_budget = dk_max(parent->treasure_budget, info->treasure_budget / 3);
    }
    draft->info[draft->start_room].treasure_budget = 0;
    return DK_OK;
}
