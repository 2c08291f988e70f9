/* Adds to a grown tree of rooms: loops where two unused connections meet, and secret passages where
 * two walls stand back to back. */
#include "dungeon/common/graph.h"
#include "dungeon/styles/prefab/layout.h"

typedef struct cutter {
    dk_site *site;
    int locks;
    dk_tree tree;
    dk_graph graph;
    int *lowered, *old_depths; /* The pieces that a shortcut brings nearer the start. */
    bool *pierced;
} cutter;

static bool is_ordinary(const dk_piece *piece) {
    return !piece->hidden && !(piece->plan->tags & (DK_TAG_CAP | DK_TAG_EXIT));
}

static bool are_joined(const cutter *c, int a, int b) {
    for (int end = c->graph.first[a]; end >= 0; end = c->graph.next[end])
        if (c->graph.leads_to[end] == b) return true;
    return false;
}

/* Lowers the depths beyond a new edge, unless that would take a room out of its depth range. */
static bool update_depths(const cutter *c, int near) {
    dk_piece *pieces = c->site->pieces;
    int count = 1;
    bool allowed = true;
    c->lowered[0] = near;
    for (int i = 0; i < count && allowed; i++) {
        const int depth = pieces[c->lowered[i]].depth + 1;
        for (int end = c->graph.first[c->lowered[i]]; end >= 0; end = c->graph.next[end]) {
            const int to = c->graph.leads_to[end];
            if (pieces[to].depth <= depth) continue;
            allowed = allowed && depth >= pieces[to].plan->min_depth;
            c->old_depths[count] = pieces[to].depth;
            c->lowered[count++] = to;
            pieces[to].depth = depth;
        }
    }
    for (int i = 1; i < count && !allowed; i++) pieces[c->lowered[i]].depth = c->old_depths[i];
    return allowed;
}

static bool try_join(cutter *c, dk_join join) {
    const int a = join.pieces[0], b = join.pieces[1];
    const dk_piece *pieces = c->site->pieces;
    if (!is_ordinary(&pieces[a]) || !is_ordinary(&pieces[b]) || are_joined(c, a, b) ||
        !dk_templates_may_join(pieces[a].plan, pieces[b].plan))
        return false;
    if (c->locks && dk_tree_lockable_after(&c->tree, a, b) < c->locks) return false;
    dk_graph_link(&c->graph, a, b);
    if (!update_depths(c, pieces[a].depth < pieces[b].depth ? a : b)) {
        dk_graph_unlink_last(&c->graph);
        return false;
    }
    if (c->locks) dk_tree_add_loop(&c->tree, a, b);
    dk_site_join(c->site, join);
    return true;
}

static int add_loops_from(cutter *c, int piece, int wanted) {
    int added = 0;
    const dk_piece *from = &c->site->pieces[piece];
    for (int i = 0; i < from->plan->connection_count && added < wanted; i++) {
        if (dk_piece_uses(from, i)) continue;
        const dk_opening met = dk_site_facing(c->site, dk_piece_connection(from, i));
        if (met.piece != DK_NONE && met.piece != piece)
            added += try_join(c, dk_site_connect(c->site, (dk_opening){piece, i}, met));
    }
    return added;
}

/* Whether the kit allows a passage at that wall tile, and nothing will stand in front of it. */
static bool suits_passage(const cutter *c, int index, dk_point at, dk_side side) {
    const dk_piece *piece = &c->site->pieces[index];
    bool marked = !piece->plan->has_secret_marks;
    for (int i = 0; i < c->site->kit->door_width; i++) {
        const dk_point wall = dk_step(at, dk_along(side), i);
        if (dk_piece_mark(piece, dk_step(wall, side, -1))) return false;
        marked = marked || dk_piece_mark(piece, wall) == DK_MARK_SECRET;
    }
    return marked && !c->pierced[index];
}

static bool try_passage(cutter *c, int piece, dk_point at, dk_side side) {
    const int other = dk_site_behind_wall(c->site, piece, at, side);
    const dk_point front = dk_step(at, side, 1);
    if (other == DK_NONE || !suits_passage(c, piece, at, side) ||
        !suits_passage(c, other, front, dk_opposite(side)) ||
        !try_join(c, (dk_join){.kind = DK_JOINT_PASSAGE,
                               .pieces = {piece, other},
                               .at = {at, front},
                               .secret = true}))
        return false;
    c->pierced[piece] = c->pierced[other] = true;
    return true;
}

static bool add_passage_from(cutter *c, int index, dk_rng *rng) {
    const dk_piece *piece = &c->site->pieces[index];
    const dk_grid *grid = &dk_piece_shape(piece)->grid;
    const int size = dk_grid_size(grid), first = dk_rng_range(rng, 0, size - 1);
    for (int i = 0; i < size && is_ordinary(piece) && !c->pierced[index]; i++) {
        const int tile = first + i < size ? first + i : first + i - size;
        if (grid->tiles[tile] != DK_TILE_WALL) continue;
        const dk_point at = dk_plus(piece->at, dk_grid_point(grid, tile));
        if (try_passage(c, index, at, DK_EAST) || try_passage(c, index, at, DK_SOUTH)) return true;
    }
    return false;
}

/* So far each join is the one that attached its second piece. */
static void describe_tree(cutter *c) {
    const dk_site *site = c->site;
    dk_tree_add(&c->tree, site->start, DK_NONE, false);
    for (int i = 0; i < site->join_count; i++) {
        const dk_join *join = &site->joins[i];
        const dk_piece *child = &site->pieces[join->pieces[1]];
        const bool lockable = join->kind == DK_JOINT_CONNECTION && !child->hidden &&
                              !(child->plan->tags & DK_TAG_CAP);
        dk_tree_add(&c->tree, join->pieces[1], join->pieces[0], lockable);
        dk_graph_link(&c->graph, join->pieces[0], join->pieces[1]);
    }
}

dk_status dk_site_add_shortcuts(dk_site *site, int locks, int loops, int passages, dk_rng *rng,
                                dk_error *err) {
    const int count = site->piece_count;
    cutter c = {.site = site, .locks = locks};
    int *order = DK_NEW(site->arena, int, 3 * (size_t)count);
    c.pierced = DK_NEW(site->arena, bool, (size_t)count);
    if (!order || !c.pierced || !dk_tree_create(&c.tree, count, site->arena) ||
        !dk_graph_create(&c.graph, count, site->join_count + loops + passages, site->arena))
        return DK_FAIL_MEMORY(err);
    c.lowered = order + count;
    c.old_depths = order + 2 * count;
    describe_tree(&c);

    for (int i = 0; i < count; i++) order[i] = i;
    dk_rng_shuffle(rng, order, (size_t)count, sizeof *order);
    for (int i = 0; i < count && loops; i++) loops -= add_loops_from(&c, order[i], loops);
    for (int i = 0; i < count && passages; i++) passages -= add_passage_from(&c, order[i], rng);
    return site->out_of_memory ? DK_FAIL_MEMORY(err) : DK_OK;
}
