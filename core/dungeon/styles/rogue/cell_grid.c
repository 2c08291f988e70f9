/* Decides which cells of the rogue grid are linked, before any room has a shape. */
#include "dungeon/styles/rogue/cell_grid.h"
#include "dungeon/common/graph.h"

enum { ROOMS_PER_LOOP = 12, UNREACHED = -2 };

static void find_neighbours(const dk_rogue_grid *cell_grid) {
    dk_rogue_cell *cell = cell_grid->cells;
    for (int z = 0; z < cell_grid->floors; z++)
        for (int row = 0; row < cell_grid->rows; row++)
            for (int column = 0; column < cell_grid->columns; column++)
                *cell++ =
                    (dk_rogue_cell){.has_neighbour = {row > 0, column + 1 < cell_grid->columns,
                                                      row + 1 < cell_grid->rows, column > 0}};
}

static int link_cells(const dk_rogue_grid *cell_grid, int cell, dk_side side) {
    const int other = cell + dk_rogue_cell_step(cell_grid, side);
    cell_grid->cells[cell].linked[side] = true;
    cell_grid->cells[other].linked[dk_opposite(side)] = true;
    return other;
}

/* A side with an unreached neighbour, or DK_NONE. */
static int draw_open_side(const dk_rogue_grid *cell_grid, const dk_spanning_tree *tree, int cell,
                          dk_rng *rng) {
    int sides[DK_SIDES], count = 0;
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
        const int step =
            cell_grid->cells[cell].has_neighbour[side] * dk_rogue_cell_step(cell_grid, side);
        sides[count] = (int)side;
        count += tree->parent[cell + step] == UNREACHED;
    }
    return count ? sides[dk_rng_range(rng, 0, count - 1)] : DK_NONE;
}

/* Spans the floor of `root` by the growing-tree algorithm, and returns its deepest cell. Growing
 * mostly from the newest cell makes long paths; now and then from any other, branches. */
static int span_floor(const dk_rogue_grid *cell_grid, dk_spanning_tree *tree, int root,
                      int *growing, dk_rng *rng) {
    int count = 0, deepest = root;
    growing[count++] = root;
    for (int left = cell_grid->columns * cell_grid->rows - 1; left;) {
        const int i = dk_rng_chance(rng, 1, 2) ? count - 1 : dk_rng_range(rng, 0, count - 1);
        const int side = draw_open_side(cell_grid, tree, growing[i], rng);
        if (side == DK_NONE) {
            growing[i] = growing[--count];
            continue;
        }
        const int cell = link_cells(cell_grid, growing[i], (dk_side)side);
        dk_tree_add(tree, cell, growing[i], true);
        growing[count++] = cell;
        left--;
        if (tree->depth[cell] > tree->depth[deepest]) deepest = cell;
    }
    return deepest;
}

static int count_links(const dk_rogue_cell *cell) {
    return cell->linked[0] + cell->linked[1] + cell->linked[2] + cell->linked[3];
}

/* `spare` has space for two links a cell: each is twice the cell, plus one if it leads south. */
static dk_status add_loops(const dk_rogue_grid *cell_grid, dk_spanning_tree *tree,
                           const dk_dungeon_draft *draft, int *spare, dk_rng *rng) {
    const dk_dungeon_options *options = draft->options;
    int wanted =
        dk_count_or_auto(options->loops, dk_rogue_cell_count(cell_grid), ROOMS_PER_LOOP, rng);
    int count = 0;
    for (int i = 0; wanted && i < 2 * dk_rogue_cell_count(cell_grid); i++) {
        const dk_side side = i % 2 ? DK_SOUTH : DK_EAST;
        if (!cell_grid->cells[i / 2].linked[side] && cell_grid->cells[i / 2].has_neighbour[side])
            spare[count++] = i;
    }
    while (wanted && count) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const int i = dk_rng_range(rng, 0, count - 1), cell = spare[i] / 2;
        const dk_side side = spare[i] % 2 ? DK_SOUTH : DK_EAST;
        const int other = cell + dk_rogue_cell_step(cell_grid, side);
        spare[i] = spare[--count];
        /* Four links share two doors. Many such rooms would merge the corridors into one maze. */
        if (count_links(&cell_grid->cells[cell]) > 2 || count_links(&cell_grid->cells[other]) > 2)
            continue;
        if (options->locks) {
            if (dk_tree_lockable_after(tree, cell, other) < options->locks) continue;
            dk_tree_add_loop(tree, cell, other);
        }
        link_cells(cell_grid, cell, side);
        wanted--;
    }
    return DK_OK;
}

dk_status dk_rogue_link_cells(dk_rogue_grid *cell_grid, const dk_dungeon_draft *draft,
                              dk_rng *rng) {
    const int size = dk_rogue_cell_count(cell_grid), per_floor = size / cell_grid->floors;
    dk_spanning_tree tree;
    int *work = dk_arena_alloc(draft->arena, 2 * (size_t)size * sizeof *work);
    cell_grid->cells = dk_arena_alloc(draft->arena, (size_t)size * sizeof *cell_grid->cells);
    if (!work || !cell_grid->cells || !dk_tree_create(&tree, size, draft->arena))
        return DK_FAIL_MEMORY(draft->err);
    find_neighbours(cell_grid);
    /* A loop may leave a room by the door that it was entered by, and come back by the other. */
    tree.loops_bypass_top = true;
    for (int cell = 0; cell < size; cell++) tree.parent[cell] = UNREACHED;

    cell_grid->start = dk_rng_range(rng, 0, per_floor - 1);
    dk_tree_add(&tree, cell_grid->start, DK_NONE, false);
    int deepest = span_floor(cell_grid, &tree, cell_grid->start, work, rng);
    for (int z = 1; z < cell_grid->floors; z++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const int below = deepest + per_floor;
        cell_grid->cells[deepest].stairs_down = cell_grid->cells[below].stairs_up = true;
        dk_tree_add(&tree, below, deepest, false);
        deepest = span_floor(cell_grid, &tree, below, work, rng);
    }
    return add_loops(cell_grid, &tree, draft, work, rng);
}
