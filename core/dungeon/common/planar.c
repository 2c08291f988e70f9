/* A depth-first search directs each edge: down the tree, or back up it. The graph is planar if
 * every back edge can be put on the left or the right of the tree so that none cross. */
#include "dungeon/common/planar.h"

#include "dungeon/common/geometry.h"

enum { NONE = -1 };

/* Back edges that must lie on one side, from the one that returns lowest to the highest. */
typedef struct interval {
    int low, high;
} interval;

/* Two intervals that must lie on opposite sides. */
typedef struct conflict {
    interval left, right;
} conflict;

typedef struct node_state {
    int height; /* In the tree, from 1 at a root; 0 until it is visited. */
    int parent; /* The half-edge that leads down to it. */
    int first_out;
    int left, right; /* While drawing: the half-edges that back edges go before and after. */
} node_state;

typedef struct half_state {
    bool directed;      /* The search took the edge this way. */
    bool flipped;       /* It lies on the other side than `follows`, or else on the left. */
    int follows;        /* The half-edge whose side decides its own. */
    int lowest, second; /* The two least heights that can be returned to from here. */
    int lowest_edge;    /* The back edge that returns to `lowest`. */
    int nesting;        /* Orders the edges that leave a node. */
    int next_out, before;
} half_state;

typedef struct planar_test {
    const dk_graph *graph;
    const bool *left_out; /* For each edge, or NULL. */
    int node_count;
    node_state *nodes;
    half_state *halves;
    conflict *stack;
    int stack_size;
} planar_test;

static int target(const planar_test *t, int half) {
    return t->graph->leads_to[half];
}

static bool is_tree_edge(const planar_test *t, int half) {
    return t->nodes[target(t, half)].parent == half;
}

static void pass_returns_up(half_state *parent, const half_state *child) {
    if (child->lowest < parent->lowest) {
        parent->second = dk_min(parent->lowest, child->second);
        parent->lowest = child->lowest;
    } else {
        parent->second =
            dk_min(parent->second, child->lowest > parent->lowest ? child->lowest : child->second);
    }
}

static void direct_edges(const planar_test *t, int node) {
    const node_state *here = &t->nodes[node];
    for (int half = t->graph->first[node]; half >= 0; half = t->graph->next[half]) {
        if (t->halves[half ^ 1].directed || (t->left_out && t->left_out[half / 2])) continue;
        half_state *edge = &t->halves[half];
        node_state *far = &t->nodes[target(t, half)];
        edge->directed = true;
        edge->second = here->height;
        edge->lowest = far->height ? far->height : here->height;
        if (!far->height) {
            far->parent = half;
            far->height = here->height + 1;
            direct_edges(t, target(t, half));
        }
        edge->nesting = 2 * edge->lowest + (edge->second < here->height);
        if (here->parent != NONE) pass_returns_up(&t->halves[here->parent], edge);
    }
}

/* Lists each node's directed edges by their nesting. */
static void sort_edges(const planar_test *t) {
    for (int node = 0; node < t->node_count; node++) t->nodes[node].first_out = NONE;
    for (int half = 0; half < 2 * t->graph->edge_count; half++) {
        if (!t->halves[half].directed) continue;
        int *link = &t->nodes[target(t, half ^ 1)].first_out;
        while (*link != NONE && t->halves[*link].nesting <= t->halves[half].nesting)
            link = &t->halves[*link].next_out;
        t->halves[half].next_out = *link;
        *link = half;
    }
}

static bool is_empty(interval edges) {
    return edges.low == NONE && edges.high == NONE;
}

static bool crosses(const planar_test *t, interval edges, int half) {
    return edges.high != NONE && t->halves[edges.high].lowest > t->halves[half].lowest;
}

static conflict swapped(conflict pair) {
    return (conflict){pair.right, pair.left};
}

static void append_below(const planar_test *t, interval *edges, interval lower) {
    if (is_empty(lower)) return;
    if (is_empty(*edges))
        edges->high = lower.high;
    else
        t->halves[edges->low].follows = lower.high;
    edges->low = lower.low;
}

