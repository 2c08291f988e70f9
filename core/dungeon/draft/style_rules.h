/* How a style is built, and what the shared passes must know of it. */
#ifndef DUNGEON_DRAFT_STYLE_RULES_H
#define DUNGEON_DRAFT_STYLE_RULES_H

#include "delvekit/dungeon.h"

typedef struct dk_dungeon_draft dk_dungeon_draft;

typedef enum dk_arrangement {
    DK_CENTERPIECE, /* One piece, in line with the middle of the room. */
    DK_ALONG_WALL,  /* Side by side. */
    DK_SPACED,      /* Along a wall, with a gap after each. */
    DK_HEAPED,      /* Close together, from a wall outward. */
    DK_PATCH,       /* Close together, in the open. */
    DK_WATER        /* A pool: a round patch with no gaps. */
} dk_arrangement;

/* Some pieces of one kind of furniture. */
typedef struct dk_furnishing {
    const char *name;
    dk_arrangement arrangement;
    int area_each; /* A piece for every so many tiles of the room's box... */
    int most;      /* ...from 1 to this many. */
} dk_furnishing;

/* What a room is for. */
typedef struct dk_room_theme {
    dk_furnishing parts[3]; /* Those with a name. */
    uint32_t light_color;   /* Or 0 if it is dark. */
} dk_room_theme;

/* What is scattered through the rooms. A list's order feeds the result. */
typedef struct dk_decor {
    const char *const *traps, *const *furniture;
    size_t trap_count, furniture_count;
    uint32_t light_color;

    /* From version 2, in place of `furniture`. */
    const dk_room_theme *themes, *lair_theme;
    size_t theme_count;
} dk_decor;

typedef struct dk_style_rules {
    /* Draws the tiles, and lists the rooms, doors and edges. Every room must be reachable. */
    dk_status (*build)(dk_dungeon_draft *draft, dk_rng *rng);
    const dk_decor *decor;       /* NULL for no traps, furniture or lights but a kit's. */
    bool has_doors;              /* Without them, `locks` is refused. */
    bool reads_layout;           /* Without it, `layout` and flows are refused. */
    bool centers_start_and_exit; /* In their rooms. Otherwise any tile is as likely. */
    bool start_is_safe;          /* Even if `monsters` overfills the other rooms. */
    bool only_locked_doors;      /* A door that gets no lock is taken away again. */
    bool fills_every_floor;      /* A kit's rooms are shared fairly among the floors. */
    bool numbers_caps_last;      /* So that the other rooms' ids have no gaps. */
    bool needs_trial;            /* It may fail by bad luck: see run_passes.h. */
} dk_style_rules;

#endif
