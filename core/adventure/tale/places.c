/* The places, in the order in which they are reached: from the town down into the dungeon, or for
 * an escape the other way. */
#include "adventure/tale/tale.h"

enum {
    MAX_OVERLAND =
        2 * ADV_STOPS + 6, /* With the opening, the town, the entrance and side places. */
    NEARBY = 6 /* How many places back a step looks for somewhere to put what it needs. */
};

void dk_tale_attach(adv_story *story, adv_entity *from, adv_entity *to, int direction) {
    to->parent = from;
    dk_adv_path(story, to, from);
    dk_tale_orient(from, to, direction);
}

static tale_place *list_place(adv_tale *tale, adv_entity *location, const char *region) {
    tale_place *place = &tale->places[tale->place_count++];
    *place = (tale_place){.location = location, .region = region};
    return place;
}

static void extend(adv_plot *plot, adv_entity *from, adv_entity *to, int direction,
                   const char *region, bool is_barred) {
    dk_tale_attach(plot->story, from, to, direction);
    list_place(plot->tale, to, region)->is_barred = is_barred;
    if (!is_barred) dk_adv_path(plot->story, from, to);
}

static adv_entity *location_from(adv_story *story, prose_section section, const char *key) {
    return dk_adv_entity_from(story, ADV_LOCATION, NULL, dk_adv_pick_for(story, section, key),
                              NULL);
}

/* It lies to one side of the way on. */
static void add_side_place(adv_plot *plot, adv_entity *from, int onward, const char *region) {
    adv_entity *site = location_from(plot->story, TALE_SITES, region);
    const int left = (onward + ADV_POINTS - 2) % ADV_POINTS, right = (onward + 2) % ADV_POINTS;
    const bool is_left = !from->neighbours[left] &&
                         (from->neighbours[right] || dk_rng_chance(&plot->story->rng, 1, 2));
    extend(plot, from, site, is_left ? left : right, region, false);
}

static int bearing_of_road(const adv_plot *plot) {
    const dk_place *town = plot->journey->town, *dungeon = plot->journey->dungeon;
    const int outward = dk_tale_bearing(dungeon->x - town->x, dungeon->y - town->y);
    return plot->tale->kind == TALE_ESCAPES ? (outward + ADV_POINTS / 2) % ADV_POINTS : outward;
}

/* Gives its last stop. */
static adv_entity *add_road(adv_plot *plot, adv_entity *from) {
    adv_story *story = plot->story;
    const bool is_homeward = plot->tale->kind == TALE_ESCAPES;
    const int onward = bearing_of_road(plot);
    const size_t fork = dk_rng_below(&story->rng, ADV_STOPS - 1);
    for (size_t i = 0; i < ADV_STOPS; i++) {
        const char *terrain =
            dk_adv_terrain_of_stop(plot->journey, is_homeward ? ADV_STOPS - 1 - i : i);
        adv_entity *stop = location_from(story, PROSE_ROADS, terrain);
        const bool is_barred = i == ADV_STOPS - 1 || (i == 0 && !is_homeward);
        extend(plot, from, stop, onward, TALE_ROAD, is_barred);
        if (i == fork) add_side_place(plot, stop, onward, TALE_ROAD);
        from = stop;
    }
    return from;
}

static void list_rooms(adv_plot *plot) {
    adv_tale *tale = plot->tale;
    const dk_dungeon *dungeon = plot->dungeon;
    tale->first_room = tale->place_count;
    for (int rank = 1; rank <= (int)dungeon->room_count; rank++) {
        for (size_t id = 0; id < dungeon->room_count; id++) {
            if (plot->rooms[id].rank != rank || dungeon->rooms[id].hidden) continue;
            tale_place *place = tale->rooms[id] =
                list_place(tale, plot->rooms[id].place, TALE_BELOW);
            if ((int)id == plot->lair)
                place->load = NEARBY; /* It has the boss, and so is the last choice for a step. */
            else
                place->guard = dk_tale_strongest(dungeon, (int)id);
        }
    }
    tale->after_rooms = tale->place_count;
}

static void lay_out_descent(adv_plot *plot, adv_entity *first_room) {
    adv_tale *tale = plot->tale;
    const int onward = bearing_of_road(plot);
    list_place(tale, tale->opening, TALE_TOWN);
    extend(plot, tale->opening, plot->town, ADV_OUT, TALE_TOWN, false);
    add_side_place(plot, plot->town, onward, TALE_TOWN);
    add_side_place(plot, plot->town, onward, TALE_TOWN);
    extend(plot, add_road(plot, plot->town), tale->entrance, onward, TALE_ROAD, false);
    dk_tale_attach(plot->story, tale->entrance, first_room, ADV_DOWN);
    dk_adv_path(plot->story, tale->entrance, first_room);
    list_rooms(plot);
}

