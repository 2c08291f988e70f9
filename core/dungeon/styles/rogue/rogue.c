/* The rogue style of version 1: one room in each cell of a grid, with corridors between
 * neighbouring cells.
 *
 * No path is searched for. An east-west corridor stays within the rows of its two rooms' floors,
 * and a north-south one turns only in the gutter between two rows of cells, so corridors meet only
 * where they share a door. That is what lets a lock be sure that nothing bypasses it. */
#include "dungeon/draft/placement.h"
#include "dungeon/styles/decor.h"
#include "dungeon/styles/rogue/cell_grid.h"
#include "dungeon/styles/rogue/dig.h"
#include "dungeon/styles/style.h"

enum {
    CELL_WIDTH = 33,
    CELL_HEIGHT = 14,
    USABLE_WIDTH = 29, /* The part of a cell that its room may use. */
    USABLE_HEIGHT = 9,
    MIN_ROOM_SIDE = 4,
    MAX_ROOM_WIDTH = 17,
    MAX_ROOM_HEIGHT = 9,
    MAX_DOORS = 2
};

typedef struct rogue_builder {
    dk_dungeon_draft *draft;
    dk_rogue_grid cell_grid;
    dk_rng *rng;
    int *union_find; /* Of doors: those on one network of corridors share a root. */
} rogue_builder;

/* ---- Rooms */

static void paint_room(const dk_grid *grid, dk_box box, int z) {
    /* A row is at least four tiles, so it is filled four at a time, with some overlap. */
    char *row = grid->tiles + dk_grid_index(grid, (dk_point){box.x, box.y, z});
    const int last = box.width - MIN_ROOM_SIDE;
    for (int y = 0; y < box.height; y++, row += grid->width) {
        const char tile = y == 0 || y == box.height - 1 ? DK_TILE_WALL : DK_TILE_FLOOR;
        for (int x = 0; x < MAX_ROOM_WIDTH; x += MIN_ROOM_SIDE)
            memset(row + dk_min(x, last), tile, MIN_ROOM_SIDE);
        row[0] = row[box.width - 1] = DK_TILE_WALL;
    }
}

/* Where a room of that length starts in its cell, so that its floor covers `over`, if given. */
static int draw_offset(int first, int usable_length, int length, const int *over, dk_rng *rng) {
    int least = first, most = first + usable_length - length;
    if (over) {
        least = dk_max(least, *over - length + 2);
        most = dk_min(most, *over - 1);
    }
    return dk_rng_range(rng, least, most);
}

static void place_room(const rogue_builder *r, int id, dk_point corner, const dk_point *stairs) {
    const dk_grid *grid = &r->draft->grid;
    const int usable_width = dk_min(USABLE_WIDTH, grid->width);
    dk_box box;
    box.height = dk_rng_range(r->rng, MIN_ROOM_SIDE, MAX_ROOM_HEIGHT);
    box.width = dk_rng_range(r->rng, MIN_ROOM_SIDE, dk_min(MAX_ROOM_WIDTH, usable_width));
    box.x = draw_offset(corner.x, usable_width, box.width, stairs ? &stairs->x : NULL, r->rng);
    box.y = draw_offset(corner.y, USABLE_HEIGHT, box.height, stairs ? &stairs->y : NULL, r->rng);
    r->draft->rooms[id] =
        (dk_room){.box = box, .z = corner.z, .floors = 1, .center = dk_box_middle(box, corner.z)};
    paint_room(grid, box, corner.z);
    if (stairs) dk_grid_set(grid, *stairs, DK_TILE_UP);
}

