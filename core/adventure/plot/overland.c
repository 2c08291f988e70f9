/* Above ground: the town where the quest begins and ends, and the errand on the road that earns the
 * light to go below. */
#include "adventure/plot/plot.h"

const char *dk_adv_terrain_name(char letter) {
    const char *at = letter ? strchr(dk_prose_terrain_letters, letter) : NULL;
    return at ? dk_prose_terrain_names[at - dk_prose_terrain_letters] : PROSE_ANY;
}

/* Of the terrains on this stretch, the one that the whole road has least of. */
const char *dk_adv_terrain_of_stop(const dk_journey *journey, size_t stop) {
    size_t cells[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < journey->step_count; i++) cells[(uint8_t)journey->steps[i].ground]++;
    size_t at = journey->step_count * stop / ADV_STOPS;
    char rarest = journey->steps[at].ground;
    for (; at < journey->step_count * (stop + 1) / ADV_STOPS; at++)
        if (cells[(uint8_t)journey->steps[at].ground] < cells[(uint8_t)rarest])
            rarest = journey->steps[at].ground;
    return dk_adv_terrain_name(rarest);
}

static const char *part_text(adv_story *story, const dk_node *entry, const char *part) {
    return dk_adv_render(story, dk_node_get(entry, part), "text", NULL);
}

static adv_action *add_speech(adv_story *story, adv_entity *speaker, const dk_node *entry,
                              const char *field) {
    adv_action *talk = dk_adv_action(story, ADV_TALK, speaker);
    talk->narration = dk_adv_render(story, entry, field, NULL);
    return talk;
}

/* The receiver leaves with the gift. */
static void add_trade(adv_story *story, adv_entity *gift, adv_entity *receiver, adv_entity *reward,
                      const dk_node *entry) {
    adv_action *give = dk_adv_consuming_action(story, ADV_GIVE, gift);
    give->site = reward->parent = receiver->parent;
    dk_adv_append(story, &give->subjects, receiver);
    dk_adv_append(story, &give->consumed, receiver);
    dk_adv_produce(story, give, reward);
    give->narration = dk_adv_render(story, entry, "thanks", NULL);
}

static void build_town(adv_plot *plot) {
    adv_story *story = plot->story;
    const char *terrain = dk_adv_terrain_name(plot->journey->steps[0].ground);
    plot->town->text =
        dk_adv_render(story, dk_adv_pick_for(story, PROSE_TOWNS, terrain), "text", NULL);
    plot->giver->text = part_text(story, plot->quest, "giver");
    plot->weapon->text = dk_adv_render(story, plot->weapon_entry, "text", NULL);
    plot->plea = add_speech(story, plot->giver, plot->quest, "plea");

    const dk_node *entry = dk_adv_pick(story, PROSE_TOWNSFOLK, NULL);
    adv_entity *local = dk_adv_entity_from(story, ADV_CHARACTER, plot->town, entry, NULL);
    adv_action *gossip = add_speech(story, local, entry, "says");
    dk_adv_add_sentence(story, &gossip->narration, PROSE_BANE_HINTS, NULL, NULL);

    entry = dk_adv_pick(story, PROSE_PROVISIONS, NULL);
    adv_entity *food = dk_adv_entity_from(story, ADV_ARTEFACT, plot->town, entry, NULL);
    adv_action *eat = dk_adv_consuming_action(story, ADV_EAT, food);
    eat->health = 1;
    eat->narration = dk_adv_render(story, entry, "eaten", NULL);
}

static void build_ending(adv_plot *plot) {
    adv_story *story = plot->story;
    plot->bane->text = part_text(story, plot->quest, "bane");
    plot->relic->text = part_text(story, plot->quest, "relic");
    plot->ending->text = part_text(story, plot->quest, "ending");
    add_trade(story, plot->relic, plot->giver, plot->ending, plot->quest);
    dk_adv_path(story, plot->ending, plot->town);
}

/* The way there is left for the caller to open. */
static adv_entity *extend_road(adv_story *story, adv_entity *from, prose_section section,
                               const char *terrain) {
    adv_entity *to = dk_adv_entity_from(story, ADV_LOCATION, from,
                                        dk_adv_pick_for(story, section, terrain), NULL);
    dk_adv_path(story, to, from);
    return to;
}

