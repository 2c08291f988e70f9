/* Builds any blueprint that can be drawn flat, by growing it outward and never shutting a link in.
 *
 * The half-edges that still wait for their link are the fringe. Each has a wire to the lattice's
 * edge, and each room's are in the order of the drawing, so the wires fan out in a known order too.
 * There are two moves, and neither can fail for want of a way:
 *
 * - Where both halves of a link are neighbours in the fringe, the link is routed between the wires
 *   on either side of them.
 * - A room is put on a wire, and its other half-edges take that wire's place. A spot near the rest
 *   is preferred, but far enough out there is always one.
 *
 * Since the drawing has no crossing, the first move empties the fringe once all rooms are placed.
 */
#include <limits.h>

#include "dungeon/styles/prefab/flow/fabric.h"

enum {
    TEMPLATES_PER_ROOM = 3,
    MOST_TRAIL_CELLS = 600,
    MOST_SPOTS = 1024,
    DOORS_PER_PORT = 24, /* Spots drawn right against each port. */
    FITS_COMPARED = 4,
    TRIALS_PER_ROUND = 16,
    MOVES_PER_ROOM = 6, /* A face that has waited so many moves counts as one room smaller. */
    OPEN_FACE = 100000, /* Added to the cost of a move that leaves a link waiting. */

    CELL_COST = 6,
    CORRIDOR_COST = 14
};

/* A cell that a corridor to the next room could reach. */
typedef struct trail_cell {
    int cell, previous, length, port;
} trail_cell;

typedef struct spot {
    dk_woven_room room;
    int port, own_port; /* Of the room that it is entered from, and its own. */
    int trail;          /* The last cell of the corridor, or -1 for none. */
    int cost;
} spot;

typedef struct weaver {
    dk_fabric fabric;
    dk_flow_builder *b;
    const dk_blueprint *blueprint;
    dk_lattice *lattice;
    bool small_rooms;
    int *fringe, *saved_ports; /* The fringe runs clockwise, and its last is before its first. */
    int fringe_count;
    int *age;    /* For each place: how many were placed before it. */
    bool *outer; /* For each half-edge: the face just before it is the largest, which is closed
                    last. */
    int outer_length, placed;
    uint16_t *seen;
    uint16_t trail_mark;

    /* The room in hand. Its links to the `before` and `after` next in the fringe can be made now.
     */
    int at, half, place, before, after;
    int missing; /* The rooms that it takes to close the face before it, or 0 if none can yet. */
    const dk_template *plans[TEMPLATES_PER_ROOM];
    trail_cell trail[MOST_TRAIL_CELLS];
    spot spots[MOST_SPOTS];
    int trail_count, spot_count;
} weaver;

/* A lattice that has run out of memory can no longer undo, so its wires must not be followed. */
static bool may_go_on(const weaver *w) {
    return dk_layout_may_go_on(w->b->layout) && !w->lattice->out_of_memory && w->lattice->work > 0;
}

static int fringe_at(const weaver *w, int index) {
    return w->fringe[(index + w->fringe_count) % w->fringe_count];
}

static bool is_placed(const weaver *w, int place) {
    return w->fabric.rooms[place].plan;
}

static int previous_half(const weaver *w, int half) {
    int previous = half;
    while (w->fabric.around[previous] != half) previous = w->fabric.around[previous];
    return previous;
}

/* ---- Which room comes next */

static void take_in_hand(weaver *w, int at) {
    w->at = at;
    w->half = w->fringe[at];
    w->place = dk_half_to(w->blueprint, w->half);
    const int others = dk_min(w->blueprint->places[w->place].links, w->fringe_count) - 1;
    w->before = w->after = 0;
    for (int half = w->fabric.around[w->half ^ 1];
         w->before < others && fringe_at(w, at - 1 - w->before) == (half ^ 1);
         half = w->fabric.around[half])
        w->before++;
    for (int half = previous_half(w, w->half ^ 1);
         w->before + w->after < others && fringe_at(w, at + 1 + w->after) == (half ^ 1);
         half = previous_half(w, half))
        w->after++;
}

