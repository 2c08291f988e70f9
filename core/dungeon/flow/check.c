/* What makes a flow impossible, whatever the kit and the seed. */
#include <stdio.h>

#include "dungeon/common/planar.h"
#include "dungeon/flow/flow.h"

enum { LISTED_NODES = 8, LISTED_BYTES = 40 };

typedef struct node_list {
    char text[LISTED_NODES * (LISTED_BYTES + 4) + 32];
} node_list;

static node_list list_nodes(const dk_flow *flow, const bool *chosen) {
    node_list list = {""};
    size_t length = 0;
    int count = 0;
    for (int i = 0; i < flow->node_count; i++)
        if (chosen[i] && count++ < LISTED_NODES)
            length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s\"%.*s\"",
                                       length ? ", " : "", LISTED_BYTES, flow->roles[i].node);
    if (count > LISTED_NODES)
        snprintf(list.text + length, sizeof list.text - length, " and %d more",
                 count - LISTED_NODES);
    return list;
}

/* The edges within one floor, or all for DK_AUTO, with one for each pair of nodes. */
static bool create_graph(const dk_flow *flow, int floor, dk_graph *graph, dk_arena *arena) {
    if (!dk_graph_create(graph, flow->node_count, flow->edge_count, arena)) return false;
    for (int i = 0; i < flow->edge_count; i++) {
        const int a = flow->edges[i].ends[0], b = flow->edges[i].ends[1];
        if (floor != DK_AUTO && (flow->nodes[a].floor != floor || flow->nodes[b].floor != floor))
            continue;
        if (!dk_graph_are_linked(graph, a, b)) dk_graph_link(graph, a, b);
    }
    return true;
}

static dk_status check_one_piece(const dk_flow *flow, int *work, dk_arena *arena, dk_error *err) {
    const int count = flow->node_count;
    dk_graph graph;
    bool *lost = DK_NEW(arena, bool, (size_t)count);
    if (!lost || !create_graph(flow, DK_AUTO, &graph, arena)) return DK_FAIL_MEMORY(err);
    if (dk_graph_bfs(&graph, count, flow->start, work + count, work) == count) return DK_OK;
    for (int i = 0; i < count; i++) lost[i] = work[i] < 0;
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "flow is in pieces: no edges lead from the start, \"%.60s\", to %s",
                   flow->roles[flow->start].node, list_nodes(flow, lost).text);
}

dk_status dk_flow_check_flat(const dk_flow *flow, int floor, dk_arena *scratch, dk_error *err) {
    dk_graph graph;
    int *around = DK_NEW(scratch, int, 2 * (size_t)flow->edge_count);
    bool *tangled = DK_NEW(scratch, bool, (size_t)flow->node_count);
    if (!around || !tangled || !create_graph(flow, floor, &graph, scratch))
        return DK_FAIL_MEMORY(err);
    const dk_status status = dk_planar_embed(&graph, flow->node_count, around, scratch);
    if (status == DK_OK) return DK_OK;
    if (status == DK_ERR_NO_MEMORY ||
        !dk_planar_find_tangle(&graph, flow->node_count, tangled, scratch))
        return DK_FAIL_MEMORY(err);
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "flow cannot be drawn flat: the ways between %s would have to cross; %s",
                   list_nodes(flow, tangled).text,
                   floor == DK_AUTO ? "their floors differ, but no stairs were found that line up"
                                    : "take an edge away, or move a node to another floor");
}

int dk_flow_least_links(const dk_flow *flow, int edge) {
    const dk_gated_way *way = &flow->edges[edge];
    const dk_flow_node *a = &flow->nodes[way->ends[0]], *b = &flow->nodes[way->ends[1]];
    const int links = (int)way->lock_count + abs(a->floor - b->floor);
    if (!way->secret) return dk_max(links, 1);
    /* Between two rooms that are not hidden, what lies on the way is hidden from both. */
    return links + 1 + (links && a->depth >= 0 && b->depth >= 0);
}

static dk_status check_size(const dk_flow *flow, dk_error *err) {
    int rooms = flow->node_count;
    for (int i = 0; i < flow->edge_count; i++)
        rooms += dk_max(flow->between[i].most, dk_flow_least_links(flow, i) - 1);
    if (rooms <= DK_MAX_DUNGEON_ROOMS) return DK_OK;
    return DK_FAIL(err, DK_ERR_LIMIT,
                   "flow may take %d rooms, with those between its nodes, and the limit is %d",
                   rooms, DK_MAX_DUNGEON_ROOMS);
}

static dk_status check_floors_and_boss(const dk_flow *flow, dk_error *err) {
    int top = 0;
    for (int i = 0; i < flow->node_count; i++)
        if (flow->nodes[i].floor < flow->nodes[top].floor) top = i;
    if (flow->nodes[top].floor)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "flow: floors count from 0, but the highest node, \"%s\", is on floor %d",
                       flow->roles[top].node, flow->nodes[top].floor);
    if (!flow->roles[flow->start].boss) return DK_OK;
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "flow: \"%s\" is the start, which holds no monster, so it cannot be the boss",
                   flow->roles[flow->start].node);
}

