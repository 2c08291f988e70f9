#include "export/draw/scene.h"

#include <math.h>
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
    scene->paths[scene->path_count] = (dk_slice){.first = scene->command_count};
    return (int)scene->path_count++;
}

void dk_scene_command(dk_scene *scene, dk_path_command command) {
    scene->commands = with_room(scene, scene->commands, scene->command_count,
                                &scene->command_capacity, sizeof command);
    if (scene->failed) return;
    scene->commands[scene->command_count++] = command;
    scene->paths[scene->path_count - 1].count++;
}

void dk_scene_segment(dk_scene *scene, dk_xy from, dk_xy to) {
    dk_scene_command(scene, (dk_path_command){.kind = DK_PATH_MOVE, .to = from});
    dk_scene_command(scene, (dk_path_command){.kind = DK_PATH_LINE, .to = to});
}

void dk_scene_box(dk_scene *scene, dk_image_box box) {
    const int right = box.x + box.width;
    const int bottom = box.y + box.height;
    dk_scene_segment(scene, (dk_xy){box.x, box.y}, (dk_xy){right, box.y});
    dk_scene_command(scene, (dk_path_command){.kind = DK_PATH_LINE, .to = {right, bottom}});
    dk_scene_command(scene, (dk_path_command){.kind = DK_PATH_LINE, .to = {box.x, bottom}});
    dk_scene_command(scene, (dk_path_command){.kind = DK_PATH_CLOSE});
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

void dk_scene_parse_path(dk_scene *scene, const char *commands) {
    dk_path_command_kind kind = DK_PATH_MOVE;
    while (*commands) {
        if (*commands == ' ') {
            commands++;
            continue;
        }
        /* Without a letter of its own, a command is of the same kind as the last, as in SVG. */
        if (*commands >= 'A')
            kind = (dk_path_command_kind)*commands++;
        else if (kind == DK_PATH_MOVE)
            kind = DK_PATH_LINE;

        dk_path_command command = {.kind = kind};
        if (kind == DK_PATH_CURVE) command.control = read_point(&commands);
        if (kind != DK_PATH_CLOSE) command.to = read_point(&commands);
        if (kind == DK_PATH_CIRCLE) command.radius = read_number(&commands);
        dk_scene_command(scene, command);
    }
}

int dk_scene_symbol(dk_scene *scene) {
    scene->symbols = with_room(scene, scene->symbols, scene->symbol_count, &scene->symbol_capacity,
                               sizeof(dk_slice));
    if (scene->failed) return 0;
    scene->symbols[scene->symbol_count] = (dk_slice){.first = scene->layer_count};
    return (int)scene->symbol_count++;
}

void dk_scene_layer(dk_scene *scene, int path, dk_paint paint) {
    scene->layers = with_room(scene, scene->layers, scene->layer_count, &scene->layer_capacity,
                              sizeof(dk_symbol_layer));
    if (scene->failed) return;
    scene->layers[scene->layer_count++] = (dk_symbol_layer){path, paint};
    scene->symbols[scene->symbol_count - 1].count++;
}

void dk_scene_place(dk_scene *scene, dk_symbol_instance instance) {
    scene->instances = with_room(scene, scene->instances, scene->instance_count,
                                 &scene->instance_capacity, sizeof instance);
    if (scene->failed) return;
    if (!instance.percent) instance.percent = 100;
    scene->instances[scene->instance_count++] = instance;
}

void dk_scene_draw(dk_scene *scene, int path, dk_paint paint) {
    if (scene->failed || !scene->paths[path].count) return;
    const int symbol = dk_scene_symbol(scene);
    dk_scene_layer(scene, path, paint);
    dk_scene_place(scene, (dk_symbol_instance){.symbol = symbol});
}

int dk_isqrt(int64_t value) {
    if (value < 1) return 0;
    /* Past 2^52, rounding can leave this one too high. */
    const int64_t root = (int64_t)sqrt((double)value);
    return (int)(root - (root * root > value));
}
