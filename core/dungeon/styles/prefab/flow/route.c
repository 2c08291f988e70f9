#include "dungeon/styles/prefab/flow/route.h"

#include <limits.h>

#include "dungeon/common/heap.h"
#include "dungeon/kit/corridor.h"

enum {
    WINDOW = 128, /* The side of the square that a corridor is sought in. */
    BEND_COST = 4,
    ARRIVED = WINDOW * WINDOW * DK_SIDES, /* Added to a state that ends the corridor. */
    FROM_DOOR = DK_SIDES,
    STEPS_PER_CHECKPOINT = 2048
};
_Static_assert((WINDOW + DK_MAX_DOOR_WIDTH + 2) * (WINDOW + DK_MAX_DOOR_WIDTH + 2) <=
                   DK_MAX_CORRIDOR_AREA,
               "a layout must be able to give the corridor back");

/* A point that the path may take. A state is such a point and the way that the path heads. */
typedef struct route_point {
    uint16_t search; /* The rest is stale unless this is the present one. */
    bool free;
    uint8_t done;            /* A bit for each heading. */
    uint8_t came[DK_SIDES];  /* The heading at the point before, or FROM_DOOR. */
    uint16_t cost[DK_SIDES]; /* 0 until it is reached. */
} route_point;

struct dk_router {
    const dk_flow_builder *builder;
    dk_prefab_layout *layout;
    int width; /* Of a door. */
    dk_heap heap;
    route_point *points;
    dk_point *path;
    uint16_t search;

    dk_point corner; /* Of the window, on the corridor's floor. */
    int from, to;    /* Pieces. */
    bool stairs;
    dk_box goal; /* Holds every point where the path may end. */
    int limit;
};

dk_router *dk_router_create(const dk_flow_builder *builder) {
    dk_router *r = DK_NEW(builder->arena, dk_router, 1);
    if (r)
        *r = (dk_router){.builder = builder,
                         .layout = builder->layout,
                         .width = builder->layout->kit->door_width,
                         .heap.arena = builder->arena};
    return r;
}

const dk_door_site *dk_site_at(const dk_template_shape *shape, dk_point at, dk_side side) {
    const char tile = dk_grid_get(&shape->grid, at);
    if (tile != DK_TILE_WALL && tile != DK_TILE_DOOR) return NULL;
    for (int i = shape->first_site[side]; i < shape->first_site[side + 1]; i++)
        if (dk_same_point(shape->sites[i].at, at)) return &shape->sites[i];
    return NULL;
}

/* ---- Rooms that meet */

static bool open_door(const dk_router *r, int half) {
    const dk_piece *to = &r->layout->pieces[r->to];
    const dk_template_shape *shape = dk_piece_shape(&r->layout->pieces[r->from]);
    dk_doorway best[2] = {{0}};
    int least = INT_MAX;
    for (int i = 0; i < shape->first_site[DK_SIDES]; i++) {
        const dk_doorway near = dk_doorway_of(r->layout, r->from, &shape->sites[i]);
        const dk_point front = dk_minus(dk_step(near.site.at, near.site.side, 1), to->at);
        const dk_door_site *far =
            dk_site_at(dk_piece_shape(to), front, dk_opposite(near.site.side));
        if (!far || near.site.cost + far->cost >= least) continue;
        least = near.site.cost + far->cost;
        best[0] = near;
        best[1] = dk_doorway_of(r->layout, r->to, far);
    }
    if (least == INT_MAX) return false;
    dk_add_door(r->builder, half, DK_PART_WHOLE, best[0], best[1]);
    return true;
}

/* The middle of a room is kept for its number, and for the start or the exit just below that. */
bool dk_suits_stairs(const dk_piece *piece, dk_point at) {
    at.z = piece->at.z;
    if (dk_piece_tile(piece, at) != DK_TILE_FLOOR || dk_piece_mark(piece, at)) return false;
    const dk_template_shape *shape = dk_piece_shape(piece);
    const dk_point local = dk_minus(at, piece->at);
    return piece->plan->path || !(dk_grid_is_beside(&shape->grid, local, DK_TILE_DOOR) ||
                                  dk_same_point(local, shape->center) ||
                                  dk_same_point(local, dk_step(shape->center, DK_SOUTH, 1)));
}

static bool is_near_join(const dk_router *r, int piece, dk_point at) {
    const dk_prefab_layout *layout = r->layout;
    const int clearance = layout->pieces[piece].plan->path ? 0 : 1;
    for (const dk_piece_join *join = layout->joins;
         join < DK_END(layout->joins, layout->join_count); join++)
        for (int end = 0; end < 2; end++)
            if (join->pieces[end] == piece && dk_distance(join->at[end], at) <= clearance)
                return true;
    return false;
}

