/* Turns a floor into a scene. Each part below is drawn over the last. */
#ifndef DELVEKIT_EXPORT_DUNGEON_PICTURE_DRAWING_H
#define DELVEKIT_EXPORT_DUNGEON_PICTURE_DRAWING_H

#include "delvekit/dungeon_export.h"
#include "export/draw/stroke_font.h"
#include "export/dungeon/art/icons.h"
#include "export/dungeon/floor/floor_plan.h"
#include "export/dungeon/floor/monster_letters.h"

typedef enum dk_drawing_kind {
    DK_DRAWING_PAGE,       /* Everything, in a frame, with a legend. */
    DK_DRAWING_KEY_PAGE,   /* The same, for a keyed dungeon, which has the names itself. */
    DK_DRAWING_GRID,       /* Everything, on exactly the dungeon's tiles. */
    DK_DRAWING_BATTLE_MAP, /* The same tiles, with only scenery that is no secret. */
} dk_drawing_kind;

typedef struct dk_drawing {
    dk_drawing_kind kind;
    dk_theme theme;
    /* Numbers every room, tells monsters apart and has a scale. Version 1's pictures do not. */
    bool annotated;
    int zoom; /* A larger map is seen from further off, so its writing grows, to this percentage. */
    dk_monster_letters letters; /* If annotated. */
    dk_floor_plan plan;
    dk_scene scene;
    dk_icons icons;
    dk_stroke_font font;
    int tile_size;
} dk_drawing;

/* Fills `*out`, which must then stay where it is. */
dk_status dk_drawing_make(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                          dk_drawing_kind kind, dk_arena *arena, dk_drawing *out, dk_error *err);

/* Appends the drawing as a PNG. */
dk_status dk_drawing_write_png(const dk_drawing *drawing, dk_buf *out, dk_error *err);

/* The rock, walls, floor and grid. */
void dk_drawing_add_ground(dk_drawing *drawing, const dk_outline *outline);
void dk_drawing_add_hatching(dk_drawing *drawing);

bool dk_drawing_numbers_room(const dk_drawing *drawing, const dk_room *room);
void dk_drawing_add_room_numbers(dk_drawing *drawing);

/* Doors, stairs and entities. */
void dk_drawing_add_water(dk_drawing *drawing);
void dk_drawing_add_contents(dk_drawing *drawing);

/* The token of the monsters of that letter. */
void dk_drawing_add_monster_token(dk_drawing *drawing, char letter, dk_symbol_instance instance);

void dk_drawing_add_lock_names(dk_drawing *drawing);

/* Sets the scene's page, and draws the frame and a legend of the icons used so far. */
void dk_drawing_add_page(dk_drawing *drawing);

#endif
