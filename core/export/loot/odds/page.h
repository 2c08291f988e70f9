/* What the parts of the drop-rate page share. */
#ifndef EXPORT_LOOT_ODDS_PAGE_H
#define EXPORT_LOOT_ODDS_PAGE_H

#include <inttypes.h>

#include "delvekit/escape.h"
#include "export/loot/odds/numbers.h"
#include "export/loot/picture_set.h"

/* Where a banner's item comes from. */
typedef struct dk_row_source {
    unsigned tiers, featured; /* A bit for each tier that gives it, and that features it. */
} dk_row_source;

typedef struct dk_odds_page {
    const dk_loot_pack *pack; /* Or NULL. */
    const dk_loot_odds *odds;
    const char *unit, *units; /* "kill", "roll" or "pull"; and its plural, with a capital. */
    dk_row_source *sources;   /* One for each row; NULL without both a banner and a pack. */
    dk_picture_set pictures;
} dk_odds_page;

static inline void write_item_picture(dk_odds_page *page, const dk_loot_row *row, dk_buf *out) {
    dk_buf_printf(out, "<i class=\"p%" PRIx64 "\"></i>",
                  dk_picture_set_add_item(&page->pictures, row->base, row->named));
}

static inline const char *row_name(const dk_loot_row *row) {
    return row->named ? row->named->name : row->base->name;
}

/* The page's rules of style; a banner's page has the second as well. */
extern const char dk_page_style[], dk_banner_page_style[];

/* What the odds were computed for. */
void dk_page_write_conditions(const dk_odds_page *page, dk_buf *out);

/* Fills in `sources`. */
dk_status dk_page_find_sources(dk_odds_page *page, dk_arena *arena, dk_error *err);

/* A banner's tiers, and its rules in words. */
void dk_page_write_tiers(const dk_loot_odds *odds, dk_buf *out);

/* The row that a banner is about: the best tier's featured drop, or else the rarest. NULL if there
 * are no rows. */
const dk_loot_row *dk_page_prize(const dk_odds_page *page);

/* The wait for the prize, and for a few more featured drops. */
dk_status dk_page_write_forecasts(dk_odds_page *page, dk_buf *out, dk_error *err);

#endif
