/* Works back from the ending to what it needs, and then plays forward, always doing the nearest of
 * those things that can be done. It reads each clue before it acts on it. */
#include "adventure/tale/tale.h"

typedef struct tale_mark {
    bool is_needed;
    int distance;     /* Of a location, from here and counting from 1; or 0 if out of reach. */
    adv_entity *from; /* The location before it on the way. */
    adv_list opened;  /* The paths that actions have opened from it. */
} tale_mark;

typedef struct tale_walker {
    adv_story *story;
    adv_entity *here;
    tale_mark *marks;   /* By entity. */
    adv_entity **queue; /* With room for every entity. */
    adv_list wanted;    /* The artefacts that are needed. */
} tale_walker;

static void need_action(tale_walker *w, adv_action *action);

static void need_entity(tale_walker *w, adv_entity *entity) {
    if (!entity || w->marks[entity->number].is_needed) return;
    w->marks[entity->number].is_needed = true;
    if (entity->kind == ADV_ARTEFACT) dk_adv_append(w->story, &w->wanted, entity);
    need_entity(w, entity->parent);
    need_action(w, entity->source);
}

static void need_action(tale_walker *w, adv_action *action) {
    if (!action || action->is_needed) return;
    action->is_needed = true;
    for (size_t i = 0; i < action->subjects.count; i++) need_entity(w, action->subjects.items[i]);
    need_action(w, action->clue);
}

static const char *preposition(adv_verb verb) {
    if (verb == ADV_POUR || verb == ADV_PLACE) return "on";
    if (verb == ADV_RING) return "at";
    return verb == ADV_GIVE || verb == ADV_SHOW || verb == ADV_TIE || verb == ADV_PLAY ? "to"
                                                                                       : "with";
}

static void measure_distances(tale_walker *w) {
    for (size_t i = 0; i < w->story->entities.count; i++) w->marks[i].distance = 0;
    w->marks[w->here->number].distance = 1;
    w->queue[0] = w->here;
    for (size_t next = 0, count = 1; next < count; next++) {
        adv_entity *from = w->queue[next];
        const adv_list *const lists[] = {&from->exits, &w->marks[from->number].opened};
        for (size_t k = 0; k < DK_COUNT(lists); k++) {
            for (size_t i = 0; i < lists[k]->count; i++) {
                tale_mark *mark = &w->marks[lists[k]->items[i]->number];
                if (mark->distance) continue;
                mark->distance = w->marks[from->number].distance + 1;
                mark->from = from;
                w->queue[count++] = lists[k]->items[i];
            }
        }
    }
}

/* NULL stands for anywhere. */
static int distance_to(const tale_walker *w, const adv_entity *place) {
    return place ? w->marks[place->number].distance : 1;
}

static void walk(tale_walker *w, adv_entity *to) {
    if (!to || to == w->here) return;
    walk(w, w->marks[to->number].from);
    dk_adv_record_verb(w->story, "goto", to);
    w->here = to;
}

static void perform(tale_walker *w, adv_action *action) {
    walk(w, action->site);
    dk_buf command = dk_buf_in(w->story->arena);
    dk_buf_put(&command, dk_adv_triggers[action->verb][0]);
    for (size_t i = 0; i < action->subjects.count; i++) {
        if (i) dk_buf_printf(&command, " %s", i == 1 ? preposition(action->verb) : "and");
        dk_buf_printf(&command, " %s", action->subjects.items[i]->name);
    }
    dk_adv_record(w->story, &command);
    action->is_done = true;
    for (size_t i = 0; i < action->produced.count; i++)
        if (action->produced.items[i]->kind == ADV_LOCATION)
            dk_adv_append(w->story, &w->marks[w->here->number].opened, action->produced.items[i]);
}

static bool is_in_play(const adv_entity *thing) {
    return !thing->source || thing->source->is_done;
}

static bool is_ready(const adv_action *action) {
    if (!action->is_needed || action->is_done || (action->clue && !action->clue->is_done))
        return false;
    for (size_t i = 0; i < action->subjects.count; i++) {
        const adv_entity *subject = action->subjects.items[i];
        if (subject->kind == ADV_ARTEFACT ? !subject->is_held : !is_in_play(subject)) return false;
    }
    return true;
}

/* False when nothing is left to do. */
static bool take_nearest_step(tale_walker *w) {
    measure_distances(w);
    int nearest = INT32_MAX;
    adv_entity *thing = NULL;
    adv_action *action = NULL;
    for (size_t i = 0; i < w->wanted.count; i++) {
        adv_entity *wanted = w->wanted.items[i];
        const int distance = distance_to(w, wanted->parent);
        if (wanted->is_held || !is_in_play(wanted) || !distance || distance >= nearest) continue;
        nearest = distance;
        thing = wanted;
    }
    for (adv_action *other = w->story->actions; other; other = other->next) {
        const int distance = is_ready(other) ? distance_to(w, other->site) : 0;
        if (!distance || distance >= nearest) continue;
        nearest = distance;
        action = other;
    }
    if (action) {
        perform(w, action);
    } else if (thing) {
        walk(w, thing->parent);
        dk_adv_record_verb(w->story, "get", thing);
        thing->is_held = true;
    }
    return action || thing;
}

void dk_tale_walk_through(adv_plot *plot) {
    adv_story *story = plot->story;
    tale_walker w = {.story = story,
                     .here = plot->tale->opening,
                     .marks = DK_NEW(story->arena, tale_mark, story->entities.count),
                     .queue = DK_NEW(story->arena, adv_entity *, story->entities.count)};
    if (!w.marks || !w.queue) {
        story->status = DK_ERR_NO_MEMORY;
        return;
    }
    need_entity(&w, plot->ending);
    perform(&w, plot->plea);
    while (story->status == DK_OK && take_nearest_step(&w)) continue;
    if (story->status == DK_OK) walk(&w, plot->ending);
}
