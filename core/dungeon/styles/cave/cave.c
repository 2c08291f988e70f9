/* Hollows out a cave. Chambers and tunnels are sketched as floor that is sure, inside wider rock
 * that is allowed to become floor; noise and a cellular automaton then give them their shape. */
#include "dungeon/styles/cave/partition.h"

#include "dungeon/styles/cave/bitboard.h"

enum { ROOMS_PER_LOOP = 8, SMOOTHINGS = 2, MOST_LOBES = 6, AREA_PER_PILLAR = 9 };

/* What sets one floor apart from another. */
typedef struct character {
    int plot_area;  /* The most that a plot has, about. */
    int fullness;   /* The least percent of its plot's width and height that a chamber takes. */
    int swellings;  /* Percent of plots that hold no more than a swelling of their tunnels. */
    int wide_gates; /* Percent of gates that run two chambers together. */
    int noise;      /* How many tiles in 16 start as floor. */
} character;

static const character characters[] = {
    {.plot_area = 260, .fullness = 70, .swellings = 20, .wide_gates = 0, .noise = 9}, /* Warren. */
    {.plot_area = 480,
     .fullness = 65,
     .swellings = 35,
     .wide_gates = 10,
     .noise = 10}, /* Grottoes. */
    {.plot_area = 800, .fullness = 95, .swellings = 25, .wide_gates = 25, .noise = 9},  /* Halls. */
    {.plot_area = 420, .fullness = 100, .swellings = 10, .wide_gates = 50, .noise = 8}, /* Karst. */
};

typedef struct cave {
    dk_build *build;
    dk_rng *rng;
    const character *character;
    dk_plots plots;
    dk_bits sure, allowed, floor, spare;
    dk_room *rooms; /* This floor's: one for each plot. */
    int z;
} cave;

static dk_box inside(const cave *c, int plot) {
    return dk_box_grow(c->plots.boxes[plot], -1);
}

static void fill_ellipse(const dk_bits *bits, dk_point middle, int rx, int ry, dk_box within) {
    /* Radii are in half tiles, and one half longer, which keeps the four ends blunt. */
    const int a = (2 * rx + 1) * (2 * rx + 1), b = (2 * ry + 1) * (2 * ry + 1);
    for (int dy = 0, dx = rx; dy <= ry; dy++) {
        while (4 * (dx * dx * b + dy * dy * a) > a * b) dx--;
        dk_bits_fill(bits, (dk_box){middle.x - dx, middle.y - dy, 2 * dx + 1, 1}, within);
        dk_bits_fill(bits, (dk_box){middle.x - dx, middle.y + dy, 2 * dx + 1, 1}, within);
    }
}

/* A tunnel that wanders towards `to` inside a plot, and at last heads straight for it. Rock within
 * `slack` of it may wear away. */
