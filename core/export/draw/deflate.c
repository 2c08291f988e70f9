#include "export/draw/deflate.h"

#include <stdlib.h>

enum {
    END_OF_BLOCK = 256,
    FIRST_LENGTH = 257,
    LITERAL_SYMBOLS = 286, /* Lengths share the literals' alphabet. */
    DISTANCE_SYMBOLS = 30,
    MAX_CODE_BITS = 15,
    /* A block's header lists the lengths of its codes, in a third alphabet. */
    HEADER_SYMBOLS = 19,
    MAX_HEADER_CODE_BITS = 7,
    FEW_ZEROS = 17,
    MANY_ZEROS = 18,
    MAX_HEADER_BYTES = 512,
    MAX_TOKEN_BYTES = 6,
    SYMBOL_BITS = 9
};

typedef struct huffman_code {
    uint32_t counts[LITERAL_SYMBOLS];
    uint16_t words[LITERAL_SYMBOLS];
    uint8_t lengths[LITERAL_SYMBOLS];
} huffman_code;

/* A number as a symbol for its range, and extra bits for its place in the range. */
typedef struct ranged_symbol {
    unsigned symbol, extra, extra_bits;
} ranged_symbol;

/* Ranges double in size after every 2^`group_bits` symbols. */
static inline ranged_symbol in_ranges(unsigned number, unsigned group_bits) {
    const unsigned extra_bits = 31 - (unsigned)__builtin_clz(number >> group_bits | 1);
    return (ranged_symbol){(extra_bits << group_bits) + (number >> extra_bits),
                           number & ((1U << extra_bits) - 1), extra_bits};
}

static inline ranged_symbol length_symbol(unsigned length) {
    if (length == DK_DEFLATE_MAX_MATCH) return (ranged_symbol){LITERAL_SYMBOLS - 1, 0, 0};
    ranged_symbol ranged = in_ranges(length - DK_DEFLATE_MIN_MATCH, 2);
    ranged.symbol += FIRST_LENGTH;
    return ranged;
}

static inline ranged_symbol distance_symbol(unsigned distance) {
    return in_ranges(distance - 1, 1);
}

