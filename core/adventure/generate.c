/* Runs the world and dungeon generators, casts a quest, and tells it. */
#include <stdlib.h>

#include "adventure/plot/plot.h"
#include "adventure/versions.h"
#include "delvekit/stag.h"

enum { DEFAULT_ROOMS = 10, ROOMS_PER_LOCK = 5, MAX_AUTO_LOCKS = 6 };

dk_adventure_options dk_adventure_defaults(void) {
    return (dk_adventure_options){.version = 1,
                                  .preset = dk_world_defaults().preset,
                                  .rooms = DEFAULT_ROOMS,
                                  .locks = DK_AUTO};
}

static dk_status check_options(const dk_adventure_options *options, dk_error *err) {
    DK_TRY(dk_check_range("rooms", options->rooms, DK_MIN_ADVENTURE_ROOMS, DK_MAX_ADVENTURE_ROOMS,
                          err));
    if (options->locks != DK_AUTO)
        DK_TRY(dk_check_range("locks", options->locks, 0, DK_MAX_ADVENTURE_LOCKS, err));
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

static const char *heading(const dk_journey *journey) {
    static const char *const points[3][3] = {{"north-west", "north", "north-east"},
                                             {"west", "onward", "east"},
                                             {"south-west", "south", "south-east"}};
    const int64_t east = journey->dungeon->x - journey->town->x;
    const int64_t south = journey->dungeon->y - journey->town->y;
    const int column = 2 * llabs(east) <= llabs(south) ? 1 : east < 0 ? 0 : 2;
    const int row = 2 * llabs(south) <= llabs(east) ? 1 : south < 0 ? 0 : 2;
    return points[row][column];
}

/* The lair is the room of the dungeon's exit, and its strongest monster is the boss. */
static void find_lair(adv_plot *plot) {
    const dk_entity *entities = plot->dungeon->entities;
    for (size_t i = 0; i < plot->dungeon->entity_count; i++)
        if (entities[i].kind == DK_ENTITY_EXIT) plot->lair = entities[i].room;
    for (size_t i = 0; i < plot->dungeon->entity_count; i++)
        if (entities[i].kind == DK_ENTITY_MONSTER && entities[i].room == plot->lair &&
            (!plot->boss_monster || entities[i].level > plot->boss_monster->level))
            plot->boss_monster = &entities[i];
}

/* Any furnished room that takes no secret to find; failing that, the first room. */
static void choose_bane_room(adv_plot *plot) {
    const dk_dungeon *dungeon = plot->dungeon;
    plot->bane_room = dungeon->start_room;
    uint64_t candidates = 0;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const int room = dungeon->entities[i].room;
        if (dungeon->entities[i].kind != DK_ENTITY_FURNITURE || dungeon->rooms[room].hidden ||
            room == plot->lair || room == dungeon->start_room)
            continue;
        if (dk_rng_chance(&plot->story->rng, 1, ++candidates)) plot->bane_room = room;
    }
}

static adv_entity *name_role(adv_story *story, prose_slot slot, adv_kind kind,
                             const dk_node *entry) {
    adv_entity *entity = dk_adv_entity(story, kind, NULL, dk_prose_field(entry, "name"), NULL);
    story->slots[slot] = entity->name;
    return entity;
}

static void name_cast(adv_plot *plot) {
    adv_story *story = plot->story;
    const dk_node *quest = plot->quest = dk_adv_pick(story, PROSE_QUESTS, NULL);
    plot->errand = dk_adv_pick(story, PROSE_ERRANDS, NULL);
    plot->weapon_entry = dk_adv_pick(story, PROSE_WEAPONS, NULL);
    plot->tool_entry = dk_adv_pick(story, PROSE_TOOLS, NULL);
    plot->town = dk_adv_entity(story, ADV_LOCATION, NULL, NULL, plot->journey->town->name);
    plot->ending = dk_adv_entity(story, ADV_LOCATION, plot->town,
                                 dk_prose_field(dk_node_get(quest, "ending"), "name"), NULL);
    plot->giver = name_role(story, SLOT_GIVER, ADV_CHARACTER, dk_node_get(quest, "giver"));
    plot->relic = name_role(story, SLOT_RELIC, ADV_ARTEFACT, dk_node_get(quest, "relic"));
    plot->bane = name_role(story, SLOT_BANE, ADV_ARTEFACT, dk_node_get(quest, "bane"));
    plot->lamp = name_role(story, SLOT_LAMP, ADV_ARTEFACT, dk_node_get(plot->errand, "lamp"));
    plot->weapon = name_role(story, SLOT_WEAPON, ADV_ARTEFACT, plot->weapon_entry);
    plot->tool = name_role(story, SLOT_TOOL, ADV_ARTEFACT, plot->tool_entry);
    plot->giver->parent = plot->weapon->parent = plot->town;
    story->slots[SLOT_TOWN] = plot->journey->town->name;
    story->slots[SLOT_DUNGEON] = plot->journey->dungeon->name;
    story->slots[SLOT_HEADING] = heading(plot->journey);
}

