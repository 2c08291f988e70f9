/* Does by chance what no spawn point does: chests, traps, furniture and lights. */
#include "dungeon/draft/draft.h"

enum { AREA_PER_FURNITURE = 170, TORCH_COLOR = 0xffc880, FUNGUS_COLOR = 0x8ce6c8 };

static dk_status scatter_trap(dk_build *build, int room, dk_rng *rng) {
    static const char *const built[] = {"spikes", "darts", "pit", "blade"};
    static const char *const natural[] = {"rockfall", "gas", "pit", "web"};
    dk_entity trap = {.kind = DK_ENTITY_TRAP, .room = room};
    if (!dk_find_spot(build, room, false, rng, &trap.at)) return DK_OK;
    const char *const *types = build->options->style == DK_STYLE_CAVE ? natural : built;
    trap.trap.type = types[dk_rng_below(rng, DK_COUNT(built))];
    trap.trap.area = dk_box_between(trap.at, trap.at);
    trap.trap.activation = build->rooms[room].box;
    return dk_add_entity(build, trap);
}

static dk_status scatter_furniture(dk_build *build, int room, dk_rng *rng) {
    static const char *const built[] = {"barrel", "crate", "table", "bookshelf", "statue", "urn"};
    static const char *const natural[] = {"mushrooms", "rubble", "bones", "pool"};
    dk_entity furniture = {.kind = DK_ENTITY_FURNITURE, .room = room};
    furniture.name = build->options->style == DK_STYLE_CAVE
                         ? natural[dk_rng_below(rng, DK_COUNT(natural))]
                         : built[dk_rng_below(rng, DK_COUNT(built))];
    bool placed;
    return dk_scatter_entity(build, furniture, rng, &placed);
}

static dk_status scatter_light(dk_build *build, int room, dk_rng *rng) {
    const dk_box box = build->rooms[room].box;
    dk_entity light = {.kind = DK_ENTITY_LIGHT, .room = room};
    light.light.radius = dk_clamp((box.width + box.height) / 3, 3, 9);
    light.light.color = build->options->style == DK_STYLE_CAVE ? FUNGUS_COLOR : TORCH_COLOR;
    return dk_find_spot(build, room, true, rng, &light.at) ? dk_add_entity(build, light) : DK_OK;
}

dk_status dk_scatter_things(dk_build *build, dk_rng *rng) {
    for (int id = 0; id < build->room_count && !dk_kit_spawns(build, DK_ENTITY_CHEST); id++) {
        const dk_entity chest = {.kind = DK_ENTITY_CHEST, .room = id};
        bool placed;
        if (dk_rng_range(rng, 1, DK_FULL_RICHES) <= build->facts[id].riches)
            DK_TRY(dk_scatter_entity(build, chest, rng, &placed));
    }
    for (int id = 0; id < build->room_count && !dk_is_prefab(build); id++) {
        const bool is_start = id == build->start_room;
        if (!is_start && dk_rng_chance(rng, 1, 5)) DK_TRY(scatter_trap(build, id, rng));
        const dk_box box = build->rooms[id].box;
        for (int n = dk_draw_share(box.width * box.height, AREA_PER_FURNITURE, rng); n; n--)
            DK_TRY(scatter_furniture(build, id, rng));
        if (is_start || dk_rng_chance(rng, 1, 4)) DK_TRY(scatter_light(build, id, rng));
    }
    return DK_OK;
}
