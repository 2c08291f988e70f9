/* The prefab style: a site is filled, from the seed or from a layout, and then assembled. */
#include "dungeon/styles/prefab/layout.h"

enum { ROOMS_PER_LOOP = 8, ROOMS_PER_SECRET = 7 };

static dk_status place_by_seed(dk_site *site, const dk_build *build, dk_rng *rng) {
    const dk_dungeon_options *options = build->options;
    const int loops = dk_count_or_auto(options->loops, options->rooms, ROOMS_PER_LOOP, rng);
    int secrets = dk_count_or_auto(options->secrets, options->rooms, ROOMS_PER_SECRET, rng);
    /* About half are hidden rooms, and what those leave over goes to passages. A hidden room has
     * no door to lock, so there are fewer where the locks need every room. */
    const int half = (secrets + dk_rng_range(rng, 0, 1)) / 2;
    const int hidden = dk_clamp(options->rooms - options->floors - options->locks, 0, half);
    DK_TRY(dk_site_grow(site, options, loops, hidden, rng, build->err));
    for (int i = 0; i < site->join_count; i++) secrets -= site->joins[i].secret;
    /* A passage is a loop too, so a dungeon asked to have none gets none unless it asks. */
    if (!options->loops && options->secrets == DK_AUTO) secrets = 0;
    return dk_site_add_shortcuts(site, options->locks, loops, secrets, rng, build->err);
}

static dk_status fill_and_assemble(dk_site *site, dk_build *build, dk_rng *rng) {
    if (build->options->layout) {
        DK_TRY(dk_site_read_layout(site, build->options->layout, build->err));
        /* Rooms stay where the layout puts them, unless that is off the map. */
        const dk_box bounds = site->bounds;
        const dk_point corner = {
            dk_clamp(0, bounds.x + bounds.width - DK_MAX_DUNGEON_SIDE, bounds.x),
            dk_clamp(0, bounds.y + bounds.height - DK_MAX_DUNGEON_SIDE, bounds.y), 0};
        return dk_site_assemble(site, corner, build);
    }
    DK_TRY(place_by_seed(site, build, rng));
    return dk_site_assemble(site, (dk_point){site->bounds.x, site->bounds.y, 0}, build);
}

dk_status dk_build_prefab(dk_build *build, dk_rng *rng) {
    dk_site site = {.kit = build->options->kit, .arena = dk_arena_scratch(build->arena)};
    if (!site.arena) return DK_FAIL_MEMORY(build->err);
    const dk_status status = fill_and_assemble(&site, build, rng);
    dk_arena_destroy(site.arena);
    return status;
}
