/* PNG through libspng. */
#include <spng.h>

#include "delvekit/image.h"

enum {
    PALETTE_SIZE = 256,
    SLOT_BITS = 10,
    SLOT_COUNT = 1 << SLOT_BITS,
    /* The highest of zlib's levels that does no lazy matching, which costs far more time. */
    COMPRESSION_LEVEL = 3,
    MAX_CHUNK_BYTES = 4 << 20
};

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

static bool is_opaque(const dk_color *pixels, size_t count) {
    unsigned alpha = 255;
    for (size_t i = 0; i < count; i++) alpha &= pixels[i].a;
    return alpha == 255;
}

/* The smallest form that holds the picture exactly. Fills `known` if that is a palette. */
static uint8_t choose_color_type(const dk_image *image, png_palette *known) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++) {
        if (i && key_of(image->pixels[i]) == key_of(image->pixels[i - 1])) continue;
        if (palette_index(known, image->pixels[i]) < 0)
            return is_opaque(image->pixels, count) ? SPNG_COLOR_TYPE_TRUECOLOR
                                                   : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    }
    return SPNG_COLOR_TYPE_INDEXED;
}

static int set_palette(spng_ctx *png, const png_palette *known) {
    struct spng_plte colors = {.n_entries = (uint32_t)known->count};
    struct spng_trns alphas = {0};
    for (int i = 0; i < known->count; i++) {
        const dk_color color = known->colors[i];
        colors.entries[i] = (struct spng_plte_entry){color.r, color.g, color.b, 255};
        alphas.type3_alpha[i] = color.a;
        if (color.a != 255) alphas.n_type3_entries = (uint32_t)i + 1;
    }
    const int failure = spng_set_plte(png, &colors);
    return failure || !alphas.n_type3_entries ? failure : spng_set_trns(png, &alphas);
}

/* Writes a row of pixels as `color_type` stores them, and returns its size. */
static size_t pack_row(const dk_color *pixels, size_t count, uint8_t color_type, png_palette *known,
                       uint8_t *row) {
    if (color_type == SPNG_COLOR_TYPE_INDEXED) {
        for (size_t x = 0; x < count; x++) row[x] = (uint8_t)palette_index(known, pixels[x]);
        return count;
    }
    if (color_type == SPNG_COLOR_TYPE_TRUECOLOR) {
        for (size_t x = 0; x < count; x++) memcpy(row + 3 * x, &pixels[x], 3);
        return 3 * count;
    }
    memcpy(row, pixels, 4 * count);
    return 4 * count;
}

static int append_bytes(spng_ctx *png, void *user, void *bytes, size_t size) {
    dk_buf *out = user;
    dk_buf_bytes(out, bytes, size);
    return out->failed ? SPNG_IO_ERROR : 0;
}

/* Gives 0 or libspng's error. */
static int encode(spng_ctx *png, const dk_image *image, uint8_t *row, dk_buf *out) {
    png_palette known = {0};
    struct spng_ihdr header = {.width = (uint32_t)image->width,
                               .height = (uint32_t)image->height,
                               .bit_depth = 8,
                               .color_type = choose_color_type(image, &known)};
    int failure = spng_set_png_stream(png, append_bytes, out);
    if (!failure) failure = spng_set_ihdr(png, &header);
    if (!failure && header.color_type == SPNG_COLOR_TYPE_INDEXED)
        failure = set_palette(png, &known);
    /* Drawings and tiles repeat themselves exactly, which filters would only hide. */
    if (!failure) failure = spng_set_option(png, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    if (!failure) failure = spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, COMPRESSION_LEVEL);
    if (!failure)
        failure = spng_encode_image(png, NULL, 0, SPNG_FMT_PNG,
                                    SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    for (int y = 0; !failure && y < image->height; y++) {
        const size_t size =
            pack_row(dk_image_row(image, y), header.width, header.color_type, &known, row);
        failure = spng_encode_row(png, row, size);
    }
    return failure == SPNG_EOI ? 0 : failure;
}

dk_status dk_png_write(const dk_image *image, dk_buf *out, dk_error *err) {
    uint8_t *row = dk_arena_alloc(out->arena, (size_t)image->width * sizeof(dk_color));
    spng_ctx *png = row ? spng_ctx_new(SPNG_CTX_ENCODER) : NULL;
    if (!png) return DK_FAIL_MEMORY(err);
    const int failure = encode(png, image, row, out);
    spng_ctx_free(png);
    if (out->failed || failure == SPNG_EMEM) return DK_FAIL_MEMORY(err);
    if (failure)
        return DK_FAIL(err, DK_ERR_SYSTEM, "cannot write a PNG: %s", spng_strerror(failure));
    return DK_OK;
}

static dk_status unreadable(int failure, dk_error *err) {
    if (failure == SPNG_EMEM) return DK_FAIL_MEMORY(err);
    return DK_FAIL(err, DK_ERR_BAD_CONTENT, "not a readable PNG picture (%s)",
                   spng_strerror(failure));
}

static dk_status decode(spng_ctx *png, int64_t max_pixels, dk_arena *arena, dk_image *out,
                        dk_error *err) {
    struct spng_ihdr header;
    int failure = spng_set_chunk_limits(png, MAX_CHUNK_BYTES, MAX_CHUNK_BYTES);
    if (!failure) failure = spng_get_ihdr(png, &header);
    if (failure) return unreadable(failure, err);
    const int64_t count = (int64_t)header.width * header.height;
    if (count > max_pixels)
        return DK_FAIL(err, DK_ERR_LIMIT, "the picture is %u x %u pixels, past the limit of %lld",
                       header.width, header.height, (long long)max_pixels);

    dk_image image;
    DK_TRY(dk_image_create(header.width, header.height, arena, &image, err));
    failure = spng_decode_image(png, image.pixels, (size_t)count * sizeof(dk_color), SPNG_FMT_RGBA8,
                                SPNG_DECODE_TRNS);
    if (failure) return unreadable(failure, err);
    *out = image;
    return DK_OK;
}

dk_status dk_png_read(const void *bytes, size_t size, int64_t max_pixels, dk_arena *arena,
                      dk_image *out, dk_error *err) {
    spng_ctx *png = spng_ctx_new(0);
    if (!png) return DK_FAIL_MEMORY(err);
    const int failure = size ? spng_set_png_buffer(png, bytes, size) : SPNG_IO_EOF;
    const dk_status status =
        failure ? unreadable(failure, err) : decode(png, max_pixels, arena, out, err);
    spng_ctx_free(png);
    return status;
}
