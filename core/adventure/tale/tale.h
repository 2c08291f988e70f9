/* Version 2's plots, which are composed rather than fixed.
 *
 * The places are put in an order in which they can be reached. An obstacle that bars one needs
 * things or clues, and those go in earlier places, behind steps that may need further things in
 * turn. Each thing is made for its one use, so no need can go round in a circle. */
#ifndef ADVENTURE_TALE_H
#define ADVENTURE_TALE_H

#include "adventure/plot/plot.h"

/* The keys of the prose's lists. */
#define TALE_TOWN "town"
#define TALE_ROAD "road"
#define TALE_BELOW "below"

/* A place that a step of the plot may use. */
typedef struct tale_place {
    adv_entity *location;
    const char *region;
    int load;               /* How many things the plot has put there. */
    const dk_entity *guard; /* The strongest monster there, or NULL. */
    adv_list guarded;       /* The things and ways that it keeps. */
    bool is_barred;         /* Above ground: an obstacle is to stand on the way to it. */
} tale_place;

/* Where a step stands. */
typedef struct tale_spot {
    tale_place *place;
    size_t limit; /* What it needs must lie in the places before this one. */
    int depth;    /* How many more steps may stand behind it. */
} tale_spot;

typedef struct adv_tale {
    prose_section kind; /* From TALE_RESCUES to TALE_RITES. */
    adv_entity *opening, *entrance, *food;
    adv_entity *weapons[DK_MAX_ADVENTURE_PLAYERS];
    const dk_node *weapon_entries[DK_MAX_ADVENTURE_PLAYERS];

    tale_place *places; /* In order. Hidden rooms are left out. */
    size_t place_count;
    size_t first_room, after_rooms; /* The dungeon's part of them. */
    tale_place **rooms;             /* By id; NULL for a hidden one. */
    tale_place *hiding;             /* Of the bane. */
} adv_tale;

/* cast.c: picks the quest and names its roles. */
void dk_tale_cast_roles(adv_plot *plot);

/* places.c: makes every place, and opens the paths that nothing will bar. */
void dk_tale_lay_out(adv_plot *plot);

/* Makes `to` a step further from the start than `from`, and opens the way back. */
void dk_tale_attach(adv_story *story, adv_entity *from, adv_entity *to, int direction);

/* One of the emptiest places from `first` up to `limit`, and not `avoided` if there is another. */
tale_place *dk_tale_pick_place(adv_plot *plot, size_t first, size_t limit,
                               const tale_place *avoided);

/* A spot for something that the step at `spot` needs: elsewhere, but not far. */
tale_spot dk_tale_spot_behind(adv_plot *plot, tale_spot spot);

tale_place *dk_tale_place_of(const adv_plot *plot, const adv_entity *location);

/* compass.c */

/* The point of the compass nearest to a step east and south. */
int dk_tale_bearing(int64_t east, int64_t south);

/* Gives the paths between two places the free direction that is nearest to `wanted`. */
void dk_tale_orient(adv_entity *from, adv_entity *to, int wanted);
void dk_tale_orient_rooms(adv_plot *plot);

/* scenes.c: the small pieces that every step is made of. */

/* The verb that an entry names. */
adv_verb dk_tale_verb(const dk_node *entry);

/* An entity from the part of an entry that has that name. */
adv_entity *dk_tale_part(adv_story *story, adv_kind kind, adv_entity *parent, const dk_node *entry,
                         const char *part);

/* An action that only tells the entry's text of that name. */
adv_action *dk_tale_telling(adv_story *story, adv_verb verb, adv_entity *subject,
                            const dk_node *entry, const char *field);

/* An action that uses up both the target and the thing that is used on it. */
adv_action *dk_tale_use_on(adv_story *story, adv_verb verb, adv_entity *thing, adv_entity *target);

/* Has the action bring things into play and open ways, and say so. */
void dk_tale_yield(adv_story *story, adv_action *action, const adv_list *prizes);

/* Puts a clue in a place, and gives the action that reads it. */
adv_action *dk_tale_add_clue(adv_plot *plot, tale_place *place, const char *clue);

/* steps.c */

/* Makes the thing obtainable at the spot, by a step of a kind that is drawn. */
void dk_tale_provide(adv_plot *plot, adv_entity *thing, tale_spot spot);

/* obstacles.c. Each puts one at the spot before the prize, which is a thing or a location. They
 * are false if the prose has no entry left that suits. */

bool dk_tale_add_obstacle(adv_plot *plot, prose_section section, adv_entity *prize, tale_spot spot);
bool dk_tale_add_riddle(adv_plot *plot, adv_entity *prize, tale_spot spot);

/* Makes and provides `count` of the entry's ways past an obstacle. */
void dk_tale_add_ways(adv_plot *plot, const dk_node *entry, size_t count, adv_entity *obstacle,
                      adv_entity *prize, tale_spot spot);

/* barring.c: decides what stands on each path. */
void dk_tale_bar_overland(adv_plot *plot);
void dk_tale_bar_rooms(adv_plot *plot);

/* fights.c */

/* A fight of two rounds for `prizes` and what the room's monsters drop. `entry` has the text of
 * the last blow. Gives those drops, for any other way of winning. */
adv_list dk_tale_add_fight(adv_plot *plot, adv_entity *monster, int room, const char *title,
                           const dk_node *entry, const adv_list *prizes);

/* The room's strongest monster, or NULL. */
const dk_entity *dk_tale_strongest(const dk_dungeon *dungeon, int room);

/* Adds each room's monsters, treasure and people. */
void dk_tale_fill_rooms(adv_plot *plot);

/* quests.c: the opening, the boss and the ending, as the kind of quest has them. */
void dk_tale_set_quest(adv_plot *plot);

/* party.c: seals the boss away until each player's token has been brought. */
void dk_tale_share_tasks(adv_plot *plot);

/* walkthrough.c */
void dk_tale_walk_through(adv_plot *plot);

#endif
