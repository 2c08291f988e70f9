/* A map's tiles as JSON, for a client that draws them itself. */
#include "delvekit/json.h"
#include "export/terrain/tiling.h"

static void write_overlays(const dk_tiling *tiling, dk_buf *out) {
    dk_json_array(out, "overlays");
    for (size_t i = 0; i < tiling->overlay_count; i++) {
        const dk_overlay *overlay = &tiling->overlays[i];
        dk_json_object(out, NULL);
        dk_json_int(out, "column", overlay->x);
        dk_json_int(out, "row", overlay->y);
        dk_json_int(out, "tile", overlay->tile);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

dk_status dk_map_write_tiles(const dk_map *map, const dk_tileset *set, dk_buf *out, dk_error *err) {
    dk_tiling tiling;
    DK_TRY(dk_tiling_begin(map, set, out->arena, &tiling, err));
    dk_json_array(out, "tiles");
    for (int y = 0; y < map->height && dk_buf_checkpoint(out); y++) {
        dk_json_array(out, NULL);
        for (int x = 0; x < map->width; x++)
            dk_json_int(out, NULL, dk_tiling_cell(&tiling, x, y).tile);
        dk_json_end_array(out);
    }
    dk_json_end_array(out);
    write_overlays(&tiling, out);
    return dk_buf_status(out, err);
}
