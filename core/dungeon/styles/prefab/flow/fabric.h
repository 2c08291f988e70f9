/* A blueprint as it is being woven on the lattice. Each half-edge of a placed room has one of the
 * room's ports, in the order that the drawing gives. Until its link is made it also has a wire. */
#ifndef DUNGEON_STYLES_PREFAB_FLOW_FABRIC_H
#define DUNGEON_STYLES_PREFAB_FLOW_FABRIC_H

#include "dungeon/styles/prefab/flow/builder.h"
#include "dungeon/styles/prefab/flow/lattice.h"

enum { DK_MOST_PORTS = 4 * DK_MAX_PLAN_SIDE / 3 + 4, DK_MOST_CORRIDOR_CELLS = 8192 };

typedef struct dk_woven_room {
    const dk_template *plan; /* NULL until it is placed. */
    int turns;
    dk_box cells;
} dk_woven_room;

/* A link's corridor, from the port of `half`. It has no cells where the two doors touch. */
typedef struct dk_woven_link {
    const int *cells;
    int length, half;
} dk_woven_link;

typedef struct dk_fabric {
    dk_flow_builder *builder;
    const dk_blueprint *blueprint;
    const int *around; /* For each half-edge, the next one clockwise. */
    int cell;          /* Tiles to a cell. */
    dk_lattice lattice;
    dk_woven_room *rooms;
    dk_woven_link *links;
    int *ports; /* For each half-edge, or -1. */
    int *trail; /* Space for the longest corridor. */
} dk_fabric;

/* False when out of memory. */
bool dk_fabric_create(dk_fabric *fabric, dk_flow_builder *builder, const int *around);

static inline const dk_template_shape *dk_woven_shape(const dk_woven_room *room) {
    return &room->plan->shapes[room->turns];
}

/* The room that the half-edge leaves. */
static inline const dk_woven_room *dk_woven_room_of(const dk_fabric *fabric, int half) {
    return &fabric->rooms[dk_half_from(fabric->blueprint, half)];
}

/* The corners of a cell and of a room's plan, in tiles from the middle of the lattice. */
dk_point dk_cell_corner(const dk_fabric *fabric, int x, int y);
dk_point dk_woven_corner(const dk_fabric *fabric, const dk_woven_room *room);

/* The room with that port next to `cell`, and facing it. */
dk_woven_room dk_room_at_cell(const dk_fabric *fabric, const dk_template *plan, int turns, int port,
                              dk_point cell);

/* The cell outside a port, and its door in tiles. */
int dk_port_cell(const dk_fabric *fabric, const dk_woven_room *room, int port);
dk_door_site dk_port_door(const dk_fabric *fabric, const dk_woven_room *room, int port);

/* The ports that a half-edge could move to, and stay in order with the others of its room. */
typedef struct dk_port_range {
    dk_terminal terminals[DK_MOST_PORTS];
    int first, count, total; /* Terminal i is port (first + i) % total. */
} dk_port_range;

void dk_list_ports(const dk_fabric *fabric, int half, dk_port_range *range);

/* The first cell of the half-edge's wire. */
int dk_wire_of(const dk_fabric *fabric, int half);

/* Gives the half-edge a port and a wire. */
bool dk_fabric_lay_wire(dk_fabric *fabric, int half);

/* Makes the link between two placed rooms, past the wires of all others. Neither of its half-edges
 * has one. It takes at most `longest` cells, or any number for DK_AUTO. */
bool dk_fabric_join(dk_fabric *fabric, int half, int longest);

/* Gives the link those cells, which become solid. */
bool dk_fabric_dig(dk_fabric *fabric, int half, const int *cells, int length);

/* Whether what is solid so far fits the largest dungeon. */
bool dk_fabric_fits(const dk_fabric *fabric);

/* Adds the finished rooms, corridors, doors and stairs to the layout. */
bool dk_fabric_cut(dk_fabric *fabric);

#endif
