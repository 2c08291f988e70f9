/* Stocks the rooms with groups of monsters and with chests, so that every floor has both. */
#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"

enum { GUARDED_PERCENT = 55, AREA_PER_MONSTER = 40, LARGEST_GROUP = 3 };

dk_status dk_place_monster_groups(dk_dungeon_draft *draft, dk_rng *rng) {
    if (draft->options->monsters != DK_AUTO) return dk_place_monsters(draft, rng);
    for (int id = 0; id < draft->room_count && !dk_kit_spawns(draft, DK_ENTITY_MONSTER); id++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const dk_room *room = &draft->rooms[id];
        if (id == draft->start_room || !dk_room_is_chamber(room) ||
            dk_rng_range(rng, 1, 100) > GUARDED_PERCENT)
            continue;
        const int most =
            dk_clamp(room->box.width * room->box.height / AREA_PER_MONSTER, 1, LARGEST_GROUP);
        bool placed = true;
        for (int left = dk_rng_range(rng, 1, most); left && placed; left--)
            DK_TRY(dk_scatter_entity(draft, (dk_entity){.kind = DK_ENTITY_MONSTER, .room = id}, rng,
                                     &placed));
    }
    return DK_OK;
}

dk_status dk_place_chests(dk_dungeon_draft *draft, dk_rng *rng) {
    if (dk_kit_spawns(draft, DK_ENTITY_CHEST)) return DK_OK;
    bool *has_chest = DK_NEW(draft->arena, bool, (size_t)draft->room_count);
    if (!has_chest) return DK_FAIL_MEMORY(draft->err);
    for (size_t i = 0; i < draft->entity_count; i++)
        has_chest[draft->entities[i].room] |= draft->entities[i].kind == DK_ENTITY_CHEST;
    for (int id = 0; id < draft->room_count; id++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const int chance =
            id == draft->exit_room ? DK_FULL_BUDGET : draft->info[id].treasure_budget;
        bool placed;
        if (dk_rng_range(rng, 1, DK_FULL_BUDGET) <= chance && !has_chest[id])
            DK_TRY(dk_scatter_entity(draft, (dk_entity){.kind = DK_ENTITY_CHEST, .room = id}, rng,
                                     &placed));
    }
    return DK_OK;
}

/* Puts one in the floor's deepest room that has the space: a chamber if one does. */
static dk_status add_to_floor(dk_dungeon_draft *draft, dk_entity_kind kind, int z, dk_rng *rng) {
    for (int chambers = 1; chambers >= 0; chambers--)
        for (int i = dk_node_count(draft) - 1; i > 0; i--) {
            dk_entity entity = {.kind = kind, .room = draft->order[i]};
            if (entity.room >= draft->room_count) continue;
            const dk_room *room = &draft->rooms[entity.room];
            if (room->hidden || dk_room_is_chamber(room) != chambers || z < room->z ||
                z >= room->z + room->floors)
                continue;
            if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
            if (dk_find_free_tile_on(draft, entity.room, z, dk_is_solid(kind), rng, &entity.at))
                return dk_add_entity(draft, entity);
        }
    return DK_OK;
}

dk_status dk_stock_bare_floors(dk_dungeon_draft *draft, dk_rng *rng) {
    unsigned kinds[DK_MAX_DUNGEON_FLOORS] = {0};
    for (const dk_entity *e = draft->entities; e < DK_END(draft->entities, draft->entity_count);
         e++)
        if (!draft->rooms[e->room].hidden) kinds[e->at.z] |= 1U << e->kind;
    for (int z = 0; z < draft->grid.floors; z++) {
        if (!(kinds[z] >> DK_ENTITY_CHEST & 1))
            DK_TRY(add_to_floor(draft, DK_ENTITY_CHEST, z, rng));
        if (!(kinds[z] >> DK_ENTITY_MONSTER & 1) && draft->options->monsters == DK_AUTO)
            DK_TRY(add_to_floor(draft, DK_ENTITY_MONSTER, z, rng));
    }
    return DK_OK;
}
