/* The colours of a sprite's inks. */
#ifndef EXPORT_LOOT_SPRITES_PALETTE_H
#define EXPORT_LOOT_SPRITES_PALETTE_H

#include "delvekit/image.h"
#include "delvekit/rng.h"
#include "export/loot/sprites/canvas.h"
#include "export/loot/sprites/designs/designs.h"
#include "export/loot/sprites/name_words.h"

typedef struct dk_sprite_palette {
    dk_color inks[INK_COUNT];
} dk_sprite_palette;

/* A word such as "frost" or "copper" sets the colours; `rng` chooses whatever is left. */
dk_sprite_palette dk_sprite_palette_choose(const dk_name_words *name, dk_color_family family,
                                           bool scifi, dk_rng *rng);

dk_color dk_sprite_palette_color(const dk_sprite_palette *palette, dk_sprite_pixel pixel);

#endif
