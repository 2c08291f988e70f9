/* Pictures in memory, and their PNG form. All arithmetic is on integers, so pixels are the same on
 * every machine. */
#ifndef DELVEKIT_IMAGE_H
#define DELVEKIT_IMAGE_H

#include "delvekit/buf.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Alpha is straight, not premultiplied; 255 is opaque. */
typedef struct dk_color {
    uint8_t r, g, b, a;
} dk_color;

/* An initialiser for the opaque colour 0xRRGGBB. */
#define DK_RGB(hex)                                                                                \
    { ((hex) >> 16) & 255, ((hex) >> 8) & 255, (hex)&255, 255 }

typedef struct dk_image {
    int width, height;
    dk_color *pixels; /* Row by row from the top. */
} dk_image;

typedef struct dk_image_box {
    int x, y, width, height;
} dk_image_box;

static inline dk_color *dk_image_row(const dk_image *image, int y) {
    return image->pixels + (size_t)y * (size_t)image->width;
}

/* DK_ERR_LIMIT for more than DK_MAX_PICTURE_PIXELS, DK_ERR_BAD_OPTION for none. */
dk_status dk_image_check_size(int64_t width, int64_t height, dk_error *err);

/* A transparent picture. The size is checked before any memory is taken. */
dk_status dk_image_create(int64_t width, int64_t height, dk_arena *arena, dk_image *out,
                          dk_error *err);

/* `top` laid over `bottom`. */
dk_color dk_color_over(dk_color bottom, dk_color top);

/* These three ignore whatever lies outside either picture. Fill and blit replace pixels; blend lays
 * them over what is there. `x` and `y` are where the top left of `part` goes. */
void dk_image_fill(dk_image *image, dk_image_box box, dk_color color);
void dk_image_blit(dk_image *to, int x, int y, const dk_image *from, dk_image_box part);
void dk_image_blend(dk_image *to, int x, int y, const dk_image *from, dk_image_box part);

/* Appends a PNG, with a palette or without alpha wherever that loses nothing. */
dk_status dk_png_write(const dk_image *image, dk_buf *out, dk_error *err);

/* Reads any PNG of up to `max_pixels`. A larger one is DK_ERR_LIMIT, before memory is taken for it;
 * a damaged one is DK_ERR_BAD_CONTENT. */
dk_status dk_png_read(const void *bytes, size_t size, int64_t max_pixels, dk_arena *arena,
                      dk_image *out, dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
