#include "dungeon/kit/recess.h"

/* The side of the box that a doorway at `at` would lie in, or -1. */
static int side_of(const dk_grid *grid, dk_point at, int width) {
    if (at.x >= 1 && at.x + width < grid->width && (at.y == 0 || at.y == grid->height - 1))
        return at.y ? DK_SOUTH : DK_NORTH;
    if (at.y >= 1 && at.y + width < grid->height && (at.x == 0 || at.x == grid->width - 1))
        return at.x ? DK_EAST : DK_WEST;
    return -1;
}

static bool is_enclosed(const dk_template *plan, dk_point at) {
    for (const dk_spawn *spawn = plan->shapes[0].spawns;
         spawn < DK_END(plan->shapes[0].spawns, plan->spawn_count); spawn++)
        if (spawn->enclosed && dk_same_point(spawn->entity.at, at)) return true;
    return false;
}

/* The tiles of the recess, up to and with its first floor. False if that is no way in. */
static bool measure_recess(const dk_template *plan, dk_point end, int width, dk_box *tiles) {
    const dk_grid *grid = &plan->shapes[0].grid;
    const int found = side_of(grid, end, width);
    if (found < 0) return false;
    const dk_side side = (dk_side)found;
    for (dk_point row = dk_step(end, side, -1); dk_grid_holds(grid, row);
         row = dk_step(row, side, -1)) {
        bool open = false;
        for (int i = 0; i < width; i++) {
            const dk_point at = dk_step(row, dk_along(side), i);
            const char tile = dk_grid_get(grid, at);
            if (tile == DK_TILE_UP || tile == DK_TILE_DOWN || is_enclosed(plan, at)) return false;
            open = open || tile == DK_TILE_FLOOR;
        }
        *tiles = dk_box_between(dk_step(end, side, -1), dk_step(row, dk_along(side), width - 1));
        if (open) return true;
    }
    return false;
}

static void dig(dk_template *plan, dk_box tiles, dk_point end) {
    dk_template_shape *shape = &plan->shapes[0];
    const dk_box walls = dk_box_grow(tiles, 1);
    const dk_box cleared = dk_box_union(tiles, dk_box_between(end, end));
    for (int y = walls.y; y < walls.y + walls.height; y++)
        for (int x = walls.x; x < walls.x + walls.width; x++) {
            const dk_point at = {x, y, 0};
            const int index = dk_grid_index(&shape->grid, at);
            if (shape->grid.tiles[index] == DK_TILE_ROCK) shape->grid.tiles[index] = DK_TILE_WALL;
            if (dk_box_holds(tiles, at)) shape->grid.tiles[index] = DK_TILE_FLOOR;
            if (dk_box_holds(cleared, at)) shape->marks[index] = DK_MARK_NONE;
        }
    int kept = 0;
    for (int i = 0; i < plan->spawn_count; i++)
        if (shape->spawns[i].entity.at.z || !dk_box_holds(cleared, shape->spawns[i].entity.at))
            shape->spawns[kept++] = shape->spawns[i];
    plan->spawn_count = kept;
}

static dk_template *copy_first_shape(const dk_template *plan, dk_arena *arena) {
    const dk_template_shape *from = &plan->shapes[0];
    const size_t size = (size_t)dk_grid_size(&from->grid);
    dk_template *copy = DK_NEW(arena, dk_template, 1);
    if (!copy) return NULL;
    *copy = *plan;
    copy->original = plan;
    copy->connection_count = 0;
    memset(copy->shapes, 0, sizeof copy->shapes);
    dk_template_shape *shape = &copy->shapes[0];
    shape->center = from->center;
    shape->grid = from->grid;
    shape->grid.tiles = dk_arena_copy(arena, from->grid.tiles, size);
    shape->marks = (void *)dk_arena_copy(arena, from->marks, size);
    shape->spawns = (void *)dk_arena_copy(arena, from->spawns,
                                          (size_t)plan->spawn_count * sizeof *from->spawns);
    if (!shape->grid.tiles || !shape->marks || !shape->spawns) return NULL;
    for (size_t i = 0; i < size; i++)
        if (shape->grid.tiles[i] == DK_TILE_DOOR) shape->grid.tiles[i] = DK_TILE_WALL;
    return copy;
}

