#include "export/loot/sprites/canvas.h"

#include <string.h>

enum {
    SIDE = DK_SPRITE_CANVAS_SIDE,
    UNIT = 16, /* Geometry is worked in sixteenths of a pixel. */
    CURVE_ROUNDS = 2,
    MAX_POINTS = DK_MAX_SHAPE_NUMBERS / 2 << CURVE_ROUNDS
};

typedef struct canvas_point {
    int x, y;
} canvas_point;

/* A shape made ready for testing points against. */
typedef struct scaled_shape {
    dk_sprite_form form;
    canvas_point points[MAX_POINTS];
    int count;
    int first_radius, last_radius;
    canvas_point low, high;
} scaled_shape;

typedef struct shape_mask {
    bool covers[SIDE][SIDE];
    bool has_row[SIDE];
} shape_mask;

static canvas_point quarter_way(canvas_point from, canvas_point to) {
    return (canvas_point){(3 * from.x + to.x) / 4, (3 * from.y + to.y) / 4};
}

/* Chaikin's corner cutting, with both ends kept. */
static void round_corners(scaled_shape *curve) {
    canvas_point cut[MAX_POINTS];
    int count = 0;
    cut[count++] = curve->points[0];
    for (int i = 0; i + 1 < curve->count; i++) {
        cut[count++] = quarter_way(curve->points[i], curve->points[i + 1]);
        cut[count++] = quarter_way(curve->points[i + 1], curve->points[i]);
    }
    cut[count++] = curve->points[curve->count - 1];
    memcpy(curve->points, cut, (size_t)count * sizeof *cut);
    curve->count = count;
}

static void find_bounds(scaled_shape *f) {
    canvas_point reach = f->points[1];
    int count = 1;
    if (f->form != FORM_OVAL) {
        reach.x = reach.y = f->first_radius > f->last_radius ? f->first_radius : f->last_radius;
        count = f->count;
    }
    f->low = f->high = f->points[0];
    for (int i = 0; i < count; i++) {
        const canvas_point p = f->points[i];
        if (p.x - reach.x < f->low.x) f->low.x = p.x - reach.x;
        if (p.y - reach.y < f->low.y) f->low.y = p.y - reach.y;
        if (p.x + reach.x > f->high.x) f->high.x = p.x + reach.x;
        if (p.y + reach.y > f->high.y) f->high.y = p.y + reach.y;
    }
}

static scaled_shape scale_shape(const dk_sprite_shape *shape) {
    scaled_shape f = {.form = shape->form};
    int at = 0;
    if (f.form == FORM_LINE || f.form == FORM_CURVE) {
        f.first_radius = shape->numbers[at++] * UNIT / 2;
        f.last_radius = shape->numbers[at++] * UNIT / 2;
    }
    for (; at + 1 < shape->count; at += 2)
        f.points[f.count++] =
            (canvas_point){shape->numbers[at] * UNIT, shape->numbers[at + 1] * UNIT};
    if (f.form == FORM_CURVE)
        for (int round = 0; round < CURVE_ROUNDS; round++) round_corners(&f);
    find_bounds(&f);
    return f;
}

static int64_t square(int64_t value) {
    return value * value;
}

static bool in_oval(const scaled_shape *f, canvas_point p) {
    const canvas_point centre = f->points[0], radius = f->points[1];
    return square((p.x - centre.x) * radius.y) + square((p.y - centre.y) * radius.x) <=
           square(radius.x * radius.y);
}

static bool in_polygon(const scaled_shape *f, canvas_point p) {
    bool inside = false;
    for (int i = 0, before = f->count - 1; i < f->count; before = i++) {
        const canvas_point a = f->points[before], b = f->points[i];
        if ((a.y > p.y) == (b.y > p.y)) continue;
        if (p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) inside = !inside;
    }
    return inside;
}

static bool on_line(const scaled_shape *f, canvas_point p) {
    enum { WHOLE = 256 };
    for (int i = 0; i + 1 < f->count; i++) {
        const canvas_point a = f->points[i],
                           step = {f->points[i + 1].x - a.x, f->points[i + 1].y - a.y};
        const int length = step.x * step.x + step.y * step.y;
        const int along = (p.x - a.x) * step.x + (p.y - a.y) * step.y;
        const int part = along <= 0 ? 0 : along >= length ? WHOLE : along * WHOLE / length;
        const int radius = f->first_radius + (f->last_radius - f->first_radius) *
                                                 (i * WHOLE + part) / ((f->count - 1) * WHOLE);
        const canvas_point gap = {a.x + step.x * part / WHOLE - p.x,
                                  a.y + step.y * part / WHOLE - p.y};
        if (square(gap.x) + square(gap.y) <= square(radius)) return true;
    }
    return false;
}

static bool holds(const scaled_shape *f, canvas_point p) {
    /* Off centre by a hair, so that a line one pixel wide falls on one row, not on two.
     * The axis stays, or neither half of a pair would cover it. */
    if (p.x) p.x--;
    p.y--;
    if (p.x < f->low.x || p.x > f->high.x || p.y < f->low.y || p.y > f->high.y) return false;
    switch (f->form) {
    case FORM_OVAL: return in_oval(f, p);
    case FORM_BOX: return true;
    case FORM_POLY: return in_polygon(f, p);
    default: return on_line(f, p);
    }
}

