/* Paints the tile sheet, one small scene for each tile. */
#include "export/dungeon/tiled/sheet.h"

#include "delvekit/dungeon_export.h"
#include "export/dungeon/art/inks.h"

/* Shapes are drawn round the middle of the tile. Those of the wall's rim are for its north side or
 * north-east corner, and are turned for the others. */
typedef struct sheet_theme {
    dk_ink floor, floor_lines, wall, wall_lines, rim;
    const char *floors[DK_SHEET_FLOORS];
    const char *wall_pattern, *side;
} sheet_theme;

#define FLAGSTONE "M-50 -50 50 -50 50 50 -50 50 Z "

static const sheet_theme themes[DK_SHEET_THEMES] = {
    {.floor = 0xd9d0bcffU,
     .floor_lines = 0xb5aa93ffU,
     .wall = 0x514c52ffU,
     .wall_lines = 0x3b373dffU,
     .rim = 0x8f8a8cffU,
     .floors = {FLAGSTONE, FLAGSTONE "M-50 -14 -30 -18 -22 -32 -10 -36 M-22 -32 -25 -50",
                FLAGSTONE "M0 -50 0 50 M0 0 50 0",
                FLAGSTONE "M14 20 15 20 M28 28 29 28 M24 8 25 8"},
     .wall_pattern = "M-50 -50 50 -50 M-50 0 50 0 M-50 50 50 50 M-25 -50 -25 0 M25 0 25 50",
     .side = "M-60 -50 60 -50"},
    {.floor = 0xcdb994ffU,
     .floor_lines = 0xae9872ffU,
     .wall = 0x54453affU,
     .wall_lines = 0x40342bffU,
     .rim = 0x8b745cffU,
     .floors = {"M-24 -20 -23 -20 M22 26 23 26", "O-14 -10 7 O8 6 4 M-10 18 -9 18",
                "M-8 6 -2 -6 12 -4 16 8 4 13 Z M-24 -18 -23 -18",
                "M-30 20 -14 16 -4 24 M18 -22 19 -22"},
     .wall_pattern = "M-50 -10 -24 -20 -10 -50 M-24 -20 4 6 30 -2 50 -10 M4 6 -10 50",
     .side = "M-60 -50 -50 -50 -30 -44 -12 -53 10 -43 32 -52 50 -50 60 -50"},
};

static unsigned with_corners(unsigned mask) {
    const unsigned sides = mask & 0x55;
    return (mask | sides << 1 | sides >> 1 | sides << 7) & 0xff;
}

dk_sheet_walls dk_sheet_list_walls(void) {
    dk_sheet_walls walls = {0};
    uint8_t count = 0;
    /* Adding corners never lowers a mask, so going down meets each tile before its aliases. */
    for (int mask = 255; mask >= 0; mask--) {
        const unsigned whole = with_corners((unsigned)mask);
        if (whole != (unsigned)mask) {
            walls.tile_of_mask[mask] = walls.tile_of_mask[whole];
            continue;
        }
        walls.tile_of_mask[mask] = DK_SHEET_PILLAR - count++;
        walls.masks[walls.tile_of_mask[mask]] = (uint8_t)mask;
    }
    return walls;
}

static const dk_xy middle = {DK_HALF_TILE, DK_HALF_TILE};

static void draw_shape(dk_scene *scene, const char *path_data, dk_paint paint, int turns) {
    const int path = dk_scene_path(scene);
    dk_scene_parse_path(scene, path_data);
    const int symbol = dk_scene_symbol(scene);
    dk_scene_layer(scene, path, paint);
    dk_scene_place(scene, (dk_symbol_instance){.symbol = symbol, .at = middle, .turns = turns});
}

static void draw_icon(dk_scene *scene, dk_icon icon) {
    dk_icons icons = {.scene = scene};
    dk_icon_draw(&icons, icon, (dk_symbol_instance){.at = middle, .tint = DK_INK_GOLD});
}

static void draw_floor(dk_scene *scene, const sheet_theme *theme, int variant) {
    scene->background = theme->floor;
    draw_shape(scene, theme->floors[variant], (dk_paint){.line = theme->floor_lines, .width = 5},
               0);
}