/* `find` may be NULL. */
static void add_landmark(adv_story *story, adv_entity *stop, const char *terrain,
                         adv_entity *find) {
    const dk_node *entry = dk_adv_pick_for(story, PROSE_LANDMARKS, terrain);
    adv_entity *landmark = dk_adv_entity_from(story, ADV_FURNITURE, stop, entry, NULL);
    adv_action *search = dk_adv_consuming_action(story, ADV_SEARCH, landmark);
    search->narration = dk_adv_render(story, entry, "search", NULL);
    if (find) {
        find->parent = stop;
        dk_adv_produce(story, search, find);
    }
    dk_adv_add_sentence(story, &search->narration, find ? PROSE_FOUND : PROSE_EMPTY, NULL,
                        &search->produced);
}

/* Gives the last stop. */
static adv_entity *build_road(adv_plot *plot) {
    adv_story *story = plot->story;
    adv_entity *lost =
        dk_adv_entity_from(story, ADV_ARTEFACT, NULL, dk_node_get(plot->errand, "lost"), NULL);
    adv_entity *wayfarer =
        dk_adv_entity_from(story, ADV_CHARACTER, NULL, dk_node_get(plot->errand, "wayfarer"), NULL);
    const bool is_lost_first = dk_rng_chance(&story->rng, 1, 2);
    plot->finds[!is_lost_first] = lost;
    plot->finds[is_lost_first] = plot->tool;
    plot->tool->text = dk_adv_render(story, plot->tool_entry, "text", NULL);
    plot->lamp->text = part_text(story, plot->errand, "lamp");

    adv_entity *const finds[ADV_STOPS] = {plot->finds[0], NULL, plot->finds[1]};
    adv_entity *stop = plot->town;
    for (size_t i = 0; i < ADV_STOPS; i++) {
        const char *terrain = dk_adv_terrain_of_stop(plot->journey, i);
        stop = extend_road(story, stop, PROSE_ROADS, terrain);
        dk_adv_path(story, stop->parent, stop);
        add_landmark(story, stop, terrain, finds[i]);
        if (!finds[i]) wayfarer->parent = stop;
    }
    plot->request = add_speech(story, wayfarer, plot->errand, "plea");
    add_trade(story, lost, wayfarer, plot->lamp, plot->errand);
    return stop;
}

/* No one gets below without the tool, so no trap there forces a wound. */
static void add_barrier(adv_plot *plot, adv_entity *entrance) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick_for(story, PROSE_BARRIERS,
                                           dk_adv_terrain_of_stop(plot->journey, ADV_STOPS - 1));
    adv_entity *barrier = dk_adv_entity_from(story, ADV_FURNITURE, entrance->parent, entry, NULL);
    adv_action *clear = dk_adv_consuming_action(story, ADV_CLEAR, barrier);
    dk_adv_append(story, &clear->subjects, plot->tool);
    clear->narration = dk_adv_render(story, entry, "clear", NULL);
    dk_adv_produce_and_say(story, clear, PROSE_OPENED, ADV_ONLY(entrance));
}

static void build_entrance(adv_plot *plot, adv_entity *last_stop) {
    adv_story *story = plot->story;
    const char ground = plot->journey->steps[plot->journey->step_count - 1].ground;
    adv_entity *entrance =
        extend_road(story, last_stop, PROSE_ENTRANCES, dk_adv_terrain_name(ground));
    adv_entity *below = plot->rooms[plot->dungeon->start_room].place;
    add_barrier(plot, entrance);
    below->parent = entrance;
    dk_adv_path(story, below, entrance);

    const dk_node *entry = dk_adv_pick(story, PROSE_DARKNESS, NULL);
    adv_entity *darkness = dk_adv_entity_from(story, ADV_FURNITURE, entrance, entry, NULL);
    adv_action *light = dk_adv_action(story, ADV_LIGHT, plot->lamp);
    light->site = entrance;
    dk_adv_append(story, &light->subjects, darkness);
    dk_adv_append(story, &light->consumed, darkness);

    light->narration = dk_adv_render(story, entry, "light", NULL);
    dk_adv_produce_and_say(story, light, PROSE_OPENED, ADV_ONLY(below));
}

void dk_adv_build_overland(adv_plot *plot) {
    build_town(plot);
    build_entrance(plot, build_road(plot));
    build_ending(plot);
}
