/* Finds the large seas, ranges, woods and so on, and writes a name in the heart of each. */
#include "export/terrain/atlas/field.h"
#include "export/terrain/atlas/lettering.h"
#include "export/terrain/atlas/region_names.h"

enum {
    STEP = 4, /* Regions are found on every fourth sample. */
    PROBES = 8,
    /* The square roots of areas. */
    LEAST_BREADTH = 110 * DK_ATLAS_PIXEL,
    SEA_BREADTH_IN_CELLS = 60,
    DEPTH_WORTH = 40 /* One sample further from a region's edge makes up for this much cost. */
};

/* In order of their claim to room. */
static const struct {
    const char *letters;
    dk_region_kind kind;
} grounds[] = {{"w", DK_REGION_SEA},    {"mh", DK_REGION_RANGE}, {"f", DK_REGION_WOOD},
               {"j", DK_REGION_JUNGLE}, {"d", DK_REGION_DESERT}, {"s", DK_REGION_MARSH},
               {"i", DK_REGION_ICE},    {"p", DK_REGION_PLAIN}};

typedef struct region_finder {
    dk_atlas_page *page;
    dk_buf *top;
    bool is_used[DK_REGION_KINDS][DK_REGION_NAMES];
    dk_atlas_field depth; /* How far each sample lies within its region; 0 outside. */
    bool *is_found;
    int *samples; /* Those of one region. */
    int count;
    bool touches_edge;
} region_finder;

/* Names are long and low, so a step north or south counts for more. */
static void measure_depths(dk_atlas_field *field) {
    enum { DOWN = 2 };
    const int columns = field->columns, count = columns * field->rows;
    uint8_t *depths = field->values;
    for (int i = 0; i < count; i++) {
        const int left = i % columns ? depths[i - 1] : 0,
                  above = i >= columns ? depths[i - columns] : 0;
        depths[i] = depths[i] < DK_ATLAS_HALF_SHARE
                        ? 0
                        : (uint8_t)dk_least(dk_least(left + 1, above + DOWN), UINT8_MAX);
    }
    for (int i = count - 1; i >= 0; i--) {
        const int right = (i + 1) % columns ? depths[i + 1] : 0;
        const int below = i + columns < count ? depths[i + columns] : 0;
        depths[i] = (uint8_t)dk_least(depths[i], dk_least(right + 1, below + DOWN));
    }
}

static void gather_region(region_finder *f, int start) {
    static const dk_xy steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const dk_atlas_field *depth = &f->depth;
    f->samples[0] = start;
    f->is_found[start] = true;
    f->count = 1;
    f->touches_edge = false;
    for (int i = 0; i < f->count; i++)
        for (size_t side = 0; side < DK_COUNT(steps); side++) {
            const int x = f->samples[i] % depth->columns + steps[side].x;
            const int y = f->samples[i] / depth->columns + steps[side].y;
            const int next = y * depth->columns + x;
            if (x < 0 || y < 0 || x >= depth->columns || y >= depth->rows) {
                f->touches_edge = true;
            } else if (depth->values[next] && !f->is_found[next]) {
                f->is_found[next] = true;
                f->samples[f->count++] = next;
            }
        }
}

static dk_xy point_of(const region_finder *f, int sample) {
    return (dk_xy){sample % f->depth.columns * f->depth.pitch,
                   sample / f->depth.columns * f->depth.pitch};
}

static dk_xy heart_of(const region_finder *f) {
    int deepest = f->samples[0];
    for (int i = 1; i < f->count; i++)
        if (f->depth.values[f->samples[i]] > f->depth.values[deepest]) deepest = f->samples[i];
    return point_of(f, deepest);
}

static bool is_water(dk_region_kind kind) {
    return kind <= DK_REGION_LAKE;
}

/* A water's name keeps wholly off the land. Another may overhang its region, but not the sea. */
static bool lies_within(const region_finder *f, dk_region_kind kind, dk_image_box box) {
    int within = 0;
    for (int i = 0; i <= PROBES; i++) {
        const int x = box.x + box.width * i / PROBES;
        for (int y = box.y; y <= box.y + box.height; y += box.height)
            if ((dk_atlas_field_at(&f->page->letters, (dk_xy){x, y}) == 'w') != is_water(kind))
                return false;
        within += dk_atlas_field_at(&f->depth, (dk_xy){x, box.y + box.height / 2}) > 0;
    }
    return within > PROBES * 2 / 3;
}

