#include "dungeon/styles/prefab/layout.h"

/* Each floor's tiles are kept in square chunks, made on first use, so that the cost follows the
 * dungeon's area and not the largest one. A tile holds its owner plus 1, or 0. */
enum {
    CHUNK = 64,
    REACH =
        (DK_MAX_FLOW_SIDE / CHUNK + 3) * CHUNK + CHUNK / 2, /* From the first piece, either way. */
    CHUNKS_ACROSS = 2 * REACH / CHUNK
};
_Static_assert(DK_MAX_PIECES < UINT16_MAX, "an owner must fit a tile");

static unsigned chunk_index(dk_point at) {
    return (unsigned)(at.y + REACH) / CHUNK * CHUNKS_ACROSS + (unsigned)(at.x + REACH) / CHUNK;
}

static unsigned tile_index(dk_point at) {
    return (unsigned)(at.y + REACH) % CHUNK * CHUNK + (unsigned)(at.x + REACH) % CHUNK;
}

int dk_layout_owner(const dk_prefab_layout *layout, dk_point at) {
    if (at.z < 0 || at.z >= DK_MAX_DUNGEON_FLOORS || !layout->chunks[at.z]) return DK_NONE;
    if (abs(at.x) >= REACH || abs(at.y) >= REACH) return DK_NONE;
    const uint16_t *chunk = layout->chunks[at.z][chunk_index(at)];
    return chunk ? chunk[tile_index(at)] - 1 : DK_NONE;
}

bool dk_layout_is_free(const dk_prefab_layout *layout, dk_box box, int z) {
    if (!layout->piece_count || !layout->chunks[z]) return true;
    box = dk_box_intersection(box, layout->bounds);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x, end; x < box.x + box.width; x = end) {
            const dk_point at = {x, y, z};
            const uint16_t *chunk = layout->chunks[z][chunk_index(at)];
            end = dk_min(box.x + box.width, x + CHUNK - (x + REACH) % CHUNK);
            for (int i = 0; chunk && i < end - x; i++)
                if (chunk[tile_index(at) + (unsigned)i]) return false;
        }
    return true;
}

static bool set_owner(dk_prefab_layout *layout, dk_point at, int owner) {
    uint16_t ***floor = &layout->chunks[at.z];
    if (!*floor) *floor = DK_NEW(layout->arena, uint16_t *, (size_t)CHUNKS_ACROSS * CHUNKS_ACROSS);
    if (!*floor) return false;
    uint16_t **chunk = &(*floor)[chunk_index(at)];
    if (!*chunk) *chunk = DK_NEW(layout->arena, uint16_t, (size_t)CHUNK * CHUNK);
    if (!*chunk) return false;
    (*chunk)[tile_index(at)] = (uint16_t)(owner + 1);
    return true;
}

static bool stamp(dk_prefab_layout *layout, const dk_piece *piece, int owner) {
    const dk_grid *grid = &dk_piece_shape(piece)->grid;
    const char *tile = grid->tiles;
    layout->work += dk_grid_size(grid);
    for (int z = 0; z < grid->floors; z++)
        for (int y = 0; y < grid->height; y++)
            for (int x = 0; x < grid->width; x++)
                if (*tile++ != DK_TILE_ROCK &&
                    !set_owner(layout, dk_plus(piece->at, (dk_point){x, y, z}), owner))
                    return false;
    return true;
}

int dk_layout_overlap(dk_prefab_layout *layout, const dk_piece *piece) {
    const dk_grid *grid = &dk_piece_shape(piece)->grid;
    const char *tile = grid->tiles;
    for (int z = 0; z < grid->floors; z++)
        for (int y = 0; y < grid->height; y++) {
            layout->work += grid->width;
            for (int x = 0; x < grid->width; x++) {
                if (*tile++ == DK_TILE_ROCK) continue;
                const int owner = dk_layout_owner(layout, dk_plus(piece->at, (dk_point){x, y, z}));
                if (owner != DK_NONE) return owner;
            }
        }
    return DK_NONE;
}

static dk_box bounds_with(const dk_prefab_layout *layout, dk_box box) {
    return layout->piece_count ? dk_box_union(layout->bounds, box) : box;
}

