/* The pictures of one card or page, each held once however often it is shown. */
#ifndef EXPORT_LOOT_PICTURE_SET_H
#define EXPORT_LOOT_PICTURE_SET_H

#include "delvekit/loot_export.h"

/* The picture of a monster, or else of an item. */
typedef struct dk_picture_entry {
    const dk_loot_monster *monster;
    const dk_loot_base *base;
    const dk_loot_named *named;
    const dk_loot_picture *picture; /* The pack's own, or NULL to draw a sprite. */
    uint64_t id;     /* From its content, so that cards pasted into one page do not clash. */
    dk_image pixels; /* Once it has been painted. */
} dk_picture_entry;

/* Starts as `{.arena = arena}`. */
typedef struct dk_picture_set {
    dk_arena *arena;
    dk_picture_entry *entries;
    size_t count, capacity;
    size_t picture_bytes;
    int64_t painted_pixels;
    bool failed; /* Memory ran out. */
} dk_picture_set;

/* These return the picture's id. */
uint64_t dk_picture_set_add_monster(dk_picture_set *pictures, const dk_loot_monster *monster);
uint64_t dk_picture_set_add_item(dk_picture_set *pictures, const dk_loot_base *base,
                                 const dk_loot_named *named);

/* SVG definitions with the ids "p" + id in hexadecimal, each the size of a sprite. */
dk_status dk_picture_set_write_svg(const dk_picture_set *pictures, dk_buf *out, dk_error *err);

/* Lays a picture over a square of `image`. A sprite stands in for a pack's picture unless that is a
 * sound PNG within DK_MAX_LOOT_PAINTED_PIXELS. */
dk_status dk_picture_set_paint(dk_picture_set *pictures, uint64_t id, dk_image *image,
                               dk_image_box square, dk_error *err);

/* CSS rules that give a background to classes named in the same way. */
dk_status dk_picture_set_write_css(const dk_picture_set *pictures, dk_buf *out, dk_error *err);

#endif
