/* The prefab style: a layout is grown from the seed or read from JSON, and then assembled. */
#include "dungeon/styles/prefab/layout.h"
#include "dungeon/styles/style.h"

enum { ROOMS_PER_LOOP = 8, ROOMS_PER_SECRET = 7 };

static dk_status place_by_seed(dk_prefab_layout *layout, const dk_dungeon_draft *draft,
                               dk_rng *rng) {
    const dk_dungeon_options *options = draft->options;
    const int loops = dk_count_or_auto(options->loops, options->rooms, ROOMS_PER_LOOP, rng);
    int secrets = dk_count_or_auto(options->secrets, options->rooms, ROOMS_PER_SECRET, rng);
    /* About half are hidden rooms, and what those leave over goes to passages. A hidden room has
     * no door to lock, so there are fewer where the locks need every room. */
    const int half = (secrets + dk_rng_range(rng, 0, 1)) / 2;
    const int hidden = dk_clamp(options->rooms - options->floors - options->locks, 0, half);
    DK_TRY(dk_layout_grow(layout, options, loops, hidden, rng, draft->err));
    for (int i = 0; i < layout->join_count; i++) secrets -= layout->joins[i].secret;
    /* A passage is a loop too, so a dungeon asked to have none gets none unless it asks. */
    if (!options->loops && options->secrets == DK_AUTO) secrets = 0;
    return dk_layout_add_shortcuts(layout, options->locks, loops, secrets, rng, draft->err);
}

static dk_status fill_and_assemble(dk_prefab_layout *layout, dk_dungeon_draft *draft, dk_rng *rng) {
    if (draft->options->layout) {
        DK_TRY(dk_layout_read(layout, draft->options->layout, draft->err));
        /* Rooms stay where the layout puts them, unless that is off the map. */
        const dk_box bounds = layout->bounds;
        const dk_point corner = {
            dk_clamp(0, bounds.x + bounds.width - DK_MAX_DUNGEON_SIDE, bounds.x),
            dk_clamp(0, bounds.y + bounds.height - DK_MAX_DUNGEON_SIDE, bounds.y), 0};
        return dk_layout_assemble(layout, corner, draft);
    }
    DK_TRY(place_by_seed(layout, draft, rng));
    return dk_layout_assemble(layout, (dk_point){layout->bounds.x, layout->bounds.y, 0}, draft);
}

static dk_status build_prefab(dk_dungeon_draft *draft, dk_rng *rng) {
    dk_prefab_layout layout = {.kit = draft->kit, .arena = dk_arena_scratch(draft->arena)};
    if (!layout.arena) return DK_FAIL_MEMORY(draft->err);
    const dk_status status = fill_and_assemble(&layout, draft, rng);
    dk_arena_destroy(layout.arena);
    return status;
}

const dk_style_definition dk_prefab_style = {
    .traits = {.title = "The Dungeon",
               .walls = DK_WALLS_BEVELLED,
               .has_pillars = true,
               .needs_kit = true},
    .rules = {.build = build_prefab,
              .has_doors = true,
              .reads_layout = true,
              .centers_start_and_exit = true,
              .start_is_safe = true},
};
