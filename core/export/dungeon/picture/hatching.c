/* The rock round the walls, as patches of parallel strokes that each run a different way.
 *
 * Patches are the Voronoi cells of a jittered grid, four to a tile. The grid repeats, so a few
 * symbols serve for any map. */
#include "export/dungeon/art/inks.h"
#include "export/dungeon/picture/drawing.h"

enum {
    PITCH = DK_HALF_TILE,
    PERIOD = 10, /* In patches. */
    JITTER = 15,
    STROKE_GAP = 14,
    STROKE_WIDTH = 4,
    CLEARANCE = 3, /* Between a stroke's end and the edge of its patch. */
    UNIT = 64,     /* The length of a direction. */
    LEAST_REACH = 68,
    REACH_SPREAD = 38
};

enum { SALT_JITTER = 10, SALT_DIRECTION, SALT_REACH };

static int wrapped(int index) {
    return (index + PERIOD) % PERIOD;
}

/* From the patch's place on the grid. */
static dk_xy patch_centre(int column, int row) {
    const uint64_t bits = dk_position_hash(wrapped(column), wrapped(row), SALT_JITTER);
    const uint64_t span = 2 * JITTER + 1;
    return (dk_xy){(int)(bits % span) - JITTER, (int)(bits / span % span) - JITTER};
}

/* Neighbours take turns between the two halves of the list, so they never run alike. */
static dk_xy patch_direction(int column, int row) {
    static const dk_xy directions[2][4] = {{{63, 11}, {55, 32}, {41, 49}, {22, 60}},
                                           {{-11, 63}, {-32, 55}, {-49, 41}, {-60, 22}}};
    return directions[(column + row) % 2][dk_position_hash(column, row, SALT_DIRECTION) % 4];
}

/* The part of a line through the patch that is the patch's own. `offset` is from its centre. */
static void add_stroke(dk_scene *scene, int column, int row, int offset) {
    const dk_xy centre = patch_centre(column, row);
    const dk_xy along = patch_direction(column, row);
    const dk_xy base = {-along.y * offset / UNIT, along.x * offset / UNIT};
    int from = -PITCH;
    int to = PITCH;
    for (int n = 0; n < 9; n++) {
        const dk_xy step = {n % 3 - 1, n / 3 - 1};
        const dk_xy other = patch_centre(column + step.x, row + step.y);
        const dk_xy gap = {step.x * PITCH + other.x - centre.x,
                           step.y * PITCH + other.y - centre.y};
        /* The point base + t * along is on the near side of the halfway line if t * rate < room. */
        const int room = (gap.x * gap.x + gap.y * gap.y) / 2 - base.x * gap.x - base.y * gap.y;
        const int rate = along.x * gap.x + along.y * gap.y;
        if (rate > 0 && room * UNIT / rate < to) to = room * UNIT / rate;
        if (rate < 0 && room * UNIT / rate > from) from = room * UNIT / rate;
        if (rate == 0 && room < 0) return;
    }
    from += CLEARANCE;
    to -= CLEARANCE;
    if (to - from < STROKE_GAP) return;
    const dk_xy middle = {centre.x + base.x, centre.y + base.y};
    dk_scene_segment(scene,
                     (dk_xy){middle.x + along.x * from / UNIT, middle.y + along.y * from / UNIT},
                     (dk_xy){middle.x + along.x * to / UNIT, middle.y + along.y * to / UNIT});
}

static int make_patch(dk_scene *scene, int column, int row) {
    const int path = dk_scene_path(scene);
    for (int n = -5; n <= 5; n += 2) add_stroke(scene, column, row, n * STROKE_GAP / 2);
    const int symbol = dk_scene_symbol(scene);
    dk_scene_layer(scene, path, (dk_paint){.line = DK_INK_SEPIA, .width = STROKE_WIDTH});
    return symbol;
}

/* From `at` to the nearest part of the tile, along one axis. */
static int distance_to_tile(int at, int tile) {
    const int start = tile * DK_TILE_UNITS;
    if (at < start) return start - at;
    return at > start + DK_TILE_UNITS ? at - start - DK_TILE_UNITS : 0;
}

static bool is_hatched(const dk_floor_plan *plan, int column, int row, dk_xy at) {
    const int x = column / 2;
    const int y = row / 2;
    /* An open tile shows rock only where a wall cuts across its corner. */
    if (dk_plan_open(plan, x, y))
        return plan->traits->walls != DK_WALLS_SQUARE &&
               !dk_plan_open(plan, x + (column % 2 ? 1 : -1), y) &&
               !dk_plan_open(plan, x, y + (row % 2 ? 1 : -1));

    const int reach = LEAST_REACH + (int)(dk_position_hash(column, row, SALT_REACH) % REACH_SPREAD);
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++) {
            const int dx = distance_to_tile(at.x, near_x);
            const int dy = distance_to_tile(at.y, near_y);
            if (dk_plan_open(plan, near_x, near_y) && dx * dx + dy * dy < reach * reach)
                return true;
        }
    return false;
}

void dk_drawing_add_hatching(dk_drawing *drawing) {
    int symbols[PERIOD][PERIOD];
    for (int row = 0; row < PERIOD; row++)
        for (int column = 0; column < PERIOD; column++)
            symbols[row][column] = make_patch(&drawing->scene, column, row);

    const dk_floor_plan *plan = &drawing->plan;
    const dk_box bounds = plan->bounds;
    for (int row = 2 * bounds.y; row < 2 * (bounds.y + bounds.height); row++)
        for (int column = 2 * bounds.x; column < 2 * (bounds.x + bounds.width); column++) {
            if (dk_dungeon_tile(plan->dungeon, column / 2, row / 2, plan->z) == DK_TILE_ROCK)
                continue;
            const dk_xy at = {column * PITCH + PITCH / 2, row * PITCH + PITCH / 2};
            if (is_hatched(plan, column, row, at))
                dk_scene_place(&drawing->scene,
                               (dk_symbol_instance){
                                   .symbol = symbols[row % PERIOD][column % PERIOD], .at = at});
        }
}
