/* Reads the `layout` option: an earlier reply's rooms, perhaps edited. A value of the wrong form is
 * a bad option; rooms that cannot stand as given are impossible. Messages use the caller's ids. */
#include <stdio.h>

#include "delvekit/text.h"
#include "dungeon/common/graph.h"
#include "dungeon/styles/prefab/read_roles.h"
#include "dungeon/styles/prefab/read_shapes.h"

enum { MAX_ID = 99999, FARTHEST = 100000000, LISTED_ROOMS = 8 };

typedef struct layout_reader {
    dk_prefab_layout *layout;
    const dk_node *json;
    dk_error *err;
    dk_lock_set *locks;
    int *ids;    /* Each piece's id in the JSON. */
    int *pieces; /* For each id up to `last_id`, its piece plus 1, or 0. */
    int last_id;
} layout_reader;

/* Reads a member of the room at `index`, or of a part of it. `*out` stays if it is optional. */
static dk_status read_int(const layout_reader *r, int index, const dk_node *object, const char *key,
                          int min, int max, bool required, int *out) {
    const dk_node *member = dk_node_get(object, key);
    int64_t value;
    if (!member && !required) return DK_OK;
    if (!dk_node_int(member, &value) || value < min || value > max)
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION,
                       "layout[%d]: %s must be a whole number from %d to %d", index, key, min, max);
    *out = (int)value;
    return DK_OK;
}

static dk_status read_point(const layout_reader *r, int index, const dk_node *object,
                            dk_point *at) {
    at->z = 0;
    DK_TRY(read_int(r, index, object, "x", -FARTHEST, FARTHEST, true, &at->x));
    DK_TRY(read_int(r, index, object, "y", -FARTHEST, FARTHEST, true, &at->y));
    return read_int(r, index, object, "z", 0, DK_MAX_DUNGEON_FLOORS - 1, false, &at->z);
}

static dk_status read_template(const layout_reader *r, int index, const dk_template **out) {
    const dk_kit *kit = r->layout->kit;
    const dk_node *name = dk_node_get(&r->json->items[index], "template");
    if (!name || name->type != DK_NODE_STRING)
        return DK_FAIL(
            r->err, DK_ERR_BAD_OPTION,
            "layout[%d] needs a \"template\", as the full view of a prefab dungeon gives", index);
    *out = dk_kit_find(kit, name->text);
    if (*out) return DK_OK;
    dk_nearest nearest = {.wanted = name->text};
    for (int i = 0; i < kit->count; i++) dk_nearest_offer(&nearest, kit->templates[i].name);
    return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE,
                   "layout: room %d is a \"%.100s\", which the kit \"%.60s\" does not have%s",
                   r->ids[index], name->text, kit->name, dk_nearest_hint(&nearest));
}

static dk_status read_piece(const layout_reader *r, int index, dk_piece *piece) {
    const dk_node *room = &r->json->items[index];
    int rotation = 0;
    const dk_node *path = dk_node_get(room, "path");
    if (!path) DK_TRY(read_template(r, index, &piece->plan));
    DK_TRY(read_point(r, index, room, &piece->at));
    DK_TRY(read_int(r, index, room, "rotation", 0, 270, false, &rotation));
    if (rotation % 90)
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION,
                       "layout[%d]: rotation must be 0, 90, 180 or 270, got %d", index, rotation);
    piece->turns = rotation / 90;
    if (path) return dk_read_corridor(r->layout, path, index, piece, r->err);
    const dk_node *recesses = dk_node_get(room, "recesses");
    return recesses ? dk_read_recesses(r->layout, recesses, index, piece, r->err) : DK_OK;
}

static dk_status place_piece(const layout_reader *r, int index) {
    dk_prefab_layout *layout = r->layout;
    dk_piece piece = {.saved_id = r->ids[index]};
    DK_TRY(read_piece(r, index, &piece));
    const bool far = dk_max(abs(piece.at.x), abs(piece.at.y)) > layout->max_side;
    if (far || dk_piece_end(&piece) > DK_MAX_DUNGEON_FLOORS ||
        !dk_layout_has_space(layout, dk_piece_box(&piece)))
        return DK_FAIL(
            r->err, DK_ERR_IMPOSSIBLE,
            "layout: room %d (%s) is too far out, and disconnected: a dungeon is at most %d "
            "tiles across and %d floors deep",
            r->ids[index], piece.plan->name, layout->max_side, DK_MAX_DUNGEON_FLOORS);
    const int other = dk_layout_overlap(layout, &piece);
    if (other != DK_NONE)
        return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE, "layout: room %d (%s) and room %d (%s) overlap",
                       r->ids[other], layout->pieces[other].plan->name, r->ids[index],
                       piece.plan->name);
    return dk_layout_add(layout, &piece) ? DK_OK : DK_FAIL_MEMORY(r->err);
}

