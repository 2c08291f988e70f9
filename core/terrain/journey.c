/* Finds a town and a dungeon entrance with a road between them. */
#include <stdlib.h>

#include "terrain/world.h"

enum {
    REGION_SIDE = DK_REGION_NODES * DK_LATTICE_SPACING,
    MARGIN = 11, /* Makes a window 64 cells a side, and holds all that a region's nodes draw. */
    SIDE = REGION_SIDE + 2 * MARGIN,
    MAX_RING = 24
};

typedef struct journey_search {
    const dk_world *world;
    dk_arena *arena;
    dk_error *err;
} journey_search;

static dk_status draw(const journey_search *s, dk_coords region, bool with_roads,
                      const dk_map **out) {
    const dk_coords corner =
        dk_lattice_point(DK_ROADS, region.x * DK_REGION_NODES, region.y * DK_REGION_NODES);
    const int inset = DK_LATTICE_SPACING / 2 + MARGIN;
    const dk_window window = {corner.x - inset, corner.y - inset, SIDE, SIDE};
    dk_map *map;
    DK_TRY(dk_world_draw(s->world, &window, with_roads, s->arena, &map, s->err));
    *out = map;
    return DK_OK;
}

/* Sets `*found`, and if it is true the cells of the region's town and dungeon. */
static dk_status find_places(const journey_search *s, dk_coords at, bool *found,
                             dk_coords ends[2]) {
    dk_arena *scratch = dk_arena_scratch(s->arena);
    if (!scratch) return DK_FAIL_MEMORY(s->err);
    const dk_extent nodes = {at.x * DK_REGION_NODES, at.y * DK_REGION_NODES, 1, 1};
    dk_roads roads;
    const dk_status status =
        s->world->version->plan_roads(&s->world->land, nodes, scratch, &roads, s->err);
    const dk_road_region *region = status == DK_OK ? dk_roads_region(&roads, at) : NULL;
    *found = region && region->dungeon;
    if (*found) {
        ends[0] = region->town->cell;
        ends[1] = region->dungeon->cell;
    }
    dk_arena_destroy(scratch);
    return status;
}

static const dk_place *place_at(const dk_map *map, dk_coords cell) {
    const dk_place *place = map->places;
    while (place->x != cell.x || place->y != cell.y) place++;
    return place;
}

static int index_of(const dk_map *map, const dk_place *place) {
    return (int)(place->y - map->y) * SIDE + (int)(place->x - map->x);
}

/* For each cell that a road within the window joins to `goal`, the next cell on the way; else -1.
 */
static void find_routes(const dk_map *map, int goal, int16_t *next) {
    int16_t queue[SIDE * SIDE];
    memset(next, -1, sizeof queue);
    next[goal] = queue[0] = (int16_t)goal;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (dk_heading side = 0; side < DK_HEADINGS; side++) {
            const int x = queue[head] % SIDE + dk_heading_steps[side].x;
            const int y = queue[head] / SIDE + dk_heading_steps[side].y;
            if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) continue;
            if (next[y * SIDE + x] >= 0 || dk_map_letter(map, x, y) != 'r') continue;
            next[y * SIDE + x] = queue[head];
            queue[tail++] = (int16_t)(y * SIDE + x);
        }
    }
}

/* Leaves the journey without steps if its road strays outside the window. */
static dk_status walk(const journey_search *s, dk_coords region, dk_journey *journey) {
    const dk_map *map = journey->map, *roadless;
    const int start = index_of(map, journey->town), goal = index_of(map, journey->dungeon);
    int16_t next[SIDE * SIDE];
    find_routes(map, goal, next);
    if (next[start] < 0) return DK_OK;

    size_t count = 1;
    for (int at = start; at != goal; at = next[at]) count++;
    dk_journey_step *steps = DK_NEW(s->arena, dk_journey_step, count);
    if (!steps) return DK_FAIL_MEMORY(s->err);
    DK_TRY(draw(s, region, false, &roadless));
    for (int i = 0, at = start; i < (int)count; i++, at = next[at])
        steps[i] = (dk_journey_step){.x = map->x + at % SIDE,
                                     .y = map->y + at / SIDE,
                                     .ground = dk_map_letter(roadless, at % SIDE, at / SIDE)};
    journey->steps = steps;
    journey->step_count = count;
    return DK_OK;
}

static dk_status try_region(const journey_search *s, dk_coords region, dk_journey *journey) {
    bool found;
    dk_coords ends[2];
    DK_TRY(find_places(s, region, &found, ends));
    if (!found) return DK_OK;
    DK_TRY(draw(s, region, true, &journey->map));
    journey->town = place_at(journey->map, ends[0]);
    journey->dungeon = place_at(journey->map, ends[1]);
    return walk(s, region, journey);
}

/* Tries the regions in square rings, outwards from that of the starting town. */
dk_status dk_world_journey(const dk_world *world, dk_arena *arena, dk_journey *out, dk_error *err) {
    const journey_search s = {.world = world, .arena = arena, .err = err};
    for (int ring = 0; ring <= MAX_RING; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                dk_journey journey = {0};
                DK_TRY(try_region(&s, (dk_coords){x, y}, &journey));
                if (!journey.step_count) continue;
                *out = journey;
                return DK_OK;
            }
        }
    }
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "this world has too little land for a town and a dungeon; lower sea_level");
}

dk_status dk_world_find_journey(const dk_world_options *options, const dk_rng *rng, dk_arena *arena,
                                dk_journey *out, dk_error *err) {
    dk_world world;
    DK_TRY(dk_world_create(options, rng, dk_isa_best(), &world, err));
    return dk_world_journey(&world, arena, out, err);
}
