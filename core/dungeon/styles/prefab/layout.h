/* The building site of a prefab dungeon: which pieces stand where, and how they are joined.
 * Coordinates may be negative until the site is assembled. */
#ifndef DUNGEON_STYLES_PREFAB_LAYOUT_H
#define DUNGEON_STYLES_PREFAB_LAYOUT_H

#include "dungeon/draft/draft.h"

/* Every room with a cap on each spare connection. */
enum { DK_MAX_PIECES = DK_MAX_DUNGEON_ROOMS * DK_MAX_PLAN_CONNECTIONS };

typedef struct dk_piece {
    const dk_template *plan;
    int turns;
    dk_point at;   /* The corner of its turned plan, on its top floor. */
    uint32_t used; /* A bit for each connection that is joined. */
    int depth;
    int name; /* Its id in a layout, for messages. */
    bool hidden;
} dk_piece;

typedef struct dk_join {
    dk_joint_kind kind;
    int pieces[2];
    dk_point at[2];     /* The first tile of the doorway or stairs in each. */
    int connections[2]; /* For DK_JOINT_CONNECTION. */
    bool secret;
} dk_join;

/* One connection of one piece. */
typedef struct dk_opening {
    int piece, connection;
} dk_opening;

typedef struct dk_site {
    const dk_kit *kit;
    dk_arena *arena;
    bool out_of_memory; /* Stays set, and nothing more is added. */
    dk_piece *pieces;
    dk_join *joins;
    int piece_count, join_count;
    size_t piece_capacity, join_capacity;
    int start;
    dk_box bounds;
    uint16_t **chunks[DK_MAX_DUNGEON_FLOORS]; /* Who owns each tile: see site.c. */
    int64_t work;                             /* Tiles looked at, which bounds every search. */
} dk_site;

static inline const dk_shape *dk_piece_shape(const dk_piece *piece) {
    return &piece->plan->shapes[piece->turns];
}

static inline dk_box dk_piece_box(const dk_piece *piece) {
    const dk_grid *grid = &dk_piece_shape(piece)->grid;
    return (dk_box){piece->at.x, piece->at.y, grid->width, grid->height};
}

/* The z of the floor below it. */
static inline int dk_piece_end(const dk_piece *piece) {
    return piece->at.z + piece->plan->shapes[0].grid.floors;
}

/* These take and give the site's coordinates. */
static inline char dk_piece_tile(const dk_piece *piece, dk_point at) {
    return dk_grid_get(&dk_piece_shape(piece)->grid, dk_minus(at, piece->at));
}

static inline dk_mark dk_piece_mark(const dk_piece *piece, dk_point at) {
    return dk_shape_mark(dk_piece_shape(piece), dk_minus(at, piece->at));
}

static inline dk_connection dk_piece_connection(const dk_piece *piece, int index) {
    const dk_connection local = dk_piece_shape(piece)->connections[index];
    return (dk_connection){dk_plus(local.at, piece->at), local.side};
}

static inline bool dk_piece_uses(const dk_piece *piece, int connection) {
    return piece->used >> connection & 1;
}

/* The piece that owns a tile, or DK_NONE. */
int dk_site_owner(const dk_site *site, dk_point at);

/* A piece that shares a tile with this one, or DK_NONE. */
int dk_site_overlap(dk_site *site, const dk_piece *piece);

/* Whether the site would stay within the largest dungeon with this piece on it. */
bool dk_site_has_space(const dk_site *site, const dk_piece *piece);

/* Adds a piece that has space and overlaps none. False when out of memory. */
bool dk_site_add(dk_site *site, const dk_piece *piece);

void dk_site_join(dk_site *site, dk_join join);
dk_join dk_site_connect(const dk_site *site, dk_opening a, dk_opening b);

/* Goes back to an earlier copy of the same site, taking away what was added since. */
void dk_site_revert(dk_site *site, const dk_site *earlier);

/* The connection of another piece that meets this one face to face; its `piece` may be DK_NONE. */
dk_opening dk_site_facing(const dk_site *site, dk_connection connection);

/* The piece that a passage would lead to, if it began at that wall tile; or DK_NONE. */
int dk_site_behind_wall(const dk_site *site, int piece, dk_point at, dk_side side);

/* ---- Filling a site, and turning it into a dungeon */

/* Places rooms by the seed, joined as a tree. */
dk_status dk_site_grow(dk_site *site, const dk_dungeon_options *options, int loops, int hidden,
                       dk_rng *rng, dk_error *err);

/* Adds loops, and then secret passages, that leave enough doors to lock. */
dk_status dk_site_add_shortcuts(dk_site *site, int locks, int loops, int passages, dk_rng *rng,
                                dk_error *err);

/* Places rooms as an earlier reply lists them. */
dk_status dk_site_read_layout(dk_site *site, const dk_node *layout, dk_error *err);

/* `corner` is the point of the site that becomes 0, 0. */
dk_status dk_site_assemble(const dk_site *site, dk_point corner, dk_build *build);

#endif
