#include "export/loot/fit_picture.h"

/* The mean of the pixels of `from` that fall on one of a picture `width` by `height`. */
static dk_color resampled(const dk_image *from, int x, int y, int width, int height) {
    const int left = (int)((int64_t)x * from->width / width),
              top = (int)((int64_t)y * from->height / height);
    const int right = (int)((int64_t)(x + 1) * from->width / width),
              bottom = (int)((int64_t)(y + 1) * from->height / height);
    if (right <= left + 1 && bottom <= top + 1) return dk_image_row(from, top)[left];
    uint64_t red = 0, green = 0, blue = 0, alpha = 0, count = 0;
    for (int row = top; row == top || row < bottom; row++) {
        for (int column = left; column == left || column < right; column++, count++) {
            const dk_color c = dk_image_row(from, row)[column];
            red += (uint64_t)c.r * c.a;
            green += (uint64_t)c.g * c.a;
            blue += (uint64_t)c.b * c.a;
            alpha += c.a;
        }
    }
    if (!alpha) return (dk_color){0};
    return (dk_color){(uint8_t)(red / alpha), (uint8_t)(green / alpha), (uint8_t)(blue / alpha),
                      (uint8_t)(alpha / count)};
}

dk_status dk_fit_picture(const dk_image *from, dk_image *to, dk_image_box square, dk_arena *arena,
                         dk_error *err) {
    const int64_t longer = from->width > from->height ? from->width : from->height;
    const int width = (int)((int64_t)square.width * from->width / longer);
    const int height = (int)((int64_t)square.width * from->height / longer);
    const int left = square.x + (square.width - width) / 2,
              top = square.y + (square.width - height) / 2;
    for (int y = 0; y < height; y++) {
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        dk_color *row = dk_image_row(to, top + y) + left;
        for (int x = 0; x < width; x++)
            row[x] = dk_color_over(row[x], resampled(from, x, y, width, height));
    }
    return DK_OK;
}
