/* Reads a room's floor plans, and checks that they make one enclosed room with a connection. */
#include <limits.h>
#include <stdio.h>

#include "delvekit/text.h"
#include "dungeon/kit/reader.h"

typedef struct plan_reader {
    const dk_kit_reader *reader;
    const dk_node *floors; /* An array of rows for each floor. */
    dk_template *plan;
    dk_grid *grid;
} plan_reader;

/* Reports a fault at a tile's row of the file, and returns false. */
static bool fault(const plan_reader *p, dk_point at, const char *what, const char *why) {
    char floor[24] = "";
    if (p->grid->floors > 1) snprintf(floor, sizeof floor, ", z %d", at.z);
    DK_KIT_ERROR(p->reader, p->floors[at.z].items[at.y].line, "%s at x %d, y %d%s %s", what, at.x,
                 at.y, floor, why);
    return false;
}

static bool is_floor(char tile) {
    return dk_tile_walkable(tile) && tile != DK_TILE_DOOR;
}

/* Widens `size` to hold one floor's rows. */
static bool measure_floor(const dk_kit_reader *reader, const dk_node *rows, dk_box *size) {
    if (!dk_doc_expect(&reader->doc, rows, DK_NODE_ARRAY, "a plan")) return false;
    size_t width = 0;
    for (size_t y = 0; y < rows->count; y++) {
        const dk_node *row = &rows->items[y];
        if (!dk_doc_expect(&reader->doc, row, DK_NODE_STRING, "a plan's row")) return false;
        const size_t x = strspn(row->text, " #.+<>");
        if (x < row->length) {
            DK_KIT_ERROR(reader, row->line,
                         "unknown glyph \"%.*s\" at x %zu, y %zu; a plan is made of # . + < > and "
                         "spaces",
                         (int)dk_utf8_length(row->text + x, row->length - x), row->text + x, x, y);
            return false;
        }
        if (row->length > width) width = row->length;
    }
    if (width < 3 || rows->count < 3 || width > DK_MAX_PLAN_SIDE ||
        rows->count > DK_MAX_PLAN_SIDE) {
        DK_KIT_ERROR(reader, rows->line, "a plan must be from 3 x 3 to %d x %d, got %zu x %zu",
                     DK_MAX_PLAN_SIDE, DK_MAX_PLAN_SIDE, width, rows->count);
        return false;
    }
    size->width = dk_max(size->width, (int)width);
    size->height = dk_max(size->height, (int)rows->count);
    return true;
}

static bool read_tiles(const plan_reader *p, int floors) {
    dk_box size = {0};
    for (int z = 0; z < floors; z++)
        if (!measure_floor(p->reader, &p->floors[z], &size)) return false;
    if (!dk_grid_create(p->grid, size.width, size.height, floors, p->reader->arena))
        return dk_kit_no_memory(p->reader);
    for (int z = 0; z < floors; z++)
        for (int y = 0; y < (int)p->floors[z].count; y++) {
            const dk_node *row = &p->floors[z].items[y];
            memcpy(p->grid->tiles + dk_grid_index(p->grid, (dk_point){0, y, z}), row->text,
                   row->length);
        }
    return true;
}

static bool check_floor_tile(const plan_reader *p, dk_point at) {
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++)
        if (dk_grid_get(p->grid, dk_step(at, side, 1)) == DK_TILE_ROCK)
            return fault(p, at, "the floor", "is open to the outside; put a wall beside it");
    const char tile = dk_grid_get(p->grid, at);
    if (tile == DK_TILE_DOWN &&
        dk_grid_get(p->grid, (dk_point){at.x, at.y, at.z + 1}) != DK_TILE_UP)
        return fault(p, at, "the >", "has no < below it in the next of the room's plans");
    if (tile == DK_TILE_UP &&
        dk_grid_get(p->grid, (dk_point){at.x, at.y, at.z - 1}) != DK_TILE_DOWN)
        return fault(p, at, "the <", "has no > above it in the previous of the room's plans");
    return true;
}

/* The side on which a `+` has the outside, with floor behind it; or -1. */
static int facing(const dk_grid *grid, dk_point at) {
    if (dk_grid_get(grid, at) != DK_TILE_DOOR) return -1;
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++)
        if (dk_grid_get(grid, dk_step(at, side, 1)) == DK_TILE_ROCK &&
            is_floor(dk_grid_get(grid, dk_step(at, side, -1))))
            return (int)side;
    return -1;
}

