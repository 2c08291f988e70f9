/* How a style is built, and what the shared passes must know of it. */
#ifndef DUNGEON_DRAFT_STYLE_RULES_H
#define DUNGEON_DRAFT_STYLE_RULES_H

#include "delvekit/dungeon.h"

typedef struct dk_dungeon_draft dk_dungeon_draft;

/* What is scattered through the rooms. A list's order feeds the result. */
typedef struct dk_decor {
    const char *const *traps, *const *furniture;
    size_t trap_count, furniture_count;
    uint32_t light_color;
} dk_decor;

typedef struct dk_style_rules {
    /* Draws the tiles, and lists the rooms, doors and edges. Every room must be reachable. */
    dk_status (*build)(dk_dungeon_draft *draft, dk_rng *rng);
    const dk_decor *decor;       /* NULL for no traps, furniture or lights but a kit's. */
    bool has_doors;              /* Without them, `locks` is refused. */
    bool reads_layout;           /* Without it, `layout` and flows are refused. */
    bool centers_start_and_exit; /* In their rooms. Otherwise any tile is as likely. */
    bool start_is_safe;          /* Even if `monsters` overfills the other rooms. */
} dk_style_rules;

#endif