static bool takes_stairs(const dk_router *r, int piece, dk_point at) {
    return dk_suits_stairs(&r->layout->pieces[piece], at) && !is_near_join(r, piece, at);
}

/* The best place is as near the middle of both rooms as it can be. */
static bool open_stairs(const dk_router *r) {
    const dk_piece *from = &r->layout->pieces[r->from];
    const dk_box box = dk_piece_box(from);
    const dk_point middles[] = {dk_box_middle(box, 0),
                                dk_box_middle(dk_piece_box(&r->layout->pieces[r->to]), 0)};
    dk_point best = {0};
    int least = INT_MAX;
    for (int i = 0; i < box.width * box.height; i++) {
        const dk_point at = {box.x + i % box.width, box.y + i / box.width, from->at.z};
        const int cost = dk_distance(at, middles[0]) + dk_distance(at, middles[1]);
        if (cost >= least || !takes_stairs(r, r->to, at) || !takes_stairs(r, r->from, at)) continue;
        least = cost;
        best = at;
    }
    if (least != INT_MAX) dk_add_stairs(r->layout, r->from, r->to, best);
    return least != INT_MAX;
}

/* ---- Corridors */

static dk_point point_of(const dk_router *r, int state) {
    const int index = state / DK_SIDES;
    return dk_plus(r->corner, (dk_point){index % WINDOW, index / WINDOW, 0});
}

/* -1 outside the window. */
static int state_of(const dk_router *r, dk_point at, dk_side heading) {
    const int x = at.x - r->corner.x, y = at.y - r->corner.y;
    if (x < 0 || y < 0 || x >= WINDOW || y >= WINDOW) return -1;
    return (y * WINDOW + x) * DK_SIDES + (int)heading;
}

static void reach(dk_router *r, dk_point at, dk_side heading, int came, int cost) {
    const int state = state_of(r, at, heading);
    const int estimate = cost + dk_box_gap(r->goal, (dk_box){at.x, at.y, 1, 1});
    if (state < 0 || estimate > r->limit) return;
    route_point *point = &r->points[state / DK_SIDES];
    if (point->search != r->search) {
        const dk_box walls = {at.x - 1, at.y - 1, r->width + 2, r->width + 2};
        *point =
            (route_point){.search = r->search, .free = dk_layout_is_free(r->layout, walls, at.z)};
    }
    if (!point->free || (point->cost[heading] && point->cost[heading] <= cost)) return;
    point->cost[heading] = (uint16_t)cost;
    point->came[heading] = (uint8_t)came;
    dk_heap_push(&r->heap, estimate, state);
}

/* The piece's site that the corridor's wall on that side would stand against, or NULL. */
static const dk_door_site *site_beside(const dk_router *r, int piece, dk_point at, dk_side side) {
    const dk_piece *room = &r->layout->pieces[piece];
    const dk_point wall = dk_step(dk_corridor_door(0, at, side, r->width).site.at, side, 1);
    return dk_site_at(dk_piece_shape(room), dk_minus(wall, room->at), dk_opposite(side));
}

/* What it costs to end the corridor in that state, or -1; and the door that it ends at. */
static int cost_to_end(const dk_router *r, int state, const dk_door_site **door) {
    const dk_point at = point_of(r, state);
    if (!dk_box_holds(r->goal, at)) return -1;
    if (r->stairs) return takes_stairs(r, r->to, at) ? 0 : -1;
    int least = -1;
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
        const dk_door_site *site = site_beside(r, r->to, at, side);
        if (!site) continue;
        const int cost = site->cost / 2 + BEND_COST * ((int)side != state % DK_SIDES);
        if (least >= 0 && cost >= least) continue;
        least = cost;
        *door = site;
    }
    return least;
}

static void expand(dk_router *r, int state) {
    const dk_side heading = (dk_side)(state % DK_SIDES);
    route_point *point = &r->points[state / DK_SIDES];
    if (point->done >> heading & 1) return;
    point->done |= (uint8_t)(1 << heading);
    const int cost = point->cost[heading];
    const dk_door_site *door;
    const int ending = cost_to_end(r, state, &door);
    if (ending >= 0) dk_heap_push(&r->heap, cost + ending, state + ARRIVED);
    const dk_point at = point_of(r, state);
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++)
        if (side != dk_opposite(heading))
            reach(r, dk_step(at, side, 1), side, (int)heading,
                  cost + 1 + BEND_COST * (side != heading));
}

