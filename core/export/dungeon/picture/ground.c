/* The rock, the walls and the floor with its grid. */
#include "export/dungeon/art/inks.h"
#include "export/dungeon/picture/drawing.h"

enum {
    /* Past this, hatching and debris would make an SVG too heavy for a browser. */
    MAX_DETAILED_WALLS = 20000,
    SEGMENT_LENGTH = 45,
    JITTER = 6,
    NOISE_CELL = 170,
    NOISE_AMPLITUDE = 17
};

enum { SALT_JITTER = 20, SALT_NOISE, SALT_DEBRIS };

static dk_xy random_offset(int x, int y, int salt, int most) {
    const uint64_t bits = dk_position_hash(x, y, salt);
    const uint64_t span = 2 * (uint64_t)most + 1;
    return (dk_xy){(int)(bits % span) - most, (int)(bits / span % span) - most};
}

static dk_xy interpolate(dk_xy from, dk_xy to, int part, int whole) {
    return (dk_xy){from.x + (int)((int64_t)(to.x - from.x) * part / whole),
                   from.y + (int)((int64_t)(to.y - from.y) * part / whole)};
}

/* A smooth offset. Points that are close move alike, so the walls of a tunnel never cross. */
static dk_xy value_noise(dk_xy at) {
    dk_xy rows[2];
    for (int i = 0; i < 2; i++) {
        const int x = at.x / NOISE_CELL;
        const int y = at.y / NOISE_CELL + i;
        rows[i] = interpolate(random_offset(x, y, SALT_NOISE, NOISE_AMPLITUDE),
                              random_offset(x + 1, y, SALT_NOISE, NOISE_AMPLITUDE),
                              at.x % NOISE_CELL, NOISE_CELL);
    }
    return interpolate(rows[0], rows[1], at.y % NOISE_CELL, NOISE_CELL);
}

static dk_xy roughened(dk_xy at) {
    const dk_xy noise = value_noise(at);
    const dk_xy jitter = random_offset(at.x, at.y, SALT_JITTER, JITTER);
    return (dk_xy){at.x + noise.x + jitter.x, at.y + noise.y + jitter.y};
}

/* Breaks each wall into short, displaced segments. Leaving out the corners rounds them off. */
static void add_rough_loop(dk_scene *scene, const dk_xy *points, size_t count, int segment_length) {
    dk_path_command_kind kind = DK_PATH_MOVE;
    for (size_t i = 0; i < count; i++) {
        const dk_xy from = points[i];
        const dk_xy to = points[(i + 1) % count];
        const int64_t dx = to.x - from.x;
        const int64_t dy = to.y - from.y;
        const int segments = 1 + dk_isqrt(dx * dx + dy * dy) / segment_length;
        for (int n = 0; n < segments; n++) {
            const dk_xy at = interpolate(from, to, 2 * n + 1, 2 * segments);
            dk_scene_command(scene, (dk_path_command){.kind = kind, .to = roughened(at)});
            kind = DK_PATH_LINE;
        }
    }
}

static int add_walls(dk_scene *scene, const dk_outline *outline, bool natural, bool detailed) {
    const int path = dk_scene_path(scene);
    for (size_t i = 0; i < outline->loop_count; i++) {
        const dk_xy *points = outline->points + outline->loops[i].first;
        const size_t count = outline->loops[i].count;
        if (natural)
            add_rough_loop(scene, points, count, detailed ? SEGMENT_LENGTH : DK_TILE_UNITS);
        else
            for (size_t n = 0; n < count; n++)
                dk_scene_command(scene, (dk_path_command){.kind = n ? DK_PATH_LINE : DK_PATH_MOVE,
                                                          .to = points[n]});
        dk_scene_command(scene, (dk_path_command){.kind = DK_PATH_CLOSE});
    }
    return path;
}

/* The edges of open tiles that run the way of `along`, each as long as it can be. */
static void add_grid_lines(dk_scene *scene, const dk_floor_plan *plan, dk_xy along) {
    const dk_xy across = {along.y, along.x};
    const int lines = along.x ? plan->dungeon->height : plan->dungeon->width;
    const int length = along.x ? plan->dungeon->width : plan->dungeon->height;
    for (int line = 1; line < lines; line++) {
        int run = 0;
        for (int n = 0; n <= length; n++) {
            const int x = n * along.x + line * across.x;
            const int y = n * along.y + line * across.y;
            if (dk_plan_open(plan, x, y) || dk_plan_open(plan, x - across.x, y - across.y)) {
                run++;
            } else if (run) {
                dk_scene_segment(scene,
                                 (dk_xy){(x - run * along.x) * DK_TILE_UNITS,
                                         (y - run * along.y) * DK_TILE_UNITS},
                                 (dk_xy){x * DK_TILE_UNITS, y * DK_TILE_UNITS});
                run = 0;
            }
        }
    }
}

