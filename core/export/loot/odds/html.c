/* The drop-rate page. */
#include <math.h>
#include <stdlib.h>

#include "export/loot/odds/page.h"
#include "export/loot/quality_color.h"

/* Rows past this go without a picture, which bounds the page's size and the time to draw it. */
enum { MAX_PICTURED_ROWS = 1000 };

static void write_subject(const dk_loot_odds *odds, dk_buf *out) {
    const dk_loot_options *asked = &odds->options;
    dk_escape_xml(out, odds->banner        ? odds->banner->name
                       : asked->monster    ? asked->monster
                       : asked->class_name ? asked->class_name
                                           : "Any monster");
}

static void write_pity(const dk_odds_page *page, dk_buf *out) {
    const dk_loot_odds *odds = page->odds;
    const int misses = odds->options.misses;
    dk_buf_printf(out, "<section><h2>Pity</h2><p>After %d miss%s, the next %s has a <b>", misses,
                  misses == 1 ? "" : "es", page->unit);
    dk_write_percent(odds->pity_chance, out);
    dk_buf_put(out, "</b> chance of a hit, which resets the counter. In the long run, <b>");
    dk_write_percent(odds->pity_long_run, out);
    dk_buf_printf(out, "</b> of %ss are hits.</p></section>\n", page->unit);
}

/* Adds to the small line under an item's name, which began at `start`. */
static void write_remark(const char *remark, size_t start, dk_buf *out) {
    if (out->size > start) dk_buf_put(out, " · ");
    dk_escape_xml(out, remark);
}

static bool drops_once(const dk_loot_row *row) {
    return row->base->once || (row->named && row->named->once);
}

static void write_remarks(const dk_odds_page *page, const dk_loot_row *row, size_t start,
                          dk_buf *out) {
    const dk_loot_banner *banner = page->odds->banner;
    const dk_row_source source =
        page->sources ? page->sources[row - page->odds->rows] : (dk_row_source){0};
    for (size_t i = 0; source.tiers >> i; i++)
        if (source.tiers >> i & 1) write_remark(banner->tiers[i].name, start, out);
    if (source.featured) write_remark("featured", start, out);
    if (drops_once(row)) write_remark("drops only once", start, out);
}

static void write_item(dk_odds_page *page, const dk_loot_row *row, bool pictured, dk_buf *out) {
    dk_buf_put(out, "<th scope=\"row\"><div>");
    if (pictured) write_item_picture(page, row, out);
    dk_buf_put(out, "<span>");
    dk_escape_xml(out, row_name(row));
    dk_buf_put(out, "<small>");
    const size_t start = out->size;
    if (row->quality) {
        const char *color = dk_quality_color(row->quality);
        if (color) dk_buf_printf(out, "<span class=\"dot\" style=\"background:%s\"></span>", color);
        dk_escape_xml(out, row->quality->name);
        dk_buf_char(out, ' ');
    }
    if (row->named)
        dk_escape_xml(out, row->base->name);
    else if (strcmp(row->base->kind, "misc") != 0)
        dk_escape_xml(out, row->base->kind);
    write_remarks(page, row, start, out);
    dk_buf_put(out, "</small></span></div></th>");
}

/* A tenth of the chance is a sixth of the bar shorter, so rare things can still be compared. */
static int bar_share(double chance) {
    const double share = chance > 0 ? 100 + log10(chance) * 100 / 6 : 0;
    return share < 1 ? 1 : (int)share;
}

static double kills_for_nine_in_ten(double chance) {
    /* The slack keeps a rounding error from adding a whole kill. */
    return chance >= 0.9 ? 1 : ceil(log(0.1) / log1p(-chance) - 1e-9);
}

/* A phone has room for three columns, and a banner's long run matters more than its "one in". */
static const char *wide_if(bool is_wide) {
    return is_wide ? " class=\"wide\"" : "";
}

static bool has_long_run(const dk_loot_odds *odds) {
    return odds->has_pity || odds->banner;
}