static int compare_numbers(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Huffman's algorithm with two queues. `leaves` are in rising order, each a count above its symbol.
 * Counts below `floor` are raised to it. Gives the longest length. */
static int choose_lengths(const uint32_t *leaves, int count, uint32_t floor, uint8_t *lengths) {
    uint32_t weights[2 * LITERAL_SYMBOLS] = {0};
    uint16_t parents[2 * LITERAL_SYMBOLS] = {0};
    uint8_t depths[2 * LITERAL_SYMBOLS] = {0};
    for (int i = 0; i < count; i++)
        weights[i] = leaves[i] >> SYMBOL_BITS > floor ? leaves[i] >> SYMBOL_BITS : floor;
    const int root = 2 * count - 2;
    for (int leaf = 0, branch = count, next = count; next <= root; next++)
        for (int side = 0; side < 2; side++) {
            const bool is_leaf =
                leaf < count && (branch == next || weights[leaf] <= weights[branch]);
            const int lightest = is_leaf ? leaf++ : branch++;
            weights[next] += weights[lightest];
            parents[lightest] = (uint16_t)next;
        }
    for (int i = root - 1; i >= 0; i--) depths[i] = (uint8_t)(depths[parents[i]] + 1);
    for (int i = 0; i < count; i++) lengths[leaves[i] % (1 << SYMBOL_BITS)] = depths[i];
    return depths[0];
}

/* The canonical code for the lengths, with each word's bits in the order in which they are sent. */
static void choose_words(huffman_code *code, int symbols) {
    unsigned next[MAX_CODE_BITS + 2] = {0};
    for (int i = 0; i < symbols; i++) next[code->lengths[i] + 1]++;
    next[1] = 0;
    for (int bits = 2; bits <= MAX_CODE_BITS; bits++)
        next[bits] = (next[bits - 1] + next[bits]) * 2;
    for (int i = 0; i < symbols; i++) {
        unsigned word = next[code->lengths[i]]++, reversed = 0;
        for (int bit = 0; bit < code->lengths[i]; bit++, word >>= 1)
            reversed = reversed << 1 | (word & 1);
        code->words[i] = (uint16_t)reversed;
    }
}

/* Makes a code from its counts, and gives the number of symbols up to the last that it has. */
static int make_code(huffman_code *code, int symbols, int max_bits) {
    uint32_t leaves[LITERAL_SYMBOLS];
    int count = 0, used = 0;
    /* The first two are always there, since some readers refuse a code of fewer words. */
    for (int i = 0; i < symbols; i++) {
        if (!code->counts[i] && i >= 2) continue;
        leaves[count++] = code->counts[i] << SYMBOL_BITS | (uint32_t)i;
        used = i + 1;
    }
    qsort(leaves, (size_t)count, sizeof *leaves, compare_numbers);
    /* Making the rarest symbols less rare flattens the tree. */
    for (uint32_t floor = 1; choose_lengths(leaves, count, floor, code->lengths) > max_bits;)
        floor *= 2;
    choose_words(code, used);
    return used;
}

typedef struct bit_writer {
    uint8_t *at;
    uint64_t bits;
    unsigned count;
} bit_writer;

/* Up to 56 bits may be added between two flushes. */
static inline void add_bits(bit_writer *w, unsigned bits, unsigned count) {
    w->bits |= (uint64_t)bits << w->count;
    w->count += count;
}

static inline void flush_bits(bit_writer *w) {
#pragma GCC unroll 8
    for (unsigned i = 0; i < sizeof w->bits; i++) w->at[i] = (uint8_t)(w->bits >> 8 * i);
    w->at += w->count / 8;
    w->bits >>= w->count / 8 * 8;
    w->count %= 8;
}

static inline void add_symbol(bit_writer *w, const huffman_code *code, ranged_symbol ranged) {
    add_bits(w, code->words[ranged.symbol], code->lengths[ranged.symbol]);
    add_bits(w, ranged.extra, ranged.extra_bits);
}

/* Lists code lengths in the header's alphabet, which has symbols for runs of zeros. */
static int list_lengths(const uint8_t *lengths, int count, ranged_symbol *out) {
    int listed = 0;
    for (int i = 0; i < count;) {
        int zeros = 0;
        while (i + zeros < count && zeros < 138 && !lengths[i + zeros]) zeros++;
        out[listed++] = zeros >= 11  ? (ranged_symbol){MANY_ZEROS, (unsigned)zeros - 11, 7}
                        : zeros >= 3 ? (ranged_symbol){FEW_ZEROS, (unsigned)zeros - 3, 3}
                                     : (ranged_symbol){lengths[i], 0, 0};
        i += zeros >= 3 ? zeros : 1;
    }
    return listed;
}

/* Makes the two codes, and writes them. */
static void write_header(bit_writer *w, bool is_last, huffman_code *literals,
                         huffman_code *distances) {
    static const uint8_t order[HEADER_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                  11, 4,  12, 3, 13, 2, 14, 1, 15};
    const int literal_count = make_code(literals, LITERAL_SYMBOLS, MAX_CODE_BITS);
    const int distance_count = make_code(distances, DISTANCE_SYMBOLS, MAX_CODE_BITS);
    ranged_symbol list[LITERAL_SYMBOLS + DISTANCE_SYMBOLS];
    int listed = list_lengths(literals->lengths, literal_count, list);
    listed += list_lengths(distances->lengths, distance_count, list + listed);
    huffman_code header = {0};
    for (int i = 0; i < listed; i++) header.counts[list[i].symbol]++;
    make_code(&header, HEADER_SYMBOLS, MAX_HEADER_CODE_BITS);

    add_bits(w, is_last, 1);
    add_bits(w, 2, 2); /* The block has codes of its own. */
    add_bits(w, (unsigned)literal_count - FIRST_LENGTH, 5);
    add_bits(w, (unsigned)distance_count - 1, 5);
    add_bits(w, HEADER_SYMBOLS - 4, 4);
    for (int i = 0; i < HEADER_SYMBOLS; i++) {
        add_bits(w, header.lengths[order[i]], 3);
        flush_bits(w);
    }
    for (int i = 0; i < listed; i++) {
        add_symbol(w, &header, list[i]);
        flush_bits(w);
    }
}

void dk_deflate_end_block(dk_deflate *stream, bool is_last) {
    const dk_deflate_token *tokens = stream->tokens;
    const size_t count = stream->token_count;
    stream->token_count = 0;
    uint8_t *start =
        (uint8_t *)dk_buf_room(stream->out, MAX_HEADER_BYTES + count * MAX_TOKEN_BYTES);
    if (!start) return;

    huffman_code literals = {.counts = {[END_OF_BLOCK] = 1}}, distances = {0};
    for (size_t i = 0; i < count; i++) {
        if (tokens[i].distance) {
            literals.counts[length_symbol(tokens[i].value).symbol]++;
            distances.counts[distance_symbol(tokens[i].distance).symbol]++;
        } else {
            literals.counts[tokens[i].value]++;
        }
    }
    bit_writer header = {start, stream->bits, stream->bit_count};
    write_header(&header, is_last, &literals, &distances);

    bit_writer w = header; /* A copy whose address is never taken stays in registers. */
    for (size_t i = 0; i < count; i++) {
        const dk_deflate_token token = tokens[i];
        if (token.distance) {
            add_symbol(&w, &literals, length_symbol(token.value));
            add_symbol(&w, &distances, distance_symbol(token.distance));
        } else {
            add_symbol(&w, &literals, (ranged_symbol){.symbol = token.value});
        }
        flush_bits(&w);
    }
    add_symbol(&w, &literals, (ranged_symbol){.symbol = END_OF_BLOCK});
    if (is_last) w.count += 7;
    flush_bits(&w);
    stream->out->size += (size_t)(w.at - start);
    stream->bits = w.bits;
    stream->bit_count = w.count;
}
