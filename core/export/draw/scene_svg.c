/* Writes a scene as SVG: each path and symbol is defined once, and each instance is a <use>. */
#include "delvekit/escape.h"
#include "delvekit/rng.h"
#include "export/draw/scene.h"

typedef struct svg_writer {
    const dk_scene *scene;
    dk_buf *out;
    char id_prefix[6];
} svg_writer;

/* Ids are shared by all the SVG inside one web page, so those of two drawings must differ. */
static void choose_id_prefix(svg_writer *w) {
    uint64_t hash = w->scene->instance_count;
    for (size_t i = 0; i < w->scene->command_count; i++) {
        const dk_xy to = w->scene->commands[i].to;
        hash = dk_mix(hash + ((uint64_t)(uint32_t)to.x << 32) + (uint32_t)to.y);
    }
    for (size_t i = 0; i + 1 < sizeof w->id_prefix; i++, hash /= 26)
        w->id_prefix[i] = (char)('a' + hash % 26);
}

/* `kind` is "p" for a path, and empty for a symbol. */
static void write_id(svg_writer *w, const char *opening, const char *kind, size_t index) {
    dk_buf_put(w->out, opening);
    dk_buf_put(w->out, w->id_prefix);
    dk_buf_put(w->out, kind);
    dk_buf_int(w->out, (int64_t)index);
    dk_buf_char(w->out, '"');
}

static void write_pair(dk_buf *out, const char *before, int x, int y) {
    dk_buf_put(out, before);
    dk_buf_int(out, x);
    if (y >= 0) dk_buf_char(out, ' ');
    dk_buf_int(out, y);
}

static void write_circle(dk_buf *out, dk_xy centre, int r) {
    dk_buf_printf(out, "M%d %da%d %d 0 1 1 %d 0a%d %d 0 1 1 %d 0z", centre.x - r, centre.y, r, r,
                  2 * r, r, r, -2 * r);
}

static void write_command(dk_buf *out, const dk_path_command *command, dk_xy pen) {
    switch (command->kind) {
    case DK_PATH_MOVE: write_pair(out, "M", command->to.x, command->to.y); break;
    case DK_PATH_LINE: write_pair(out, "l", command->to.x - pen.x, command->to.y - pen.y); break;
    case DK_PATH_CURVE:
        write_pair(out, "q", command->control.x - pen.x, command->control.y - pen.y);
        write_pair(out, " ", command->to.x - pen.x, command->to.y - pen.y);
        break;
    case DK_PATH_CLOSE: dk_buf_char(out, 'z'); break;
    case DK_PATH_CIRCLE: write_circle(out, command->to, command->radius); break;
    }
}

static void write_path(svg_writer *w, size_t index) {
    const dk_slice path = w->scene->paths[index];
    write_id(w, "<path id=\"", "p", index);
    dk_buf_put(w->out, " d=\"");
    dk_xy pen = {0};
    for (size_t i = path.first; i < path.first + path.count; i++) {
        write_command(w->out, &w->scene->commands[i], pen);
        pen = w->scene->commands[i].to;
    }
    dk_buf_put(w->out, "\"/>\n");
}

static void write_ink(dk_buf *out, const char *attribute, dk_ink ink) {
    if (ink == DK_NO_INK) return;
    if (ink == DK_TINT) {
        dk_buf_printf(out, " %s=\"currentColor\"", attribute);
        return;
    }
    dk_buf_printf(out, " %s=\"#%06x\"", attribute, ink >> 8);
    const unsigned alpha = ink & 255;
    if (alpha < 255) dk_buf_printf(out, " %s-opacity=\".%03u\"", attribute, alpha * 1000 / 255);
}

static void write_position(dk_buf *out, dk_xy at) {
    if (!at.x && !at.y) return;
    dk_buf_put(out, " x=\"");
    dk_buf_int(out, at.x);
    dk_buf_put(out, "\" y=\"");
    dk_buf_int(out, at.y);
    dk_buf_char(out, '"');
}

static void write_symbol(svg_writer *w, size_t index) {
    const dk_slice symbol = w->scene->symbols[index];
    write_id(w, "<g id=\"", "", index);
    dk_buf_char(w->out, '>');
    for (size_t i = symbol.first; i < symbol.first + symbol.count; i++) {
        const dk_symbol_layer *layer = &w->scene->layers[i];
        write_id(w, "<use href=\"#", "p", (size_t)layer->path);
        write_position(w->out, layer->paint.shift);
        write_ink(w->out, "fill", layer->paint.fill);
        write_ink(w->out, "stroke", layer->paint.line);
        if (layer->paint.line) dk_buf_printf(w->out, " stroke-width=\"%d\"", layer->paint.width);
        dk_buf_put(w->out, "/>");
    }
    dk_buf_put(w->out, "</g>\n");
}

static void write_title(dk_buf *out, const char *title) {
    dk_buf_put(out, "<title>");
    dk_escape_xml(out, title);
    dk_buf_put(out, "</title>");
}

static void write_transform(dk_buf *out, const dk_symbol_instance *instance) {
    write_pair(out, " transform=\"translate(", instance->at.x, instance->at.y);
    dk_buf_char(out, ')');
    if (instance->turns) dk_buf_printf(out, " rotate(%d)", 90 * instance->turns);
    if (instance->percent != 100)
        dk_buf_printf(out, " scale(%d.%02d)", instance->percent / 100, instance->percent % 100);
    dk_buf_char(out, '"');
}

static void write_instance(svg_writer *w, const dk_symbol_instance *instance) {
    write_id(w, "<use href=\"#", "", (size_t)instance->symbol);
    if (instance->turns || instance->percent != 100)
        write_transform(w->out, instance);
    else
        write_position(w->out, instance->at);
    write_ink(w->out, "color", instance->tint);
    if (!instance->title) {
        dk_buf_put(w->out, "/>\n");
        return;
    }
    dk_buf_char(w->out, '>');
    write_title(w->out, instance->title);
    dk_buf_put(w->out, "</use>\n");
}

dk_status dk_scene_write_svg(const dk_scene *scene, int tile_size, dk_buf *out, dk_error *err) {
    if (scene->failed) return DK_FAIL_MEMORY(err);
    svg_writer w = {.scene = scene, .out = out};
    choose_id_prefix(&w);
    const dk_image_box page = scene->page;
    const dk_image_box view = {page.x * DK_TILE_UNITS, page.y * DK_TILE_UNITS,
                               page.width * DK_TILE_UNITS, page.height * DK_TILE_UNITS};
    dk_buf_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"%d %d %d %d\" fill=\"none\" stroke-linecap=\"round\" "
                  "stroke-linejoin=\"round\" role=\"img\">\n",
                  page.width * tile_size, page.height * tile_size, view.x, view.y, view.width,
                  view.height);
    write_title(out, scene->title);

    dk_buf_put(out, "\n<defs>\n");
    for (size_t i = 0; i < scene->path_count; i++) write_path(&w, i);
    for (size_t i = 0; i < scene->symbol_count; i++) write_symbol(&w, i);
    dk_buf_put(out, "</defs>\n");

    dk_buf_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", view.x, view.y,
                  view.width, view.height);
    write_ink(out, "fill", scene->background);
    dk_buf_put(out, "/>\n");
    for (size_t i = 0; i < scene->instance_count; i++) write_instance(&w, &scene->instances[i]);
    dk_buf_put(out, "</svg>\n");
    return dk_buf_status(out, err);
}
