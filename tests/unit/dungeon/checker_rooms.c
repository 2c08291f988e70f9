/* Rooms and links, against the tiles. */
#include "dungeon/checker.h"

static bool are_linked(const dk_dungeon *d, int a, int b) {
    for (const dk_link *link = d->links; link < d->links + d->link_count; link++)
        if ((link->rooms[0] == a && link->rooms[1] == b) ||
            (link->rooms[0] == b && link->rooms[1] == a))
            return true;
    return false;
}

/* For each tile, the room whose box holds it, plus 1; NULL if two boxes overlap. */
static int *map_boxes(const dk_dungeon *d, dk_arena *arena) {
    int *owners = checker_array(arena, (size_t)tile_count(d), sizeof *owners);
    for (size_t id = 0; id < d->room_count; id++) {
        const dk_box box = d->rooms[id].box;
        for (int y = box.y; y < box.y + box.height; y++)
            for (int x = box.x; x < box.x + box.width; x++) {
                int *owner = &owners[index_of(d, (dk_point){x, y, d->rooms[id].z})];
                if (*owner) return NULL;
                *owner = (int)id + 1;
            }
    }
    return owners;
}

static const char *check_rogue_room(const dk_dungeon *d, int id) {
    const int columns = d->width < 29 ? 1 : (d->width + 4) / 33, rows = (d->height + 5) / 14;
    REQUIRE(d->room_count == (size_t)(columns * rows * d->floors), "each cell has one room");
    const dk_box box = d->rooms[id].box;
    const int x = box.x - id % columns * 33, y = box.y - id / columns % rows * 14;
    REQUIRE(box.width >= 4 && box.width <= 17 && box.height >= 4 && box.height <= 9,
            "a rogue room is from 4 x 4 to 17 x 9");
    REQUIRE(x >= 0 && y >= 0 && x + box.width <= 29 && y + box.height <= 9,
            "a rogue room stays in its cell");
    int doors = 0;
    for (int dy = 0; dy < box.height; dy++)
        for (int dx = 0; dx < box.width; dx++) {
            const int edges = (dx == 0 || dx == box.width - 1) + (dy == 0 || dy == box.height - 1);
            const char tile = dk_dungeon_tile(d, box.x + dx, box.y + dy, d->rooms[id].z);
            REQUIRE(edges ? tile == '#' || (tile == '+' && edges == 1) : is_walkable(tile),
                    "a rogue room is whole, with no door in a corner");
            doors += tile == '+';
        }
    REQUIRE(doors <= 2 && (doors >= 1 || columns * rows == 1), "a rogue room has 1 or 2 doors");
    return NULL;
}

static bool door_lists(const dk_door *door, int room) {
    for (size_t i = 0; i < door->room_count; i++)
        if (door->rooms[i] == room) return true;
    return false;
}

/* Walks the corridors outside a door. `seen` marks each tile and room with the last door. */
static const char *check_rogue_door(const dk_dungeon *d, const dk_door *door, const int *owners,
                                    int *seen, int *queue) {
    const int mark = (int)(door - d->doors) + 1;
    int *seen_rooms = seen + tile_count(d);
    size_t found = 0;
    queue[0] = index_of(d, door->at);
    for (int head = 0, tail = 1; head < tail; head++) {
        const int here = queue[head];
        const int around[] = {here - 1, here + 1, here - d->width, here + d->width};
        for (size_t i = 0; i < DK_COUNT(around); i++) {
            const int next = around[i], room = owners[next] - 1;
            if (!is_walkable(d->tiles[next]) || seen[next] == mark) continue;
            seen[next] = mark;
            if (room < 0) queue[tail++] = next;
            if (room < 0 || seen_rooms[room] == mark) continue;
            seen_rooms[room] = mark;
            found++;
            REQUIRE(door_lists(door, room), "a door lists each room that it leads to");
        }
    }
    REQUIRE(found == door->room_count, "a door lists no other room");
    return NULL;
}

static const char *check_rogue(const dk_dungeon *d, const int *owners, dk_arena *arena) {
    int *seen = checker_array(arena, (size_t)tile_count(d) + d->room_count, sizeof *seen);
    int *queue = checker_array(arena, (size_t)tile_count(d), sizeof *queue);
    for (size_t id = 0; id < d->room_count && d->version == 1; id++)
        REQUIRE_SOUND(check_rogue_room(d, (int)id));
    for (size_t i = 0; i < d->door_count; i++)
        REQUIRE_SOUND(check_rogue_door(d, &d->doors[i], owners, seen, queue));
    return NULL;
}