/* The back edges from beyond `half`, which are on the stack above `bottom`, go on one side, and
 * those of earlier edges that they would cross go on the other. */
static bool add_constraints(planar_test *t, int half, int parent, int bottom) {
    conflict merged = {{NONE, NONE}, {NONE, NONE}};
    while (t->stack_size > bottom) {
        conflict top = t->stack[--t->stack_size];
        if (!is_empty(top.left)) top = swapped(top);
        if (!is_empty(top.left)) return false;
        if (t->halves[top.right.low].lowest > t->halves[parent].lowest)
            append_below(t, &merged.right, top.right);
        else
            t->halves[top.right.low].follows = t->halves[parent].lowest_edge;
    }
    for (; t->stack_size; t->stack_size--) {
        conflict top = t->stack[t->stack_size - 1];
        if (crosses(t, top.right, half)) top = swapped(top);
        if (crosses(t, top.right, half)) return false;
        if (!crosses(t, top.left, half)) break;
        append_below(t, &merged.right, top.right);
        append_below(t, &merged.left, top.left);
    }
    if (!is_empty(merged.left) || !is_empty(merged.right)) t->stack[t->stack_size++] = merged;
    return true;
}

static int lowest_return(const planar_test *t, conflict pair) {
    if (is_empty(pair.left)) return t->halves[pair.right.low].lowest;
    if (is_empty(pair.right)) return t->halves[pair.left.low].lowest;
    return dk_min(t->halves[pair.left.low].lowest, t->halves[pair.right.low].lowest);
}

static void trim(const planar_test *t, interval *edges, int node, int opposite_low) {
    while (edges->high != NONE && target(t, edges->high) == node)
        edges->high = t->halves[edges->high].follows;
    if (edges->high != NONE || edges->low == NONE) return;
    t->halves[edges->low].follows = opposite_low;
    t->halves[edges->low].flipped = true;
    edges->low = NONE;
}

/* On going back up the tree edge `half`, forgets the back edges that end at its upper node. */
static void leave_edge(planar_test *t, int half) {
    const int node = target(t, half ^ 1), height = t->nodes[node].height;
    while (t->stack_size && lowest_return(t, t->stack[t->stack_size - 1]) == height) {
        const int left = t->stack[--t->stack_size].left.low;
        if (left != NONE) t->halves[left].flipped = true;
    }
    if (!t->stack_size) return;
    conflict *top = &t->stack[t->stack_size - 1];
    trim(t, &top->left, node, top->right.low);
    trim(t, &top->right, node, top->left.low);
    if (t->halves[half].lowest >= height) return;
    const int left = top->left.high, right = top->right.high;
    const bool left_is_higher = left != NONE && (right == NONE || crosses(t, top->left, right));
    t->halves[half].follows = left_is_higher ? left : right;
}

static bool choose_sides(planar_test *t, int node) {
    const node_state *here = &t->nodes[node];
    for (int half = here->first_out; half != NONE; half = t->halves[half].next_out) {
        const int bottom = t->stack_size;
        if (is_tree_edge(t, half)) {
            if (!choose_sides(t, target(t, half))) return false;
        } else {
            t->halves[half].lowest_edge = half;
            t->stack[t->stack_size++] = (conflict){{NONE, NONE}, {half, half}};
        }
        if (t->halves[half].lowest >= here->height) continue;
        if (half == here->first_out)
            t->halves[here->parent].lowest_edge = t->halves[half].lowest_edge;
        else if (!add_constraints(t, half, here->parent, bottom))
            return false;
    }
    if (here->parent != NONE) leave_edge(t, here->parent);
    return true;
}

