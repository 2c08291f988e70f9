/* The state of a search. search.c takes the steps, and spots.c says where each room might go. */
#ifndef DUNGEON_STYLES_PREFAB_FLOW_SEARCHER_H
#define DUNGEON_STYLES_PREFAB_FLOW_SEARCHER_H

#include "dungeon/styles/prefab/flow/order.h"
#include "dungeon/styles/prefab/flow/route.h"

enum {
    DK_MOST_SPOTS = 128,
    DK_MOST_DOORWAYS = 256,
    DK_HEAVY_LOAD = 4 /* A step with this load needs open ground beyond it. */
};

typedef struct dk_spot {
    dk_piece piece;
    int cost;
} dk_spot;

typedef struct dk_searcher {
    dk_flow_builder *b;
    const dk_blueprint *blueprint;
    dk_prefab_layout *layout;
    dk_router *router;
    const dk_search_step *steps;
    dk_prefab_layout *before; /* The layout as each step found it. */
    int *setbacks;            /* How often each step has failed. */
    int *step_of;             /* For each place. */
    int cell;                 /* A corridor's width, with its walls. */
    int room_size;            /* The side of a typical room. */

    /* The step in hand. */
    const dk_search_step *step;
    int longest; /* Corridor; 0 for none. */
    dk_door_site
        doorways[DK_MOST_DOORWAYS];      /* Those of its placed neighbours that are not blocked. */
    int doorway_links[DK_MOST_DOORWAYS]; /* The half-edge to that neighbour. */
    int doorway_count, neighbour_count;
    dk_spot spots[DK_MOST_SPOTS];
} dk_searcher;

/* NULL until the place has one. */
static inline const dk_piece *dk_placed_piece(const dk_searcher *s, int place) {
    return s->b->pieces[place] == DK_NONE ? NULL : &s->layout->pieces[s->b->pieces[place]];
}

/* The tiles in front of a doorway: `depth` out, and `margin` more than its walls on each side. */
static inline dk_box dk_space_before(const dk_searcher *s, const dk_door_site *site, int depth,
                                     int margin) {
    const dk_side along = dk_along(site->side);
    const dk_point near = dk_step(dk_step(site->at, site->side, 1), along, -1 - margin);
    return dk_box_between(
        near, dk_step(dk_step(near, site->side, depth - 1), along, s->cell + 2 * margin - 1));
}

/* Fills `spots` for the step in hand, from the templates last listed, and returns how many there
 * are. They may yet overlap other rooms. */
int dk_draw_spots(dk_searcher *s);

#endif