static void draw_grid(dk_drawing *drawing) {
    const int path = dk_scene_path(&drawing->scene);
    add_grid_lines(&drawing->scene, &drawing->plan, dk_side_steps[DK_EAST]);
    add_grid_lines(&drawing->scene, &drawing->plan, dk_side_steps[DK_SOUTH]);
    const bool natural = drawing->plan.traits->walls == DK_WALLS_NATURAL;
    /* The walls' own colour, nearly transparent, so that it does not show where it crosses them. */
    dk_scene_draw(&drawing->scene, path,
                  (dk_paint){.line = natural ? 0x2a221d2cU : 0x2a221d3cU, .width = 3});
}

/* Cracks in a paved floor and pebbles in a cave, faint enough not to pass for icons. */
static void draw_debris(dk_drawing *drawing, bool natural) {
    enum { KINDS = 3 };
    static const char *const debris[2][KINDS] = {
        {"M-50 -14 -32 -18 -24 -32 -12 -36 M-24 -32 -27 -50", "M50 22 36 26 30 38 18 50",
         "M-22 20 -21 20 M-8 28 -7 28 M-12 10 -11 10"},
        {"O-14 -10 7 O6 4 4 M-10 14 -9 14", "M-8 6 -2 -6 12 -4 16 8 4 13 Z M-20 -10 -19 -10",
         "M-18 -12 -17 -12 M4 -20 5 -20 M-4 2 -3 2 M18 6 19 6"}};
    dk_scene *scene = &drawing->scene;
    int symbols[KINDS];
    for (int kind = 0; kind < KINDS; kind++) {
        const int path = dk_scene_path(scene);
        dk_scene_parse_path(scene, debris[natural][kind]);
        symbols[kind] = dk_scene_symbol(scene);
        dk_scene_layer(scene, path, (dk_paint){.line = 0x8a7a6090U, .width = natural ? 4 : 3});
    }
    const dk_box bounds = drawing->plan.bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            const uint64_t bits = dk_position_hash(x, y, SALT_DEBRIS);
            const uint64_t kind = bits / 4 % (natural ? 20 : 36);
            if (kind < KINDS && dk_plan_open(&drawing->plan, x, y))
                dk_scene_place(scene, (dk_symbol_instance){.symbol = symbols[kind],
                                                           .at = dk_tile_middle(x, y),
                                                           .turns = (int)(bits % 4)});
        }
}

void dk_drawing_add_ground(dk_drawing *drawing, const dk_outline *outline) {
    dk_scene *scene = &drawing->scene;
    const bool natural = drawing->plan.traits->walls == DK_WALLS_NATURAL;
    const bool detailed = drawing->plan.wall_count <= MAX_DETAILED_WALLS;
    const int walls = add_walls(scene, outline, natural, detailed);

    const bool shaded = drawing->theme != DK_THEME_PRINT;
    if (shaded)
        dk_scene_draw(scene, walls,
                      (dk_paint){.line = detailed ? 0xdccfb0ffU : 0xb3a386ffU, .width = 150});
    if (shaded && detailed) dk_drawing_add_hatching(drawing);
    /* The floor covers the inner half of this line, so that the ink takes little of its room. */
    dk_scene_draw(scene, walls, (dk_paint){.line = DK_INK_BLACK, .width = natural ? 24 : 30});
    dk_scene_draw(scene, walls, (dk_paint){.fill = natural ? 0xfbf5e6ffU : DK_INK_FLOOR});
    draw_grid(drawing);
    if (shaded && detailed) {
        draw_debris(drawing, natural);
        dk_scene_draw(scene, walls,
                      (dk_paint){.line = 0x4a382020U, .width = 26, .shift = {11, 11}});
    }
    dk_scene_draw(scene, walls, (dk_paint){.line = DK_INK_BLACK, .width = 5});
}
