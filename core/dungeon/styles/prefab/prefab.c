/* The prefab style: a layout is grown from the seed, built to a flow or read from JSON, and then
 * assembled. */
#include "delvekit/text.h"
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
    DK_TRY(dk_layout_grow(layout, options, draft->rules->fills_every_floor, loops, hidden, rng,
                          draft->err));
    for (int i = 0; i < layout->join_count; i++) secrets -= layout->joins[i].secret;
    /* A passage is a loop too, so a dungeon asked to have none gets none unless it asks. */
    if (!options->loops && options->secrets == DK_AUTO) secrets = 0;
    return dk_layout_add_shortcuts(layout, options->locks, loops, secrets, rng, draft->err);
}

static dk_status find_flow(const dk_kit *kit, const char *name, const dk_flow **out,
                           dk_error *err) {
    const char *names[DK_MAX_KIT_FLOWS + 1] = {0};
    for (int i = 0; i < kit->flow_count; i++) names[i] = kit->flows[i].name;
    const int found = dk_choice_find(names, name);
    char list[DK_MAX_CHOICE_LIST];
    if (found < 0)
        return DK_FAIL(err, DK_ERR_NOT_FOUND, "the kit \"%.60s\" has no flow \"%.100s\"; %s%s",
                       kit->name, name,
                       kit->flow_count ? "try " : "it has none, so name a kit that does",
                       dk_choice_list(names, list));
    *out = &kit->flows[found];
    return DK_OK;
}

static void keep_locks(dk_dungeon_draft *draft, const dk_lock_set *locks) {
    draft->named_locks = locks->locks;
    draft->named_lock_count = locks->count;
}

static dk_status place_by_flow(dk_prefab_layout *layout, dk_dungeon_draft *draft, dk_rng *rng) {
    const dk_dungeon_options *options = draft->options;
    dk_flow given;
    const dk_flow *flow = &given;
    int line;
    DK_TRY(options->flow
               ? dk_flow_read(options->flow, draft->kit, draft->arena, &given, &line, draft->err)
               : find_flow(draft->kit, options->flow_name, &flow, draft->err));
    keep_locks(draft, &flow->locks);
    return dk_layout_build_flow(layout, flow, draft->rules->fills_every_floor, rng, draft->err);
}

static dk_status fill_and_assemble(dk_prefab_layout *layout, dk_dungeon_draft *draft, dk_rng *rng) {
    const dk_dungeon_options *options = draft->options;
    if (options->layout) {
        dk_lock_set locks = {.arena = draft->arena};
        DK_TRY(dk_layout_read(layout, options->layout, &locks, draft->err));
        keep_locks(draft, &locks);
        /* Rooms stay where the layout puts them, unless that is off the map. */
        const dk_box bounds = layout->bounds;
        const dk_point corner = {dk_clamp(0, bounds.x + bounds.width - layout->max_side, bounds.x),
                                 dk_clamp(0, bounds.y + bounds.height - layout->max_side, bounds.y),
                                 0};
        return dk_layout_assemble(layout, corner, draft);
    }
    DK_TRY(options->flow || options->flow_name ? place_by_flow(layout, draft, rng)
                                               : place_by_seed(layout, draft, rng));
    return dk_layout_assemble(layout, (dk_point){layout->bounds.x, layout->bounds.y, 0}, draft);
}

static dk_status build_prefab(dk_dungeon_draft *draft, dk_rng *rng) {
    dk_prefab_layout layout = {.kit = draft->kit,
                               .arena = dk_arena_scratch(draft->arena),
                               .max_side = DK_MAX_DUNGEON_SIDE};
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

const dk_style_rules dk_prefab_rules_2 = {.build = build_prefab,
                                          .has_doors = true,
                                          .reads_layout = true,
                                          .centers_start_and_exit = true,
                                          .start_is_safe = true,
                                          .fills_every_floor = true,
                                          .numbers_caps_last = true,
                                          .needs_trial = true};
