/* Decides what stands on each path, and how each of the dungeon's keys is come by. */
#include "adventure/tale/tale.h"

static size_t order_of(const adv_plot *plot, const tale_place *place) {
    return (size_t)(place - plot->tale->places);
}

/* False if the prose has nothing left to bar it with. */
static bool bar(adv_plot *plot, tale_place *from, const tale_place *to, int depth) {
    const tale_spot spot = {from, order_of(plot, to), depth};
    from->load++;
    if (dk_rng_chance(&plot->story->rng, 1, 6) && dk_tale_add_riddle(plot, to->location, spot))
        return true;
    return dk_tale_add_obstacle(plot, TALE_GATES, to->location, spot);
}

void dk_tale_bar_overland(adv_plot *plot) {
    for (size_t i = 0; i < plot->tale->place_count; i++) {
        const tale_place *to = &plot->tale->places[i];
        if (!to->is_barred) continue;
        tale_place *from = dk_tale_place_of(plot, to->location->parent);
        const int depth = dk_rng_range(&plot->story->rng, 1, 2);
        if (!bar(plot, from, to, depth)) dk_adv_path(plot->story, from->location, to->location);
    }
}

static const dk_entity *first_trap(const dk_dungeon *dungeon, int room) {
    for (size_t i = 0; i < dungeon->entity_count; i++)
        if (dungeon->entities[i].kind == DK_ENTITY_TRAP && dungeon->entities[i].room == room)
            return &dungeon->entities[i];
    return NULL;
}

static void add_trap(adv_plot *plot, const dk_entity *source, const adv_list *ways) {
    adv_story *story = plot->story;
    const char *type = source->trap.type;
    const dk_node *entry = dk_adv_pick_for(story, PROSE_TRAPS, type);
    adv_entity *trap =
        dk_adv_entity_from(story, ADV_FURNITURE, plot->rooms[source->room].place, entry, type);
    dk_adv_add_sentence(story, &trap->text, TALE_BARRING, NULL, ways);
    adv_action *disarm = dk_adv_consuming_action(story, ADV_DISARM, trap);
    dk_adv_append(story, &disarm->subjects, plot->tool);
    disarm->narration = dk_adv_render(story, entry, "disarm", type);
    dk_tale_yield(story, disarm, ways);
    adv_action *cross = dk_adv_consuming_action(story, ADV_CROSS, trap);
    cross->extra_trigger = "force";
    cross->health = -1;
    cross->narration = dk_adv_render(story, entry, "hurt", type);
    dk_tale_yield(story, cross, ways);
}

/* Whether doors that are neither locked nor secret join the two places by some other way. */
static bool has_way_round(adv_plot *plot, const adv_entity *from, adv_entity *to) {
    const dk_dungeon *dungeon = plot->dungeon;
    adv_list reached = {0};
    dk_adv_append(plot->story, &reached, to);
    for (size_t next = 0; next < reached.count; next++) {
        const adv_entity *here = reached.items[next];
        for (size_t i = 0; i < dungeon->link_count; i++) {
            const dk_link *link = &dungeon->links[i];
            adv_entity *one = plot->rooms[link->rooms[0]].place,
                       *other = plot->rooms[link->rooms[1]].place;
            if (link->lock || link->secret || (one != here && other != here)) continue;
            adv_entity *beyond = one == here ? other : one;
            if (beyond == from && here != to) return true;
            if (beyond != from && !dk_adv_has(&reached, beyond))
                dk_adv_append(plot->story, &reached, beyond);
        }
    }
    return false;
}

/* No obstacle stands on a loop, where it would cost nothing to skip. */
static bool bar_door(adv_plot *plot, tale_place *from, adv_entity *location) {
    dk_rng *rng = &plot->story->rng;
    const tale_place *to = dk_tale_place_of(plot, location);
    if (!from || !to || location->parent != from->location) return false;
    if (from->guard && dk_rng_chance(rng, 1, 3)) {
        dk_adv_append(plot->story, &from->guarded, location);
        return true;
    }
    /* What lies in a room makes it worth the trouble. */
    const bool leads_on = to->load || location->exits.count > 1;
    return leads_on && from->load < 2 && dk_rng_chance(rng, 1, 2) &&
           !has_way_round(plot, from->location, location) && bar(plot, from, to, 1);
}

void dk_tale_bar_rooms(adv_plot *plot) {
    adv_story *story = plot->story;
    const int count = (int)plot->dungeon->room_count;
    for (int id = 0; id < count; id++) {
        tale_place *place = plot->tale->rooms[id];
        for (size_t i = 0; place && i < plot->rooms[id].keys.count; i++)
            dk_tale_provide(plot, plot->rooms[id].keys.items[i],
                            (tale_spot){place, order_of(plot, place) + 1, 1});
    }
    for (int id = 0; id < count && story->status == DK_OK; id++) {
        const adv_room *room = &plot->rooms[id];
        const dk_entity *trap = room->onward.count ? first_trap(plot->dungeon, id) : NULL;
        if (trap) add_trap(plot, trap, &room->onward);
        for (size_t i = 0; !trap && i < room->onward.count; i++)
            if (!bar_door(plot, plot->tale->rooms[id], room->onward.items[i]))
                dk_adv_path(story, room->place, room->onward.items[i]);
    }
}
