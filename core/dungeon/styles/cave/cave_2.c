/* The cave style from version 2: full chambers with columns and outcrops in them, and gates. */
#include "dungeon/styles/cave/chambers.h"
#include "dungeon/styles/decor.h"
#include "dungeon/styles/regions/floors.h"
#include "dungeon/styles/style.h"

enum {
    CORE_RADIUS = 2, /* The 21 tiles within it of a chamber's center are always floor. */
    WIDEST_GATE = 2,
    LEAST_FILL = 70, /* Percent of its region's width and height that a chamber takes. */
    NOISE = 10,
    AREA_PER_LOBE = 9,
    MOST_LOBES = 6
};

static dk_box interior(const dk_grid *grid, dk_box region) {
    return dk_box_grow(region, -1);
}

static int draw_radius(int length, int least_fill, dk_rng *rng) {
    return dk_max(CORE_RADIUS, (length - 1) / 2 * dk_rng_range(rng, least_fill, 100) / 100);
}

/* A chamber is a few lobes round its core. One in six is small, and the exit's is the largest. */
static void mark_chamber(const dk_cave_floor *c, int region) {
    const dk_box within = dk_cave_inside(c, region);
    const bool grand = &c->rooms[region] == &c->draft->rooms[c->draft->exit_room];
    const bool small = !grand && c->count > 3 && dk_rng_chance(c->rng, 1, 6);
    const int rx = draw_radius(small ? dk_min(within.width, 9) : within.width,
                               grand ? 100 : LEAST_FILL, c->rng);
    const int ry = draw_radius(small ? dk_min(within.height, 7) : within.height,
                               grand ? 100 : LEAST_FILL, c->rng);
    const dk_box places = {within.x + rx, within.y + ry, within.width - 2 * rx,
                           within.height - 2 * ry};
    const dk_point center = dk_box_random_point(places, c->z, c->rng);
    c->rooms[region] = (dk_room){.z = c->z, .floors = 1, .center = center};
    dk_cave_fill_ellipse(&c->forced, center, dk_max(CORE_RADIUS, rx / 2),
                         dk_max(CORE_RADIUS, ry / 2), within);
    dk_cave_fill_ellipse(&c->allowed, center, rx, ry, within);

    const dk_box body = {center.x - rx + 1, center.y - ry + 1, 2 * rx - 1, 2 * ry - 1};
    for (int lobes = dk_min(1 + rx * ry / AREA_PER_LOBE, MOST_LOBES); lobes; lobes--) {
        const dk_point lobe = dk_box_random_point(body, c->z, c->rng);
        dk_cave_mark_walk(c, lobe, center, within, 1);
        dk_cave_fill_ellipse(&c->forced, lobe, 1, 1, dk_box_grow(within, -1));
        dk_cave_fill_ellipse(&c->allowed, lobe, 3, 2, within);
    }
}

static bool overlaps(dk_box a, dk_box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Leaves rock standing there if there is floor all round it, so that it cuts off no way. */
static bool raise_rock(const dk_cave_floor *c, int region, dk_box rock, const dk_point *landing) {
    const dk_grid *grid = &c->draft->grid;
    const dk_point center = c->rooms[region].center;
    if (overlaps(rock, dk_box_grow(dk_box_between(center, center), CORE_RADIUS)) ||
        (landing && dk_box_holds(rock, *landing)) || !dk_grid_is_clear_around(grid, rock, c->z))
        return false;
    for (int y = rock.y; y < rock.y + rock.height; y++)
        for (int x = rock.x; x < rock.x + rock.width; x++)
            dk_grid_set(grid, (dk_point){x, y, c->z}, DK_TILE_WALL);
    return true;
}

/* A third of chambers are a forest of columns, and the others have an outcrop or two. */
static void raise_rocks(const dk_cave_floor *c, int region, const dk_point *landing) {
    enum { AREA_PER_COLUMN = 22, AREA_PER_OUTCROP = 110, TRIES = 4 };
    const dk_box box = dk_box_grow(c->rooms[region].box, -2);
    const bool columns = dk_rng_chance(c->rng, 1, 3);
    int left = dk_divide_at_random(box.width * box.height,
                                   columns ? AREA_PER_COLUMN : AREA_PER_OUTCROP, c->rng);
    for (int tries = TRIES * left; tries && left; tries--) {
        const dk_point at = dk_box_random_point(box, c->z, c->rng);
        const int width = columns ? 1 : dk_rng_range(c->rng, 1, 3);
        const int height = columns ? 1 : dk_rng_range(c->rng, 1, 2);
        if (at.x + width <= box.x + box.width && at.y + height <= box.y + box.height)
            left -= raise_rock(c, region, (dk_box){at.x, at.y, width, height}, landing);
    }
}

/* With locks to place, every crossing gets a gate. dk_remove_open_gates() keeps the locked ones. */
static void add_edge(dk_dungeon_draft *draft, const dk_crossing *crossing, int first_room) {
    const bool gate = draft->options->locks;
    draft->edges[draft->edge_count++] =
        (dk_dungeon_edge){{first_room + crossing->regions[0], first_room + crossing->regions[1]},
                          gate ? DK_LINK_DOOR : DK_LINK_OPEN,
                          crossing->at,
                          gate ? draft->door_count : DK_NONE,
                          false};
    for (int part = 0; gate && part < crossing->width; part++) {
        const dk_point at = dk_step(crossing->at, dk_along(crossing->side), part);
        dk_grid_set(&draft->grid, at, DK_TILE_DOOR);
        draft->doors[draft->door_count++] =
            (dk_door){.at = at, .side = crossing->side, .part = part, .span = crossing->width};
    }
}

static dk_status dig_floor(dk_dungeon_draft *draft, const dk_region_floor *floor, void *context,
                           dk_rng *rng) {
    const dk_partition *partition = &floor->partition;
    dk_cave_floor *c = context;
    dk_cave_begin(c, partition, floor->first_room, floor->z, rng);
    for (int region = 0; region < c->count; region++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        mark_chamber(c, region);
    }
    for (int i = 0; i < partition->crossing_count; i++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        dk_cave_mark_tunnel(c, &partition->crossings[i]);
    }
    if (floor->landing)
        dk_cave_mark_walk(c, *floor->landing, c->rooms[0].center, dk_cave_inside(c, 0), 2);
    DK_TRY(dk_cave_finish(c, NOISE));
    for (int region = 0; region < c->count; region++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        raise_rocks(c, region, floor->landing);
    }
    for (int i = 0; i < partition->crossing_count; i++)
        add_edge(draft, &partition->crossings[i], floor->first_room);
    return DK_OK;
}

static dk_status build_cave(dk_dungeon_draft *draft, dk_rng *rng) {
    const bool gates = draft->options->locks;
    const dk_region_style style = {.usual = {.width = 18, .height = 13},
                                   .least = {.width = 11, .height = 9},
                                   .wide_crossings = gates ? 0 : 15,
                                   .doors_per_crossing = gates ? WIDEST_GATE : 0,
                                   .edges_per_crossing = 1,
                                   .interior = interior,
                                   .dig = dig_floor};
    dk_cave_floor floor;
    if (!dk_cave_create(&floor, draft)) return DK_FAIL_MEMORY(draft->err);
    return dk_build_regions(draft, &style, &floor, rng);
}

const dk_style_rules dk_cave_rules_2 = {.build = build_cave,
                                        .decor = &dk_natural_decor,
                                        .has_doors = true,
                                        .only_locked_doors = true,
                                        .centers_start_and_exit = true};
