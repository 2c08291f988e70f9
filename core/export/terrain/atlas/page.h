/* An atlas page while it is being drawn, and the passes that draw it.
 *
 * Lengths are in tenths of a pixel, from the map's north-west corner. When memory runs out the
 * output buffer fails and the passes do nothing more, so the caller checks once, at the end. */
#ifndef EXPORT_TERRAIN_ATLAS_PAGE_H
#define EXPORT_TERRAIN_ATLAS_PAGE_H

#include "delvekit/atlas.h"
#include "delvekit/rng.h"
#include "export/terrain/atlas/palette.h"
#include "export/terrain/label_space.h"

enum { DK_ATLAS_PIXEL = 10 };

/* Values at evenly spaced points of the page, the first of them on its corner. */
typedef struct dk_atlas_field {
    int columns, rows, pitch;
    uint8_t *values;
} dk_atlas_field;

/* What a cell has beside its ground. */
enum { DK_ATLAS_RIVER = 1, DK_ATLAS_ROAD = 2, DK_ATLAS_TOWN = 4, DK_ATLAS_ENTRANCE = 8 };

/* What it costs a name to cover each. Symbols keep off ways altogether. */
enum { DK_ATLAS_COAST_COST = 2, DK_ATLAS_PEAK_COST = 3, DK_ATLAS_WAY_COST = 6 };

typedef struct dk_atlas_page {
    const dk_map *map;
    const dk_atlas_options *options;
    const dk_atlas_palette *inks;
    dk_arena *arena;
    dk_buf *out;
    char id[5]; /* Begins every id, so that two maps can share a web page. */

    int cell, width, height;
    int symbol_percent; /* The size of peaks and trees. */
    int text_size;      /* That of a town's name. */

    /* For each cell, row by row. The ground has no roads or rivers: its `w` is sea or lake. */
    char *ground;
    uint8_t *features;
    dk_atlas_field
        letters;          /* The ground again, with the straight sides of its cells made ragged. */
    dk_label_space space; /* What is drawn so far, which names and symbols keep off. */
    bool has_compass;
} dk_atlas_page;

/* A zeroed array; or NULL, and the page has failed. */
void *dk_atlas_array(const dk_atlas_page *page, dk_arena *arena, size_t count, size_t size);

/* Appends `part` to the page, which fails if that has. */
void dk_atlas_append(const dk_atlas_page *page, const dk_buf *part);

static inline uint64_t dk_atlas_hash(int64_t x, int64_t y, uint64_t salt) {
    return dk_mix(dk_mix((uint64_t)x + salt * DK_RNG_STEP) + (uint64_t)y);
}

static inline dk_xy dk_atlas_middle(const dk_atlas_page *page, int column, int row) {
    return (dk_xy){column * page->cell + page->cell / 2, row * page->cell + page->cell / 2};
}

static inline dk_xy dk_atlas_place_at(const dk_atlas_page *page, const dk_place *place) {
    return dk_atlas_middle(page, (int)(place->x - page->map->x), (int)(place->y - page->map->y));
}

/* The town nearest to a point, or NULL. */
const dk_place *dk_atlas_nearest_town(const dk_atlas_page *page, dk_xy at);

/* ---- The passes, in their order. Those that take `top` write to it what goes over the scenery. */

dk_status dk_atlas_read_ground(dk_atlas_page *page, dk_error *err);
void dk_atlas_price_ground(dk_atlas_page *page);
void dk_atlas_define_symbols(const dk_atlas_page *page);
void dk_atlas_draw_washes(dk_atlas_page *page);
void dk_atlas_draw_water(dk_atlas_page *page);
void dk_atlas_draw_roads(dk_atlas_page *page, dk_buf *top);
void dk_atlas_draw_places(dk_atlas_page *page, dk_buf *top);
void dk_atlas_name_regions(dk_atlas_page *page, dk_buf *top);
void dk_atlas_draw_compass(dk_atlas_page *page, dk_buf *top);
void dk_atlas_draw_scenery(dk_atlas_page *page);
void dk_atlas_draw_overlay(dk_atlas_page *page);

/* The width of one of the overlay's hexes or squares, in cells. */
int dk_atlas_overlay_cells(const dk_atlas_page *page);

/* The whole sheet, which the map lies within. */
dk_image_box dk_atlas_sheet(const dk_atlas_page *page);
void dk_atlas_draw_margins(const dk_atlas_page *page, const char *title);

#endif
