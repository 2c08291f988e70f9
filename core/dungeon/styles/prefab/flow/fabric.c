#include "dungeon/styles/prefab/flow/fabric.h"

enum { SPREAD_COST = 16 };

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
    const dk_template_shape *shape = dk_woven_shape(room);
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

dk_point dk_cell_corner(const dk_fabric *f, int x, int y) {
    return (dk_point){(x - f->lattice.side / 2) * f->cell, (y - f->lattice.side / 2) * f->cell, 0};
}

dk_point dk_woven_corner(const dk_fabric *f, const dk_woven_room *room) {
    return dk_plus(dk_cell_corner(f, room->cells.x, room->cells.y), dk_woven_shape(room)->shift);
}

dk_door_site dk_port_door(const dk_fabric *f, const dk_woven_room *room, int port) {
    dk_door_site site = *dk_woven_shape(room)->ports[port];
    site.at = dk_plus(site.at, dk_woven_corner(f, room));
    return site;
}

int dk_wire_of(const dk_fabric *f, int half) {
    return dk_port_cell(f, dk_woven_room_of(f, half), f->ports[half]);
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
    const int total = range->total = dk_woven_shape(dk_woven_room_of(f, half))->port_count;
    range->first = next < 0 ? 0 : previous + 1 + waiting_before;
    range->count =
        next < 0 ? total : (next - previous - 1 + total) % total - waiting_before - waiting_after;
    return waiting_after;
}

void dk_list_ports(const dk_fabric *f, int half, dk_port_range *range) {
    const dk_woven_room *room = dk_woven_room_of(f, half);
    find_range(f, half, range);
    for (int i = 0; i < range->count; i++) {
        const int port = (range->first + i) % range->total;
        const dk_door_site *site = dk_woven_shape(room)->ports[port];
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
        if (!dk_box_holds(dk_woven_room_of(f, half ^ 1)->cells, outside)) continue;
        const dk_door_site door =
            dk_port_door(f, dk_woven_room_of(f, half), (near->first + path->start) % near->total);
        for (path->end = 0; path->end < far->count; path->end++) {
            const dk_door_site other = dk_port_door(f, dk_woven_room_of(f, half ^ 1),
                                                    (far->first + path->end) % far->total);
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
    const dk_box rooms =
        dk_box_union(dk_woven_room_of(f, half)->cells, dk_woven_room_of(f, half ^ 1)->cells);
    const dk_box area = longest == DK_AUTO ? dk_box_grow(rooms, f->lattice.side)
                                           : dk_box_grow(rooms, 1 + longest / 2);
    if (!find_touching_doors(f, half, &near, &far, &path) &&
        !dk_lattice_find_path(&f->lattice, near.terminals, near.count, far.terminals, far.count,
                              dk_box_intersection(area, dk_box_grow(f->lattice.bounds, 3)),
                              longest == DK_AUTO ? DK_MOST_CORRIDOR_CELLS
                                                 : dk_min(longest, DK_MOST_CORRIDOR_CELLS),
                              &path))
        return false;
    f->ports[half] = (near.first + path.start) % near.total;
    f->ports[half ^ 1] = (far.first + path.end) % far.total;
    return dk_fabric_dig(f, half, path.cells, path.length);
}

bool dk_fabric_fits(const dk_fabric *f) {
    return dk_max(f->lattice.bounds.width, f->lattice.bounds.height) * f->cell <=
           f->builder->layout->max_side;
}