static dk_status read_ids(layout_reader *r) {
    const int count = (int)r->json->count;
    r->ids = DK_NEW(r->layout->arena, int, (size_t)count);
    if (!r->ids) return DK_FAIL_MEMORY(r->err);
    for (int i = 0; i < count; i++) {
        if (r->json->items[i].type != DK_NODE_OBJECT)
            return DK_FAIL(r->err, DK_ERR_BAD_OPTION, "layout[%d] must be an object", i);
        r->ids[i] = i;
        DK_TRY(read_int(r, i, &r->json->items[i], "id", 0, MAX_ID, false, &r->ids[i]));
        r->last_id = dk_max(r->last_id, r->ids[i]);
    }
    r->pieces = DK_NEW(r->layout->arena, int, (size_t)r->last_id + 1);
    if (!r->pieces) return DK_FAIL_MEMORY(r->err);
    for (int i = 0; i < count; i++) {
        if (r->pieces[r->ids[i]])
            return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE, "layout: two rooms have the id %d",
                           r->ids[i]);
        r->pieces[r->ids[i]] = i + 1;
    }
    return DK_OK;
}

/* Each meet_at_ function fills in `join`, and says whether the two pieces really meet that way. */

static bool meet_at_connection(const dk_prefab_layout *layout, int wanted, dk_piece_join *join) {
    const dk_piece *piece = &layout->pieces[join->pieces[0]];
    for (int i = 0; i < piece->plan->connection_count; i++) {
        const dk_opening met = dk_layout_facing(layout, dk_piece_connection(piece, i));
        if (met.piece != join->pieces[1] || (wanted != DK_NONE && i != wanted)) continue;
        *join = dk_layout_make_join(layout, (dk_opening){join->pieces[0], i}, met);
        return true;
    }
    return false;
}

static bool takes_door(const dk_prefab_layout *layout, int index, dk_point at, dk_side side) {
    const dk_piece *piece = &layout->pieces[index];
    return dk_shape_takes_door(dk_piece_shape(piece), dk_minus(at, piece->at), side,
                               layout->kit->door_width);
}

static bool meet_at_passage(const dk_prefab_layout *layout, dk_point at, dk_piece_join *join) {
    join->kind = DK_JOINT_PASSAGE;
    join->at[0] = at;
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
        join->at[1] = dk_step(at, side, 1);
        if (takes_door(layout, join->pieces[0], at, side) &&
            takes_door(layout, join->pieces[1], join->at[1], dk_opposite(side)))
            return true;
    }
    return false;
}

/* Furniture or a chest there would block the way. Behind a connection, the kit has none. */
static bool spawns_before_passage(const dk_prefab_layout *layout, const dk_piece_join *join) {
    dk_side side = DK_NORTH;
    while (!dk_same_point(dk_step(join->at[0], side, 1), join->at[1])) side++;
    for (int end = 0; end < 2; end++) {
        const dk_piece *piece = &layout->pieces[join->pieces[end]];
        for (int i = 0; i < layout->kit->door_width; i++) {
            const dk_point wall = dk_step(join->at[end], dk_along(side), i);
            if (dk_piece_tile(piece, wall) == DK_TILE_WALL &&
                dk_piece_mark(piece, dk_step(wall, side, end ? 1 : -1)) == DK_MARK_SPAWN)
                return true;
        }
    }
    return false;
}

static bool meet_at_stairs(const dk_prefab_layout *layout, dk_point at, dk_piece_join *join) {
    join->kind = DK_JOINT_STAIRS;
    join->at[0] = join->at[1] = at;
    join->at[1].z += layout->pieces[join->pieces[1]].at.z > at.z ? 1 : -1;
    return dk_piece_tile(&layout->pieces[join->pieces[0]], join->at[0]) == DK_TILE_FLOOR &&
           dk_piece_tile(&layout->pieces[join->pieces[1]], join->at[1]) == DK_TILE_FLOOR;
}

static dk_status read_joint(const layout_reader *r, int index, const dk_node *joint) {
    dk_prefab_layout *layout = r->layout;
    int id = 0, connection = DK_NONE;
    DK_TRY(read_int(r, index, joint, "room", 0, MAX_ID, true, &id));
    DK_TRY(read_int(r, index, joint, "connection", 0, DK_MAX_PLAN_CONNECTIONS - 1, false,
                    &connection));
    /* The room has been taken out of the layout, and its doorway goes with it. */
    if (id > r->last_id || !r->pieces[id]) return DK_OK;

    dk_piece_join join = {.pieces = {index, r->pieces[id] - 1}};
    const dk_node *passage = dk_node_get(joint, "passage"), *stairs = dk_node_get(joint, "stairs");
    const dk_node *secret = dk_node_get(joint, "secret");
    if (secret && secret->type != DK_NODE_BOOL)
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION, "layout[%d]: secret must be true or false",
                       index);
    dk_point at = {0};
    if (passage || stairs) DK_TRY(read_point(r, index, passage ? passage : stairs, &at));
    at = dk_plus(at, layout->pieces[index].at);
    const bool met = passage  ? meet_at_passage(layout, at, &join)
                     : stairs ? meet_at_stairs(layout, at, &join)
                              : meet_at_connection(layout, connection, &join);
    if (!met || join.pieces[0] == join.pieces[1])
        return DK_FAIL(
            r->err, DK_ERR_IMPOSSIBLE,
            "layout: room %d (%s) and room %d (%s) are disconnected: they do not meet at "
            "their joint",
            r->ids[index], layout->pieces[index].plan->name, id,
            layout->pieces[join.pieces[1]].plan->name);
    if (passage && spawns_before_passage(layout, &join))
        return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE,
                       "layout: the passage between rooms %d and %d opens on a spawn point",
                       r->ids[index], id);
    join.secret = join.kind != DK_JOINT_STAIRS && secret && secret->text[0] == 't';
    DK_TRY(dk_read_joint_lock(joint, index, r->locks, &join, r->err));
    dk_layout_join(layout, join);
    return dk_layout_may_go_on(layout) ? DK_OK : DK_FAIL_MEMORY(r->err);
}

