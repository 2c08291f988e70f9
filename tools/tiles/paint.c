#include "paint.h"

static dk_color *pixel_at(const tile *t, int x, int y) {
    if (x < 0 || y < 0 || x >= t->size || y >= t->size) return NULL;
    return &dk_image_row(t->sheet, t->top + y)[t->left + x];
}

void put(const tile *t, int x, int y, rgb color) {
    dk_color *pixel = pixel_at(t, x, y);
    if (pixel) *pixel = (dk_color)DK_RGB(color);
}

static uint8_t toward(int from, int to, int percent) {
    return (uint8_t)(from + (to - from) * percent / 100);
}

void tint(const tile *t, int x, int y, rgb color, int percent) {
    dk_color *pixel = pixel_at(t, x, y);
    if (!pixel || !pixel->a) return;
    const dk_color to = DK_RGB(color);
    pixel->r = toward(pixel->r, to.r, percent);
    pixel->g = toward(pixel->g, to.g, percent);
    pixel->b = toward(pixel->b, to.b, percent);
}

rgb shade(const ramp *colors, double level) {
    return colors->shades[(int)fmin(fmax(level + 0.5, 0), 4)];
}

double speckle(int x, int y, int salt) {
    const uint64_t column = dk_mix(dk_mix((uint64_t)salt + DK_RNG_STEP) + (uint64_t)x);
    return (double)(dk_mix(column + (uint64_t)y) >> 48) / 32768 - 1;
}

double dither(int x, int y) {
    static const double pattern[2][2] = {{-0.375, 0.125}, {0.375, -0.125}};
    return pattern[y & 1][x & 1];
}

static double ease(double from, double to, double part) {
    return from + (to - from) * part * part * (3 - 2 * part);
}

double noise(const tile *t, int x, int y, int across, int down, int salt) {
    const double u = (x + t->size + 0.5) * across / t->size;
    const double v = (y + t->size + 0.5) * down / t->size;
    const int west = (int)u % across, east = (west + 1) % across;
    const int north = (int)v % down, south = (north + 1) % down;
    const double part = u - floor(u);
    return ease(ease(speckle(west, north, salt), speckle(east, north, salt), part),
                ease(speckle(west, south, salt), speckle(east, south, salt), part), v - floor(v));
}

double wobble(double at, int salt) {
    const double step = floor(at);
    return ease(speckle((int)step, 0, salt), speckle((int)step + 1, 0, salt), at - step);
}

static bool is_strip(const tile *t) {
    const int across = DK_MASK_W | DK_MASK_E, down = DK_MASK_N | DK_MASK_S;
    return (t->mask & across) == across || (t->mask & down) == down;
}

/* How far the outline swings in from a side, at `along` from 0 to 1. Opposite sides swing at
 * opposite ends, so that a river or road winds and keeps its width. */
static double swing(const tile *t, const terrain_outline *edge, int side, double along) {
    const double hump = 4 * along * (1 - along);
    const double lean = (side == DK_MASK_N || side == DK_MASK_W ? 2 : -2) * (2 * along - 1);
    const double strength = 0.8 + 0.2 * speckle(t->mask, side, 1);
    return edge->bulge * strength * hump * hump *
           (is_strip(t) ? 0.5 + 0.65 * lean : 0.75 + 0.8 * lean);
}

static double from_side(const tile *t, const terrain_outline *edge, int side, double away,
                        double along) {
    if (!(t->mask & side)) return t->size;
    return away - edge->margin - swing(t, edge, side, along / t->size);
}

static double from_corner(const tile *t, const terrain_outline *edge, int corner, double x,
                          double y) {
    return t->mask & corner ? length(x, y) - edge->margin : t->size;
}

/* A corner that takes up the whole width of a strip would end in a point. */
static double corner_radius(const tile *t, const terrain_outline *edge) {
    return is_strip(t) ? fmin(edge->radius, t->size / 2.0 - edge->margin + 2) : edge->radius;
}

double depth_at(const tile *t, const terrain_outline *edge, int x, int y) {
    const double west = x + 0.5, north = y + 0.5, east = t->size - west, south = t->size - north;
    const double across = fmin(from_side(t, edge, DK_MASK_W, west, north),
                               from_side(t, edge, DK_MASK_E, east, north));
    const double down = fmin(from_side(t, edge, DK_MASK_N, north, west),
                             from_side(t, edge, DK_MASK_S, south, west));
    const double radius = corner_radius(t, edge);
    double depth = fmin(fmin(across, down), edge->radius);
    if (across < radius && down < radius) depth = radius - length(radius - across, radius - down);
    depth = fmin(depth, from_corner(t, edge, DK_MASK_NW, west, north));
    depth = fmin(depth, from_corner(t, edge, DK_MASK_NE, east, north));
    depth = fmin(depth, from_corner(t, edge, DK_MASK_SE, east, south));
    depth = fmin(depth, from_corner(t, edge, DK_MASK_SW, west, south));
    return depth + edge->rough * (0.7 * noise(t, x, y, 4, 4, 2) + 0.5 * noise(t, x, y, 9, 9, 3));
}
