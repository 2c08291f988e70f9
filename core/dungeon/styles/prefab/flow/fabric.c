#include "dungeon/styles/prefab/flow/fabric.h"

#include "dungeon/kit/corridor.h"

enum { SPREAD_COST = 16 };

static const dk_template_shape *shape_of(const dk_woven_room *room) {
    return &room->plan->shapes[room->turns];
}

bool dk_fabric_create(dk_fabric *f, dk_flow_builder *builder, const int *around) {
    const dk_blueprint *blueprint = builder->blueprint;
    const size_t links = (size_t)blueprint->graph.edge_count;
    *f = (dk_fabric){builder, blueprint, around, .cell = blueprint->kit->door_width + 2};
    f->rooms = DK_NEW(builder->arena, dk_woven_room, (size_t)blueprint->place_count);
    f->links = DK_NEW(builder->arena, dk_woven_link, links);
    f->ports = DK_NEW(builder->arena, int, 2 * links);
    f->trail = DK_NEW(builder->arena, int, DK_MOST_CORRIDOR_CELLS);
    if (!f->rooms || !f->links || !f->ports || !f->trail) return false;
    memset(f->ports, -1, 2 * links * sizeof *f->ports);
    /* Half as much again as the largest dungeon, which need not grow evenly from its first room. */
    const int side =
        dk_min(builder->layout->max_side * 3 / 2 / f->cell, 120 + 4 * blueprint->place_count);
    return dk_lattice_create(&f->lattice, side, builder->arena);
}

/* The cell outside the port, from the room's corner. */
static dk_point port_offset(const dk_fabric *f, const dk_woven_room *room, int port) {
    const dk_template_shape *shape = shape_of(room);
    const dk_door_site *site = shape->ports[port];
    const dk_point at = dk_plus(site->at, shape->shift);
    switch (site->side) {
    case DK_NORTH: return (dk_point){at.x / f->cell, -1, 0};
    case DK_EAST: return (dk_point){room->cells.width, at.y / f->cell, 0};
    case DK_SOUTH: return (dk_point){at.x / f->cell, room->cells.height, 0};
    default: return (dk_point){-1, at.y / f->cell, 0};
    }
}

dk_woven_room dk_room_at_cell(const dk_fabric *f, const dk_template *plan, int turns, int port,
                              dk_point cell) {
    const dk_template_shape *shape = &plan->shapes[turns];
    dk_woven_room room = {plan, turns, {0}};
    room.cells.width = (shape->shift.x + shape->grid.width - 1) / f->cell + 1;
    room.cells.height = (shape->shift.y + shape->grid.height - 1) / f->cell + 1;
    const dk_point corner = dk_minus(cell, port_offset(f, &room, port));
    room.cells.x = corner.x;
    room.cells.y = corner.y;
    return room;
}

int dk_port_cell(const dk_fabric *f, const dk_woven_room *room, int port) {
    return dk_cell_at(&f->lattice, dk_plus(port_offset(f, room, port),
                                           (dk_point){room->cells.x, room->cells.y, 0}));
}

/* In tiles, from the middle of the lattice. */
static dk_point cell_corner(const dk_fabric *f, int x, int y) {
    return (dk_point){(x - f->lattice.side / 2) * f->cell, (y - f->lattice.side / 2) * f->cell, 0};
}

static dk_point room_corner(const dk_fabric *f, const dk_woven_room *room) {
    return dk_plus(cell_corner(f, room->cells.x, room->cells.y), shape_of(room)->shift);
}

dk_door_site dk_port_door(const dk_fabric *f, const dk_woven_room *room, int port) {
    dk_door_site site = *shape_of(room)->ports[port];
    site.at = dk_plus(site.at, room_corner(f, room));
    return site;
}

static const dk_woven_room *room_of(const dk_fabric *f, int half) {
    return &f->rooms[dk_half_from(f->blueprint, half)];
}

int dk_wire_of(const dk_fabric *f, int half) {
    return dk_port_cell(f, room_of(f, half), f->ports[half]);
}

/* Returns how many half-edges come after this one and have yet to get a port in the same stretch.
 */
static int find_range(const dk_fabric *f, int half, dk_port_range *range) {
    int next = -1, previous = -1, waiting_after = 0, waiting_before = 0;
    for (int other = f->around[half]; other != half; other = f->around[other]) {
        if (f->ports[other] < 0) {
            waiting_after += next < 0;
            waiting_before++;
            continue;
        }
        previous = f->ports[other];
        if (next < 0) next = previous;
        waiting_before = 0;
    }
    const int total = range->total = shape_of(room_of(f, half))->port_count;
    range->first = next < 0 ? 0 : previous + 1 + waiting_before;
    range->count =
        next < 0 ? total : (next - previous - 1 + total) % total - waiting_before - waiting_after;
    return waiting_after;
}

