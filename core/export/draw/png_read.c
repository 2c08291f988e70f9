/* Reads PNG files, through libspng. */
#include <spng.h>

#include "delvekit/image.h"

enum { MAX_CHUNK_BYTES = 4 << 20 };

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
