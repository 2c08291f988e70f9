#include "export/terrain/atlas/ways.h"

#include <stdlib.h>

enum {
    SIDES = 4,
    ARMS = 15, /* A bit for each side by which a cell's way goes on, until that is followed. */
    STOP = 16, /* A stretch ends here. */
    DEAD_END = 32,
    SMOOTHING = 3
};

static const dk_xy steps[SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct way_follower {
    dk_atlas_page *page;
    uint8_t feature;
    uint8_t *cells;
    dk_atlas_curve curve;
    dk_atlas_stretch_writer *write;
    dk_buf *paths;
} way_follower;

/* -1 off the map. */
static int index_of(const dk_map *map, dk_xy at) {
    if (at.x < 0 || at.y < 0 || at.x >= map->width || at.y >= map->height) return -1;
    return at.y * map->width + at.x;
}

static dk_xy beside(dk_xy at, int side) {
    return (dk_xy){at.x + steps[side].x, at.y + steps[side].y};
}

static bool is_way(const way_follower *f, dk_xy at) {
    const int index = index_of(f->page->map, at);
    return index >= 0 && (f->page->features[index] & f->feature);
}

/* Whether a way leaves the map, or a river enters open water, at a cell that is not its own. */
static bool is_outlet(const way_follower *f, dk_xy at) {
    const int index = index_of(f->page->map, at);
    const bool is_river = f->feature == DK_ATLAS_RIVER;
    if (index >= 0) return is_river && f->page->ground[index] == 'w';
    return dk_map_letter(f->page->map, at.x, at.y) == (is_river ? 'w' : 'r');
}

static uint8_t survey_cell(const way_follower *f, dk_xy at) {
    unsigned arms = 0;
    for (int side = 0; side < SIDES; side++)
        if (is_way(f, beside(at, side)) || is_outlet(f, beside(at, side))) arms |= 1U << side;
    /* A grid has no cells beyond its edge, so a way that heads for the edge is taken to go on. */
    if (!f->page->map->generated && __builtin_popcount(arms) < 2)
        for (int side = 0; side < SIDES; side++)
            if (index_of(f->page->map, beside(at, side)) < 0 && (!arms || arms == 1U << (side ^ 2)))
                arms |= 1U << side;
    const int count = __builtin_popcount(arms);
    const bool is_place =
        f->page->features[index_of(f->page->map, at)] & (DK_ATLAS_TOWN | DK_ATLAS_ENTRANCE);
    return (uint8_t)(arms | (count != 2 || is_place ? STOP : 0) | (count == 1 ? DEAD_END : 0));
}

/* An outlet's point is pushed on, to be sure of lying under the frame or the water. */
static void add_point(way_follower *f, dk_xy at, int outward_side) {
    const dk_xy middle = dk_atlas_middle(f->page, at.x, at.y);
    const int push = is_way(f, at) ? 0 : f->page->cell / 2;
    dk_atlas_curve_add(&f->curve, (dk_xy){middle.x + steps[outward_side].x * push,
                                          middle.y + steps[outward_side].y * push});
}

static void mark_space(dk_atlas_page *page, const dk_atlas_curve *curve) {
    const int grain = page->space.grain, half = page->cell / 8;
    for (size_t i = 1; i < curve->count; i++) {
        const dk_xy from = curve->points[i - 1], to = curve->points[i];
        const int pieces = 1 + (abs(to.x - from.x) + abs(to.y - from.y)) / grain;
        for (int n = 0; n < pieces; n++)
            dk_label_space_mark(&page->space,
                                (dk_image_box){from.x + (to.x - from.x) * n / pieces - half,
                                               from.y + (to.y - from.y) * n / pieces - half,
                                               2 * half, 2 * half},
                                DK_ATLAS_WAY_COST);
    }
}

/* Follows one stretch from a cell of the way, or from an outlet. */
static void follow(way_follower *f, dk_xy at, int side) {
    const dk_map *map = f->page->map;
    dk_atlas_stretch stretch = {0};
    if (is_way(f, at)) {
        stretch.from_dead_end = f->cells[index_of(map, at)] & DEAD_END;
        stretch.features = f->page->features[index_of(map, at)];
    }
    f->curve.count = 0;
    add_point(f, at, side ^ 2);
    for (;;) {
        if (is_way(f, at)) f->cells[index_of(map, at)] &= (uint8_t) ~(1U << side);
        at = beside(at, side);
        add_point(f, at, side);
        if (!is_way(f, at)) break;
        uint8_t *cell = &f->cells[index_of(map, at)];
        *cell &= (uint8_t) ~(1U << (side ^ 2));
        if ((*cell & STOP) || !(*cell & ARMS)) break;
        side = __builtin_ctz(*cell);
    }
    dk_atlas_curve_smooth(&f->curve, SMOOTHING);
    mark_space(f->page, &f->curve);
    stretch.points = f->curve.points;
    stretch.count = f->curve.count;
    f->write(f->page, &stretch, f->paths);
}

/* Stretches are begun from dead ends first, then forks, then outlets. What is left is rings. */
typedef enum way_start { FROM_DEAD_END, FROM_STOP, FROM_OUTLET, FROM_ANYWHERE, STARTS } way_start;

static void follow_from(way_follower *f, dk_xy at, way_start start) {
    const uint8_t *cell = &f->cells[index_of(f->page->map, at)];
    if ((start == FROM_DEAD_END && !(*cell & DEAD_END)) || (start == FROM_STOP && !(*cell & STOP)))
        return;
    for (int side = 0; side < SIDES; side++) {
        if (!(*cell >> side & 1)) continue;
        if (start != FROM_OUTLET)
            follow(f, at, side);
        else if (!is_way(f, beside(at, side)))
            follow(f, beside(at, side), side ^ 2);
    }
}

void dk_atlas_follow_ways(dk_atlas_page *page, uint8_t feature, dk_atlas_stretch_writer *write,
                          dk_buf *paths) {
    const dk_map *map = page->map;
    dk_arena *scratch = dk_arena_scratch(page->arena);
    way_follower f = {page, feature, NULL, {.page = page, .arena = scratch}, write, paths};
    f.cells = dk_atlas_array(page, scratch, (size_t)map->width, (size_t)map->height);
    dk_atlas_curve found = {.page = page, .arena = scratch}; /* Of cells, here. */
    for (int y = 0; f.cells && y < map->height && dk_buf_checkpoint(page->out); y++)
        for (int x = 0; x < map->width; x++) {
            if (!(page->features[y * map->width + x] & feature)) continue;
            f.cells[y * map->width + x] = survey_cell(&f, (dk_xy){x, y});
            dk_atlas_curve_add(&found, (dk_xy){x, y});
        }
    for (way_start start = 0; f.cells && start < STARTS; start++)
        for (size_t i = 0; i < found.count && (i % 256 || dk_buf_checkpoint(page->out)); i++)
            follow_from(&f, found.points[i], start);
    dk_arena_destroy(scratch);
}
