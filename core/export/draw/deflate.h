/* Writes literals and matches as the blocks of a DEFLATE stream (RFC 1951), each with its own
 * Huffman codes. Finding the matches is the caller's work: see png_rows.h. */
#ifndef DELVEKIT_EXPORT_DRAW_DEFLATE_H
#define DELVEKIT_EXPORT_DRAW_DEFLATE_H

#include "delvekit/buf.h"

enum {
    DK_DEFLATE_MIN_MATCH = 3,
    DK_DEFLATE_MAX_MATCH = 258,
    DK_DEFLATE_MAX_DISTANCE = 32768,
    DK_DEFLATE_BLOCK_TOKENS = 16384
};

typedef struct dk_deflate_token {
    uint16_t value;    /* A literal byte, or a match's length. */
    uint16_t distance; /* 0 for a literal. */
} dk_deflate_token;

typedef struct dk_deflate {
    dk_buf *out;
    uint64_t bits; /* Those that do not yet make a byte. */
    unsigned bit_count;
    size_t token_count;
    dk_deflate_token tokens[DK_DEFLATE_BLOCK_TOKENS];
} dk_deflate;

/* Writes the waiting tokens. The last block of a stream is padded to a whole byte. */
void dk_deflate_end_block(dk_deflate *stream, bool is_last);

static inline void dk_deflate_add(dk_deflate *stream, unsigned value, unsigned distance) {
    stream->tokens[stream->token_count++] = (dk_deflate_token){(uint16_t)value, (uint16_t)distance};
    if (stream->token_count == DK_DEFLATE_BLOCK_TOKENS) dk_deflate_end_block(stream, false);
}

#endif