static void wander(const cave *c, dk_point at, dk_point to, dk_box within, int slack) {
    int whims = dk_distance(at, to);
    for (;;) {
        const dk_box tile = dk_box_between(at, at);
        dk_bits_set(&c->sure, at.x, at.y);
        dk_bits_fill(&c->allowed, dk_box_grow(tile, slack), within);
        if (at.x == to.x && at.y == to.y) return;
        dk_side side;
        if (whims && dk_rng_chance(c->rng, 1, 4)) {
            whims--;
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
static int draw_radius(const cave *c, int most) {
    return most * dk_rng_range(c->rng, c->character->fullness, 100) / 100;
}

/* A chamber is a few lobes round a heart that is sure to be floor, with pillars if it is large. */
static void sketch_chamber(const cave *c, int plot) {
    const dk_box within = inside(c, plot);
    const bool swelling =
        c->plots.count > 3 && dk_rng_range(c->rng, 1, 100) <= c->character->swellings;
    const int rx = swelling ? 3 : dk_max(3, draw_radius(c, (within.width - 1) / 2));
    const int ry = swelling ? 2 : dk_max(2, draw_radius(c, (within.height - 1) / 2));
    const dk_box places = {within.x + rx, within.y + ry, within.width - 2 * rx,
                           within.height - 2 * ry};
    const dk_point heart = dk_box_draw(places, c->z, c->rng);
    c->rooms[plot] = (dk_room){.z = c->z, .floors = 1, .center = heart};
    fill_ellipse(&c->sure, heart, 2, 1, within);
    fill_ellipse(&c->allowed, heart, rx, ry, within);

    const dk_box body = {heart.x - rx + 1, heart.y - ry + 1, 2 * rx - 1, 2 * ry - 1};
    for (int lobes = dk_min(1 + rx * ry / 12, MOST_LOBES); lobes; lobes--) {
        const dk_point lobe = dk_box_draw(body, c->z, c->rng);
        wander(c, lobe, heart, within, 1);
        fill_ellipse(&c->sure, lobe, 1, 1, dk_box_grow(within, -1));
        fill_ellipse(&c->allowed, lobe, 3, 2, within);
    }
    for (int pillars = rx * ry / AREA_PER_PILLAR; pillars; pillars--) {
        const dk_point pillar = dk_box_draw(body, c->z, c->rng);
        dk_bits_unset(&c->allowed, pillar.x, pillar.y);
    }
}

static void sketch_tunnel(const cave *c, const dk_gate *gate) {
    dk_build *build = c->build;
    const dk_side along = dk_along(gate->side);
    const dk_point near = dk_step(gate->at, gate->side, -1), far = dk_step(gate->at, gate->side, 2);
    const dk_box mouth = dk_box_between(near, dk_step(far, along, gate->width - 1));
    const int slack = dk_min(gate->width - 1, 3);
    dk_bits_fill(&c->sure, mouth, mouth);
    for (int end = 0; end < 2; end++) {
        const int plot = gate->plots[end];
        dk_bits_fill(&c->allowed, dk_box_grow(mouth, slack), inside(c, plot));
        wander(c, dk_step(end ? far : near, along, (gate->width - 1) / 2), c->rooms[plot].center,
               inside(c, plot), slack);
    }
    const int first = (int)(c->rooms - build->rooms);
    build->ways[build->way_count++] = (dk_way){{first + gate->plots[0], first + gate->plots[1]},
                                               DK_LINK_OPEN,
                                               {gate->at.x, gate->at.y, c->z},
                                               DK_NONE,
                                               false};
}

/* Leaves the result in `sure`: all that is joined to the sketch, with no pocket cut off. */
static void erode(cave *c) {
    dk_bits_sow(&c->floor, &c->allowed, &c->sure, c->character->noise, c->rng);
    for (int i = 0; i < SMOOTHINGS; i++) {
        const dk_bits before = c->floor;
        dk_bits_smooth(&c->spare, &before, &c->allowed, &c->sure);
        c->floor = c->spare;
        c->spare = before;
    }
    dk_bits_flood(&c->sure, &c->floor);
}

static bool has_floor(const dk_bits *floor, dk_box box) {
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (dk_bits_get(floor, x, y)) return true;
    return false;
}

/* The plot, less the rock beyond the chamber's walls. */
static dk_box fit_box(const cave *c, int plot) {
    const dk_bits *floor = &c->sure;
    dk_box b = inside(c, plot);
    for (; !has_floor(floor, (dk_box){b.x, b.y, 1, b.height}); b.width--) b.x++;
    for (; !has_floor(floor, (dk_box){b.x, b.y, b.width, 1}); b.height--) b.y++;
    while (!has_floor(floor, (dk_box){b.x + b.width - 1, b.y, 1, b.height})) b.width--;
    while (!has_floor(floor, (dk_box){b.x, b.y + b.height - 1, b.width, 1})) b.height--;
    return dk_box_grow(b, 1);
}

static int plot_at(const cave *c, dk_point at) {
    int plot = 0;
    while (!dk_box_holds(c->plots.boxes[plot], at)) plot++;
    return plot;
}

static int farthest_plot(const cave *c, int from) {
    const dk_point heart = c->rooms[from].center;
    int best = from;
    for (int plot = 0; plot < c->plots.count; plot++)
        if (dk_distance(heart, c->rooms[plot].center) > dk_distance(heart, c->rooms[best].center))
            best = plot;
    return best;
}

/* Digs a floor whose `<`, if it has one, is at `landing`. Returns the plot that it is entered by.
 */
static int dig_floor(cave *c, const dk_point *landing, int *loops_left) {
    dk_build *build = c->build;
    const dk_grid *grid = &build->grid;
    c->character = &characters[dk_rng_below(c->rng, DK_COUNT(characters))];
    c->plots.area = c->character->plot_area;
    c->plots.wide_gates = c->character->wide_gates;
    dk_plots_cut(&c->plots, (dk_box){0, 0, grid->width, grid->height}, landing, c->rng);
    const int floors_left = grid->floors - c->z;
    const int loops =
        *loops_left == DK_AUTO ? DK_AUTO : (*loops_left + floors_left - 1) / floors_left;
    const int added = dk_plots_join(
        &c->plots, dk_count_or_auto(loops, c->plots.count, ROOMS_PER_LOOP, c->rng), c->rng);
    if (loops != DK_AUTO) *loops_left -= added;

    dk_bits_clear(&c->sure);
    dk_bits_clear(&c->allowed);
    c->rooms = build->rooms + build->room_count;
    build->room_count += c->plots.count;
    for (int plot = 0; plot < c->plots.count; plot++) sketch_chamber(c, plot);
    for (int i = 0; i < c->plots.gate_count; i++)
        if (c->plots.gates[i].dug) sketch_tunnel(c, &c->plots.gates[i]);
    const int entry = landing ? plot_at(c, *landing)
                              : farthest_plot(c, dk_rng_range(c->rng, 0, c->plots.count - 1));
    if (landing) wander(c, *landing, c->rooms[entry].center, inside(c, entry), 2);

    erode(c);
    dk_bits_draw(&c->sure, grid->tiles + dk_grid_index(grid, (dk_point){0, 0, c->z}));
    if (landing) dk_grid_set(grid, *landing, DK_TILE_UP);
    for (int plot = 0; plot < c->plots.count; plot++) c->rooms[plot].box = fit_box(c, plot);
    return entry;
}

static void dig_floors(cave *c) {
    dk_build *build = c->build;
    int loops_left = build->options->loops, above = DK_NONE;
    dk_point stairs = {0};
    for (c->z = 0; c->z < build->grid.floors; c->z++) {
        const int first = build->room_count;
        const dk_point landing = {stairs.x, stairs.y, c->z};
        const int entry = dig_floor(c, c->z ? &landing : NULL, &loops_left);
        if (c->z)
            build->ways[build->way_count++] =
                (dk_way){{above, first + entry}, DK_LINK_STAIRS, stairs, DK_NONE, false};
        else
            build->start_room = entry;
        if (c->z + 1 == build->grid.floors) return;
        above = first + farthest_plot(c, entry);
        dk_find_spot(build, above, false, c->rng, &stairs);
        dk_grid_set(&build->grid, stairs, DK_TILE_DOWN);
    }
}

dk_status dk_build_cave(dk_build *build, dk_rng *rng) {
    const int width = build->options->width, height = build->options->height;
    const size_t floors = (size_t)build->options->floors;
    const size_t plots = (size_t)dk_plots_most(width, height), gates = DK_GATES_PER_PLOT * plots;
    dk_arena *arena = build->arena;
    cave c = {.build = build, .rng = rng};
    c.plots.boxes = DK_NEW(arena, dk_box, plots);
    c.plots.groups = DK_NEW(arena, int, plots);
    c.plots.gates = DK_NEW(arena, dk_gate, gates);
    build->rooms = dk_arena_alloc(arena, floors * plots * sizeof *build->rooms);
    build->ways = dk_arena_alloc(arena, floors * gates * sizeof *build->ways);
    build->doors = DK_NEW(arena, dk_door, 0); /* None, but C forbids even NULL + 0. */
    if (!c.plots.boxes || !c.plots.groups || !c.plots.gates || !build->rooms || !build->ways ||
        !build->doors || !dk_bits_create(&c.sure, width, height, arena) ||
        !dk_bits_create(&c.allowed, width, height, arena) ||
        !dk_bits_create(&c.floor, width, height, arena) ||
        !dk_bits_create(&c.spare, width, height, arena) ||
        !dk_grid_create(&build->grid, width, height, (int)floors, arena))
        return DK_FAIL_MEMORY(build->err);
    dig_floors(&c);
    return DK_OK;
}
