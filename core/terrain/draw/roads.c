/* Draws the planned towns and roads, and lists the places. */
#include <stdlib.h>

#include "terrain/draw/passes.h"
#include "terrain/draw/trace.h"

enum { CLEARING_RADIUS = 2, COASTAL_HEIGHT = 2 * DK_BUILDING_LAND };

typedef struct road_painter {
    const dk_world_canvas *canvas;
    dk_roads roads;
    dk_place *places;           /* With room for a town and a dungeon in every region. */
    dk_place_dungeon *dungeons; /* NULL if they are not wanted. */
    size_t place_count, dungeon_count;
} road_painter;

/* A town makes fields of whatever can be cleared, drained or watered. */
static void clear_fields(const dk_world_canvas *canvas, dk_coords town) {
    for (int dy = -CLEARING_RADIUS; dy <= CLEARING_RADIUS; dy++) {
        for (int dx = -CLEARING_RADIUS; dx <= CLEARING_RADIUS; dx++) {
            char *cell = dk_world_canvas_cell(canvas, town.x + dx, town.y + dy);
            if (!cell || abs(dx * dy) == CLEARING_RADIUS * CLEARING_RADIUS) continue;
            if (!strchr("wrip", *cell)) *cell = 'g';
        }
    }
}

static bool is_inside(const dk_map *map, dk_coords cell) {
    return cell.x >= map->x && cell.x < map->x + map->width && cell.y >= map->y &&
           cell.y < map->y + map->height;
}

static void add_place(road_painter *p, dk_place_kind kind, dk_coords region,
                      const dk_network_node *node) {
    char *cell = dk_world_canvas_cell(p->canvas, node->cell.x, node->cell.y);
    if (!cell) return;
    if (is_inside(p->canvas->builder.map, node->cell)) {
        dk_place *place = &p->places[p->place_count++];
        *place = (dk_place){.kind = kind, .x = node->cell.x, .y = node->cell.y};
        const dk_dungeon_style style =
            dk_name_place(p->canvas->land, region, *cell, node->height < COASTAL_HEIGHT, place);
        if (kind == DK_PLACE_DUNGEON && p->dungeons)
            p->dungeons[p->dungeon_count++] = dk_plan_dungeon(
                p->canvas->land, &p->roads, region, *cell, style, p->canvas->dungeon_version);
    }
    *cell = 'r';
}

/* No other node's road or fields reach this node's cell, so the order of nodes does not matter. */
static void draw_node(road_painter *p, int column, int row) {
    const dk_network_node *node = dk_network_node_at(&p->roads.network, column, row);
    const dk_coords at = dk_region_of_node(column, row);
    const dk_road_region *region = dk_roads_region(&p->roads, at);
    if (node == region->dungeon) add_place(p, DK_PLACE_DUNGEON, at, node);
    if (node == region->town) {
        add_place(p, DK_PLACE_TOWN, at, node);
        clear_fields(p->canvas, node->cell);
    }
    if (!node->links) return;

    dk_trace trace;
    dk_trace_node(p->canvas, &p->roads.network, column, row, node == region->town, &trace);
    for (int i = 0; i < trace.count; i++) {
        char *cell = dk_world_canvas_cell(p->canvas, trace.cells[i].x, trace.cells[i].y);
        if (cell) *cell = 'r';
    }
}

/* No two places share a cell, so there are no ties. */
static int compare_cells(int64_t x, int64_t y, int64_t other_x, int64_t other_y) {
    if (y != other_y) return y < other_y ? -1 : 1;
    return (x > other_x) - (x < other_x);
}

static int compare_places(const void *left, const void *right) {
    const dk_place *a = left, *b = right;
    return compare_cells(a->x, a->y, b->x, b->y);
}

static int compare_dungeons(const void *left, const void *right) {
    const dk_place_dungeon *a = left, *b = right;
    return compare_cells(a->x, a->y, b->x, b->y);
}

dk_status dk_draw_roads(const dk_world_canvas *canvas, const dk_roads *roads, dk_error *err) {
    const dk_extent view = dk_world_canvas_nodes(canvas, DK_ROADS);
    road_painter p = {.canvas = canvas, .roads = *roads};
    const dk_extent regions = dk_extent_grown(roads->extent, -1);
    const size_t region_count = (size_t)regions.columns * (size_t)regions.rows;
    p.places = dk_arena_alloc(canvas->arena, 2 * region_count * sizeof *p.places);
    if (canvas->dungeon_version)
        p.dungeons = dk_arena_alloc(canvas->arena, region_count * sizeof *p.dungeons);
    if (!p.places || (canvas->dungeon_version && !p.dungeons)) return DK_FAIL_MEMORY(err);

    for (int row = view.top; row < view.top + view.rows && dk_arena_checkpoint(canvas->arena);
         row++)
        for (int column = view.left; column < view.left + view.columns; column++)
            draw_node(&p, column, row);
    qsort(p.places, p.place_count, sizeof *p.places, compare_places);
    if (p.dungeons) qsort(p.dungeons, p.dungeon_count, sizeof *p.dungeons, compare_dungeons);
    canvas->builder.map->dungeons = p.dungeons;
    canvas->builder.map->places = p.places;
    canvas->builder.map->place_count = p.place_count;
    return DK_OK;
}