static void write_row(dk_odds_page *page, const dk_loot_row *row, bool pictured, dk_buf *out) {
    const bool is_banner = page->odds->banner;
    const dk_loot_chance *odds = &row->odds;
    dk_buf_put(out, "<tr>");
    write_item(page, row, pictured, out);
    dk_buf_put(out, "<td><b>");
    dk_write_percent(odds->chance, out);
    dk_buf_printf(out, "</b><span class=\"bar\" style=\"--share:%d%%\"></span></td><td%s>",
                  bar_share(odds->chance), wide_if(is_banner));
    if (odds->chance > 0) dk_write_rounded(1 / odds->chance, out);
    dk_buf_printf(out, "</td><td%s>", wide_if(!is_banner));
    if (has_long_run(page->odds))
        dk_write_percent(row->long_run.chance, out);
    else if (odds->chance > 0)
        dk_write_rounded(kills_for_nine_in_ten(odds->chance), out);
    dk_buf_put(out, "</td><td class=\"wide\">");
    dk_write_rounded(odds->expected, out);
    dk_buf_put(out, "</td><td class=\"wide exact\">");
    if (odds->denominator)
        dk_buf_printf(out, "%" PRIu64 "/<wbr>%" PRIu64, odds->numerator, odds->denominator);
    else
        dk_buf_put(out, "–");
    dk_buf_put(out, "</td></tr>\n");
}

typedef struct ranked_row {
    const dk_loot_row *row;
    unsigned rank;
} ranked_row;

static int by_rank(const void *left, const void *right) {
    const ranked_row *a = left, *b = right;
    if (a->rank != b->rank) return a->rank < b->rank ? -1 : 1;
    return (a->row > b->row) - (a->row < b->row);
}

/* A banner's rows go by tier, featured drops first; any others stay in order. */
static const ranked_row *rank_rows(const dk_odds_page *page, dk_arena *arena) {
    const size_t count = page->odds->row_count;
    ranked_row *ranked = DK_NEW(arena, ranked_row, count);
    for (size_t i = 0; ranked && i < count; i++) {
        const dk_row_source source = page->sources ? page->sources[i] : (dk_row_source){0};
        const unsigned best = (unsigned)__builtin_ctz(source.tiers | 1u << DK_MAX_LOOT_TIERS);
        ranked[i] = (ranked_row){&page->odds->rows[i], 2 * best + !(source.featured >> best & 1)};
    }
    if (ranked) qsort(ranked, count, sizeof *ranked, by_rank);
    return ranked;
}

static void write_table(dk_odds_page *page, dk_buf *out) {
    const dk_loot_odds *odds = page->odds;
    const bool is_banner = odds->banner;
    if (is_banner) dk_buf_put(out, "<h2>Every item</h2>\n");
    dk_buf_printf(out,
                  "<table>\n<thead><tr><th scope=\"col\">Item</th><th scope=\"col\">%s</th>"
                  "<th scope=\"col\"%s>One in</th><th scope=\"col\"%s>%s%s</th>"
                  "<th scope=\"col\" class=\"wide\">Mean drops</th>"
                  "<th scope=\"col\" class=\"wide\">Exact chance</th></tr></thead>\n<tbody>\n",
                  is_banner ? "Next pull" : "Chance", wide_if(is_banner), wide_if(!is_banner),
                  has_long_run(odds) ? "Long run" : page->units,
                  has_long_run(odds) ? "" : " for 90%");
    const ranked_row *ranked = rank_rows(page, out->arena);
    if (!ranked) out->failed = true;
    for (size_t i = 0; ranked && i < odds->row_count; i++)
        write_row(page, ranked[i].row, i < MAX_PICTURED_ROWS, out);
    dk_buf_put(out, "</tbody>\n</table>\n");
}

