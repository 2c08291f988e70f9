/* Directions for the paths: true to the map where they can be, and never two alike from a place. */
#include <stdlib.h>

#include "adventure/tale/tale.h"

int dk_tale_bearing(int64_t east, int64_t south) {
    static const int points[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
    const int column = 2 * llabs(east) <= llabs(south) ? 1 : east < 0 ? 0 : 2;
    const int row = 2 * llabs(south) <= llabs(east) ? 1 : south < 0 ? 0 : 2;
    return points[row][column];
}

static int opposite(int direction) {
    return direction < ADV_POINTS ? (direction + ADV_POINTS / 2) % ADV_POINTS : direction ^ 1;
}

static bool take(adv_entity *from, adv_entity *to, int direction) {
    if (from->neighbours[direction] || to->neighbours[opposite(direction)]) return false;
    from->neighbours[direction] = to;
    to->neighbours[opposite(direction)] = from;
    return true;
}

void dk_tale_orient(adv_entity *from, adv_entity *to, int wanted) {
    for (int i = 0; i < ADV_DIRECTIONS; i++)
        if (from->neighbours[i] == to) return;
    if (take(from, to, wanted)) return;
    for (int turn = 0; turn <= ADV_POINTS / 2; turn++)
        if (take(from, to, (wanted + turn) % ADV_POINTS) ||
            take(from, to, (wanted + ADV_POINTS - turn) % ADV_POINTS))
            return;
    for (int other = ADV_POINTS; other < ADV_DIRECTIONS; other++)
        if (take(from, to, other)) return;
}

void dk_tale_orient_rooms(adv_plot *plot) {
    const dk_dungeon *dungeon = plot->dungeon;
    for (size_t i = 0; i < dungeon->link_count; i++) {
        const int *ends = dungeon->links[i].rooms;
        const dk_point a = dungeon->rooms[ends[0]].center, b = dungeon->rooms[ends[1]].center;
        dk_tale_orient(plot->rooms[ends[0]].place, plot->rooms[ends[1]].place,
                       dungeon->links[i].kind == DK_LINK_STAIRS
                           ? ADV_DOWN
                           : dk_tale_bearing(b.x - a.x, b.y - a.y));
    }
}