bool dk_layout_has_space(const dk_prefab_layout *layout, dk_box box) {
    const dk_box bounds = bounds_with(layout, box);
    return bounds.width <= layout->max_side && bounds.height <= layout->max_side;
}

bool dk_layout_add(dk_prefab_layout *layout, const dk_piece *piece) {
    if (layout->out_of_memory) return false;
    dk_piece *pieces = dk_arena_extend(layout->arena, layout->pieces, (size_t)layout->piece_count,
                                       &layout->piece_capacity, sizeof *pieces);
    if (pieces) layout->pieces = pieces;
    layout->out_of_memory = !pieces || !stamp(layout, piece, layout->piece_count);
    if (layout->out_of_memory) return false;
    layout->bounds = bounds_with(layout, dk_piece_box(piece));
    layout->pieces[layout->piece_count++] = *piece;
    return true;
}

static void flip_used(dk_prefab_layout *layout, const dk_piece_join *join) {
    for (int end = 0; end < 2 && join->kind == DK_JOINT_CONNECTION; end++)
        layout->pieces[join->pieces[end]].used ^= UINT32_C(1) << join->connections[end];
}

void dk_layout_join(dk_prefab_layout *layout, dk_piece_join join) {
    dk_piece_join *joins = dk_arena_extend(layout->arena, layout->joins, (size_t)layout->join_count,
                                           &layout->join_capacity, sizeof *joins);
    if (!joins) {
        layout->out_of_memory = true;
        return;
    }
    layout->joins = joins;
    joins[layout->join_count++] = join;
    flip_used(layout, &join);
}

dk_piece_join dk_layout_make_join(const dk_prefab_layout *layout, dk_opening a, dk_opening b) {
    return (dk_piece_join){.kind = DK_JOINT_CONNECTION,
                           .pieces = {a.piece, b.piece},
                           .at = {dk_piece_connection(&layout->pieces[a.piece], a.connection).at,
                                  dk_piece_connection(&layout->pieces[b.piece], b.connection).at},
                           .connections = {a.connection, b.connection}};
}

void dk_layout_revert(dk_prefab_layout *layout, const dk_prefab_layout *earlier) {
    while (layout->join_count > earlier->join_count)
        flip_used(layout, &layout->joins[--layout->join_count]);
    while (layout->piece_count > earlier->piece_count)
        stamp(layout, &layout->pieces[--layout->piece_count], DK_NONE);
    layout->bounds = earlier->bounds;
}

dk_opening dk_layout_facing(const dk_prefab_layout *layout, dk_template_connection connection) {
    const dk_point front = dk_step(connection.at, connection.side, 1);
    const int owner = dk_layout_owner(layout, front);
    if (owner == DK_NONE || dk_piece_tile(&layout->pieces[owner], front) != DK_TILE_DOOR)
        return (dk_opening){DK_NONE, 0};
    for (int i = 0; i < layout->pieces[owner].plan->connection_count; i++) {
        const dk_template_connection other = dk_piece_connection(&layout->pieces[owner], i);
        if (dk_same_point(other.at, front) && other.side == dk_opposite(connection.side))
            return (dk_opening){owner, i};
    }
    return (dk_opening){DK_NONE, 0};
}

/* Whether a doorway could be cut there: plain wall with wall at both ends, and floor behind. */
static bool is_thin_wall(const dk_piece *piece, dk_point at, dk_side side, int width) {
    for (int i = -1; i <= width; i++) {
        const dk_point wall = dk_step(at, dk_along(side), i);
        if (dk_piece_tile(piece, wall) != DK_TILE_WALL) return false;
        if (i >= 0 && i < width && dk_piece_tile(piece, dk_step(wall, side, -1)) != DK_TILE_FLOOR)
            return false;
    }
    return true;
}

int dk_layout_behind_wall(const dk_prefab_layout *layout, int piece, dk_point at, dk_side side) {
    const int width = layout->kit->door_width;
    if (!is_thin_wall(&layout->pieces[piece], at, side, width)) return DK_NONE;
    const dk_point front = dk_step(at, side, 1);
    const int other = dk_layout_owner(layout, front);
    if (other == DK_NONE || other == piece) return DK_NONE;
    return is_thin_wall(&layout->pieces[other], front, dk_opposite(side), width) ? other : DK_NONE;
}
