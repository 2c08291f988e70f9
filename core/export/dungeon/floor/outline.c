/* Walks round the open tiles to find the corners of the walls, then cuts some of those corners. */
#include "export/dungeon/floor/floor_plan.h"

typedef struct corner {
    dk_xy at;        /* In tiles. */
    dk_side heading; /* Of the wall that leaves it... */
    int length;      /* ...and its length. */
    bool convex;     /* The wall turns left here, and so sticks out into the open. */
} corner;

typedef struct outline_tracer {
    const dk_floor_plan *plan;
    dk_arena *arena;
    dk_outline *outline;
    bool *walked;    /* For each tile, whether its north edge is in a loop already. */
    corner *corners; /* Of the loop being traced. */
    size_t count, capacity;
} outline_tracer;

/* Whether the tile ahead and to the right of a point on the grid is open. */
static bool open_on_right(const dk_floor_plan *plan, dk_xy at, dk_side heading) {
    static const dk_xy offsets[4] = {
        [DK_NORTH] = {0, -1}, [DK_EAST] = {0, 0}, [DK_SOUTH] = {-1, 0}, [DK_WEST] = {-1, -1}};
    return dk_plan_open(plan, at.x + offsets[heading].x, at.y + offsets[heading].y);
}

/* `start` is the west end of a north wall, which makes it a corner. */
static bool find_corners(outline_tracer *t, dk_xy start) {
    corner next = {
        .at = start, .heading = DK_EAST, .convex = dk_plan_open(t->plan, start.x - 1, start.y)};
    t->count = 0;
    do {
        t->corners = dk_arena_extend(t->arena, t->corners, t->count, &t->capacity, sizeof next);
        if (!t->corners) return false;
        const dk_side left = (next.heading + 3) % 4;
        dk_xy at = next.at;
        do {
            if (next.heading == DK_EAST) t->walked[at.y * t->plan->dungeon->width + at.x] = true;
            at.x += dk_side_steps[next.heading].x;
            at.y += dk_side_steps[next.heading].y;
            next.length++;
        } while (open_on_right(t->plan, at, next.heading) && !open_on_right(t->plan, at, left));
        t->corners[t->count++] = next;
        const bool convex = open_on_right(t->plan, at, next.heading);
        next =
            (corner){.at = at, .heading = convex ? left : (next.heading + 1) % 4, .convex = convex};
    } while (next.at.x != start.x || next.at.y != start.y || next.heading != DK_EAST);
    return true;
}

/* The index wraps round the loop in either direction. A loop has at least four corners. */
static const corner *corner_at(const outline_tracer *t, int index) {
    return &t->corners[(index + (int)t->count) % (int)t->count];
}

/* Whether the wall that leaves corner `i` is the back of an alcove one tile wide. */
static bool backs_alcove(const outline_tracer *t, int i) {
    return corner_at(t, i)->length == 1 && !corner_at(t, i)->convex && !corner_at(t, i + 1)->convex;
}

/* One small step in a wall that is meant to slant. */
static bool is_step(const outline_tracer *t, int i) {
    const corner *before = corner_at(t, i - 1);
    const corner *here = corner_at(t, i);
    return here->convex && !before->convex && !corner_at(t, i + 1)->convex &&
           before->length + here->length <= 3 && !backs_alcove(t, i - 2) && !backs_alcove(t, i + 1);
}

static bool is_cut(const outline_tracer *t, int i) {
    switch (t->plan->traits->walls) {
    case DK_WALLS_NATURAL: return true;
    case DK_WALLS_BEVELLED: return is_step(t, i - 1) || is_step(t, i) || is_step(t, i + 1);
    case DK_WALLS_SQUARE: break;
    }
    return false;
}

/* How far a cut reaches along the wall that leaves corner `i`. Two long cuts at one corner would
 * cross the middle of a tile. */
static int cut_length(const outline_tracer *t, int i) {
    const bool long_step = corner_at(t, i)->length == 2 && (is_step(t, i) || is_step(t, i + 1)) &&
                           corner_at(t, i - 1)->length != 2 && corner_at(t, i + 1)->length != 2;
    return long_step ? DK_TILE_UNITS : DK_HALF_TILE;
}

static bool in_line(dk_xy a, dk_xy b, dk_xy c) {
    return (int64_t)(b.x - a.x) * (c.y - b.y) == (int64_t)(b.y - a.y) * (c.x - b.x);
}

/* Adds the point `distance` from a corner towards `heading`, merging walls that run straight on. */
static bool add_point(outline_tracer *t, dk_slice *loop, dk_xy at, dk_side heading, int distance) {
    dk_outline *outline = t->outline;
    const dk_xy point = {at.x * DK_TILE_UNITS + dk_side_steps[heading].x * distance,
                         at.y * DK_TILE_UNITS + dk_side_steps[heading].y * distance};
    const size_t end = loop->first + loop->count;
    outline->points =
        dk_arena_extend(t->arena, outline->points, end, &outline->point_capacity, sizeof point);
    if (!outline->points) return false;
    const dk_xy *last = outline->points + end;
    if (loop->count >= 2 && in_line(last[-2], last[-1], point)) loop->count--;
    outline->points[loop->first + loop->count++] = point;
    return true;
}

/* Merges across the place where a loop's end meets its beginning. */
static void close_loop(const dk_xy *points, dk_slice *loop) {
    for (;;) {
        const dk_xy *first = points + loop->first;
        const dk_xy *last = first + loop->count - 1;
        if (!in_line(last[-1], last[0], first[0])) {
            if (!in_line(last[0], first[0], first[1])) return;
            loop->first++;
        }
        loop->count--;
    }
}

static bool add_loop(outline_tracer *t) {
    dk_outline *outline = t->outline;
    dk_slice loop = {.first = outline->point_count};
    for (int i = 0; i < (int)t->count; i++) {
        const corner *here = corner_at(t, i);
        const bool cut = is_cut(t, i);
        if (cut &&
            !add_point(t, &loop, here->at, corner_at(t, i - 1)->heading, -cut_length(t, i - 1)))
            return false;
        if (!add_point(t, &loop, here->at, here->heading, cut ? cut_length(t, i) : 0)) return false;
    }
    close_loop(outline->points, &loop);
    outline->point_count = loop.first + loop.count;
    outline->loops = dk_arena_extend(t->arena, outline->loops, outline->loop_count,
                                     &outline->loop_capacity, sizeof loop);
    if (!outline->loops) return false;
    outline->loops[outline->loop_count++] = loop;
    return true;
}

dk_status dk_outline_trace(const dk_floor_plan *plan, dk_arena *arena, dk_outline *out,
                           dk_error *err) {
    const int width = plan->dungeon->width;
    const int height = plan->dungeon->height;
    *out = (dk_outline){0};
    outline_tracer t = {.plan = plan, .arena = arena, .outline = out};
    t.walked = DK_NEW(arena, bool, (size_t)width *(size_t)height);
    if (!t.walked) return DK_FAIL_MEMORY(err);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            if (!dk_plan_open(plan, x, y) || dk_plan_open(plan, x, y - 1) ||
                t.walked[y * width + x])
                continue;
            if (!find_corners(&t, (dk_xy){x, y}) || !add_loop(&t)) return DK_FAIL_MEMORY(err);
        }
    return DK_OK;
}