static bool find_room(const region_finder *f, dk_region_kind kind, dk_xy size, dk_image_box *out) {
    int best = 0;
    bool is_found = false;
    for (int i = 0; i < f->count && (i % 256 || dk_buf_checkpoint(f->page->out)); i++) {
        const int worth = f->depth.values[f->samples[i]] * DEPTH_WORTH;
        if (is_found && worth <= best) continue;
        const dk_xy at = point_of(f, f->samples[i]);
        const dk_image_box box = {at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
        const int cost = lies_within(f, kind, box) ? dk_label_space_cost(&f->page->space, box) : -1;
        if (cost < 0 || (is_found && worth - cost <= best)) continue;
        is_found = true;
        best = worth - cost;
        *out = box;
    }
    return is_found;
}

/* The name goes by the nearest town, so that maps of the same country tend to agree. */
static bool *choose_name(region_finder *f, dk_region_kind kind, char *name) {
    const dk_atlas_page *page = f->page;
    const dk_xy heart = heart_of(f);
    const dk_place *town = dk_atlas_nearest_town(page, heart);
    const uint64_t bits = town ? dk_hash(town->name, strlen(town->name), kind)
                               : dk_atlas_hash(page->map->x + heart.x / page->cell,
                                               page->map->y + heart.y / page->cell, kind);
    for (unsigned i = 0; i < DK_REGION_NAMES; i++) {
        const unsigned number = (unsigned)((bits % DK_REGION_NAMES + i) % DK_REGION_NAMES);
        if (f->is_used[kind][number]) continue;
        dk_region_name(kind, number, name);
        return &f->is_used[kind][number];
    }
    return NULL;
}

static dk_atlas_type type_for(const dk_atlas_page *page, dk_region_kind kind) {
    const dk_atlas_palette *inks = page->inks;
    if (is_water(kind))
        return (dk_atlas_type){.tracking = 16, .italic = true, .ink = inks->water_ink};
    if (kind == DK_REGION_RANGE)
        return (dk_atlas_type){.tracking = 14, .ink = inks->ink, .halo = inks->paper};
    const bool is_green =
        kind == DK_REGION_WOOD || kind == DK_REGION_JUNGLE || kind == DK_REGION_MARSH;
    return (dk_atlas_type){.tracking = 10,
                           .italic = true,
                           .ink = is_green ? inks->wood_ink : inks->ink,
                           .halo = inks->paper};
}

static void name_region(region_finder *f, dk_region_kind kind) {
    dk_atlas_page *page = f->page;
    const int breadth = dk_isqrt(f->count) * f->depth.pitch;
    if (breadth < LEAST_BREADTH * (kind == DK_REGION_PLAIN ? 2 : 1)) return;
    if (kind == DK_REGION_SEA && breadth < SEA_BREADTH_IN_CELLS * page->cell)
        kind = f->touches_edge ? DK_REGION_BAY : DK_REGION_LAKE;
    char name[DK_MAX_REGION_NAME];
    bool *is_used = choose_name(f, kind, name);
    if (!is_used) return;
    for (char *c = name; *c && (kind == DK_REGION_SEA || kind == DK_REGION_RANGE); c++)
        if (*c >= 'a' && *c <= 'z') *c = (char)(*c - 'a' + 'A');

    dk_atlas_type type = type_for(page, kind);
    const int least = page->text_size * 3 / 4;
    for (type.size = least + breadth / (is_water(kind) ? 40 : 60); type.size >= least;
         type.size = type.size * 5 / 6) {
        dk_image_box box;
        if (!find_room(f, kind, dk_atlas_text_size(name, &type), &box)) continue;
        dk_label_space_mark(&page->space, box, DK_LABEL_TAKEN);
        dk_atlas_write_text(f->top, name, &type, (dk_xy){box.x, box.y});
        *is_used = true;
        return;
    }
}

static void name_ground(region_finder *f, size_t ground, dk_arena *arena) {
    const dk_atlas_page *page = f->page;
    const int reach = is_water(grounds[ground].kind) ? 0 : 2 * STEP * page->letters.pitch;
    if (!dk_atlas_share(page, grounds[ground].letters, STEP, reach, arena, &f->depth)) return;
    const int count = f->depth.columns * f->depth.rows;
    f->is_found = dk_atlas_array(page, arena, (size_t)count, sizeof *f->is_found);
    f->samples = dk_atlas_array(page, arena, (size_t)count, sizeof *f->samples);
    if (!f->is_found || !f->samples) return;
    measure_depths(&f->depth);
    for (int i = 0; i < count && !page->out->failed; i++) {
        if (!f->depth.values[i] || f->is_found[i]) continue;
        gather_region(f, i);
        name_region(f, grounds[ground].kind);
    }
}

void dk_atlas_name_regions(dk_atlas_page *page, dk_buf *top) {
    region_finder f = {.page = page, .top = top};
    for (size_t i = 0; i < DK_COUNT(grounds); i++) {
        dk_arena *scratch = dk_arena_scratch(page->arena);
        name_ground(&f, i, scratch);
        dk_arena_destroy(scratch);
    }
}
