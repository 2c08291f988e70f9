/* Flat land. */
#include "figures.h"
#include "painters.h"
#include "sprites.h"

static const ramp grass = {{0x558f42, 0x67a24a, 0x6eaa4e, 0x76b153, 0x88be5d}};

double mottled(const tile *t, int x, int y) {
    return 2 + 0.75 * noise(t, x, y, 8, 11, 10) + 0.4 * speckle(x, y, 11);
}

void lay_grass(const tile *t) {
    for (int y = 0; y < t->size; y++)
        for (int x = 0; x < t->size; x++) put(t, x, y, shade(&grass, mottled(t, x, y)));
}

void lay_soil(const tile *t, const soil *ground) {
    lay_grass(t);
    for (int y = 0; y < t->size; y++) {
        for (int x = 0; x < t->size; x++) {
            const double depth = depth_at(t, &ground->edge, x, y);
            const double cover = depth / ground->fade + 0.2 * speckle(x, y, 12);
            const int quarters = (int)fmin(fmax(cover * 4 + 1.5 + dither(x, y), 0), 4);
            tint(t, x, y, shade(&ground->colors, ground->texture(t, x, y)), 25 * quarters);
        }
    }
}

/* In the sides scheme a terrain keeps close to its tile's corners: see water.c. */
static terrain_outline field_edge(const tile *t) {
    return t->knows_corners
               ? (terrain_outline){.margin = 1.2, .bulge = 1.2, .radius = 19, .rough = 1.5}
               : (terrain_outline){.margin = 0.6, .bulge = 1.5, .radius = 16, .rough = 1.2};
}

/* Whether this tile gets the rarer detail that belongs to that variant. Corners get one now and
 * then too, but not straight edges, along which it would repeat. */
static bool features(tile *t, int variant) {
    const bool is_corner = t->mask & (DK_MASK_N | DK_MASK_S) && t->mask & (DK_MASK_W | DK_MASK_E);
    return is_corner ? dk_rng_chance(&t->rng, 1, 5) : t->variant == variant;
}

/* What the last variants of grass and plains have, to catch the eye in open country. */
static void add_landmark(tile *t) {
    if (t->variant == 6)
        for (int i = 0; i < 5; i++) scatter(t, i % 2 ? poppies : daisies, NULL, 0);
    if (t->variant == 7) scatter(t, boulder, NULL, 0);
    if (t->variant == 8) draw_oak(t, (dk_image_box){12, 4, 15, 16}, 1);
    if (t->variant == 9)
        for (int i = 0; i < 3; i++) scatter(t, shrub, NULL, 0);
}

void paint_grass(tile *t) {
    lay_grass(t);
    scatter(t, tuft, NULL, 0);
    if (t->variant % 2 || !t->knows_corners) scatter(t, tuft, NULL, 0);
    if (features(t, 3)) scatter(t, daisies, NULL, 0);
    if (features(t, 4)) scatter(t, poppies, NULL, 0);
    if (features(t, 5)) scatter(t, shrub, NULL, 0);
    add_landmark(t);
}

static double windswept(const tile *t, int x, int y) {
    return 2 + 0.9 * noise(t, x, y, 5, 13, 13) + 0.4 * speckle(x, y, 14);
}

void paint_plains(tile *t) {
    const soil plains = {
        {{0x97a74f, 0xa6b358, 0xafba5e, 0xb9c066, 0xcdce79}}, windswept, field_edge(t), 5};
    lay_soil(t, &plains);
    for (int i = 0; i < 2; i++) scatter(t, dry_tuft, &plains.edge, 4);
    if (features(t, 3)) scatter(t, poppies, &plains.edge, 5);
    if (features(t, 4)) scatter(t, pebbles, &plains.edge, 5);
    if (features(t, 5)) scatter(t, shrub, &plains.edge, 5);
    add_landmark(t);
}

/* Two rows of drifts, each with a bright crest and a shaded lee, that die away here and there. */
static double drifted(const tile *t, int x, int y) {
    const double rows = 2.0 * y / t->size + (double)x / t->size + 0.3 * noise(t, x, y, 3, 2, 15);
    const double phase = rows - floor(rows);
    const double height = fmin(fmax(0.7 + 1.1 * noise(t, x, y, 2, 3, 16), 0), 1);
    const double relief = phase < 0.6 ? phase * 2.6 : -1.7 + (phase - 0.6) * 4.2;
    return 2 + relief * height + 0.5 * dither(x, y) + 0.15 * speckle(x, y, 17);
}

