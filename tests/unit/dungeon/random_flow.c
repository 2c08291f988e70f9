#include "dungeon/random_flow.h"

#include "delvekit/dungeon.h"
#include "delvekit/json.h"
#include "dungeon/checker.h"

const char *const flow_shape_names[] = {"tree", "loops",  "mesh", "grid", "nested",
                                        "tube", "ladder", "ring", NULL};

enum { MOST_EDGES = 6, MOST_LOCKS = 12 };

/* Edge n - 1 joins node n to an earlier one, so the first edges are a spanning tree. */
typedef struct graph {
    dk_rng *rng;
    dk_arena *arena;
    int count, edge_count;
    int (*edges)[2];
    int *degrees;
} graph;

static void set_edge(const graph *g, int edge, int a, int b) {
    g->edges[edge][0] = a;
    g->edges[edge][1] = b;
    g->degrees[a]++;
    g->degrees[b]++;
}

static void hang(const graph *g, int node, int parent) {
    set_edge(g, node - 1, parent, node);
}

static void add_edge(graph *g, int a, int b) {
    if (a >= 0 && g->degrees[a] < MOST_EDGES && g->degrees[b] < MOST_EDGES)
        set_edge(g, g->edge_count++, a, b);
}

/* Grows on a lattice of triangles, from a recent node or any, then adds edges between neighbours.
 */
static void grow_on_lattice(graph *g, int recent, int extra_edges) {
    static const int steps[MOST_EDGES][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}};
    const int side = 2 * g->count + 3;
    int *node_at = checker_array(g->arena, (size_t)side * (size_t)side, sizeof *node_at);
    int *cells = checker_array(g->arena, (size_t)g->count, sizeof *cells);
    bool *used = checker_array(g->arena, (size_t)g->count * MOST_EDGES, sizeof *used);
    node_at[cells[0] = side * side / 2] = 1;
    for (int node = 1, tries = 0; tries < 400 * g->count && (node < g->count || extra_edges);
         tries++) {
        const bool growing = node < g->count;
        const int oldest = growing && node > recent && tries % 8 ? node - recent : 0;
        const int from = dk_rng_range(g->rng, oldest, node - 1);
        const int way = dk_rng_range(g->rng, 0, MOST_EDGES - 1);
        const int cell = cells[from] + steps[way][0] + side * steps[way][1];
        if (growing == !!node_at[cell] || used[from * MOST_EDGES + way]) continue;
        if (growing) {
            hang(g, node, from);
            node_at[cells[node] = cell] = node + 1;
            node++;
        } else {
            add_edge(g, from, node_at[cell] - 1);
            extra_edges--;
        }
        used[from * MOST_EDGES + way] = true;
        used[(node_at[cell] - 1) * MOST_EDGES + (way + 3) % MOST_EDGES] = true;
    }
}

static void make_grid(graph *g) {
    int side = 1;
    while (side * side < g->count) side++;
    for (int node = 1; node < g->count; node++) {
        hang(g, node, node % side ? node - 1 : node - side);
        if (node % side) add_edge(g, node - side, node);
    }
}

/* Each node goes inside a triangle, and is joined to those of its corners that can take it. */
static void make_nested(graph *g) {
    int(*faces)[3] = checker_array(g->arena, 2 * (size_t)g->count + 1, sizeof *faces);
    for (int node = 1; node < g->count && node < 3; node++) hang(g, node, 0);
    if (g->count > 2) add_edge(g, 1, 2);
    memcpy(faces[0], (int[]){0, 1, 2}, sizeof faces[0]);
    for (int node = 3, count = 1; node < g->count;) {
        int *face = faces[dk_rng_range(g->rng, 0, count - 1)];
        if (g->degrees[face[2]] == MOST_EDGES) continue;
        hang(g, node, face[2]);
        add_edge(g, face[0], node);
        add_edge(g, face[1], node);
        memcpy(faces[count++], (int[]){face[0], face[2], node}, sizeof faces[0]);
        memcpy(faces[count++], (int[]){face[1], face[2], node}, sizeof faces[0]);
        face[2] = node++;
    }
}

static void make_tube(graph *g) {
    const int round = dk_rng_range(g->rng, 3, 6);
    const bool braced = dk_rng_chance(g->rng, 2, 3);
    for (int node = 1; node < g->count; node++) {
        const int turn = node % round;
        hang(g, node, turn ? node - 1 : node - round);
        if (turn) add_edge(g, node - round, node);
        if (turn == round - 1) add_edge(g, node - turn, node);
        if (braced && node >= round) add_edge(g, node - turn - round + (turn + 1) % round, node);
    }
}

static void make_chain(graph *g, bool ring) {
    for (int node = 1; node < g->count; node++) {
        hang(g, node, node - 1);
        if (!ring) add_edge(g, node - 2, node);
    }
    for (int near = 0; ring && 2 * near + 2 < g->count; near += dk_rng_range(g->rng, 1, g->count))
        add_edge(g, near, g->count - 1 - near);
}

/* What a dressed flow has, for a node and the edge that hangs it on the tree. */
typedef struct dressing {
    int floor;
    bool hidden, secret;
    int first_lock, lock_count;
    unsigned keys;
} dressing;

