/* Turns a layout into tiles, rooms, doors and edges. The result does not depend on the order or
 * direction of its joins, so a saved layout gives the very dungeon that it was saved from. */
#include "dungeon/flow/room_data.h"
#include "dungeon/kit/corridor.h"
#include "dungeon/kit/recess.h"
#include "dungeon/styles/prefab/layout.h"

typedef struct assembler {
    const dk_prefab_layout *layout;
    dk_dungeon_draft *draft;
    dk_point corner;
    int *ids; /* Each piece's room. */
    dk_piece_join *joins;
    int join_count;
} assembler;

static int compare_points(dk_point a, dk_point b) {
    if (a.z != b.z) return a.z - b.z;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Joins compare equal only if they are one joint, listed by both its rooms. */
static int compare_joins(const void *left, const void *right) {
    const dk_piece_join *a = left, *b = right;
    if (a->pieces[0] != b->pieces[0]) return a->pieces[0] - b->pieces[0];
    if (a->pieces[1] != b->pieces[1]) return a->pieces[1] - b->pieces[1];
    const int first = compare_points(a->at[0], b->at[0]);
    return first ? first : compare_points(a->at[1], b->at[1]);
}

/* Hidden rooms come after the others, which so have the same ids in the player's view. */
static int rank_of(const assembler *a, const dk_piece *piece) {
    const bool last = a->draft->rules->numbers_caps_last && (piece->plan->tags & DK_TAG_CAP);
    return 2 * last + piece->hidden;
}

static void number_rooms(const assembler *a) {
    int count = 0;
    for (int rank = 0; count < a->layout->piece_count; rank++)
        for (int i = 0; i < a->layout->piece_count; i++)
            if (rank_of(a, &a->layout->pieces[i]) == rank) a->ids[i] = count++;
}

/* Gives each join the dungeon's ids and coordinates, with the upper room first, or else the one
 * with the lower id. Then sorts them, and merges duplicates. */
static void order_joins(assembler *a) {
    for (int i = 0; i < a->layout->join_count; i++) {
        const dk_piece_join *join = &a->layout->joins[i];
        const bool flipped = join->kind == DK_JOINT_STAIRS
                                 ? join->at[0].z > join->at[1].z
                                 : a->ids[join->pieces[0]] > a->ids[join->pieces[1]];
        a->joins[i] = *join;
        for (int end = 0; end < 2; end++) {
            a->joins[i].pieces[end] = a->ids[join->pieces[end ^ flipped]];
            a->joins[i].at[end] = dk_minus(join->at[end ^ flipped], a->corner);
            a->joins[i].connections[end] = join->connections[end ^ flipped];
        }
    }
    qsort(a->joins, (size_t)a->layout->join_count, sizeof *a->joins, compare_joins);
    for (int i = 0; i < a->layout->join_count; i++) {
        dk_piece_join *last = a->join_count ? &a->joins[a->join_count - 1] : NULL;
        if (!last || compare_joins(last, &a->joins[i])) {
            a->joins[a->join_count++] = a->joins[i];
            continue;
        }
        dk_piece_join other = a->joins[i];
        other.secret |= last->secret;
        if (!other.lock) other.lock = last->lock;
        /* A passage through two connections is those connections. */
        if (other.kind == DK_JOINT_CONNECTION) *last = other;
        last->secret = other.secret;
        last->lock = other.lock;
    }
}

/* Draws the piece with every connection walled off. */
static void add_room(const assembler *a, const dk_piece *piece, dk_room *room) {
    const dk_template_shape *shape = dk_piece_shape(piece);
    const dk_point corner = dk_minus(piece->at, a->corner);
    *room = (dk_room){.box = {corner.x, corner.y, shape->grid.width, shape->grid.height},
                      .z = corner.z,
                      .floors = shape->grid.floors,
                      .center = dk_plus(corner, shape->center),
                      .cap = piece->plan->tags & DK_TAG_CAP,
                      .plan = piece->plan,
                      .rotation = 90 * piece->turns,
                      .description = piece->plan->description,
                      .data = piece->plan->data};
    const dk_grid *grid = &a->draft->grid;
    const char *tile = shape->grid.tiles;
    for (int z = 0; z < shape->grid.floors; z++)
        for (int y = 0; y < shape->grid.height; y++) {
            char *row = grid->tiles + dk_grid_index(grid, dk_plus(corner, (dk_point){0, y, z}));
            for (int x = 0; x < shape->grid.width; x++, tile++)
                if (*tile != DK_TILE_ROCK)
                    row[x] = (char)(*tile == DK_TILE_DOOR ? DK_TILE_WALL : *tile);
        }
}

/* A template that was made for the layout goes with it, so the room gets one that lasts. */
static bool keep_template(const assembler *a, dk_room *room) {
    const int width = a->layout->kit->door_width;
    const dk_template *plan = room->plan;
    dk_arena *arena = a->draft->arena;
    dk_template *kept = NULL;
    if (plan->original) {
        if (dk_template_recess(plan->original, plan->recesses, plan->recess_count, width, arena,
                               &kept) != DK_OK)
            return false;
    } else if (plan->path) {
        kept = dk_corridor_create(plan->path, plan->path_length, width, arena);
        if (!kept || (room->rotation && !dk_template_rotate(kept, width, arena))) return false;
    }
    if (kept) room->plan = kept;
    return true;
}

static dk_status give_role(const assembler *a, const dk_room_role *role, int id) {
    dk_dungeon_draft *draft = a->draft;
    dk_room *room = &draft->rooms[id];
    room->node = role->node;
    room->keys = role->keys;
    room->key_count = role->key_count;
    room->exit = role->exit;
    room->boss = role->boss;
    if (role->exit) draft->exit_room = id;
    if (role->boss) draft->boss_room = id;
    return dk_room_data_merge(room->plan->data, role->data, draft->arena, &room->data, draft->err);
}

static int saved_id_of(const assembler *a, int room) {
    int piece = 0;
    while (a->ids[piece] != room) piece++;
    return a->layout->pieces[piece].saved_id;
}

/* Only a saved layout can ask for this. */
static dk_status refuse_join(const assembler *a, const dk_piece_join *join) {
    return DK_FAIL(a->draft->err, DK_ERR_IMPOSSIBLE,
                   "layout: the joint between rooms %d and %d is too close to another joint",
                   saved_id_of(a, join->pieces[0]), saved_id_of(a, join->pieces[1]));
}

static dk_status cut_stairs(const assembler *a, const dk_piece_join *join) {
    dk_dungeon_draft *draft = a->draft;
    for (int end = 0; end < 2; end++) {
        if (dk_grid_get(&draft->grid, join->at[end]) != DK_TILE_FLOOR) return refuse_join(a, join);
        dk_grid_set(&draft->grid, join->at[end], end ? DK_TILE_UP : DK_TILE_DOWN);
    }
    draft->edges[draft->edge_count++] = (dk_dungeon_edge){
        {join->pieces[0], join->pieces[1]}, DK_LINK_STAIRS, join->at[0], DK_NONE, false};
    return DK_OK;
}

static dk_status cut_doorway(const assembler *a, const dk_piece_join *join) {
    dk_dungeon_draft *draft = a->draft;
    const int span = a->layout->kit->door_width;
    dk_side side = DK_NORTH;
    while (!dk_same_point(dk_step(join->at[0], side, 1), join->at[1])) side++;
    for (int part = -1; part <= span; part++)
        if (dk_grid_get(&draft->grid, dk_step(join->at[0], dk_along(side), part)) != DK_TILE_WALL)
            return refuse_join(a, join);

    draft->edges[draft->edge_count++] = (dk_dungeon_edge){{join->pieces[0], join->pieces[1]},
                                                          DK_LINK_DOOR,
                                                          join->at[0],
                                                          draft->door_count,
                                                          join->secret};
    for (int part = 0; part < span; part++) {
        const dk_point at = dk_step(join->at[0], dk_along(side), part);
        dk_grid_set(&draft->grid, at, DK_TILE_DOOR);
        dk_grid_set(&draft->grid, dk_step(at, side, 1), DK_TILE_FLOOR);
        draft->doors[draft->door_count++] = (dk_door){.at = at,
                                                      .side = side,
                                                      .part = part,
                                                      .span = span,
                                                      .secret = join->secret,
                                                      .lock = join->lock};
    }
    return DK_OK;
}

static void list_joints(const assembler *a, dk_joint *joints) {
    dk_room *rooms = a->draft->rooms;
    int *next = a->ids; /* The ids are no longer needed. */
    for (int i = 0; i < 2 * a->join_count; i++) rooms[a->joins[i / 2].pieces[i % 2]].joint_count++;
    for (int id = 0, count = 0; id < a->draft->room_count; id++) {
        rooms[id].joints = joints + count;
        next[id] = count;
        count += (int)rooms[id].joint_count;
    }
    for (const dk_piece_join *join = a->joins; join < DK_END(a->joins, a->join_count); join++)
        for (int end = 0; end < 2; end++) {
            const int id = join->pieces[end];
            joints[next[id]++] =
                (dk_joint){.kind = join->kind,
                           .room = join->pieces[!end],
                           .connection = join->connections[end],
                           .at = dk_minus(join->at[end], dk_room_corner(&rooms[id])),
                           .secret = join->secret,
                           .lock = join->lock};
        }
}

static bool create_grid(const assembler *a) {
    const dk_prefab_layout *layout = a->layout;
    int floors = 1;
    for (int i = 0; i < layout->piece_count; i++)
        floors = dk_max(floors, dk_piece_end(&layout->pieces[i]));
    return dk_grid_create(&a->draft->grid, layout->bounds.x + layout->bounds.width - a->corner.x,
                          layout->bounds.y + layout->bounds.height - a->corner.y, floors,
                          a->draft->arena);
}

dk_status dk_layout_assemble(const dk_prefab_layout *layout, dk_point corner,
                             dk_dungeon_draft *draft) {
    assembler a = {.layout = layout, .draft = draft, .corner = corner};
    a.ids = DK_NEW(layout->arena, int, (size_t)layout->piece_count);
    a.joins = DK_NEW(layout->arena, dk_piece_join, (size_t)layout->join_count);
    if (!a.ids || !a.joins) return DK_FAIL_MEMORY(draft->err);
    number_rooms(&a);
    order_joins(&a);

    const size_t joins = (size_t)a.join_count;
    draft->room_count = layout->piece_count;
    draft->start_room = a.ids[layout->start];
    draft->rooms = DK_NEW(draft->arena, dk_room, (size_t)layout->piece_count);
    draft->doors = DK_NEW(draft->arena, dk_door, joins * (size_t)layout->kit->door_width);
    draft->edges = DK_NEW(draft->arena, dk_dungeon_edge, joins);
    dk_joint *joints = DK_NEW(draft->arena, dk_joint, 2 * joins);
    if (!draft->rooms || !draft->doors || !draft->edges || !joints || !create_grid(&a))
        return DK_FAIL_MEMORY(draft->err);

    for (int i = 0; i < layout->piece_count; i++) {
        const dk_piece *piece = &layout->pieces[i];
        dk_room *room = &draft->rooms[a.ids[i]];
        add_room(&a, piece, room);
        if (!dk_arena_checkpoint(draft->arena) || !keep_template(&a, room))
            return DK_FAIL_MEMORY(draft->err);
        if (piece->role) DK_TRY(give_role(&a, piece->role, a.ids[i]));
    }
    for (const dk_piece_join *join = a.joins; join < DK_END(a.joins, a.join_count); join++)
        DK_TRY(join->kind == DK_JOINT_STAIRS ? cut_stairs(&a, join) : cut_doorway(&a, join));
    list_joints(&a, joints);
    return DK_OK;
}
