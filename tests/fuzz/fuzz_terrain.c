/* Grid files, mask files and tile sets, and drawing the one with the other. */
#include "delvekit/atlas.h"
#include "delvekit/tileset.h"
#include "support.h"

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const dk_folder folder = fuzz_folder(data, size, arena);
    const dk_tileset *set = dk_folder_find(&folder, DK_TILESET_FILE)
                                ? fuzz_load(&dk_tiles_kind, &folder, arena)
                                : fuzz_default(&dk_tiles_kind);
    const dk_file *grid = dk_folder_find(&folder, "grid"),
                  *masks = dk_folder_find(&folder, "masks");
    if (!set || !grid) return;
    dk_grid_options options = dk_grid_defaults();
    options.alphabet = dk_tileset_alphabet(set);
    options.edge = (dk_edge)(size % 3);
    dk_map *map;
    dk_error err;
    if (dk_map_read_grid(grid, &options, arena, &map, &err) != DK_OK) return;
    if (masks && dk_map_read_masks(map, masks, arena, &err) != DK_OK) return;

    dk_buf json = fuzz_begin_json(arena);
    dk_map_write_json(map, &json);
    if (dk_map_write_tiles(map, set, &json, &err) == DK_OK) fuzz_end_json(&json);
    dk_image picture;
    if (map->width * map->height > 64) return;
    dk_map_draw(map, set, arena, &picture, &err);
    dk_buf out = dk_buf_in(arena);
    dk_map_write_picture(map, set, &(dk_map_picture_options){.tile_size = 1 + (int)(size % 9)},
                         &out, &err);
    dk_map_write_atlas(map, &(dk_atlas_options){.overlay = (dk_atlas_overlay)(size / 3 % 3)}, &out,
                       &err);
}
