#include "figures.h"

#include "sprites.h"

static void cast_shadow(const tile *t, dk_image_box box, double height) {
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            const double across = (x - box.width * 0.52) / (box.width * 0.46);
            const double down = (y + 0.5 - box.height + height / 2) / (height / 2);
            if (length(across, down) < 1) tint(t, box.x + x, box.y + y, 0x14302a, 35);
        }
    }
}

static void draw_trunk(const tile *t, dk_image_box box) {
    cast_shadow(t, box, 5);
    for (int y = box.height - 6; y < box.height - 1; y++) {
        put(t, box.x + box.width / 2 - 1, box.y + y, 0x74502f);
        put(t, box.x + box.width / 2, box.y + y, 0x4a3224);
    }
}

/* A crown is a heap of round clumps of leaves, each lit on its own. Places are parts of its size.
 */
static void draw_crown(const tile *t, dk_image_box box, const ramp *leaves, int salt) {
    static const struct {
        double x, y, radius;
    } clumps[] = {{0.5, 0.33, 0.33}, {0.73, 0.55, 0.27}, {0.27, 0.55, 0.27}, {0.5, 0.7, 0.3}};
    const int height = box.height - 3;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < box.width; x++) {
            const double u = (x + 0.5) / box.width, v = (y + 0.5) / height;
            double inside = -1, light = 0;
            for (size_t i = 0; i < DK_COUNT(clumps); i++) {
                const double dx = u - clumps[i].x, dy = v - clumps[i].y;
                const double within = clumps[i].radius - length(dx, dy);
                if (within > 0.03 || inside < 0) light = -(0.5 * dx + 0.9 * dy) / clumps[i].radius;
                inside = fmax(inside, within);
            }
            if (inside < 0) continue;
            const double whole = 1.5 * (0.5 - u) + 2.4 * (0.5 - v);
            const double level = 2.2 + 0.9 * light + whole + 0.45 * speckle(x, y, salt);
            const bool is_rim = inside * box.width < 0.9;
            put(t, box.x + x, box.y + y, shade(leaves, is_rim ? whole > 0.3 : fmax(level, 1)));
        }
    }
}

void draw_oak(const tile *t, dk_image_box box, int salt) {
    static const ramp leaves[] = {{{0x1d4630, 0x2c6636, 0x3f833b, 0x5ca044, 0x8cc257}},
                                  {{0x1d4630, 0x356b33, 0x508b38, 0x74a840, 0xa6c957}}};
    draw_trunk(t, box);
    draw_crown(t, box, &leaves[salt % 3 == 0], salt);
}

void draw_maple(const tile *t, dk_image_box box, int salt) {
    static const ramp leaves = {{0x3d4429, 0x77692c, 0xa58b33, 0xc9aa41, 0xe6cd66}};
    draw_trunk(t, box);
    draw_crown(t, box, &leaves, salt);
}

void draw_jungle_tree(const tile *t, dk_image_box box, int salt) {
    static const ramp leaves[] = {{{0x103d30, 0x175c3c, 0x1f7a45, 0x2f9a4e, 0x62bf5c}},
                                  {{0x103d30, 0x14543f, 0x1a6e4e, 0x268a5c, 0x4cae72}}};
    draw_trunk(t, box);
    draw_crown(t, box, &leaves[salt % 3 == 0], salt);
    if (salt % 4 == 0) put(t, box.x + box.width / 3, box.y + box.height / 2, 0xf2758a);
}

void draw_palm(const tile *t, dk_image_box box, int salt) {
    stamp(t, palm, box.x + (box.width - (int)strlen(palm[0])) / 2, box.y + 1);
}

void draw_pine(const tile *t, dk_image_box box, int salt) {
    static const ramp needles = {{0x173b31, 0x1f5239, 0x2b6b42, 0x3f864b, 0x64a55a}};
    draw_trunk(t, box);
    const int height = box.height - 3;
    for (int y = 0; y < height; y++) {
        const double tiers = 3.0 * y / height, tier = floor(tiers), part = tiers - tier;
        const double reach = (0.13 + 0.2 * tier + 0.52 * part) * (box.width / 2.0 - 0.5);
        for (int x = 0; x < box.width; x++) {
            const double dx = x + 0.5 - box.width / 2.0;
            if (fabs(dx) > reach + 0.4) continue;
            const double level = 1.5 - 1.7 * dx / reach + 1.2 * part + 0.4 * speckle(x, y, salt);
            const bool is_rim = dx > reach - 0.7 || y == height - 1;
            put(t, box.x + x, box.y + y,
                shade(&needles, is_rim             ? 0
                                : dx < 0.7 - reach ? 1
                                                   : level));
        }
    }
}