void paint_desert(tile *t) {
    const soil sand = {
        {{0xd3ac69, 0xdcba76, 0xe5c783, 0xebd08f, 0xf3dda2}}, drifted, field_edge(t), 4};
    lay_soil(t, &sand);
    if (features(t, 3)) scatter(t, cactus, &sand.edge, 6);
    if (features(t, 4)) scatter(t, pebbles, &sand.edge, 6);
    if (features(t, 5)) scatter(t, bones, &sand.edge, 6);
    if (t->variant == 6) scatter(t, dry_tuft, NULL, 0);
    if (t->variant == 7) scatter(t, dead_tree, NULL, 0);
    if (t->variant == 8) draw_crag(t, (dk_image_box){7, 12, 15, 10}, 1);
    if (t->variant == 9) scatter(t, palm, NULL, 0);
}

static double snowed(const tile *t, int x, int y) {
    const double slope = noise(t, x, y, 3, 5, 22) - noise(t, x - 1, y - 2, 3, 5, 22);
    return 2.5 + 1.7 * slope + 0.5 * dither(x, y) + (speckle(x, y, 23) > 0.97 ? 2 : 0);
}

void paint_ice(tile *t) {
    const soil snow = {
        {{0xc6dbeb, 0xd7e6f1, 0xe6f0f6, 0xf0f6fa, 0xfdfeff}}, snowed, field_edge(t), 2.5};
    lay_soil(t, &snow);
    if (features(t, 3)) scatter(t, snowy_pine, &snow.edge, 6);
    if (features(t, 4)) scatter(t, ice_shards, &snow.edge, 6);
    if (features(t, 5)) scatter(t, pebbles, &snow.edge, 6);
    if (t->variant == 6) scatter(t, boulder, NULL, 0);
    for (int pines = t->variant - 6; pines > 0; pines--) scatter(t, snowy_pine, NULL, 0);
}

/* Two pools, in opposite corners of the tile. */
typedef struct pool {
    double x, y, reach;
} pool;

static bool is_wet(const tile *t, const pool pools[2], const terrain_outline *edge, int x, int y) {
    if (depth_at(t, edge, x, y) < 3) return false;
    const double ragged = 0.28 * noise(t, x, y, 7, 8, 19 + t->variant);
    for (int i = 0; i < 2; i++)
        if (length(x - pools[i].x, 1.6 * (y - pools[i].y)) < pools[i].reach * (1 + ragged))
            return true;
    return false;
}

void paint_swamp(tile *t) {
    const soil mire = {
        {{0x43633f, 0x4e7045, 0x567848, 0x5f814c, 0x719154}}, mottled, field_edge(t), 3.5};
    lay_soil(t, &mire);
    pool pools[2];
    for (int i = 0; i < 2; i++) {
        const int reach = dk_rng_range(&t->rng, 5, 8), in = dk_rng_range(&t->rng, 1, 6);
        const int down = dk_rng_range(&t->rng, 6, 9) + i * t->size / 2;
        pools[i] =
            (pool){(i + t->variant) % 2 ? t->size - 1 - reach - in : reach + in, down, reach};
    }
    for (int y = 0; y < t->size; y++) {
        for (int x = 0; x < t->size; x++) {
            const bool wet_above = is_wet(t, pools, &mire.edge, x, y - 1);
            const rgb water = noise(t, x, y, 7, 15, 18) > 0.5 ? 0x6aa49a : 0x427a78;
            if (is_wet(t, pools, &mire.edge, x, y))
                put(t, x, y, wet_above ? water : 0x2e4c41);
            else if (wet_above)
                put(t, x, y, 0x7b9a58);
        }
    }
    if (t->variant % 3 == 1) stamp(t, lily, (int)pools[0].x - 2, (int)pools[0].y);
    for (int i = 0; i < 2; i++) scatter(t, reeds, &mire.edge, 4);
    if (features(t, 3)) scatter(t, dead_tree, &mire.edge, 6);
}

void paint_road(tile *t) {
    static const ramp dirt = {{0x9a7d4c, 0xbf9d66, 0xcfae75, 0xd8ba83, 0xe8d2a2}};
    const terrain_outline edge = {t->size / 2.0 - 5.5, .bulge = 1.2, .radius = 17, .rough = 0.8};
    /* Without corners to go by, a road is taken to be one cell wide. */
    if (!t->knows_corners) t->mask |= DK_MASK_NW | DK_MASK_NE | DK_MASK_SE | DK_MASK_SW;
    lay_grass(t);
    for (int y = 0; y < t->size; y++) {
        for (int x = 0; x < t->size; x++) {
            const double depth = depth_at(t, &edge, x, y), grit = speckle(x, y, 21);
            if (depth > 1.2)
                put(t, x, y, shade(&dirt, grit > 0.94 ? 4 : grit < -0.95 ? 0 : mottled(t, x, y)));
            else if (depth > 0.2)
                put(t, x, y, shade(&dirt, 0.3 + grit / 2));
            else if (depth > -2)
                tint(t, x, y, 0xa3a856, depth + grit > -0.8 ? 50 : 25);
        }
    }
}
