/* Says which rooms lead to which: each door's `rooms`, and the dungeon's links. */
#include "dungeon/passes/passes.h"

/* The edges to one network of corridors are listed together. Returns how many start here. */
static int group_size(const dk_dungeon_draft *draft, int first) {
    const int node = draft->edges[first].nodes[1];
    int size = 1;
    while (node >= draft->room_count && first + size < draft->edge_count &&
           draft->edges[first + size].nodes[1] == node)
        size++;
    return size;
}

static const dk_lock *lock_on(const dk_dungeon_draft *draft, const dk_dungeon_edge *edge) {
    return edge->door == DK_NONE ? NULL : draft->doors[edge->door].lock;
}

static void add_link(dk_dungeon_draft *draft, const dk_dungeon_edge *edge, int to,
                     const dk_lock *lock) {
    draft->links[draft->link_count++] = (dk_link){.rooms = {edge->nodes[0], to},
                                                  .kind = edge->kind,
                                                  .secret = edge->secret,
                                                  .lock = lock,
                                                  .at = edge->at};
}

static void link_directly(dk_dungeon_draft *draft, const dk_dungeon_edge *edge) {
    add_link(draft, edge, edge->nodes[1], lock_on(draft, edge));
    if (edge->door == DK_NONE) return;
    dk_door *first = &draft->doors[edge->door];
    for (dk_door *door = first; door < first + first->span; door++) {
        door->rooms = draft->links[draft->link_count - 1].rooms;
        door->room_count = 2;
    }
}

static bool lists(const int *rooms, size_t count, int room) {
    for (size_t i = 0; i < count; i++)
        if (rooms[i] == room) return true;
    return false;
}

/* `rooms` has space for `size` ids for each of the `size` edges. */
static void link_by_corridor(dk_dungeon_draft *draft, const dk_dungeon_edge *edges, int size,
                             int *rooms) {
    for (int i = 0; i < size; i++, rooms += size) {
        size_t count = 0;
        rooms[count++] = edges[i].nodes[0];
        for (int k = 0; k < size; k++) {
            if (lists(rooms, count, edges[k].nodes[0])) continue;
            rooms[count++] = edges[k].nodes[0];
            const dk_lock *near = lock_on(draft, &edges[i]), *far = lock_on(draft, &edges[k]);
            if (k > i && !(near && far))
                add_link(draft, &edges[i], edges[k].nodes[0], near ? near : far);
        }
        draft->doors[edges[i].door].rooms = rooms;
        draft->doors[edges[i].door].room_count = count;
    }
}

dk_status dk_link_rooms(dk_dungeon_draft *draft, dk_rng *rng) {
    size_t ids = 0, links = 0;
    for (int i = 0, size; i < draft->edge_count; i += size) {
        size = group_size(draft, i);
        ids += (size_t)size * (size_t)size;
        links += (size_t)dk_max(1, size * (size - 1) / 2);
    }
    int *rooms = dk_arena_alloc(draft->arena, ids * sizeof *rooms);
    draft->links = dk_arena_alloc(draft->arena, links * sizeof *draft->links);
    if (!rooms || !draft->links) return DK_FAIL_MEMORY(draft->err);

    for (int i = 0, size; i < draft->edge_count; i += size, rooms += size * size) {
        size = group_size(draft, i);
        if (size == 1)
            link_directly(draft, &draft->edges[i]);
        else
            link_by_corridor(draft, &draft->edges[i], size, rooms);
    }
    return DK_OK;
}
