/* Adds to a grown tree of rooms: loops where two unused connections meet, and secret passages where
 * two walls stand back to back. */
#include "dungeon/common/graph.h"
#include "dungeon/styles/prefab/layout.h"

typedef struct shortcut_search {
    dk_prefab_layout *layout;
    int locks;
    dk_spanning_tree tree;
    dk_graph graph;
    int *lowered, *old_depths; /* The pieces that a shortcut brings nearer the start. */
    bool *has_passage;
} shortcut_search;

static bool is_ordinary(const dk_piece *piece) {
    return !piece->hidden && !(piece->plan->tags & (DK_TAG_CAP | DK_TAG_EXIT));
}

/* Lowers the depths beyond a new edge, unless that would take a room out of its depth range. */
static bool update_depths(const shortcut_search *s, int near) {
    dk_piece *pieces = s->layout->pieces;
    int count = 1;
    bool allowed = true;
    s->lowered[0] = near;
    for (int i = 0; i < count && allowed; i++) {
        const int depth = pieces[s->lowered[i]].depth + 1;
        for (int half = s->graph.first[s->lowered[i]]; half >= 0; half = s->graph.next[half]) {
            const int to = s->graph.leads_to[half];
            if (pieces[to].depth <= depth) continue;
            allowed = allowed && depth >= pieces[to].plan->min_depth;
            s->old_depths[count] = pieces[to].depth;
            s->lowered[count++] = to;
            pieces[to].depth = depth;
        }
    }
    for (int i = 1; i < count && !allowed; i++) pieces[s->lowered[i]].depth = s->old_depths[i];
    return allowed;
}

static bool try_join(shortcut_search *s, dk_piece_join join) {
    const int a = join.pieces[0], b = join.pieces[1];
    const dk_piece *pieces = s->layout->pieces;
    if (!is_ordinary(&pieces[a]) || !is_ordinary(&pieces[b]) ||
        dk_graph_are_linked(&s->graph, a, b) ||
        !dk_templates_may_join(pieces[a].plan, pieces[b].plan))
        return false;
    if (s->locks && dk_tree_lockable_after(&s->tree, a, b) < s->locks) return false;
    dk_graph_link(&s->graph, a, b);
    if (!update_depths(s, pieces[a].depth < pieces[b].depth ? a : b)) {
        dk_graph_unlink_last(&s->graph);
        return false;
    }
    if (s->locks) dk_tree_add_loop(&s->tree, a, b);
    dk_layout_join(s->layout, join);
    return true;
}

static int add_loops_from(shortcut_search *s, int piece, int wanted) {
    int added = 0;
    const dk_piece *from = &s->layout->pieces[piece];
    for (int i = 0; i < from->plan->connection_count && added < wanted; i++) {
        if (dk_piece_uses(from, i)) continue;
        const dk_opening met = dk_layout_facing(s->layout, dk_piece_connection(from, i));
        if (met.piece != DK_NONE && met.piece != piece)
            added += try_join(s, dk_layout_make_join(s->layout, (dk_opening){piece, i}, met));
    }
    return added;
}

/* Whether the kit allows a passage at that wall tile, and nothing will stand in front of it. */
static bool suits_passage(const shortcut_search *s, int index, dk_point at, dk_side side) {
    const dk_piece *piece = &s->layout->pieces[index];
    bool marked = !piece->plan->has_secret_marks;
    for (int i = 0; i < s->layout->kit->door_width; i++) {
        const dk_point wall = dk_step(at, dk_along(side), i);
        if (dk_piece_mark(piece, dk_step(wall, side, -1))) return false;
        marked = marked || dk_piece_mark(piece, wall) == DK_MARK_SECRET;
    }
    return marked && !s->has_passage[index];
}

static bool try_passage(shortcut_search *s, int piece, dk_point at, dk_side side) {
    const int other = dk_layout_behind_wall(s->layout, piece, at, side);
    const dk_point front = dk_step(at, side, 1);
    if (other == DK_NONE || !suits_passage(s, piece, at, side) ||
        !suits_passage(s, other, front, dk_opposite(side)) ||
        !try_join(s, (dk_piece_join){.kind = DK_JOINT_PASSAGE,
                                     .pieces = {piece, other},
                                     .at = {at, front},
                                     .secret = true}))
        return false;
    s->has_passage[piece] = s->has_passage[other] = true;
    return true;
}

static bool add_passage_from(shortcut_search *s, int index, dk_rng *rng) {
    const dk_piece *piece = &s->layout->pieces[index];
    const dk_grid *grid = &dk_piece_shape(piece)->grid;
    const int size = dk_grid_size(grid), first = dk_rng_range(rng, 0, size - 1);
    for (int i = 0; i < size && is_ordinary(piece) && !s->has_passage[index]; i++) {
        const int tile = first + i < size ? first + i : first + i - size;
        if (grid->tiles[tile] != DK_TILE_WALL) continue;
        const dk_point at = dk_plus(piece->at, dk_grid_point(grid, tile));
        if (try_passage(s, index, at, DK_EAST) || try_passage(s, index, at, DK_SOUTH)) return true;
    }
    return false;
}

/* So far each join is the one that attached its second piece. */
static void describe_tree(shortcut_search *s) {
    const dk_prefab_layout *layout = s->layout;
    dk_tree_add(&s->tree, layout->start, DK_NONE, false);
    for (int i = 0; i < layout->join_count; i++) {
        const dk_piece_join *join = &layout->joins[i];
        const dk_piece *child = &layout->pieces[join->pieces[1]];
        const bool lockable = join->kind == DK_JOINT_CONNECTION && !child->hidden &&
                              !(child->plan->tags & DK_TAG_CAP);
        dk_tree_add(&s->tree, join->pieces[1], join->pieces[0], lockable);
        dk_graph_link(&s->graph, join->pieces[0], join->pieces[1]);
    }
}

dk_status dk_layout_add_shortcuts(dk_prefab_layout *layout, int locks, int loops, int passages,
                                  dk_rng *rng, dk_error *err) {
    const int count = layout->piece_count;
    shortcut_search s = {.layout = layout, .locks = locks};
    int *order = DK_NEW(layout->arena, int, 3 * (size_t)count);
    s.has_passage = DK_NEW(layout->arena, bool, (size_t)count);
    if (!order || !s.has_passage || !dk_tree_create(&s.tree, count, layout->arena) ||
        !dk_graph_create(&s.graph, count, layout->join_count + loops + passages, layout->arena))
        return DK_FAIL_MEMORY(err);
    s.lowered = order + count;
    s.old_depths = order + 2 * count;
    describe_tree(&s);

    for (int i = 0; i < count; i++) order[i] = i;
    dk_rng_shuffle(rng, order, (size_t)count, sizeof *order);
    for (int i = 0; i < count && loops && dk_arena_checkpoint(layout->arena); i++)
        loops -= add_loops_from(&s, order[i], loops);
    for (int i = 0; i < count && passages && dk_arena_checkpoint(layout->arena); i++)
        passages -= add_passage_from(&s, order[i], rng);
    return dk_layout_may_go_on(layout) ? DK_OK : DK_FAIL_MEMORY(err);
}
