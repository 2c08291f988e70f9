#include "dungeon/styles/prefab/layout.h"

/* Each floor's tiles are kept in square chunks, made on first use, so that the cost follows the
 * dungeon's area and not the largest one. A tile holds its owner plus 1, or 0. */
enum {
    CHUNK = 64,
    REACH = DK_MAX_DUNGEON_SIDE + 2 * CHUNK + CHUNK / 2, /* From the first piece, either way. */
    CHUNKS_ACROSS = 2 * REACH / CHUNK
};
_Static_assert(DK_MAX_PIECES < UINT16_MAX, "an owner must fit a tile");

static unsigned chunk_index(dk_point at) {
    return (unsigned)(at.y + REACH) / CHUNK * CHUNKS_ACROSS + (unsigned)(at.x + REACH) / CHUNK;
}

static unsigned tile_index(dk_point at) {
    return (unsigned)(at.y + REACH) % CHUNK * CHUNK + (unsigned)(at.x + REACH) % CHUNK;
}

int dk_site_owner(const dk_site *site, dk_point at) {
    if (at.z < 0 || at.z >= DK_MAX_DUNGEON_FLOORS || !site->chunks[at.z]) return DK_NONE;
    if (abs(at.x) >= REACH || abs(at.y) >= REACH) return DK_NONE;
    const uint16_t *chunk = site->chunks[at.z][chunk_index(at)];
    return chunk ? chunk[tile_index(at)] - 1 : DK_NONE;
}

static bool set_owner(dk_site *site, dk_point at, int owner) {
    uint16_t ***floor = &site->chunks[at.z];
    if (!*floor) *floor = DK_NEW(site->arena, uint16_t *, (size_t)CHUNKS_ACROSS * CHUNKS_ACROSS);
    if (!*floor) return false;
    uint16_t **chunk = &(*floor)[chunk_index(at)];
    if (!*chunk) *chunk = DK_NEW(site->arena, uint16_t, (size_t)CHUNK * CHUNK);
    if (!*chunk) return false;
    (*chunk)[tile_index(at)] = (uint16_t)(owner + 1);
    return true;
}

static bool stamp(dk_site *site, const dk_piece *piece, int owner) {
    const dk_grid *grid = &dk_piece_shape(piece)->grid;
    const char *tile = grid->tiles;
    site->work += dk_grid_size(grid);
    for (int z = 0; z < grid->floors; z++)
        for (int y = 0; y < grid->height; y++)
            for (int x = 0; x < grid->width; x++)
                if (*tile++ != DK_TILE_ROCK &&
                    !set_owner(site, dk_plus(piece->at, (dk_point){x, y, z}), owner))
                    return false;
    return true;
}

int dk_site_overlap(dk_site *site, const dk_piece *piece) {
    const dk_grid *grid = &dk_piece_shape(piece)->grid;
    const char *tile = grid->tiles;
    for (int z = 0; z < grid->floors; z++)
        for (int y = 0; y < grid->height; y++) {
            site->work += grid->width;
            for (int x = 0; x < grid->width; x++) {
                if (*tile++ == DK_TILE_ROCK) continue;
                const int owner = dk_site_owner(site, dk_plus(piece->at, (dk_point){x, y, z}));
                if (owner != DK_NONE) return owner;
            }
        }
    return DK_NONE;
}

static dk_box bounds_with(const dk_site *site, const dk_piece *piece) {
    const dk_box box = dk_piece_box(piece);
    return site->piece_count ? dk_box_union(site->bounds, box) : box;
}

bool dk_site_has_space(const dk_site *site, const dk_piece *piece) {
    const dk_box bounds = bounds_with(site, piece);
    return bounds.width <= DK_MAX_DUNGEON_SIDE && bounds.height <= DK_MAX_DUNGEON_SIDE;
}

bool dk_site_add(dk_site *site, const dk_piece *piece) {
    if (site->out_of_memory) return false;
    dk_piece *pieces = dk_arena_extend(site->arena, site->pieces, (size_t)site->piece_count,
                                       &site->piece_capacity, sizeof *pieces);
    if (pieces) site->pieces = pieces;
    site->out_of_memory = !pieces || !stamp(site, piece, site->piece_count);
    if (site->out_of_memory) return false;
    site->bounds = bounds_with(site, piece);
    site->pieces[site->piece_count++] = *piece;
    return true;
}

static void flip_used(dk_site *site, const dk_join *join) {
    for (int end = 0; end < 2 && join->kind == DK_JOINT_CONNECTION; end++)
        site->pieces[join->pieces[end]].used ^= UINT32_C(1) << join->connections[end];
}

void dk_site_join(dk_site *site, dk_join join) {
    dk_join *joins = dk_arena_extend(site->arena, site->joins, (size_t)site->join_count,
                                     &site->join_capacity, sizeof *joins);
    if (!joins) {
        site->out_of_memory = true;
        return;
    }
    site->joins = joins;
    joins[site->join_count++] = join;
    flip_used(site, &join);
}

dk_join dk_site_connect(const dk_site *site, dk_opening a, dk_opening b) {
    return (dk_join){.kind = DK_JOINT_CONNECTION,
                     .pieces = {a.piece, b.piece},
                     .at = {dk_piece_connection(&site->pieces[a.piece], a.connection).at,
                            dk_piece_connection(&site->pieces[b.piece], b.connection).at},
                     .connections = {a.connection, b.connection}};
}

void dk_site_revert(dk_site *site, const dk_site *earlier) {
    while (site->join_count > earlier->join_count)
        flip_used(site, &site->joins[--site->join_count]);
    while (site->piece_count > earlier->piece_count)
        stamp(site, &site->pieces[--site->piece_count], DK_NONE);
    site->bounds = earlier->bounds;
}

dk_opening dk_site_facing(const dk_site *site, dk_connection connection) {
    const dk_point front = dk_step(connection.at, connection.side, 1);
    const int owner = dk_site_owner(site, front);
    if (owner == DK_NONE || dk_piece_tile(&site->pieces[owner], front) != DK_TILE_DOOR)
        return (dk_opening){DK_NONE, 0};
    for (int i = 0; i < site->pieces[owner].plan->connection_count; i++) {
        const dk_connection other = dk_piece_connection(&site->pieces[owner], i);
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

int dk_site_behind_wall(const dk_site *site, int piece, dk_point at, dk_side side) {
    const int width = site->kit->door_width;
    if (!is_thin_wall(&site->pieces[piece], at, side, width)) return DK_NONE;
    const dk_point front = dk_step(at, side, 1);
    const int other = dk_site_owner(site, front);
    if (other == DK_NONE || other == piece) return DK_NONE;
    return is_thin_wall(&site->pieces[other], front, dk_opposite(side), width) ? other : DK_NONE;
}