static dk_status read_joints(const layout_reader *r, int index) {
    const dk_node *joints = dk_node_get(&r->json->items[index], "joints");
    if (joints && joints->type != DK_NODE_ARRAY)
        return DK_FAIL(r->err, DK_ERR_BAD_OPTION, "layout[%d]: joints must be an array", index);
    for (size_t i = 0; joints && i < joints->count; i++)
        DK_TRY(read_joint(r, index, &joints->items[i]));
    return DK_OK;
}

static dk_status check_connected(const layout_reader *r) {
    const dk_prefab_layout *layout = r->layout;
    const int count = layout->piece_count;
    dk_graph graph;
    int *depths = DK_NEW(layout->arena, int, 2 * (size_t)count);
    if (!depths || !dk_graph_create(&graph, count, layout->join_count, layout->arena))
        return DK_FAIL_MEMORY(r->err);
    for (int i = 0; i < layout->join_count; i++)
        dk_graph_link(&graph, layout->joins[i].pieces[0], layout->joins[i].pieces[1]);
    const int lost = count - dk_graph_bfs(&graph, count, layout->start, depths + count, depths);
    if (!lost) return DK_OK;

    char list[LISTED_ROOMS * 48];
    size_t length = 0;
    for (int i = 0, listed = 0; i < count && listed < LISTED_ROOMS; i++)
        if (depths[i] < 0)
            length +=
                (size_t)snprintf(list + length, sizeof list - length, "%sroom %d (%.30s)",
                                 listed++ ? ", " : "", r->ids[i], layout->pieces[i].plan->name);
    return DK_FAIL(r->err, DK_ERR_IMPOSSIBLE,
                   "layout is disconnected: no joints lead from the start, room %d, to %s%s",
                   r->ids[layout->start], list, lost > LISTED_ROOMS ? " and more" : "");
}

/* The room of depth 0, or else the first. */
static int find_start(const dk_node *json) {
    int64_t depth;
    for (size_t i = 0; i < json->count; i++)
        if (dk_node_int(dk_node_get(&json->items[i], "depth"), &depth) && !depth) return (int)i;
    return 0;
}

dk_status dk_layout_read(dk_prefab_layout *layout, const dk_node *json, dk_lock_set *locks,
                         dk_error *err) {
    /* A whole saved reply is as good as its rooms. */
    if (dk_node_get(json, "rooms")) json = dk_node_get(json, "rooms");
    if (json->type != DK_NODE_ARRAY || !json->count || json->count > DK_MAX_PIECES)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "layout must be an earlier reply's rooms: an array of 1 to %d rooms, and "
                       "their caps",
                       DK_MAX_DUNGEON_ROOMS);
    layout_reader r = {.layout = layout, .json = json, .err = err, .locks = locks};
    DK_TRY(read_ids(&r));
    for (size_t i = 0; i < json->count; i++)
        if (dk_node_get(&json->items[i], "path")) layout->max_side = DK_MAX_FLOW_SIDE;
    for (int i = 0, rooms = 0; i < (int)json->count; i++) {
        DK_TRY(place_piece(&r, i));
        if (!dk_layout_may_go_on(layout)) return DK_FAIL_MEMORY(err);
        rooms += !(layout->pieces[i].plan->tags & DK_TAG_CAP) && !layout->pieces[i].plan->path;
        if (rooms > DK_MAX_DUNGEON_ROOMS)
            return DK_FAIL(err, DK_ERR_LIMIT, "layout has more than the limit of %d rooms",
                           DK_MAX_DUNGEON_ROOMS);
    }
    for (int i = 0; i < layout->piece_count; i++) DK_TRY(read_joints(&r, i));
    if (!layout->chunks[0]) return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "layout: no room is on floor 0");
    layout->start = find_start(json);
    DK_TRY(check_connected(&r));
    return dk_read_roles(layout, json, r.ids, locks, err);
}
