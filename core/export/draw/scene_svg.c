/* Writes a scene as SVG: each path and figure is defined once, and each mark uses a figure. */
#include "delvekit/escape.h"
#include "delvekit/rng.h"
#include "export/draw/scene.h"

typedef struct writer {
    const dk_scene *scene;
    dk_buf *out;
    char id_prefix[6];
} writer;

/* Ids are shared by all the SVG inside one web page, so those of two drawings must differ. */
static void choose_id_prefix(writer *w) {
    uint64_t hash = w->scene->mark_count;
    for (size_t i = 0; i < w->scene->step_count; i++) {
        const dk_xy to = w->scene->steps[i].to;
        hash = dk_mix(hash + ((uint64_t)(uint32_t)to.x << 32) + (uint32_t)to.y);
    }
    for (size_t i = 0; i + 1 < sizeof w->id_prefix; i++, hash /= 26)
        w->id_prefix[i] = (char)('a' + hash % 26);
}

/* `kind` is "p" for a path, and empty for a figure. */
static void write_id(writer *w, const char *opening, const char *kind, size_t index) {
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

static void write_step(dk_buf *out, const dk_pen_step *step, dk_xy pen) {
    switch (step->kind) {
    case DK_STEP_MOVE: write_pair(out, "M", step->to.x, step->to.y); break;
    case DK_STEP_LINE: write_pair(out, "l", step->to.x - pen.x, step->to.y - pen.y); break;
    case DK_STEP_CURVE:
        write_pair(out, "q", step->pull.x - pen.x, step->pull.y - pen.y);
        write_pair(out, " ", step->to.x - pen.x, step->to.y - pen.y);
        break;
    case DK_STEP_CLOSE: dk_buf_char(out, 'z'); break;
    case DK_STEP_CIRCLE: write_circle(out, step->to, step->radius); break;
    }
}

static void write_path(writer *w, size_t index) {
    const dk_slice path = w->scene->paths[index];
    write_id(w, "<path id=\"", "p", index);
    dk_buf_put(w->out, " d=\"");
    dk_xy pen = {0};
    for (size_t i = path.first; i < path.first + path.count; i++) {
        write_step(w->out, &w->scene->steps[i], pen);
        pen = w->scene->steps[i].to;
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

static void write_figure(writer *w, size_t index) {
    const dk_slice figure = w->scene->figures[index];
    write_id(w, "<g id=\"", "", index);
    dk_buf_char(w->out, '>');
    for (size_t i = figure.first; i < figure.first + figure.count; i++) {
        const dk_figure_layer *layer = &w->scene->layers[i];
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

static void write_transform(dk_buf *out, const dk_page_mark *mark) {
    write_pair(out, " transform=\"translate(", mark->at.x, mark->at.y);
    dk_buf_char(out, ')');
    if (mark->turns) dk_buf_printf(out, " rotate(%d)", 90 * mark->turns);
    if (mark->percent != 100)
        dk_buf_printf(out, " scale(%d.%02d)", mark->percent / 100, mark->percent % 100);
    dk_buf_char(out, '"');
}

static void write_mark(writer *w, const dk_page_mark *mark) {
    write_id(w, "<use href=\"#", "", (size_t)mark->figure);
    if (mark->turns || mark->percent != 100)
        write_transform(w->out, mark);
    else
        write_position(w->out, mark->at);
    write_ink(w->out, "color", mark->tint);
    if (!mark->title) {
        dk_buf_put(w->out, "/>\n");
        return;
    }
    dk_buf_char(w->out, '>');
    write_title(w->out, mark->title);
    dk_buf_put(w->out, "</use>\n");
}

dk_status dk_scene_write_svg(const dk_scene *scene, int tile_size, dk_buf *out, dk_error *err) {
    if (scene->failed) return DK_FAIL_MEMORY(err);
    writer w = {.scene = scene, .out = out};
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
    for (size_t i = 0; i < scene->figure_count; i++) write_figure(&w, i);
    dk_buf_put(out, "</defs>\n");

    dk_buf_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", view.x, view.y,
                  view.width, view.height);
    write_ink(out, "fill", scene->background);
    dk_buf_put(out, "/>\n");
    for (size_t i = 0; i < scene->mark_count; i++) write_mark(&w, &scene->marks[i]);
    dk_buf_put(out, "</svg>\n");
    return dk_buf_status(out, err);
}
