#include "export/terrain/label_space.h"

bool dk_label_space_init(dk_label_space *space, int width, int height, int grain, dk_arena *arena) {
    *space = (dk_label_space){width, height, grain, width / grain + 1, NULL};
    space->costs = DK_NEW(arena, uint8_t, (size_t)space->columns * (size_t)(height / grain + 1));
    return space->costs != NULL;
}

/* The squares that the part of a box within the map touches. */
static dk_image_box squares_under(const dk_label_space *space, dk_image_box box) {
    const int left = dk_most(box.x, 0), right = dk_least(box.x + box.width, space->width);
    const int top = dk_most(box.y, 0), bottom = dk_least(box.y + box.height, space->height);
    if (left >= right || top >= bottom) return (dk_image_box){0};
    const int grain = space->grain;
    return (dk_image_box){left / grain, top / grain, (right - 1) / grain - left / grain + 1,
                          (bottom - 1) / grain - top / grain + 1};
}

static uint8_t *square_at(const dk_label_space *space, int column, int row) {
    return space->costs + (size_t)row * (size_t)space->columns + column;
}

void dk_label_space_mark(dk_label_space *space, dk_image_box box, uint8_t cost) {
    const dk_image_box squares = squares_under(space, box);
    for (int row = 0; row < squares.height; row++) {
        uint8_t *costs = square_at(space, squares.x, squares.y + row);
        for (int i = 0; i < squares.width; i++) costs[i] = costs[i] > cost ? costs[i] : cost;
    }
}

int dk_label_space_cost(const dk_label_space *space, dk_image_box box) {
    if (box.x < 0 || box.y < 0 || box.x + box.width > space->width ||
        box.y + box.height > space->height)
        return -1;
    const dk_image_box squares = squares_under(space, box);
    int total = 0;
    for (int row = 0; row < squares.height; row++) {
        const uint8_t *costs = square_at(space, squares.x, squares.y + row);
        for (int i = 0; i < squares.width; i++) {
            if (costs[i] == DK_LABEL_TAKEN) return -1;
            total += costs[i];
        }
    }
    return total;
}

bool dk_label_space_is_below(const dk_label_space *space, dk_image_box box, uint8_t cost) {
    const dk_image_box squares = squares_under(space, box);
    for (int row = 0; row < squares.height; row++) {
        const uint8_t *costs = square_at(space, squares.x, squares.y + row);
        for (int i = 0; i < squares.width; i++)
            if (costs[i] >= cost) return false;
    }
    return true;
}

bool dk_label_space_take_beside(dk_label_space *space, dk_image_box mark, dk_xy size,
                                dk_image_box *out) {
    /* A square's gap keeps the label out of the squares that the mark has taken. */
    const int gap = space->grain;
    const int left = mark.x - gap - size.x, right = mark.x + mark.width + gap;
    const int above = mark.y - gap - size.y, below = mark.y + mark.height + gap;
    const int level = mark.y + (mark.height - size.y) / 2;
    /* Near the edge, a centred label slides along to stay on the map. */
    const int centred =
        dk_most(dk_least(mark.x + (mark.width - size.x) / 2, space->width - size.x), 0);
    const int flush_right = mark.x + mark.width - size.x;
    const dk_xy corners[] = {{centred, below},
                             {right, level},
                             {left, level},
                             {centred, above},
                             {mark.x, below},
                             {mark.x, above},
                             {flush_right, below},
                             {flush_right, above},
                             {right, level - size.y / 2},
                             {right, level + size.y / 2},
                             {left, level - size.y / 2},
                             {left, level + size.y / 2}};
    int lowest = -1;
    for (size_t i = 0; i < DK_COUNT(corners); i++) {
        const dk_image_box box = {corners[i].x, corners[i].y, size.x, size.y};
        const int cost = dk_label_space_cost(space, box);
        if (cost < 0 || (lowest >= 0 && cost + (int)i >= lowest)) continue;
        lowest = cost + (int)i;
        *out = box;
    }
    if (lowest >= 0) dk_label_space_mark(space, *out, DK_LABEL_TAKEN);
    return lowest >= 0;
}