/* The boss bars the way up from its lair. */
static void lay_out_escape(adv_plot *plot, adv_entity *first_room) {
    adv_tale *tale = plot->tale;
    list_place(tale, tale->opening, TALE_BELOW);
    add_side_place(plot, tale->opening, ADV_NORTH, TALE_BELOW);
    add_side_place(plot, tale->opening, ADV_NORTH, TALE_BELOW);
    dk_tale_attach(plot->story, tale->opening, first_room, ADV_OUT);
    list_rooms(plot);
    tale->places[tale->first_room].is_barred = true;
    dk_tale_attach(plot->story, plot->rooms[plot->lair].place, tale->entrance, ADV_UP);
    list_place(tale, tale->entrance, TALE_ROAD);
    extend(plot, add_road(plot, tale->entrance), plot->town, bearing_of_road(plot), TALE_TOWN,
           false);
}

void dk_tale_lay_out(adv_plot *plot) {
    adv_story *story = plot->story;
    adv_tale *tale = plot->tale;
    const dk_dungeon *dungeon = plot->dungeon;
    const dk_journey *journey = plot->journey;
    tale->places = DK_NEW(story->arena, tale_place, dungeon->room_count + MAX_OVERLAND);
    tale->rooms = DK_NEW(story->arena, tale_place *, dungeon->room_count);
    if (!tale->places || !tale->rooms) {
        story->status = DK_ERR_NO_MEMORY;
        return;
    }
    /* Any text may name the bane's room, so that is chosen first. */
    int hiding = dungeon->start_room;
    for (int id = 0, candidates = 0; id < (int)dungeon->room_count; id++)
        if (!dungeon->rooms[id].hidden && id != plot->lair && id != dungeon->start_room &&
            dk_rng_chance(&story->rng, 1, (uint64_t)++candidates))
            hiding = id;
    story->slots[SLOT_HIDING] = plot->rooms[hiding].place->name;
    story->slots[SLOT_LAIR] = plot->rooms[plot->lair].place->name;

    const char *terrain = dk_adv_terrain_name(journey->steps[0].ground);
    plot->town->text =
        dk_adv_render(story, dk_adv_pick_for(story, PROSE_TOWNS, terrain), "text", NULL);
    terrain = dk_adv_terrain_name(journey->steps[journey->step_count - 1].ground);
    tale->entrance = location_from(story, PROSE_ENTRANCES, terrain);
    dk_adv_join_rooms(plot);
    dk_tale_orient_rooms(plot);
    if (tale->kind == TALE_ESCAPES)
        lay_out_escape(plot, plot->rooms[dungeon->start_room].place);
    else
        lay_out_descent(plot, plot->rooms[dungeon->start_room].place);
    tale->hiding = tale->rooms[hiding];
    tale->places[0].load = 1; /* The giver. */
}

tale_place *dk_tale_pick_place(adv_plot *plot, size_t first, size_t limit,
                               const tale_place *avoided) {
    tale_place *best = NULL;
    uint64_t ties = 0;
    for (size_t i = first; i < limit; i++) {
        tale_place *place = &plot->tale->places[i];
        if (place == avoided || (best && place->load > best->load)) continue;
        if (best && place->load < best->load) ties = 0;
        if (dk_rng_chance(&plot->story->rng, 1, ++ties)) best = place;
    }
    return best ? best : &plot->tale->places[first];
}

tale_spot dk_tale_spot_behind(adv_plot *plot, tale_spot spot) {
    const size_t near = (size_t)(spot.place - plot->tale->places) + NEARBY / 2;
    const size_t end = near < spot.limit ? near : spot.limit;
    tale_place *place = dk_tale_pick_place(plot, end > NEARBY ? end - NEARBY : 0, end, spot.place);
    return (tale_spot){place, spot.limit, spot.depth - 1};
}

tale_place *dk_tale_place_of(const adv_plot *plot, const adv_entity *location) {
    for (size_t i = 0; i < plot->tale->place_count; i++)
        if (plot->tale->places[i].location == location) return &plot->tale->places[i];
    return NULL;
}
