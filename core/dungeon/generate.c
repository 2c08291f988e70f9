/* Checks the options, and runs the passes of the version that they name. */
#include "dungeon/generate.h"

#include <stdio.h>

#include "dungeon/draft/placement.h"
#include "dungeon/run_passes.h"

const char *const dk_entity_kind_names[] = {"monster", "npc", "chest", "furniture", "trap",
                                            "light",   "key", "exit",  "marker",    NULL};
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
                                .secrets = DK_AUTO,
                                .monster = {.min_level = DK_AUTO, .max_level = DK_AUTO}};
}

static dk_status check_options(const dk_dungeon_options *o, dk_error *err) {
    const struct {
        const char *name;
        int value, min, max;
    } ranges[] = {
        {"style", (int)o->style, 0, DK_DUNGEON_STYLE_COUNT - 1},
        {"width", o->width, DK_MIN_DUNGEON_WIDTH, DK_MAX_DUNGEON_SIDE},
        {"height", o->height, DK_MIN_DUNGEON_HEIGHT, DK_MAX_DUNGEON_SIDE},
        {"floors", o->floors, 1, DK_MAX_DUNGEON_FLOORS},
        {"locks", o->locks, 0, DK_MAX_DUNGEON_LOCKS},
        {"loops", o->loops, DK_AUTO, DK_MAX_DUNGEON_LOOPS},
        {"monsters", o->monsters, DK_AUTO, DK_MAX_DUNGEON_MONSTERS},
        {"rooms", o->rooms, 1, DK_MAX_DUNGEON_ROOMS},
        {"tries", o->tries, 1, DK_MAX_DUNGEON_TRIES},
        {"secrets", o->secrets, DK_AUTO, DK_MAX_DUNGEON_SECRETS},
        {"min_level", o->monster.min_level, DK_AUTO, DK_MAX_LOOT_LEVEL},
        {"max_level", o->monster.max_level, DK_AUTO, DK_MAX_LOOT_LEVEL},
    };
    for (size_t i = 0; i < DK_COUNT(ranges); i++)
        DK_TRY(dk_check_range(ranges[i].name, ranges[i].value, ranges[i].min, ranges[i].max, err));
    if (o->monster.max_level != DK_AUTO && o->monster.min_level > o->monster.max_level)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "min_level is %d, which is above the max_level of %d", o->monster.min_level,
                       o->monster.max_level);
    if (!o->loot) return DK_FAIL(err, DK_ERR_BAD_OPTION, "a dungeon needs a loot pack");
    DK_TRY(dk_loot_check_monsters(o->loot, err));
    return DK_OK;
}

static const dk_style_rules *rules_of(const dk_dungeon_version *version, int style) {
    const dk_style_rules *replaced = version->replaced_rules[style];
    return replaced ? replaced : &dk_style_definitions[style]->rules;
}

static bool has_doors(const dk_style_rules *rules) {
    return rules->has_doors;
}

static bool reads_layout(const dk_style_rules *rules) {
    return rules->reads_layout;
}

/* Gives "style=rogue or style=prefab", for the styles that suit. */
static const char *list_styles(const dk_dungeon_version *version,
                               bool (*suits)(const dk_style_rules *), char *text, size_t size) {
    size_t length = 0;
    text[0] = '\0';
    for (int style = 0; style < DK_DUNGEON_STYLE_COUNT && length < size; style++)
        if (suits(rules_of(version, style)))
            length += (size_t)snprintf(text + length, size - length, "%sstyle=%s",
                                       length ? " or " : "", dk_dungeon_style_names[style]);
    return text;
}

static dk_status check_style(const dk_dungeon_version *version, const dk_dungeon_options *o,
                             dk_error *err) {
    const dk_style_rules *rules = rules_of(version, (int)o->style);
    const char *name = dk_dungeon_style_names[o->style];
    char others[200];
    if (dk_style_definitions[o->style]->traits.needs_kit && !o->kit)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "style=%s needs a kit", name);
    if (o->layout && !rules->reads_layout)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "layout needs %s",
                       list_styles(version, reads_layout, others, sizeof others));
    if ((o->flow || o->flow_name) && !rules->reads_layout)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s needs %s", o->flow ? "flow" : "flow_name",
                       list_styles(version, reads_layout, others, sizeof others));
    if (!!o->layout + !!o->flow + !!o->flow_name > 1)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "give only one of layout, flow and flow_name");
    if (o->locks && !rules->has_doors)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "locks is %d, but a %s has no doors; use %s, or version=2", o->locks, name,
                       list_styles(version, has_doors, others, sizeof others));
    return DK_OK;
}

dk_status dk_dungeon_generate_with(const dk_dungeon_version *version,
                                   const dk_dungeon_options *options, const dk_rng *rng,
                                   dk_arena *arena, dk_dungeon **out, dk_error *err) {
    DK_TRY(check_options(options, err));
    DK_TRY(check_style(version, options, err));
    const bool needs_kit = dk_style_definitions[options->style]->traits.needs_kit;
    dk_dungeon_draft draft = {.options = options,
                              .rules = rules_of(version, (int)options->style),
                              .kit = needs_kit ? options->kit : NULL,
                              .loot = {.pack = options->loot, .version = version->loot},
                              .arena = arena,
                              .err = err,
                              .exit_room = DK_NONE,
                              .boss_room = DK_NONE};
    DK_TRY(
        dk_loot_resolve_context(options->loot, options->context, arena, &draft.loot.context, err));
    DK_TRY(dk_run_passes(version, rng, &draft));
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
                            .entity_count = draft.entity_count,
                            .version = options->version};
    *out = dungeon;
    return DK_OK;
}

dk_status dk_dungeon_generate(const dk_dungeon_options *options, const dk_rng *rng, dk_arena *arena,
                              dk_dungeon **out, dk_error *err) {
    const dk_dungeon_version *version =
        (const void *)dk_version_find(&dk_dungeon_versions, options->version, err);
    if (!version) return DK_ERR_BAD_OPTION;
    return dk_dungeon_generate_with(version, options, rng, arena, out, err);
}