static void place_cast_below(adv_plot *plot) {
    adv_story *story = plot->story;
    find_lair(plot);
    choose_bane_room(plot);
    const char *title = plot->boss_monster
                            ? plot->boss_monster->name
                            : dk_prose_field(dk_adv_pick(story, PROSE_KEEPERS, NULL), "text");
    plot->relic->parent = plot->rooms[plot->lair].place;
    plot->bane->parent = plot->rooms[plot->bane_room].place;
    plot->boss = dk_adv_entity(story, ADV_CHARACTER, plot->relic->parent, NULL, title);
    story->slots[SLOT_BOSS] = title;
    story->slots[SLOT_LAIR] = plot->rooms[plot->lair].place->name;
    story->slots[SLOT_HIDING] = plot->rooms[plot->bane_room].place->name;
}

static dk_status publish(const adv_plot *plot, dk_adventure *out) {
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
    return DK_OK;
}

static dk_status tell_story(const dk_adventure_options *options, const dk_rng *rng, dk_arena *arena,
                            dk_adventure *adventure) {
    static void (*const passes[])(adv_plot *) = {name_cast,         dk_adv_name_rooms,
                                                 place_cast_below,  dk_adv_build_overland,
                                                 dk_adv_join_rooms, dk_adv_fill_rooms};
    adv_story story = {.prose = options->prose,
                       .arena = arena,
                       .rng = dk_rng_stream(rng, "story"),
                       .names = {.arena = arena},
                       .dummy_entity = {.name = "", .text = ""},
                       .dummy_action = {.narration = ""}};
    adv_plot plot = {.story = &story,
                     .journey = &adventure->journey,
                     .dungeon = adventure->dungeon,
                     .loot = options->loot};
    story.dummy_entity.parent = story.dummy_action.site = &story.dummy_entity;
    story.uses = DK_NEW(arena, unsigned, options->prose->entry_count);
    plot.rooms = DK_NEW(arena, adv_room, plot.dungeon->room_count);
    plot.keys = DK_NEW(arena, adv_entity *, plot.dungeon->entity_count);
    if (!story.uses || !plot.rooms || !plot.keys) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < DK_COUNT(passes); i++) {
        passes[i](&plot);
        DK_TRY(story.status);
    }
    dk_adv_walk_through(&plot, adventure);
    DK_TRY(story.status);
    return publish(&plot, adventure);
}

dk_status dk_adventure_generate(const dk_adventure_options *options, const dk_rng *rng,
                                dk_arena *arena, dk_adventure *out, dk_error *err) {
    dk_adventure adventure = {.version = options->version};
    const adv_version *version =
        (const adv_version *)dk_version_find(&dk_adventure_versions, options->version, err);
    if (!version) return DK_ERR_BAD_OPTION;
    DK_TRY(check_options(options, err));
    DK_TRY(make_setting(options, version, rng, arena, &adventure, err));
    const dk_status status = tell_story(options, rng, arena, &adventure);
    if (status == DK_ERR_LIMIT)
        return DK_FAIL(err, status,
                       "with these packs, %d rooms make a game too large to load; ask for fewer",
                       options->rooms);
    if (status != DK_OK) return DK_FAIL_MEMORY(err);
    *out = adventure;
    return DK_OK;
}
