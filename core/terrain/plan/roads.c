/* Shires are grouped in fours, like the black squares of a chessboard whose corners are the shires.
 * Each group joins its towns with a tree of shortest roads. A shire is in two groups, so the trees
 * link up across a whole country, yet none looks beyond its own six by six knots. The white squares
 * add only the roads that the black ones may have missed, round a bay or past an empty shire.
 *
 * A set of those knots is a 64-bit word with a byte to a row, so a search takes a step in every
 * direction at once. */
#include "terrain/plan/roads.h"

enum {
    ROW_BITS = 8,
    SET_BITS = 64,
    GROUP_SHIRES = 4,
    GROUP_KNOTS = GROUP_SHIRES * DK_SHIRE_KNOTS * DK_SHIRE_KNOTS,
    TOO_COLD_FOR_TOWNS = DK_FREEZING - 250,
    CAUSEWAY_HEIGHT = -60,
    STRAIGHT_COST = 800,
    SHORE_COST = 8, /* For each unit of height below DK_BUILDING_LAND. */
    HOME_APPEAL = 1 << 16,
    DUNGEONS_IN_16 = 10
};

/* The knots that a set's bits stand for. */
typedef struct board {
    const dk_lattice *lattice;
    dk_knot *corner;
} board;

static board board_at(const dk_roads *roads, dk_coords shire) {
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

static uint64_t shifted(uint64_t set, dk_heading side) {
    const uint64_t sets[DK_SIDES] = {set >> ROW_BITS, set << 1, set << ROW_BITS, set >> 1};
    return sets[side];
}

/* The two spare bits of each row keep a step from wrapping round, as `within` never has them. */
static uint64_t grown(uint64_t set, uint64_t within) {
    return set | ((set >> ROW_BITS | set << 1 | set << ROW_BITS | set >> 1) & within);
}

static uint64_t flooded(uint64_t set, uint64_t within) {
    while (grown(set, within) != set) set = grown(set, within);
    return set;
}

/* Low ground is best, but not so low that the road would run into the sea between two knots. */
static int cost_of(const dk_knot *knot) {
    const int lack = DK_BUILDING_LAND - knot->lowland_height;
    return knot->height + (lack > 0 ? lack * SHORE_COST : 0);
}

/* The side by which a road leaves `from` for one of `choices`. A turn is better than going
 * straight: turn after turn is drawn as a diagonal. */
static dk_heading choose_side(const board *b, uint64_t from, uint64_t choices, dk_heading heading) {
    dk_heading best = DK_TO_NORTH;
    int lowest = INT32_MAX;
    for (dk_heading side = 0; side < DK_SIDES; side++) {
        const uint64_t next = shifted(from, side) & choices;
        if (!next) continue;
        const int cost = cost_of(knot_of(b, next)) + (side == heading) * STRAIGHT_COST;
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
    dk_heading heading = DK_SIDES;
    for (uint64_t at = start; distance--; road |= at) {
        heading = choose_side(b, at, reached[distance], heading);
        knot_of(b, at)->links |= 1U << heading;
        at = shifted(at, heading);
        knot_of(b, at)->links |= 1U << dk_opposite(heading);
    }
    return road;
}

/* Roads go round mountains if they can, and over them if they must. The last resort is a causeway
 * along the shore, since a neck of land can pass between the knots. */
static uint64_t join(const board *b, uint64_t start, uint64_t network, const uint64_t *open) {
    uint64_t road = 0;
    for (dk_footing footing = 0; network && !road && footing < DK_FOOTINGS; footing++)
        road = build_road(b, start, network, open[footing]);
    return road;
}

/* Four shires, listed clockwise, with their sets moved onto one board. */
typedef struct group {
    board board;
    uint64_t open[DK_FOOTINGS];
    uint64_t towns[GROUP_SHIRES], lands[GROUP_SHIRES];
} group;

static group group_at(const dk_roads *roads, dk_coords corner) {
    static const dk_coords clockwise[GROUP_SHIRES] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    group g = {.board = board_at(roads, corner)};
    for (int i = 0; i < GROUP_SHIRES; i++) {
        const dk_coords at = clockwise[i];
        const dk_shire *shire =
            dk_roads_shire(roads, (dk_coords){corner.x + at.x, corner.y + at.y});
        const int shift = (at.y * ROW_BITS + at.x) * DK_SHIRE_KNOTS;
        g.towns[i] = shire->town_bit << shift;
        g.lands[i] = shire->open[DK_LAND] << shift;
        for (dk_footing footing = 0; footing < DK_FOOTINGS; footing++)
            g.open[footing] |= shire->open[footing] << shift;
    }
    return g;
}

/* Joins each town to those before it, but for the towns in `already_joined`. */
static void join_towns(const group *g, int first, uint64_t already_joined) {
    uint64_t network = 0;
    for (int i = 0; i < GROUP_SHIRES; i++) {
        const uint64_t town = g->towns[(first + i) % GROUP_SHIRES];
        if (town & ~already_joined) network |= join(&g->board, town, network, g->open);
        network |= town;
    }
}

static void join_black_group(const group *g) {
    join_towns(g, g->board.corner->luck, 0);
}

/* Two shires side by side are in one black group too, which is sure to have joined their towns if
 * their own land does. */
static void join_white_group(const group *g) {
    uint64_t already_joined = 0;
    int first = 0;
    for (int i = 0, last = GROUP_SHIRES - 1; i < GROUP_SHIRES; last = i++) {
        if (flooded(g->towns[last], g->lands[last] | g->lands[i]) & g->towns[i])
            already_joined |= g->towns[i];
        else
            first = i;
    }
    join_towns(g, first, already_joined);
}

/* Towns like low ground, and the middle of their shire, which keeps them apart. An appeal
 * is always above 0. */
static int appeal_of(const dk_knot *knot, int column, int row) {
    const int height = knot->height < 1200 ? knot->height : 1200;
    return 1000 + (knot->luck & 511) - height / 2 + 110 * ((column == 1) + (row == 1));
}

/* Whether a knot is land is a toss-up, so this computes with each answer and does not branch. */
static void settle(const dk_land *land, const dk_roads *roads, dk_coords at) {
    const board b = board_at(roads, at);
    dk_shire shire = {0};
    /* A bid is an appeal, and below it the bit's number, counted down so that the first wins. */
    int best = 0;
    for (int row = 0; row < DK_SHIRE_KNOTS; row++) {
#pragma GCC unroll 3
        for (int column = 0; column < DK_SHIRE_KNOTS; column++) {
            const int bit = row * ROW_BITS + column;
            const dk_knot *knot = b.corner + (row * roads->lattice.span.columns + column);
            const bool is_home = (knot->cell.x == land->home.x) & (knot->cell.y == land->home.y);
            const bool is_land = knot->height >= DK_DRY_LAND;
            const bool is_low = is_land & (!knot->in_hills | is_home);
            shire.open[DK_SHALLOWS] |= (uint64_t)(knot->height >= CAUSEWAY_HEIGHT) << bit;
            shire.open[DK_LAND] |= (uint64_t)is_land << bit;
            shire.open[DK_LOWLAND] |= (uint64_t)is_low << bit;
            const int appeal = appeal_of(knot, column, row) + is_home * HOME_APPEAL;
            const bool is_site = is_low & (knot->lowland_height >= DK_BUILDING_LAND);
            const int bid = is_site * (appeal * SET_BITS + SET_BITS - 1 - bit);
            best = bid > best ? bid : best;
        }
    }
    shire.town_bit = (uint64_t)(best > 0) << (SET_BITS - 1 - best % SET_BITS);
    if (dk_land_heat_of_row(land, b.corner->cell.y) < TOO_COLD_FOR_TOWNS) shire.town_bit = 0;
    if (shire.town_bit) shire.town = knot_of(&b, shire.town_bit);
    *dk_roads_shire(roads, at) = shire;
}

/* A dungeon lies off the roads, at the end of a track of its own, and likes high ground. */
static void dig_dungeon(const dk_roads *roads, dk_coords at) {
    dk_shire *shire = dk_roads_shire(roads, at);
    const bool is_home = at.x == 0 && at.y == 0;
    if (!shire->town || (!is_home && shire->town->luck >> 12 >= DUNGEONS_IN_16)) return;

    const board b = board_at(roads, at);
    const uint64_t reachable = flooded(shire->town_bit, shire->open[DK_LAND]);
    uint64_t network = shire->town_bit, site = 0;
    int best = INT32_MIN;
    for (uint64_t rest = reachable & ~shire->town_bit; rest; rest &= rest - 1) {
        const dk_knot *knot = knot_of(&b, rest);
        const int appeal = knot->height + (knot->luck & 1023);
        if (knot->links) network |= first_of(rest);
        if (knot->links || knot->lowland_height < DK_BUILDING_LAND || appeal <= best) continue;
        best = appeal;
        site = first_of(rest);
    }
    if (!site) return;
    shire->dungeon = knot_of(&b, site);
    join(&b, site, network, shire->open);
}

dk_status dk_plan_roads(const dk_land *land, dk_span view, dk_arena *arena, dk_roads *out,
                        dk_error *err) {
    const dk_coords first = dk_shire_of_knot(view.left, view.top);
    const dk_coords last = dk_shire_of_knot(view.left + view.columns - 1, view.top + view.rows - 1);
    const dk_span span =
        dk_span_grown((dk_span){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, 1);
    const dk_span knots = {span.left * DK_SHIRE_KNOTS, span.top * DK_SHIRE_KNOTS,
                           span.columns * DK_SHIRE_KNOTS, span.rows * DK_SHIRE_KNOTS};
    DK_TRY(dk_lattice_create(land, DK_ROADS, knots, 0, arena, &out->lattice, err));
    out->span = span;
    out->shires = DK_NEW(arena, dk_shire, (size_t)span.columns * (size_t)span.rows);
    if (!out->shires) return DK_FAIL_MEMORY(err);

    for (int y = first.y - 1; y <= last.y + 1; y++)
        for (int x = first.x - 1; x <= last.x + 1; x++) settle(land, out, (dk_coords){x, y});
    for (int y = first.y - 1; y <= last.y; y++) {
        for (int x = first.x - 1; x <= last.x; x++) {
            const group g = group_at(out, (dk_coords){x, y});
            if ((x + y) % 2 == 0)
                join_black_group(&g);
            else
                join_white_group(&g);
        }
    }
    for (int y = first.y; y <= last.y; y++)
        for (int x = first.x; x <= last.x; x++) dig_dungeon(out, (dk_coords){x, y});
    return DK_OK;
}
