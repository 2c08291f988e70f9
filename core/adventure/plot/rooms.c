/* Rooms as locations, and the doors, locks and secret passages between them. */
#include "adventure/plot/plot.h"

static const dk_entity *key_of(const dk_dungeon *dungeon, const dk_lock *lock) {
    const dk_entity *entity = dungeon->entities;
    while (entity->kind != DK_ENTITY_KEY || entity->lock != lock) entity++;
    return entity;
}

static bool can_pass(const adv_plot *plot, const dk_link *link, bool knows_secrets) {
    return (knows_secrets || !link->secret) &&
           (!link->lock || plot->rooms[key_of(plot->dungeon, link->lock)->room].rank);
}

/* Reaches every room that it can, and gives each the room that it was entered from as its parent.
 * So a key never lies beyond its own door. */
static void explore(adv_plot *plot, bool knows_secrets, int *reached) {
    for (int before = 0; before != *reached;) {
        before = *reached;
        for (size_t i = 0; i < plot->dungeon->link_count; i++) {
            const dk_link *link = &plot->dungeon->links[i];
            adv_room *a = &plot->rooms[link->rooms[0]], *b = &plot->rooms[link->rooms[1]];
            if (!a->rank == !b->rank || !can_pass(plot, link, knows_secrets)) continue;
            adv_room *known = a->rank ? a : b, *fresh = a->rank ? b : a;
            fresh->rank = ++*reached;
            fresh->place->parent = known->place;
        }
    }
}

static const dk_node *pick_room(adv_story *story, const dk_template *plan) {
    const char *keys[DK_MAX_KIT_TAGS + 2] = {dk_template_name(plan)};
    const char *const *tags = dk_template_tags(plan);
    for (size_t i = 0; i < DK_MAX_KIT_TAGS && tags[i]; i++) keys[i + 1] = tags[i];
    return dk_adv_pick(story, PROSE_ROOMS, keys);
}

/* From version 2, the first room of each template is as its kit describes it. */
static bool is_told_by_kit(const adv_plot *plot, size_t id) {
    const dk_room *rooms = plot->dungeon->rooms;
    if (!plot->tale || !rooms[id].description) return false;
    for (size_t i = 0; i < id; i++)
        if (rooms[i].plan == rooms[id].plan) return false;
    return true;
}

static const char *hyphenated(adv_story *story, const char *title) {
    dk_buf out = dk_buf_in(story->arena);
    for (; *title; title++) dk_buf_char(&out, (char)(*title == ' ' ? '-' : *title));
    return dk_adv_buf_text(story, &out);
}

void dk_adv_name_rooms(adv_plot *plot) {
    for (size_t i = 0; i < plot->dungeon->room_count; i++) {
        const dk_template *plan = plot->dungeon->rooms[i].plan;
        adv_room *room = &plot->rooms[i];
        room->entry = is_told_by_kit(plot, i) ? NULL : pick_room(plot->story, plan);
        const char *name = room->entry ? dk_prose_field(room->entry, "name")
                                       : hyphenated(plot->story, dk_template_name(plan));
        room->place = dk_adv_entity(plot->story, ADV_LOCATION, NULL, name, dk_template_name(plan));
    }
    int reached = plot->rooms[plot->dungeon->start_room].rank = 1;
    explore(plot, false, &reached);
    explore(plot, true, &reached);
}

void dk_adv_add_hint(adv_plot *plot, prose_section section, const adv_entity *thing) {
    if (plot->hint_count < ADV_MAX_HINTS)
        plot->hints[plot->hint_count++] = (adv_hint){section, thing};
}

/* "iron-key" for a name, or "iron key" for a text. */
static const char *lock_words(adv_story *story, const dk_lock *lock, const char *ending) {
    dk_buf out = dk_buf_in(story->arena);
    dk_buf_printf(&out, "%s%s", lock->name, ending);
    return dk_adv_buf_text(story, &out);
}

static void add_keys(adv_plot *plot) {
    adv_story *story = plot->story;
    for (size_t i = 0; i < plot->dungeon->entity_count; i++) {
        const dk_entity *entity = &plot->dungeon->entities[i];
        if (entity->kind != DK_ENTITY_KEY) continue;
        adv_room *room = &plot->rooms[entity->room];
        adv_entity *key = dk_adv_entity(story, ADV_ARTEFACT, room->place,
                                        lock_words(story, entity->lock, "-key"), NULL);
        dk_adv_add_sentence(story, &key->text, PROSE_KEYS, entity->lock->name, NULL);
        dk_adv_append(story, &room->keys, key);
        plot->keys[i] = key;
        dk_adv_add_hint(plot, PROSE_KEY_HINTS, key);
    }
}

/* Keys are not used up, since two doors may share one. */
static void add_door(adv_plot *plot, const dk_lock *lock, adv_entity *from, adv_entity *to) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick(story, PROSE_DOORS, NULL);
    adv_entity *door =
        dk_adv_entity(story, ADV_FURNITURE, from, lock_words(story, lock, "-door"), NULL);
    door->text = dk_adv_render(story, entry, "text", lock->name);
    adv_action *unlock = dk_adv_consuming_action(story, ADV_UNLOCK, door);
    dk_adv_append(story, &unlock->subjects,
                  plot->keys[key_of(plot->dungeon, lock) - plot->dungeon->entities]);
    unlock->narration = dk_adv_render(story, entry, "unlock", lock->name);
    dk_adv_produce_and_say(story, unlock, PROSE_OPENED, ADV_ONLY(to));
}

static void add_secret(adv_plot *plot, adv_entity *from, adv_entity *to) {
    adv_story *story = plot->story;
    const dk_node *entry = dk_adv_pick(story, PROSE_SECRETS, NULL);
    adv_entity *clue = dk_adv_entity_from(story, ADV_FURNITURE, from, entry, NULL);
    adv_action *search = dk_adv_consuming_action(story, ADV_SEARCH, clue);
    search->narration = dk_adv_render(story, entry, "search", NULL);
    dk_adv_produce_and_say(story, search, PROSE_OPENED, ADV_ONLY(to));
    dk_adv_add_hint(plot, PROSE_SECRET_HINTS, clue);
}

static void add_link(adv_plot *plot, const dk_link *link) {
    const bool is_reversed = plot->rooms[link->rooms[0]].rank > plot->rooms[link->rooms[1]].rank;
    adv_room *near = &plot->rooms[link->rooms[is_reversed]];
    adv_entity *far = plot->rooms[link->rooms[!is_reversed]].place;
    if (link->lock)
        add_door(plot, link->lock, near->place, far);
    else if (link->secret)
        add_secret(plot, near->place, far);
    else if (!dk_adv_has(&near->onward, far))
        dk_adv_append(plot->story, &near->onward, far);

    /* A path takes its direction from the way back, so in version 2 that is always open. */
    if (link->secret && far->parent != near->place && !plot->tale)
        add_secret(plot, far, near->place);
    else
        dk_adv_path(plot->story, far, near->place);
}

void dk_adv_join_rooms(adv_plot *plot) {
    const dk_dungeon *dungeon = plot->dungeon;
    for (size_t i = 0; i < dungeon->room_count; i++)
        plot->rooms[i].place->text = !plot->rooms[i].entry
                                         ? dungeon->rooms[i].description
                                         : dk_adv_render(plot->story, plot->rooms[i].entry, "text",
                                                         dk_template_name(dungeon->rooms[i].plan));
    add_keys(plot);
    for (size_t i = 0; i < dungeon->link_count; i++) add_link(plot, &dungeon->links[i]);
}
