/* Woods and heights: ground with figures standing on it.
 *
 * The layout of the figures repeats with the tile. One that crosses a border is drawn, a part by
 * each tile, only when all the tiles that it touches are of this terrain, which each can tell from
 * its own mask. So a wood or a range runs on with no seam, and ends in whole trees and peaks. */
#include "figures.h"
#include "painters.h"

typedef struct placed_figure {
    figure_painter *draw; /* NULL leaves a gap. */
    dk_image_box box;     /* Its foot lies inside the tile. Lists are in the order of their feet. */
} placed_figure;

/* The mask's bits for the neighbours that a box reaches into. */
static int neighbours_under(const tile *t, dk_image_box box) {
    const bool west = box.x < 0, east = t->size < box.x + box.width;
    const bool north = box.y < 0, south = t->size < box.y + box.height;
    return (west ? DK_MASK_W : 0) | (east ? DK_MASK_E : 0) | (north ? DK_MASK_N : 0) |
           (south ? DK_MASK_S : 0) | (north && west ? DK_MASK_NW : 0) |
           (north && east ? DK_MASK_NE : 0) | (south && east ? DK_MASK_SE : 0) |
           (south && west ? DK_MASK_SW : 0);
}

/* A figure that lies wholly inside the tile may be smaller, and stand anywhere in its box. */
static void draw_inner_figure(tile *t, const placed_figure *one) {
    dk_image_box box = one->box;
    const int less = dk_rng_range(&t->rng, 0, box.height / 6);
    box.x += dk_rng_range(&t->rng, 0, less);
    box.y += dk_rng_range(&t->rng, 0, less);
    box.width -= less;
    box.height -= less;
    one->draw(t, box, dk_rng_range(&t->rng, 100, 10000));
}

static void draw_figure(tile *t, const placed_figure *one, dk_image_box box, int salt) {
    const int corners = DK_MASK_NW | DK_MASK_NE | DK_MASK_SE | DK_MASK_SW;
    if (box.x >= t->size || box.y >= t->size || box.x + box.width <= 0 || box.y + box.height <= 0)
        return;
    const int neighbours = neighbours_under(t, box);
    if (neighbours & (t->mask | (t->knows_corners ? 0 : corners))) return;
    if (neighbours)
        one->draw(t, box, salt);
    else
        draw_inner_figure(t, one);
}

static void draw_figures(tile *t, const placed_figure *figures, size_t count) {
    for (int row = 0; row <= 1; row++) {
        for (size_t i = 0; i < count; i++) {
            for (int column = -1; figures[i].draw && column <= 1; column++) {
                dk_image_box box = figures[i].box;
                box.x += column * t->size;
                box.y += row * t->size;
                draw_figure(t, &figures[i], box, 40 + 10 * (int)i);
            }
        }
    }
}

/* A tile of the fixed scheme has no mask to go by. Its figures stand on a diagonal, with
 * their skirts cut off at its sides, so that in a crowd they touch and make a massif. */
static void draw_fixed_figures(tile *t, const placed_figure *figures, size_t count) {
    for (size_t i = 0; i < count; i++) figures[i].draw(t, figures[i].box, 40 + 10 * (int)i);
}

/* A tile of the fixed scheme has grass only at its corners. */
static void lay_floor(const tile *t, ramp colors) {
    const terrain_outline alone = {.margin = -1, .radius = 12, .rough = 1};
    const terrain_outline blob = {.margin = 2, .bulge = 1, .radius = 16, .rough = 1.6};
    const terrain_outline sides = {.margin = 1, .bulge = 1.5, .radius = 14, .rough = 1.2};
    lay_soil(t, &(soil){colors, mottled, t->is_fixed ? alone : t->knows_corners ? blob : sides, 4});
}

