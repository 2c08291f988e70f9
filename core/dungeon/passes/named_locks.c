/* The keys and rewards of locks that a flow or a layout has named. */
#include "dungeon/common/graph.h"
#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"

dk_status dk_place_named_keys(dk_dungeon_draft *draft, dk_rng *rng) {
    if (draft->options->locks)
        return DK_FAIL(draft->err, DK_ERR_BAD_OPTION,
                       "locks cannot be added to a %s that has locks or keys of its own",
                       draft->options->layout ? "layout" : "flow");
    for (int id = 0; id < draft->room_count; id++) {
        const dk_room *room = &draft->rooms[id];
        for (size_t i = 0; i < room->key_count; i++) {
            const dk_entity key = {.kind = DK_ENTITY_KEY, .room = id, .lock = room->keys[i]};
            bool placed;
            DK_TRY(dk_scatter_entity(draft, key, rng, &placed));
            if (!placed)
                return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                               "the room \"%s\" has no free floor for the key \"%s\"",
                               room->node ? room->node : room->plan->name, key.lock->name);
        }
    }
    return DK_OK;
}

/* Gives -1 as the `depth` of each room that this lock alone shuts off. */
static void walk_round(const dk_dungeon_draft *draft, const dk_lock *lock, dk_graph *graph,
                       int *depth) {
    while (graph->edge_count) dk_graph_unlink_last(graph);
    for (const dk_dungeon_edge *edge = draft->edges; edge < DK_END(draft->edges, draft->edge_count);
         edge++)
        if (edge->door == DK_NONE || draft->doors[edge->door].lock != lock)
            dk_graph_link(graph, edge->nodes[0], edge->nodes[1]);
    dk_graph_bfs(graph, draft->room_count, draft->start_room, depth + draft->room_count, depth);
}

static bool guards_a_reward(const dk_dungeon_draft *draft, const int *depth) {
    for (const dk_entity *e = draft->entities; e < DK_END(draft->entities, draft->entity_count);
         e++)
        if (depth[e->room] < 0 &&
            (e->kind == DK_ENTITY_KEY || e->kind == DK_ENTITY_CHEST || e->kind == DK_ENTITY_EXIT))
            return true;
    return false;
}

/* In the deepest room behind the lock that has space: a chamber in plain view, if there is one. */
static dk_status add_chest(dk_dungeon_draft *draft, const int *depth, dk_rng *rng) {
    bool placed = false;
    for (int choosy = 1; choosy >= 0; choosy--)
        for (int i = draft->room_count - 1; i >= 0 && !placed; i--) {
            const dk_entity chest = {.kind = DK_ENTITY_CHEST, .room = draft->order[i]};
            const dk_room *room = &draft->rooms[chest.room];
            if (depth[chest.room] < 0 && (!choosy || (dk_room_is_chamber(room) && !room->hidden)))
                DK_TRY(dk_scatter_entity(draft, chest, rng, &placed));
        }
    return DK_OK;
}

dk_status dk_reward_named_locks(dk_dungeon_draft *draft, dk_rng *rng) {
    dk_graph graph;
    int *depth = DK_NEW(draft->arena, int, 2 * (size_t)draft->room_count);
    if (!depth || !dk_graph_create(&graph, draft->room_count, draft->edge_count, draft->arena))
        return DK_FAIL_MEMORY(draft->err);
    /* In the order of the doors, which a flow and its saved layout share. */
    bool done[DK_MAX_FLOW_LOCKS] = {0};
    for (int i = draft->door_count - 1; i >= 0; i--) {
        const dk_lock *lock = draft->doors[i].lock;
        if (!lock || done[lock - draft->named_locks]) continue;
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        done[lock - draft->named_locks] = true;
        walk_round(draft, lock, &graph, depth);
        if (!guards_a_reward(draft, depth)) DK_TRY(add_chest(draft, depth, rng));
    }
    return DK_OK;
}
