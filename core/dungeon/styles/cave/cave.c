/* The cave style of version 1: each floor is split into as many regions as its profile suits. */
#include "dungeon/draft/placement.h"
#include "dungeon/styles/cave/chambers.h"
#include "dungeon/styles/decor.h"
#include "dungeon/styles/style.h"

enum { ROOMS_PER_LOOP = 8, MOST_LOBES = 6, AREA_PER_PILLAR = 9 };

/* What sets one floor apart from another. */
typedef struct cave_profile {
    int region_area; /* The most that a region has, about. */
    int min_fill;    /* The least percent of its region's width and height that a chamber takes. */
    int small_chambers; /* Percent of chambers that are little more than a wide tunnel. */
    int wide_crossings; /* Percent of crossings wide enough to run two chambers together. */
    int noise;          /* How many tiles in 16 start as floor. */
} cave_profile;

static const cave_profile profiles[] = {
    {260, 70, 20, 0, 9},   /* Warren. */
    {480, 65, 35, 10, 10}, /* Grottoes. */
    {800, 95, 25, 25, 9},  /* Halls. */
    {420, 100, 10, 50, 8}, /* Karst. */
};

typedef struct cave_builder {
    dk_dungeon_draft *draft;
    dk_rng *rng;
    const cave_profile *profile;
    dk_partition partition;
    dk_cave_floor floor;
} cave_builder;

/* A radius for a chamber, of at most `most`. */
static int draw_radius(const cave_builder *c, int most) {
    return most * dk_rng_range(c->rng, c->profile->min_fill, 100) / 100;
}

/* A chamber is a few lobes round a center that must be floor, with pillars if it is large. */
static void mark_chamber(const cave_builder *c, int region) {
    const dk_box within = dk_cave_inside(&c->floor, region);
    const bool small =
        c->partition.count > 3 && dk_rng_range(c->rng, 1, 100) <= c->profile->small_chambers;
    const int rx = small ? 3 : dk_max(3, draw_radius(c, (within.width - 1) / 2));
    const int ry = small ? 2 : dk_max(2, draw_radius(c, (within.height - 1) / 2));
    const dk_box places = {within.x + rx, within.y + ry, within.width - 2 * rx,
                           within.height - 2 * ry};
    const dk_point center = dk_box_random_point(places, c->floor.z, c->rng);
    c->floor.rooms[region] = (dk_room){.z = c->floor.z, .floors = 1, .center = center};
    dk_cave_fill_ellipse(&c->floor.forced, center, 2, 1, within);
    dk_cave_fill_ellipse(&c->floor.allowed, center, rx, ry, within);

    const dk_box body = {center.x - rx + 1, center.y - ry + 1, 2 * rx - 1, 2 * ry - 1};
    for (int lobes = dk_min(1 + rx * ry / 12, MOST_LOBES); lobes; lobes--) {
        const dk_point lobe = dk_box_random_point(body, c->floor.z, c->rng);
        dk_cave_mark_walk(&c->floor, lobe, center, within, 1);
        dk_cave_fill_ellipse(&c->floor.forced, lobe, 1, 1, dk_box_grow(within, -1));
        dk_cave_fill_ellipse(&c->floor.allowed, lobe, 3, 2, within);
    }
    for (int pillars = rx * ry / AREA_PER_PILLAR; pillars; pillars--) {
        const dk_point pillar = dk_box_random_point(body, c->floor.z, c->rng);
        dk_bitboard_unset(&c->floor.allowed, pillar.x, pillar.y);
    }
}

static int region_at(const cave_builder *c, dk_point at) {
    int region = 0;
    while (!dk_box_holds(c->partition.boxes[region], at)) region++;
    return region;
}

static int farthest_region(const cave_builder *c, int from) {
    const dk_point center = c->floor.rooms[from].center;
    int best = from;
    for (int region = 0; region < c->partition.count; region++)
        if (dk_distance(center, c->floor.rooms[region].center) >
            dk_distance(center, c->floor.rooms[best].center))
            best = region;
    return best;
}

static void mark_tunnel(const cave_builder *c, const dk_crossing *crossing) {
    dk_dungeon_draft *draft = c->draft;
    dk_cave_mark_tunnel(&c->floor, crossing);
    const int first = (int)(c->floor.rooms - draft->rooms);
    draft->edges[draft->edge_count++] =
        (dk_dungeon_edge){{first + crossing->regions[0], first + crossing->regions[1]},
                          DK_LINK_OPEN,
                          {crossing->at.x, crossing->at.y, c->floor.z},
                          DK_NONE,
                          false};
}

