#include "dungeon/kit/corridor.h"

dk_box dk_corridor_box(const dk_point *path, int count, int door_width) {
    dk_box box = dk_box_between(path[0], path[0]);
    for (int i = 1; i < count; i++) box = dk_box_union(box, dk_box_between(path[i], path[i]));
    return (dk_box){box.x - 1, box.y - 1, box.width + door_width + 1, box.height + door_width + 1};
}

static bool lies_between(dk_point a, dk_point middle, dk_point b) {
    return (a.x == b.x || a.y == b.y) && dk_box_holds(dk_box_between(a, b), middle);
}

static int keep_bends(const dk_point *path, int count, dk_box box, dk_point *bends) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const dk_point at = {path[i].x - box.x, path[i].y - box.y, 0};
        if (kept && dk_same_point(bends[kept - 1], at)) continue;
        if (kept >= 2 && lies_between(bends[kept - 2], bends[kept - 1], at)) kept--;
        bends[kept++] = at;
    }
    return kept;
}

static void paint_path(const dk_template *plan, int door_width, int margin, char tile) {
    const dk_grid *grid = &plan->shapes[0].grid;
    for (int i = 0; i < plan->path_length; i++) {
        const dk_point leg[] = {plan->path[dk_max(0, i - 1)], plan->path[i]};
        const dk_box box = dk_box_grow(dk_corridor_box(leg, 2, door_width), margin - 1);
        for (int y = box.y; y < box.y + box.height; y++)
            memset(grid->tiles + dk_grid_index(grid, (dk_point){box.x, y, 0}), tile,
                   (size_t)box.width);
    }
}

dk_template *dk_corridor_create(const dk_point *path, int count, int door_width, dk_arena *arena) {
    const dk_box box = dk_corridor_box(path, count, door_width);
    dk_template *plan = DK_NEW(arena, dk_template, 1);
    dk_point *bends = DK_NEW(arena, dk_point, (size_t)count);
    const char **tag_names = DK_NEW(arena, const char *, 2);
    if (!plan || !bends || !tag_names) return NULL;
    plan->name = tag_names[0] = "corridor";
    plan->tag_names = tag_names;
    plan->tags = DK_TAG_CORRIDOR;
    plan->path = bends;
    plan->path_length = keep_bends(path, count, box, bends);

    dk_template_shape *shape = &plan->shapes[0];
    if (!dk_grid_create(&shape->grid, box.width, box.height, 1, arena)) return NULL;
    shape->marks = DK_NEW(arena, unsigned char, (size_t)dk_grid_size(&shape->grid));
    shape->spawns = DK_NEW(arena, dk_spawn, 0);
    if (!shape->marks || !shape->spawns) return NULL;
    paint_path(plan, door_width, 1, DK_TILE_WALL);
    paint_path(plan, door_width, 0, DK_TILE_FLOOR);
    const dk_point a = bends[(plan->path_length - 1) / 2], b = bends[plan->path_length / 2];
    shape->center = (dk_point){(a.x + b.x) / 2, (a.y + b.y) / 2, 0};
    return plan;
}
