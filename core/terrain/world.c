#include "terrain/world.h"

dk_world_options dk_world_defaults(void) {
    return (dk_world_options){
        .version = 1, .preset = DK_WORLD_CONTINENTS, .scale = 1, .sea_level = DK_PRESET_SEA_LEVEL};
}

dk_status dk_world_create(const dk_world_options *options, const dk_rng *rng, dk_isa isa,
                          dk_world *out, dk_error *err) {
    out->extras = (dk_world_extras){0};
    out->version =
        (const dk_world_version *)dk_version_find(&dk_world_versions, options->version, err);
    if (!out->version) return DK_ERR_BAD_OPTION;
    return out->version->create_land(options, rng, isa, &out->land, err);
}

dk_status dk_world_draw(const dk_world *world, const dk_window *window, bool with_roads,
                        dk_arena *arena, dk_map **out, dk_error *err) {
    const dk_world_version *version = world->version;
    const dk_land *land = &world->land;
    dk_world_canvas canvas;
    DK_TRY(dk_world_canvas_create(land, window, world->extras, arena, &canvas, err));
    version->draw_ground(&canvas);

    dk_rivers rivers;
    DK_TRY(
        version->plan_rivers(land, dk_world_canvas_nodes(&canvas, DK_RIVERS), arena, &rivers, err));
    version->draw_rivers(&canvas, &rivers);

    if (with_roads) {
        dk_roads roads;
        DK_TRY(version->plan_roads(land, dk_world_canvas_nodes(&canvas, DK_ROADS), arena, &roads,
                                   err));
        DK_TRY(version->draw_roads(&canvas, &roads, err));
    }
    /* A pass that cannot fail just returns when it is stopped. */
    if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
    dk_map_builder_compute_masks(&canvas.builder, land->isa);
    *out = canvas.builder.map;
    return DK_OK;
}

dk_status dk_world_generate(const dk_world_options *options, const dk_window *window,
                            const dk_rng *rng, dk_arena *arena, dk_map **out, dk_error *err) {
    dk_world world;
    DK_TRY(dk_world_create(options, rng, dk_isa_best(), &world, err));
    world.extras =
        (dk_world_extras){options->layers, options->dungeons ? world.version->dungeon : 0};
    return dk_world_draw(&world, window, true, arena, out, err);
}
