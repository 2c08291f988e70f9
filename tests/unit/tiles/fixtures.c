#include "tiles/fixtures.h"

#include <stdio.h>

static const dk_tileset *load(dk_arena *arena, const dk_folder *folder) {
    dk_report report = {.arena = arena};
    const dk_tileset *set = NULL;
    const dk_status status = dk_tileset_load(folder, arena, &report, &set);
    if (report.count) fail_msg("%s", report.problems[0].cause);
    assert_int_equal(status, DK_OK);
    return set;
}

const dk_tileset *tiles_bundled(dk_arena *arena, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "data/tiles/%s", name);
    const dk_folder folder = test_read_folder(arena, path);
    return load(arena, &folder);
}

dk_folder tiles_folder(dk_arena *arena, const char *json) {
    dk_error err;
    dk_image sheet;
    assert_int_equal(dk_image_create(83, 35, arena, &sheet, &err), DK_OK);
    dk_image_fill(&sheet, (dk_image_box){0, 0, 83, 35}, (dk_color)DK_RGB(0xffffff));
    for (int tile = 0; tile < 16 * 8; tile++) {
        dk_image_fill(&sheet, (dk_image_box){2 + tile % 16 * 5, 2 + tile / 16 * 4, 4, 3},
                      (dk_color){(uint8_t)tile, 0, 0, 255});
    }
    dk_buf png = dk_buf_in(arena);
    assert_int_equal(dk_png_write(&sheet, &png, &err), DK_OK);
    dk_file *files = DK_NEW(arena, dk_file, 2);
    assert_non_null(files);
    files[0] = test_file(DK_TILESET_FILE, json);
    files[1] = (dk_file){"sheet.png", "sheet.png", png.data, png.size};
    return (dk_folder){.name = "custom", .path = "custom", .files = files, .count = 2};
}

const dk_tileset *tiles_custom(dk_arena *arena, const char *json) {
    const dk_folder folder = tiles_folder(arena, json);
    return load(arena, &folder);
}

dk_map *tiles_map(dk_arena *arena, const dk_tileset *set, const char *rows, dk_edge edge) {
    dk_grid_options options = dk_grid_defaults();
    options.alphabet = dk_tileset_alphabet(set);
    options.edge = edge;
    const dk_file file = test_file("grid.txt", rows);
    dk_map *map = NULL;
    dk_error err;
    if (dk_map_read_grid(&file, &options, arena, &map, &err) != DK_OK) fail_msg("%s", err.cause);
    return map;
}