/* Where in the drawing the centre of a pixel falls. */
static canvas_point drawing_point(int x, int y, dk_sprite_pose pose) {
    const int middle = SIDE / 2 * UNIT;
    const int across = (x - pose.x) * UNIT + UNIT / 2 - middle;
    const int down = (y - pose.y) * UNIT + UNIT / 2 - middle;
    if (!pose.tilted) return (canvas_point){across, middle + down};
    /* 181 / 256 is the sine of 45 degrees. */
    return (canvas_point){(across + down) * 181 / 256, middle + (down - across) * 181 / 256};
}

static void add_shape(shape_mask *body, const dk_sprite_shape *shape, dk_sprite_pose pose) {
    const scaled_shape f = scale_shape(shape);
    /* The outermost pixels are kept for the outline. */
    for (int y = 1; y < SIDE - 1; y++) {
        /* Along a row, the drawing's y never grows. */
        if (drawing_point(0, y, pose).y < f.low.y) continue;
        if (drawing_point(SIDE, y, pose).y > f.high.y + 1) break;
        for (int x = 1; x < SIDE - 1; x++) {
            const canvas_point p = drawing_point(x, y, pose);
            if (holds(&f, p) || ((shape->style & PAIR) && holds(&f, (canvas_point){-p.x, p.y})))
                body->covers[y][x] = body->has_row[y] = true;
        }
    }
}

/* How far through the body a pixel lies along a direction, from 0 to 100. */
static int depth(const shape_mask *body, int x, int y, int dx, int dy) {
    int behind = 0, ahead = 0;
    while (body->covers[y - (behind + 1) * dy][x - (behind + 1) * dx]) behind++;
    while (body->covers[y + (ahead + 1) * dy][x + (ahead + 1) * dx]) ahead++;
    return (100 * behind + 50) / (behind + ahead + 1);
}

/* The light comes from the top left. */
static dk_sprite_tone tone_at(const shape_mask *body, int x, int y) {
    const int shade =
        (2 * depth(body, x, y, 1, 1) + depth(body, x, y, 1, 0) + depth(body, x, y, 0, 1)) / 4;
    return shade < 29 ? TONE_LIT : shade < 60 ? TONE_BASE : shade < 84 ? TONE_DIM : TONE_DARK;
}

static void darken(dk_sprite_pixel *pixel, int steps) {
    if (pixel->ink >= GLOW) return;
    pixel->tone = (uint8_t)(pixel->tone - steps < TONE_DARK ? TONE_DARK : pixel->tone - steps);
}

static void paint_pixel(dk_sprite_pixel *pixel, const shape_mask *body, int x, int y,
                        unsigned style) {
    const dk_sprite_ink ink = style & INK_BITS;
    if (ink == SEAM) {
        darken(pixel, 2);
    } else if (ink == SHINE) {
        if (pixel->ink < GLOW) pixel->tone = TONE_LIT;
    } else if (!(style & OVER) || pixel->ink != CLEAR) {
        if (ink >= GLOW) pixel->tone = TONE_BASE;
        if (ink < GLOW && !(style & OVER)) pixel->tone = tone_at(body, x, y);
        pixel->ink = ink;
    }
}

static void paint(dk_sprite_canvas *canvas, const shape_mask *body, unsigned style) {
    const dk_sprite_ink ink = style & INK_BITS;
    const bool casts_shadow = ink != CLEAR && ink < GLOW && !(style & OVER);
    for (int y = 1; y < SIDE - 1; y++) {
        if (!body->has_row[y - 1] && !body->has_row[y] && !body->has_row[y + 1]) continue;
        for (int x = 1; x < SIDE - 1; x++) {
            dk_sprite_pixel *pixel = &canvas->pixels[y][x];
            if (body->covers[y][x])
                paint_pixel(pixel, body, x, y, style);
            else if (casts_shadow && (body->covers[y - 1][x] || body->covers[y][x - 1]))
                darken(pixel, 2);
            else if (casts_shadow && (body->covers[y + 1][x] || body->covers[y][x + 1]))
                darken(pixel, 1);
        }
    }
}

static bool is_wanted(const dk_sprite_shape *shape, unsigned variant) {
    const unsigned refused =
        (variant & 1 ? NO_A : IF_A) | (variant & 2 ? NO_B : IF_B) | (variant & 4 ? NO_C : IF_C);
    return !(shape->style & refused);
}

void dk_sprite_canvas_draw(dk_sprite_canvas *canvas, const dk_sprite_shape *drawing,
                           dk_sprite_pose pose) {
    const dk_sprite_shape *shape = drawing;
    while (shape->form != FORM_END) {
        const unsigned style = shape->style;
        shape_mask body = {0};
        do {
            if (is_wanted(shape, pose.variant)) add_shape(&body, shape, pose);
            shape++;
        } while (shape->style & JOIN);
        paint(canvas, &body, style);
    }
}

void dk_sprite_canvas_outline(dk_sprite_canvas *canvas) {
    static const canvas_point sides[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            for (int i = 0; i < 4 && canvas->pixels[y][x].ink == CLEAR; i++) {
                const canvas_point p = {x + sides[i].x, y + sides[i].y};
                if (p.x < 0 || p.y < 0 || p.x >= SIDE || p.y >= SIDE) continue;
                const dk_sprite_pixel beside = canvas->pixels[p.y][p.x];
                if (beside.ink != CLEAR && beside.tone != TONE_EDGE)
                    canvas->pixels[y][x] = (dk_sprite_pixel){beside.ink, TONE_EDGE};
            }
}
