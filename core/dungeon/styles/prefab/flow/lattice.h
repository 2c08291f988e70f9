/* The ground that a flow is woven on: square cells as wide as a corridor, which are free, solid, or
 * part of a wire. A wire keeps a way open from a room's port out to the lattice's edge. Wires never
 * share a cell, and they give way to each other, as the paths of a maximum flow do.
 * A cell is known by its index, y * side + x. */
#ifndef DUNGEON_STYLES_PREFAB_FLOW_LATTICE_H
#define DUNGEON_STYLES_PREFAB_FLOW_LATTICE_H

#include "dungeon/common/geometry.h"
#include "dungeon/common/heap.h"

typedef struct dk_cell {
    bool solid;
    uint8_t from, to; /* Of its wire: a dk_side plus 1, DK_WIRE_END, or 0 for no wire. */
} dk_cell;

enum { DK_WIRE_END = DK_SIDES + 1 };

typedef struct dk_lattice {
    dk_arena *arena;
    bool out_of_memory; /* Stays set, and every search then fails. */
    int side;
    dk_cell *cells;
    dk_box bounds; /* Of the solid cells. */

    struct dk_cell_change *changes;
    size_t change_count, change_capacity;
    dk_box kept_bounds;
    struct dk_cell_mark *marks;
    uint32_t search;
    dk_heap heap;
    int64_t work; /* Steps that searches may yet take. With none left, each fails. */
} dk_lattice;

/* A cell that a search may start or end at, and what that costs. */
typedef struct dk_terminal {
    int cell, cost;
    dk_side heading; /* Out of its room. */
} dk_terminal;

/* False when out of memory. */
bool dk_lattice_create(dk_lattice *lattice, int side, dk_arena *arena);

static inline int dk_cell_at(const dk_lattice *lattice, dk_point at) {
    return at.y * lattice->side + at.x;
}

static inline dk_point dk_cell_point(const dk_lattice *lattice, int cell) {
    return (dk_point){cell % lattice->side, cell / lattice->side, 0};
}

static inline int dk_cell_beside(const dk_lattice *lattice, int cell, dk_side side) {
    return cell + dk_cell_at(lattice, dk_step((dk_point){0, 0, 0}, side, 1));
}

/* Changes are kept, or undone back to when they were last kept. */
void dk_lattice_keep(dk_lattice *lattice);
void dk_lattice_undo(dk_lattice *lattice);

/* Whether the box is well inside the lattice, and has no solid cell. */
bool dk_lattice_is_clear(const dk_lattice *lattice, dk_box box);

/* A wire through the box is left in place, for the caller to find and lay again. */
void dk_lattice_fill(dk_lattice *lattice, dk_box box);

/* These take the first cell of a wire. */
bool dk_wire_is_blocked(const dk_lattice *lattice, int cell);
void dk_wire_remove(dk_lattice *lattice, int cell);

/* Lays a wire from one of the terminals, moving others aside. Returns its index, or -1. */
int dk_wire_lay(dk_lattice *lattice, const dk_terminal *starts, int count);

typedef struct dk_cell_path {
    int *cells;
    int length;
    int start, end; /* Indexes of its terminals. */
} dk_cell_path;

/* The cheapest path over free cells within `area`. `path->cells` has space for `most`. */
bool dk_lattice_find_path(dk_lattice *lattice, const dk_terminal *starts, int start_count,
                          const dk_terminal *ends, int end_count, dk_box area, int most,
                          dk_cell_path *path);

#endif
