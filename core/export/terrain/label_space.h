/* Finds room for names on a map, so that none covers another or a place's mark. */
#ifndef EXPORT_TERRAIN_LABEL_SPACE_H
#define EXPORT_TERRAIN_LABEL_SPACE_H

#include "export/draw/scene.h"

/* The cost of ground that no label may cover. */
enum { DK_LABEL_TAKEN = UINT8_MAX };

/* The map in squares, each with the cost of covering it. Lengths are in any one unit. */
typedef struct dk_label_space {
    int width, height;
    int grain; /* The side of a square. */
    int columns;
    uint8_t *costs;
} dk_label_space;

/* False when out of memory. */
bool dk_label_space_init(dk_label_space *space, int width, int height, int grain, dk_arena *arena);

/* Raises the cost of the squares that a box touches to at least `cost`. */
void dk_label_space_mark(dk_label_space *space, dk_image_box box, uint8_t cost);

/* The sum of the costs under a box, or -1 if it touches what is taken or leaves the map. */
int dk_label_space_cost(const dk_label_space *space, dk_image_box box);

/* Whether every square of the map that a box touches costs less than `cost`. */
bool dk_label_space_is_below(const dk_label_space *space, dk_image_box box, uint8_t cost);

/* Takes the cheapest room for a label of `size` beside `mark`. False if there is none. */
bool dk_label_space_take_beside(dk_label_space *space, dk_image_box mark, dk_xy size,
                                dk_image_box *out);

#endif
