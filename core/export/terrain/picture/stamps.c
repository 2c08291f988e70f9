#include "export/terrain/picture/stamps.h"

#include "export/draw/scene.h"

/* How much of pixel `from` of `from_count` lies under pixel `to` of `to_count`. */
static int64_t overlap(int from, int from_count, int to, int to_count) {
    return dk_least((from + 1) * to_count, (to + 1) * from_count) -
           dk_most(from * to_count, to * from_count);
}

/* The mean of the pixels under one pixel of a resized copy, weighted by area and opacity. */
static dk_color mean_under(const dk_image *from, const dk_image *to, int x, int y) {
    int64_t r = 0, g = 0, b = 0, a = 0;
    for (int row = y * from->height / to->height; row * to->height < (y + 1) * from->height; row++)
        for (int at = x * from->width / to->width; at * to->width < (x + 1) * from->width; at++) {
            const dk_color pixel = dk_image_row(from, row)[at];
            const int64_t weight = overlap(at, from->width, x, to->width) *
                                   overlap(row, from->height, y, to->height) * pixel.a;
            r += pixel.r * weight;
            g += pixel.g * weight;
            b += pixel.b * weight;
            a += weight;
        }
    if (!a) return (dk_color){0};
    const int64_t area = (int64_t)from->width * from->height;
    return (dk_color){(uint8_t)((r + a / 2) / a), (uint8_t)((g + a / 2) / a),
                      (uint8_t)((b + a / 2) / a), (uint8_t)((a + area / 2) / area)};
}

static void resize(const dk_image *from, dk_image *to) {
    if (from->width == to->width && from->height == to->height) {
        dk_image_blit(to, 0, 0, from, (dk_image_box){0, 0, from->width, from->height});
        return;
    }
    for (int y = 0; y < to->height; y++)
        for (int x = 0; x < to->width; x++) dk_image_row(to, y)[x] = mean_under(from, to, x, y);
}

static dk_image stamp_at(const dk_stamps *stamps, uint32_t number) {
    return (dk_image){stamps->width, stamps->height,
                      dk_image_row(&stamps->strip, (int)number * stamps->height)};
}

typedef struct stamp_maker {
    const dk_tiling *tiling;
    dk_stamps *stamps;
    dk_arena *arena;
    uint32_t *of_tile; /* Each plus 1, once the tile is used. */
    dk_image tile;     /* One at the sheet's size. */
} stamp_maker;

static uint32_t *cell_under(const stamp_maker *m, const dk_overlay *overlay) {
    return &m->stamps->of_cell[(size_t)overlay->y * (size_t)m->tiling->map->width + overlay->x];
}

/* Numbers the stamps: first those of the cells with overlays. Until the end each is plus 1. */
static bool number_cells(stamp_maker *m) {
    const dk_tiling *tiling = m->tiling;
    dk_stamps *stamps = m->stamps;
    for (size_t i = 0; i < tiling->overlay_count; i++) {
        uint32_t *cell = cell_under(m, &tiling->overlays[i]);
        if (!*cell) *cell = ++stamps->count;
    }
    uint32_t *cell = stamps->of_cell;
    for (int y = 0; y < tiling->map->height; y++) {
        if (!dk_arena_checkpoint(m->arena)) return false;
        for (int x = 0; x < tiling->map->width; x++, cell++) {
            if (!*cell) {
                uint32_t *shared = &m->of_tile[dk_tiling_cell(tiling, x, y).tile];
                if (!*shared) *shared = ++stamps->count;
                *cell = *shared;
            }
            --*cell;
        }
    }
    return true;
}

/* Lays a tile of the sheet on a stamp, or in place of what the stamp held. */
static bool draw_tile(stamp_maker *m, int tile, uint32_t number, dk_image *spare) {
    const dk_tileset *set = m->tiling->set;
    dk_image stamp = stamp_at(m->stamps, number);
    dk_image_blit(&m->tile, 0, 0, &set->sheet, dk_tileset_box(set, tile));
    resize(&m->tile, spare ? spare : &stamp);
    if (spare) dk_image_blend(&stamp, 0, 0, spare, (dk_image_box){0, 0, stamp.width, stamp.height});
    return dk_arena_checkpoint(m->arena);
}

static bool draw_stamps(stamp_maker *m, dk_image *spare) {
    const dk_tiling *tiling = m->tiling;
    for (int tile = 0; tile < tiling->set->tile_count; tile++)
        if (m->of_tile[tile] && !draw_tile(m, tile, m->of_tile[tile] - 1, NULL)) return false;
    uint32_t begun = 0;
    for (size_t i = 0; i < tiling->overlay_count; i++) {
        const dk_overlay *overlay = &tiling->overlays[i];
        const uint32_t number = *cell_under(m, overlay);
        const int ground = dk_tiling_cell(tiling, overlay->x, overlay->y).tile;
        if (number == begun && !draw_tile(m, ground, begun++, NULL)) return false;
        if (!draw_tile(m, overlay->tile, number, spare)) return false;
    }
    return true;
}

dk_status dk_stamps_make(const dk_tiling *tiling, int width, int height, dk_arena *arena,
                         dk_stamps *out, dk_error *err) {
    const dk_map *map = tiling->map;
    const dk_tileset *set = tiling->set;
    *out = (dk_stamps){.width = width, .height = height};
    out->of_cell = DK_NEW(arena, uint32_t, (size_t)map->width * (size_t)map->height);
    stamp_maker m = {.tiling = tiling, .stamps = out, .arena = arena};
    m.of_tile = DK_NEW(arena, uint32_t, (size_t)set->tile_count);
    if (!out->of_cell || !m.of_tile || !number_cells(&m)) return DK_FAIL_MEMORY(err);
    dk_image spare;
    DK_TRY(dk_image_create(width, (int64_t)height * out->count, arena, &out->strip, err));
    DK_TRY(dk_image_create(width, height, arena, &spare, err));
    DK_TRY(dk_image_create(set->tile_width, set->tile_height, arena, &m.tile, err));
    return draw_stamps(&m, &spare) ? DK_OK : DK_FAIL_MEMORY(err);
}
