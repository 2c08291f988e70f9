/* Measures the graph that a style has made: depths, hidden rooms, and doors that can be locked. */
#include "dungeon/common/graph.h"
#include "dungeon/draft/draft.h"

static bool is_room(const dk_build *build, int node) {
    return node < build->room_count;
}

/* A room is hidden unless it can be reached without a secret door. */
static dk_status find_hidden_rooms(dk_build *build, int *depth) {
    const int nodes = dk_node_count(build);
    dk_graph open;
    if (!dk_graph_create(&open, nodes, build->way_count, build->arena))
        return DK_FAIL_MEMORY(build->err);
    for (const dk_way *way = build->ways; way < build->ways + build->way_count; way++)
        if (!way->secret) dk_graph_link(&open, way->nodes[0], way->nodes[1]);
    dk_graph_walk(&open, nodes, build->start_room, build->order, depth);
    for (int room = 0; room < build->room_count; room++)
        build->rooms[room].hidden = depth[room] < 0;
    return DK_OK;
}

static bool has_secrets(const dk_build *build) {
    for (int i = 0; i < build->way_count; i++)
        if (build->ways[i].secret) return true;
    return false;
}

/* Where one stands on coming into the node. */
static dk_point arrival(const dk_build *build, int node) {
    const int entrance = build->facts[node].entrance;
    return entrance == DK_NONE ? build->rooms[node].center : build->ways[entrance].at;
}

static void enter(dk_build *build, int node, int parent, int way) {
    dk_node_facts *facts = &build->facts[node];
    facts->parent = parent;
    facts->entrance = way;
    facts->distance =
        build->facts[parent].distance + dk_distance(arrival(build, parent), arrival(build, node));
    if (!is_room(build, node)) return;
    const int room_before = is_room(build, parent) ? parent : build->facts[parent].parent;
    build->rooms[node].depth = build->rooms[room_before].depth + 1;
}

/* Queues the node's unseen neighbours. A corridor adds no depth, so it is crossed at once. */
static int visit(dk_build *build, const dk_graph *graph, int node, int count) {
    for (int end = graph->first[node]; end >= 0; end = graph->next[end]) {
        const int to = graph->leads_to[end];
        if (!is_room(build, to) || !(build->rooms[to].cap || build->rooms[to].hidden))
            build->facts[node].exits++;
        if (to == build->start_room || build->facts[to].parent != DK_NONE) continue;
        enter(build, to, node, end / 2);
        build->order[count++] = to;
        if (!is_room(build, to)) count = visit(build, graph, to, count);
    }
    return count;
}

static dk_status walk_from_start(dk_build *build) {
    const int nodes = dk_node_count(build);
    dk_graph graph;
    if (!dk_graph_create(&graph, nodes, build->way_count, build->arena))
        return DK_FAIL_MEMORY(build->err);
    for (const dk_way *way = build->ways; way < build->ways + build->way_count; way++)
        dk_graph_link(&graph, way->nodes[0], way->nodes[1]);
    for (int node = 0; node < nodes; node++)
        build->facts[node] = (dk_node_facts){.parent = DK_NONE, .entrance = DK_NONE};

    build->order[0] = build->start_room;
    for (int i = 0, count = 1; i < count; i++)
        if (is_room(build, build->order[i])) count = visit(build, &graph, build->order[i], count);
    return DK_OK;
}

static bool has_own_door(const dk_build *build, int node) {
    if (!is_room(build, node) || node == build->start_room) return false;
    const dk_room *room = &build->rooms[node];
    return !room->cap && !room->hidden && build->ways[build->facts[node].entrance].door != DK_NONE;
}

static dk_status find_lockable_doors(dk_build *build) {
    const int nodes = dk_node_count(build);
    dk_tree tree;
    if (!dk_tree_create(&tree, nodes, build->arena)) return DK_FAIL_MEMORY(build->err);
    for (int i = 0; i < nodes; i++) {
        const int node = build->order[i];
        dk_tree_add(&tree, node, build->facts[node].parent, has_own_door(build, node));
    }
    for (int i = 0; i < build->way_count; i++) {
        const int a = build->ways[i].nodes[0], b = build->ways[i].nodes[1];
        if (build->facts[a].entrance != i && build->facts[b].entrance != i)
            dk_tree_add_loop(&tree, a, b);
    }
    for (int node = 0; node < nodes; node++) build->facts[node].lockable = tree.lockable[node];
    return DK_OK;
}

dk_status dk_survey(dk_build *build, dk_rng *rng) {
    const size_t nodes = (size_t)dk_node_count(build);
    build->facts = dk_arena_alloc(build->arena, nodes * sizeof *build->facts);
    build->order = dk_arena_alloc(build->arena, 2 * nodes * sizeof *build->order);
    if (!build->facts || !build->order) return DK_FAIL_MEMORY(build->err);
    if (has_secrets(build)) DK_TRY(find_hidden_rooms(build, build->order + nodes));
    DK_TRY(walk_from_start(build));
    for (const dk_room *room = build->rooms; room < build->rooms + build->room_count; room++)
        if (!room->cap && !room->hidden) build->max_depth = dk_max(build->max_depth, room->depth);
    return build->options->locks ? find_lockable_doors(build) : DK_OK;
}
