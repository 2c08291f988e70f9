/* Checks the options, and runs the passes. */
#include "dungeon/draft/draft.h"

const char *const dk_dungeon_style_names[] = {"rogue", "prefab", "cave", NULL};
const char *const dk_entity_kind_names[] = {"monster", "npc", "chest", "furniture", "trap",
                                            "light",   "key", "exit",  NULL};
const char *const dk_link_kind_names[] = {"door", "open", "stairs", NULL};

dk_dungeon_options dk_dungeon_defaults(void) {
    return (dk_dungeon_options){.version = 1,
                                .style = DK_STYLE_ROGUE,
                                .width = 100,
                                .height = 25,
                                .floors = 1,
                                .loops = DK_AUTO,
                                .monsters = DK_AUTO,
                                .rooms = 16,
                                .tries = 20,
                                .secrets = DK_AUTO};
}

static dk_status check_options(const dk_dungeon_options *o, dk_error *err) {
    const struct {
        const char *name;
        int value, min, max;
    } ranges[] = {
        {"version", o->version, 1, dk_dungeon_versions.latest},
        {"style", (int)o->style, DK_STYLE_ROGUE, DK_STYLE_CAVE},
        {"width", o->width, DK_MIN_DUNGEON_WIDTH, DK_MAX_DUNGEON_SIDE},
        {"height", o->height, DK_MIN_DUNGEON_HEIGHT, DK_MAX_DUNGEON_SIDE},
        {"floors", o->floors, 1, DK_MAX_DUNGEON_FLOORS},
        {"locks", o->locks, 0, DK_MAX_DUNGEON_LOCKS},
        {"loops", o->loops, DK_AUTO, DK_MAX_DUNGEON_LOOPS},
        {"monsters", o->monsters, DK_AUTO, DK_MAX_DUNGEON_MONSTERS},
        {"rooms", o->rooms, 1, DK_MAX_DUNGEON_ROOMS},
        {"tries", o->tries, 1, DK_MAX_DUNGEON_TRIES},
        {"secrets", o->secrets, DK_AUTO, DK_MAX_DUNGEON_SECRETS},
    };
    for (size_t i = 0; i < DK_COUNT(ranges); i++)
        DK_TRY(dk_check_range(ranges[i].name, ranges[i].value, ranges[i].min, ranges[i].max, err));
    if (!o->loot) return DK_FAIL(err, DK_ERR_BAD_OPTION, "a dungeon needs a loot pack");
    if (o->style == DK_STYLE_PREFAB && !o->kit)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "style=prefab needs a kit");
    if (o->style != DK_STYLE_PREFAB && o->layout)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "layout needs style=prefab");
    if (o->style == DK_STYLE_CAVE && o->locks)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "locks is %d, but a cave has no doors; use style=rogue or style=prefab",
                       o->locks);
    return DK_OK;
}

static dk_status build_style(dk_dungeon_draft *draft, dk_rng *rng) {
    switch (draft->options->style) {
    case DK_STYLE_PREFAB: return dk_build_prefab(draft, rng);
    case DK_STYLE_CAVE: return dk_build_cave(draft, rng);
    default: return dk_build_rogue(draft, rng);
    }
}

/* Stream names feed the seed: renaming one changes every dungeon. */
static const struct {
    const char *stream;
    dk_status (*run)(dk_dungeon_draft *draft, dk_rng *rng);
} passes[] = {
    {"rooms", build_style},
    {"survey", dk_analyze_graph},
    {"ends", dk_place_start_and_exit},
    {"locks", dk_place_locks},
    {"links", dk_link_rooms},
    {"riches", dk_budget_treasure},
    {"spawns", dk_fill_spawn_points},
    {"rewards", dk_reward_locks},
    {"monsters", dk_place_monsters},
    {"things", dk_scatter_features},
    {"loot", dk_roll_loot},
};

dk_status dk_dungeon_generate(const dk_dungeon_options *options, const dk_rng *rng, dk_arena *arena,
                              dk_dungeon **out, dk_error *err) {
    DK_TRY(check_options(options, err));
    dk_dungeon_draft draft = {.options = options, .arena = arena, .err = err};
    for (size_t i = 0; i < DK_COUNT(passes); i++) {
        dk_rng stream = dk_rng_stream(rng, passes[i].stream);
        DK_TRY(passes[i].run(&draft, &stream));
    }
    dk_restore_floor_tiles(&draft);

    dk_dungeon *dungeon = dk_arena_alloc(arena, sizeof *dungeon);
    if (!dungeon) return DK_FAIL_MEMORY(err);
    *dungeon = (dk_dungeon){.style = options->style,
                            .width = draft.grid.width,
                            .height = draft.grid.height,
                            .floors = draft.grid.floors,
                            .origin_x = options->origin_x,
                            .origin_y = options->origin_y,
                            .tiles = draft.grid.tiles,
                            .start = draft.start,
                            .start_room = draft.start_room,
                            .rooms = draft.rooms,
                            .doors = draft.doors,
                            .links = draft.links,
                            .entities = draft.entities,
                            .room_count = (size_t)draft.room_count,
                            .door_count = (size_t)draft.door_count,
                            .link_count = (size_t)draft.link_count,
                            .entity_count = draft.entity_count};
    *out = dungeon;
    return DK_OK;
}
