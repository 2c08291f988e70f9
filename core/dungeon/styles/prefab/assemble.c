/* Turns a site into tiles, rooms, doors and ways. The result does not depend on the order or
 * direction of the site's joins, so a layout gives the very dungeon that it was saved from. */
#include "dungeon/styles/prefab/layout.h"

typedef struct assembler {
    const dk_site *site;
    dk_build *build;
    dk_point corner;
    int *ids; /* Each piece's room. */
    dk_join *joins;
    int join_count;
} assembler;

static int compare_points(dk_point a, dk_point b) {
    if (a.z != b.z) return a.z - b.z;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Joins compare equal only if they are one joint, listed by both its rooms. */
static int compare_joins(const void *left, const void *right) {
    const dk_join *a = left, *b = right;
    if (a->pieces[0] != b->pieces[0]) return a->pieces[0] - b->pieces[0];
    if (a->pieces[1] != b->pieces[1]) return a->pieces[1] - b->pieces[1];
    const int first = compare_points(a->at[0], b->at[0]);
    return first ? first : compare_points(a->at[1], b->at[1]);
}

/* Hidden rooms come last, so that the others have the same ids in the player's view. */
static void number_rooms(const assembler *a) {
    int count = 0;
    for (int hidden = 0; hidden < 2; hidden++)
        for (int i = 0; i < a->site->piece_count; i++)
            if (a->site->pieces[i].hidden == hidden) a->ids[i] = count++;
}

/* Puts each join in the dungeon's terms, led by the upper room or else the earlier one. */
static void order_joins(assembler *a) {
    for (int i = 0; i < a->site->join_count; i++) {
        const dk_join *join = &a->site->joins[i];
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
    qsort(a->joins, (size_t)a->site->join_count, sizeof *a->joins, compare_joins);
    for (int i = 0; i < a->site->join_count; i++) {
        dk_join *last = a->join_count ? &a->joins[a->join_count - 1] : NULL;
        if (last && !compare_joins(last, &a->joins[i]))
            last->secret |= a->joins[i].secret;
        else
            a->joins[a->join_count++] = a->joins[i];
    }
}

/* Draws the piece with every connection walled off. */
static void add_room(const assembler *a, const dk_piece *piece, dk_room *room) {
    const dk_shape *shape = dk_piece_shape(piece);
    const dk_point corner = dk_minus(piece->at, a->corner);
    *room = (dk_room){.box = {corner.x, corner.y, shape->grid.width, shape->grid.height},
                      .z = corner.z,
                      .floors = shape->grid.floors,
                      .center = dk_plus(corner, shape->center),
                      .cap = piece->plan->tags & DK_TAG_CAP,
                      .plan = piece->plan,
                      .rotation = 90 * piece->turns};
    const dk_grid *grid = &a->build->grid;
    const char *tile = shape->grid.tiles;
    for (int z = 0; z < shape->grid.floors; z++)
        for (int y = 0; y < shape->grid.height; y++) {
            char *row = grid->tiles + dk_grid_index(grid, dk_plus(corner, (dk_point){0, y, z}));
            for (int x = 0; x < shape->grid.width; x++, tile++)
                if (*tile != DK_TILE_ROCK)
                    row[x] = (char)(*tile == DK_TILE_DOOR ? DK_TILE_WALL : *tile);
        }
}

/* Only a layout can ask for this, and its pieces keep their order. */
static dk_status refuse_join(const assembler *a, const dk_join *join) {
    return DK_FAIL(a->build->err, DK_ERR_IMPOSSIBLE,
                   "layout: the joint between rooms %d and %d is too close to another joint",
                   a->site->pieces[join->pieces[0]].name, a->site->pieces[join->pieces[1]].name);
}

static dk_status cut_stairs(const assembler *a, const dk_join *join) {
    dk_build *build = a->build;
    for (int end = 0; end < 2; end++) {
        if (dk_grid_get(&build->grid, join->at[end]) != DK_TILE_FLOOR) return refuse_join(a, join);
        dk_grid_set(&build->grid, join->at[end], end ? DK_TILE_UP : DK_TILE_DOWN);
    }
    build->ways[build->way_count++] =
        (dk_way){{join->pieces[0], join->pieces[1]}, DK_LINK_STAIRS, join->at[0], DK_NONE, false};
    return DK_OK;
}

static dk_status cut_doorway(const assembler *a, const dk_join *join) {
    dk_build *build = a->build;
    const int span = a->site->kit->door_width;
    dk_side side = DK_NORTH;
    while (!dk_same_point(dk_step(join->at[0], side, 1), join->at[1])) side++;
    for (int part = -1; part <= span; part++)
        if (dk_grid_get(&build->grid, dk_step(join->at[0], dk_along(side), part)) != DK_TILE_WALL)
            return refuse_join(a, join);

    build->ways[build->way_count++] = (dk_way){{join->pieces[0], join->pieces[1]},
                                               DK_LINK_DOOR,
                                               join->at[0],
                                               build->door_count,
                                               join->secret};
    for (int part = 0; part < span; part++) {
        const dk_point at = dk_step(join->at[0], dk_along(side), part);
        dk_grid_set(&build->grid, at, DK_TILE_DOOR);
        dk_grid_set(&build->grid, dk_step(at, side, 1), DK_TILE_FLOOR);
        build->doors[build->door_count++] =
            (dk_door){.at = at, .side = side, .part = part, .span = span, .secret = join->secret};
    }
    return DK_OK;
}

static void list_joints(const assembler *a, dk_joint *joints) {
    dk_room *rooms = a->build->rooms;
    int *next = a->ids; /* The ids have served. */
    for (int i = 0; i < 2 * a->join_count; i++) rooms[a->joins[i / 2].pieces[i % 2]].joint_count++;
    for (int id = 0, count = 0; id < a->build->room_count; id++) {
        rooms[id].joints = joints + count;
        next[id] = count;
        count += (int)rooms[id].joint_count;
    }
    for (const dk_join *join = a->joins; join < a->joins + a->join_count; join++)
        for (int end = 0; end < 2; end++) {
            const int id = join->pieces[end];
            joints[next[id]++] =
                (dk_joint){.kind = join->kind,
                           .room = join->pieces[!end],
                           .connection = join->connections[end],
                           .at = dk_minus(join->at[end], dk_room_corner(&rooms[id])),
                           .secret = join->secret};
        }
}

static bool create_grid(const assembler *a) {
    const dk_site *site = a->site;
    int floors = 1;
    for (int i = 0; i < site->piece_count; i++)
        floors = dk_max(floors, dk_piece_end(&site->pieces[i]));
    return dk_grid_create(&a->build->grid, site->bounds.x + site->bounds.width - a->corner.x,
                          site->bounds.y + site->bounds.height - a->corner.y, floors,
                          a->build->arena);
}

dk_status dk_site_assemble(const dk_site *site, dk_point corner, dk_build *build) {
    assembler a = {.site = site, .build = build, .corner = corner};
    a.ids = DK_NEW(site->arena, int, (size_t)site->piece_count);
    a.joins = DK_NEW(site->arena, dk_join, (size_t)site->join_count);
    if (!a.ids || !a.joins) return DK_FAIL_MEMORY(build->err);
    number_rooms(&a);
    order_joins(&a);

    const size_t joins = (size_t)a.join_count;
    build->room_count = site->piece_count;
    build->start_room = a.ids[site->start];
    build->rooms = DK_NEW(build->arena, dk_room, (size_t)site->piece_count);
    build->doors = DK_NEW(build->arena, dk_door, joins * (size_t)site->kit->door_width);
    build->ways = DK_NEW(build->arena, dk_way, joins);
    dk_joint *joints = DK_NEW(build->arena, dk_joint, 2 * joins);
    if (!build->rooms || !build->doors || !build->ways || !joints || !create_grid(&a))
        return DK_FAIL_MEMORY(build->err);

    for (int i = 0; i < site->piece_count; i++)
        add_room(&a, &site->pieces[i], &build->rooms[a.ids[i]]);
    for (const dk_join *join = a.joins; join < a.joins + a.join_count; join++)
        DK_TRY(join->kind == DK_JOINT_STAIRS ? cut_stairs(&a, join) : cut_doorway(&a, join));
    list_joints(&a, joints);
    return DK_OK;
}
