/* The cave style. Each chamber and tunnel is marked on two bitboards: `forced`, the tiles that must
 * be floor, and `allowed`, a wider area that may be. Noise and a cellular automaton then decide the
 * tiles that are only allowed. */
#include "dungeon/draft/placement.h"
#include "dungeon/styles/cave/bitboard.h"
#include "dungeon/styles/cave/partition.h"
#include "dungeon/styles/decor.h"
#include "dungeon/styles/style.h"

enum { ROOMS_PER_LOOP = 8, SMOOTHINGS = 2, MOST_LOBES = 6, AREA_PER_PILLAR = 9 };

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
    dk_cave_partition partition;
    dk_bitboard forced, allowed, floor, spare;
    dk_room *rooms; /* This floor's: one for each region. */
    int z;
} cave_builder;

static dk_box inside(const cave_builder *c, int region) {
    return dk_box_grow(c->partition.boxes[region], -1);
}

static void fill_ellipse(const dk_bitboard *board, dk_point middle, int rx, int ry, dk_box within) {
    /* Radii are in half tiles, and one half longer, which keeps the four ends blunt. */
    const int a = (2 * rx + 1) * (2 * rx + 1), b = (2 * ry + 1) * (2 * ry + 1);
    for (int dy = 0, dx = rx; dy <= ry; dy++) {
        while (4 * (dx * dx * b + dy * dy * a) > a * b) dx--;
        dk_bitboard_fill(board, (dk_box){middle.x - dx, middle.y - dy, 2 * dx + 1, 1}, within);
        dk_bitboard_fill(board, (dk_box){middle.x - dx, middle.y + dy, 2 * dx + 1, 1}, within);
    }
}

/* Marks a tunnel by a random walk that is biased towards `to`, and stays in `within`. Tiles within
 * `slack` of it are allowed to be floor. */
static void random_walk(const cave_builder *c, dk_point at, dk_point to, dk_box within, int slack) {
    int random_steps = dk_distance(at, to);
    for (;;) {
        const dk_box tile = dk_box_between(at, at);
        dk_bitboard_set(&c->forced, at.x, at.y);
        dk_bitboard_fill(&c->allowed, dk_box_grow(tile, slack), within);
        if (at.x == to.x && at.y == to.y) return;
        dk_side side;
        if (random_steps && dk_rng_chance(c->rng, 1, 4)) {
            random_steps--;
            side = (dk_side)dk_rng_below(c->rng, DK_SIDES);
        } else if (dk_rng_range(c->rng, 1, dk_distance(at, to)) <= abs(to.x - at.x)) {
            side = to.x > at.x ? DK_EAST : DK_WEST;
        } else {
            side = to.y > at.y ? DK_SOUTH : DK_NORTH;
        }
        if (dk_box_holds(within, dk_step(at, side, 1))) at = dk_step(at, side, 1);
    }
}

/* A radius for a chamber, of at most `most`. */
static int draw_radius(const cave_builder *c, int most) {
    return most * dk_rng_range(c->rng, c->profile->min_fill, 100) / 100;
}

/* A chamber is a few lobes round a center that must be floor, with pillars if it is large. */
static void mark_chamber(const cave_builder *c, int region) {
    const dk_box within = inside(c, region);
    const bool small =
        c->partition.count > 3 && dk_rng_range(c->rng, 1, 100) <= c->profile->small_chambers;
    const int rx = small ? 3 : dk_max(3, draw_radius(c, (within.width - 1) / 2));
    const int ry = small ? 2 : dk_max(2, draw_radius(c, (within.height - 1) / 2));
    const dk_box places = {within.x + rx, within.y + ry, within.width - 2 * rx,
                           within.height - 2 * ry};
    const dk_point center = dk_box_random_point(places, c->z, c->rng);
    c->rooms[region] = (dk_room){.z = c->z, .floors = 1, .center = center};
    fill_ellipse(&c->forced, center, 2, 1, within);
    fill_ellipse(&c->allowed, center, rx, ry, within);

    const dk_box body = {center.x - rx + 1, center.y - ry + 1, 2 * rx - 1, 2 * ry - 1};
    for (int lobes = dk_min(1 + rx * ry / 12, MOST_LOBES); lobes; lobes--) {
        const dk_point lobe = dk_box_random_point(body, c->z, c->rng);
        random_walk(c, lobe, center, within, 1);
        fill_ellipse(&c->forced, lobe, 1, 1, dk_box_grow(within, -1));
        fill_ellipse(&c->allowed, lobe, 3, 2, within);
    }
    for (int pillars = rx * ry / AREA_PER_PILLAR; pillars; pillars--) {
        const dk_point pillar = dk_box_random_point(body, c->z, c->rng);
        dk_bitboard_unset(&c->allowed, pillar.x, pillar.y);
    }
}