static void write_notes(const dk_odds_page *page, dk_buf *out) {
    const dk_loot_odds *odds = page->odds;
    if (odds->banner)
        dk_buf_put(out, "<footer>\n<p><b>Next pull</b> is the chance of at least one in a pull, at "
                        "the counters "
                        "above. <b>Long run</b> is that chance averaged over many pulls, with "
                        "every rule counted.");
    else
        dk_buf_printf(out,
                      "<footer>\n<p><b>Chance</b> is that of at least one in a %s. A %s may drop "
                      "several things or none, so chances need not add up to 100%%.",
                      page->unit, page->unit);
    dk_buf_put(out,
               " Bars are on a logarithmic scale, from one in a million.</p>\n<p class=\"wide\">");
    if (odds->has_pity && !odds->banner)
        dk_buf_printf(out, "<b>Long run</b> is the chance averaged over many %ss, with pity. ",
                      page->unit);
    if (!has_long_run(odds))
        dk_buf_printf(
            out, "<b>%s for 90%%</b> is how many it takes for nine players in ten to see one. ",
            page->units);
    dk_buf_put(out, "<b>Mean drops</b> counts a stack as one. <b>Exact chance</b> is left out "
                    "where the fraction is too long.</p>\n");
    bool any_once = false;
    for (size_t i = 0; i < odds->row_count; i++) any_once |= drops_once(&odds->rows[i]);
    if (any_once)
        dk_buf_put(out, "<p>An item that drops only once then leaves the tables, which changes the "
                        "chances of the others. Those here hold until then.</p>\n");
    if (!odds->options.monster && !odds->options.class_name && !odds->banner)
        dk_buf_put(out, odds->weighted ? "<p>Each monster is met as often as its weight says.</p>\n"
                                       : "<p>Every monster is taken to be equally likely.</p>\n");
    dk_buf_put(out,
               "<p>Computed from the tables that the game rolls, not sampled.</p>\n</footer>\n");
}

static dk_status write_body(dk_odds_page *page, dk_buf *out, dk_error *err) {
    const dk_loot_odds *odds = page->odds;
    dk_buf_put(out, "<header>");
    if (odds->monster)
        dk_buf_printf(out, "<i class=\"p%" PRIx64 "\"></i>",
                      dk_picture_set_add_monster(&page->pictures, odds->monster));
    if (page->sources) write_item_picture(page, dk_page_prize(page), out);
    dk_buf_put(out, "<div><p>Drop rates</p><h1>");
    write_subject(odds, out);
    dk_buf_put(out, "</h1></div></header>\n");
    dk_page_write_conditions(page, out);
    if (odds->has_pity) write_pity(page, out);
    if (odds->banner) dk_page_write_tiers(odds, out);
    if (page->sources) DK_TRY(dk_page_write_forecasts(page, out, err));
    if (odds->row_count) {
        write_table(page, out);
        write_notes(page, out);
    } else {
        dk_buf_put(out, "<section><p>Nothing of the kind can drop here.</p></section>\n");
    }
    return dk_buf_status(out, err);
}

dk_status dk_loot_write_odds_page(const dk_loot_pack *pack, const dk_loot_odds *odds, dk_buf *out,
                                  dk_error *err) {
    const bool is_class = odds->options.class_name && !odds->options.monster;
    dk_odds_page page = {.pack = pack,
                         .odds = odds,
                         .unit = odds->banner ? "pull"
                                 : is_class   ? "roll"
                                              : "kill",
                         .units = odds->banner ? "Pulls"
                                  : is_class   ? "Rolls"
                                               : "Kills",
                         .pictures.arena = out->arena};
    if (pack && odds->banner && odds->row_count)
        DK_TRY(dk_page_find_sources(&page, out->arena, err));
    dk_buf body = dk_buf_in(out->arena);
    DK_TRY(write_body(&page, &body, err));

    dk_buf_put(out, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                    "<link rel=\"icon\" href=\"data:,\">\n<title>Drop rates: ");
    write_subject(odds, out);
    dk_buf_printf(out, "</title>\n<style>\n%s%s", dk_page_style,
                  odds->banner ? dk_banner_page_style : "");
    DK_TRY(dk_picture_set_write_css(&page.pictures, out, err));
    dk_buf_put(out, "</style>\n</head>\n<body>\n<main>\n");
    dk_buf_bytes(out, body.data, body.size);
    dk_buf_put(out, "</main>\n</body>\n</html>\n");
    return dk_buf_status(out, err);
}

dk_status dk_loot_write_odds_html(const dk_loot_odds *odds, dk_buf *out, dk_error *err) {
    return dk_loot_write_odds_page(NULL, odds, out, err);
}
