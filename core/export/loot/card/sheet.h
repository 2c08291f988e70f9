/* Cards laid out as a list of marks, back to front, so that the SVG and the PNG agree. When memory
 * runs out a sheet ignores further marks and remembers the failure. */
#ifndef EXPORT_LOOT_CARD_SHEET_H
#define EXPORT_LOOT_CARD_SHEET_H

#include "export/loot/picture_set.h"

#define BRIGHT "#f1ecff"
#define MUTED "#aaa3c6"
#define BORDER "#4a4368"
#define MAGIC "#8db9ff"
#define BOSS_GOLD "#f0c452"
#define CARD_GROUND "#191526"
#define PORTRAIT_GROUND "#292340"
#define ROW_GROUND "#262138"
#define SHADOW "#0e0b18"
#define GLOW_COLOR "#7a6cb8"
#define BOSS_GLOW_COLOR "#b8704e"

enum { HALO_RADIUS = 124, SHADOW_ACROSS = 78, SHADOW_DOWN = 11, CARD_CORNER = 16, ROW_CORNER = 10 };
enum { FOOTER_BASELINE = 28 };

typedef enum dk_card_mark_kind {
    MARK_GROUP,   /* Moves the marks that follow by `x` and `y`. Groups nest four deep at most. */
    MARK_END,     /* Closes `size` groups. */
    MARK_CARD,    /* A frame of `color`, with a lighter part `size` wide, if any, at its left. */
    MARK_ROW,     /* The same for an item; without a `color` it is plain. */
    MARK_TILE,    /* A tinted frame, bold if `heading`; without a `color` it is plain. */
    MARK_EMPTY,   /* A dashed frame. */
    MARK_FOOTER,  /* A bar at `y`, with `text` in its middle. */
    MARK_HALO,    /* A glow round `x` and `y`: a boss's if `heading`. */
    MARK_SHADOW,  /* On the ground at `x` and `y`. */
    MARK_PICTURE, /* Enlarged `size` times. */
    MARK_TEXT,    /* One line, with its baseline at `y`, in no more than `width`. */
    MARK_LABEL,   /* The same in small spaced capitals. */
    MARK_INDEX    /* The same for a kill's number. */
} dk_card_mark_kind;

typedef enum dk_card_anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } dk_card_anchor;

/* Lengths are in pixels, and colours are "#rrggbb". */
typedef struct dk_card_mark {
    dk_card_mark_kind kind;
    int x, y, width, height, size;
    const char *color, *text;
    dk_card_anchor anchor;
    bool heading;
    uint64_t picture;
} dk_card_mark;

typedef struct dk_card_sheet {
    dk_arena *arena;
    bool failed;
    int width, height;
    dk_card_mark *marks;
    size_t count, capacity;
    dk_picture_set pictures;
    dk_card_mark spare; /* Stands in for marks that were not kept. */
} dk_card_sheet;

/* Returns the mark's number. */
size_t dk_card_add(dk_card_sheet *sheet, dk_card_mark mark);

/* For filling in what is known only once later marks are laid out. */
static inline dk_card_mark *dk_card_mark_at(dk_card_sheet *sheet, size_t number) {
    return sheet->failed ? &sheet->spare : &sheet->marks[number];
}

/* A card for each kill, or one for several pulls. None is begun more than `max_top` from the top; a
 * footer counts the rest.
 */
dk_status dk_card_lay_out(const dk_loot_kill *kills, size_t count, int max_top, dk_arena *arena,
                          dk_card_sheet *out, dk_error *err);

#endif
