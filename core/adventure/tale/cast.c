/* Picks the quest and names its roles, before any text is written that may speak of them. */
#include "adventure/tale/tale.h"

/* A game's names outrank the words of commands, so a thing with one of these would hide it. */
static void reserve_words(adv_story *story) {
    static const char *const words[] = {"north", "east", "south", "west", "down", "out",
                                        "all",   "back", "again", "help", "hint", "exits",
                                        "who",   "say",  "take",  "go",   "me",   "bribe"};
    for (size_t i = 0; i < DK_COUNT(words); i++) dk_adv_reserve_word(story, words[i]);
    for (int verb = 0; verb < ADV_VERB_COUNT; verb++)
        for (const char *const *trigger = dk_adv_triggers[verb]; *trigger; trigger++)
            dk_adv_reserve_word(story, *trigger);
}

static adv_entity *name_entry(adv_story *story, adv_kind kind, const dk_node *entry) {
    return dk_adv_entity(story, kind, NULL, dk_prose_field(entry, "name"), NULL);
}

static adv_entity *name_part(const adv_plot *plot, adv_kind kind, const char *part) {
    return name_entry(plot->story, kind, dk_node_get(plot->quest, part));
}

static void fill_slots(const adv_plot *plot) {
    const char **slots = plot->story->slots;
    slots[SLOT_TOWN] = plot->journey->town->name;
    slots[SLOT_DUNGEON] = plot->journey->dungeon->name;
    slots[SLOT_HEADING] = dk_adv_heading(plot->journey);
    slots[SLOT_GIVER] = plot->giver->name;
    slots[SLOT_RELIC] = plot->relic->name;
    slots[SLOT_BANE] = plot->bane->name;
    slots[SLOT_TOOL] = plot->tool->name;
    slots[SLOT_WEAPON] = plot->players == 1 ? plot->tale->weapons[0]->name : "weapon";
    slots[SLOT_LAMP] = "lamp"; /* Only version 1 has one, but a pack may serve both. */
}

void dk_tale_cast_roles(adv_plot *plot) {
    adv_story *story = plot->story;
    adv_tale *tale = plot->tale = DK_NEW(story->arena, adv_tale, 1);
    if (!tale) {
        story->status = DK_ERR_NO_MEMORY;
        return;
    }
    reserve_words(story);
    tale->kind = (prose_section)dk_rng_range(&story->rng, TALE_RESCUES, TALE_RITES);
    plot->quest = dk_adv_pick(story, tale->kind, NULL);
    tale->opening = name_part(plot, ADV_LOCATION, "opening"); /* The first is the start. */
    plot->town = dk_adv_entity(story, ADV_LOCATION, NULL, NULL, plot->journey->town->name);
    plot->ending = name_part(plot, ADV_LOCATION, "ending");
    plot->giver = name_part(plot, ADV_CHARACTER, "giver");
    plot->relic = name_part(plot, ADV_ARTEFACT, "relic");
    plot->bane = name_part(plot, ADV_ARTEFACT, "bane");
    plot->tool_entry = dk_adv_pick(story, PROSE_TOOLS, NULL);
    plot->tool = name_entry(story, ADV_ARTEFACT, plot->tool_entry);
    for (int i = 0; i < plot->players; i++) {
        tale->weapon_entries[i] = dk_adv_pick(story, PROSE_WEAPONS, NULL);
        tale->weapons[i] = name_entry(story, ADV_ARTEFACT, tale->weapon_entries[i]);
    }
    dk_adv_find_lair(plot);
    const bool has_boss = plot->boss_monster && plot->boss_monster->boss;
    story->slots[SLOT_BOSS] =
        has_boss ? plot->boss_monster->name : dk_prose_field(plot->quest, "villain");
    plot->boss = dk_adv_entity(story, ADV_CHARACTER, NULL, NULL, story->slots[SLOT_BOSS]);
    plot->bane_room = DK_NO_ROOM; /* A step provides the bane, not a piece of furniture. */
    fill_slots(plot);
}