static bool holds_key_to(const dk_room_role *role, const dk_gated_way *way) {
    for (size_t key = 0; key < role->key_count; key++)
        for (size_t lock = 0; lock < way->lock_count; lock++)
            if (role->keys[key] == way->locks[lock]) return true;
    return false;
}

/* Marks the boss's node, and those that can be reached only through it. False if the boss does not
 * end the dungeon: there is none in sight, or it guards the key to some other part. */
static bool mark_finale(const dk_flow *flow, int *work, bool *finale, dk_graph *graph) {
    const int count = flow->node_count;
    int boss = 0;
    while (boss < count && !flow->roles[boss].boss) boss++;
    if (boss == count || flow->nodes[boss].depth < 0) return false;
    for (const dk_gated_way *way = flow->edges; way < DK_END(flow->edges, flow->edge_count); way++)
        if (!way->secret && way->ends[0] != boss && way->ends[1] != boss)
            dk_graph_link(graph, way->ends[0], way->ends[1]);
    dk_graph_bfs(graph, count, flow->start, work + count, work);
    for (int i = 0; i < count; i++) finale[i] = work[i] < 0 && flow->nodes[i].depth >= 0;
    for (const dk_gated_way *way = flow->edges; way < DK_END(flow->edges, flow->edge_count);
         way++) {
        if (!way->lock_count || way->secret || finale[way->ends[0]] || finale[way->ends[1]])
            continue;
        for (int i = 0; i < count; i++)
            if (finale[i] && holds_key_to(&flow->roles[i], way)) return false;
    }
    return true;
}

/* Of the boss and what lies behind it, or else of all nodes, and on their lowest floor: the boss,
 * if it is at least three quarters as deep as any node there, or else the deepest. Depth counts the
 * rooms that will lie between the nodes, and takes secret ways too. */
static dk_status choose_exit(dk_flow *flow, int *depth, dk_arena *arena, dk_error *err) {
    dk_graph graph;
    bool *finale = DK_NEW(arena, bool, (size_t)flow->node_count);
    if (!finale || !dk_graph_create(&graph, flow->node_count, flow->edge_count, arena))
        return DK_FAIL_MEMORY(err);
    flow->fixes_exit = mark_finale(flow, depth, finale, &graph);
    for (int i = 0; i < flow->node_count; i++)
        depth[i] = i == flow->start ? 0 : DK_MAX_DUNGEON_ROOMS;
    for (bool lowered = true; lowered;) {
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        lowered = false;
        for (int half = 0; half < 2 * flow->edge_count; half++) {
            const int *ends = flow->edges[half / 2].ends;
            const int length =
                dk_max(flow->between[half / 2].most + 1, dk_flow_least_links(flow, half / 2));
            if (depth[ends[half % 2]] <= depth[ends[!(half % 2)]] + length) continue;
            depth[ends[half % 2]] = depth[ends[!(half % 2)]] + length;
            lowered = true;
        }
    }
    int best = -1;
    for (int i = 0; i < flow->node_count; i++) {
        if (flow->fixes_exit ? !finale[i] : flow->nodes[i].depth < 0) continue;
        if (best < 0) best = i;
        const int lower = flow->nodes[i].floor - flow->nodes[best].floor;
        if (lower ? lower > 0 : depth[i] >= depth[best]) best = i;
    }
    for (int i = 0; i < flow->node_count; i++)
        if (flow->roles[i].boss && flow->nodes[i].depth >= 0 &&
            flow->nodes[i].floor == flow->nodes[best].floor && 4 * depth[i] >= 3 * depth[best])
            best = i;
    flow->roles[best].exit = true;
    return DK_OK;
}

dk_status dk_flow_check(dk_flow *flow, dk_arena *scratch, dk_error *err) {
    int *work = DK_NEW(scratch, int, 2 * (size_t)flow->node_count);
    if (!work) return DK_FAIL_MEMORY(err);
    DK_TRY(check_one_piece(flow, work, scratch, err));
    DK_TRY(check_floors_and_boss(flow, err));
    const dk_lock_puzzle puzzle = {.subject = "flow",
                                   .locks = &flow->locks,
                                   .roles = flow->roles,
                                   .ways = flow->edges,
                                   .room_count = flow->node_count,
                                   .way_count = flow->edge_count,
                                   .start = flow->start};
    DK_TRY(dk_check_lock_puzzle(&puzzle, work, scratch, err));
    for (int i = 0; i < flow->node_count; i++) flow->nodes[i].depth = work[i];
    DK_TRY(check_size(flow, err));
    for (int z = 0; z < flow->floors; z++) DK_TRY(dk_flow_check_flat(flow, z, scratch, err));
    return flow->fixes_exit ? DK_OK : choose_exit(flow, work, scratch, err);
}
