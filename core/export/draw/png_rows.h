/* Compresses the rows of a PNG, one at a time, into a zlib stream.
 *
 * Drawings and tiles repeat themselves exactly, so rows are not filtered, and matches are looked
 * for where a picture has them: beside, above, and a whole number of tiles away. The general
 * libraries cannot be told that. On a tiled map ISA-L's files are a third larger than zlib's, and
 * libdeflate at its fastest takes half of zlib's time. */
#ifndef DELVEKIT_EXPORT_DRAW_PNG_ROWS_H
#define DELVEKIT_EXPORT_DRAW_PNG_ROWS_H

#include "delvekit/buf.h"

/* Where a row of tiles repeats itself. It is a hint: a wrong one costs only size. */
typedef struct dk_tile_repeats {
    int tile_width; /* In pixels. */
    /* For each tile, how many tiles to its left the same one lies, or 0. May be NULL. */
    const uint16_t *distances;
} dk_tile_repeats;

typedef struct dk_png_rows dk_png_rows;

/* Begins a stream at the end of `out`. NULL when out of memory. */
dk_png_rows *dk_png_rows_begin(int width, int height, int pixel_bytes, dk_arena *arena,
                               dk_buf *out);

/* Where to put the next row's pixels. One byte past them may be written too. */
uint8_t *dk_png_rows_next(dk_png_rows *rows);

/* Compresses that row. */
void dk_png_rows_add(dk_png_rows *rows, dk_tile_repeats repeats);

void dk_png_rows_end(dk_png_rows *rows);

/* Appends a number as PNG and zlib write them, with its highest byte first. */
void dk_png_put_number(dk_buf *out, uint32_t number);

#endif
