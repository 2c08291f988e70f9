/* A picture that is painted a few rows at a time, so that the whole is never in memory. */
#ifndef DELVEKIT_EXPORT_DRAW_BANDS_H
#define DELVEKIT_EXPORT_DRAW_BANDS_H

#include "delvekit/image.h"
#include "export/draw/png_rows.h"

typedef struct dk_band {
    dk_image image; /* As wide as the picture, and at least a row high. */
    dk_tile_repeats repeats;
} dk_band;

typedef struct dk_banded_picture {
    int width, height;
    bool is_opaque;
    /* Pixels that have just the colours of the picture, if they are known without painting it. */
    const dk_image *swatches;
    /* Gives the band that begins at row `top`, which is 0 or where the last band ended. It lasts
     * until the next call. False when the work must stop: see dk_arena_checkpoint(). */
    bool (*paint)(void *painter, int top, dk_band *out);
    void *painter;
} dk_banded_picture;

/* As dk_png_write(). */
dk_status dk_banded_write_png(const dk_banded_picture *picture, dk_buf *out, dk_error *err);

/* Paints the whole picture. */
dk_status dk_banded_paint(const dk_banded_picture *picture, dk_arena *arena, dk_image *out,
                          dk_error *err);

bool dk_image_is_opaque(const dk_image *image);

#endif
