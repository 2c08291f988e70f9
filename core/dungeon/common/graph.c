#include "dungeon/common/graph.h"

#include <string.h>

bool dk_graph_create(dk_graph *graph, int nodes, int most_edges, dk_arena *arena) {
    int *all = dk_arena_alloc(arena, ((size_t)nodes + 4 * (size_t)most_edges) * sizeof *all);
    if (!all) return false;
    *graph = (dk_graph){all, all + nodes, all + nodes + 2 * most_edges, 0};
    memset(graph->first, -1, (size_t)nodes * sizeof *all);
    return true;
}

static void add_half_edge(dk_graph *graph, int half, int from, int to) {
    graph->leads_to[half] = to;
    graph->next[half] = graph->first[from];
    graph->first[from] = half;
}

void dk_graph_link(dk_graph *graph, int a, int b) {
    const int edge = graph->edge_count++;
    add_half_edge(graph, 2 * edge, a, b);
    add_half_edge(graph, 2 * edge + 1, b, a);
}

bool dk_graph_are_linked(const dk_graph *graph, int a, int b) {
    for (int half = graph->first[a]; half >= 0; half = graph->next[half])
        if (graph->leads_to[half] == b) return true;
    return false;
}

void dk_graph_unlink_last(dk_graph *graph) {
    const int half = 2 * --graph->edge_count;
    graph->first[graph->leads_to[half]] = graph->next[half + 1];
    graph->first[graph->leads_to[half + 1]] = graph->next[half];
}

int dk_graph_bfs(const dk_graph *graph, int nodes, int root, int *order, int *depth) {
    memset(depth, -1, (size_t)nodes * sizeof *depth);
    depth[root] = 0;
    order[0] = root;
    int count = 1;
    for (int i = 0; i < count; i++)
        for (int half = graph->first[order[i]]; half >= 0; half = graph->next[half]) {
            const int to = graph->leads_to[half];
            if (depth[to] >= 0) continue;
            depth[to] = depth[order[i]] + 1;
            order[count++] = to;
        }
    return count;
}

bool dk_tree_create(dk_spanning_tree *tree, int nodes, dk_arena *arena) {
    int *all = dk_arena_alloc(arena, (size_t)nodes * (2 * sizeof *all + sizeof(bool)));
    if (!all) return false;
    *tree = (dk_spanning_tree){
        .parent = all, .depth = all + nodes, .lockable = (bool *)(all + 2 * nodes)};
    return true;
}

void dk_tree_add(dk_spanning_tree *tree, int node, int parent, bool lockable) {
    tree->parent[node] = parent;
    tree->depth[node] = parent < 0 ? 0 : tree->depth[parent] + 1;
    tree->lockable[node] = lockable;
    tree->lockable_count += lockable;
}

/* Moves the deeper of two nodes up to its parent, and returns where it was. */
static int climb(const dk_spanning_tree *tree, int *a, int *b) {
    int *deeper = tree->depth[*a] >= tree->depth[*b] ? a : b;
    const int left = *deeper;
    *deeper = tree->parent[left];
    return left;
}

int dk_tree_lockable_after(const dk_spanning_tree *tree, int a, int b) {
    int count = tree->lockable_count;
    while (a != b) count -= tree->lockable[climb(tree, &a, &b)];
    return count - (tree->loops_bypass_top && tree->lockable[a]);
}

static void mark_bypassed(dk_spanning_tree *tree, int node) {
    tree->lockable_count -= tree->lockable[node];
    tree->lockable[node] = false;
}

void dk_tree_add_loop(dk_spanning_tree *tree, int a, int b) {
    while (a != b) mark_bypassed(tree, climb(tree, &a, &b));
    if (tree->loops_bypass_top) mark_bypassed(tree, a);
}