/* Takes that part of the fringe in hand. Small faces and small branches are the cheapest. */
static int move_cost(weaver *w, int at) {
    take_in_hand(w, at);
    int half = w->half, rooms = 0, neighbours = 0;
    for (; !is_placed(w, dk_half_to(w->blueprint, half)); half = w->fabric.around[half ^ 1])
        rooms++;
    const bool branch = (half ^ 1) == w->half;
    const bool closes = !branch && (half ^ 1) == fringe_at(w, at - 1);
    w->missing = closes ? rooms : 0;
    DK_EACH_HALF(other, w->blueprint, w->place)
    neighbours += is_placed(w, dk_half_to(w->blueprint, other));
    if (neighbours > 1 + w->before + w->after) rooms += OPEN_FACE;
    if (!closes) return branch ? rooms : rooms + OPEN_FACE;
    /* A face that is left open too long leaves a seam of links that all have to go the long way. */
    const int waited = w->placed - w->age[dk_half_from(w->blueprint, w->half)];
    return rooms + w->outer[w->half] * w->outer_length - waited / MOVES_PER_ROOM;
}

/* The cheapest move, and among equals the one from the oldest room, which keeps the whole round. */
static void choose_move(weaver *w) {
    int best = 0, least = INT_MAX;
    for (int at = 0; at < w->fringe_count; at++) {
        if (is_placed(w, dk_half_to(w->blueprint, w->fringe[at]))) continue;
        const int age = w->age[dk_half_from(w->blueprint, w->fringe[at])];
        const int cost = move_cost(w, at) * 2 * DK_MAX_DUNGEON_ROOMS + age;
        if (cost >= least) continue;
        least = cost;
        best = at;
    }
    move_cost(w, best);
}

static int area_of(const dk_template *plan) {
    return plan->shapes[0].grid.width * plan->shapes[0].grid.height;
}

/* False if the place has no template with ports enough. */
static bool draw_templates(weaver *w, int place) {
    dk_list_templates(w->b, place, true);
    for (int i = 0; i < TEMPLATES_PER_ROOM; i++) {
        w->plans[i] = dk_draw_template(w->b);
        for (int k = 0; w->small_rooms && k < 3; k++) {
            const dk_template *other = dk_draw_template(w->b);
            if (area_of(other) < area_of(w->plans[i])) w->plans[i] = other;
        }
    }
    return w->plans[0]->shapes[0].port_count >= dk_max(w->blueprint->places[place].links, 1);
}

/* ---- Where it could go */

/* Rooms keep near the middle of the lattice. */
static int outward_cost(const weaver *w, dk_box cells) {
    const dk_point middle = dk_box_middle(cells, 0);
    const int x = abs(middle.x - w->lattice->side / 2), y = abs(middle.y - w->lattice->side / 2);
    return (w->small_rooms ? 3 : 1) * (2 * dk_max(x, y) + dk_min(x, y));
}

/* The rooms round a face must come back to where it closes. */
static int straying_cost(const weaver *w, dk_box cells) {
    if (w->missing < 2) return 0;
    const dk_box target =
        w->fabric.rooms[dk_half_from(w->blueprint, fringe_at(w, w->at - 1))].cells;
    return CELL_COST * dk_max(0, dk_box_gap(cells, target) - 2 * (w->missing - 1));
}

static int corridor_cost(int cells) {
    return cells ? CORRIDOR_COST + CELL_COST * cells : 0;
}

/* Draws a room that faces `cell` from that side of it. Its `plan` is NULL if it does not fit. */
static spot draw_spot(const weaver *w, int cell, dk_side side) {
    dk_rng *rng = w->b->rng;
    const dk_template *plan = w->plans[dk_rng_range(rng, 0, TEMPLATES_PER_ROOM - 1)];
    int turns = dk_rng_range(rng, 0, DK_SIDES - 1);
    if (plan->shapes[turns].port_count < w->blueprint->places[w->place].links) turns = 0;
    const dk_template_shape *shape = &plan->shapes[turns];
    int port = -1;
    for (int i = 0, found = 0; i < shape->port_count; i++)
        if (shape->ports[i]->side == dk_opposite(side) && dk_rng_range(rng, 0, found++) == 0)
            port = i;
    if (port < 0) return (spot){0};
    const dk_woven_room room =
        dk_room_at_cell(&w->fabric, plan, turns, port, dk_cell_point(w->lattice, cell));
    if (!dk_lattice_is_clear(w->lattice, room.cells)) return (spot){0};
    return (spot){.room = room, .own_port = port, .cost = shape->ports[port]->cost / 2};
}

static void add_spot(weaver *w, spot drawn, int port, int trail) {
    if (!drawn.room.plan || w->spot_count == MOST_SPOTS) return;
    drawn.port = port;
    drawn.trail = trail;
    drawn.cost += corridor_cost(trail < 0 ? 0 : w->trail[trail].length) +
                  outward_cost(w, drawn.room.cells) + straying_cost(w, drawn.room.cells);
    for (int i = -w->before; i <= w->after; i++) {
        const dk_box other =
            w->fabric.rooms[dk_half_from(w->blueprint, fringe_at(w, w->at + i))].cells;
        if (i) drawn.cost += corridor_cost(dk_box_gap(drawn.room.cells, other) - 1);
    }
    w->spots[w->spot_count++] = drawn;
}