void dk_list_ports(const dk_fabric *f, int half, dk_port_range *range) {
    const dk_woven_room *room = room_of(f, half);
    find_range(f, half, range);
    for (int i = 0; i < range->count; i++) {
        const int port = (range->first + i) % range->total;
        const dk_door_site *site = shape_of(room)->ports[port];
        range->terminals[i] =
            (dk_terminal){dk_port_cell(f, room, port), site->cost / 3, site->side};
    }
}

/* Wires are spread evenly round a room, so that each has ports to move to. */
bool dk_fabric_lay_wire(dk_fabric *f, int half) {
    dk_port_range range;
    const int waiting = find_range(f, half, &range);
    dk_list_ports(f, half, &range);
    for (int i = 0; i < range.count; i++)
        range.terminals[i].cost = SPREAD_COST * abs(i - range.count / (waiting + 2));
    const int chosen = dk_wire_lay(&f->lattice, range.terminals, range.count);
    if (chosen >= 0) f->ports[half] = (range.first + chosen) % range.total;
    return chosen >= 0;
}

bool dk_fabric_dig(dk_fabric *f, int half, const int *cells, int length) {
    int *kept = dk_arena_alloc(f->builder->arena, (size_t)length * sizeof *kept);
    f->lattice.out_of_memory |= !kept;
    if (!kept) return false;
    for (int i = 0; i < length; i++) {
        const dk_point at = dk_cell_point(&f->lattice, cells[i]);
        dk_lattice_fill(&f->lattice, dk_box_between(at, at));
        kept[i] = cells[i];
    }
    f->links[half / 2] = (dk_woven_link){kept, length, half};
    return true;
}

static bool find_touching_doors(const dk_fabric *f, int half, const dk_port_range *near,
                                const dk_port_range *far, dk_cell_path *path) {
    if (dk_half_is_stairs(f->blueprint, half)) return false;
    for (path->start = 0; path->start < near->count; path->start++) {
        const dk_point outside = dk_cell_point(&f->lattice, near->terminals[path->start].cell);
        if (!dk_box_holds(room_of(f, half ^ 1)->cells, outside)) continue;
        const dk_door_site door =
            dk_port_door(f, room_of(f, half), (near->first + path->start) % near->total);
        for (path->end = 0; path->end < far->count; path->end++) {
            const dk_door_site other =
                dk_port_door(f, room_of(f, half ^ 1), (far->first + path->end) % far->total);
            if (other.side == dk_opposite(door.side) &&
                dk_same_point(other.at, dk_step(door.at, door.side, 1)))
                return true;
        }
    }
    return false;
}

bool dk_fabric_join(dk_fabric *f, int half, int longest) {
    dk_port_range near, far;
    dk_list_ports(f, half, &near);
    dk_list_ports(f, half ^ 1, &far);
    dk_cell_path path = {.cells = f->trail};
    const dk_box rooms = dk_box_union(room_of(f, half)->cells, room_of(f, half ^ 1)->cells);
    const dk_box area = longest == DK_AUTO ? dk_box_grow(rooms, f->lattice.side)
                                           : dk_box_grow(rooms, 1 + longest / 2);
    if (!find_touching_doors(f, half, &near, &far, &path) &&
        !dk_lattice_find_path(
            &f->lattice, near.terminals, near.count, far.terminals, far.count,
            dk_box_intersection(area, dk_box_grow(f->lattice.bounds, 3)),
            longest == DK_AUTO ? DK_MOST_CORRIDOR_CELLS : dk_min(longest, DK_MOST_CORRIDOR_CELLS), &path))
        return false;
    f->ports[half] = (near.first + path.start) % near.total;
    f->ports[half ^ 1] = (far.first + path.end) % far.total;
    return dk_fabric_dig(f, half, path.cells, path.length);
}

bool dk_fabric_fits(const dk_fabric *f) {
    return dk_max(f->lattice.bounds.width, f->lattice.bounds.height) * f->cell <=
           f->builder->layout->max_side;
}

/* ---- From cells to pieces */

/* A link's corridor is cut into pieces: at its stairs, and wherever one would be too large. */
typedef struct corridor_cutter {
    const dk_fabric *fabric;
    dk_prefab_layout *layout;
    int half;
    dk_point *path; /* Of the piece in hand. */
    int count;
    dk_box box;

    /* What leads into that piece: stairs from `entrance.piece`, or else this door. */
    dk_doorway entrance;
    bool by_stairs, first;
} corridor_cutter;

static void begin_piece(corridor_cutter *c, dk_point at) {
    c->path[0] = at;
    c->count = 1;
    c->box = dk_box_between(at, at);
}

