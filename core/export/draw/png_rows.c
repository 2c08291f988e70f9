#include "export/draw/png_rows.h"

#include <libdeflate.h>

#include "base/vector.h"
#include "export/draw/deflate.h"

enum {
    HASH_BITS = 14,
    WINDOW_BYTES = 256 << 10, /* Rows gather to this size before the last of them are moved back. */
    SPARE_BYTES = 64,         /* Comparing may read this far past a row. */
    NO_FILTER = 0,
    GOOD_MATCH = 24, /* In bytes: a hint that gives this much is taken at once. */
    /* Nearer matches are tried first and are cheaper to write, so another must beat them by this.
     */
    FURTHER_MARGIN = 3
};

struct dk_png_rows {
    size_t pixel_bytes, row_bytes; /* A row begins with a byte that names its filter. */
    uint8_t *window;
    size_t used, capacity;
    /* By a hash of a few pixels: where they were last seen, as the low bits of a position in the
     * stream. A stale entry is harmless, since every match is checked. */
    uint16_t seen[1 << HASH_BITS];
    size_t window_position; /* In the stream. */
    uint32_t checksum;
    dk_deflate deflate;
};

void dk_png_put_number(dk_buf *out, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) dk_buf_char(out, (char)(number >> shift));
}

dk_png_rows *dk_png_rows_begin(int width, int height, int pixel_bytes, dk_arena *arena,
                               dk_buf *out) {
    dk_png_rows *rows = DK_NEW(arena, dk_png_rows, 1);
    if (!rows) return NULL;
    rows->pixel_bytes = (size_t)pixel_bytes;
    rows->row_bytes = 1 + (size_t)width * (size_t)pixel_bytes;
    const size_t whole = rows->row_bytes * (size_t)height;
    rows->capacity = whole < WINDOW_BYTES ? whole : WINDOW_BYTES + rows->row_bytes;
    rows->window = DK_NEW(arena, uint8_t, rows->capacity + SPARE_BYTES);
    rows->checksum = 1;
    rows->deflate.out = out;
    dk_buf_put(out, "\x78\x5e"); /* DEFLATE with a window of 32 KiB, compressed for speed. */
    return rows->window ? rows : NULL;
}

uint8_t *dk_png_rows_next(dk_png_rows *rows) {
    if (rows->used + rows->row_bytes > rows->capacity) {
        const size_t dropped = rows->used - DK_DEFLATE_MAX_DISTANCE;
        memmove(rows->window, rows->window + dropped, DK_DEFLATE_MAX_DISTANCE);
        rows->window_position += dropped;
        rows->used -= dropped;
    }
    rows->window[rows->used] = NO_FILTER;
    return rows->window + rows->used + 1;
}

/* With the first byte lowest, on any processor. */
DK_KERNEL uint64_t eight_bytes(const uint8_t *at) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(bytes) : bytes;
}

DK_KERNEL bool are_32_alike(const uint8_t *a, const uint8_t *b) {
    typedef uint64_t pair __attribute__((vector_size(16)));
    pair lanes[4];
    memcpy(&lanes[0], a, sizeof(pair));
    memcpy(&lanes[1], b, sizeof(pair));
    memcpy(&lanes[2], a + sizeof(pair), sizeof(pair));
    memcpy(&lanes[3], b + sizeof(pair), sizeof(pair));
    const pair differences = (lanes[0] ^ lanes[1]) | (lanes[2] ^ lanes[3]);
    return !(differences[0] | differences[1]);
}

/* How many bytes from `at`, up to `most`, equal those `distance` before them. */
DK_KERNEL size_t match_length(const uint8_t *at, size_t distance, size_t most) {
    const uint8_t *earlier = at - distance;
    size_t length = 0;
    uint64_t difference = eight_bytes(at) ^ eight_bytes(earlier);
    if (!difference) {
        length = sizeof difference;
        while (length < most && are_32_alike(at + length, earlier + length)) length += 32;
        while (length < most &&
               !(difference = eight_bytes(at + length) ^ eight_bytes(earlier + length)))
            length += sizeof difference;
    }
    if (difference) length += (size_t)__builtin_ctzll(difference) / 8;
    return length < most ? length : most;
}

typedef struct match {
    size_t length, distance;
} match;

/* Notes that these pixels were seen here, and gives how far back they were seen before. */
DK_KERNEL size_t remember(dk_png_rows *rows, size_t at, size_t pixel_bytes) {
    const unsigned hashed_bytes = pixel_bytes == 1 ? 4 : 2 * (unsigned)pixel_bytes;
    const uint64_t key = eight_bytes(rows->window + at) << (64 - 8 * hashed_bytes);
    uint16_t *slot = &rows->seen[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - HASH_BITS)];
    const uint16_t position = (uint16_t)(rows->window_position + at), before = *slot;
    *slot = position;
    return (uint16_t)(position - before);
}

