#include "export/draw/bands.h"

dk_status dk_banded_paint(const dk_banded_picture *picture, dk_arena *arena, dk_image *out,
                          dk_error *err) {
    DK_TRY(dk_image_create(picture->width, picture->height, arena, out, err));
    dk_band band;
    for (int top = 0; top < picture->height; top += band.image.height) {
        if (!picture->paint(picture->painter, top, &band)) return DK_FAIL_MEMORY(err);
        dk_image_blit(out, 0, top, &band.image,
                      (dk_image_box){0, 0, band.image.width, band.image.height});
    }
    return DK_OK;
}

bool dk_image_is_opaque(const dk_image *image) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++)
        if (image->pixels[i].a != 255) return false;
    return true;
}
