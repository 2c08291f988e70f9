/* A task for each of a party. They can be done in any order and by anyone, so one player can still
 * finish alone. */
#include "adventure/tale/tale.h"

void dk_tale_share_tasks(adv_plot *plot) {
    adv_story *story = plot->story;
    const adv_tale *tale = plot->tale;
    adv_entity *lair = plot->boss->parent;
    const dk_node *entry = dk_adv_pick(story, TALE_SEALS, NULL);
    adv_entity *seal =
        dk_adv_entity(story, ADV_FURNITURE, lair, dk_prose_field(entry, "name"), NULL);
    adv_action *open = dk_adv_consuming_action(story, ADV_UNLOCK, seal);
    adv_list tokens = {0}, hiding_places = {0};
    for (int i = 0; i < plot->players; i++) {
        const dk_node *task = dk_adv_pick(story, TALE_TOKENS, NULL);
        adv_entity *token = dk_adv_entity_from(story, ADV_ARTEFACT, NULL, task, NULL);
        adv_entity *sign = dk_tale_part(story, ADV_FURNITURE, lair, task, "sign");
        adv_action *place = dk_adv_consuming_action(story, ADV_PLACE, token);
        dk_adv_append(story, &place->subjects, seal);
        place->site = lair;
        place->narration = dk_adv_render(story, task, "done", NULL);
        dk_adv_produce(story, place, sign);
        dk_adv_append(story, &open->subjects, sign);
        dk_adv_append(story, &open->consumed, sign);

        tale_place *home = dk_tale_pick_place(plot, 1, tale->after_rooms, NULL);
        dk_tale_provide(plot, token, (tale_spot){home, tale->after_rooms, 1});
        dk_adv_append(story, &tokens, token);
        if (!dk_adv_has(&hiding_places, home->location))
            dk_adv_append(story, &hiding_places, home->location);
    }
    story->slots[SLOT_THINGS] = dk_adv_list_names(story, &tokens);
    seal->text = dk_adv_render(story, entry, "text", NULL);
    open->narration = dk_adv_render(story, entry, "done", NULL);
    dk_adv_produce(story, open, plot->boss);
    story->slots[SLOT_THINGS] = dk_adv_list_names(story, &hiding_places);
    dk_adv_extend_text(story, &plot->plea->narration, dk_adv_render(story, entry, "plea", NULL));
}
