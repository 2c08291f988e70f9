/* Says which rooms lead to which: each door's `rooms`, and the dungeon's links. */
#include "dungeon/draft/draft.h"

/* The ways onto one network of corridors are listed together. Returns how many start here. */
static int group_size(const dk_build *build, int first) {
    const int node = build->ways[first].nodes[1];
    int size = 1;
    while (node >= build->room_count && first + size < build->way_count &&
           build->ways[first + size].nodes[1] == node)
        size++;
    return size;
}

static const dk_lock *lock_on(const dk_build *build, const dk_way *way) {
    return way->door == DK_NONE ? NULL : build->doors[way->door].lock;
}

static void add_link(dk_build *build, const dk_way *way, int to, const dk_lock *lock) {
    build->links[build->link_count++] = (dk_link){.rooms = {way->nodes[0], to},
                                                  .kind = way->kind,
                                                  .secret = way->secret,
                                                  .lock = lock,
                                                  .at = way->at};
}

static void link_directly(dk_build *build, const dk_way *way) {
    add_link(build, way, way->nodes[1], lock_on(build, way));
    if (way->door == DK_NONE) return;
    dk_door *first = &build->doors[way->door];
    for (dk_door *door = first; door < first + first->span; door++) {
        door->rooms = build->links[build->link_count - 1].rooms;
        door->room_count = 2;
    }
}

static bool lists(const int *rooms, size_t count, int room) {
    for (size_t i = 0; i < count; i++)
        if (rooms[i] == room) return true;
    return false;
}

/* `rooms` has space for `size` ids for each of the `size` ways. */
static void link_by_corridor(dk_build *build, const dk_way *ways, int size, int *rooms) {
    for (int i = 0; i < size; i++, rooms += size) {
        size_t count = 0;
        rooms[count++] = ways[i].nodes[0];
        for (int k = 0; k < size; k++) {
            if (lists(rooms, count, ways[k].nodes[0])) continue;
            rooms[count++] = ways[k].nodes[0];
            const dk_lock *near = lock_on(build, &ways[i]), *far = lock_on(build, &ways[k]);
            if (k > i && !(near && far))
                add_link(build, &ways[i], ways[k].nodes[0], near ? near : far);
        }
        build->doors[ways[i].door].rooms = rooms;
        build->doors[ways[i].door].room_count = count;
    }
}

dk_status dk_link_rooms(dk_build *build, dk_rng *rng) {
    size_t ids = 0, links = 0;
    for (int i = 0, size; i < build->way_count; i += size) {
        size = group_size(build, i);
        ids += (size_t)size * (size_t)size;
        links += (size_t)dk_max(1, size * (size - 1) / 2);
    }
    int *rooms = dk_arena_alloc(build->arena, ids * sizeof *rooms);
    build->links = dk_arena_alloc(build->arena, links * sizeof *build->links);
    if (!rooms || !build->links) return DK_FAIL_MEMORY(build->err);

    for (int i = 0, size; i < build->way_count; i += size, rooms += size * size) {
        size = group_size(build, i);
        if (size == 1)
            link_directly(build, &build->ways[i]);
        else
            link_by_corridor(build, &build->ways[i], size, rooms);
    }
    return DK_OK;
}
