/* Writes PNG files: chooses the form of the pixels, and wraps their compressed rows in chunks. */
#include <libdeflate.h>

#include "export/draw/bands.h"

enum { PALETTE_SIZE = 256, SLOT_BITS = 10, SLOT_COUNT = 1 << SLOT_BITS };

typedef enum png_color_type { RGB = 2, INDEXED = 3, RGBA = 6 } png_color_type;

/* Numbers a picture's colours in the order met. It is searched for every pixel, so it has small,
 * fixed slots of its own: dk_hash_table takes a fifth longer over a small map. */
typedef struct png_palette {
    int count;
    dk_color colors[PALETTE_SIZE];
    uint32_t keys[SLOT_COUNT];
    uint16_t numbers[SLOT_COUNT]; /* From 1; 0 marks a free slot. */
} png_palette;

static uint32_t key_of(dk_color color) {
    uint32_t key;
    memcpy(&key, &color, sizeof key);
    return key;
}

/* The index of `color`, which is added if it is new, or -1 when the palette is full. */
static int palette_index(png_palette *known, dk_color color) {
    const uint32_t key = key_of(color);
    uint32_t slot = (key * 0x9e3779b1U) >> (32 - SLOT_BITS);
    while (known->numbers[slot] && known->keys[slot] != key) slot = (slot + 1) % SLOT_COUNT;
    if (!known->numbers[slot]) {
        if (known->count == PALETTE_SIZE) return -1;
        known->colors[known->count++] = color;
        known->keys[slot] = key;
        known->numbers[slot] = (uint16_t)known->count;
    }
    return known->numbers[slot] - 1;
}

typedef struct png_writer {
    const dk_banded_picture *picture;
    dk_arena *arena;
    dk_buf *out;
    png_color_type color_type;
    png_palette palette;
} png_writer;

/* Adds the image's colours to the palette, and changes the colour type if they do not fit. These
 * functions all give false when the work must stop. */
static bool survey_image(png_writer *w, const dk_image *image) {
    const size_t row_size = (size_t)image->width * sizeof(dk_color);
    for (int y = 0; y < image->height; y++) {
        const dk_color *row = dk_image_row(image, y);
        if (y && !memcmp(row, row - image->width, row_size)) continue;
        if (!dk_arena_checkpoint(w->arena)) return false;
        for (int x = 0; x < image->width; x++) {
            if (x && key_of(row[x]) == key_of(row[x - 1])) continue;
            if (palette_index(&w->palette, row[x]) >= 0) continue;
            w->color_type = w->picture->is_opaque ? RGB : RGBA;
            return true;
        }
    }
    return true;
}

/* The smallest form that holds the picture exactly. Most show within a few bands that they have too
 * many colours for a palette. */
static bool choose_color_type(png_writer *w) {
    const dk_banded_picture *picture = w->picture;
    w->color_type = INDEXED;
    if (picture->swatches) return survey_image(w, picture->swatches);
    dk_band band;
    for (int top = 0; top < picture->height && w->color_type == INDEXED; top += band.image.height)
        if (!picture->paint(picture->painter, top, &band) || !survey_image(w, &band.image))
            return false;
    return true;
}

/* Looks up each pixel, but for those of a tile that the row has had already. */
static void index_row(png_palette *palette, const dk_color *pixels, size_t count,
                      dk_tile_repeats repeats, uint8_t *row) {
    const size_t step = repeats.distances ? (size_t)repeats.tile_width : count;
    for (size_t start = 0, tile = 0; start < count; start += step, tile++) {
        const size_t back = repeats.distances ? repeats.distances[tile] * step : 0;
        if (back && !memcmp(pixels + start, pixels + start - back, step * sizeof *pixels))
            memcpy(row + start, row + start - back, step);
        else
            for (size_t x = start; x < start + step; x++)
                row[x] = (uint8_t)palette_index(palette, pixels[x]);
    }
}

/* Each pixel's alpha is written over by the next pixel. */
static void drop_alpha(const dk_color *pixels, size_t count, uint8_t *row) {
#pragma GCC unroll 8
    for (size_t x = 0; x < count; x++) memcpy(row + 3 * x, &pixels[x], sizeof *pixels);
}