static void add_touching_spots(weaver *w, const dk_port_range *range) {
    const dk_woven_room *from = &w->fabric.rooms[dk_half_from(w->blueprint, w->half)];
    for (int i = 0; i < range->count * DOORS_PER_PORT; i++) {
        const dk_terminal *outside = &range->terminals[i % range->count];
        const int port = (range->first + i % range->count) % range->total;
        const spot drawn =
            draw_spot(w, dk_cell_beside(w->lattice, outside->cell, dk_opposite(outside->heading)),
                      outside->heading);
        if (drawn.room.plan &&
            dk_distance(dk_port_door(&w->fabric, from, port).at,
                        dk_port_door(&w->fabric, &drawn.room, drawn.own_port).at) == 1)
            add_spot(w, drawn, port, -1);
    }
}

static void extend_trail(weaver *w, int cell, int previous, int port, int most) {
    const dk_point at = dk_cell_point(w->lattice, cell);
    if (w->trail_count == most || w->seen[cell] == w->trail_mark ||
        !dk_lattice_is_clear(w->lattice, dk_box_between(at, at)))
        return;
    w->seen[cell] = w->trail_mark;
    w->trail[w->trail_count++] =
        (trail_cell){cell, previous, previous < 0 ? 1 : w->trail[previous].length + 1, port};
}

/* Spots at the end of each corridor, breadth first, that reaches one of the `most` nearest cells.
 */
static void list_spots(weaver *w, int most) {
    dk_port_range range;
    dk_list_ports(&w->fabric, w->half, &range);
    w->trail_count = w->spot_count = 0;
    w->trail_mark++;
    if (most < MOST_TRAIL_CELLS && !dk_half_is_stairs(w->blueprint, w->half))
        add_touching_spots(w, &range);
    for (int i = 0; i < range.count; i++)
        extend_trail(w, range.terminals[i].cell, -1, (range.first + i) % range.total, most);
    for (int i = 0; i < w->trail_count; i++) {
        const trail_cell here = w->trail[i];
        for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
            extend_trail(w, dk_cell_beside(w->lattice, here.cell, side), i, here.port, most);
            if (most < MOST_TRAIL_CELLS || dk_rng_chance(w->b->rng, 1, 8))
                add_spot(w, draw_spot(w, here.cell, side), here.port, i);
        }
    }
}

/* ---- Trying a spot */

static bool is_in_hand(const weaver *w, int index) {
    return (index - w->at + w->before + w->fringe_count) % w->fringe_count <= w->before + w->after;
}

static bool move_wires_aside(weaver *w) {
    int *blocked = w->saved_ports + w->fringe_count, count = 0;
    for (int i = 0; i < w->fringe_count; i++) {
        const int wire = dk_wire_of(&w->fabric, w->fringe[i]);
        if (is_in_hand(w, i) || !dk_wire_is_blocked(w->lattice, wire)) continue;
        dk_wire_remove(w->lattice, wire);
        blocked[count++] = w->fringe[i];
    }
    for (int i = 0; i < count; i++)
        if (!dk_fabric_lay_wire(&w->fabric, blocked[i])) return false;
    return true;
}

/* Builds the room at the end of the corridor in `fabric.trail`, and its links in hand. Returns what
 * they cost, or -1 if some link would be shut in. */
static int build_room(weaver *w, const spot *chosen, int length, int longest) {
    dk_fabric *f = &w->fabric;
    for (int i = -w->before; i <= w->after; i++)
        dk_wire_remove(w->lattice, dk_wire_of(f, fringe_at(w, w->at + i)));
    if (!dk_fabric_dig(f, w->half, f->trail, length) ||
        !dk_lattice_is_clear(w->lattice, chosen->room.cells))
        return -1;
    dk_lattice_fill(w->lattice, chosen->room.cells);
    f->rooms[w->place] = chosen->room;
    f->ports[w->half] = chosen->port;
    f->ports[w->half ^ 1] = chosen->own_port;
    if (!move_wires_aside(w)) return -1;

    int cost = corridor_cost(length) + outward_cost(w, chosen->room.cells) +
               straying_cost(w, chosen->room.cells);
    for (int i = 1; i <= w->before + w->after; i++) {
        const int half = fringe_at(w, i <= w->before ? w->at - i : w->at + i - w->before);
        if (!dk_fabric_join(f, half, longest)) return -1;
        cost += corridor_cost(f->links[half / 2].length);
    }
    for (int half = f->around[w->half ^ 1]; half != (w->half ^ 1); half = f->around[half])
        if (f->ports[half] < 0 && !dk_fabric_lay_wire(f, half)) return -1;
    return cost;
}

