/* Places the towns and dungeons, and joins them with roads.
 *
 * Every 2 x 2 regions make a group. Groups overlap, and are coloured like a chessboard, so that a
 * region is in two black groups and two white ones. A black group joins its towns with a tree of
 * shortest roads. Since they share regions, the trees link up across a whole country, yet none
 * looks beyond its own 6 x 6 nodes. White groups add only the roads that black ones may have
 * missed, round a bay or past an empty region.
 *
 * A set of a group's nodes is a bitboard: a 64-bit word with a byte to a row. A breadth-first
 * search on it takes a step in every direction at once. */
#include "terrain/plan/roads.h"

enum {
    ROW_BITS = 8,
    SET_BITS = 64,
    GROUP_REGIONS = 4,
    GROUP_NODES = GROUP_REGIONS * DK_REGION_NODES * DK_REGION_NODES,
    TOO_COLD_FOR_TOWNS = DK_FREEZING - 250,
    CAUSEWAY_HEIGHT = -60,
    STRAIGHT_COST = 800,
    SHORE_COST = 8, /* For each unit of height below DK_BUILDING_LAND. */
    HOME_SCORE = 1 << 16,
    DUNGEONS_IN_16 = 10
};

/* Says which nodes a bitboard's bits stand for: bit 0 is `corner`. */
typedef struct bitboard_frame {
    const dk_network *network;
    dk_network_node *corner;
} bitboard_frame;

static bitboard_frame frame_at(const dk_roads *roads, dk_coords region) {
    return (bitboard_frame){&roads->network,
                            dk_network_node_at(&roads->network, region.x * DK_REGION_NODES,
                                               region.y * DK_REGION_NODES)};
}

/* The first node of a set that is not empty. */
static dk_network_node *node_of(const bitboard_frame *f, uint64_t set) {
    const int bit = __builtin_ctzll(set);
    return f->corner + (bit / ROW_BITS * f->network->extent.columns + bit % ROW_BITS);
}

static uint64_t first_of(uint64_t set) {
    return set & (0 - set);
}

