/* Gives the rogue grid its rooms, doors and corridors.
 *
 * No path is searched for. An east-west corridor stays within the rows of its two rooms' floors,
 * and a north-south one turns only in the gutter between two rows of cells, so corridors meet only
 * where they share a door. That is what lets a lock be sure that nothing bypasses it. */
#include "dungeon/styles/rogue/cell_grid.h"

enum {
    CELL_WIDTH = 33,
    CELL_HEIGHT = 14,
    PLOT_WIDTH = 29, /* The part of a cell that its room may use. */
    PLOT_HEIGHT = 9,
    MIN_ROOM_SIDE = 4,
    MAX_ROOM_WIDTH = 17,
    MAX_ROOM_HEIGHT = 9,
    MAX_DOORS = 2
};

typedef struct rogue {
    dk_build *build;
    dk_lattice lattice;
    dk_rng *rng;
    int *merged; /* For each door, another on the same corridors; following these ends at one. */
} rogue;

/* ---- Rooms */

static void paint_room(const dk_grid *grid, dk_box box, int z) {
    /* A row is at least four tiles, so whole words can fill it; the last overlaps the one before.
     */
    char *row = grid->tiles + dk_grid_index(grid, (dk_point){box.x, box.y, z});
    const int last = box.width - MIN_ROOM_SIDE;
    for (int y = 0; y < box.height; y++, row += grid->width) {
        const char tile = y == 0 || y == box.height - 1 ? DK_TILE_WALL : DK_TILE_FLOOR;
        for (int x = 0; x < MAX_ROOM_WIDTH; x += MIN_ROOM_SIDE)
            memset(row + dk_min(x, last), tile, MIN_ROOM_SIDE);
        row[0] = row[box.width - 1] = DK_TILE_WALL;
    }
}

/* Where a room of that length starts in its plot, so that its floor covers `over`, if given. */
static int draw_offset(int plot, int plot_length, int length, const int *over, dk_rng *rng) {
    int least = plot, most = plot + plot_length - length;
    if (over) {
        least = dk_max(least, *over - length + 2);
        most = dk_min(most, *over - 1);
    }
    return dk_rng_range(rng, least, most);
}

static void place_room(const rogue *r, int id, dk_point plot, const dk_point *stairs) {
    const dk_grid *grid = &r->build->grid;
    const int plot_width = dk_min(PLOT_WIDTH, grid->width);
    dk_box box;
    box.height = dk_rng_range(r->rng, MIN_ROOM_SIDE, MAX_ROOM_HEIGHT);
    box.width = dk_rng_range(r->rng, MIN_ROOM_SIDE, dk_min(MAX_ROOM_WIDTH, plot_width));
    box.x = draw_offset(plot.x, plot_width, box.width, stairs ? &stairs->x : NULL, r->rng);
    box.y = draw_offset(plot.y, PLOT_HEIGHT, box.height, stairs ? &stairs->y : NULL, r->rng);
    r->build->rooms[id] =
        (dk_room){.box = box, .z = plot.z, .floors = 1, .center = dk_box_middle(box, plot.z)};
    paint_room(grid, box, plot.z);
    if (stairs) dk_grid_set(grid, *stairs, DK_TILE_UP);
}

static void place_rooms(const rogue *r) {
    dk_build *build = r->build;
    const dk_lattice *lattice = &r->lattice;
    dk_point landing = {0};
    for (int z = 0, id = 0; z < lattice->floors; z++) {
        int above = DK_NONE;
        for (int row = 0; row < lattice->rows; row++)
            for (int column = 0; column < lattice->columns; column++, id++) {
                const dk_point plot = {column * CELL_WIDTH, row * CELL_HEIGHT, z};
                place_room(r, id, plot, lattice->cells[id].stairs_up ? &landing : NULL);
                if (lattice->cells[id].stairs_down) above = id;
            }
        if (above == DK_NONE) continue;
        dk_find_spot(build, above, false, r->rng, &landing);
        dk_grid_set(&build->grid, landing, DK_TILE_DOWN);
        build->ways[build->way_count++] =
            (dk_way){{above, above + lattice->rows * lattice->columns},
                     DK_LINK_STAIRS,
                     landing,
                     DK_NONE,
                     false};
        landing.z++;
    }
}

/* ---- Doors */

static int hang_door(const rogue *r, int id, dk_side side) {
    dk_build *build = r->build;
    const dk_room *room = &build->rooms[id];
    const dk_box box = room->box;
    dk_point at = {box.x + (side == DK_EAST) * (box.width - 1),
                   box.y + (side == DK_SOUTH) * (box.height - 1), room->z};
    const int wall = dk_is_vertical(side) ? box.width : box.height;
    at = dk_step(at, dk_along(side), dk_rng_range(r->rng, 1, wall - 2));
    dk_grid_set(&build->grid, at, DK_TILE_DOOR);
    build->doors[build->door_count] = (dk_door){.at = at, .side = side, .span = 1};
    r->merged[build->door_count] = build->door_count;
    return build->door_count++;
}

/* Whether a corridor fits between that wall and the map's edge. */
static bool has_room_outside(const rogue *r, int id, dk_side side) {
    const dk_box box = r->build->rooms[id].box;
    return side == DK_WEST ? box.x >= 2 : box.x + box.width + 2 <= r->build->grid.width;
}

/* The door for a link to the north or south, when the room may have `spare` more doors. It may be
 * in the east or west wall, and must be shared with the link there if no door is spare. */
