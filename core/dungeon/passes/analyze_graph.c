/* Works out from a style's graph each room's depth, which rooms are hidden, and which doors can be
 * locked. */
#include "dungeon/common/graph.h"
#include "dungeon/passes/passes.h"

static bool is_room(const dk_dungeon_draft *draft, int node) {
    return node < draft->room_count;
}

/* A room is hidden unless it can be reached without a secret door. */
static dk_status find_hidden_rooms(dk_dungeon_draft *draft, int *depth) {
    const int nodes = dk_node_count(draft);
    dk_graph open;
    if (!dk_graph_create(&open, nodes, draft->edge_count, draft->arena))
        return DK_FAIL_MEMORY(draft->err);
    for (const dk_dungeon_edge *edge = draft->edges; edge < DK_END(draft->edges, draft->edge_count);
         edge++)
        if (!edge->secret) dk_graph_link(&open, edge->nodes[0], edge->nodes[1]);
    dk_graph_bfs(&open, nodes, draft->start_room, draft->order, depth);
    for (int room = 0; room < draft->room_count; room++)
        draft->rooms[room].hidden = depth[room] < 0;
    return DK_OK;
}

static bool has_secrets(const dk_dungeon_draft *draft) {
    for (int i = 0; i < draft->edge_count; i++)
        if (draft->edges[i].secret) return true;
    return false;
}

/* Where one stands on coming into the node. */
static dk_point entry_point(const dk_dungeon_draft *draft, int node) {
    const int entrance = draft->info[node].entrance;
    return entrance == DK_NONE ? draft->rooms[node].center : draft->edges[entrance].at;
}

static void enter(dk_dungeon_draft *draft, int node, int parent, int edge) {
    dk_node_info *info = &draft->info[node];
    info->parent = parent;
    info->entrance = edge;
    info->distance = draft->info[parent].distance +
                     dk_distance(entry_point(draft, parent), entry_point(draft, node));
    if (!is_room(draft, node)) return;
    const int room_before = is_room(draft, parent) ? parent : draft->info[parent].parent;
    draft->rooms[node].depth = draft->rooms[room_before].depth + 1;
}

/* Queues the node's unseen neighbours. A corridor adds no depth, so it is crossed at once. */
static int visit(dk_dungeon_draft *draft, const dk_graph *graph, int node, int count) {
    for (int half = graph->first[node]; half >= 0; half = graph->next[half]) {
        const int to = graph->leads_to[half];
        if (!is_room(draft, to) || !(draft->rooms[to].cap || draft->rooms[to].hidden))
            draft->info[node].degree++;
        if (to == draft->start_room || draft->info[to].parent != DK_NONE) continue;
        enter(draft, to, node, half / 2);
        draft->order[count++] = to;
        if (!is_room(draft, to)) count = visit(draft, graph, to, count);
    }
    return count;
}

static dk_status walk_from_start(dk_dungeon_draft *draft) {
    const int nodes = dk_node_count(draft);
    dk_graph graph;
    if (!dk_graph_create(&graph, nodes, draft->edge_count, draft->arena))
        return DK_FAIL_MEMORY(draft->err);
    for (const dk_dungeon_edge *edge = draft->edges; edge < DK_END(draft->edges, draft->edge_count);
         edge++)
        dk_graph_link(&graph, edge->nodes[0], edge->nodes[1]);
    for (int node = 0; node < nodes; node++)
        draft->info[node] = (dk_node_info){.parent = DK_NONE, .entrance = DK_NONE};

    draft->order[0] = draft->start_room;
    for (int i = 0, count = 1; i < count; i++)
        if (is_room(draft, draft->order[i])) count = visit(draft, &graph, draft->order[i], count);
    return DK_OK;
}

static bool has_own_door(const dk_dungeon_draft *draft, int node) {
    if (!is_room(draft, node) || node == draft->start_room) return false;
    const dk_room *room = &draft->rooms[node];
    return !room->cap && !room->hidden && draft->edges[draft->info[node].entrance].door != DK_NONE;
}

static dk_status find_lockable_doors(dk_dungeon_draft *draft) {
    const int nodes = dk_node_count(draft);
    dk_spanning_tree tree;
    if (!dk_tree_create(&tree, nodes, draft->arena)) return DK_FAIL_MEMORY(draft->err);
    for (int i = 0; i < nodes; i++) {
        const int node = draft->order[i];
        dk_tree_add(&tree, node, draft->info[node].parent, has_own_door(draft, node));
    }
    for (int i = 0; i < draft->edge_count; i++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const int a = draft->edges[i].nodes[0], b = draft->edges[i].nodes[1];
        if (draft->info[a].entrance != i && draft->info[b].entrance != i)
            dk_tree_add_loop(&tree, a, b);
    }
    for (int node = 0; node < nodes; node++) draft->info[node].lockable = tree.lockable[node];
    return DK_OK;
}

dk_status dk_analyze_graph(dk_dungeon_draft *draft, dk_rng *rng) {
    const size_t nodes = (size_t)dk_node_count(draft);
    draft->info = dk_arena_alloc(draft->arena, nodes * sizeof *draft->info);
    draft->order = dk_arena_alloc(draft->arena, 2 * nodes * sizeof *draft->order);
    if (!draft->info || !draft->order) return DK_FAIL_MEMORY(draft->err);
    if (has_secrets(draft)) DK_TRY(find_hidden_rooms(draft, draft->order + nodes));
    DK_TRY(walk_from_start(draft));
    for (const dk_room *room = draft->rooms; room < DK_END(draft->rooms, draft->room_count); room++)
        if (!room->cap && !room->hidden) draft->max_depth = dk_max(draft->max_depth, room->depth);
    return draft->options->locks ? find_lockable_doors(draft) : DK_OK;
}
