#include "export/draw/scene.h"

#include <stdlib.h>

/* Gives `items` with a free slot at `count`, or as they were if the scene has failed. */
static void *with_room(dk_scene *scene, void *items, size_t count, size_t *capacity, size_t size) {
    if (scene->failed) return items;
    void *larger = dk_arena_extend(scene->arena, items, count, capacity, size);
    scene->failed = !larger;
    return larger ? larger : items;
}

int dk_scene_path(dk_scene *scene) {
    scene->paths =
        with_room(scene, scene->paths, scene->path_count, &scene->path_capacity, sizeof(dk_slice));
    if (scene->failed) return 0;
    scene->paths[scene->path_count] = (dk_slice){.first = scene->step_count};
    return (int)scene->path_count++;
}

void dk_scene_step(dk_scene *scene, dk_pen_step step) {
    scene->steps =
        with_room(scene, scene->steps, scene->step_count, &scene->step_capacity, sizeof step);
    if (scene->failed) return;
    scene->steps[scene->step_count++] = step;
    scene->paths[scene->path_count - 1].count++;
}

void dk_scene_segment(dk_scene *scene, dk_xy from, dk_xy to) {
    dk_scene_step(scene, (dk_pen_step){.kind = DK_STEP_MOVE, .to = from});
    dk_scene_step(scene, (dk_pen_step){.kind = DK_STEP_LINE, .to = to});
}

void dk_scene_box(dk_scene *scene, dk_image_box box) {
    const int right = box.x + box.width;
    const int bottom = box.y + box.height;
    dk_scene_segment(scene, (dk_xy){box.x, box.y}, (dk_xy){right, box.y});
    dk_scene_step(scene, (dk_pen_step){.kind = DK_STEP_LINE, .to = {right, bottom}});
    dk_scene_step(scene, (dk_pen_step){.kind = DK_STEP_LINE, .to = {box.x, bottom}});
    dk_scene_step(scene, (dk_pen_step){.kind = DK_STEP_CLOSE});
}

static int read_number(const char **text) {
    char *end;
    const long value = strtol(*text, &end, 10);
    *text = end;
    return (int)value;
}

static dk_xy read_point(const char **text) {
    const int x = read_number(text);
    return (dk_xy){x, read_number(text)};
}

void dk_scene_spell(dk_scene *scene, const char *steps) {
    dk_pen_step_kind kind = DK_STEP_MOVE;
    while (*steps) {
        if (*steps == ' ') {
            steps++;
            continue;
        }
        /* Without a letter of its own, a step is of the same kind as the last, as in SVG. */
        if (*steps >= 'A')
            kind = (dk_pen_step_kind)*steps++;
        else if (kind == DK_STEP_MOVE)
            kind = DK_STEP_LINE;

        dk_pen_step step = {.kind = kind};
        if (kind == DK_STEP_CURVE) step.pull = read_point(&steps);
        if (kind != DK_STEP_CLOSE) step.to = read_point(&steps);
        if (kind == DK_STEP_CIRCLE) step.radius = read_number(&steps);
        dk_scene_step(scene, step);
    }
}

int dk_scene_figure(dk_scene *scene) {
    scene->figures = with_room(scene, scene->figures, scene->figure_count, &scene->figure_capacity,
                               sizeof(dk_slice));
    if (scene->failed) return 0;
    scene->figures[scene->figure_count] = (dk_slice){.first = scene->layer_count};
    return (int)scene->figure_count++;
}

void dk_scene_layer(dk_scene *scene, int path, dk_paint paint) {
    scene->layers = with_room(scene, scene->layers, scene->layer_count, &scene->layer_capacity,
                              sizeof(dk_figure_layer));
    if (scene->failed) return;
    scene->layers[scene->layer_count++] = (dk_figure_layer){path, paint};
    scene->figures[scene->figure_count - 1].count++;
}

void dk_scene_mark(dk_scene *scene, dk_page_mark mark) {
    scene->marks =
        with_room(scene, scene->marks, scene->mark_count, &scene->mark_capacity, sizeof mark);
    if (scene->failed) return;
    if (!mark.percent) mark.percent = 100;
    scene->marks[scene->mark_count++] = mark;
}

void dk_scene_draw(dk_scene *scene, int path, dk_paint paint) {
    if (scene->failed || !scene->paths[path].count) return;
    const int figure = dk_scene_figure(scene);
    dk_scene_layer(scene, path, paint);
    dk_scene_mark(scene, (dk_page_mark){.figure = figure});
}

int dk_root(int64_t value) {
    if (value < 1) return 0;
    /* Newton's method, from a power of two that is too large. */
    int64_t root = INT64_C(1) << ((65 - __builtin_clzll((uint64_t)value)) / 2);
    for (;;) {
        const int64_t better = (root + value / root) / 2;
        if (better >= root) return (int)root;
        root = better;
    }
}