static dk_status place_rooms(const rogue_builder *r) {
    dk_dungeon_draft *draft = r->draft;
    const dk_rogue_grid *cell_grid = &r->cell_grid;
    dk_point landing = {0};
    for (int z = 0, id = 0; z < cell_grid->floors; z++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        int above = DK_NONE;
        for (int row = 0; row < cell_grid->rows; row++)
            for (int column = 0; column < cell_grid->columns; column++, id++) {
                const dk_point corner = {column * CELL_WIDTH, row * CELL_HEIGHT, z};
                place_room(r, id, corner, cell_grid->cells[id].stairs_up ? &landing : NULL);
                if (cell_grid->cells[id].stairs_down) above = id;
            }
        if (above == DK_NONE) continue;
        dk_find_free_tile(draft, above, false, r->rng, &landing);
        dk_grid_set(&draft->grid, landing, DK_TILE_DOWN);
        draft->edges[draft->edge_count++] =
            (dk_dungeon_edge){{above, above + cell_grid->rows * cell_grid->columns},
                              DK_LINK_STAIRS,
                              landing,
                              DK_NONE,
                              false};
        landing.z++;
    }
    return DK_OK;
}

/* ---- Doors */

static int hang_door(const rogue_builder *r, int id, dk_side side) {
    dk_dungeon_draft *draft = r->draft;
    const dk_room *room = &draft->rooms[id];
    const dk_box box = room->box;
    dk_point at = {box.x + (side == DK_EAST) * (box.width - 1),
                   box.y + (side == DK_SOUTH) * (box.height - 1), room->z};
    const int wall = dk_is_vertical(side) ? box.width : box.height;
    at = dk_step(at, dk_along(side), dk_rng_range(r->rng, 1, wall - 2));
    dk_grid_set(&draft->grid, at, DK_TILE_DOOR);
    draft->doors[draft->door_count] = (dk_door){.at = at, .side = side, .span = 1};
    r->union_find[draft->door_count] = draft->door_count;
    return draft->door_count++;
}

/* Whether a corridor fits between that wall and the map's edge. */
static bool has_room_outside(const rogue_builder *r, int id, dk_side side) {
    const dk_box box = r->draft->rooms[id].box;
    return side == DK_WEST ? box.x >= 2 : box.x + box.width + 2 <= r->draft->grid.width;
}

/* The door for a link to the north or south, when the room may have `spare` more doors. It may be
 * in the east or west wall, and must be shared with the link there if no door is spare. */
static int door_for_vertical(const rogue_builder *r, int id, dk_side side, dk_side aside,
                             int *spare) {
    const dk_rogue_cell *cell = &r->cell_grid.cells[id];
    if (!cell->linked[aside] && !*spare) aside = dk_opposite(aside);
    if (cell->linked[aside] && (!*spare || dk_rng_chance(r->rng, 1, 2))) return cell->door[aside];
    --*spare;
    const bool round_the_corner =
        !cell->linked[aside] && has_room_outside(r, id, aside) && dk_rng_chance(r->rng, 1, 4);
    return hang_door(r, id, round_the_corner ? aside : side);
}

static void hang_doors(const rogue_builder *r, int id) {
    dk_rogue_cell *cell = &r->cell_grid.cells[id];
    int spare = MAX_DOORS;
    for (dk_side side = DK_EAST; side <= DK_WEST; side += 2) {
        if (!cell->linked[side]) continue;
        cell->door[side] = hang_door(r, id, side);
        spare--;
    }
    /* The north link looks to one side and the south link to the other, so they cannot cross. */
    dk_side aside = dk_rng_chance(r->rng, 1, 2) ? DK_EAST : DK_WEST;
    for (dk_side side = DK_NORTH; side <= DK_SOUTH; side += 2, aside = dk_opposite(aside))
        if (cell->linked[side]) cell->door[side] = door_for_vertical(r, id, side, aside, &spare);
}

/* ---- Corridors */

static int network_of(const rogue_builder *r, int door) {
    while (r->union_find[door] != door) door = r->union_find[door];
    return door;
}

