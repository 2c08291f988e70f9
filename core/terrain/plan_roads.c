/* Shires are grouped in fours, like the black squares of a chessboard whose corners are the shires.
 * Each group joins its towns with a tree of shortest roads. A shire is in two groups, so the trees
 * link up across a whole country, yet none looks beyond its own six by six knots.
 *
 * A set of those knots is a 64-bit word with a byte to a row, so a search takes a step in every
 * direction at once. */
#include "terrain/roads.h"

enum {
    ROW_BITS = 8,
    GROUP_KNOTS = 4 * DK_SHIRE_KNOTS * DK_SHIRE_KNOTS,
    TOO_COLD_FOR_TOWNS = DK_FREEZING - 250,
    STRAIGHT_COST = 800,
    DUNGEONS_IN_16 = 10
};

/* The knots that a set's bits stand for. */
typedef struct board {
    const dk_lattice *lattice;
    dk_knot *corner;
} board;

static board board_at(const dk_roads *roads, dk_point shire) {
    return (board){&roads->lattice, dk_lattice_knot(&roads->lattice, shire.x * DK_SHIRE_KNOTS,
                                                    shire.y * DK_SHIRE_KNOTS)};
}

/* The first knot of a set that is not empty. */
static dk_knot *knot_of(const board *b, uint64_t set) {
    const int bit = __builtin_ctzll(set);
    return b->corner + (bit / ROW_BITS * b->lattice->span.columns + bit % ROW_BITS);
}

static uint64_t first_of(uint64_t set) {
    return set & (0 - set);
}

static uint64_t shifted(uint64_t set, dk_side side) {
    const uint64_t sets[DK_SIDES] = {set >> ROW_BITS, set << 1, set << ROW_BITS, set >> 1};
    return sets[side];
}

/* The two spare bits of each row keep a step from wrapping round, as `within` never has them. */
static uint64_t grown(uint64_t set, uint64_t within) {
    return set | ((set >> ROW_BITS | set << 1 | set << ROW_BITS | set >> 1) & within);
}

/* The side by which a road leaves `from` for one of `choices`. Low ground is best, and so is a
 * turn: turn after turn is drawn as a diagonal. */
static dk_side choose_side(const board *b, uint64_t from, uint64_t choices, dk_side heading) {
    dk_side best = DK_NORTH;
    int lowest = INT32_MAX;
    for (dk_side side = 0; side < DK_SIDES; side++) {
        const uint64_t next = shifted(from, side) & choices;
        if (!next) continue;
        const int cost = knot_of(b, next)->height + (side == heading) * STRAIGHT_COST;
        if (cost >= lowest) continue;
        lowest = cost;
        best = side;
    }
    return best;
}

/* Builds a shortest road from `start` to `network` within `open`, and returns its knots, or 0. */
static uint64_t build_road(const board *b, uint64_t start, uint64_t network, uint64_t open) {
    uint64_t reached[GROUP_KNOTS + 1];
    int distance = 0;
    for (reached[0] = network; !(reached[distance] & start); distance++) {
        reached[distance + 1] = grown(reached[distance], open | start);
        if (reached[distance + 1] == reached[distance]) return 0;
    }
    uint64_t road = start;
    dk_side heading = DK_SIDES;
    for (uint64_t at = start; distance--; road |= at) {
        heading = choose_side(b, at, reached[distance], heading);
        knot_of(b, at)->links |= 1U << heading;
        at = shifted(at, heading);
        knot_of(b, at)->links |= 1U << dk_opposite(heading);
    }
    return road;
}

/* Roads go round mountains if they can, and over them if they must. */
static uint64_t join(const board *b, uint64_t start, uint64_t network, const dk_shire *country) {
    const uint64_t road = build_road(b, start, network, country->lowland);
    return road ? road : build_road(b, start, network, country->land);
}

