/* Places chests, traps, furniture and lights at random, where no kit's spawn points do. */
#include "dungeon/passes/scatter.h"

#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"

enum { AREA_PER_FURNITURE = 170 };

dk_status dk_scatter_trap(dk_dungeon_draft *draft, int room, dk_rng *rng) {
    dk_entity trap = {.kind = DK_ENTITY_TRAP, .room = room};
    if (!dk_find_free_tile(draft, room, false, rng, &trap.at)) return DK_OK;
    const dk_decor *decor = draft->rules->decor;
    trap.trap.type = decor->traps[dk_rng_below(rng, decor->trap_count)];
    trap.trap.area = dk_box_between(trap.at, trap.at);
    trap.trap.activation = draft->rooms[room].box;
    return dk_add_entity(draft, trap);
}

static dk_status scatter_furniture(dk_dungeon_draft *draft, int room, dk_rng *rng) {
    dk_entity furniture = {.kind = DK_ENTITY_FURNITURE, .room = room};
    const dk_decor *decor = draft->rules->decor;
    furniture.name = decor->furniture[dk_rng_below(rng, decor->furniture_count)];
    bool placed;
    return dk_scatter_entity(draft, furniture, rng, &placed);
}

dk_status dk_scatter_light(dk_dungeon_draft *draft, int room, uint32_t color, dk_rng *rng) {
    const dk_box box = draft->rooms[room].box;
    dk_entity light = {.kind = DK_ENTITY_LIGHT, .room = room};
    light.light.radius = dk_clamp((box.width + box.height) / 3, 3, 9);
    light.light.color = color;
    return dk_find_free_tile(draft, room, true, rng, &light.at) ? dk_add_entity(draft, light)
                                                                : DK_OK;
}

dk_status dk_scatter_features(dk_dungeon_draft *draft, dk_rng *rng) {
    for (int id = 0; id < draft->room_count && !dk_kit_spawns(draft, DK_ENTITY_CHEST); id++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const dk_entity chest = {.kind = DK_ENTITY_CHEST, .room = id};
        bool placed;
        if (dk_rng_range(rng, 1, DK_FULL_BUDGET) <= draft->info[id].treasure_budget)
            DK_TRY(dk_scatter_entity(draft, chest, rng, &placed));
    }
    for (int id = 0; id < draft->room_count && draft->rules->decor; id++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const bool is_start = id == draft->start_room;
        if (!is_start && dk_rng_chance(rng, 1, 5)) DK_TRY(dk_scatter_trap(draft, id, rng));
        const dk_box box = draft->rooms[id].box;
        for (int n = dk_divide_at_random(box.width * box.height, AREA_PER_FURNITURE, rng); n; n--)
            DK_TRY(scatter_furniture(draft, id, rng));
        if (is_start || dk_rng_chance(rng, 1, 4))
            DK_TRY(dk_scatter_light(draft, id, draft->rules->decor->light_color, rng));
    }
    return DK_OK;
}
