/* Sea, lakes and rivers: a beach, a line of foam, and shallows that darken into the deep. */
#include "painters.h"
#include "sprites.h"

static const ramp sea = {{0x2f74ae, 0x3682b9, 0x4094c3, 0x52a9cd, 0x74c4d6}};

/* A tile of the sides scheme cannot know that land touches one of its corners, and so shows deep
 * water there. The shallows of its neighbours must be narrow where they meet it. */
static double shallows_width(const tile *t, int x, int y) {
    if (t->knows_corners) return 13;
    const double across = fmin(x + 0.5, t->size - x - 0.5), down = fmin(y + 0.5, t->size - y - 0.5);
    return fmin(1.8 + 0.4 * length(across, down), 8);
}

static rgb water_color(const tile *t, int x, int y, double depth) {
    const double shallow = fmax(1 - depth / shallows_width(t, x, y), 0);
    if (shallow > 0.1) return shade(&sea, 4.6 * shallow + 0.6 * dither(x, y));
    const double swell = noise(t, x, y, 4, 15, 30);
    return swell > 0.5 ? 0x3379b2 : swell < -0.55 ? 0x2d70aa : sea.shades[0];
}

static void flood(const tile *t, const terrain_outline *edge, double beach) {
    lay_grass(t);
    for (int y = 0; y < t->size; y++) {
        for (int x = 0; x < t->size; x++) {
            const double depth = depth_at(t, edge, x, y);
            if (depth > 1)
                put(t, x, y, water_color(t, x, y, depth));
            else if (depth > 0)
                put(t, x, y, noise(t, x, y, 7, 7, 31) > -0.2 ? 0xe4f6f0 : 0xa5dde0);
            else if (depth > -1)
                put(t, x, y, 0xcdb67f);
            else if (depth > -beach)
                put(t, x, y, 0xe8d59c);
            else if (depth + speckle(x, y, 32) > -beach - 1)
                tint(t, x, y, 0xe8d59c, 50);
        }
    }
}

void paint_water(tile *t) {
    const terrain_outline blob = {.margin = 6.5, .bulge = 1.8, .radius = 24, .rough = 1.3};
    const terrain_outline sides = {.margin = 1.7, .bulge = 3.4, .radius = 22, .rough = 0.6};
    const terrain_outline *edge = t->knows_corners ? &blob : &sides;
    flood(t, edge, t->knows_corners ? 3.2 : 2.2);
    if (t->variant >= 2) scatter(t, ripple, edge, 13);
    if (t->variant >= 6) scatter(t, wave, edge, 13);
}

void paint_stream(tile *t) {
    const terrain_outline edge = {.margin = 9, .bulge = 1.5, .radius = 17, .rough = 0.8};
    t->mask |= DK_MASK_NW | DK_MASK_NE | DK_MASK_SE | DK_MASK_SW;
    flood(t, &edge, 1);
}
