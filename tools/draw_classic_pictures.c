/* Draws the pictures of the bundled classic loot pack: each name's sprite on a seashore.
 * Usage: draw_classic_pictures FOLDER. `make loot-pictures` runs it. */
#include <limits.h>
#include <stdio.h>

#include "delvekit/loot_export.h"

enum { SIDE = DK_LOOT_SPRITE_SIDE, ZOOM = 4 };

static void paint_shore(dk_image *picture) {
    static const struct {
        int top;
        dk_color color;
    } bands[] = {{0, DK_RGB(0x8fc7e0)},  {9, DK_RGB(0xaad8e6)},  {17, DK_RGB(0xcbe7e6)},
                 {23, DK_RGB(0xf3eccf)}, {27, DK_RGB(0x3f8fb0)}, {32, DK_RGB(0x5db3c0)},
                 {37, DK_RGB(0xe9f5ef)}, {38, DK_RGB(0xd9bf8a)}, {41, DK_RGB(0xead5a0)}};
    for (size_t i = 0; i < DK_COUNT(bands); i++)
        dk_image_fill(picture, (dk_image_box){0, bands[i].top, SIDE, SIDE}, bands[i].color);
}

static void round_corners(dk_image *picture) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const int across = x < SIDE / 2 ? x : SIDE - 1 - x;
            const int down = y < SIDE / 2 ? y : SIDE - 1 - y;
            if (across + down < 2) dk_image_row(picture, y)[x] = (dk_color){0};
        }
}

/* At the size of a card's portrait, so that viewers which always smooth have nothing to blur. */
static dk_status write_enlarged(const dk_image *picture, dk_buf *png, dk_error *err) {
    dk_image large;
    DK_TRY(dk_image_create(SIDE * ZOOM, SIDE * ZOOM, png->arena, &large, err));
    for (int y = 0; y < large.height; y++)
        for (int x = 0; x < large.width; x++)
            dk_image_row(&large, y)[x] = dk_image_row(picture, y / ZOOM)[x / ZOOM];
    return dk_png_write(&large, png, err);
}

static dk_status draw(const char *name, bool is_monster, dk_buf *png, dk_error *err) {
    const dk_loot_monster monster = {.name = name};
    const dk_loot_base base = {.name = name, .kind = "misc"};
    dk_image sprite, picture;
    DK_TRY(is_monster ? dk_loot_draw_monster(&monster, png->arena, &sprite, err)
                      : dk_loot_draw_item(&base, NULL, png->arena, &sprite, err));
    DK_TRY(dk_image_create(SIDE, SIDE, png->arena, &picture, err));
    paint_shore(&picture);
    round_corners(&picture);
    dk_image_blend(&picture, 0, 0, &sprite, (dk_image_box){0, 0, SIDE, SIDE});
    return write_enlarged(&picture, png, err);
}

static FILE *open_in(const char *folder, const char *name, const char *mode) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, mode);
    if (!file) perror(path);
    return file;
}

static bool is_monster(const char *folder, const char *name) {
    FILE *monsters = open_in(folder, "monstats.txt", "r");
    char first_cell[100];
    bool found = false;
    while (monsters && !found && fscanf(monsters, " %99[^\t]%*[^\n]", first_cell) == 1)
        found = !strcmp(first_cell, name);
    if (monsters) fclose(monsters);
    return found;
}

static bool save(const char *folder, const char *name, const char *path, dk_arena *arena) {
    dk_buf png = dk_buf_in(arena);
    dk_error err;
    if (draw(name, is_monster(folder, name), &png, &err) != DK_OK) {
        fprintf(stderr, "%s: %s\n", name, err.cause);
        return false;
    }
    FILE *file = open_in(folder, path, "wb");
    if (!file) return false;
    const bool written = fwrite(png.data, 1, png.size, file) == png.size;
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv) {
    FILE *list = argc == 2 ? open_in(argv[1], "images.txt", "r") : NULL;
    if (!list) return 1;
    dk_arena *arena = dk_arena_create(0);
    char name[100], path[100];
    bool ok = arena != NULL;
    while (ok && fscanf(list, " %99[^\t] %99[^\n]", name, path) == 2)
        ok = save(argv[1], name, path, arena);
    fclose(list);
    dk_arena_destroy(arena);
    return !ok;
}