static void undo_room(weaver *w) {
    dk_lattice_undo(w->lattice);
    w->fabric.rooms[w->place].plan = NULL;
    DK_EACH_HALF(half, w->blueprint, w->place) w->fabric.ports[half] = -1;
    for (int i = 0; i < w->fringe_count; i++) w->fabric.ports[w->fringe[i]] = w->saved_ports[i];
}

static int try_spot(weaver *w, const spot *chosen) {
    const int length = chosen->trail < 0 ? 0 : w->trail[chosen->trail].length;
    for (int i = chosen->trail; i >= 0; i = w->trail[i].previous)
        w->fabric.trail[w->trail[i].length - 1] = w->trail[i].cell;
    return build_room(w, chosen, length, 30 + 2 * length);
}

static bool place_nearby(weaver *w, int most) {
    list_spots(w, most);
    spot best = {.cost = INT_MAX};
    for (int trials = 0, fits = 0;
         w->spot_count && trials < TRIALS_PER_ROUND && fits < FITS_COMPARED; trials++) {
        spot *next = w->spots;
        for (spot *other = next + 1; other < w->spots + w->spot_count; other++)
            if (other->cost < next->cost) next = other;
        spot tried = *next;
        *next = w->spots[--w->spot_count];
        if (tried.cost >= best.cost || !may_go_on(w)) break;
        tried.cost = try_spot(w, &tried);
        undo_room(w);
        fits += tried.cost >= 0;
        if (tried.cost >= 0 && tried.cost < best.cost) best = tried;
    }
    return best.room.plan && may_go_on(w) && try_spot(w, &best) >= 0;
}

/* The last resort: the first spot along the half-edge's own wire where all wires can pass. */
static bool place_on_wire(weaver *w) {
    dk_fabric *f = &w->fabric;
    for (int length = 1; length < DK_MOST_CORRIDOR_CELLS && may_go_on(w);
         length += 1 + length / 16) {
        int cell = dk_wire_of(f, w->half);
        for (int i = 0; i < length; i++) {
            const int to = w->lattice->cells[cell].to;
            if (to == DK_WIRE_END) return false;
            f->trail[i] = cell;
            cell = dk_cell_beside(w->lattice, cell, (dk_side)(to - 1));
        }
        const int last = f->trail[length - 1];
        for (dk_side side = DK_NORTH; side <= DK_WEST && may_go_on(w); side++) {
            spot drawn = draw_spot(w, last, side);
            drawn.port = f->ports[w->half];
            if (!drawn.room.plan) continue;
            if (build_room(w, &drawn, length, 0) >= 0) return true;
            undo_room(w);
        }
    }
    return false;
}

/* ---- The fringe */

/* Puts the new room's waiting half-edges in the place of those in hand. */
static void grow_fringe(weaver *w) {
    int *next = w->saved_ports, count = 0;
    for (int i = w->after + 1; i < w->fringe_count - w->before; i++)
        next[count++] = fringe_at(w, w->at + i);
    int half = w->half ^ 1;
    for (int i = 1; i < w->blueprint->places[w->place].links - w->after; i++) {
        half = w->fabric.around[half];
        if (i > w->before) next[count++] = half;
    }
    memcpy(w->fringe, next, (size_t)count * sizeof *next);
    w->fringe_count = count;
}

static bool join_neighbours(weaver *w) {
    for (int at = 0; at < w->fringe_count; at++) {
        const int half = w->fringe[at];
        if (fringe_at(w, at + 1) != (half ^ 1)) continue;
        dk_wire_remove(w->lattice, dk_wire_of(&w->fabric, half));
        dk_wire_remove(w->lattice, dk_wire_of(&w->fabric, half ^ 1));
        if (!dk_fabric_join(&w->fabric, half, DK_AUTO)) return false;
        int count = 0;
        for (int i = 0; i < w->fringe_count; i++)
            if (w->fringe[i] / 2 != half / 2) w->fringe[count++] = w->fringe[i];
        w->fringe_count = count;
        at = -1;
    }
    dk_lattice_keep(w->lattice);
    return dk_fabric_fits(&w->fabric);
}

