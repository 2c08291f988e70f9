/* Finds free floor for things to stand on. Every search is bounded by the room's area. */
#include "dungeon/draft/placement.h"

enum { RANDOM_TRIES = 6 };

typedef enum tile_fitness { UNFIT, POSSIBLE, GOOD } tile_fitness;

/* To save time, a tile that cannot beat `so_far` may be rated UNFIT without every test. */
static tile_fitness rate_tile(const dk_grid *grid, const dk_room *room, bool solid, dk_point at,
                              tile_fitness so_far) {
    if (grid->tiles[dk_grid_index(grid, at)] != DK_TILE_FLOOR) return UNFIT;
    const dk_template_shape *shape = dk_room_shape(room);
    const dk_point local = dk_minus(at, dk_room_corner(room));
    /* A prefab's box may hold other rooms' floor, and its own doorways. */
    if (shape && dk_grid_get(&shape->grid, local) != DK_TILE_FLOOR) return UNFIT;

    const bool at_door = dk_grid_is_beside(grid, at, DK_TILE_DOOR);
    const bool in_the_way = at_door || (shape && dk_tile_mark_at(shape, local)) ||
                            (solid && !dk_grid_is_beside(grid, at, DK_TILE_WALL));
    const tile_fitness found = in_the_way ? POSSIBLE : GOOD;
    if (found <= so_far || (solid && (at_door || dk_grid_is_chokepoint(grid, at)))) return UNFIT;
    return found;
}

/* Something solid looks best against a wall, so its tile is drawn from the edge of the box. */
static dk_point draw_tile(dk_box inside, int z, bool solid, dk_rng *rng) {
    dk_point at = dk_box_random_point(inside, z, rng);
    if (!solid) return at;
    const dk_side side = (dk_side)dk_rng_below(rng, DK_SIDES);
    at = dk_step(at, side, DK_MAX_DUNGEON_SIDE);
    at.x = dk_clamp(at.x, inside.x, inside.x + inside.width - 1);
    at.y = dk_clamp(at.y, inside.y, inside.y + inside.height - 1);
    return at;
}

static bool find_tile(const dk_dungeon_draft *draft, const dk_room *room, int top, int floors,
                      bool solid, dk_rng *rng, dk_point *out) {
    const dk_box inside = dk_box_grow(room->box, -1);
    for (int i = 0; i < RANDOM_TRIES; i++) {
        *out = draw_tile(inside, top, solid && i < RANDOM_TRIES / 2, rng);
        if (rate_tile(&draft->grid, room, solid, *out, POSSIBLE) == GOOD) return true;
    }

    tile_fitness best = UNFIT;
    const dk_point first = *out;
    dk_point at = first;
    do {
        const tile_fitness found = rate_tile(&draft->grid, room, solid, at, best);
        if (found > best) {
            best = found;
            *out = at;
        }
        if (++at.x < inside.x + inside.width) continue;
        at.x = inside.x;
        if (++at.y < inside.y + inside.height) continue;
        at.y = inside.y;
        if (++at.z == top + floors) at.z = top;
    } while (best != GOOD && !dk_same_point(at, first));
    return best != UNFIT;
}

bool dk_find_free_tile(const dk_dungeon_draft *draft, int id, bool solid, dk_rng *rng,
                       dk_point *out) {
    const dk_room *room = &draft->rooms[id];
    return find_tile(draft, room, room->z, room->floors, solid, rng, out);
}

bool dk_find_free_tile_on(const dk_dungeon_draft *draft, int id, int z, bool solid, dk_rng *rng,
                          dk_point *out) {
    return find_tile(draft, &draft->rooms[id], z, 1, solid, rng, out);
}

bool dk_is_plain_floor(const dk_dungeon_draft *draft, const dk_room *room, dk_point at) {
    const dk_template_shape *shape = dk_room_shape(room);
    const dk_point local = dk_minus(at, dk_room_corner(room));
    if (dk_grid_get(&draft->grid, at) != DK_TILE_FLOOR) return false;
    if (!shape) return dk_box_holds(dk_box_grow(room->box, -1), at);
    return dk_grid_get(&shape->grid, local) == DK_TILE_FLOOR && !dk_tile_mark_at(shape, local);
}

bool dk_has_free_tiles(const dk_dungeon_draft *draft, int room_id, int wanted) {
    const dk_room *room = &draft->rooms[room_id];
    const dk_box inside = dk_box_grow(room->box, -1);
    for (int z = room->z; z < room->z + room->floors; z++)
        for (int y = inside.y; y < inside.y + inside.height && wanted > 0; y++)
            for (int x = inside.x; x < inside.x + inside.width && wanted > 0; x++)
                wanted -= rate_tile(&draft->grid, room, false, (dk_point){x, y, z}, UNFIT) != UNFIT;
    return wanted <= 0;
}

dk_status dk_add_entity(dk_dungeon_draft *draft, dk_entity entity) {
    if (draft->entity_count == draft->entity_capacity) {
        const size_t capacity = 2 * draft->entity_capacity + 4 * (size_t)draft->room_count;
        dk_entity *more =
            dk_arena_grow(draft->arena, draft->entities, draft->entity_capacity * sizeof *more,
                          capacity * sizeof *more);
        if (!more) return DK_FAIL_MEMORY(draft->err);
        draft->entities = more;
        draft->entity_capacity = capacity;
    }
    draft->entities[draft->entity_count++] = entity;
    if (entity.kind != DK_ENTITY_LIGHT)
        dk_grid_set(&draft->grid, entity.at,
                    dk_is_solid(entity.kind) ? DK_TILE_BLOCKED : DK_TILE_OCCUPIED);
    return DK_OK;
}

dk_status dk_scatter_entity(dk_dungeon_draft *draft, dk_entity entity, dk_rng *rng, bool *placed) {
    *placed = dk_find_free_tile(draft, entity.room, dk_is_solid(entity.kind), rng, &entity.at);
    return *placed ? dk_add_entity(draft, entity) : DK_OK;
}

void dk_restore_floor_tiles(const dk_dungeon_draft *draft) {
    dk_grid_set(&draft->grid, draft->start, DK_TILE_FLOOR);
    for (size_t i = 0; i < draft->entity_count; i++)
        if (draft->entities[i].kind != DK_ENTITY_LIGHT)
            dk_grid_set(&draft->grid, draft->entities[i].at, DK_TILE_FLOOR);
}
