/* What lies below an entrance. It is deeper and more dangerous the harsher its ground is, and the
 * further it lies from a town. */
#include "terrain/plan/roads.h"

enum {
    NEAREST_TOWN = 11, /* In cells: no entrance lies much nearer to one. */
    LEVEL_SPAN = 4,
    TOP_LEVEL = 30, /* That of the bundled loot packs. */
    LEVELS_A_FLOOR = 9
};

/* In levels. */
static int harshness_of(char ground) {
    switch (ground) {
    case 'f': return 1;
    case 's':
    case 'j': return 4;
    case 'd':
    case 'h': return 6;
    case 'm':
    case 'i': return 8;
    default: return 0;
    }
}

/* In whole cells, as the crow flies. The region has a town itself, and a plan knows those of the
 * regions round it. */
static int distance_to_town(const dk_roads *roads, dk_coords region, dk_coords cell) {
    int nearest = INT32_MAX;
    for (int y = region.y - 1; y <= region.y + 1; y++)
        for (int x = region.x - 1; x <= region.x + 1; x++) {
            const dk_network_node *town = dk_roads_region(roads, (dk_coords){x, y})->town;
            if (!town) continue;
            const int dx = town->cell.x - cell.x, dy = town->cell.y - cell.y;
            if (dx * dx + dy * dy < nearest) nearest = dx * dx + dy * dy;
        }
    int distance = 0;
    while ((distance + 1) * (distance + 1) <= nearest) distance++;
    return distance;
}

static void write_seed(const dk_land *land, dk_coords cell, char *seed) {
    const dk_rng dungeons = dk_rng_stream(&land->names, "dungeons");
    const dk_rng column = dk_rng_at(&dungeons, (uint64_t)cell.x);
    dk_rng rng = dk_rng_at(&column, (uint64_t)cell.y);
    uint64_t bits = dk_rng_next(&rng);
    for (int i = 0; i < DK_PLACE_SEED_DIGITS; i++, bits >>= 4)
        seed[i] = "0123456789abcdef"[bits & 15];
}

dk_place_dungeon dk_plan_dungeon(const dk_land *land, const dk_roads *roads, dk_coords region,
                                 char ground, dk_dungeon_style style, int version) {
    const dk_coords cell = dk_roads_region(roads, region)->dungeon->cell;
    const int beyond = distance_to_town(roads, region, cell) - NEAREST_TOWN;
    int level = 1 + harshness_of(ground) + (beyond > 0 ? beyond * 3 / 4 : 0);
    if (level > TOP_LEVEL - LEVEL_SPAN) level = TOP_LEVEL - LEVEL_SPAN;
    const int floors = 1 + level / LEVELS_A_FLOOR;
    dk_place_dungeon dungeon = {.x = cell.x,
                                .y = cell.y,
                                .version = version,
                                .style = dk_dungeon_style_names[style],
                                .rooms = style == DK_STYLE_PREFAB ? 6 + 8 * floors : 0,
                                .floors = floors,
                                .locks = style == DK_STYLE_CAVE ? 0 : floors,
                                .min_level = level,
                                .max_level = level + LEVEL_SPAN};
    write_seed(land, cell, dungeon.seed);
    return dungeon;
}