static const char *check_cave(const dk_dungeon *d, const int *owners) {
    for (int i = 0; i < tile_count(d); i++) {
        if (!is_walkable(d->tiles[i])) continue;
        REQUIRE(owners[i], "all of a cave is in some chamber's box");
        const int next[] = {i + 1, i + d->width};
        for (size_t k = 0; k < DK_COUNT(next); k++)
            REQUIRE(!is_walkable(d->tiles[next[k]]) || owners[next[k]] == owners[i] ||
                        are_linked(d, owners[i] - 1, owners[next[k]] - 1),
                    "chambers that meet are linked");
    }
    return NULL;
}

static const char *check_link(const dk_dungeon *d, const dk_link *link) {
    const dk_point at = link->at;
    const dk_room *far = &d->rooms[link->rooms[1]];
    const char tile = d->tiles[index_of(d, at)];
    REQUIRE(room_holds(&d->rooms[link->rooms[0]], at), "a link leaves from its first room");
    if (link->kind == DK_LINK_STAIRS) {
        REQUIRE(tile == '>' && room_holds(far, (dk_point){at.x, at.y, at.z + 1}),
                "stairs join their link's rooms");
        return NULL;
    }
    REQUIRE(tile == (link->kind == DK_LINK_DOOR ? '+' : '.'), "a link is where it says");
    REQUIRE(d->style == DK_STYLE_ROGUE || room_holds(far, (dk_point){at.x + 1, at.y, at.z}) ||
                room_holds(far, (dk_point){at.x - 1, at.y, at.z}) ||
                room_holds(far, (dk_point){at.x, at.y + 1, at.z}) ||
                room_holds(far, (dk_point){at.x, at.y - 1, at.z}),
            "linked rooms abut");
    return NULL;
}

/* Depths are shortest if no link or door skips one, and each room but the start has a way back. */
static const char *check_depths(const dk_dungeon *d, dk_arena *arena) {
    bool *has_way_back = checker_array(arena, d->room_count, sizeof *has_way_back);
    for (const dk_link *link = d->links; link < d->links + d->link_count; link++) {
        const int gap = d->rooms[link->rooms[0]].depth - d->rooms[link->rooms[1]].depth;
        REQUIRE(gap >= -1 && gap <= 1, "no link skips a depth");
        if (gap) has_way_back[link->rooms[gap < 0]] = true;
    }
    for (const dk_door *door = d->doors; door < d->doors + d->door_count; door++)
        for (size_t i = 1; i < door->room_count; i++)
            REQUIRE(d->rooms[door->rooms[i]].depth <= d->rooms[door->rooms[0]].depth + 1,
                    "no door skips a depth");
    for (size_t id = 0; id < d->room_count; id++)
        REQUIRE((int)id == d->start_room ? d->rooms[id].depth == 0 : has_way_back[id],
                "depth counts rooms from the start");
    return NULL;
}

const char *check_rooms(const dk_dungeon *d, dk_arena *arena) {
    REQUIRE(room_holds(&d->rooms[d->start_room], d->start), "the start is in its room");
    for (const dk_room *room = d->rooms; room < d->rooms + d->room_count; room++) {
        const dk_box box = room->box;
        REQUIRE(box.x >= 0 && box.y >= 0 && box.x + box.width <= d->width &&
                    box.y + box.height <= d->height && room->z + room->floors <= d->floors,
                "a room is on the map");
        REQUIRE(room_holds(room, room->center) && is_walkable(d->tiles[index_of(d, room->center)]),
                "a room's center is on its floor");
    }
    for (size_t i = 0; i < d->link_count; i++) REQUIRE_SOUND(check_link(d, &d->links[i]));
    REQUIRE_SOUND(check_depths(d, arena));
    if (d->style == DK_STYLE_PREFAB) return NULL;
    const int *owners = map_boxes(d, arena);
    REQUIRE(owners, "no rooms overlap");
    switch (d->style) {
    case DK_STYLE_ROGUE: return check_rogue(d, owners, arena);
    case DK_STYLE_CAVE: return check_cave(d, owners);
    default: return NULL;
    }
}
