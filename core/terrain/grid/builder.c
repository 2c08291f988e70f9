#include "terrain/grid/builder.h"

#include "terrain/grid/floor.h"

const char *const dk_edge_names[] = {"same", "different", "wrap", NULL};
const char *const dk_place_kind_names[] = {"town", "dungeon", NULL};

enum { BOTH_APRONS = 2 * DK_MAP_APRON };

dk_status dk_map_builder_create(int width, int height, dk_arena *arena, dk_map_builder *out,
                                dk_error *err) {
    const size_t stride = (size_t)width + BOTH_APRONS;
    dk_map *map = DK_NEW(arena, dk_map, 1);
    char *apron = dk_arena_alloc(arena, stride * ((size_t)height + BOTH_APRONS));
    uint8_t *masks = dk_arena_alloc(arena, (size_t)width * (size_t)height);
    if (!map || !apron || !masks) return DK_FAIL_MEMORY(err);

    *out = (dk_map_builder){
        .map = map, .letters = apron + (stride + 1) * DK_MAP_APRON, .masks = masks};
    *map = (dk_map){.width = width,
                    .height = height,
                    .letters = out->letters,
                    .stride = (ptrdiff_t)stride,
                    .masks = masks};
    return DK_OK;
}

static void fill_apron_row(const dk_map_builder *builder, dk_edge edge, int y, int from, int to) {
    const dk_map *map = builder->map;
    char *row = dk_map_builder_row(builder, y);
    const char *opposite = dk_map_builder_row(builder, dk_floor_mod(y, map->height));
    for (int x = from; x < to; x++) {
        if (edge == DK_EDGE_WRAP)
            row[x] = opposite[dk_floor_mod(x, map->width)];
        else
            row[x] = edge == DK_EDGE_SAME ? DK_OUTSIDE_SAME : DK_OUTSIDE_DIFFERENT;
    }
}

void dk_map_builder_fill_apron(const dk_map_builder *builder, dk_edge edge) {
    const int width = builder->map->width, height = builder->map->height;
    for (int y = -DK_MAP_APRON; y < height + DK_MAP_APRON; y++) {
        fill_apron_row(builder, edge, y, -DK_MAP_APRON, 0);
        fill_apron_row(builder, edge, y, y >= 0 && y < height ? width : 0, width + DK_MAP_APRON);
    }
}
