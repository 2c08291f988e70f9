/* A map as pixels, painted a band at a time from its stamps. */
#include "delvekit/limits.h"
#include "export/draw/bands.h"
#include "export/terrain/picture/labels.h"
#include "export/terrain/picture/stamps.h"

enum {
    BAND_BYTES = 256 << 10,
    /* In looking for a run of cells that a row has had before: how many earlier cells are tried,
     * and how long a run is enough. */
    REPEAT_TRIES = 16,
    REPEAT_RUN = 4
};

typedef struct map_painter {
    const dk_map *map;
    dk_arena *arena;
    dk_stamps stamps;
    dk_picture_labels labels;
    dk_image band;
    /* For the row of cells being painted. Columns count from 1, and 0 is none. */
    uint16_t *last_column; /* By stamp. */
    uint16_t *column_before, *repeats;
} map_painter;

/* For each cell, how far back the longest run like the one that it begins lies. */
static void find_repeats(map_painter *p, const uint32_t *cells) {
    const int width = p->map->width;
    for (int x = 0; x < width; x++) {
        p->column_before[x] = p->last_column[cells[x]];
        p->last_column[cells[x]] = (uint16_t)(x + 1);
        p->repeats[x] = 0;
        int longest = 0;
        for (int tries = 0, at = p->column_before[x];
             at && tries < REPEAT_TRIES && longest < REPEAT_RUN;
             tries++, at = p->column_before[at - 1]) {
            int run = 1;
            while (run < REPEAT_RUN && x + run < width && cells[at - 1 + run] == cells[x + run])
                run++;
            if (run <= longest) continue;
            longest = run;
            p->repeats[x] = (uint16_t)(x + 1 - at);
        }
    }
    for (int x = 0; x < width; x++) p->last_column[cells[x]] = 0;
}

/* A band lies within one row of cells. */
static bool paint_band(void *painter, int top, dk_band *out) {
    map_painter *p = painter;
    const dk_stamps *stamps = &p->stamps;
    const uint32_t *cells = stamps->of_cell + (size_t)(top / stamps->height) * p->map->width;
    const int within = top % stamps->height;
    if (!within) find_repeats(p, cells);
    *out = (dk_band){.image = p->band, .repeats = {stamps->width, p->repeats}};
    out->image.height = dk_least(p->band.height, stamps->height - within);
    for (int y = 0; y < out->image.height; y++) {
        dk_color *to = dk_image_row(&out->image, y);
        for (int x = 0; x < p->map->width; x++, to += stamps->width)
            memcpy(to, dk_image_row(&stamps->strip, (int)cells[x] * stamps->height + within + y),
                   (size_t)stamps->width * sizeof *to);
    }
    for (size_t i = 0; i < p->labels.count; i++) {
        const dk_picture_label *label = &p->labels.items[i];
        if (label->at.y < top + out->image.height && label->at.y + label->image.height > top)
            dk_image_blend(&out->image, label->at.x, label->at.y - top, &label->image,
                           (dk_image_box){0, 0, label->image.width, label->image.height});
    }
    return dk_arena_checkpoint(p->arena);
}

/* A tile keeps its proportions. */
static dk_xy tile_of_width(const dk_tileset *set, int width) {
    return (dk_xy){width,
                   dk_most((set->tile_height * width + set->tile_width / 2) / set->tile_width, 1)};
}

static bool fits(const dk_map *map, dk_xy tile) {
    return (int64_t)map->width * tile.x * map->height * tile.y <= DK_MAX_PICTURE_PIXELS;
}

static dk_status choose_tile(const dk_map *map, const dk_tileset *set, int tile_size, dk_xy *out,
                             dk_error *err) {
    if (tile_size) DK_TRY(dk_check_range("tile_size", tile_size, 1, DK_MAX_MAP_TILE_SIZE, err));
    *out = tile_of_width(set, tile_size ? tile_size : set->tile_width);
    if (fits(map, *out)) return DK_OK;
    int largest = dk_least(out->x, DK_MAX_MAP_TILE_SIZE);
    while (largest && !fits(map, tile_of_width(set, largest))) largest--;
    const long long width = (long long)map->width * out->x;
    const long long height = (long long)map->height * out->y;
    if (!largest) return dk_image_check_size(width, height, err);
    return DK_FAIL(err, DK_ERR_LIMIT,
                   "a picture of %lld x %lld pixels is past the limit of %d million pixels; the "
                   "largest tile_size that fits is %d",
                   width, height, DK_MAX_PICTURE_PIXELS / 1000000, largest);
}

/* `arena` may be NULL, for want of memory. */
static dk_status prepare(const dk_map *map, const dk_tileset *set,
                         const dk_map_picture_options *options, dk_arena *arena,
                         dk_banded_picture *out, dk_error *err) {
    dk_xy tile;
    DK_TRY(choose_tile(map, set, options->tile_size, &tile, err));
    map_painter *p = arena ? DK_NEW(arena, map_painter, 1) : NULL;
    if (!p) return DK_FAIL_MEMORY(err);
    *p = (map_painter){.map = map, .arena = arena};
    dk_tiling tiling;
    DK_TRY(dk_tiling_begin(map, set, arena, &tiling, err));
    DK_TRY(dk_stamps_make(&tiling, tile.x, tile.y, arena, &p->stamps, err));
    if (options->labels) DK_TRY(dk_picture_labels_make(map, tile, arena, &p->labels, err));

    const int width = map->width * tile.x;
    const int rows = dk_least(BAND_BYTES / (int)sizeof(dk_color) / width + 1, tile.y);
    DK_TRY(dk_image_create(width, rows, arena, &p->band, err));
    p->last_column = DK_NEW(arena, uint16_t, p->stamps.count);
    p->column_before = DK_NEW(arena, uint16_t, (size_t)map->width);
    p->repeats = DK_NEW(arena, uint16_t, (size_t)map->width);
    if (!p->last_column || !p->column_before || !p->repeats) return DK_FAIL_MEMORY(err);
    *out = (dk_banded_picture){.width = width,
                               .height = map->height * tile.y,
                               .is_opaque = dk_image_is_opaque(&p->stamps.strip),
                               .swatches = p->labels.count ? NULL : &p->stamps.strip,
                               .paint = paint_band,
                               .painter = p};
    return DK_OK;
}

dk_map_picture_options dk_map_picture_defaults(void) {
    return (dk_map_picture_options){0};
}

dk_status dk_map_draw(const dk_map *map, const dk_tileset *set, dk_arena *arena, dk_image *out,
                      dk_error *err) {
    const dk_map_picture_options options = dk_map_picture_defaults();
    dk_arena *scratch = dk_arena_scratch(arena);
    dk_banded_picture picture;
    dk_status status = prepare(map, set, &options, scratch, &picture, err);
    if (status == DK_OK) status = dk_banded_paint(&picture, arena, out, err);
    dk_arena_destroy(scratch);
    return status;
}

dk_status dk_map_write_picture(const dk_map *map, const dk_tileset *set,
                               const dk_map_picture_options *options, dk_buf *out, dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(out->arena);
    dk_banded_picture picture;
    dk_status status = prepare(map, set, options, scratch, &picture, err);
    if (status == DK_OK) status = dk_banded_write_png(&picture, out, err);
    dk_arena_destroy(scratch);
    return status;
}

dk_status dk_map_write_png(const dk_map *map, const dk_tileset *set, dk_buf *out, dk_error *err) {
    const dk_map_picture_options options = dk_map_picture_defaults();
    return dk_map_write_picture(map, set, &options, out, err);
}