static uint64_t shifted(uint64_t set, dk_heading side) {
    const uint64_t sets[DK_HEADINGS] = {set >> ROW_BITS, set << 1, set << ROW_BITS, set >> 1};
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

/* Low ground is best, but not so low that the road would run into the sea between two nodes. */
static int cost_of(const dk_network_node *node) {
    const int lack = DK_BUILDING_LAND - node->lowland_height;
    return node->height + (lack > 0 ? lack * SHORE_COST : 0);
}

/* The side by which a road leaves `from` for one of `choices`. A turn is better than going
 * straight: turn after turn is drawn as a diagonal. */
static dk_heading choose_side(const bitboard_frame *f, uint64_t from, uint64_t choices,
                              dk_heading heading) {
    dk_heading best = DK_TO_NORTH;
    int lowest = INT32_MAX;
    for (dk_heading side = 0; side < DK_HEADINGS; side++) {
        const uint64_t next = shifted(from, side) & choices;
        if (!next) continue;
        const int cost = cost_of(node_of(f, next)) + (side == heading) * STRAIGHT_COST;
        if (cost >= lowest) continue;
        lowest = cost;
        best = side;
    }
    return best;
}

/* Builds a shortest road from `start` to `joined` within `open`, and returns its nodes, or 0. */
static uint64_t build_road(const bitboard_frame *f, uint64_t start, uint64_t joined,
                           uint64_t open) {
    uint64_t reached[GROUP_NODES + 1];
    int distance = 0;
    for (reached[0] = joined; !(reached[distance] & start); distance++) {
        reached[distance + 1] = grown(reached[distance], open | start);
        if (reached[distance + 1] == reached[distance]) return 0;
    }
    uint64_t road = start;
    dk_heading heading = DK_HEADINGS;
    for (uint64_t at = start; distance--; road |= at) {
        heading = choose_side(f, at, reached[distance], heading);
        node_of(f, at)->links |= 1U << heading;
        at = shifted(at, heading);
        node_of(f, at)->links |= 1U << dk_heading_opposite(heading);
    }
    return road;
}

/* Roads go round mountains if they can, and over them if they must. The last resort is a causeway
 * along the shore, since a neck of land can pass between the nodes. */
static uint64_t join(const bitboard_frame *f, uint64_t start, uint64_t joined,
                     const uint64_t *open) {
    uint64_t road = 0;
    for (dk_road_ground ground = 0; joined && !road && ground < DK_ROAD_GROUNDS; ground++)
        road = build_road(f, start, joined, open[ground]);
    return road;
}

/* Four regions, listed clockwise, with their sets moved onto one bitboard. */
typedef struct region_group {
    bitboard_frame frame;
    uint64_t open[DK_ROAD_GROUNDS];
    uint64_t towns[GROUP_REGIONS], lands[GROUP_REGIONS];
} region_group;

static region_group group_at(const dk_roads *roads, dk_coords corner) {
    static const dk_coords clockwise[GROUP_REGIONS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    region_group g = {.frame = frame_at(roads, corner)};
    for (int i = 0; i < GROUP_REGIONS; i++) {
        const dk_coords at = clockwise[i];
        const dk_road_region *region =
            dk_roads_region(roads, (dk_coords){corner.x + at.x, corner.y + at.y});
        const int shift = (at.y * ROW_BITS + at.x) * DK_REGION_NODES;
        g.towns[i] = region->town_bit << shift;
        g.lands[i] = region->open[DK_LAND] << shift;
        for (dk_road_ground ground = 0; ground < DK_ROAD_GROUNDS; ground++)
            g.open[ground] |= region->open[ground] << shift;
    }
    return g;
}

/* Joins each town to those before it, but for the towns in `skipped`. */
static void join_towns(const region_group *g, int first, uint64_t skipped) {
    uint64_t joined = 0;
    for (int i = 0; i < GROUP_REGIONS; i++) {
        const uint64_t town = g->towns[(first + i) % GROUP_REGIONS];
        if (town & ~skipped) joined |= join(&g->frame, town, joined, g->open);
        joined |= town;
    }
}

static void join_black_group(const region_group *g) {
    join_towns(g, g->frame.corner->random, 0);
}

/* Two regions side by side are in one black group too, which is sure to have joined their towns if
 * their own land does. */
static void join_white_group(const region_group *g) {
    uint64_t skipped = 0;
    int first = 0;
    for (int i = 0, last = GROUP_REGIONS - 1; i < GROUP_REGIONS; last = i++) {
        if (flooded(g->towns[last], g->lands[last] | g->lands[i]) & g->towns[i])
            skipped |= g->towns[i];
        else
            first = i;
    }
    join_towns(g, first, skipped);
}

/* Towns like low ground, and the middle of their region, which keeps them apart. The score is
 * always above 0. */
static int town_score(const dk_network_node *node, int column, int row) {
    const int height = node->height < 1200 ? node->height : 1200;
    return 1000 + (node->random & 511) - height / 2 + 110 * ((column == 1) + (row == 1));
}

/* Finds the region's open ground and its town. A processor cannot predict whether a node is land,
 * so the loop has no branches. */
static void place_town(const dk_land *land, const dk_roads *roads, dk_coords at) {
    const bitboard_frame f = frame_at(roads, at);
    dk_road_region region = {0};
    /* A score with the bit's number packed below it, counted down so that the first wins a tie. */
    int best = 0;
    for (int row = 0; row < DK_REGION_NODES; row++) {
#pragma GCC unroll 3
        for (int column = 0; column < DK_REGION_NODES; column++) {
            const int bit = row * ROW_BITS + column;
            const dk_network_node *node = f.corner + (row * roads->network.extent.columns + column);
            const bool is_home = (node->cell.x == land->home.x) & (node->cell.y == land->home.y);
            const bool is_land = node->height >= DK_DRY_LAND;
            const bool is_low = is_land & (!node->in_hills | is_home);
            region.open[DK_SHALLOWS] |= (uint64_t)(node->height >= CAUSEWAY_HEIGHT) << bit;
            region.open[DK_LAND] |= (uint64_t)is_land << bit;
            region.open[DK_LOWLAND] |= (uint64_t)is_low << bit;
            const int score = town_score(node, column, row) + is_home * HOME_SCORE;
            const bool is_site = is_low & (node->lowland_height >= DK_BUILDING_LAND);
            const int ranked = is_site * (score * SET_BITS + SET_BITS - 1 - bit);
            best = ranked > best ? ranked : best;
        }
    }
    region.town_bit = (uint64_t)(best > 0) << (SET_BITS - 1 - best % SET_BITS);
    if (dk_land_heat_of_row(land, f.corner->cell.y) < TOO_COLD_FOR_TOWNS) region.town_bit = 0;
    if (region.town_bit) region.town = node_of(&f, region.town_bit);
    *dk_roads_region(roads, at) = region;
}

/* A dungeon lies off the roads, at the end of a track of its own, and likes high ground. */
static void place_dungeon(const dk_roads *roads, dk_coords at) {
    dk_road_region *region = dk_roads_region(roads, at);
    const bool is_home = at.x == 0 && at.y == 0;
    if (!region->town || (!is_home && region->town->random >> 12 >= DUNGEONS_IN_16)) return;

    const bitboard_frame f = frame_at(roads, at);
    const uint64_t reachable = flooded(region->town_bit, region->open[DK_LAND]);
    uint64_t joined = region->town_bit, site = 0;
    int best = INT32_MIN;
    for (uint64_t rest = reachable & ~region->town_bit; rest; rest &= rest - 1) {
        const dk_network_node *node = node_of(&f, rest);
        const int score = node->height + (node->random & 1023);
        if (node->links) joined |= first_of(rest);
        if (node->links || node->lowland_height < DK_BUILDING_LAND || score <= best) continue;
        best = score;
        site = first_of(rest);
    }
    if (!site) return;
    region->dungeon = node_of(&f, site);
    join(&f, site, joined, region->open);
}

dk_status dk_plan_roads(const dk_land *land, dk_extent view, dk_arena *arena, dk_roads *out,
                        dk_error *err) {
    const dk_coords first = dk_region_of_node(view.left, view.top);
    const dk_coords last =
        dk_region_of_node(view.left + view.columns - 1, view.top + view.rows - 1);
    const dk_extent extent = dk_extent_grown(
        (dk_extent){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, 1);
    const dk_extent nodes = {extent.left * DK_REGION_NODES, extent.top * DK_REGION_NODES,
                             extent.columns * DK_REGION_NODES, extent.rows * DK_REGION_NODES};
    DK_TRY(dk_network_create(land, DK_ROADS, nodes, 0, arena, &out->network, err));
    out->extent = extent;
    out->regions = DK_NEW(arena, dk_road_region, (size_t)extent.columns * (size_t)extent.rows);
    if (!out->regions) return DK_FAIL_MEMORY(err);

    for (int y = first.y - 1; y <= last.y + 1; y++)
        for (int x = first.x - 1; x <= last.x + 1; x++) place_town(land, out, (dk_coords){x, y});
    for (int y = first.y - 1; y <= last.y; y++) {
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        for (int x = first.x - 1; x <= last.x; x++) {
            const region_group g = group_at(out, (dk_coords){x, y});
            if ((x + y) % 2 == 0)
                join_black_group(&g);
            else
                join_white_group(&g);
        }
    }
    for (int y = first.y; y <= last.y; y++)
        for (int x = first.x; x <= last.x; x++) place_dungeon(out, (dk_coords){x, y});
    return DK_OK;
}