static void plan_floor(cave_builder *c, int z, const dk_point *landing, int *loops_left) {
    const dk_grid *grid = &c->draft->grid;
    c->profile = &profiles[dk_rng_below(c->rng, DK_COUNT(profiles))];
    c->partition.area = c->profile->region_area;
    c->partition.wide_crossings = c->profile->wide_crossings;
    dk_partition_split(&c->partition, (dk_box){0, 0, grid->width, grid->height}, landing, c->rng);
    const int floors_left = grid->floors - z;
    const int loops =
        *loops_left == DK_AUTO ? DK_AUTO : (*loops_left + floors_left - 1) / floors_left;
    const int added = dk_partition_connect(
        &c->partition, dk_count_or_auto(loops, c->partition.count, ROOMS_PER_LOOP, c->rng), c->rng);
    if (loops != DK_AUTO) *loops_left -= added;
}

/* Digs a floor whose `<`, if any, is at `landing`. `entry` gets the region that it is entered by.
 */
static dk_status dig_floor(cave_builder *c, int z, const dk_point *landing, int *entry) {
    dk_dungeon_draft *draft = c->draft;
    dk_cave_begin(&c->floor, &c->partition, draft->room_count, z, c->rng);
    draft->room_count += c->partition.count;
    for (int region = 0; region < c->partition.count; region++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        mark_chamber(c, region);
    }
    for (int i = 0; i < c->partition.crossing_count; i++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        if (c->partition.crossings[i].dug) mark_tunnel(c, &c->partition.crossings[i]);
    }
    *entry = landing ? region_at(c, *landing)
                     : farthest_region(c, dk_rng_range(c->rng, 0, c->partition.count - 1));
    if (landing)
        dk_cave_mark_walk(&c->floor, *landing, c->floor.rooms[*entry].center,
                          dk_cave_inside(&c->floor, *entry), 2);
    DK_TRY(dk_cave_finish(&c->floor, c->profile->noise));
    if (landing) dk_grid_set(&draft->grid, *landing, DK_TILE_UP);
    return DK_OK;
}

static dk_status dig_floors(cave_builder *c) {
    dk_dungeon_draft *draft = c->draft;
    int loops_left = draft->options->loops, above = DK_NONE;
    dk_point stairs = {0};
    for (int z = 0;; z++) {
        const int first = draft->room_count;
        const dk_point landing = {stairs.x, stairs.y, z};
        int entry;
        plan_floor(c, z, z ? &landing : NULL, &loops_left);
        DK_TRY(dig_floor(c, z, z ? &landing : NULL, &entry));
        if (z)
            draft->edges[draft->edge_count++] =
                (dk_dungeon_edge){{above, first + entry}, DK_LINK_STAIRS, stairs, DK_NONE, false};
        else
            draft->start_room = entry;
        if (z + 1 == draft->grid.floors) return DK_OK;
        above = first + farthest_region(c, entry);
        dk_find_free_tile(draft, above, false, c->rng, &stairs);
        dk_grid_set(&draft->grid, stairs, DK_TILE_DOWN);
    }
}

static dk_status build_cave(dk_dungeon_draft *draft, dk_rng *rng) {
    const int width = draft->options->width, height = draft->options->height;
    const size_t floors = (size_t)draft->options->floors;
    const size_t regions = (size_t)dk_partition_max_regions(width, height),
                 crossings = DK_CROSSINGS_PER_REGION * regions;
    dk_arena *arena = draft->arena;
    cave_builder c = {.draft = draft, .rng = rng};
    c.partition.boxes = DK_NEW(arena, dk_box, regions);
    c.partition.union_find = DK_NEW(arena, int, regions);
    c.partition.crossings = DK_NEW(arena, dk_crossing, crossings);
    draft->rooms = dk_arena_alloc(arena, floors * regions * sizeof *draft->rooms);
    draft->edges = dk_arena_alloc(arena, floors * crossings * sizeof *draft->edges);
    draft->doors = DK_NEW(arena, dk_door, 0); /* None, but C forbids even NULL + 0. */
    if (!c.partition.boxes || !c.partition.union_find || !c.partition.crossings || !draft->rooms ||
        !draft->edges || !draft->doors || !dk_cave_create(&c.floor, draft) ||
        !dk_grid_create(&draft->grid, width, height, (int)floors, arena))
        return DK_FAIL_MEMORY(draft->err);
    return dig_floors(&c);
}

const dk_style_definition dk_cave_style = {
    .traits = {.title = "The Caverns", .walls = DK_WALLS_NATURAL},
    .rules = {.build = build_cave, .decor = &dk_natural_decor, .centers_start_and_exit = true},
};