/* The last state of the cheapest path, or -1. */
static int find_path(dk_router *r) {
    const dk_template_shape *shape = dk_piece_shape(&r->layout->pieces[r->from]);
    r->heap.count = 0;
    for (int i = 0; i < shape->first_site[DK_SIDES]; i++) {
        const dk_door_site site = dk_doorway_of(r->layout, r->from, &shape->sites[i]).site;
        reach(r, dk_path_end(&site, r->width), site.side, FROM_DOOR, 1 + site.cost / 2);
    }
    for (int steps = 1; r->heap.count; steps++) {
        r->layout->out_of_memory |= r->heap.out_of_memory;
        if (steps % STEPS_PER_CHECKPOINT == 0 && !dk_layout_may_go_on(r->builder->layout)) break;
        const int state = dk_heap_pop(&r->heap);
        if (state >= ARRIVED) return state - ARRIVED;
        expand(r, state);
    }
    return -1;
}

/* The path is traced backward, so its first point is at the far end. */
static bool dig(const dk_router *r, int half, int last) {
    dk_prefab_layout *layout = r->layout;
    dk_side heading = (dk_side)(last % DK_SIDES);
    int count = 1;
    r->path[0] = point_of(r, last);
    for (;; count++) {
        const dk_point at = r->path[count - 1];
        const int came = r->points[state_of(r, at, heading) / DK_SIDES].came[heading];
        if (came == FROM_DOOR) break;
        r->path[count] = dk_step(at, heading, -1);
        heading = (dk_side)came;
    }
    if (!dk_layout_has_space(layout, dk_corridor_box(r->path, count, r->width))) return false;
    const dk_door_site *far = NULL;
    cost_to_end(r, last, &far);
    const dk_point begin = r->path[count - 1];
    const dk_door_site *near = site_beside(r, r->from, begin, dk_opposite(heading));
    const int corridor = dk_add_corridor(layout, r->path, count);
    if (corridor == DK_NONE || !near) return false;
    dk_add_door(r->builder, half, DK_PART_NEAR, dk_doorway_of(layout, r->from, near),
                dk_corridor_door(corridor, begin, dk_opposite(heading), r->width));
    if (far)
        dk_add_door(r->builder, half, DK_PART_FAR,
                    dk_corridor_door(corridor, r->path[0], dk_opposite(far->side), r->width),
                    dk_doorway_of(layout, r->to, far));
    else
        dk_add_stairs(layout, corridor, r->to, r->path[0]);
    return true;
}

static void face(dk_router *r, int half) {
    const dk_blueprint *blueprint = r->builder->blueprint;
    r->from = r->builder->pieces[dk_half_from(blueprint, half)];
    r->to = r->builder->pieces[dk_half_to(blueprint, half)];
    r->stairs = dk_half_is_stairs(blueprint, half);
}

static bool start_search(dk_router *r) {
    if (!r->points || !++r->search) {
        r->points = DK_NEW(r->builder->arena, route_point, (size_t)WINDOW * WINDOW);
        r->path = dk_arena_alloc(r->builder->arena, (size_t)4 * WINDOW * sizeof *r->path);
        r->search = 1;
    }
    r->layout->out_of_memory |= !r->points || !r->path;
    return !r->layout->out_of_memory;
}

/* The corridor lies on the floor of the room that `half` leaves. */
static bool route_corridor(dk_router *r, int half, int longest) {
    face(r, half);
    const dk_piece *from = &r->layout->pieces[r->from];
    const dk_box near = dk_piece_box(from), far = dk_piece_box(&r->layout->pieces[r->to]);
    if (dk_box_gap(near, far) > longest || !start_search(r)) return false;
    r->corner = dk_minus(dk_box_middle(dk_box_union(near, far), from->at.z),
                         (dk_point){WINDOW / 2, WINDOW / 2, 0});
    r->goal = dk_box_grow(far, r->stairs ? -1 : r->width + 1);
    r->limit = dk_min(longest + BEND_COST, 4 * WINDOW - 1);
    const int last = find_path(r);
    r->layout->out_of_memory |= r->heap.out_of_memory;
    return last >= 0 && dig(r, half, last);
}

bool dk_route_link(dk_router *r, int half, int longest) {
    face(r, half);
    if (r->stairs ? open_stairs(r) : open_door(r, half)) return true;
    if (!longest) return false;
    return route_corridor(r, half, longest) || (r->stairs && route_corridor(r, half ^ 1, longest));
}
