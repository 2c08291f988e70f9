/* Runs the world and dungeon generators, and then the version's passes, which make the story. */
#include "adventure/plot/plot.h"
#include "adventure/versions.h"
#include "delvekit/stag.h"

enum { DEFAULT_ROOMS = 10, ROOMS_PER_LOCK = 5, MAX_AUTO_LOCKS = 6 };

dk_adventure_options dk_adventure_defaults(void) {
    return (dk_adventure_options){.version = 1,
                                  .preset = dk_world_defaults().preset,
                                  .rooms = DEFAULT_ROOMS,
                                  .locks = DK_AUTO,
                                  .players = 1,
                                  .monster = dk_dungeon_defaults().monster};
}

static dk_status check_prose(const dk_prose *prose, int version, dk_error *err) {
    if (version == 1 ? prose->tells_version_1 : prose->tells_version_2) return DK_OK;
    if (!prose->tells_version_1 && !prose->tells_version_2)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "this prose pack is only for keyed dungeons: it has no quests");
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "this prose pack has the sections for version %d of adventures, not version %d",
                   prose->tells_version_1 ? 1 : 2, version);
}

static dk_status check_options(const dk_adventure_options *options, dk_error *err) {
    DK_TRY(dk_check_range("rooms", options->rooms, DK_MIN_ADVENTURE_ROOMS, DK_MAX_ADVENTURE_ROOMS,
                          err));
    if (options->locks != DK_AUTO)
        DK_TRY(dk_check_range("locks", options->locks, 0, DK_MAX_ADVENTURE_LOCKS, err));
    if (options->players)
        DK_TRY(dk_check_range("players", options->players, 1, DK_MAX_ADVENTURE_PLAYERS, err));
    if (options->players > 1 && options->version == 1)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "players needs version 2 or later");
    if (options->prose) DK_TRY(check_prose(options->prose, options->version, err));
    if (options->kit && options->loot && options->prose) return DK_OK;
    return DK_FAIL(err, DK_ERR_BAD_OPTION,
                   "an adventure needs a kit, a loot pack and a prose pack");
}

static dk_status make_setting(const dk_adventure_options *options, const adv_version *version,
                              const dk_rng *rng, dk_arena *arena, dk_adventure *out,
                              dk_error *err) {
    dk_dungeon_options below = dk_dungeon_defaults();
    below.version = version->dungeon;
    below.style = DK_STYLE_PREFAB;
    below.kit = options->kit;
    below.loot = options->loot;
    below.rooms = options->rooms;
    below.monster = options->monster;
    if (!below.monster.boss) below.monster.boss = version->boss;
    below.context = options->context;
    const int suited = options->rooms / ROOMS_PER_LOCK;
    below.locks = options->locks != DK_AUTO ? options->locks
                  : suited < MAX_AUTO_LOCKS ? suited
                                            : MAX_AUTO_LOCKS;
    dk_dungeon *dungeon;
    DK_TRY(dk_dungeon_generate(&below, rng, arena, &dungeon, err));
    out->dungeon = dungeon;

    dk_world_options above = dk_world_defaults();
    above.version = version->world;
    above.preset = options->preset;
    return dk_world_find_journey(&above, rng, arena, &out->journey, err);
}

static dk_status write_result(const adv_plot *plot, dk_adventure *out) {
    const adv_story *story = plot->story;
    dk_buf entities = dk_buf_in(story->arena), actions = dk_buf_in(story->arena);
    dk_adv_write_entities(story, &entities);
    dk_adv_write_actions(story, plot->ending->name, &actions);
    if (entities.size + actions.size > DK_MAX_GAME_BYTES) return DK_ERR_LIMIT;
    const char **names = DK_NEW(story->arena, const char *, plot->dungeon->room_count);
    if (!names || !dk_buf_text(&entities) || !dk_buf_text(&actions)) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < plot->dungeon->room_count; i++) names[i] = plot->rooms[i].place->name;
    out->room_names = names;
    out->entities = (dk_file){"entities.dot", "entities.dot", entities.data, entities.size};
    out->actions = (dk_file){"actions.json", "actions.json", actions.data, actions.size};
    out->goal = plot->ending->name;
    out->walkthrough = story->walkthrough;
    out->walkthrough_count = story->walkthrough_count;
    return DK_OK;
}

static dk_status make_story(const dk_adventure_options *options, const adv_version *version,
                            const dk_rng *rng, dk_arena *arena, dk_adventure *adventure) {
    adv_story story = {.prose = options->prose,
                       .arena = arena,
                       .name_seed = rng->key,
                       .names = {.arena = arena},
                       .dummy_entity = {.name = "", .text = ""},
                       .dummy_action = {.narration = ""}};
    adv_plot plot = {.story = &story,
                     .journey = &adventure->journey,
                     .dungeon = adventure->dungeon,
                     .loot = options->loot,
                     .ending = &story.dummy_entity,
                     .players = options->players ? options->players : 1};
    story.dummy_entity.parent = story.dummy_action.site = &story.dummy_entity;
    story.uses = DK_NEW(arena, unsigned, options->prose->entry_count);
    plot.rooms = DK_NEW(arena, adv_room, plot.dungeon->room_count);
    plot.keys = DK_NEW(arena, adv_entity *, plot.dungeon->entity_count);
    if (!story.uses || !plot.rooms || !plot.keys) return DK_ERR_NO_MEMORY;
    for (const adv_pass *pass = version->passes; pass->run; pass++) {
        if (pass->stream) story.rng = dk_rng_stream(rng, pass->stream);
        pass->run(&plot);
        DK_TRY(story.status);
    }
    return write_result(&plot, adventure);
}

dk_status dk_adventure_generate(const dk_adventure_options *options, const dk_rng *rng,
                                dk_arena *arena, dk_adventure *out, dk_error *err) {
    dk_adventure adventure = {.version = options->version};
    const adv_version *version =
        (const adv_version *)dk_version_find(&dk_adventure_versions, options->version, err);
    if (!version) return DK_ERR_BAD_OPTION;
    DK_TRY(check_options(options, err));
    DK_TRY(make_setting(options, version, rng, arena, &adventure, err));
    const dk_status status = make_story(options, version, rng, arena, &adventure);
    if (status == DK_ERR_LIMIT)
        return DK_FAIL(err, status,
                       "with these packs, %d rooms make a game too large to load; ask for fewer",
                       options->rooms);
    if (status != DK_OK) return DK_FAIL_MEMORY(err);
    *out = adventure;
    return DK_OK;
}
