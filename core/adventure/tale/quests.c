/* The five kinds of quest. Each has a boss, who falls to the bane or to a costly fight, and then an
 * ending of its own. */
#include "adventure/tale/tale.h"

enum { SNATCH_COST = 2, FALSE_CHARGE_COST = 2 };

static const char *quest_text(const adv_plot *plot, const char *field) {
    return dk_adv_render(plot->story, plot->quest, field, NULL);
}

static void describe_role(const adv_plot *plot, adv_entity *role, const char *part) {
    role->text = dk_adv_render(plot->story, dk_node_get(plot->quest, part), "text", NULL);
}

/* Anywhere up to the dungeon's end. */
static tale_spot spot_in(const adv_plot *plot, tale_place *place, int depth) {
    return (tale_spot){place, plot->tale->after_rooms, depth};
}

static adv_entity *add_food(adv_plot *plot) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick(story, PROSE_PROVISIONS, NULL);
    adv_entity *food = dk_adv_entity_from(story, ADV_ARTEFACT, plot->tale->opening, entry, NULL);
    adv_action *eat = dk_adv_consuming_action(story, ADV_EAT, food);
    eat->health = 2;
    eat->narration = dk_adv_render(story, entry, "eaten", NULL);
    return food;
}

/* The weapons and the tool lie before the dungeon, so no fight or trap stands in their way. */
static void equip(adv_plot *plot) {
    adv_story *story = plot->story;
    adv_tale *tale = plot->tale;
    tale->food = add_food(plot);
    for (int i = 0; i < plot->players; i++) {
        tale->weapons[i]->text = dk_adv_render(story, tale->weapon_entries[i], "text", NULL);
        tale->weapons[i]->parent = tale->opening;
    }
    if (plot->players == 1)
        dk_tale_provide(plot, tale->weapons[0],
                        (tale_spot){dk_tale_pick_place(plot, 0, 3, NULL), 3, 0});
    plot->tool->text = dk_adv_render(story, plot->tool_entry, "text", NULL);
    tale_place *place = dk_tale_pick_place(plot, tale->first_room / 2, tale->first_room, NULL);
    dk_tale_provide(plot, plot->tool, (tale_spot){place, tale->first_room, 0});
}

static void add_townsman(adv_plot *plot) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick(story, PROSE_TOWNSFOLK, NULL);
    adv_entity *local = dk_adv_entity_from(story, ADV_CHARACTER, plot->town, entry, NULL);
    adv_action *talk = dk_tale_telling(story, ADV_TALK, local, entry, "says");
    dk_adv_add_sentence(story, &talk->narration, PROSE_KEY_HINTS, plot->bane->name,
                        ADV_ONLY(plot->tale->hiding->location));
    dk_tale_place_of(plot, plot->town)->load++;
}

static adv_entity *add_shortcut(adv_plot *plot) {
    adv_story *story = plot->story;
    adv_entity *shortcut = dk_adv_entity_from(story, ADV_LOCATION, NULL,
                                              dk_adv_pick_for(story, TALE_SITES, "shortcut"), NULL);
    dk_tale_attach(story, plot->boss->parent, shortcut, ADV_UP);
    dk_adv_path(story, shortcut, plot->town);
    dk_tale_orient(shortcut, plot->town, ADV_UP);
    return shortcut;
}

/* `way_on` may be NULL. Gives all that the boss's fall yields. */
static adv_list add_boss(adv_plot *plot, adv_entity *prize, adv_entity *way_on) {
    adv_story *story = plot->story;
    adv_list prizes = {0};
    dk_adv_append(story, &prizes, prize);
    if (way_on) dk_adv_append(story, &prizes, way_on);
    /* First, so that it is the source of the prizes, and so the walkthrough's choice. */
    adv_action *outwit = dk_tale_use_on(story, dk_tale_verb(plot->quest), plot->bane, plot->boss);
    outwit->narration = quest_text(plot, "victory");
    dk_tale_yield(story, outwit, &prizes);
    const char *title = story->slots[SLOT_BOSS];
    const dk_node *entry = dk_adv_pick_monster(plot, PROSE_MONSTERS, title);
    const adv_list drops = dk_tale_add_fight(plot, plot->boss, plot->lair, title, entry, &prizes);
    dk_adv_produce_and_say(story, outwit, PROSE_DROPPED, &drops);
    return prizes;
}

static void end_with(adv_plot *plot, adv_action *action, const char *narration) {
    dk_tale_attach(plot->story, action->site, plot->ending, ADV_IN);
    action->narration = narration;
    dk_adv_produce_and_say(plot->story, action, TALE_CLOSING, ADV_ONLY(plot->ending));
}

static void end_with_gift(adv_plot *plot, adv_entity *receiver, const char *field) {
    adv_action *give = dk_tale_use_on(plot->story, ADV_GIVE, plot->relic, receiver);
    end_with(plot, give, quest_text(plot, field));
}

/* The relic is the captive, whose prison is an obstacle of its own. */
static void set_rescue(adv_plot *plot) {
    adv_story *story = plot->story;
    adv_entity *prison =
        dk_tale_part(story, ADV_FURNITURE, plot->boss->parent, plot->quest, "prison");
    add_boss(plot, prison, add_shortcut(plot));
    dk_tale_telling(story, ADV_STUDY, prison, plot->quest, "study");
    dk_tale_add_ways(plot, plot->quest, 2, prison, plot->relic,
                     spot_in(plot, plot->tale->rooms[plot->lair], 1));
    end_with_gift(plot, plot->giver, "thanks");
}

