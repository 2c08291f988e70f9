#include "terrain/map.h"

const char *const dk_edge_names[] = {"same", "different", "wrap", NULL};
const char *const dk_place_kind_names[] = {"town", "dungeon", NULL};

dk_status dk_draft_create(int width, int height, dk_arena *arena, dk_draft *out, dk_error *err) {
    const size_t stride = (size_t)width + 2;
    dk_map *map = DK_NEW(arena, dk_map, 1);
    char *apron = dk_arena_alloc(arena, stride * ((size_t)height + 2));
    uint8_t *masks = dk_arena_alloc(arena, (size_t)width * (size_t)height);
    if (!map || !apron || !masks) return DK_FAIL_MEMORY(err);

    *out = (dk_draft){.map = map, .letters = apron + stride + 1, .masks = masks};
    *map = (dk_map){.width = width,
                    .height = height,
                    .letters = out->letters,
                    .stride = (ptrdiff_t)stride,
                    .masks = masks};
    return DK_OK;
}

static void surround_by_wrapping(const dk_draft *draft) {
    const int width = draft->map->width, height = draft->map->height;
    for (int y = 0; y < height; y++) {
        char *row = dk_draft_row(draft, y);
        row[-1] = row[width - 1];
        row[width] = row[0];
    }
    memcpy(dk_draft_row(draft, -1) - 1, dk_draft_row(draft, height - 1) - 1, (size_t)width + 2);
    memcpy(dk_draft_row(draft, height) - 1, dk_draft_row(draft, 0) - 1, (size_t)width + 2);
}

static void surround_with(const dk_draft *draft, char outside) {
    const int width = draft->map->width, height = draft->map->height;
    for (int y = 0; y < height; y++) {
        char *row = dk_draft_row(draft, y);
        row[-1] = row[width] = outside;
    }
    memset(dk_draft_row(draft, -1) - 1, outside, (size_t)width + 2);
    memset(dk_draft_row(draft, height) - 1, outside, (size_t)width + 2);
}

void dk_draft_surround(const dk_draft *draft, dk_edge edge) {
    switch (edge) {
    case DK_EDGE_SAME: surround_with(draft, DK_OUTSIDE_SAME); break;
    case DK_EDGE_DIFFERENT: surround_with(draft, DK_OUTSIDE_DIFFERENT); break;
    case DK_EDGE_WRAP: surround_by_wrapping(draft); break;
    }
}