static int draw_visible(const graph *g, const dressing *nodes, int below) {
    int node = dk_rng_range(g->rng, 0, below - 1);
    while (nodes[node].hidden) node--;
    return node;
}

/* A key lies in an earlier node than its lock, so the nodes can be visited in their order. */
static void dress(const graph *g, dressing *nodes) {
    const int floors = dk_rng_chance(g->rng, 1, 3) ? dk_rng_range(g->rng, 2, 4) : 1;
    for (int node = 1, locks = 0; node < g->count; node++) {
        const dressing *parent = &nodes[g->edges[node - 1][0]];
        dressing *d = &nodes[node];
        d->floor =
            dk_rng_chance(g->rng, 1, 6) ? dk_rng_range(g->rng, 0, floors - 1) : parent->floor;
        d->secret = g->degrees[node] == 1 && dk_rng_chance(g->rng, 1, 5);
        d->hidden = d->secret;
        d->first_lock = locks;
        for (; locks < MOST_LOCKS && dk_rng_chance(g->rng, 1, d->lock_count ? 3 : 7);
             d->lock_count++)
            nodes[draw_visible(g, nodes, node)].keys |= 1U << locks++;
    }
}

static void write_locks(dk_buf *out, const char *key, unsigned locks) {
    if (!locks) return;
    dk_json_array(out, key);
    for (int i = 0; i < MOST_LOCKS; i++)
        if (locks >> i & 1) dk_json_string(out, NULL, (char[]){'k', (char)('a' + i), '\0'});
    dk_json_end_array(out);
}

static void write_edge(const graph *g, int edge, const dressing *nodes, bool dressed, dk_buf *out) {
    const bool flipped = dk_rng_chance(g->rng, 1, 2);
    dk_json_object(out, NULL);
    dk_json_int(out, "from", g->edges[edge][flipped]);
    dk_json_int(out, "to", g->edges[edge][!flipped]);
    if (dressed && edge + 1 < g->count) {
        const dressing *d = &nodes[edge + 1];
        write_locks(out, "locks", ((1U << d->lock_count) - 1) << d->first_lock);
        if (d->secret) dk_json_bool(out, "secret", true);
    } else if (dressed) {
        if (dk_rng_chance(g->rng, 1, 6)) dk_json_bool(out, "secret", true);
        if (dk_rng_chance(g->rng, 1, 6))
            write_locks(out, "locks", nodes[dk_rng_range(g->rng, 0, g->count - 1)].keys);
    }
    if (dressed && dk_rng_chance(g->rng, 1, 8)) {
        dk_json_array(out, "between");
        dk_json_int(out, NULL, dk_rng_range(g->rng, 0, 1));
        dk_json_int(out, NULL, dk_rng_range(g->rng, 1, 3));
        dk_json_end_array(out);
    }
    dk_json_end_object(out);
}

static const char *write_flow(const graph *g, bool dressed) {
    dressing *nodes = checker_array(g->arena, (size_t)g->count, sizeof *nodes);
    if (dressed) dress(g, nodes);
    const int boss = dressed ? dk_rng_range(g->rng, 0, g->count - 1) : 0;
    const int exit_node = dressed ? draw_visible(g, nodes, g->count) : 0;
    dk_buf out = dk_buf_in(g->arena);
    dk_json_object(&out, NULL);
    dk_json_array(&out, "nodes");
    for (int node = 0; node < g->count; node++) {
        dk_json_object(&out, NULL);
        dk_json_int(&out, "id", node);
        if (nodes[node].floor) dk_json_int(&out, "floor", nodes[node].floor);
        if (node && node == boss) dk_json_bool(&out, "boss", true);
        if (node % 2 && node == exit_node) dk_json_bool(&out, "exit", true);
        if (dressed && dk_rng_chance(g->rng, 1, 10))
            dk_json_string(&out, "tag", dk_rng_chance(g->rng, 1, 2) ? "hall" : "garrison");
        write_locks(&out, "keys", nodes[node].keys);
        dk_json_end_object(&out);
    }
    dk_json_end_array(&out);
    dk_json_array(&out, "edges");
    for (int edge = 0; edge < g->edge_count; edge++) write_edge(g, edge, nodes, dressed, &out);
    dk_json_end_array(&out);
    dk_json_end_object(&out);
    return dk_buf_text(&out);
}

const char *random_flow_json(flow_shape shape, int nodes, bool dressed, dk_rng *rng,
                             dk_arena *arena) {
    graph g = {.rng = rng, .arena = arena, .count = nodes, .edge_count = nodes - 1};
    g.edges = checker_array(arena, 3 * (size_t)nodes, sizeof *g.edges);
    g.degrees = checker_array(arena, (size_t)nodes, sizeof *g.degrees);
    switch (shape) {
    case FLOW_TREE: grow_on_lattice(&g, dk_rng_range(rng, 1, 12), 0); break;
    case FLOW_LOOPS: grow_on_lattice(&g, 4, nodes / 8); break;
    case FLOW_MESH: grow_on_lattice(&g, nodes, dk_rng_range(rng, nodes / 4, 2 * nodes)); break;
    case FLOW_GRID: make_grid(&g); break;
    case FLOW_NESTED: make_nested(&g); break;
    case FLOW_TUBE: make_tube(&g); break;
    default: make_chain(&g, shape == FLOW_RING);
    }
    return write_flow(&g, dressed);
}
