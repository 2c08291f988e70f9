#include "delvekit/limits.h"
#include "terrain/draw/canvas.h"

dk_status dk_canvas_create(const dk_land *land, const dk_window *window, dk_arena *arena,
                           dk_canvas *out, dk_error *err) {
    DK_TRY(dk_check_range("x", window->x, -DK_MAX_WORLD_COORDINATE, DK_MAX_WORLD_COORDINATE, err));
    DK_TRY(dk_check_range("y", window->y, -DK_MAX_WORLD_COORDINATE, DK_MAX_WORLD_COORDINATE, err));
    DK_TRY(dk_check_range("width", window->width, 1, DK_MAX_MAP_SIDE, err));
    DK_TRY(dk_check_range("height", window->height, 1, DK_MAX_MAP_SIDE, err));

    dk_draft draft;
    DK_TRY(dk_draft_create(window->width, window->height, arena, &draft, err));
    draft.map->x = window->x;
    draft.map->y = window->y;
    draft.map->generated = true;
    *out = (dk_canvas){.land = land,
                       .draft = draft,
                       .left = (int)window->x - DK_MAP_APRON,
                       .top = (int)window->y - DK_MAP_APRON,
                       .width = window->width + 2 * DK_MAP_APRON,
                       .height = window->height + 2 * DK_MAP_APRON,
                       .cells = dk_draft_row(&draft, -DK_MAP_APRON) - DK_MAP_APRON,
                       .arena = arena};
    return DK_OK;
}

dk_status dk_canvas_draw(const dk_canvas *canvas, bool with_roads, dk_error *err) {
    dk_draw_ground(canvas);
    DK_TRY(dk_draw_rivers(canvas, err));
    if (with_roads) DK_TRY(dk_draw_roads(canvas, err));
    dk_draft_mask(&canvas->draft, canvas->land->isa);
    return DK_OK;
}

dk_status dk_world_generate(const dk_world_options *options, const dk_window *window,
                            const dk_rng *rng, dk_arena *arena, dk_map **out, dk_error *err) {
    dk_land land;
    dk_canvas canvas;
    DK_TRY(dk_land_create(options, rng, dk_isa_best(), &land, err));
    DK_TRY(dk_canvas_create(&land, window, arena, &canvas, err));
    DK_TRY(dk_canvas_draw(&canvas, true, err));
    *out = canvas.draft.map;
    return DK_OK;
}
