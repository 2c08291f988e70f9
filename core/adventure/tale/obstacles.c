/* Obstacles that things overcome, and riddles whose answer lies elsewhere. */
#include "adventure/tale/tale.h"

enum { FORCE_COST = 2, WRONG_ANSWER_COST = 1 };

void dk_tale_add_ways(adv_plot *plot, const dk_node *entry, size_t count, adv_entity *obstacle,
                      adv_entity *prize, tale_spot spot) {
    adv_story *story = plot->story;
    const dk_node *ways = dk_node_get(entry, "ways");
    const size_t first = dk_rng_below(&story->rng, ways->count);
    for (size_t i = 0; i < count; i++) {
        const dk_node *way = &ways->items[(first + i) % ways->count];
        adv_entity *thing = dk_adv_entity_from(story, ADV_ARTEFACT, NULL, way, NULL);
        adv_action *solve = dk_tale_use_on(story, dk_tale_verb(way), thing, obstacle);
        solve->narration = dk_adv_render(story, way, "done", NULL);
        dk_tale_yield(story, solve, ADV_ONLY(prize));
        dk_tale_provide(plot, thing, dk_tale_spot_behind(plot, spot));
    }
}

static void say_what_it_keeps(adv_story *story, adv_entity *obstacle, adv_entity *prize) {
    dk_adv_add_sentence(story, &obstacle->text,
                        prize->kind == ADV_LOCATION ? TALE_BARRING : TALE_HOLDING, NULL,
                        ADV_ONLY(prize));
}

/* There are always two solutions: two things, or one thing and brute force. */
bool dk_tale_add_obstacle(adv_plot *plot, prose_section section, adv_entity *prize,
                          tale_spot spot) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick_unused(story, section, spot.place->region);
    if (!entry) return false;
    story->slots[SLOT_THINGS] = dk_adv_list_names(story, ADV_ONLY(prize));
    adv_entity *obstacle =
        dk_adv_entity_from(story, ADV_FURNITURE, spot.place->location, entry, NULL);
    adv_action *study = dk_tale_telling(story, ADV_STUDY, obstacle, entry, "study");
    const char *forcing = dk_adv_render(story, entry, "force", NULL);
    study->extra_trigger = "talk";
    if (section == TALE_GATES) say_what_it_keeps(story, obstacle, prize);
    const bool may_force = dk_rng_chance(&story->rng, 1, 2);
    dk_tale_add_ways(plot, entry, may_force ? 1 : 2, obstacle, prize, spot);
    if (!may_force) return true;

    dk_adv_add_sentence(story, &study->narration, TALE_RISKS, NULL, NULL);
    adv_action *force = dk_adv_consuming_action(story, ADV_FORCE, obstacle);
    force->health = -FORCE_COST;
    force->narration = forcing;
    dk_tale_yield(story, force, ADV_ONLY(prize));
    return true;
}

/* Any of the choices may be the answer, so knowing the pack is no help. */
bool dk_tale_add_riddle(adv_plot *plot, adv_entity *prize, tale_spot spot) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick_unused(story, TALE_RIDDLES, spot.place->region);
    if (!entry) return false;
    adv_entity *riddle =
        dk_adv_entity_from(story, ADV_FURNITURE, spot.place->location, entry, NULL);
    say_what_it_keeps(story, riddle, prize);
    dk_tale_telling(story, ADV_STUDY, riddle, entry, "study");
    const dk_node *choices = dk_node_get(entry, "choices");
    const size_t answer = dk_rng_below(&story->rng, choices->count);
    adv_action *tries[PROSE_MAX_OPTIONS] = {0};
    adv_list parts = {0};
    dk_adv_append(story, &parts, riddle);
    for (size_t i = 0; i < choices->count; i++) {
        adv_entity *choice = dk_adv_entity_from(story, ADV_FURNITURE, spot.place->location,
                                                &choices->items[i], NULL);
        dk_adv_append(story, &parts, choice);
        tries[i] = dk_tale_telling(story, dk_tale_verb(entry), choice, entry,
                                   i == answer ? "done" : "wrong");
        if (i != answer) {
            tries[i]->health = -WRONG_ANSWER_COST;
            continue;
        }
        dk_tale_yield(story, tries[i], ADV_ONLY(prize));
        const char *clue = dk_adv_render(story, &choices->items[i], "clue", NULL);
        tries[i]->clue = dk_tale_add_clue(plot, dk_tale_spot_behind(plot, spot).place, clue);
    }
    if (tries[answer]) tries[answer]->consumed = parts;
    spot.place->load += 2;
    return true;
}