/* The bane is a fake to leave in the relic's place, and there are two who would have the relic. */
static void set_theft(adv_plot *plot) {
    adv_story *story = plot->story;
    const adv_list prizes = add_boss(plot, plot->relic, add_shortcut(plot));
    adv_action *snatch = dk_adv_consuming_action(story, ADV_STEAL, plot->boss);
    snatch->health = -SNATCH_COST;
    snatch->narration = quest_text(plot, "snatch");
    dk_tale_yield(story, snatch, &prizes);
    end_with_gift(plot, plot->giver, "thanks");
    adv_entity *rival =
        dk_tale_part(story, ADV_CHARACTER, plot->tale->opening, plot->quest, "rival");
    dk_tale_telling(story, ADV_TALK, rival, plot->quest, "offer");
    end_with_gift(plot, rival, "betrayal");
}

/* The relic is the proof. Any suspect may be the culprit, and each other's alibi lies somewhere. */
static void set_mystery(adv_plot *plot) {
    adv_story *story = plot->story;
    add_boss(plot, plot->relic, add_shortcut(plot));
    const dk_node *suspects = dk_node_get(plot->quest, "suspects");
    const size_t culprit = dk_rng_below(&story->rng, suspects->count);
    adv_action *alibis = NULL, *solution = &story->dummy_action;
    for (size_t i = 0; i < suspects->count; i++) {
        const dk_node *entry = &suspects->items[i];
        adv_entity *suspect =
            dk_adv_entity_from(story, ADV_CHARACTER, plot->tale->opening, entry, NULL);
        dk_tale_telling(story, ADV_TALK, suspect, entry, "says");
        adv_action *accuse = dk_tale_telling(story, ADV_ACCUSE, suspect, entry,
                                             i == culprit ? "confession" : "denial");
        dk_adv_append(story, &accuse->subjects, plot->relic);
        if (i == culprit) {
            accuse->consumed = accuse->subjects;
            solution = accuse;
            continue;
        }
        accuse->health = -FALSE_CHARGE_COST;
        tale_place *place =
            dk_tale_pick_place(plot, plot->tale->first_room / 2, plot->tale->after_rooms, NULL);
        adv_action *alibi =
            dk_tale_add_clue(plot, place, dk_adv_render(story, entry, "alibi", NULL));
        alibi->clue = alibis;
        alibis = alibi;
    }
    solution->clue = alibis;
    dk_adv_extend_text(story, &solution->narration, quest_text(plot, "thanks"));
    end_with(plot, solution, solution->narration);
    plot->tale->places[0].load += (int)suspects->count;
}

/* The relic is what gets a fugitive past the town's warden. */
static void set_escape(adv_plot *plot) {
    add_boss(plot, plot->relic, plot->tale->entrance);
    adv_entity *warden =
        dk_tale_part(plot->story, ADV_CHARACTER, plot->town, plot->quest, "warden");
    dk_tale_telling(plot->story, ADV_TALK, warden, plot->quest, "challenge");
    end_with_gift(plot, warden, "thanks");
}

/* The relic and the offerings are laid on an altar in the lair. */
static void set_rite(adv_plot *plot) {
    adv_story *story = plot->story;
    add_boss(plot, plot->relic, NULL);
    adv_entity *altar =
        dk_tale_part(story, ADV_FURNITURE, plot->boss->parent, plot->quest, "altar");
    dk_tale_telling(story, ADV_STUDY, altar, plot->quest, "study");
    adv_action *rite = dk_tale_use_on(story, ADV_PLACE, plot->relic, altar);
    const dk_node *offerings = dk_node_get(plot->quest, "offerings");
    for (size_t i = 0; i < offerings->count; i++) {
        adv_entity *offering =
            dk_adv_entity_from(story, ADV_ARTEFACT, NULL, &offerings->items[i], NULL);
        dk_adv_append(story, &rite->subjects, offering);
        dk_adv_append(story, &rite->consumed, offering);
        /* The first is won wholly above ground, so that no one need climb out again for it. */
        const size_t first = i ? plot->tale->first_room : 1;
        const size_t limit = i ? plot->tale->after_rooms : plot->tale->first_room;
        dk_tale_provide(plot, offering,
                        (tale_spot){dk_tale_pick_place(plot, first, limit, NULL), limit, 1});
        dk_adv_add_hint(plot, PROSE_KEY_HINTS, offering);
    }
    end_with(plot, rite, quest_text(plot, "thanks"));
}

void dk_tale_set_quest(adv_plot *plot) {
    adv_tale *tale = plot->tale;
    describe_role(plot, tale->opening, "opening");
    describe_role(plot, plot->giver, "giver");
    describe_role(plot, plot->relic, "relic");
    describe_role(plot, plot->bane, "bane");
    describe_role(plot, plot->ending, "ending");
    plot->boss->text = quest_text(plot, "foe");
    plot->boss->parent = plot->relic->parent = plot->rooms[plot->lair].place;
    plot->giver->parent = tale->opening;
    plot->plea = dk_tale_telling(plot->story, ADV_TALK, plot->giver, plot->quest, "plea");
    if (tale->kind != TALE_ESCAPES) add_townsman(plot);
    equip(plot);
    dk_tale_provide(plot, plot->bane, spot_in(plot, tale->hiding, 2));
    dk_adv_add_hint(plot, PROSE_KEY_HINTS, plot->bane);
    if (plot->players > 1) dk_tale_share_tasks(plot);
    switch (tale->kind) {
    case TALE_RESCUES: set_rescue(plot); break;
    case TALE_THEFTS: set_theft(plot); break;
    case TALE_MYSTERIES: set_mystery(plot); break;
    case TALE_ESCAPES: set_escape(plot); break;
    default: set_rite(plot);
    }
}
