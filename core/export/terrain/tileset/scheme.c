#include "export/terrain/tileset/scheme.h"

#include "delvekit/terrain.h"

const char *const dk_scheme_names[] = {"fixed", "sides", "blob", NULL};

static const uint8_t blob_masks[DK_BLOB_SHAPES] = {
    0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,  31,  64,  65,  68,
    69,  71,  80,  81,  84,  85,  87,  92,  93,  95,  112, 113, 116, 117, 119, 124,
    125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255};

int dk_scheme_shape_count(dk_scheme scheme) {
    return scheme == DK_SCHEME_BLOB ? DK_BLOB_SHAPES : DK_SIDES_SHAPES;
}

int dk_scheme_tile_count(dk_scheme scheme) {
    return scheme == DK_SCHEME_FIXED ? 1 : dk_scheme_shape_count(scheme);
}

/* A corner shows only when both sides beside it are the same as the cell. */
static int blob_shape(uint8_t mask) {
    const unsigned sides = mask & (DK_MASK_N | DK_MASK_E | DK_MASK_S | DK_MASK_W);
    const uint8_t reduced = (uint8_t)(mask | sides >> 1 | sides << 1 | sides >> 7);
    int shape = 0;
    while (blob_masks[shape] != reduced) shape++;
    return shape;
}

int dk_scheme_shape(dk_scheme scheme, uint8_t mask) {
    if (scheme == DK_SCHEME_BLOB) return blob_shape(mask);
    return (mask & DK_MASK_W ? 8 : 0) | (mask & DK_MASK_S ? 4 : 0) | (mask & DK_MASK_E ? 2 : 0) |
           (mask & DK_MASK_N ? 1 : 0);
}

uint8_t dk_scheme_mask(dk_scheme scheme, int shape) {
    if (scheme == DK_SCHEME_BLOB) return blob_masks[shape];
    return (uint8_t)((shape & 8 ? DK_MASK_W : 0) | (shape & 4 ? DK_MASK_S : 0) |
                     (shape & 2 ? DK_MASK_E : 0) | (shape & 1 ? DK_MASK_N : 0));
}