static bool read_connection(const plan_reader *p, dk_point at) {
    const int faces = facing(p->grid, at);
    if (faces < 0)
        return fault(p, at, "the connection",
                     "must be in the outer wall, with the outside in front and floor behind");
    const dk_side along = dk_along((dk_side)faces);
    if (facing(p->grid, dk_step(at, along, -1)) == faces) return true; /* Not its first tile. */

    int width = 1;
    while (facing(p->grid, dk_step(at, along, width)) == faces) width++;
    if (dk_grid_get(p->grid, dk_step(at, along, -1)) != DK_TILE_WALL ||
        dk_grid_get(p->grid, dk_step(at, along, width)) != DK_TILE_WALL)
        return fault(p, at, "the connection", "needs wall at both ends");
    char why[64];
    if (width != p->reader->kit->door_width) {
        snprintf(why, sizeof why, "is %d wide, but door_width is %d", width,
                 p->reader->kit->door_width);
        return fault(p, at, "the connection", why);
    }
    if (p->plan->connection_count == DK_MAX_PLAN_CONNECTIONS) {
        snprintf(why, sizeof why, "is past the limit of %d in a room", DK_MAX_PLAN_CONNECTIONS);
        return fault(p, at, "the connection", why);
    }
    p->plan->shapes[0].connections[p->plan->connection_count++] =
        (dk_template_connection){at, (dk_side)faces};
    return true;
}

static bool check_tiles(const plan_reader *p) {
    for (int i = 0; i < dk_grid_size(p->grid); i++) {
        const dk_point at = dk_grid_point(p->grid, i);
        if (p->grid->tiles[i] == DK_TILE_DOOR && !read_connection(p, at)) return false;
        if (is_floor(p->grid->tiles[i]) && !check_floor_tile(p, at)) return false;
    }
    if (p->plan->connection_count) return true;
    DK_KIT_ERROR(p->reader, p->floors->line, "it has no connection; put a + in its outer wall");
    return false;
}

/* Connections do not count as a way round, since they may be walled off. */
static bool check_one_piece(const plan_reader *p) {
    int *work = DK_NEW(p->reader->scratch, int, 2 * (size_t)dk_grid_size(p->grid));
    if (!work) return dk_kit_no_memory(p->reader);
    const int lost =
        dk_grid_find_unreachable(p->grid, dk_template_entry_tile(p->plan->shapes), work);
    return lost < 0 || fault(p, dk_grid_point(p->grid, lost), "the floor",
                             "cannot be reached from the room's first connection");
}

static bool check_every_floor_is_used(const plan_reader *p) {
    const size_t area = (size_t)p->grid->width * (size_t)p->grid->height;
    for (int z = 0; z + 1 < p->grid->floors; z++) {
        if (memchr(p->grid->tiles + (size_t)z * area, DK_TILE_DOWN, area)) continue;
        DK_KIT_ERROR(p->reader, p->floors[z].line, "plan %d has no > to lead to the next plan", z);
        return false;
    }
    return true;
}

static dk_point find_center(const dk_grid *grid) {
    dk_point best = {0};
    int nearest = INT_MAX;
    for (int i = 0; i < grid->width * grid->height; i++) {
        const dk_point at = dk_grid_point(grid, i);
        const int dx = 2 * at.x + 1 - grid->width, dy = 2 * at.y + 1 - grid->height;
        if (!is_floor(grid->tiles[i]) || dx * dx + dy * dy >= nearest) continue;
        nearest = dx * dx + dy * dy;
        best = at;
    }
    return best;
}

/* The room's plans, and through `count` how many; or NULL. */
static const dk_node *find_floors(const dk_kit_reader *reader, const dk_node *room, int *count) {
    const dk_node *one = dk_node_get(room, "plan"), *many = dk_node_get(room, "plans");
    if (!one == !many) {
        DK_KIT_ERROR(reader, room->line, "it needs either \"plan\" or \"plans\"");
        return NULL;
    }
    *count = 1;
    if (one) return one;
    if (!dk_doc_expect(&reader->doc, many, DK_NODE_ARRAY, "plans")) return NULL;
    if (many->count < 1 || many->count > DK_MAX_DUNGEON_FLOORS) {
        DK_KIT_ERROR(reader, many->line, "plans must hold from 1 to %d plans, got %zu",
                     DK_MAX_DUNGEON_FLOORS, many->count);
        return NULL;
    }
    *count = (int)many->count;
    return many->items;
}

bool dk_read_plan(const dk_kit_reader *reader, const dk_node *room, dk_template *plan) {
    dk_template_shape *shape = &plan->shapes[0];
    int floors = 0;
    const plan_reader p = {reader, find_floors(reader, room, &floors), plan, &shape->grid};
    if (!p.floors || !read_tiles(&p, floors)) return false;
    shape->connections = DK_NEW(reader->arena, dk_template_connection, DK_MAX_PLAN_CONNECTIONS);
    if (!shape->connections) return dk_kit_no_memory(reader);
    if (!check_tiles(&p) || !check_every_floor_is_used(&p) || !check_one_piece(&p)) return false;
    shape->center = find_center(&shape->grid);
    return true;
}
