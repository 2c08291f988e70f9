/* The pictures of one card or page, each held once however often it is shown. */
#ifndef EXPORT_LOOT_PICTURE_SET_H
#define EXPORT_LOOT_PICTURE_SET_H

#include "delvekit/loot_export.h"

/* A monster, or else an item. */
typedef struct dk_exhibit {
    const dk_loot_monster *monster;
    const dk_loot_base *base;
    const dk_loot_named *named;
    const dk_loot_picture *picture; /* The pack's own, or NULL to draw a sprite. */
    uint64_t id; /* From its content, so that cards pasted into one page do not clash. */
} dk_exhibit;

/* Starts as `{.arena = arena}`. */
typedef struct dk_gallery {
    dk_arena *arena;
    dk_exhibit *exhibits;
    size_t count, capacity;
    size_t picture_bytes;
    bool failed; /* Memory ran out. */
} dk_gallery;

/* These return the exhibit's id. */
uint64_t dk_gallery_add_monster(dk_gallery *gallery, const dk_loot_monster *monster);
uint64_t dk_gallery_add_item(dk_gallery *gallery, const dk_loot_base *base,
                             const dk_loot_named *named);

/* SVG definitions with the ids "p" + id in hexadecimal, each the size of a sprite. */
dk_status dk_gallery_write_svg(const dk_gallery *gallery, dk_buf *out, dk_error *err);

/* CSS rules that give a background to classes named in the same way. */
dk_status dk_gallery_write_css(const dk_gallery *gallery, dk_buf *out, dk_error *err);

#endif