static int end_piece(corridor_cutter *c) {
    const int piece = dk_add_corridor(c->layout, c->path, c->count);
    if (piece == DK_NONE) return DK_NONE;
    if (c->by_stairs)
        dk_add_stairs(c->layout, piece, c->entrance.piece, c->path[0]);
    else
        dk_add_door(c->fabric->builder, c->half, c->first ? DK_PART_NEAR : DK_PART_MIDDLE,
                    c->entrance,
                    dk_corridor_door(piece, c->path[0], dk_opposite(c->entrance.site.side),
                                     c->layout->kit->door_width));
    c->first = false;
    return piece;
}

/* Goes on to the next cell, through a door if the piece has grown too large. */
static bool advance(corridor_cutter *c, dk_point at) {
    const dk_point last = c->path[c->count - 1];
    /* The margin leaves room for the walls, and for reaching a door that is set back. */
    const dk_box box = dk_box_union(c->box, dk_box_between(at, at));
    const int margin = DK_MAX_PLAN_SIDE + c->fabric->cell;
    if (c->count < 2 || (c->count < DK_MAX_CORRIDOR_POINTS - 2 &&
                         (box.width + margin) * (box.height + margin) <= DK_MAX_CORRIDOR_AREA)) {
        c->path[c->count++] = at;
        c->box = box;
        return true;
    }
    const int piece = end_piece(c);
    const dk_side side = at.x != last.x ? (at.x > last.x ? DK_EAST : DK_WEST)
                                        : (at.y > last.y ? DK_SOUTH : DK_NORTH);
    c->entrance = dk_corridor_door(piece, last, side, c->layout->kit->door_width);
    c->by_stairs = false;
    begin_piece(c, at);
    return piece != DK_NONE;
}

static dk_doorway doorway_of(const dk_fabric *f, int half) {
    return dk_doorway_of(f->builder->layout, f->builder->pieces[dk_half_from(f->blueprint, half)],
                         shape_of(room_of(f, half))->ports[f->ports[half]]);
}

static bool cut_link(corridor_cutter *c, const dk_woven_link *link) {
    const dk_fabric *f = c->fabric;
    const int width = c->layout->kit->door_width;
    const dk_doorway near = doorway_of(f, link->half), far = doorway_of(f, link->half ^ 1);
    if (!link->length) {
        dk_add_door(f->builder, link->half, DK_PART_WHOLE, near, far);
        return true;
    }
    c->half = link->half;
    c->entrance = near;
    c->by_stairs = false;
    c->first = true;
    begin_piece(c, dk_path_end(&near.site, width));
    for (int i = 0; i < link->length; i++) {
        const dk_point cell = dk_cell_point(&f->lattice, link->cells[i]);
        dk_point at = dk_plus(cell_corner(f, cell.x, cell.y), (dk_point){1, 1, c->path[0].z});
        if (!advance(c, at)) return false;
        if (at.z == far.site.at.z || i < link->length / 2) continue;
        c->entrance.piece = end_piece(c);
        if (c->entrance.piece == DK_NONE) return false;
        c->by_stairs = true;
        at.z = far.site.at.z;
        begin_piece(c, at);
    }
    const dk_point end = c->path[c->count++] = dk_path_end(&far.site, width);
    const int piece = end_piece(c);
    if (piece == DK_NONE) return false;
    dk_add_door(f->builder, link->half, DK_PART_FAR,
                dk_corridor_door(piece, end, dk_opposite(far.site.side), width), far);
    return true;
}

bool dk_fabric_cut(dk_fabric *f) {
    dk_flow_builder *b = f->builder;
    for (int i = 0; i < f->blueprint->place_count; i++) {
        const dk_place *place = &f->blueprint->places[i];
        dk_piece piece = {
            .plan = f->rooms[i].plan, .turns = f->rooms[i].turns, .role = place->role};
        piece.at = dk_plus(room_corner(f, &f->rooms[i]), (dk_point){0, 0, place->floor});
        b->pieces[i] = b->layout->piece_count;
        if (dk_piece_end(&piece) > DK_MAX_DUNGEON_FLOORS || !dk_layout_add(b->layout, &piece))
            return false;
    }
    corridor_cutter c = {.fabric = f, .layout = b->layout};
    c.path = DK_NEW(b->arena, dk_point, DK_MAX_CORRIDOR_POINTS);
    b->layout->out_of_memory |= !c.path;
    for (int i = 0; c.path && i < f->blueprint->graph.edge_count; i++)
        if (!dk_layout_may_go_on(b->layout) || !cut_link(&c, &f->links[i])) return false;
    return !b->layout->out_of_memory;
}