DK_KERNEL void try_distance(const dk_png_rows *rows, size_t at, size_t most, size_t distance,
                            match *best) {
    if (distance - 1 >= DK_DEFLATE_MAX_DISTANCE || distance > at) return;
    const size_t length = match_length(rows->window + at, distance, most);
    const size_t margin = best->length >= DK_DEFLATE_MIN_MATCH ? FURTHER_MARGIN : 0;
    if (length > best->length + margin) *best = (match){length, distance};
}

/* The best match of whole pixels at `at`, in a row that ends at `end`. */
DK_KERNEL match find_match(dk_png_rows *rows, size_t at, size_t end, size_t hint, bool is_tiled,
                           size_t pixel_bytes) {
    /* A run may begin within another match, so those go no further than one token can. */
    const size_t most = end - at < DK_DEFLATE_MAX_MATCH ? end - at : DK_DEFLATE_MAX_MATCH;
    match best = {0};
    try_distance(rows, at, most, hint, &best);
    if (best.length < GOOD_MATCH) try_distance(rows, at, end - at, pixel_bytes, &best);
    if (best.length < (hint ? GOOD_MATCH : DK_DEFLATE_MAX_MATCH)) {
        try_distance(rows, at, most, remember(rows, at, pixel_bytes), &best);
        /* The tiles that call for hints are seldom like the row above. */
        if (!is_tiled) try_distance(rows, at, most, rows->row_bytes, &best);
    }
    best.length -= best.length % pixel_bytes;
    return best;
}

DK_KERNEL void add_match(dk_deflate *deflate, match found) {
    while (found.length > DK_DEFLATE_MAX_MATCH) {
        /* What is left must be long enough to be a match. */
        const size_t spare = found.length - DK_DEFLATE_MIN_MATCH;
        const size_t piece = spare < DK_DEFLATE_MAX_MATCH ? spare : DK_DEFLATE_MAX_MATCH;
        dk_deflate_add(deflate, (unsigned)piece, (unsigned)found.distance);
        found.length -= piece;
    }
    dk_deflate_add(deflate, (unsigned)found.length, (unsigned)found.distance);
}

DK_KERNEL void compress_row(dk_png_rows *rows, dk_tile_repeats repeats, size_t pixel_bytes) {
    const uint8_t *bytes = rows->window;
    const size_t first = rows->used + 1, end = rows->used + rows->row_bytes;
    const uint32_t tile_bytes = (uint32_t)repeats.tile_width * (uint32_t)pixel_bytes;
    size_t written = rows->used;
    for (size_t at = first; at < end;) {
        const size_t hint =
            repeats.distances
                ? (size_t)repeats.distances[(uint32_t)(at - first) / tile_bytes] * tile_bytes
                : 0;
        match found = find_match(rows, at, end, hint, repeats.distances != NULL, pixel_bytes);
        if (found.length < DK_DEFLATE_MIN_MATCH) {
            at += pixel_bytes;
            continue;
        }
        const size_t next = at + found.length;
        while (at > written && at > found.distance && next - at < DK_DEFLATE_MAX_MATCH &&
               bytes[at - 1] == bytes[at - 1 - found.distance])
            at--;
        while (written < at) dk_deflate_add(&rows->deflate, bytes[written++], 0);
        add_match(&rows->deflate, (match){next - at, found.distance});
        written = at = next;
        remember(rows, at - pixel_bytes, pixel_bytes);
    }
    while (written < end) dk_deflate_add(&rows->deflate, bytes[written++], 0);
}

void dk_png_rows_add(dk_png_rows *rows, dk_tile_repeats repeats) {
    /* A constant for each call, so that each is compiled for its own size of pixel. */
    if (rows->pixel_bytes == 1)
        compress_row(rows, repeats, 1);
    else if (rows->pixel_bytes == 3)
        compress_row(rows, repeats, 3);
    else
        compress_row(rows, repeats, 4);
    rows->checksum = libdeflate_adler32(rows->checksum, rows->window + rows->used, rows->row_bytes);
    rows->used += rows->row_bytes;
}

void dk_png_rows_end(dk_png_rows *rows) {
    dk_deflate_end_block(&rows->deflate, true);
    dk_png_put_number(rows->deflate.out, rows->checksum);
}
