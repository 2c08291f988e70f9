/* Decides which cells of the rogue grid are linked, before any room has a shape. */
#include "dungeon/styles/rogue/cell_grid.h"
#include "dungeon/common/graph.h"

enum { ROOMS_PER_LOOP = 12, UNREACHED = -2 };

static void find_neighbours(const dk_lattice *lattice) {
    dk_cell *cell = lattice->cells;
    for (int z = 0; z < lattice->floors; z++)
        for (int row = 0; row < lattice->rows; row++)
            for (int column = 0; column < lattice->columns; column++)
                *cell++ = (dk_cell){.has_neighbour = {row > 0, column + 1 < lattice->columns,
                                                      row + 1 < lattice->rows, column > 0}};
}

static int link_cells(const dk_lattice *lattice, int cell, dk_side side) {
    const int other = cell + dk_lattice_step(lattice, side);
    lattice->cells[cell].linked[side] = true;
    lattice->cells[other].linked[dk_opposite(side)] = true;
    return other;
}

/* A side with an unreached neighbour, or DK_NONE. */
static int draw_open_side(const dk_lattice *lattice, const dk_tree *tree, int cell, dk_rng *rng) {
    int sides[DK_SIDES], count = 0;
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
        const int step = lattice->cells[cell].has_neighbour[side] * dk_lattice_step(lattice, side);
        sides[count] = (int)side;
        count += tree->parent[cell + step] == UNREACHED;
    }
    return count ? sides[dk_rng_range(rng, 0, count - 1)] : DK_NONE;
}

/* Spans the floor of `root`, and returns its deepest cell. Growing mostly from the newest cell
 * makes long ways; growing now and then from any other makes branches. */
static int span_floor(const dk_lattice *lattice, dk_tree *tree, int root, int *growing,
                      dk_rng *rng) {
    int count = 0, deepest = root;
    growing[count++] = root;
    for (int left = lattice->columns * lattice->rows - 1; left;) {
        const int i = dk_rng_chance(rng, 1, 2) ? count - 1 : dk_rng_range(rng, 0, count - 1);
        const int side = draw_open_side(lattice, tree, growing[i], rng);
        if (side == DK_NONE) {
            growing[i] = growing[--count];
            continue;
        }
        const int cell = link_cells(lattice, growing[i], (dk_side)side);
        dk_tree_add(tree, cell, growing[i], true);
        growing[count++] = cell;
        left--;
        if (tree->depth[cell] > tree->depth[deepest]) deepest = cell;
    }
    return deepest;
}

static int count_links(const dk_cell *cell) {
    return cell->linked[0] + cell->linked[1] + cell->linked[2] + cell->linked[3];
}

/* `spare` has space for two links a cell: each is twice the cell, plus one if it leads south. */
static void add_loops(const dk_lattice *lattice, dk_tree *tree, const dk_dungeon_options *options,
                      int *spare, dk_rng *rng) {
    int wanted = dk_count_or_auto(options->loops, dk_lattice_size(lattice), ROOMS_PER_LOOP, rng);
    int count = 0;
    for (int i = 0; wanted && i < 2 * dk_lattice_size(lattice); i++) {
        const dk_side side = i % 2 ? DK_SOUTH : DK_EAST;
        if (!lattice->cells[i / 2].linked[side] && lattice->cells[i / 2].has_neighbour[side])
            spare[count++] = i;
    }
    while (wanted && count) {
        const int i = dk_rng_range(rng, 0, count - 1), cell = spare[i] / 2;
        const dk_side side = spare[i] % 2 ? DK_SOUTH : DK_EAST;
        const int other = cell + dk_lattice_step(lattice, side);
        spare[i] = spare[--count];
        /* Four links share two doors. Many such rooms would merge the corridors into one maze. */
        if (count_links(&lattice->cells[cell]) > 2 || count_links(&lattice->cells[other]) > 2)
            continue;
        if (options->locks) {
            if (dk_tree_lockable_after(tree, cell, other) < options->locks) continue;
            dk_tree_add_loop(tree, cell, other);
        }
        link_cells(lattice, cell, side);
        wanted--;
    }
}

dk_status dk_lattice_link(dk_lattice *lattice, const dk_build *build, dk_rng *rng) {
    const int size = dk_lattice_size(lattice), per_floor = size / lattice->floors;
    dk_tree tree;
    int *work = dk_arena_alloc(build->arena, 2 * (size_t)size * sizeof *work);
    lattice->cells = dk_arena_alloc(build->arena, (size_t)size * sizeof *lattice->cells);
    if (!work || !lattice->cells || !dk_tree_create(&tree, size, build->arena))
        return DK_FAIL_MEMORY(build->err);
    find_neighbours(lattice);
    /* A loop may leave a room by the door that it was entered by, and come back by the other. */
    tree.spoils_top = true;
    for (int cell = 0; cell < size; cell++) tree.parent[cell] = UNREACHED;

    lattice->start = dk_rng_range(rng, 0, per_floor - 1);
    dk_tree_add(&tree, lattice->start, DK_NONE, false);
    int deepest = span_floor(lattice, &tree, lattice->start, work, rng);
    for (int z = 1; z < lattice->floors; z++) {
        const int below = deepest + per_floor;
        lattice->cells[deepest].stairs_down = lattice->cells[below].stairs_up = true;
        dk_tree_add(&tree, below, deepest, false);
        deepest = span_floor(lattice, &tree, below, work, rng);
    }
    add_loops(lattice, &tree, build->options, work, rng);
    return DK_OK;
}
