/* Draws the planned rivers, and the lakes that they end in. */
#include "terrain/plan/rivers.h"
#include "terrain/draw/trace.h"

enum { POOL_RADIUS = 2 };

typedef struct basin {
    const dk_canvas *canvas;
    bool has_desert; /* Most windows have none, and are spared a look at every bank. */
} basin;

/* Water keeps its banks green in a desert. */
static void water_banks(const dk_canvas *canvas, int x, int y) {
    for (dk_heading side = 0; side < DK_SIDES; side++) {
        char *bank = dk_canvas_cell(canvas, x + dk_outwards[side].x, y + dk_outwards[side].y);
        if (bank && *bank == 'd') *bank = 'g';
    }
}

static inline void pour(basin b, int x, int y) {
    char *cell = dk_canvas_cell(b.canvas, x, y);
    if (cell) *cell = 'w';
    if (b.has_desert) water_banks(b.canvas, x, y);
}

static void pour_pool(basin b, dk_coords middle, int radius_squared) {
    for (int dy = -POOL_RADIUS; dy <= POOL_RADIUS; dy++)
        for (int dx = -POOL_RADIUS; dx <= POOL_RADIUS; dx++)
            if (dx * dx + dy * dy <= radius_squared) pour(b, middle.x + dx, middle.y + dy);
}

/* Three pools that overlap. */
static void pour_lake(basin b, const dk_knot *knot) {
    pour_pool(b, knot->cell, 5);
    for (int pool = 0, luck = knot->luck; pool < 2; pool++, luck /= 25)
        pour_pool(b, (dk_coords){knot->cell.x + luck % 5 - 2, knot->cell.y + luck / 5 % 5 - 2}, 5);
}

static void draw_knot(basin b, const dk_rivers *rivers, int column, int row) {
    const dk_knot *knot = dk_lattice_knot(&rivers->lattice, column, row);
    if (!knot->links) return;
    const bool is_end = rivers->flows[knot - rivers->lattice.knots].outlet == DK_SIDES;
    dk_trace trace;
    dk_trace_knot(b.canvas, &rivers->lattice, column, row, is_end, &trace);
    for (int i = 0; i < trace.count; i++) pour(b, trace.cells[i].x, trace.cells[i].y);

    if (!is_end) return;
    /* A mouth gets a pool too, since the shore is only blended from samples and may lie over it. */
    if (knot->height > DK_OPEN_SEA)
        pour_lake(b, knot);
    else
        pour_pool(b, knot->cell, 2);
}

dk_status dk_draw_rivers(const dk_canvas *canvas, dk_error *err) {
    const dk_span view = dk_lattice_in_view(canvas, DK_RIVERS);
    dk_rivers rivers;
    DK_TRY(dk_plan_rivers(canvas->land, view, canvas->arena, &rivers, err));
    const size_t cell_count = (size_t)canvas->width * (size_t)canvas->height;
    const basin b = {.canvas = canvas,
                     .has_desert = memchr(canvas->cells, 'd', cell_count) != NULL};
    for (int row = view.top; row < view.top + view.rows; row++)
        for (int column = view.left; column < view.left + view.columns; column++)
            draw_knot(b, &rivers, column, row);
    return DK_OK;
}
