/* The quest, and the passes that put it into a story.
 *
 * The roles have the names that prose packs use. The giver, in town, wants the relic back. The boss
 * keeps it in the lair, and falls only to the weapon together with the bane, which is hidden in
 * another room. On the road, an errand for a wayfarer earns the lamp that lights the way below. */
#ifndef ADVENTURE_PLOT_H
#define ADVENTURE_PLOT_H

#include "adventure/story/story.h"

enum { ADV_STOPS = 3 }; /* Locations on the road. The wayfarer waits at the middle one. */

/* What one room of the dungeon became. */
typedef struct adv_room {
    adv_entity *place;
    const dk_node *entry; /* NULL where the kit's own description is used. */
    int rank;             /* Rooms are numbered from 1 in an order in which they can be reached. */
    adv_list onward;      /* Later rooms through plain doors, which a trap may bar. */
    adv_list keys;        /* Those that lie here, until a monster guards them. */
} adv_room;

/* A thing whose place a character can reveal, and the section that has the sentence for it. */
typedef struct adv_hint {
    prose_section section;
    const adv_entity *thing;
} adv_hint;

enum { ADV_MAX_HINTS = 32 };

typedef struct adv_plot {
    adv_story *story;
    const dk_journey *journey;
    const dk_dungeon *dungeon;
    const dk_loot_pack *loot;
    int players;
    struct adv_tale *tale; /* What version 2 adds; NULL in version 1. */

    /* The roles are named before any text is written, since every text may speak of them. */
    const dk_node *quest, *errand;
    adv_entity *town, *giver, *weapon, *tool, *lamp, *bane, *relic, *boss, *ending;
    const dk_node *weapon_entry, *tool_entry;
    const dk_entity *boss_monster; /* NULL if the lair has none, and the prose names the boss. */

    adv_room *rooms;     /* By id. */
    int lair, bane_room; /* The rooms of the boss and of the bane. */
    adv_entity **keys;   /* By index in the dungeon's entities. */
    adv_hint hints[ADV_MAX_HINTS];
    size_t hint_count, hints_given;

    /* For the walkthrough. */
    adv_action *plea, *request; /* Talking to the giver, and to the wayfarer. */
    adv_entity *finds[2];       /* On the road, before and after the wayfarer. */
} adv_plot;

/* roles.c. The second needs the rooms to be named. */
void dk_adv_name_roles(adv_plot *plot);
void dk_adv_place_roles(adv_plot *plot);

/* Sets `lair` and `boss_monster`. */
void dk_adv_find_lair(adv_plot *plot);

/* From the town to the dungeon, as "north-east". */
const char *dk_adv_heading(const dk_journey *journey);

/* rooms.c. The first names and ranks the rooms; the second describes and joins them. */
void dk_adv_name_rooms(adv_plot *plot);
void dk_adv_join_rooms(adv_plot *plot);
void dk_adv_add_hint(adv_plot *plot, prose_section section, const adv_entity *thing);

/* overland.c: the town, the road, the entrance and the ending. */
void dk_adv_build_overland(adv_plot *plot);

/* The prose's key for a letter of the map, and for one of the road's ADV_STOPS. */
const char *dk_adv_terrain_name(char letter);
const char *dk_adv_terrain_of_stop(const dk_journey *journey, size_t stop);

/* contents.c: what is in each room. */
void dk_adv_fill_rooms(adv_plot *plot);

/* Chests join the `prizes`. Of the furniture that holds nothing, `most_empty` pieces are kept. */
void dk_adv_add_containers(adv_plot *plot, int room, int most_empty, adv_list *prizes);
void dk_adv_add_people(adv_plot *plot, int room);

/* Ends a speech with a hint about something that lies elsewhere, if there is one. */
void dk_adv_add_gossip(adv_plot *plot, adv_action *talk);

/* dangers.c. Each takes what it guards out of `prizes` or the room's own lists. */
void dk_adv_add_monsters(adv_plot *plot, int room, adv_list *prizes);
void dk_adv_add_traps(adv_plot *plot, int room, adv_list *prizes);

/* "Grey Wolf" reads better as "a grey wolf". */
const char *dk_adv_common_noun(adv_story *story, const char *title);

/* An entry for the monster of that name, or for its type. */
const dk_node *dk_adv_pick_monster(const adv_plot *plot, prose_section section, const char *name);

/* walkthrough.c */
void dk_adv_walk_through(adv_plot *plot);

#endif
