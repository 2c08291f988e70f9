/* Draws the planned towns and roads, and lists the places. */
#include <stdlib.h>

#include "terrain/draw/trace.h"
#include "terrain/plan/roads.h"

enum { CLEARING_RADIUS = 2, COASTAL_HEIGHT = 2 * DK_BUILDING_LAND };

typedef struct survey {
    const dk_canvas *canvas;
    dk_roads roads;
    dk_place *places; /* With room for a town and a dungeon in every shire. */
    size_t place_count;
} survey;

/* A town makes fields of whatever can be cleared, drained or watered. */
static void clear_fields(const dk_canvas *canvas, dk_coords town) {
    for (int dy = -CLEARING_RADIUS; dy <= CLEARING_RADIUS; dy++) {
        for (int dx = -CLEARING_RADIUS; dx <= CLEARING_RADIUS; dx++) {
            char *cell = dk_canvas_cell(canvas, town.x + dx, town.y + dy);
            if (!cell || abs(dx * dy) == CLEARING_RADIUS * CLEARING_RADIUS) continue;
            if (!strchr("wrip", *cell)) *cell = 'g';
        }
    }
}

static bool is_inside(const dk_map *map, dk_coords cell) {
    return cell.x >= map->x && cell.x < map->x + map->width && cell.y >= map->y &&
           cell.y < map->y + map->height;
}

static void add_place(survey *s, dk_place_kind kind, dk_coords shire, const dk_knot *knot) {
    char *cell = dk_canvas_cell(s->canvas, knot->cell.x, knot->cell.y);
    if (!cell) return;
    if (is_inside(s->canvas->draft.map, knot->cell)) {
        dk_place *place = &s->places[s->place_count++];
        *place = (dk_place){.kind = kind, .x = knot->cell.x, .y = knot->cell.y};
        dk_name_place(s->canvas->land, shire, *cell, knot->height < COASTAL_HEIGHT, place);
    }
    *cell = 'r';
}

/* No other knot's road or fields reach this knot's cell, so the order of knots does not matter. */
static void draw_knot(survey *s, int column, int row) {
    const dk_knot *knot = dk_lattice_knot(&s->roads.lattice, column, row);
    const dk_coords at = dk_shire_of_knot(column, row);
    const dk_shire *shire = dk_roads_shire(&s->roads, at);
    if (knot == shire->dungeon) add_place(s, DK_PLACE_DUNGEON, at, knot);
    if (knot == shire->town) {
        add_place(s, DK_PLACE_TOWN, at, knot);
        clear_fields(s->canvas, knot->cell);
    }
    if (!knot->links) return;

    dk_trace trace;
    dk_trace_knot(s->canvas, &s->roads.lattice, column, row, knot == shire->town, &trace);
    for (int i = 0; i < trace.count; i++) {
        char *cell = dk_canvas_cell(s->canvas, trace.cells[i].x, trace.cells[i].y);
        if (cell) *cell = 'r';
    }
}

/* No two places share a cell, so there are no ties. */
static int compare_places(const void *left, const void *right) {
    const dk_place *a = left, *b = right;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    return (a->x > b->x) - (a->x < b->x);
}

dk_status dk_draw_roads(const dk_canvas *canvas, dk_error *err) {
    const dk_span view = dk_lattice_in_view(canvas, DK_ROADS);
    survey s = {.canvas = canvas};
    DK_TRY(dk_plan_roads(canvas->land, view, canvas->arena, &s.roads, err));
    const dk_span shires = dk_span_grown(s.roads.span, -1);
    s.places = dk_arena_alloc(canvas->arena,
                              2 * (size_t)shires.columns * (size_t)shires.rows * sizeof *s.places);
    if (!s.places) return DK_FAIL_MEMORY(err);

    for (int row = view.top; row < view.top + view.rows; row++)
        for (int column = view.left; column < view.left + view.columns; column++)
            draw_knot(&s, column, row);
    qsort(s.places, s.place_count, sizeof *s.places, compare_places);
    canvas->draft.map->places = s.places;
    canvas->draft.map->place_count = s.place_count;
    return DK_OK;
}
