#include "terrain/draw/canvas.h"

#include "delvekit/limits.h"

dk_status dk_world_canvas_create(const dk_land *land, const dk_window *window,
                                 dk_world_extras extras, dk_arena *arena, dk_world_canvas *out,
                                 dk_error *err) {
    DK_TRY(dk_check_range("x", window->x, -DK_MAX_WORLD_COORDINATE, DK_MAX_WORLD_COORDINATE, err));
    DK_TRY(dk_check_range("y", window->y, -DK_MAX_WORLD_COORDINATE, DK_MAX_WORLD_COORDINATE, err));
    DK_TRY(dk_check_range("width", window->width, 1, DK_MAX_MAP_SIDE, err));
    DK_TRY(dk_check_range("height", window->height, 1, DK_MAX_MAP_SIDE, err));

    dk_map_builder builder;
    DK_TRY(dk_map_builder_create(window->width, window->height, arena, &builder, err));
    builder.map->x = window->x;
    builder.map->y = window->y;
    builder.map->generated = true;
    *out = (dk_world_canvas){.land = land,
                             .builder = builder,
                             .left = (int)window->x - DK_MAP_APRON,
                             .top = (int)window->y - DK_MAP_APRON,
                             .width = window->width + 2 * DK_MAP_APRON,
                             .height = window->height + 2 * DK_MAP_APRON,
                             .cells = dk_map_builder_row(&builder, -DK_MAP_APRON) - DK_MAP_APRON,
                             .dungeon_version = extras.dungeon_version,
                             .arena = arena};
    const size_t cell_count = (size_t)window->width * (size_t)window->height;
    for (dk_map_layer layer = 0; layer < DK_MAP_LAYERS; layer++) {
        if (!(extras.layers >> layer & 1)) continue;
        builder.map->layers[layer] = out->layers[layer] = DK_NEW(arena, int16_t, cell_count);
        if (!out->layers[layer]) return DK_FAIL_MEMORY(err);
    }
    return DK_OK;
}