static void join_group(const dk_roads *roads, dk_point corner) {
    static const dk_point round_the_group[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const board b = board_at(roads, corner);
    dk_shire country = {0};
    uint64_t towns[4];
    for (int i = 0; i < 4; i++) {
        const dk_point at = round_the_group[i];
        const dk_shire *shire = dk_roads_shire(roads, (dk_point){corner.x + at.x, corner.y + at.y});
        const int shift = (at.y * ROW_BITS + at.x) * DK_SHIRE_KNOTS;
        country.land |= shire->land << shift;
        country.lowland |= shire->lowland << shift;
        towns[i] = shire->town_bit << shift;
    }
    uint64_t network = 0;
    for (int i = 0; i < 4; i++) {
        const uint64_t town = towns[(b.corner->luck + i) % 4];
        if (town) network |= town | join(&b, town, network, &country);
    }
}

/* Towns like low ground, and the middle of their shire, which keeps them apart. */
static int appeal_of(const dk_knot *knot, int column, int row) {
    const int height = knot->height < 1200 ? knot->height : 1200;
    return (knot->luck & 511) - height / 2 + 110 * ((column == 1) + (row == 1));
}

static void settle(const dk_land *land, const dk_roads *roads, dk_point at) {
    const board b = board_at(roads, at);
    dk_shire shire = {0};
    int best = INT32_MIN;
    for (int row = 0; row < DK_SHIRE_KNOTS; row++) {
        for (int column = 0; column < DK_SHIRE_KNOTS; column++) {
            const uint64_t bit = UINT64_C(1) << (row * ROW_BITS + column);
            const dk_knot *knot = knot_of(&b, bit);
            if (knot->height < DK_DRY_LAND) continue;
            shire.land |= bit;
            const bool is_home = knot->cell.x == land->home.x && knot->cell.y == land->home.y;
            if (knot->in_hills && !is_home) continue;
            shire.lowland |= bit;
            const int appeal = is_home ? INT32_MAX : appeal_of(knot, column, row);
            if (appeal <= best || knot->height < DK_BUILDING_LAND) continue;
            best = appeal;
            shire.town_bit = bit;
        }
    }
    if (dk_land_heat_of_row(land, b.corner->cell.y) < TOO_COLD_FOR_TOWNS) shire.town_bit = 0;
    if (shire.town_bit) shire.town = knot_of(&b, shire.town_bit);
    *dk_roads_shire(roads, at) = shire;
}

/* A dungeon lies off the roads, at the end of a track of its own, and likes high ground. */
static void dig_dungeon(const dk_roads *roads, dk_point at) {
    dk_shire *shire = dk_roads_shire(roads, at);
    const bool is_home = at.x == 0 && at.y == 0;
    if (!shire->town || (!is_home && shire->town->luck >> 12 >= DUNGEONS_IN_16)) return;

    const board b = board_at(roads, at);
    uint64_t reachable = shire->town_bit, network = shire->town_bit, site = 0;
    while (grown(reachable, shire->land) != reachable) reachable = grown(reachable, shire->land);
    int best = INT32_MIN;
    for (uint64_t rest = reachable & ~shire->town_bit; rest; rest &= rest - 1) {
        const dk_knot *knot = knot_of(&b, rest);
        const int appeal = knot->height + (knot->luck & 1023);
        if (knot->links) network |= first_of(rest);
        if (knot->links || knot->height < DK_BUILDING_LAND || appeal <= best) continue;
        best = appeal;
        site = first_of(rest);
    }
    if (!site) return;
    shire->dungeon = knot_of(&b, site);
    join(&b, site, network, shire);
}

dk_status dk_plan_roads(const dk_land *land, dk_span view, dk_arena *arena, dk_roads *out,
                        dk_error *err) {
    const dk_point first = dk_shire_of_knot(view.left, view.top);
    const dk_point last = dk_shire_of_knot(view.left + view.columns - 1, view.top + view.rows - 1);
    const dk_span span =
        dk_span_grown((dk_span){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, 1);
    const dk_span knots = {span.left * DK_SHIRE_KNOTS, span.top * DK_SHIRE_KNOTS,
                           span.columns * DK_SHIRE_KNOTS, span.rows * DK_SHIRE_KNOTS};
    DK_TRY(dk_lattice_create(land, DK_ROADS, knots, arena, &out->lattice, err));
    out->span = span;
    out->shires = DK_NEW(arena, dk_shire, (size_t)span.columns * (size_t)span.rows);
    if (!out->shires) return DK_FAIL_MEMORY(err);

    for (int y = first.y - 1; y <= last.y + 1; y++)
        for (int x = first.x - 1; x <= last.x + 1; x++) settle(land, out, (dk_point){x, y});
    for (int y = first.y - 1; y <= last.y; y++)
        for (int x = first.x - 1; x <= last.x; x++)
            if ((x + y) % 2 == 0) join_group(out, (dk_point){x, y});
    for (int y = first.y; y <= last.y; y++)
        for (int x = first.x; x <= last.x; x++) dig_dungeon(out, (dk_point){x, y});
    return DK_OK;
}
