/* Plays the story by working back from its ending: whatever is needed is fetched first. Each need
 * lies earlier in the order of the rooms than what needs it, so the recursion ends. */
#include "adventure/plot/plot.h"

typedef struct adv_walker {
    adv_story *story;
    adv_entity *here;
} adv_walker;

static void perform(adv_walker *w, adv_action *action);

static void say_action(adv_walker *w, const adv_action *action) {
    const char *link = action->verb == ADV_GIVE ? "to" : action->verb == ADV_LIGHT ? "in" : "with";
    dk_buf command = dk_buf_in(w->story->arena);
    dk_buf_put(&command, dk_adv_triggers[action->verb][0]);
    for (size_t i = 0; i < action->subjects.count; i++) {
        if (i) dk_buf_printf(&command, " %s", i == 1 ? link : "and");
        dk_buf_printf(&command, " %s", action->subjects.items[i]->name);
    }
    dk_adv_record(w->story, &command);
}

static void step(adv_walker *w, adv_entity *to) {
    dk_adv_record_verb(w->story, "goto", to);
    w->here = to;
}

/* The child of `from` that leads to `to`; or else the parent of `from`. */
static adv_entity *next_step(const adv_entity *from, adv_entity *to) {
    for (; to; to = to->parent)
        if (to->parent == from) return to;
    return from->parent;
}

static void open_way(adv_walker *w, const adv_entity *place) {
    if (place->parent) open_way(w, place->parent);
    perform(w, place->source);
}

static void walk(adv_walker *w, adv_entity *to) {
    open_way(w, to);
    while (w->here != to) step(w, dk_adv_has(&w->here->exits, to) ? to : next_step(w->here, to));
}

static void fetch(adv_walker *w, adv_entity *thing) {
    perform(w, thing->source);
    if (thing->kind != ADV_ARTEFACT || thing->is_held) return;
    walk(w, thing->parent);
    dk_adv_record_verb(w->story, "get", thing);
    thing->is_held = true;
}

/* Accepts NULL. */
static void perform(adv_walker *w, adv_action *action) {
    if (!action || action->is_done) return;
    for (size_t i = 0; i < action->subjects.count; i++) fetch(w, action->subjects.items[i]);
    walk(w, action->site);
    say_action(w, action);
    action->is_done = true;
}

void dk_adv_walk_through(adv_plot *plot) {
    adv_walker w = {.story = plot->story, .here = plot->town};
    perform(&w, plot->plea);
    fetch(&w, plot->weapon);
    fetch(&w, plot->finds[0]);
    perform(&w, plot->request);
    if (plot->finds[0] != plot->tool) fetch(&w, plot->lamp);
    fetch(&w, plot->finds[1]);
    fetch(&w, plot->relic);
    step(&w, plot->town); /* By the way out that the boss's fall opens. */
    walk(&w, plot->ending);
}
