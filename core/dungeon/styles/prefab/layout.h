/* The layout of a prefab dungeon: which pieces stand where, and how they are joined. Coordinates
 * may be negative until it is assembled. */
#ifndef DUNGEON_STYLES_PREFAB_LAYOUT_H
#define DUNGEON_STYLES_PREFAB_LAYOUT_H

#include "dungeon/draft/draft.h"
#include "dungeon/flow/flow.h"

/* Every room with a cap on each spare connection. */
enum { DK_MAX_PIECES = DK_MAX_DUNGEON_ROOMS * DK_MAX_PLAN_CONNECTIONS };

/* A template, rotated and placed. */
typedef struct dk_piece {
    const dk_template *plan;
    int turns;
    dk_point at;   /* The corner of its turned plan, on its top floor. */
    uint32_t used; /* A bit for each connection that is joined. */
    int depth;
    int saved_id; /* Its id in a saved layout, for messages. */
    bool hidden;
    const dk_room_role *role; /* Or NULL. */
} dk_piece;

/* A doorway or stairs between two pieces. It becomes a dk_joint in each of their rooms. */
typedef struct dk_piece_join {
    dk_joint_kind kind;
    int pieces[2];
    dk_point at[2];     /* The first tile of the doorway or stairs in each. */
    int connections[2]; /* For DK_JOINT_CONNECTION. */
    bool secret;
    const dk_lock *lock; /* Or NULL. */
} dk_piece_join;

/* One connection of one piece. */
typedef struct dk_opening {
    int piece, connection;
} dk_opening;

typedef struct dk_prefab_layout {
    const dk_kit *kit;
    dk_arena *arena;
    bool out_of_memory; /* Stays set, and nothing more is added. */
    dk_piece *pieces;
    dk_piece_join *joins;
    int piece_count, join_count;
    size_t piece_capacity, join_capacity;
    int start;
    dk_box bounds;
    int max_side;
    uint16_t **chunks[DK_MAX_DUNGEON_FLOORS]; /* Each tile's piece: see layout.c. */
    int64_t work;                             /* Tiles looked at, which bounds every search. */
} dk_prefab_layout;

static inline const dk_template_shape *dk_piece_shape(const dk_piece *piece) {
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

/* These take and give the layout's coordinates. */
static inline char dk_piece_tile(const dk_piece *piece, dk_point at) {
    return dk_grid_get(&dk_piece_shape(piece)->grid, dk_minus(at, piece->at));
}

static inline dk_tile_mark dk_piece_mark(const dk_piece *piece, dk_point at) {
    return dk_tile_mark_at(dk_piece_shape(piece), dk_minus(at, piece->at));
}

static inline dk_template_connection dk_piece_connection(const dk_piece *piece, int index) {
    const dk_template_connection local = dk_piece_shape(piece)->connections[index];
    return (dk_template_connection){dk_plus(local.at, piece->at), local.side};
}

static inline bool dk_piece_uses(const dk_piece *piece, int connection) {
    return piece->used >> connection & 1;
}

/* Notes whether the caller has given up, which counts as running out of memory. */
static inline bool dk_layout_may_go_on(dk_prefab_layout *layout) {
    layout->out_of_memory |= !dk_arena_checkpoint(layout->arena);
    return !layout->out_of_memory;
}

/* The piece that owns a tile, or DK_NONE. */
int dk_layout_owner(const dk_prefab_layout *layout, dk_point at);

bool dk_layout_is_free(const dk_prefab_layout *layout, dk_box box, int z);

/* A piece that shares a tile with this one, or DK_NONE. */
int dk_layout_overlap(dk_prefab_layout *layout, const dk_piece *piece);

/* Whether the layout would stay within the largest dungeon with that box in it. */
bool dk_layout_has_space(const dk_prefab_layout *layout, dk_box box);

/* Adds a piece that has space and overlaps none. False when out of memory. */
bool dk_layout_add(dk_prefab_layout *layout, const dk_piece *piece);

void dk_layout_join(dk_prefab_layout *layout, dk_piece_join join);
dk_piece_join dk_layout_make_join(const dk_prefab_layout *layout, dk_opening a, dk_opening b);

/* Goes back to an earlier copy of the same layout, taking away what was added since. */
void dk_layout_revert(dk_prefab_layout *layout, const dk_prefab_layout *earlier);

/* The connection of another piece that meets this one face to face; its `piece` may be DK_NONE. */
dk_opening dk_layout_facing(const dk_prefab_layout *layout, dk_template_connection connection);

/* The piece that a passage would lead to, if it began at that wall tile; or DK_NONE. */
int dk_layout_behind_wall(const dk_prefab_layout *layout, int piece, dk_point at, dk_side side);

/* ---- Filling a layout, and turning it into a dungeon */

/* Places rooms by the seed, joined as a tree. With `fair`, a floor that falls well short of its
 * share of them is begun again. */
dk_status dk_layout_grow(dk_prefab_layout *layout, const dk_dungeon_options *options, bool fair,
                         int loops, int hidden, dk_rng *rng, dk_error *err);

/* Adds loops, and then secret passages, that leave enough doors to lock. */
dk_status dk_layout_add_shortcuts(dk_prefab_layout *layout, int locks, int loops, int passages,
                                  dk_rng *rng, dk_error *err);

/* Places rooms as the flow joins them. `exit_is_low` keeps an exit that the flow does not name on
 * the lowest floor, however near the start that is. */
dk_status dk_layout_build_flow(dk_prefab_layout *layout, const dk_flow *flow, bool exit_is_low,
                               dk_rng *rng, dk_error *err);

/* Places rooms as an earlier reply lists them. What the result keeps goes in the locks' arena. */
dk_status dk_layout_read(dk_prefab_layout *layout, const dk_node *json, dk_lock_set *locks,
                         dk_error *err);

/* `corner` is the point of the layout that becomes 0, 0. */
dk_status dk_layout_assemble(const dk_prefab_layout *layout, dk_point corner,
                             dk_dungeon_draft *draft);

#endif
