/* Which of a banner's tiers give each row of its odds. */
#include "export/loot/odds/page.h"

/* Everything that a tier's drop can give, be it a class, an item or a named item. */
static dk_status odds_of_drop(const dk_odds_page *page, const char *drop, dk_arena *arena,
                              dk_loot_odds *out, dk_error *err) {
    const dk_loot_options options = page->odds->options;
    dk_loot_filter filter = dk_loot_filter_defaults();
    if (dk_loot_check_class(page->pack, drop, err) == DK_OK) {
        dk_loot_options of_class = options;
        of_class.class_name = drop;
        of_class.banner = NULL;
        of_class.counters = (dk_value_list){0};
        of_class.misses = DK_LOOT_UNSET;
        DK_TRY(dk_loot_compute_odds(page->pack, &of_class, &filter, arena, out, err));
        /* The item "Gold" can live beside a class "gold". */
        if (!strcmp(out->options.class_name, drop) || !dk_loot_has_item(page->pack, drop))
            return DK_OK;
    }
    filter.item = drop;
    const dk_status status = dk_loot_compute_odds(page->pack, &options, &filter, arena, out, err);
    if (status != DK_ERR_NOT_FOUND) return status;
    filter.item = NULL;
    filter.name = drop;
    return dk_loot_compute_odds(page->pack, &options, &filter, arena, out, err);
}

static dk_status mark_rows(dk_odds_page *page, const char *drop, dk_row_source mark,
                           dk_arena *arena, dk_error *err) {
    dk_loot_odds given;
    DK_TRY(odds_of_drop(page, drop, arena, &given, err));
    for (size_t i = 0; i < page->odds->row_count; i++) {
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        const dk_loot_row *row = &page->odds->rows[i];
        for (const dk_loot_row *gift = given.rows; gift < DK_END(given.rows, given.row_count);
             gift++) {
            if (gift->base != row->base || (gift->named && row->named && gift->named != row->named))
                continue;
            page->sources[i].tiers |= mark.tiers;
            /* A row for every copy of a base item is more than its one featured named item. */
            if (!gift->named || row->named) page->sources[i].featured |= mark.featured;
        }
    }
    return DK_OK;
}

dk_status dk_page_find_sources(dk_odds_page *page, dk_arena *arena, dk_error *err) {
    const dk_loot_banner *banner = page->odds->banner;
    page->sources = DK_NEW(arena, dk_row_source, page->odds->row_count);
    if (!page->sources) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < banner->tier_count; i++) {
        const dk_loot_tier *tier = &banner->tiers[i];
        const unsigned bit = 1u << i;
        DK_TRY(mark_rows(page, tier->drop, (dk_row_source){bit, 0}, arena, err));
        if (tier->featured)
            DK_TRY(mark_rows(page, tier->featured, (dk_row_source){bit, bit}, arena, err));
    }
    return DK_OK;
}

const dk_loot_row *dk_page_prize(const dk_odds_page *page) {
    const dk_loot_odds *odds = page->odds;
    const dk_loot_row *prize = NULL;
    int best_tier = 0;
    for (size_t i = 0; i < odds->row_count; i++) {
        const dk_loot_row *row = &odds->rows[i];
        const int tier = __builtin_ctz(page->sources[i].featured | 1u << DK_MAX_LOOT_TIERS);
        if (prize && (tier > best_tier ||
                      (tier == best_tier && row->long_run.chance >= prize->long_run.chance)))
            continue;
        prize = row;
        best_tier = tier;
    }
    return prize;
}