static void mark_tunnel(const cave_builder *c, const dk_cave_crossing *crossing) {
    dk_dungeon_draft *draft = c->draft;
    const dk_side along = dk_along(crossing->side);
    const dk_point near = dk_step(crossing->at, crossing->side, -1),
                   far = dk_step(crossing->at, crossing->side, 2);
    const dk_box mouth = dk_box_between(near, dk_step(far, along, crossing->width - 1));
    const int slack = dk_min(crossing->width - 1, 3);
    dk_bitboard_fill(&c->forced, mouth, mouth);
    for (int end = 0; end < 2; end++) {
        const int region = crossing->regions[end];
        dk_bitboard_fill(&c->allowed, dk_box_grow(mouth, slack), inside(c, region));
        random_walk(c, dk_step(end ? far : near, along, (crossing->width - 1) / 2),
                    c->rooms[region].center, inside(c, region), slack);
    }
    const int first = (int)(c->rooms - draft->rooms);
    draft->edges[draft->edge_count++] =
        (dk_dungeon_edge){{first + crossing->regions[0], first + crossing->regions[1]},
                          DK_LINK_OPEN,
                          {crossing->at.x, crossing->at.y, c->z},
                          DK_NONE,
                          false};
}

/* Leaves the floor in `forced`: only what is connected to it, so that no pocket is cut off. */
static void run_automaton(cave_builder *c) {
    dk_bitboard_randomize(&c->floor, &c->allowed, &c->forced, c->profile->noise, c->rng);
    for (int i = 0; i < SMOOTHINGS; i++) {
        const dk_bitboard before = c->floor;
        dk_bitboard_smooth(&c->spare, &before, &c->allowed, &c->forced);
        c->floor = c->spare;
        c->spare = before;
    }
    dk_bitboard_flood(&c->forced, &c->floor);
}

static bool has_floor(const dk_bitboard *floor, dk_box box) {
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (dk_bitboard_get(floor, x, y)) return true;
    return false;
}

/* The region, less the rock beyond the chamber's walls. */
static dk_box fit_box(const cave_builder *c, int region) {
    const dk_bitboard *floor = &c->forced;
    dk_box b = inside(c, region);
    for (; !has_floor(floor, (dk_box){b.x, b.y, 1, b.height}); b.width--) b.x++;
    for (; !has_floor(floor, (dk_box){b.x, b.y, b.width, 1}); b.height--) b.y++;
    while (!has_floor(floor, (dk_box){b.x + b.width - 1, b.y, 1, b.height})) b.width--;
    while (!has_floor(floor, (dk_box){b.x, b.y + b.height - 1, b.width, 1})) b.height--;
    return dk_box_grow(b, 1);
}

static int region_at(const cave_builder *c, dk_point at) {
    int region = 0;
    while (!dk_box_holds(c->partition.boxes[region], at)) region++;
    return region;
}

static int farthest_region(const cave_builder *c, int from) {
    const dk_point center = c->rooms[from].center;
    int best = from;
    for (int region = 0; region < c->partition.count; region++)
        if (dk_distance(center, c->rooms[region].center) >
            dk_distance(center, c->rooms[best].center))
            best = region;
    return best;
}

