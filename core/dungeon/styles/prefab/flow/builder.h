/* What the two ways of building a blueprint share: choosing its rooms, and making its links. */
#ifndef DUNGEON_STYLES_PREFAB_FLOW_BUILDER_H
#define DUNGEON_STYLES_PREFAB_FLOW_BUILDER_H

#include "dungeon/styles/prefab/flow/blueprint.h"
#include "dungeon/styles/prefab/layout.h"

typedef struct dk_flow_builder {
    const dk_blueprint *blueprint;
    dk_prefab_layout *layout;
    dk_arena *arena; /* For one attempt's working memory. */
    dk_rng *rng;
    const dk_template **plans; /* Each place's, once it has one. */
    int *uses;                 /* How many places have each of the kit's templates. */
    int *pieces;               /* Each place's, once it is in the layout; or DK_NONE. */

    /* The templates that were last listed, and their running total of weight. */
    const dk_template **choices;
    uint64_t *totals;
    int choice_count;
} dk_flow_builder;

/* ---- choose.c */

/* Leaves `arena` and `rng` for each attempt to set. False when out of memory. */
bool dk_builder_create(dk_flow_builder *b, const dk_blueprint *blueprint, dk_prefab_layout *layout);

/* Lists the templates that best suit the place `index`. With `needs_ports`, those that have a port
 * for each link come before all others. There is always at least one. */
void dk_list_templates(dk_flow_builder *b, int index, bool needs_ports);

/* One of those listed, by weight. */
const dk_template *dk_draw_template(const dk_flow_builder *b);

/* Gives the place its template, or takes it back for NULL. */
void dk_assign_template(const dk_flow_builder *b, int place, const dk_template *plan);

/* ---- join.c */

/* A door site of a piece, in the layout's coordinates. */
typedef struct dk_doorway {
    int piece;
    dk_door_site site;
} dk_doorway;

dk_doorway dk_doorway_of(const dk_prefab_layout *layout, int piece, const dk_door_site *site);

/* Where a corridor's path begins or ends, if it meets that door. */
dk_point dk_path_end(const dk_door_site *site, int door_width);

/* The door of a corridor whose path is at `at`, on that side. */
dk_doorway dk_corridor_door(int piece, dk_point at, dk_side side, int door_width);

/* Adds a corridor on the floor of the path's first point. DK_NONE when out of memory. */
int dk_add_corridor(dk_prefab_layout *layout, const dk_point *path, int count);

/* Which of a link's doors one is: the link may be one door, or a corridor with one at each end. */
typedef enum dk_link_part { DK_PART_MIDDLE, DK_PART_NEAR, DK_PART_FAR, DK_PART_WHOLE } dk_link_part;

/* Opens a door of the link that `half` follows. The two doorways stand back to back. */
void dk_add_door(const dk_flow_builder *b, int half, dk_link_part part, dk_doorway from,
                 dk_doorway to);

/* `at` is a floor tile of `from`, and `to` has one right above or below it. */
void dk_add_stairs(dk_prefab_layout *layout, int from, int to, dk_point at);

/* ---- The two ways. Each fills an empty layout, or returns false and leaves some of one. */

/* Sets room against room, and goes back when it is stuck. Its results are the better, but it gives
 * up on a flow with many cycles close together. */
bool dk_flow_search(dk_flow_builder *b, int patience);

/* Follows a drawing of the graph from dk_planar_embed(), outward from the place `root` (DK_AUTO for
 * the innermost), and is never stuck. It fails only if a room has too few ports, or the dungeon
 * would be too large. */
bool dk_flow_weave(dk_flow_builder *b, const int *around, int root, bool small_rooms);

#endif