void paint_forest(tile *t) {
    /* Some variants leave a glade, and one has a tree that has turned gold. */
    const bool has_glade = t->variant == 7 || t->variant == 8;
    const placed_figure wood[] = {
        {draw_pine, {-6, -12, 12, 18}},
        {draw_oak, {9, -8, 16, 16}},
        {draw_any_tree, {0, 0, 16, 17}},
        {draw_any_tree, {16, 0, 16, 18}},
        {draw_oak, {-8, 7, 15, 16}},
        {t->variant == 7 ? NULL : draw_any_tree, {8, 7, 17, 18}},
        {t->variant == 9 ? draw_maple : draw_any_tree, {15, 14, 17, 18}},
        {has_glade ? NULL : draw_any_tree, {0, 15, 16, 17}},
    };
    static const placed_figure copse[] = {
        {draw_oak, {13, 0, 17, 17}},
        {draw_pine, {0, 0, 14, 20}},
        {draw_pine, {18, 11, 12, 17}},
        {draw_oak, {3, 13, 17, 17}},
    };
    lay_floor(t, (ramp){{0x3a6e3a, 0x447c3e, 0x4a8341, 0x528b44, 0x609848}});
    if (t->is_fixed)
        draw_fixed_figures(t, copse, DK_COUNT(copse));
    else
        draw_figures(t, wood, DK_COUNT(wood));
}

void paint_jungle(tile *t) {
    const placed_figure jungle[] = {
        {draw_jungle_tree, {-8, -8, 16, 15}},
        {draw_jungle_tree, {7, -7, 16, 15}},
        {draw_jungle_tree, {0, 1, 15, 14}},
        {t->variant % 2 ? draw_jungle_tree : draw_palm, {16, 1, 14, 14}},
        {draw_jungle_tree, {-8, 8, 16, 15}},
        {draw_jungle_tree, {8, 9, 15, 14}},
        {draw_jungle_tree, {15, 15, 15, 14}},
        {t->variant % 3 ? draw_jungle_tree : draw_palm, {1, 16, 14, 14}},
    };
    lay_floor(t, (ramp){{0x1b5538, 0x22653c, 0x286f40, 0x307b44, 0x3f8c49}});
    draw_figures(t, jungle, DK_COUNT(jungle));
}

void paint_hot_rocks(tile *t) {
    const placed_figure badland[] = {
        {draw_crag, {-10, -6, 20, 13}},
        {t->variant % 3 == 1 ? NULL : draw_crag, {9, 1, 20, 14}},
        {draw_crag, {-6, 13, 12, 8}},
        {t->variant % 4 == 1 ? draw_vent
         : t->variant == 6   ? NULL
                             : draw_crag,
         {5, 15, 24, 16}},
    };
    static const placed_figure outcrop[] = {
        {draw_crag, {17, 2, 14, 9}},
        {draw_crag, {-2, 0, 23, 16}},
        {draw_crag, {10, 12, 22, 16}},
        {draw_vent, {-1, 20, 16, 10}},
    };
    lay_floor(t, (ramp){{0x84844a, 0x929150, 0x9b9755, 0xa49e5b, 0xb4ac68}});
    if (t->is_fixed)
        draw_fixed_figures(t, outcrop, DK_COUNT(outcrop));
    else
        draw_figures(t, badland, DK_COUNT(badland));
}

void paint_mountains(tile *t) {
    /* A range is snowy at its heart, and falls away to bare rock at its sides. */
    const bool is_low = t->mask & (DK_MASK_N | DK_MASK_E | DK_MASK_S | DK_MASK_W)
                            ? t->mask != UINT8_MAX
                            : t->variant % 3 == 1;
    const placed_figure range[] = {
        {draw_bare_peak, {5, -9, 22, 17}},
        {draw_peak, {-18, -16, 36, 31}},
        {draw_bare_peak, {-11, 11, 22, 16}},
        is_low ? (placed_figure){draw_bare_peak, {1, 9, 30, 22}}
               : (placed_figure){draw_peak, {0, 1, 32, 31}},
    };
    static const placed_figure massif[] = {
        {draw_bare_peak, {17, 0, 15, 11}},
        {draw_peak, {-3, 0, 26, 22}},
        {draw_peak, {8, 9, 25, 22}},
        {draw_bare_peak, {-3, 17, 19, 14}},
    };
    lay_floor(t, (ramp){{0x62805a, 0x6d895d, 0x748f60, 0x7d9566, 0x8ba070}});
    if (t->is_fixed)
        draw_fixed_figures(t, massif, DK_COUNT(massif));
    else
        draw_figures(t, range, DK_COUNT(range));
}