static bool is_planar(planar_test *t) {
    t->stack_size = 0;
    for (int node = 0; node < t->node_count; node++) t->nodes[node] = (node_state){.parent = NONE};
    for (int half = 0; half < 2 * t->graph->edge_count; half++)
        t->halves[half] = (half_state){.follows = NONE};
    for (int node = 0; node < t->node_count; node++) {
        if (t->nodes[node].height) continue;
        t->nodes[node].height = 1;
        direct_edges(t, node);
    }
    sort_edges(t);
    for (int node = 0; node < t->node_count; node++)
        if (t->nodes[node].parent == NONE && !choose_sides(t, node)) return false;
    return true;
}

/* ---- The drawing */

static bool is_on_left(const planar_test *t, int half) {
    half_state *edge = &t->halves[half];
    if (edge->follows != NONE) edge->flipped ^= is_on_left(t, edge->follows);
    edge->follows = NONE;
    return edge->flipped;
}

/* Puts `half` in the ring round its node, before `later`; or starts the ring, if they are one. */
static void insert_before(const planar_test *t, int *around, int half, int later) {
    const int earlier = half == later ? half : t->halves[later].before;
    around[earlier] = half;
    around[half] = later;
    t->halves[half].before = earlier;
    t->halves[later].before = half;
}

static void draw_node(const planar_test *t, int *around, int node) {
    node_state *here = &t->nodes[node];
    for (int half = here->first_out; half != NONE; half = t->halves[half].next_out)
        insert_before(t, around, half, here->first_out);
    if (here->parent != NONE)
        insert_before(t, around, here->parent ^ 1,
                      here->first_out == NONE ? here->parent ^ 1 : here->first_out);
    for (int half = here->first_out; half != NONE; half = t->halves[half].next_out) {
        node_state *far = &t->nodes[target(t, half)];
        if (is_tree_edge(t, half)) {
            here->left = here->right = half;
            draw_node(t, around, target(t, half));
        } else if (t->halves[half].flipped) {
            insert_before(t, around, half ^ 1, far->left);
            far->left = half ^ 1;
        } else {
            insert_before(t, around, half ^ 1, around[far->right]);
        }
    }
}

static bool create_test(planar_test *t, const dk_graph *graph, int nodes, dk_arena *arena) {
    const size_t edges = (size_t)graph->edge_count;
    *t = (planar_test){.graph = graph, .node_count = nodes};
    t->nodes = DK_NEW(arena, node_state, (size_t)nodes);
    t->halves = DK_NEW(arena, half_state, 2 * edges);
    t->stack = DK_NEW(arena, conflict, edges);
    return t->nodes && t->halves && t->stack;
}

dk_status dk_planar_embed(const dk_graph *graph, int nodes, int *around, dk_arena *arena) {
    planar_test t;
    if (!create_test(&t, graph, nodes, arena)) return DK_ERR_NO_MEMORY;
    if (!is_planar(&t)) return DK_ERR_IMPOSSIBLE;
    for (int half = 0; half < 2 * graph->edge_count; half++)
        if (is_on_left(&t, half)) t.halves[half].nesting *= -1;
    sort_edges(&t);
    for (int node = 0; node < nodes; node++)
        if (t.nodes[node].parent == NONE) draw_node(&t, around, node);
    return DK_OK;
}

/* Once every edge that is not to blame is left out, the tangle's nodes are where three ways meet.
 */
bool dk_planar_find_tangle(const dk_graph *graph, int nodes, bool *tangled, dk_arena *arena) {
    planar_test t;
    bool *left_out = DK_NEW(arena, bool, (size_t)graph->edge_count);
    if (!left_out || !create_test(&t, graph, nodes, arena)) return false;
    t.left_out = left_out;
    for (int edge = 0; edge < graph->edge_count; edge++) {
        if (!dk_arena_checkpoint(arena)) return false;
        left_out[edge] = true;
        left_out[edge] = !is_planar(&t);
    }
    for (int node = 0; node < nodes; node++) {
        int ways = 0;
        for (int half = graph->first[node]; half >= 0; half = graph->next[half])
            ways += !left_out[half / 2];
        tangled[node] = ways >= 3;
    }
    return true;
}