/* Digs a floor whose `<`, if any, is at `landing`. Returns the region that it is entered by. */
static int dig_floor(cave_builder *c, const dk_point *landing, int *loops_left) {
    dk_dungeon_draft *draft = c->draft;
    const dk_grid *grid = &draft->grid;
    c->profile = &profiles[dk_rng_below(c->rng, DK_COUNT(profiles))];
    c->partition.area = c->profile->region_area;
    c->partition.wide_crossings = c->profile->wide_crossings;
    dk_partition_split(&c->partition, (dk_box){0, 0, grid->width, grid->height}, landing, c->rng);
    const int floors_left = grid->floors - c->z;
    const int loops =
        *loops_left == DK_AUTO ? DK_AUTO : (*loops_left + floors_left - 1) / floors_left;
    const int added = dk_partition_connect(
        &c->partition, dk_count_or_auto(loops, c->partition.count, ROOMS_PER_LOOP, c->rng), c->rng);
    if (loops != DK_AUTO) *loops_left -= added;

    dk_bitboard_clear(&c->forced);
    dk_bitboard_clear(&c->allowed);
    c->rooms = draft->rooms + draft->room_count;
    draft->room_count += c->partition.count;
    for (int region = 0; region < c->partition.count; region++) mark_chamber(c, region);
    for (int i = 0; i < c->partition.crossing_count; i++)
        if (c->partition.crossings[i].dug) mark_tunnel(c, &c->partition.crossings[i]);
    const int entry = landing ? region_at(c, *landing)
                              : farthest_region(c, dk_rng_range(c->rng, 0, c->partition.count - 1));
    if (landing) random_walk(c, *landing, c->rooms[entry].center, inside(c, entry), 2);

    run_automaton(c);
    dk_bitboard_to_tiles(&c->forced, grid->tiles + dk_grid_index(grid, (dk_point){0, 0, c->z}));
    if (landing) dk_grid_set(grid, *landing, DK_TILE_UP);
    for (int region = 0; region < c->partition.count; region++)
        c->rooms[region].box = fit_box(c, region);
    return entry;
}

static void dig_floors(cave_builder *c) {
    dk_dungeon_draft *draft = c->draft;
    int loops_left = draft->options->loops, above = DK_NONE;
    dk_point stairs = {0};
    for (c->z = 0; c->z < draft->grid.floors; c->z++) {
        const int first = draft->room_count;
        const dk_point landing = {stairs.x, stairs.y, c->z};
        const int entry = dig_floor(c, c->z ? &landing : NULL, &loops_left);
        if (c->z)
            draft->edges[draft->edge_count++] =
                (dk_dungeon_edge){{above, first + entry}, DK_LINK_STAIRS, stairs, DK_NONE, false};
        else
            draft->start_room = entry;
        if (c->z + 1 == draft->grid.floors) return;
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
    c.partition.crossings = DK_NEW(arena, dk_cave_crossing, crossings);
    draft->rooms = dk_arena_alloc(arena, floors * regions * sizeof *draft->rooms);
    draft->edges = dk_arena_alloc(arena, floors * crossings * sizeof *draft->edges);
    draft->doors = DK_NEW(arena, dk_door, 0); /* None, but C forbids even NULL + 0. */
    if (!c.partition.boxes || !c.partition.union_find || !c.partition.crossings || !draft->rooms ||
        !draft->edges || !draft->doors || !dk_bitboard_create(&c.forced, width, height, arena) ||
        !dk_bitboard_create(&c.allowed, width, height, arena) ||
        !dk_bitboard_create(&c.floor, width, height, arena) ||
        !dk_bitboard_create(&c.spare, width, height, arena) ||
        !dk_grid_create(&draft->grid, width, height, (int)floors, arena))
        return DK_FAIL_MEMORY(draft->err);
    dig_floors(&c);
    return DK_OK;
}

const dk_style_definition dk_cave_style = {
    .traits = {.title = "The Caverns", .walls = DK_WALLS_NATURAL},
    .rules = {.build = build_cave, .decor = &dk_natural_decor, .centers_start_and_exit = true},
};