static bool compress_band(png_writer *w, const dk_band *band, dk_png_rows *rows) {
    const size_t count = (size_t)band->image.width;
    for (int y = 0; y < band->image.height; y++) {
        if (w->out->failed || !dk_arena_checkpoint(w->arena)) return false;
        const dk_color *pixels = dk_image_row(&band->image, y);
        uint8_t *row = dk_png_rows_next(rows);
        switch (w->color_type) {
        case INDEXED: index_row(&w->palette, pixels, count, band->repeats, row); break;
        case RGB: drop_alpha(pixels, count, row); break;
        case RGBA: memcpy(row, pixels, count * sizeof *pixels); break;
        }
        dk_png_rows_add(rows, band->repeats);
    }
    return true;
}

/* Gives where the chunk's name is, for end_chunk(). */
static size_t begin_chunk(dk_buf *out, const char *name) {
    dk_png_put_number(out, 0);
    const size_t start = out->size;
    dk_buf_put(out, name);
    return start;
}

static void end_chunk(dk_buf *out, size_t start) {
    if (out->failed) return;
    const size_t size = out->size - start, length = size - 4;
    for (size_t i = 0; i < 4; i++) out->data[start - 1 - i] = (char)(length >> 8 * i);
    dk_png_put_number(out, libdeflate_crc32(0, out->data + start, size));
}

static void write_palette(const png_palette *palette, dk_buf *out) {
    int alpha_count = 0;
    size_t chunk = begin_chunk(out, "PLTE");
    for (int i = 0; i < palette->count; i++) {
        dk_buf_bytes(out, &palette->colors[i], 3);
        if (palette->colors[i].a != 255) alpha_count = i + 1;
    }
    end_chunk(out, chunk);
    if (!alpha_count) return;
    chunk = begin_chunk(out, "tRNS");
    for (int i = 0; i < alpha_count; i++) dk_buf_char(out, (char)palette->colors[i].a);
    end_chunk(out, chunk);
}

static void write_header(const png_writer *w) {
    /* Eight bits a channel; the one method of compression and of filtering; no interlacing. */
    const uint8_t form[] = {8, (uint8_t)w->color_type, 0, 0, 0};
    dk_buf_put(w->out, "\x89PNG\r\n\x1a\n");
    const size_t chunk = begin_chunk(w->out, "IHDR");
    dk_png_put_number(w->out, (uint32_t)w->picture->width);
    dk_png_put_number(w->out, (uint32_t)w->picture->height);
    dk_buf_bytes(w->out, form, sizeof form);
    end_chunk(w->out, chunk);
    if (w->color_type == INDEXED) write_palette(&w->palette, w->out);
}

static bool write_file(png_writer *w) {
    const dk_banded_picture *picture = w->picture;
    if (!choose_color_type(w)) return false;
    write_header(w);
    const size_t chunk = begin_chunk(w->out, "IDAT");
    const int pixel_bytes = w->color_type == INDEXED ? 1 : w->color_type == RGB ? 3 : 4;
    dk_png_rows *rows =
        dk_png_rows_begin(picture->width, picture->height, pixel_bytes, w->arena, w->out);
    if (!rows) return false;
    dk_band band;
    for (int top = 0; top < picture->height; top += band.image.height)
        if (!picture->paint(picture->painter, top, &band) || !compress_band(w, &band, rows))
            return false;
    dk_png_rows_end(rows);
    end_chunk(w->out, chunk);
    end_chunk(w->out, begin_chunk(w->out, "IEND"));
    return !w->out->failed;
}

dk_status dk_banded_write_png(const dk_banded_picture *picture, dk_buf *out, dk_error *err) {
    if (picture->width < 1 || picture->height < 1)
        return dk_image_check_size(picture->width, picture->height, err);
    png_writer w = {.picture = picture, .arena = dk_arena_scratch(out->arena), .out = out};
    const bool is_written = w.arena && write_file(&w);
    dk_arena_destroy(w.arena);
    return is_written ? DK_OK : DK_FAIL_MEMORY(err);
}

static bool paint_whole(void *image, int top, dk_band *out) {
    *out = (dk_band){.image = *(const dk_image *)image};
    return true;
}

dk_status dk_png_write(const dk_image *image, dk_buf *out, dk_error *err) {
    dk_image whole = *image;
    const dk_banded_picture picture = {.width = image->width,
                                       .height = image->height,
                                       .is_opaque = dk_image_is_opaque(image),
                                       .paint = paint_whole,
                                       .painter = &whole};
    return dk_banded_write_png(&picture, out, err);
}
