/* Loot for people to look at: sprites, cards, and odds as a page or a spreadsheet.
 * Writers append to `out` and take any memory that they need from its arena. */
#ifndef DELVEKIT_LOOT_EXPORT_H
#define DELVEKIT_LOOT_EXPORT_H

#include "delvekit/image.h"
#include "delvekit/loot.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DK_LOOT_SPRITE_SIDE = 48,
    /* A card shows this many at most, and says how many more there were. */
    DK_MAX_LOOT_CARD_KILLS = 50,
    DK_MAX_LOOT_CARD_ITEMS = 12, /* Of each kill. */
    /* Bytes of the pack's own pictures in one card or page. Past that, sprites stand in. */
    DK_MAX_LOOT_PICTURE_BYTES = 8 << 20,
    DK_MAX_LOOT_PAINTED_PIXELS = 16 << 20 /* The same for their pixels, in a PNG card. */
};

/* A sprite on a transparent ground, drawn from the words of the name and type alone. */
dk_status dk_loot_draw_monster(const dk_loot_monster *monster, dk_arena *arena, dk_image *out,
                               dk_error *err);

/* `named` is the unique or set item that the base item has become, or NULL. */
dk_status dk_loot_draw_item(const dk_loot_base *base, const dk_loot_named *named, dk_arena *arena,
                            dk_image *out, dk_error *err);

/* One self-contained SVG picture, with a card for each kill. */
dk_status dk_loot_write_svg(const dk_loot_kill *kills, size_t count, dk_buf *out, dk_error *err);

/* The same cards as one PNG, in our own lettering. A pack's own pictures are used if they are PNG.
 */
dk_status dk_loot_write_png(const dk_loot_kill *kills, size_t count, dk_buf *out, dk_error *err);

/* A self-contained page of drop rates, with no script. */
dk_status dk_loot_write_odds_html(const dk_loot_odds *odds, dk_buf *out, dk_error *err);

/* The same, given the pack that `odds` came from, so that a banner's page also has its forecast
 * and says which tier gives each item. */
dk_status dk_loot_write_odds_page(const dk_loot_pack *pack, const dk_loot_odds *odds, dk_buf *out,
                                  dk_error *err);

/* UTF-8 with a byte order mark, and CRLF line ends. */
dk_status dk_loot_write_odds_csv(const dk_loot_odds *odds, dk_buf *out, dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
