#include "dungeon/styles/prefab/read_shapes.h"

#include "dungeon/kit/corridor.h"
#include "dungeon/kit/recess.h"

/* Whether it is a list of 1 to `most` points [x, y], each on the map. */
static bool read_pairs(const dk_node *list, size_t most, dk_point *points) {
    if (list->type != DK_NODE_ARRAY || !list->count || list->count > most) return false;
    for (size_t i = 0; i < list->count; i++) {
        const dk_node *pair = &list->items[i];
        int64_t x, y;
        if (pair->type != DK_NODE_ARRAY || pair->count != 2 || !dk_node_int(&pair->items[0], &x) ||
            !dk_node_int(&pair->items[1], &y) || x < 0 || y < 0 || x > DK_MAX_FLOW_SIDE ||
            y > DK_MAX_FLOW_SIDE)
            return false;
        points[i] = (dk_point){(int)x, (int)y, 0};
    }
    return true;
}

dk_status dk_read_corridor(const dk_prefab_layout *layout, const dk_node *path, int index,
                           dk_piece *piece, dk_error *err) {
    const int width = layout->kit->door_width, count = (int)path->count;
    dk_point points[DK_MAX_CORRIDOR_POINTS];
    bool sound = read_pairs(path, DK_MAX_CORRIDOR_POINTS, points);
    for (int i = 1; i < count && sound; i++)
        sound = points[i].x == points[i - 1].x || points[i].y == points[i - 1].y;
    const dk_box box = sound ? dk_corridor_box(points, count, width) : (dk_box){0};
    if (!sound || box.x || box.y)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "layout[%d]: path must be 1 to %d points [x, y], each in line with the one "
                       "before; the least x and the least y are 1, just inside the walls",
                       index, DK_MAX_CORRIDOR_POINTS);
    if (box.width * box.height > DK_MAX_CORRIDOR_AREA)
        return DK_FAIL(err, DK_ERR_LIMIT,
                       "layout[%d]: the box round its path has %d tiles, and the limit is %d",
                       index, box.width * box.height, DK_MAX_CORRIDOR_AREA);
    dk_template *plan = dk_corridor_create(points, count, width, layout->arena);
    if (!plan || (piece->turns && !dk_template_rotate(plan, width, layout->arena)))
        return DK_FAIL_MEMORY(err);
    piece->plan = plan;
    return DK_OK;
}

dk_status dk_read_recesses(const dk_prefab_layout *layout, const dk_node *recesses, int index,
                           dk_piece *piece, dk_error *err) {
    dk_point ends[DK_MAX_RECESSES];
    if (!read_pairs(recesses, DK_MAX_RECESSES, ends))
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "layout[%d]: recesses must be 1 to %d points [x, y]",
                       index, DK_MAX_RECESSES);
    dk_template *plan;
    const dk_status status = dk_template_recess(piece->plan, ends, (int)recesses->count,
                                                layout->kit->door_width, layout->arena, &plan);
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    if (status != DK_OK)
        return DK_FAIL(
            err, DK_ERR_IMPOSSIBLE,
            "layout[%d]: each recess must begin on the edge of the plan \"%s\", and lead "
            "straight to open floor",
            index, piece->plan->name);
    piece->plan = plan;
    return DK_OK;
}