static void draw_rim(dk_scene *scene, const sheet_theme *theme, unsigned mask, dk_ink ink,
                     int width) {
    for (int bit = 0; bit < 8; bit++)
        if (mask >> bit & 1)
            draw_shape(scene, bit % 2 ? "M50 -50 51 -51" : theme->side,
                       (dk_paint){.line = ink, .width = width}, bit / 2);
}

static void draw_wall(dk_scene *scene, const sheet_theme *theme, unsigned mask) {
    scene->background = theme->wall;
    draw_shape(scene, theme->wall_pattern, (dk_paint){.line = theme->wall_lines, .width = 6}, 0);
    draw_rim(scene, theme, mask, theme->wall_lines, 68);
    draw_rim(scene, theme, mask, theme->rim, 56);
    draw_rim(scene, theme, mask, DK_INK_BLACK, 18);
}

static void draw_theme_tile(dk_scene *scene, const sheet_theme *theme, int tile,
                            const dk_sheet_walls *walls) {
    if (tile == DK_SHEET_PILLAR && theme == &themes[0]) {
        draw_floor(scene, theme, 0);
        draw_icon(scene, DK_ICON_PILLAR);
    } else if (tile < DK_SHEET_WALLS) {
        draw_wall(scene, theme, walls->masks[tile]);
    } else if (tile == DK_SHEET_STAIRS_UP || tile == DK_SHEET_STAIRS_DOWN) {
        draw_floor(scene, theme, 0);
        draw_icon(scene, tile == DK_SHEET_STAIRS_UP ? DK_ICON_STAIRS_UP : DK_ICON_STAIRS_DOWN);
    } else if (tile >= DK_SHEET_FIRST_FLOOR && tile < DK_SHEET_STAIRS_UP) {
        draw_floor(scene, theme, tile - DK_SHEET_FIRST_FLOOR);
    }
}

static void draw_tile(dk_scene *scene, int tile, const dk_sheet_walls *walls) {
    if (tile < DK_SHEET_FIRST_ICON)
        draw_theme_tile(scene, &themes[tile / DK_SHEET_THEME_TILES], tile % DK_SHEET_THEME_TILES,
                        walls);
    else
        draw_icon(scene, (dk_icon)(tile - DK_SHEET_FIRST_ICON));
}

static dk_status write_sheet(int size, dk_arena *scratch, dk_buf *out, dk_error *err) {
    const dk_sheet_walls walls = dk_sheet_list_walls();
    dk_image sheet;
    DK_TRY(dk_image_create(DK_SHEET_COLUMNS * size, DK_SHEET_ROWS * size, scratch, &sheet, err));
    for (int tile = 0; tile < DK_SHEET_FIRST_ICON + DK_ICON_COUNT; tile++) {
        dk_scene scene = {.arena = scratch, .page = {0, 0, 1, 1}};
        dk_image picture;
        draw_tile(&scene, tile, &walls);
        DK_TRY(dk_scene_paint(&scene, size, scratch, &picture, err));
        dk_image_blit(&sheet, tile % DK_SHEET_COLUMNS * size, tile / DK_SHEET_COLUMNS * size,
                      &picture, (dk_image_box){0, 0, size, size});
    }
    return dk_png_write(&sheet, out, err);
}

dk_status dk_dungeon_write_sized_sheet(int tile_size, dk_buf *out, dk_error *err) {
    DK_TRY(dk_check_range("tile_size", tile_size, DK_MIN_DUNGEON_TILE_SIZE,
                          DK_MAX_DUNGEON_TILE_SIZE, err));
    dk_arena *scratch = dk_arena_scratch(out->arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    const dk_status status = write_sheet(tile_size, scratch, out, err);
    dk_arena_destroy(scratch);
    return status;
}

dk_status dk_dungeon_write_sheet(dk_buf *out, dk_error *err) {
    return dk_dungeon_write_sized_sheet(DK_SHEET_TILE_SIZE, out, err);
}