static int door_for_vertical(const rogue *r, int id, dk_side side, dk_side aside, int *spare) {
    const dk_cell *cell = &r->lattice.cells[id];
    if (!cell->linked[aside] && !*spare) aside = dk_opposite(aside);
    if (cell->linked[aside] && (!*spare || dk_rng_chance(r->rng, 1, 2))) return cell->door[aside];
    --*spare;
    const bool round_the_corner =
        !cell->linked[aside] && has_room_outside(r, id, aside) && dk_rng_chance(r->rng, 1, 4);
    return hang_door(r, id, round_the_corner ? aside : side);
}

static void hang_doors(const rogue *r, int id) {
    dk_cell *cell = &r->lattice.cells[id];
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

/* Rock is the lowest glyph, and wall the next. */
static void wall_in(char *tile) {
    *tile = (char)dk_max(*tile, DK_TILE_WALL);
}

/* A straight run of corridor, with its walls. */
static void dig(const dk_grid *grid, dk_point from, dk_point to) {
    const bool level = from.y == to.y;
    const int step = level ? 1 : grid->width, aside = level ? grid->width : 1;
    const int a = dk_grid_index(grid, from), b = dk_grid_index(grid, to);
    char *first = grid->tiles + dk_min(a, b), *last = grid->tiles + dk_max(a, b);
    for (char *tile = first; tile <= last; tile += step) {
        wall_in(tile - aside);
        wall_in(tile + aside);
        *tile = DK_TILE_FLOOR;
    }
    for (int i = -1; i <= 1; i++) {
        wall_in(first - step + i * aside);
        wall_in(last + step + i * aside);
    }
}

static int network_of(const rogue *r, int door) {
    while (r->merged[door] != door) door = r->merged[door];
    return door;
}

/* From a room to its neighbour on the east or south, in three straight runs. */
static void dig_corridor(const rogue *r, int id, dk_side side) {
    const dk_build *build = r->build;
    const int other = id + dk_lattice_step(&r->lattice, side);
    const int near = r->lattice.cells[id].door[side];
    const int far = r->lattice.cells[other].door[dk_opposite(side)];
    const dk_point from = dk_step(build->doors[near].at, build->doors[near].side, 1);
    const dk_point to = dk_step(build->doors[far].at, build->doors[far].side, 1);

    dk_point first = from, second = to;
    if (side == DK_EAST) {
        /* Where there is no space for a wall on both sides of the turn, it turns at once. */
        const bool tight = to.x - from.x < 4;
        first.x = second.x = tight ? from.x : dk_rng_range(r->rng, from.x + 2, to.x - 2);
    } else {
        const int gutter = build->rooms[id].box.y / CELL_HEIGHT * CELL_HEIGHT + PLOT_HEIGHT;
        first.y = second.y = gutter + dk_rng_range(r->rng, 1, 3);
    }
    dig(&build->grid, from, first);
    dig(&build->grid, first, second);
    dig(&build->grid, second, to);
    r->merged[network_of(r, far)] = network_of(r, near);
}

/* Lists a way from each door to its network of corridors, network by network. */
static void list_ways(const rogue *r, const int *owners, int *next_way) {
    dk_build *build = r->build;
    int *node = next_way + build->door_count;
    for (int door = 0; door < build->door_count; door++) {
        r->merged[door] = network_of(r, door);
        next_way[r->merged[door]]++;
    }
    for (int door = 0; door < build->door_count; door++) {
        if (r->merged[door] != door) continue;
        const int size = next_way[door];
        next_way[door] = build->way_count;
        build->way_count += size;
        node[door] = build->room_count + build->corridor_count++;
    }
    for (int door = 0; door < build->door_count; door++) {
        const int network = r->merged[door];
        build->ways[next_way[network]++] = (dk_way){
            {owners[door], node[network]}, DK_LINK_DOOR, build->doors[door].at, door, false};
    }
}

dk_status dk_build_rogue(dk_build *build, dk_rng *rng) {
    const dk_dungeon_options *options = build->options;
    rogue r = {.build = build, .rng = rng};
    r.lattice =
        (dk_lattice){.columns = dk_max(1, (options->width + CELL_WIDTH - PLOT_WIDTH) / CELL_WIDTH),
                     .rows = (options->height + CELL_HEIGHT - PLOT_HEIGHT) / CELL_HEIGHT,
                     .floors = options->floors};
    DK_TRY(dk_lattice_link(&r.lattice, build, rng));
    build->room_count = dk_lattice_size(&r.lattice);
    build->start_room = r.lattice.start;

    dk_arena *arena = build->arena;
    const size_t rooms = (size_t)build->room_count, doors = MAX_DOORS * rooms;
    build->rooms = dk_arena_alloc(arena, rooms * sizeof *build->rooms);
    build->doors = dk_arena_alloc(arena, doors * sizeof *build->doors);
    build->ways = dk_arena_alloc(arena, (doors + (size_t)options->floors) * sizeof *build->ways);
    r.merged = DK_NEW(arena, int, 4 * doors);
    if (!build->rooms || !build->doors || !build->ways || !r.merged ||
        !dk_grid_create(&build->grid, options->width, options->height, options->floors, arena))
        return DK_FAIL_MEMORY(build->err);
    int *owners = r.merged + doors;

    place_rooms(&r);
    for (int id = 0; id < build->room_count; id++) {
        const int first = build->door_count;
        hang_doors(&r, id);
        for (int door = first; door < build->door_count; door++) owners[door] = id;
    }
    for (int id = 0; id < build->room_count; id++)
        for (dk_side side = DK_EAST; side <= DK_SOUTH; side++)
            if (r.lattice.cells[id].linked[side]) dig_corridor(&r, id, side);
    list_ways(&r, owners, owners + doors);
    return DK_OK;
}
