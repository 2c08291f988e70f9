/* What is derived from a dungeon: its navmesh, and the player's view. */
#include "dungeon/checker.h"

static bool cell_lists(const dk_nav_cell *cell, int other) {
    for (size_t i = 0; i < cell->neighbour_count; i++)
        if (cell->neighbours[i] == other) return true;
    return false;
}

static bool cells_touch(const dk_nav_cell *first, const dk_nav_cell *second) {
    const dk_box a = first->box, b = second->box;
    const bool share_x = a.x < b.x + b.width && b.x < a.x + a.width;
    const bool share_y = a.y < b.y + b.height && b.y < a.y + a.height;
    if (first->z != second->z) return share_x && share_y;
    return (share_x && (a.y + a.height == b.y || b.y + b.height == a.y)) ||
           (share_y && (a.x + a.width == b.x || b.x + b.width == a.x));
}

const char *check_navmesh(const dk_dungeon *d, dk_arena *arena) {
    int *cells = checker_array(arena, (size_t)tile_count(d), sizeof *cells);
    for (size_t i = 0; i < d->navmesh_count; i++) {
        const dk_nav_cell *cell = &d->navmesh[i];
        for (int y = cell->box.y; y < cell->box.y + cell->box.height; y++)
            for (int x = cell->box.x; x < cell->box.x + cell->box.width; x++) {
                int *owner = &cells[index_of(d, (dk_point){x, y, cell->z})];
                REQUIRE(!*owner, "no polygons overlap");
                *owner = (int)i + 1;
            }
        for (size_t k = 0; k < cell->neighbour_count; k++)
            REQUIRE(cells_touch(cell, &d->navmesh[cell->neighbours[k]]), "neighbours touch");
    }
    for (int i = 0; i < tile_count(d); i++) {
        REQUIRE(!!cells[i] == is_walkable(d->tiles[i]), "the navmesh covers just the floor");
        if (!cells[i]) continue;
        const int below = d->tiles[i] == '>' ? i + d->width * d->height : i;
        const int next[] = {cells[i + 1], cells[i + d->width], cells[below]};
        for (size_t k = 0; k < DK_COUNT(next); k++)
            REQUIRE(!next[k] || next[k] == cells[i] ||
                        (cell_lists(&d->navmesh[cells[i] - 1], next[k] - 1) &&
                         cell_lists(&d->navmesh[next[k] - 1], cells[i] - 1)),
                    "polygons that meet are neighbours");
    }
    return NULL;
}

/* The view has the floor that can be reached without a secret door, less the gap behind each. */
static const char *check_visible_tiles(const dk_dungeon *full, const dk_dungeon *view,
                                       dk_arena *arena) {
    bool *barred = checker_array(arena, (size_t)tile_count(full), sizeof *barred);
    const int outward[] = {-full->width, 1, full->width, -1};
    for (const dk_door *door = full->doors; door < full->doors + full->door_count; door++)
        if (door->secret)
            barred[index_of(full, door->at)] =
                barred[index_of(full, door->at) + outward[door->side]] = true;
    const int *steps = walk_tiles(full, barred, arena);
    for (int i = 0; i < tile_count(full); i++)
        REQUIRE(i >= tile_count(view) ? !steps[i]
                : steps[i]            ? view->tiles[i] == full->tiles[i]
                                      : !is_walkable(view->tiles[i]),
                "the view shows just the floor that players can find");

    bool *in_room = checker_array(arena, (size_t)tile_count(view), sizeof *in_room);
    for (const dk_room *room = view->rooms; room < view->rooms + view->room_count; room++)
        for (int z = room->z; z < room->z + room->floors; z++)
            for (int y = room->box.y; y < room->box.y + room->box.height; y++)
                memset(in_room + index_of(view, (dk_point){room->box.x, y, z}), true,
                       (size_t)room->box.width);
    for (int i = 0; i < tile_count(view) && view->style == DK_STYLE_PREFAB; i++)
        REQUIRE(in_room[i] || view->tiles[i] == ' ', "no wall of a hidden room is left");
    return NULL;
}

const char *check_player_view(const dk_dungeon *full, const dk_dungeon *view, dk_arena *arena) {
    REQUIRE(view->player_view && view->width == full->width && view->height == full->height,
            "the view is the same size");
    int last = tile_count(view) - 1;
    while (last >= 0 && !is_walkable(view->tiles[last])) last--;
    REQUIRE(last >= tile_count(view) - view->width * view->height,
            "the view's last floor is not empty");
    REQUIRE_SOUND(check_visible_tiles(full, view, arena));
    for (const dk_room *room = view->rooms; room < view->rooms + view->room_count; room++)
        REQUIRE(!room->hidden && !room->plan && !room->joint_count, "the view names no template");
    for (size_t i = 0; i < view->door_count; i++)
        REQUIRE(!view->doors[i].secret, "no door is secret");
    for (size_t i = 0; i < view->link_count; i++)
        REQUIRE(!view->links[i].secret, "no link is secret");
    for (const dk_entity *e = view->entities; e < view->entities + view->entity_count; e++)
        REQUIRE(e->kind != DK_ENTITY_TRAP && !e->item_count, "the view has no trap or loot");
    for (const dk_entity *e = view->entities; e < view->entities + view->entity_count; e++)
        REQUIRE(e->kind != DK_ENTITY_MARKER && !e->data && !e->class_name,
                "the view has no marker or data");
    return check_dungeon(view, NULL, arena);
}
