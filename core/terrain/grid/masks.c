/* Neighbour masks. The apron gives every cell eight neighbours, so no loop tests for an edge. */
#include "terrain/grid/builder.h"

typedef void mask_row_fn(const char *row, ptrdiff_t stride, int width, uint8_t *out);

/* Where each neighbour lies, in the order of the mask's bits. */
#define NEIGHBOURS(stride)                                                                         \
    { -(stride)-1, -(stride), -(stride) + 1, 1, (stride) + 1, (stride), (stride)-1, -1 }

static void mask_row_scalar(const char *row, ptrdiff_t stride, int width, uint8_t *out) {
    const ptrdiff_t neighbours[] = NEIGHBOURS(stride);
    for (int x = 0; x < width; x++) {
        unsigned mask = 0;
        for (int bit = 0; bit < 8; bit++)
            mask |= (unsigned)(row[x + neighbours[bit]] != row[x]) << bit;
        out[x] = (uint8_t)mask;
    }
}

/* For rows of at least `lanes` cells; the last vector overlaps the one before it. A comparison
 * gives -1 where letters are equal, so doubling and adding builds the mask from its top bit down.
 * It is a macro because each instruction set compares well only at its own width. */
#define DEFINE_MASK_ROW(name, lanes)                                                               \
    static void name(const char *row, ptrdiff_t stride, int width, uint8_t *out) {                 \
        typedef uint8_t bytes __attribute__((vector_size(lanes)));                                 \
        const ptrdiff_t neighbours[] = NEIGHBOURS(stride);                                         \
        for (int next = 0; next < width; next += (lanes)) {                                        \
            const int x = next < width - (lanes) ? next : width - (lanes);                         \
            bytes own, other, mask = {0};                                                          \
            memcpy(&own, row + x, lanes);                                                          \
            _Pragma("GCC unroll 8") for (int bit = 7; bit >= 0; bit--) {                           \
                memcpy(&other, row + x + neighbours[bit], lanes);                                  \
                mask = mask + mask + (bytes)(other == own);                                        \
            }                                                                                      \
            mask -= 1;                                                                             \
            memcpy(out + x, &mask, lanes);                                                         \
        }                                                                                          \
    }

DEFINE_MASK_ROW(mask_row_16, 16)
DK_AVX2 DEFINE_MASK_ROW(mask_row_32, 32)

    static mask_row_fn *choose_row_function(dk_isa isa, int width) {
    if (isa == DK_ISA_AVX2 && width >= 32) return mask_row_32;
    if (isa != DK_ISA_SCALAR && width >= 16) return mask_row_16;
    return mask_row_scalar;
}

/* No letter equals all others, so DK_OUTSIDE_SAME has been compared as if it differed. */
static void clear_outward_bits(uint8_t *masks, size_t width, size_t height) {
    uint8_t *last_row = masks + (height - 1) * width;
    for (size_t x = 0; x < width; x++) {
        masks[x] &= (uint8_t) ~(DK_MASK_NW | DK_MASK_N | DK_MASK_NE);
        last_row[x] &= (uint8_t) ~(DK_MASK_SW | DK_MASK_S | DK_MASK_SE);
    }
    for (uint8_t *row = masks; row <= last_row; row += width) {
        row[0] &= (uint8_t) ~(DK_MASK_NW | DK_MASK_W | DK_MASK_SW);
        row[width - 1] &= (uint8_t) ~(DK_MASK_NE | DK_MASK_E | DK_MASK_SE);
    }
}

void dk_map_builder_compute_masks(const dk_map_builder *builder, dk_isa isa) {
    const dk_map *map = builder->map;
    const size_t width = (size_t)map->width;
    mask_row_fn *mask_row = choose_row_function(isa, map->width);
    for (int y = 0; y < map->height; y++)
        mask_row(dk_map_builder_row(builder, y), map->stride, map->width,
                 builder->masks + (size_t)y * width);
    if (dk_map_letter(map, -1, -1) == DK_OUTSIDE_SAME)
        clear_outward_bits(builder->masks, width, (size_t)map->height);
}