/* From a room to its neighbour on the east or south, in three straight runs. */
static void dig_corridor(const rogue_builder *r, int id, dk_side side) {
    const dk_dungeon_draft *draft = r->draft;
    const int other = id + dk_rogue_cell_step(&r->cell_grid, side);
    const int near = r->cell_grid.cells[id].door[side];
    const int far = r->cell_grid.cells[other].door[dk_opposite(side)];
    const dk_point from = dk_step(draft->doors[near].at, draft->doors[near].side, 1);
    const dk_point to = dk_step(draft->doors[far].at, draft->doors[far].side, 1);

    dk_point first = from, second = to;
    if (side == DK_EAST) {
        /* Where there is no space for a wall on both sides of the turn, it turns at once. */
        const bool tight = to.x - from.x < 4;
        first.x = second.x = tight ? from.x : dk_rng_range(r->rng, from.x + 2, to.x - 2);
    } else {
        const int gutter = draft->rooms[id].box.y / CELL_HEIGHT * CELL_HEIGHT + USABLE_HEIGHT;
        first.y = second.y = gutter + dk_rng_range(r->rng, 1, 3);
    }
    dk_dig_run(&draft->grid, from, first);
    dk_dig_run(&draft->grid, first, second);
    dk_dig_run(&draft->grid, second, to);
    r->union_find[network_of(r, far)] = network_of(r, near);
}

/* Lists an edge from each door to its network of corridors, network by network. */
static void list_edges(const rogue_builder *r, const int *owners, int *next_edge) {
    dk_dungeon_draft *draft = r->draft;
    int *node = next_edge + draft->door_count;
    for (int door = 0; door < draft->door_count; door++) {
        r->union_find[door] = network_of(r, door);
        next_edge[r->union_find[door]]++;
    }
    for (int door = 0; door < draft->door_count; door++) {
        if (r->union_find[door] != door) continue;
        const int size = next_edge[door];
        next_edge[door] = draft->edge_count;
        draft->edge_count += size;
        node[door] = draft->room_count + draft->corridor_count++;
    }
    for (int door = 0; door < draft->door_count; door++) {
        const int network = r->union_find[door];
        draft->edges[next_edge[network]++] = (dk_dungeon_edge){
            {owners[door], node[network]}, DK_LINK_DOOR, draft->doors[door].at, door, false};
    }
}

static dk_status build_rogue(dk_dungeon_draft *draft, dk_rng *rng) {
    const dk_dungeon_options *options = draft->options;
    rogue_builder r = {.draft = draft, .rng = rng};
    r.cell_grid = (dk_rogue_grid){
        .columns = dk_max(1, (options->width + CELL_WIDTH - USABLE_WIDTH) / CELL_WIDTH),
        .rows = (options->height + CELL_HEIGHT - USABLE_HEIGHT) / CELL_HEIGHT,
        .floors = options->floors};
    DK_TRY(dk_rogue_link_cells(&r.cell_grid, draft, rng));
    draft->room_count = dk_rogue_cell_count(&r.cell_grid);
    draft->start_room = r.cell_grid.start;

    dk_arena *arena = draft->arena;
    const size_t rooms = (size_t)draft->room_count, doors = MAX_DOORS * rooms;
    draft->rooms = dk_arena_alloc(arena, rooms * sizeof *draft->rooms);
    draft->doors = dk_arena_alloc(arena, doors * sizeof *draft->doors);
    draft->edges = dk_arena_alloc(arena, (doors + (size_t)options->floors) * sizeof *draft->edges);
    r.union_find = DK_NEW(arena, int, 4 * doors);
    if (!draft->rooms || !draft->doors || !draft->edges || !r.union_find ||
        !dk_grid_create(&draft->grid, options->width, options->height, options->floors, arena))
        return DK_FAIL_MEMORY(draft->err);
    int *owners = r.union_find + doors;

    DK_TRY(place_rooms(&r));
    for (int id = 0; id < draft->room_count; id++) {
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(draft->err);
        const int first = draft->door_count;
        hang_doors(&r, id);
        for (int door = first; door < draft->door_count; door++) owners[door] = id;
    }
    for (int id = 0; id < draft->room_count; id++) {
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(draft->err);
        for (dk_side side = DK_EAST; side <= DK_SOUTH; side++)
            if (r.cell_grid.cells[id].linked[side]) dig_corridor(&r, id, side);
    }
    list_edges(&r, owners, owners + doors);
    return DK_OK;
}

const dk_style_definition dk_rogue_style = {
    .traits = {.title = "The Dungeon", .walls = DK_WALLS_SQUARE, .has_pillars = true},
    .rules = {.build = build_rogue, .decor = &dk_masonry_decor, .has_doors = true},
};