void draw_any_tree(const tile *t, dk_image_box box, int salt) {
    if (salt % 5 < 2)
        draw_pine(t, (dk_image_box){box.x + 1, box.y, box.width - 2, box.height}, salt);
    else
        draw_oak(t, box, salt);
}

typedef struct rock {
    ramp stone;
    double snow_line; /* The part of the height, from the top, that is white. */
    double bluntness; /* 0 is a spire, and 1 a dome. */
} rock;

/* Where a mountain's faces lie on one row, in pixels from the left of its box. */
typedef struct faces {
    double left, ridge, right;
} faces;

static faces faces_at(dk_image_box box, const rock *kind, int y, int salt) {
    const double down = fmin((y + 1) / (box.height * 0.84), 1);
    const double spread = down + kind->bluntness * (sqrt(down) - down);
    const double summit = box.width * (0.5 + 0.1 * speckle(0, 0, salt));
    const double left = spread * (0.93 + 0.13 * wobble(y / 3.0, salt + 1));
    const double right = spread * (0.93 + 0.13 * wobble(y / 3.0, salt + 2));
    return (faces){.left = summit - summit * left - 0.4,
                   .ridge = summit + box.width * down * (0.05 + 0.14 * wobble(y / 3.5, salt + 3)),
                   .right = summit + (box.width - summit) * right + 0.4};
}

static void draw_rock(const tile *t, dk_image_box box, const rock *kind, int salt) {
    static const ramp snow = {{0x8f9fc0, 0xaebfda, 0xcfdcec, 0xf1f6fa, 0xffffff}};
    cast_shadow(t, box, box.height * 0.4);
    for (int y = 0; y < box.height; y++) {
        const faces row = faces_at(box, kind, y, salt);
        for (int x = 0; x < box.width; x++) {
            const double at = x + 0.5;
            if (at < row.left || at > row.right) continue;
            /* From -1 to 1. Gullies run down from the summit, so they follow this. */
            const double side =
                (at - row.ridge) /
                fmax(at < row.ridge ? row.ridge - row.left : row.right - row.ridge, 1);
            const double gully = wobble(side * 3.6 + y * 0.06, salt + 4);
            const double foot = box.height * (0.94 - 0.13 * fabs(side) + 0.05 * gully) - y;
            if (foot < 0) continue;
            const bool is_lit = at < row.ridge;
            const bool is_snow = y < box.height * kind->snow_line * (1 + 0.35 * gully);
            double level = is_lit ? 3.2 + 1.1 * gully : 1.1 + 0.8 * gully;
            if (at > row.right - 1) level = 0;
            if (at < row.left + 1) level = is_snow ? 2 : 1;
            tint(t, box.x + x, box.y + y, shade(is_snow ? &snow : &kind->stone, level),
                 foot + dither(x, y) < 1.5 ? 50 : 100);
        }
    }
}

static const ramp granite = {{0x3f4057, 0x585a72, 0x7c7887, 0x9f9796, 0xc0b7ac}};

void draw_peak(const tile *t, dk_image_box box, int salt) {
    draw_rock(t, box, &(rock){granite, .snow_line = 0.38, .bluntness = 0.08}, salt);
}

void draw_bare_peak(const tile *t, dk_image_box box, int salt) {
    draw_rock(t, box, &(rock){granite, .bluntness = 0.2}, salt);
}

static const rock basalt = {{{0x4f3d3a, 0x6f5547, 0x8f7053, 0xb08d62, 0xcdab79}}, .bluntness = 0.9};

void draw_crag(const tile *t, dk_image_box box, int salt) {
    draw_rock(t, box, &basalt, salt);
}

void draw_vent(const tile *t, dk_image_box box, int salt) {
    draw_crag(t, box, salt);
    for (int y = 1; y < box.height * 2 / 3; y++) {
        const int x = box.x + (int)faces_at(box, &basalt, y, salt).ridge;
        put(t, x, box.y + y, y < 3 ? 0xffd061 : 0xf07a30);
        put(t, x - 1, box.y + y, y < 5 ? 0xe2532b : 0xa33b32);
        if (y < 3) put(t, x + 1, box.y + y, 0xe2532b);
    }
}
