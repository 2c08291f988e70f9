/* Draws the planned rivers, and the lakes that they end in. */
#include "terrain/draw/passes.h"
#include "terrain/draw/trace.h"

enum { POOL_RADIUS = 2 };

typedef struct river_painter {
    const dk_world_canvas *canvas;
    bool has_desert; /* Most windows have none, and are spared a look at every bank. */
} river_painter;

/* Water keeps its banks green in a desert. */
static void green_banks(const dk_world_canvas *canvas, int x, int y) {
    for (dk_heading side = 0; side < DK_HEADINGS; side++) {
        char *bank = dk_world_canvas_cell(canvas, x + dk_heading_steps[side].x,
                                          y + dk_heading_steps[side].y);
        if (bank && *bank == 'd') *bank = 'g';
    }
}

static inline void put_water(river_painter p, int x, int y) {
    char *cell = dk_world_canvas_cell(p.canvas, x, y);
    if (cell) *cell = 'w';
    if (p.has_desert) green_banks(p.canvas, x, y);
}

static void draw_pool(river_painter p, dk_coords middle, int radius_squared) {
    for (int dy = -POOL_RADIUS; dy <= POOL_RADIUS; dy++)
        for (int dx = -POOL_RADIUS; dx <= POOL_RADIUS; dx++)
            if (dx * dx + dy * dy <= radius_squared) put_water(p, middle.x + dx, middle.y + dy);
}

/* Three pools that overlap. */
static void draw_lake(river_painter p, const dk_network_node *node) {
    draw_pool(p, node->cell, 5);
    for (int pool = 0, random = node->random; pool < 2; pool++, random /= 25)
        draw_pool(p, (dk_coords){node->cell.x + random % 5 - 2, node->cell.y + random / 5 % 5 - 2},
                  5);
}

static void draw_node(river_painter p, const dk_rivers *rivers, int column, int row) {
    const dk_network_node *node = dk_network_node_at(&rivers->network, column, row);
    if (!node->links) return;
    const bool is_end = rivers->drainage[node - rivers->network.nodes].outlet == DK_HEADINGS;
    dk_trace trace;
    dk_trace_node(p.canvas, &rivers->network, column, row, is_end, &trace);
    for (int i = 0; i < trace.count; i++) put_water(p, trace.cells[i].x, trace.cells[i].y);

    if (!is_end) return;
    /* A mouth gets a pool too, since the shore is only blended from samples and may lie over it. */
    if (node->height > DK_OPEN_SEA)
        draw_lake(p, node);
    else
        draw_pool(p, node->cell, 2);
}

void dk_draw_rivers(const dk_world_canvas *canvas, const dk_rivers *rivers) {
    const dk_extent view = dk_world_canvas_nodes(canvas, DK_RIVERS);
    const size_t cell_count = (size_t)canvas->width * (size_t)canvas->height;
    const river_painter p = {.canvas = canvas,
                             .has_desert = memchr(canvas->cells, 'd', cell_count) != NULL};
    for (int row = view.top; row < view.top + view.rows && dk_arena_checkpoint(canvas->arena);
         row++)
        for (int column = view.left; column < view.left + view.columns; column++)
            draw_node(p, rivers, column, row);
}
