/* Draws the bundled sheets into data/tiles. Run by `make tile-sheets`. */
#include <errno.h>
#include <stdio.h>

#include "sheets.h"

static dk_status save(const dk_image *sheet, const char *path, dk_arena *arena, dk_error *err) {
    dk_buf png = dk_buf_in(arena);
    DK_TRY(dk_png_write(sheet, &png, err));
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(png.data, 1, png.size, file) == png.size;
    if (file && fclose(file) == 0 && written) return DK_OK;
    return DK_FAIL(err, DK_ERR_SYSTEM, "cannot write %s: %s", path, strerror(errno));
}

static dk_status draw_sheets(dk_arena *arena, dk_error *err) {
    dk_image sheet;
    DK_TRY(draw_default_sheet(arena, &sheet, err));
    DK_TRY(save(&sheet, "data/tiles/default/default.png", arena, err));
    DK_TRY(draw_blob_sheet(arena, &sheet, err));
    return save(&sheet, "data/tiles/blob/blob.png", arena, err);
}

int main(void) {
    dk_error err;
    dk_arena *arena = dk_arena_create(0);
    const dk_status status = arena ? draw_sheets(arena, &err) : DK_FAIL_MEMORY(&err);
    if (status != DK_OK) fprintf(stderr, "%s\n", err.cause);
    dk_arena_destroy(arena);
    return status == DK_OK ? 0 : 1;
}
