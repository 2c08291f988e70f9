/* The player's view: a dungeon with its secrets taken out, so that no format can show them. */
#include "dungeon/common/graph.h"
#include "dungeon/draft/draft.h"

typedef struct view_copier {
    const dk_dungeon *full;
    dk_dungeon *view;
    dk_arena *arena;
    int *ids; /* For each room of the full dungeon, its id in the view or DK_NO_ROOM. */
} view_copier;

static void erase_room(const dk_grid *grid, const dk_room *room) {
    const dk_grid *plan = &dk_room_shape(room)->grid;
    for (int i = 0; i < dk_grid_size(plan); i++)
        if (plan->tiles[i] != DK_TILE_ROCK)
            dk_grid_set(grid, dk_plus(dk_room_corner(room), dk_grid_point(plan, i)), DK_TILE_ROCK);
}

static bool copy_tiles(const view_copier *v) {
    const dk_dungeon *full = v->full;
    dk_grid grid = {full->width, full->height, full->floors, NULL};
    grid.tiles = dk_arena_copy(v->arena, full->tiles, (size_t)dk_grid_size(&grid));
    if (!grid.tiles) return false;
    for (const dk_door *door = full->doors; door < DK_END(full->doors, full->door_count); door++) {
        if (!door->secret) continue;
        dk_grid_set(&grid, door->at, DK_TILE_WALL);
        dk_grid_set(&grid, dk_step(door->at, door->side, 1), DK_TILE_WALL);
    }
    for (size_t id = 0; id < full->room_count; id++)
        if (full->rooms[id].hidden) erase_room(&grid, &full->rooms[id]);
    v->view->tiles = grid.tiles;
    return true;
}

static bool copy_links(const view_copier *v) {
    dk_link *links = DK_NEW(v->arena, dk_link, v->full->link_count);
    if (!links) return false;
    v->view->links = links;
    for (size_t i = 0; i < v->full->link_count; i++) {
        dk_link link = v->full->links[i];
        link.rooms[0] = v->ids[link.rooms[0]];
        link.rooms[1] = v->ids[link.rooms[1]];
        if (!link.secret && link.rooms[0] != DK_NO_ROOM) links[v->view->link_count++] = link;
    }
    return true;
}

/* A template's name would tell where its traps are, and a depth would betray a short cut. */
static bool copy_rooms(const view_copier *v) {
    dk_dungeon *view = v->view;
    const int count = (int)view->room_count;
    dk_room *rooms = DK_NEW(v->arena, dk_room, view->room_count);
    int *depths = DK_NEW(v->arena, int, 2 * view->room_count);
    dk_graph graph;
    if (!rooms || !depths || !dk_graph_create(&graph, count, (int)view->link_count, v->arena))
        return false;
    for (size_t i = 0; i < view->link_count; i++)
        dk_graph_link(&graph, view->links[i].rooms[0], view->links[i].rooms[1]);
    dk_graph_bfs(&graph, count, view->start_room, depths + count, depths);

    for (size_t i = 0; i < v->full->room_count; i++) {
        const dk_room *room = &v->full->rooms[i];
        if (room->hidden) continue;
        rooms[v->ids[i]] = (dk_room){.box = room->box,
                                     .z = room->z,
                                     .floors = room->floors,
                                     .depth = depths[v->ids[i]],
                                     .center = room->center,
                                     .cap = room->cap};
    }
    view->rooms = rooms;
    return true;
}

static bool copy_doors(const view_copier *v) {
    dk_door *doors = DK_NEW(v->arena, dk_door, v->full->door_count);
    if (!doors) return false;
    v->view->doors = doors;
    for (size_t i = 0; i < v->full->door_count; i++) {
        dk_door door = v->full->doors[i];
        if (door.secret || v->ids[door.rooms[0]] == DK_NO_ROOM) continue;
        int *rooms = DK_NEW(v->arena, int, door.room_count);
        if (!rooms) return false;
        for (size_t k = 0; k < door.room_count; k++) rooms[k] = v->ids[door.rooms[k]];
        door.rooms = rooms;
        doors[v->view->door_count++] = door;
    }
    return true;
}

static bool copy_entities(const view_copier *v) {
    dk_entity *entities = DK_NEW(v->arena, dk_entity, v->full->entity_count);
    if (!entities) return false;
    v->view->entities = entities;
    for (size_t i = 0; i < v->full->entity_count; i++) {
        dk_entity entity = v->full->entities[i];
        entity.room = v->ids[entity.room];
        if (entity.kind == DK_ENTITY_TRAP || entity.kind == DK_ENTITY_MARKER ||
            entity.room == DK_NO_ROOM)
            continue;
        if (entity.kind != DK_ENTITY_MONSTER) entity.level = 0;
        entity.holds_loot = false;
        entity.items = NULL;
        entity.item_count = 0;
        entity.class_name = entity.data = NULL;
        entities[v->view->entity_count++] = entity;
    }
    return true;
}

/* A floor that has only hidden rooms would betray them by being there. */
static int count_known_floors(const dk_dungeon *dungeon) {
    int floors = 0;
    for (const dk_room *room = dungeon->rooms; room < DK_END(dungeon->rooms, dungeon->room_count);
         room++)
        if (!room->hidden) floors = dk_max(floors, room->z + room->floors);
    return floors;
}

dk_status dk_dungeon_player_view(const dk_dungeon *dungeon, dk_arena *arena, dk_dungeon **out,
                                 dk_error *err) {
    view_copier v = {.full = dungeon, .arena = arena};
    v.view = DK_NEW(arena, dk_dungeon, 1);
    v.ids = DK_NEW(arena, int, dungeon->room_count);
    if (!v.view || !v.ids) return DK_FAIL_MEMORY(err);

    int count = 0;
    for (size_t id = 0; id < dungeon->room_count; id++)
        v.ids[id] = dungeon->rooms[id].hidden ? DK_NO_ROOM : count++;
    *v.view = (dk_dungeon){.style = dungeon->style,
                           .width = dungeon->width,
                           .height = dungeon->height,
                           .floors = count_known_floors(dungeon),
                           .origin_x = dungeon->origin_x,
                           .origin_y = dungeon->origin_y,
                           .player_view = true,
                           .title = dungeon->title,
                           .start = dungeon->start,
                           .start_room = v.ids[dungeon->start_room],
                           .room_count = (size_t)count,
                           .version = dungeon->version};
    if (!copy_tiles(&v) || !copy_links(&v) || !copy_rooms(&v) || !copy_doors(&v) ||
        !copy_entities(&v))
        return DK_FAIL_MEMORY(err);
    if (dungeon->navmesh) DK_TRY(dk_dungeon_add_navmesh(v.view, arena, err));
    *out = v.view;
    return DK_OK;
}
