/* Picks the quest, names its roles, and puts the boss and the bane in the dungeon. */
#include <stdlib.h>

#include "adventure/plot/plot.h"

const char *dk_adv_heading(const dk_journey *journey) {
    static const char *const points[3][3] = {{"north-west", "north", "north-east"},
                                             {"west", "onward", "east"},
                                             {"south-west", "south", "south-east"}};
    const int64_t east = journey->dungeon->x - journey->town->x;
    const int64_t south = journey->dungeon->y - journey->town->y;
    const int column = 2 * llabs(east) <= llabs(south) ? 1 : east < 0 ? 0 : 2;
    const int row = 2 * llabs(south) <= llabs(east) ? 1 : south < 0 ? 0 : 2;
    return points[row][column];
}

/* The lair is the room of the dungeon's exit. The boss is the dungeon's, or else the lair's
 * strongest monster. */
void dk_adv_find_lair(adv_plot *plot) {
    const dk_entity *entities = plot->dungeon->entities;
    for (size_t i = 0; i < plot->dungeon->entity_count; i++)
        if (entities[i].kind == DK_ENTITY_EXIT) plot->lair = entities[i].room;
    for (size_t i = 0; i < plot->dungeon->entity_count; i++)
        if (entities[i].kind == DK_ENTITY_MONSTER && entities[i].room == plot->lair &&
            (!plot->boss_monster || entities[i].level > plot->boss_monster->level))
            plot->boss_monster = &entities[i];
    for (size_t i = 0; i < plot->dungeon->entity_count; i++)
        if (entities[i].boss) plot->boss_monster = &entities[i];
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

void dk_adv_name_roles(adv_plot *plot) {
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
    story->slots[SLOT_HEADING] = dk_adv_heading(plot->journey);
}

void dk_adv_place_roles(adv_plot *plot) {
    adv_story *story = plot->story;
    dk_adv_find_lair(plot);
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
