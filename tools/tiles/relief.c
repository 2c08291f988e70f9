/* Woods and heights: ground with figures standing on it.
 *
 * A stand of figures repeats with the tile. One that crosses a border is drawn, a part by each
 * tile, only when all the tiles that it touches are of this terrain, which each can tell from its
 * own mask. So a wood or a range runs on with no seam, and ends in whole trees and peaks. */
#include "figures.h"
#include "painters.h"

typedef struct standing {
    figure *draw;
    dk_image_box box; /* In a stand, listed by the foot of the box, which lies inside the tile. */
} standing;

/* The mask's bits for the neighbours that a box reaches into. */
static int neighbours_under(const tile *t, dk_image_box box) {
    const bool west = box.x<0, east = box.x + box.width> t->size;
    const bool north = box.y<0, south = box.y + box.height> t->size;
    return (west ? DK_MASK_W : 0) | (east ? DK_MASK_E : 0) | (north ? DK_MASK_N : 0) |
           (south ? DK_MASK_S : 0) | (north && west ? DK_MASK_NW : 0) |
           (north && east ? DK_MASK_NE : 0) | (south && east ? DK_MASK_SE : 0) |
           (south && west ? DK_MASK_SW : 0);
}

/* A figure that is all the tile's own may be smaller, and stand anywhere in its box. */
static void raise_own(tile *t, const standing *one) {
    dk_image_box box = one->box;
    const int less = dk_rng_range(&t->rng, 0, box.height / 6);
    box.x += dk_rng_range(&t->rng, 0, less);
    box.y += dk_rng_range(&t->rng, 0, less);
    box.width -= less;
    box.height -= less;
    one->draw(t, box, dk_rng_range(&t->rng, 100, 10000));
}

static void raise_one(tile *t, const standing *one, dk_image_box box, int salt) {
    const int corners = DK_MASK_NW | DK_MASK_NE | DK_MASK_SE | DK_MASK_SW;
    if (box.x >= t->size || box.y >= t->size || box.x + box.width <= 0 || box.y + box.height <= 0)
        return;
    const int neighbours = neighbours_under(t, box);
    if (neighbours & (t->mask | (t->knows_corners ? 0 : corners))) return;
    if (neighbours || t->stands_alone)
        one->draw(t, box, salt);
    else
        raise_own(t, one);
}

static void raise_stand(tile *t, const standing *stand, size_t count) {
    for (int row = 0; row <= 1; row++) {
        for (size_t i = 0; i < count; i++) {
            for (int column = -1; column <= 1; column++) {
                dk_image_box box = stand[i].box;
                box.x += column * t->size;
                box.y += row * t->size;
                raise_one(t, &stand[i], box, 40 + 10 * (int)i);
            }
        }
    }
}

/* A tile that stands alone has grass all round its rim, but as little as can be. */
static void lay_floor(const tile *t, ramp colors) {
    const outline alone = {.margin = 0.5, .radius = 12, .rough = 1};
    const outline blob = {.margin = 2, .bulge = 1, .radius = 16, .rough = 1.6};
    const outline sides = {.margin = 1, .bulge = 1.5, .radius = 14, .rough = 1.2};
    lay_soil(t, &(soil){colors, mottled,
                        t->stands_alone    ? alone
                        : t->knows_corners ? blob
                                           : sides,
                        4});
}

void paint_forest(tile *t) {
    static const standing wood[] = {
        {draw_pine, {-6, -11, 12, 18}}, {draw_oak, {9, -8, 15, 16}}, {draw_oak, {0, 0, 16, 16}},
        {draw_pine, {18, 0, 12, 17}},   {draw_oak, {-8, 7, 15, 16}}, {draw_pine, {10, 6, 12, 18}},
        {draw_oak, {16, 15, 16, 16}},   {draw_oak, {1, 16, 15, 16}},
    };
    static const standing copse[] = {
        {draw_pine, {9, 0, 10, 13}},  {draw_oak, {0, 1, 13, 14}},   {draw_oak, {16, 0, 14, 15}},
        {draw_pine, {0, 9, 10, 15}},  {draw_oak, {8, 8, 14, 15}},   {draw_pine, {20, 8, 10, 16}},
        {draw_oak, {15, 16, 13, 14}}, {draw_pine, {4, 14, 12, 16}},
    };
    if (t->stands_alone) {
        lay_grass(t);
        raise_stand(t, copse, DK_COUNT(copse));
        return;
    }
    lay_floor(t, (ramp){{0x2c5c36, 0x356a39, 0x3b723c, 0x437b3f, 0x508842}});
    raise_stand(t, wood, DK_COUNT(wood));
}

void paint_jungle(tile *t) {
    static const standing jungle[] = {
        {draw_jungle_tree, {-8, -8, 16, 15}}, {draw_jungle_tree, {7, -7, 16, 15}},
        {draw_jungle_tree, {0, 1, 15, 14}},   {draw_palm, {16, 1, 14, 14}},
        {draw_jungle_tree, {-8, 8, 16, 15}},  {draw_jungle_tree, {8, 9, 15, 14}},
        {draw_jungle_tree, {15, 15, 15, 14}}, {draw_palm, {1, 16, 14, 14}},
    };
    lay_floor(t, (ramp){{0x1b5538, 0x22653c, 0x286f40, 0x307b44, 0x3f8c49}});
    raise_stand(t, jungle, DK_COUNT(jungle));
}

void paint_hot_rocks(tile *t) {
    static const standing badland[] = {
        {draw_crag, {-10, -6, 20, 13}},
        {draw_crag, {9, 1, 20, 14}},
        {draw_crag, {-8, 11, 16, 10}},
        {draw_crag, {5, 16, 22, 15}},
    };
    static const standing outcrop[] = {
        {draw_crag, {11, 1, 19, 13}},
        {draw_crag, {0, 8, 20, 14}},
        {draw_crag, {12, 18, 17, 11}},
    };
    lay_floor(t, (ramp){{0x84844a, 0x929150, 0x9b9755, 0xa49e5b, 0xb4ac68}});
    if (t->stands_alone)
        raise_stand(t, outcrop, DK_COUNT(outcrop));
    else
        raise_stand(t, badland, DK_COUNT(badland));
}

void paint_mountains(tile *t) {
    static const standing range[] = {
        {draw_peak, {5, -9, 22, 17}},
        {draw_peak, {-18, -16, 36, 31}},
        {draw_peak, {-11, 11, 22, 16}},
        {draw_peak, {0, 4, 32, 28}},
    };
    static const standing massif[] = {
        {draw_peak, {13, 0, 17, 17}},
        {draw_peak, {0, 1, 25, 23}},
        {draw_peak, {9, 13, 21, 17}},
    };
    lay_floor(t, (ramp){{0x62805a, 0x6d895d, 0x748f60, 0x7d9566, 0x8ba070}});
    if (t->stands_alone)
        raise_stand(t, massif, DK_COUNT(massif));
    else
        raise_stand(t, range, DK_COUNT(range));
}