static bool place_next(weaver *w) {
    enum { NEAREST_CELLS = 48 };
    choose_move(w);
    if (!draw_templates(w, w->place)) return false;
    for (int i = 0; i < w->fringe_count; i++) w->saved_ports[i] = w->fabric.ports[w->fringe[i]];
    if (place_nearby(w, NEAREST_CELLS) || place_nearby(w, MOST_TRAIL_CELLS)) return true;
    /* Its other links get wires like the rest, and wait for join_neighbours(). */
    w->before = w->after = 0;
    return place_nearby(w, NEAREST_CELLS) || place_nearby(w, MOST_TRAIL_CELLS) || place_on_wire(w);
}

static bool place_root(weaver *w, int root) {
    dk_fabric *f = &w->fabric;
    if (!draw_templates(w, root)) return false;
    const dk_point middle = {w->lattice->side / 2, w->lattice->side / 2, 0};
    f->rooms[root] = dk_room_at_cell(f, w->plans[0], 0, 0, middle);
    dk_lattice_fill(w->lattice, f->rooms[root].cells);
    dk_assign_template(w->b, root, w->plans[0]);
    for (int half = w->blueprint->graph.first[root];
         w->fringe_count < w->blueprint->places[root].links; half = f->around[half]) {
        if (!dk_fabric_lay_wire(f, half)) return false;
        w->fringe[w->fringe_count++] = half;
    }
    dk_lattice_keep(w->lattice);
    return true;
}

/* Marks each half-edge of the face, and returns how many were not yet so marked. */
static int mark_face(const weaver *w, int half, bool mark) {
    int count = 0;
    for (; w->outer[half] != mark; half = w->fabric.around[half ^ 1], count++)
        w->outer[half] = mark;
    return count;
}

static void find_outer_face(weaver *w) {
    const int halves = 2 * w->blueprint->graph.edge_count;
    int largest = -1;
    for (int half = 0; half < halves; half++) {
        const int length = mark_face(w, half, true);
        if (length <= w->outer_length) continue;
        w->outer_length = length;
        largest = half;
    }
    for (int half = 0; half < halves; half++) w->outer[half] = false;
    if (largest >= 0) mark_face(w, largest, true);
}

/* The place that is the most links from the outer face. `age` is free to count them in. */
static int find_innermost(const weaver *w) {
    const dk_blueprint *blueprint = w->blueprint;
    int *queue = w->saved_ports, count = 0;
    for (int half = 0; half < 2 * blueprint->graph.edge_count; half++) {
        const int place = dk_half_from(blueprint, half);
        if (!w->outer[half] || w->age[place]) continue;
        w->age[place] = 1;
        queue[count++] = place;
    }
    for (int i = 0; i < count; i++) DK_EACH_HALF(half, blueprint, queue[i]) {
            const int to = dk_half_to(blueprint, half);
            if (w->age[to] || blueprint->places[to].links < 3) continue;
            w->age[to] = w->age[queue[i]] + 1;
            queue[count++] = to;
        }
    return count && w->age[queue[count - 1]] > 1 ? queue[count - 1] : blueprint->start;
}

static bool weave(weaver *w, int root) {
    find_outer_face(w);
    if (root == DK_AUTO) root = find_innermost(w);
    w->age[root] = 0;
    if (!place_root(w, root)) return false;
    for (w->placed = 1; w->placed < w->blueprint->place_count; w->placed++) {
        if (!place_next(w)) return false;
        w->age[w->place] = w->placed;
        dk_assign_template(w->b, w->place, w->fabric.rooms[w->place].plan);
        grow_fringe(w);
        if (!join_neighbours(w)) return false;
    }
    return !w->lattice->out_of_memory && dk_fabric_cut(&w->fabric);
}

bool dk_flow_weave(dk_flow_builder *b, const int *around, int root, bool small_rooms) {
    const size_t halves = 2 * (size_t)b->blueprint->graph.edge_count;
    weaver *w = DK_NEW(b->arena, weaver, 1);
    if (w && dk_fabric_create(&w->fabric, b, around)) {
        w->b = b;
        w->blueprint = b->blueprint;
        w->lattice = &w->fabric.lattice;
        w->small_rooms = small_rooms;
        w->fringe = DK_NEW(b->arena, int, halves);
        w->saved_ports = DK_NEW(b->arena, int, 2 * halves);
        w->age = DK_NEW(b->arena, int, (size_t)b->blueprint->place_count);
        w->outer = DK_NEW(b->arena, bool, halves);
        w->seen = DK_NEW(b->arena, uint16_t, (size_t)w->lattice->side * (size_t)w->lattice->side);
    }
    if (!w || !w->fringe || !w->saved_ports || !w->age || !w->outer || !w->seen) {
        b->layout->out_of_memory = true;
        return false;
    }
    const bool woven = weave(w, root);
    b->layout->out_of_memory |= w->lattice->out_of_memory;
    return woven;
}
