/* Every shape is a rectangle with some of its corners taken out. */
#include "dungeon/styles/rogue/room_shape.h"

#include "dungeon/styles/rogue/dig.h"

enum { LEAST_SHAPED_AREA = 36, HALL_AREA = 135, CORNERS = 4 };

typedef enum room_shape { PLAIN, CROSS, ROUND, ELBOW } room_shape;

/* What is taken out of a corner. Corners are numbered 1 for east plus 2 for south. */
typedef struct notch {
    int width, height;
} notch;

/* How many tiles there are between one end of a wall and the door nearest to it. */
static int clear_length(dk_span doors, int first, int length, bool from_end) {
    if (doors.first > doors.last) return length;
    return from_end ? first + length - 1 - doors.last : doors.first - first;
}

/* The most that the corner can lose: less than half of each side, and no door or stairs. */
static notch largest_notch(const dk_room_outline *room, int corner) {
    const dk_box box = room->floor;
    const bool east = corner & 1, south = corner & 2;
    const notch most = {
        dk_min((box.width - 1) / 2,
               clear_length(room->doors[south ? DK_SOUTH : DK_NORTH], box.x, box.width, east)),
        dk_min((box.height - 1) / 2,
               clear_length(room->doors[east ? DK_EAST : DK_WEST], box.y, box.height, south))};
    const dk_box taken = {east ? box.x + box.width - most.width : box.x,
                          south ? box.y + box.height - most.height : box.y, most.width,
                          most.height};
    return room->landing && dk_box_holds(taken, *room->landing) ? (notch){0, 0} : most;
}

static void draw_notches(const dk_room_outline *room, room_shape shape, notch *notches,
                         dk_rng *rng) {
    const dk_box box = room->floor;
    if (shape == ELBOW) {
        const int corner = dk_rng_range(rng, 0, CORNERS - 1);
        const notch most = largest_notch(room, corner);
        if (most.width > 1 && most.height > 1) notches[corner] = most;
        return;
    }
    notch each = {box.width / 4, box.height / 4};
    if (shape == ROUND) each.width = each.height = dk_min(box.width, box.height) / 3;
    for (int corner = 0; corner < CORNERS; corner++) {
        const notch most = largest_notch(room, corner);
        each = (notch){dk_min(each.width, most.width), dk_min(each.height, most.height)};
    }
    if (shape == ROUND) each.width = each.height = dk_min(each.width, each.height);
    for (int corner = 0; corner < CORNERS; corner++) notches[corner] = each;
}

/* How far the floor stands back from a side, `rows` from the corner. */
static int inset(notch cut, room_shape shape, int rows) {
    if (rows >= cut.height) return 0;
    return shape == ROUND ? cut.width - rows : cut.width;
}

static bool stands_free(const dk_grid *grid, const dk_room_outline *room, dk_point at) {
    return dk_grid_is_clear_around(grid, dk_box_between(at, at), at.z) &&
           !(room->landing && dk_same_point(at, *room->landing));
}

/* Two even rows along the longer walls, less any that would not stand free. */
static void raise_pillars(const dk_grid *grid, const dk_room_outline *room) {
    const dk_box box = room->floor;
    const dk_side along = box.width >= box.height ? DK_EAST : DK_SOUTH;
    const dk_side across = along == DK_EAST ? DK_SOUTH : DK_EAST;
    const int length = dk_max(box.width, box.height), breadth = dk_min(box.width, box.height);
    /* In a narrower room, a chest would block a way wherever it stood. */
    if (breadth < 6 || length < 7) return;
    const int spacing = length % 2 && length % 3 ? 2 : 3;
    const int margin = spacing == 2 ? 1 : 3 - (length + 2) % 3;
    const int aisle = breadth >= 9 ? 2 : 1;
    for (int i = margin; i < length - margin; i += spacing) {
        const dk_point line = dk_step((dk_point){box.x, box.y, room->z}, along, i);
        const dk_point near = dk_step(line, across, aisle),
                       far = dk_step(line, across, breadth - 1 - aisle);
        if (!stands_free(grid, room, near) || !stands_free(grid, room, far)) continue;
        dk_grid_set(grid, near, DK_TILE_WALL);
        dk_grid_set(grid, far, DK_TILE_WALL);
    }
}

void dk_paint_room(const dk_grid *grid, const dk_room_outline *room, dk_rng *rng) {
    static const room_shape shapes[] = {PLAIN, PLAIN, CROSS, CROSS, ROUND, ROUND, ELBOW, ELBOW};
    const dk_box box = room->floor;
    const bool large = box.width * box.height >= LEAST_SHAPED_AREA;
    const room_shape drawn = shapes[dk_rng_below(rng, DK_COUNT(shapes))];
    const room_shape shape = !large ? PLAIN : room->grand ? ROUND : drawn;
    notch notches[CORNERS] = {{0}};
    if (shape != PLAIN) draw_notches(room, shape, notches, rng);

    for (int y = 0; y < box.height; y++) {
        const int below = box.height - 1 - y;
        const int west = inset(notches[0], shape, y) + inset(notches[2], shape, below);
        const int east = inset(notches[1], shape, y) + inset(notches[3], shape, below);
        dk_dig_run(grid, (dk_point){box.x + west, box.y + y, room->z},
                   (dk_point){box.x + box.width - 1 - east, box.y + y, room->z});
    }
    const bool rectangle = shape != ELBOW && !(notches[0].width && notches[0].height);
    const bool hall = room->grand || (shape != ELBOW && box.width * box.height >= HALL_AREA);
    if (large && (hall || (rectangle && dk_rng_chance(rng, 1, 4)))) raise_pillars(grid, room);
}
