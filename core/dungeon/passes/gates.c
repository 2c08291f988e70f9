/* Takes away the doors that got no lock, in a style that has no use for others. */
#include "dungeon/passes/passes.h"

dk_status dk_remove_open_gates(dk_dungeon_draft *draft, dk_rng *rng) {
    if (!draft->rules->only_locked_doors) return DK_OK;
    /* Doors are listed in the order of their edges, so each moves only towards the front. */
    int kept = 0;
    for (dk_dungeon_edge *edge = draft->edges; edge < DK_END(draft->edges, draft->edge_count);
         edge++) {
        if (edge->door == DK_NONE) continue;
        const dk_door *first = &draft->doors[edge->door];
        const int span = first->span;
        if (first->lock) {
            memmove(&draft->doors[kept], first, (size_t)span * sizeof *first);
            edge->door = kept;
            kept += span;
            continue;
        }
        for (int part = 0; part < span; part++)
            dk_grid_set(&draft->grid, first[part].at, DK_TILE_FLOOR);
        edge->door = DK_NONE;
        edge->kind = DK_LINK_OPEN;
    }
    draft->door_count = kept;
    return DK_OK;
}
