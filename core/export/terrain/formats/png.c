/* A map as pixels. */
#include "export/terrain/tiling.h"

dk_status dk_map_draw(const dk_map *map, const dk_tileset *set, dk_arena *arena, dk_image *out,
                      dk_error *err) {
    const int width = set->tile_width, height = set->tile_height;
    DK_TRY(dk_image_create((int64_t)map->width * width, (int64_t)map->height * height, arena, out,
                           err));
    dk_tiling tiling;
    DK_TRY(dk_tiling_begin(map, set, arena, &tiling, err));
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            const dk_image_box box = dk_tileset_box(set, dk_tiling_cell(&tiling, x, y).tile);
            dk_image_blit(out, x * width, y * height, &set->sheet, box);
        }
    }
    for (size_t i = 0; i < tiling.overlay_count; i++) {
        const dk_overlay *overlay = &tiling.overlays[i];
        dk_image_blend(out, overlay->x * width, overlay->y * height, &set->sheet,
                       dk_tileset_box(set, overlay->tile));
    }
    return DK_OK;
}

dk_status dk_map_write_png(const dk_map *map, const dk_tileset *set, dk_buf *out, dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(out->arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    dk_image picture;
    dk_status status = dk_map_draw(map, set, scratch, &picture, err);
    if (status == DK_OK) status = dk_png_write(&picture, out, err);
    dk_arena_destroy(scratch);
    return status;
}