dk_status dk_template_recess(const dk_template *plan, const dk_point *ends, int count,
                             int door_width, dk_arena *arena, dk_template **out) {
    dk_template *copy = copy_first_shape(plan, arena);
    if (!copy) return DK_ERR_NO_MEMORY;
    copy->recesses = (void *)dk_arena_copy(arena, ends, (size_t)count * sizeof *ends);
    copy->recess_count = count;
    for (int i = 0; i < count; i++) {
        dk_box tiles;
        if (!measure_recess(plan, ends[i], door_width, &tiles)) return DK_ERR_IMPOSSIBLE;
        dig(copy, tiles, ends[i]);
    }
    *out = copy;
    return copy->recesses && dk_template_rotate(copy, door_width, arena) ? DK_OK : DK_ERR_NO_MEMORY;
}

/* ---- Choosing them */

typedef struct recess_list {
    dk_point ends[DK_MAX_RECESSES];
    int costs[DK_MAX_RECESSES];
    int count;
} recess_list;

/* A short recess is better than a long one, and one that spares the spawn points is best. */
static int cost_of(const dk_template *plan, dk_box tiles) {
    enum { SPAWN_COST = 100 };
    int cost = tiles.width + tiles.height;
    for (int i = 0; i < plan->spawn_count; i++)
        cost += SPAWN_COST * dk_box_holds(tiles, plan->shapes[0].spawns[i].entity.at);
    return cost;
}

/* Moves the cheapest to the front, `count` of them, and returns their cost. Doors side by side are
 * hard to put rooms behind, so each makes its neighbours dearer. */
static int choose(recess_list *list, int count, int cell) {
    enum { NEIGHBOUR_COST = 12 };
    int total = 0;
    for (int i = 0; i < count; i++) {
        int best = i;
        for (int k = i + 1; k < list->count; k++)
            if (list->costs[k] < list->costs[best]) best = k;
        const dk_point end = list->ends[best];
        total += list->costs[best];
        list->ends[best] = list->ends[i];
        list->costs[best] = list->costs[i];
        list->ends[i] = end;
        for (int k = i + 1; k < list->count; k++)
            list->costs[k] += NEIGHBOUR_COST * (dk_distance(list->ends[k], end) <= cell);
    }
    return total;
}

/* Those that lie a corridor's width apart, from the tile `first`. */
static recess_list list_recesses(const dk_template *plan, dk_point first, int width) {
    const dk_grid *grid = &plan->shapes[0].grid;
    recess_list list = {.count = 0};
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
        const bool vertical = dk_is_vertical(side);
        dk_point end = {vertical ? first.x : (side == DK_EAST) * (grid->width - 1),
                        vertical ? (side == DK_SOUTH) * (grid->height - 1) : first.y, 0};
        for (; dk_grid_holds(grid, end); end = dk_step(end, dk_along(side), width + 2)) {
            dk_box tiles;
            if (list.count == DK_MAX_RECESSES || !measure_recess(plan, end, width, &tiles))
                continue;
            list.ends[list.count] = end;
            list.costs[list.count++] = cost_of(plan, tiles);
        }
    }
    return list;
}

dk_status dk_template_widen(const dk_template *plan, int ports, int door_width, dk_arena *arena,
                            dk_template **out) {
    const int cell = door_width + 2;
    recess_list best = {.count = 0};
    int least = 0;
    for (int i = 0; i < cell * cell; i++) {
        recess_list list =
            list_recesses(plan, (dk_point){1 + i % cell, 1 + i / cell, 0}, door_width);
        if (list.count < ports) continue;
        const int cost = choose(&list, ports, cell);
        if (best.count && cost >= least) continue;
        best = list;
        least = cost;
    }
    if (!best.count) return DK_ERR_IMPOSSIBLE;
    DK_TRY(dk_template_recess(plan, best.ends, ports, door_width, arena, out));
    if (!dk_template_find_sites(*out, door_width, arena)) return DK_ERR_NO_MEMORY;
    return (*out)->shapes[0].port_count >= ports ? DK_OK : DK_ERR_IMPOSSIBLE;
}
