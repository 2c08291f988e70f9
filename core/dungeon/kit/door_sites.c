/* Finds where a room of a flow can have a door: at a connection, or cut through its outer wall. */
#include "dungeon/kit/template.h"

enum { CUT_COST = 5, MOST_OFF_CENTER_COST = 3, CORNER_COST = 4 };

typedef struct site_finder {
    const dk_template *plan;
    dk_template_shape *shape;
    int width; /* Of a door. */
} site_finder;

static bool is_wall(const dk_grid *grid, dk_point at) {
    const char tile = dk_grid_get(grid, at);
    return tile == DK_TILE_WALL || tile == DK_TILE_DOOR;
}

static bool is_wall_before_floor(const dk_grid *grid, dk_point at, dk_side side) {
    return is_wall(grid, at) && dk_grid_get(grid, dk_step(at, side, -1)) == DK_TILE_FLOOR;
}

bool dk_shape_takes_door(const dk_template_shape *shape, dk_point at, dk_side side, int width) {
    const dk_side along = dk_along(side);
    for (int i = 0; i < width; i++)
        if (!is_wall_before_floor(&shape->grid, dk_step(at, along, i), side)) return false;
    return is_wall(&shape->grid, dk_step(at, along, -1)) &&
           is_wall(&shape->grid, dk_step(at, along, width));
}

/* The tiles from the doorway and its two ends out to the edge of the plan. */
static dk_box approach(const site_finder *f, const dk_door_site *site) {
    const dk_grid *grid = &f->shape->grid;
    const dk_point at = site->at;
    const int across = f->width + 2;
    switch (site->side) {
    case DK_NORTH: return (dk_box){at.x - 1, 0, across, at.y};
    case DK_EAST: return (dk_box){at.x + 1, at.y - 1, grid->width - at.x - 1, across};
    case DK_SOUTH: return (dk_box){at.x - 1, at.y + 1, across, grid->height - at.y - 1};
    default: return (dk_box){0, at.y - 1, at.x, across};
    }
}

static bool has_clear_approach(const site_finder *f, const dk_door_site *site) {
    const dk_box box = approach(f, site);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (dk_grid_get(&f->shape->grid, (dk_point){x, y, 0}) != DK_TILE_ROCK) return false;
    return true;
}

/* A cut spares the spawn points: no light hangs on it, and nothing stands behind it. */
static bool may_cut(const site_finder *f, const dk_door_site *site) {
    if (!dk_shape_takes_door(f->shape, site->at, site->side, f->width)) return false;
    for (int i = 0; i < f->width; i++) {
        const dk_point wall = dk_step(site->at, dk_along(site->side), i);
        if (dk_tile_mark_at(f->shape, wall) == DK_MARK_LIGHT ||
            dk_tile_mark_at(f->shape, dk_step(wall, site->side, -1)))
            return false;
    }
    return has_clear_approach(f, site);
}

/* A cut looks best in the middle of a straight wall, and worst in a corner. */
static int cut_cost(const site_finder *f, const dk_door_site *site) {
    const dk_grid *grid = &f->shape->grid;
    const dk_side along = dk_along(site->side);
    int before = 0, after = 0;
    while (is_wall_before_floor(grid, dk_step(site->at, along, -1 - before), site->side)) before++;
    while (is_wall_before_floor(grid, dk_step(site->at, along, f->width + after), site->side))
        after++;
    return CUT_COST + dk_min((abs(before - after) + 1) / 2, MOST_OFF_CENTER_COST) +
           (!before != !after) * CORNER_COST;
}

static int connection_at(const site_finder *f, dk_point at, dk_side side) {
    for (int i = 0; i < f->plan->connection_count; i++)
        if (f->shape->connections[i].side == side && dk_same_point(f->shape->connections[i].at, at))
            return i;
    return DK_CUT;
}

/* Adds the sites that face one way, clockwise; or, if `sites` is NULL, only counts them. */
static int list_side(const site_finder *f, dk_side side, dk_door_site *sites, int count) {
    const dk_grid *grid = &f->shape->grid;
    const bool vertical = dk_is_vertical(side);
    const int length = vertical ? grid->width : grid->height;
    for (int i = 0; i < length; i++)
        for (int depth = 0; depth < (vertical ? grid->height : grid->width); depth++) {
            const int along = side == DK_NORTH || side == DK_EAST ? i : length - 1 - i;
            const dk_point at = {vertical ? along : depth, vertical ? depth : along, 0};
            if (!is_wall(grid, at) || dk_grid_get(grid, dk_step(at, side, 1)) != DK_TILE_ROCK)
                continue;
            dk_door_site site = {.at = at, .side = side, .connection = connection_at(f, at, side)};
            const bool cut = site.connection == DK_CUT;
            if (cut ? !may_cut(f, &site) : !dk_shape_takes_door(f->shape, at, side, f->width))
                continue;
            site.cost = cut ? cut_cost(f, &site) : 0;
            if (sites) sites[count] = site;
            count++;
        }
    return count;
}

/* How far the plan must be moved, east or south, to line the site up with a cell of the lattice. */
static int shift_of(const site_finder *f, const dk_door_site *site) {
    const int cell = f->width + 2;
    return (cell + 1 - (dk_is_vertical(site->side) ? site->at.x : site->at.y) % cell) % cell;
}

/* The shift that lines up the most sites, and then the most connections. */
static int best_shift(const site_finder *f, bool vertical) {
    int scores[DK_MAX_DOOR_WIDTH + 2] = {0}, best = 0;
    for (int i = 0; i < f->shape->first_site[DK_SIDES]; i++) {
        const dk_door_site *site = &f->shape->sites[i];
        if (dk_is_vertical(site->side) == vertical && has_clear_approach(f, site))
            scores[shift_of(f, site)] += DK_MAX_PLAN_CONNECTIONS + (site->connection != DK_CUT);
    }
    for (int shift = 1; shift < f->width + 2; shift++)
        if (scores[shift] > scores[best]) best = shift;
    return best;
}

static bool approach_is_taken(const site_finder *f, const dk_door_site *site) {
    for (int i = 0; i < f->shape->port_count; i++)
        if (dk_boxes_overlap(approach(f, site), approach(f, f->shape->ports[i]))) return true;
    return false;
}

static void choose_ports(const site_finder *f) {
    dk_template_shape *shape = f->shape;
    shape->shift = (dk_point){best_shift(f, true), best_shift(f, false), 0};
    for (int i = 0; i < shape->first_site[DK_SIDES]; i++) {
        const dk_door_site *site = &shape->sites[i];
        if (shift_of(f, site) == (dk_is_vertical(site->side) ? shape->shift.x : shape->shift.y) &&
            has_clear_approach(f, site) && !approach_is_taken(f, site))
            shape->ports[shape->port_count++] = site;
    }
}

static bool find_sites(const site_finder *f, dk_arena *arena) {
    dk_template_shape *shape = f->shape;
    int count = 0;
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++) count = list_side(f, side, NULL, count);
    shape->sites = DK_NEW(arena, dk_door_site, (size_t)count);
    shape->ports = DK_NEW(arena, const dk_door_site *, (size_t)count);
    if (!shape->sites || !shape->ports) return false;
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++)
        shape->first_site[side + 1] = list_side(f, side, shape->sites, shape->first_site[side]);
    choose_ports(f);
    return true;
}

bool dk_template_find_sites(dk_template *plan, int door_width, dk_arena *arena) {
    for (int turns = 0; turns < DK_SIDES; turns++)
        if (!find_sites(&(site_finder){plan, &plan->shapes[turns], door_width}, arena))
            return false;
    return true;
}
