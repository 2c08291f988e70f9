/* The kinds of step by which a thing is come by. Each is false if it cannot be had at the spot. */
#include "adventure/tale/tale.h"

static bool leave_lying(adv_plot *plot, adv_entity *thing, tale_spot spot) {
    (void)plot;
    return thing->parent == spot.place->location;
}

static bool hide(adv_plot *plot, adv_entity *thing, tale_spot spot) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick_unused(story, TALE_CACHES, spot.place->region);
    if (!entry) return false;
    adv_entity *cache = dk_adv_entity_from(story, ADV_FURNITURE, thing->parent, entry, NULL);
    adv_action *find = dk_adv_consuming_action(story, dk_tale_verb(entry), cache);
    find->extra_trigger = "search";
    find->narration = dk_adv_render(story, entry, "done", NULL);
    dk_adv_produce_and_say(story, find, PROSE_FOUND, ADV_ONLY(thing));
    return true;
}

static bool give_to_guard(adv_plot *plot, adv_entity *thing, tale_spot spot) {
    if (spot.place->guard) dk_adv_append(plot->story, &spot.place->guarded, thing);
    return spot.place->guard;
}

/* The trader says what the trouble is, but not what would cure it. */
static bool trade(adv_plot *plot, adv_entity *thing, tale_spot spot) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick_unused(story, TALE_TRADES, spot.place->region);
    if (!entry) return false;
    story->slots[SLOT_THINGS] = dk_adv_list_names(story, ADV_ONLY(thing));
    adv_entity *trader = dk_adv_entity_from(story, ADV_CHARACTER, thing->parent, entry, NULL);
    adv_entity *want = dk_tale_part(story, ADV_ARTEFACT, NULL, entry, "want");
    adv_action *give = dk_tale_use_on(story, ADV_GIVE, want, trader);
    give->clue = dk_tale_telling(story, ADV_TALK, trader, entry, "plea");
    give->narration = dk_adv_render(story, entry, "thanks", NULL);
    dk_adv_produce(story, give, thing);
    dk_tale_provide(plot, want, dk_tale_spot_behind(plot, spot));
    return true;
}

static bool hoard(adv_plot *plot, adv_entity *thing, tale_spot spot) {
    return dk_tale_add_obstacle(plot, TALE_HOARDS, thing, spot);
}

/* The two parts can be put together anywhere. */
static bool craft(adv_plot *plot, adv_entity *thing, tale_spot spot) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick_unused(story, TALE_RECIPES, thing->name);
    if (!entry) return false;
    adv_entity *first = dk_tale_part(story, ADV_ARTEFACT, NULL, entry, "first");
    adv_entity *second = dk_tale_part(story, ADV_ARTEFACT, NULL, entry, "second");
    adv_action *make = dk_tale_use_on(story, dk_tale_verb(entry), second, first);
    make->narration = dk_adv_render(story, entry, "done", NULL);
    thing->parent = NULL;
    dk_adv_produce_and_say(story, make, PROSE_WON, ADV_ONLY(thing));
    spot.place->load--;
    dk_tale_provide(plot, first, (tale_spot){spot.place, spot.limit, 0});
    dk_tale_provide(plot, second, dk_tale_spot_behind(plot, spot));
    return true;
}

typedef struct tale_step {
    bool (*add)(adv_plot *plot, adv_entity *thing, tale_spot spot);
    unsigned weight[2]; /* Where no more steps may stand behind it, and where they may. */
} tale_step;

static const tale_step steps[] = {
    {leave_lying, {2, 0}}, {hide, {4, 2}},   {give_to_guard, {8, 8}},      {trade, {0, 7}},
    {hoard, {0, 6}},       {craft, {0, 16}}, {dk_tale_add_riddle, {0, 3}},
};

void dk_tale_provide(adv_plot *plot, adv_entity *thing, tale_spot spot) {
    thing->parent = spot.place->location;
    spot.place->load++;
    unsigned weights[DK_COUNT(steps)], total = 0;
    for (size_t i = 0; i < DK_COUNT(steps); i++) {
        weights[i] = steps[i].weight[spot.depth > 0];
        total += weights[i];
    }
    /* If no kind of step is left, the thing just lies there. */
    while (total) {
        size_t at = 0;
        for (uint64_t roll = dk_rng_below(&plot->story->rng, total); roll >= weights[at]; at++)
            roll -= weights[at];
        if (steps[at].add(plot, thing, spot)) return;
        total -= weights[at];
        weights[at] = 0;
    }
}
