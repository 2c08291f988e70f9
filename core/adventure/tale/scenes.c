/* The small pieces that every step is made of. */
#include "adventure/tale/tale.h"
#include "delvekit/text.h"

adv_verb dk_tale_verb(const dk_node *entry) {
    const char *word = dk_prose_field(entry, "verb");
    for (int verb = 0; verb < ADV_VERB_COUNT; verb++)
        if (dk_name_equal(dk_adv_triggers[verb][0], word)) return (adv_verb)verb;
    return ADV_TALK; /* Its first trigger is "talk to". */
}

adv_entity *dk_tale_part(adv_story *story, adv_kind kind, adv_entity *parent, const dk_node *entry,
                         const char *part) {
    return dk_adv_entity_from(story, kind, parent, dk_node_get(entry, part), NULL);
}

adv_action *dk_tale_telling(adv_story *story, adv_verb verb, adv_entity *subject,
                            const dk_node *entry, const char *field) {
    adv_action *action = dk_adv_action(story, verb, subject);
    action->narration = dk_adv_render(story, entry, field, NULL);
    return action;
}

/* As in `pour water on fire`, against `cut rope with knife`. */
static bool names_thing_first(adv_verb verb) {
    return verb == ADV_GIVE || verb == ADV_SHOW || verb == ADV_TIE || verb == ADV_POUR ||
           verb == ADV_PLAY || verb == ADV_PLACE || verb == ADV_SWAP || verb == ADV_RING;
}

adv_action *dk_tale_use_on(adv_story *story, adv_verb verb, adv_entity *thing, adv_entity *target) {
    const bool is_first = names_thing_first(verb);
    adv_action *action = dk_adv_consuming_action(story, verb, is_first ? thing : target);
    dk_adv_append(story, &action->subjects, is_first ? target : thing);
    dk_adv_append(story, &action->consumed, is_first ? target : thing);
    action->site = target->parent;
    action->extra_trigger = verb == ADV_GIVE ? "feed" : "use";
    return action;
}

void dk_tale_yield(adv_story *story, adv_action *action, const adv_list *prizes) {
    adv_list things = {0}, ways = {0};
    for (size_t i = 0; i < prizes->count; i++)
        dk_adv_append(story, prizes->items[i]->kind == ADV_LOCATION ? &ways : &things,
                      prizes->items[i]);
    dk_adv_produce_and_say(story, action, PROSE_WON, &things);
    dk_adv_produce_and_say(story, action, PROSE_OPENED, &ways);
}

adv_action *dk_tale_add_clue(adv_plot *plot, tale_place *place, const char *clue) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick_for(story, TALE_NOTES, place->region);
    const adv_verb verb = dk_tale_verb(entry);
    adv_entity *note = dk_adv_entity_from(story, verb == ADV_TALK ? ADV_CHARACTER : ADV_FURNITURE,
                                          place->location, entry, NULL);
    adv_action *read = dk_tale_telling(story, verb, note, entry, "done");
    dk_adv_extend_text(story, &read->narration, clue);
    place->load++;
    return read;
}
