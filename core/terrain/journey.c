/* Finds a town and a dungeon entrance with a road between them. */
#include <stdlib.h>

#include "terrain/plan/roads.h"

enum {
    SHIRE_SIDE = DK_SHIRE_KNOTS * DK_KNOT_SPACING,
    MARGIN = 11, /* Makes a window 64 cells a side, and holds all that a shire's knots draw. */
    SIDE = SHIRE_SIDE + 2 * MARGIN,
    MAX_RING = 24
};

typedef struct search {
    const dk_land *land;
    dk_arena *arena;
    dk_error *err;
} search;

static dk_status draw(const search *s, dk_coords shire, bool with_roads, const dk_map **out) {
    const dk_coords corner =
        dk_lattice_plain_place(DK_ROADS, shire.x * DK_SHIRE_KNOTS, shire.y * DK_SHIRE_KNOTS);
    const int inset = DK_KNOT_SPACING / 2 + MARGIN;
    const dk_window window = {corner.x - inset, corner.y - inset, SIDE, SIDE};
    dk_canvas canvas;
    DK_TRY(dk_canvas_create(s->land, &window, s->arena, &canvas, s->err));
    *out = canvas.draft.map;
    return dk_canvas_draw(&canvas, with_roads, s->err);
}

/* Sets `*found`, and if it is true the cells of the shire's town and dungeon. */
static dk_status look_in(const search *s, dk_coords at, bool *found, dk_coords ends[2]) {
    dk_arena *scratch = dk_arena_scratch(s->arena);
    if (!scratch) return DK_FAIL_MEMORY(s->err);
    const dk_span knots = {at.x * DK_SHIRE_KNOTS, at.y * DK_SHIRE_KNOTS, 1, 1};
    dk_roads roads;
    const dk_status status = dk_plan_roads(s->land, knots, scratch, &roads, s->err);
    const dk_shire *shire = status == DK_OK ? dk_roads_shire(&roads, at) : NULL;
    *found = shire && shire->dungeon;
    if (*found) {
        ends[0] = shire->town->cell;
        ends[1] = shire->dungeon->cell;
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
static void find_ways(const dk_map *map, int goal, int16_t *next) {
    int16_t queue[SIDE * SIDE];
    memset(next, -1, sizeof queue);
    next[goal] = queue[0] = (int16_t)goal;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (dk_heading side = 0; side < DK_SIDES; side++) {
            const int x = queue[head] % SIDE + dk_outwards[side].x;
            const int y = queue[head] / SIDE + dk_outwards[side].y;
            if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) continue;
            if (next[y * SIDE + x] >= 0 || dk_map_letter(map, x, y) != 'r') continue;
            next[y * SIDE + x] = queue[head];
            queue[tail++] = (int16_t)(y * SIDE + x);
        }
    }
}

/* Leaves the journey without steps if its road strays outside the window. */
static dk_status walk(const search *s, dk_coords shire, dk_journey *journey) {
    const dk_map *map = journey->map, *wilds;
    const int start = index_of(map, journey->town), goal = index_of(map, journey->dungeon);
    int16_t next[SIDE * SIDE];
    find_ways(map, goal, next);
    if (next[start] < 0) return DK_OK;

    size_t count = 1;
    for (int at = start; at != goal; at = next[at]) count++;
    dk_journey_step *steps = DK_NEW(s->arena, dk_journey_step, count);
    if (!steps) return DK_FAIL_MEMORY(s->err);
    DK_TRY(draw(s, shire, false, &wilds));
    for (int i = 0, at = start; i < (int)count; i++, at = next[at])
        steps[i] = (dk_journey_step){.x = map->x + at % SIDE,
                                     .y = map->y + at / SIDE,
                                     .ground = dk_map_letter(wilds, at % SIDE, at / SIDE)};
    journey->steps = steps;
    journey->step_count = count;
    return DK_OK;
}

static dk_status try_shire(const search *s, dk_coords shire, dk_journey *journey) {
    bool found;
    dk_coords ends[2];
    DK_TRY(look_in(s, shire, &found, ends));
    if (!found) return DK_OK;
    DK_TRY(draw(s, shire, true, &journey->map));
    journey->town = place_at(journey->map, ends[0]);
    journey->dungeon = place_at(journey->map, ends[1]);
    return walk(s, shire, journey);
}

dk_status dk_world_find_journey(const dk_world_options *options, const dk_rng *rng, dk_arena *arena,
                                dk_journey *out, dk_error *err) {
    dk_land land;
    DK_TRY(dk_land_create(options, rng, dk_isa_best(), &land, err));
    const search s = {.land = &land, .arena = arena, .err = err};
    for (int ring = 0; ring <= MAX_RING; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                dk_journey journey = {0};
                DK_TRY(try_shire(&s, (dk_coords){x, y}, &journey));
                if (!journey.step_count) continue;
                *out = journey;
                return DK_OK;
            }
        }
    }
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "this world has too little land for a town and a dungeon; lower sea_level");
}
