#include "dungeon/styles/cave/chambers.h"

enum { SMOOTHINGS = 2 };

bool dk_cave_create(dk_cave_floor *c, dk_dungeon_draft *draft) {
    const int width = draft->options->width, height = draft->options->height;
    c->draft = draft;
    return dk_bitboard_create(&c->forced, width, height, draft->arena) &&
           dk_bitboard_create(&c->allowed, width, height, draft->arena) &&
           dk_bitboard_create(&c->floor, width, height, draft->arena) &&
           dk_bitboard_create(&c->spare, width, height, draft->arena);
}

void dk_cave_begin(dk_cave_floor *c, const dk_partition *partition, int first_room, int z,
                   dk_rng *rng) {
    dk_bitboard_clear(&c->forced);
    dk_bitboard_clear(&c->allowed);
    c->rng = rng;
    c->z = z;
    c->regions = partition->boxes;
    c->rooms = c->draft->rooms + first_room;
    c->count = partition->count;
}

void dk_cave_fill_ellipse(const dk_bitboard *board, dk_point middle, int rx, int ry,
                          dk_box within) {
    /* Radii are in half tiles, and one half longer, which keeps the four ends blunt. */
    const int a = (2 * rx + 1) * (2 * rx + 1), b = (2 * ry + 1) * (2 * ry + 1);
    for (int dy = 0, dx = rx; dy <= ry; dy++) {
        while (4 * (dx * dx * b + dy * dy * a) > a * b) dx--;
        dk_bitboard_fill(board, (dk_box){middle.x - dx, middle.y - dy, 2 * dx + 1, 1}, within);
        dk_bitboard_fill(board, (dk_box){middle.x - dx, middle.y + dy, 2 * dx + 1, 1}, within);
    }
}

void dk_cave_mark_walk(const dk_cave_floor *c, dk_point at, dk_point to, dk_box within, int slack) {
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

void dk_cave_mark_tunnel(const dk_cave_floor *c, const dk_crossing *crossing) {
    const dk_side along = dk_along(crossing->side);
    const dk_point near = dk_step(crossing->at, crossing->side, -1),
                   far = dk_step(crossing->at, crossing->side, 2);
    const dk_box mouth = dk_box_between(near, dk_step(far, along, crossing->width - 1));
    const int slack = dk_min(crossing->width - 1, 3);
    dk_bitboard_fill(&c->forced, mouth, mouth);
    for (int end = 0; end < 2; end++) {
        const int region = crossing->regions[end];
        dk_bitboard_fill(&c->allowed, dk_box_grow(mouth, slack), dk_cave_inside(c, region));
        dk_cave_mark_walk(c, dk_step(end ? far : near, along, (crossing->width - 1) / 2),
                          c->rooms[region].center, dk_cave_inside(c, region), slack);
    }
}

/* Leaves the floor in `forced`: only what is connected to it, so that no pocket is cut off. */
static dk_status run_automaton(dk_cave_floor *c, int noise) {
    dk_bitboard_randomize(&c->floor, &c->allowed, &c->forced, noise, c->rng);
    for (int i = 0; i < SMOOTHINGS; i++) {
        const dk_bitboard before = c->floor;
        dk_bitboard_smooth(&c->spare, &before, &c->allowed, &c->forced);
        c->floor = c->spare;
        c->spare = before;
    }
    while (dk_bitboard_spread(&c->forced, &c->floor))
        if (!dk_arena_checkpoint(c->draft->arena)) return DK_FAIL_MEMORY(c->draft->err);
    return DK_OK;
}

static bool has_floor(const dk_bitboard *floor, dk_box box) {
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (dk_bitboard_get(floor, x, y)) return true;
    return false;
}

/* The region, less the rock beyond the chamber's walls. */
static dk_box fit_box(const dk_cave_floor *c, int region) {
    const dk_bitboard *floor = &c->forced;
    dk_box b = dk_cave_inside(c, region);
    for (; !has_floor(floor, (dk_box){b.x, b.y, 1, b.height}); b.width--) b.x++;
    for (; !has_floor(floor, (dk_box){b.x, b.y, b.width, 1}); b.height--) b.y++;
    while (!has_floor(floor, (dk_box){b.x + b.width - 1, b.y, 1, b.height})) b.width--;
    while (!has_floor(floor, (dk_box){b.x, b.y + b.height - 1, b.width, 1})) b.height--;
    return dk_box_grow(b, 1);
}

dk_status dk_cave_finish(dk_cave_floor *c, int noise) {
    const dk_grid *grid = &c->draft->grid;
    DK_TRY(run_automaton(c, noise));
    dk_bitboard_to_tiles(&c->forced, grid->tiles + dk_grid_index(grid, (dk_point){0, 0, c->z}));
    for (int region = 0; region < c->count; region++) {
        if (!dk_arena_checkpoint(c->draft->arena)) return DK_FAIL_MEMORY(c->draft->err);
        c->rooms[region].box = fit_box(c, region);
    }
    return DK_OK;
}
