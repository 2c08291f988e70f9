#include "delvekit/image.h"

#include "delvekit/limits.h"

dk_status dk_image_check_size(int64_t width, int64_t height, dk_error *err) {
    if (width < 1 || height < 1)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "a picture of %lld x %lld pixels is empty",
                       (long long)width, (long long)height);
    if (width > DK_MAX_PICTURE_PIXELS / height)
        return DK_FAIL(err, DK_ERR_LIMIT,
                       "a picture of %lld x %lld pixels is past the limit of %d million pixels",
                       (long long)width, (long long)height, DK_MAX_PICTURE_PIXELS / 1000000);
    return DK_OK;
}

dk_status dk_image_create(int64_t width, int64_t height, dk_arena *arena, dk_image *out,
                          dk_error *err) {
    DK_TRY(dk_image_check_size(width, height, err));
    dk_color *pixels = DK_NEW(arena, dk_color, (size_t)(width * height));
    if (!pixels) return DK_FAIL_MEMORY(err);
    *out = (dk_image){.width = (int)width, .height = (int)height, .pixels = pixels};
    return DK_OK;
}

dk_color dk_color_over(dk_color bottom, dk_color top) {
    if (top.a == 255) return top;
    if (top.a == 0) return bottom;
    const unsigned above = top.a * 255U;
    const unsigned below = bottom.a * (255U - top.a);
    const unsigned total = above + below;
    return (dk_color){.r = (uint8_t)((top.r * above + bottom.r * below + total / 2) / total),
                      .g = (uint8_t)((top.g * above + bottom.g * below + total / 2) / total),
                      .b = (uint8_t)((top.b * above + bottom.b * below + total / 2) / total),
                      .a = (uint8_t)((total + 127) / 255)};
}

/* Cuts `box` down to what lies in the picture, and tells whether anything is left. */
static bool clip(dk_image_box *box, const dk_image *image) {
    if (box->x < 0) {
        box->width += box->x;
        box->x = 0;
    }
    if (box->y < 0) {
        box->height += box->y;
        box->y = 0;
    }
    if (box->width > image->width - box->x) box->width = image->width - box->x;
    if (box->height > image->height - box->y) box->height = image->height - box->y;
    return box->width > 0 && box->height > 0;
}

void dk_image_fill(dk_image *image, dk_image_box box, dk_color color) {
    if (!clip(&box, image)) return;
    dk_color *first = dk_image_row(image, box.y) + box.x;
    for (int x = 0; x < box.width; x++) first[x] = color;
    for (int y = 1; y < box.height; y++)
        memcpy(dk_image_row(image, box.y + y) + box.x, first, (size_t)box.width * sizeof color);
}

typedef void row_copier(dk_color *to, const dk_color *from, int count);

static void replace_row(dk_color *to, const dk_color *from, int count) {
    memmove(to, from, (size_t)count * sizeof *to);
}

static void blend_row(dk_color *to, const dk_color *from, int count) {
    for (int x = 0; x < count; x++) to[x] = dk_color_over(to[x], from[x]);
}

static void copy_part(dk_image *to, int x, int y, const dk_image *from, dk_image_box part,
                      row_copier *copy_row) {
    const int shift_x = x - part.x;
    const int shift_y = y - part.y;
    if (!clip(&part, from)) return;
    dk_image_box target = {part.x + shift_x, part.y + shift_y, part.width, part.height};
    if (!clip(&target, to)) return;
    for (int row = target.y; row < target.y + target.height; row++)
        copy_row(dk_image_row(to, row) + target.x,
                 dk_image_row(from, row - shift_y) + (target.x - shift_x), target.width);
}

void dk_image_blit(dk_image *to, int x, int y, const dk_image *from, dk_image_box part) {
    copy_part(to, x, y, from, part, replace_row);
}

void dk_image_blend(dk_image *to, int x, int y, const dk_image *from, dk_image_box part) {
    copy_part(to, x, y, from, part, blend_row);
}
