/* The drop-rate page. */
#include <inttypes.h>
#include <math.h>

#include "delvekit/escape.h"
#include "export/loot/odds/numbers.h"
#include "export/loot/picture_set.h"
#include "export/loot/quality_color.h"

/* Rows past this go without a picture, which bounds the page's size and the time to draw it. */
enum { MAX_PICTURED_ROWS = 1000 };

static const char style[] =
    ":root{color-scheme:light dark;--page:#f6f4fa;--panel:#fff;--ink:#211a2e;--muted:#635b7a;"
    "--rule:#e2deec;--bar:#7657d6;--tile:#ebe7f5}\n"
    "@media screen and (prefers-color-scheme:dark){:root{--page:#14111f;--panel:#1e1a2e;"
    "--ink:#f1ecff;--muted:#aaa3c6;--rule:#352f4d;--bar:#a58cff;--tile:#3a3356}}\n"
    "*{box-sizing:border-box;print-color-adjust:exact;-webkit-print-color-adjust:exact}\n"
    "body{margin:0;background:var(--page);color:var(--ink);font:16px/1.45 system-ui,sans-serif}\n"
    "main{max-width:62rem;margin:auto;padding:2.5rem 1rem}\n"
    "header{display:flex;gap:1.25rem;align-items:center}\n"
    "header p{margin:0;color:var(--bar);font-size:.8rem;font-weight:700;letter-spacing:.14em;"
    "text-transform:uppercase}\n"
    "h1{margin:0;font:700 clamp(1.6rem,6vw,2.6rem)/1.15 Georgia,serif}\n"
    "h2{margin:0 0 .3rem;font:700 1.15rem Georgia,serif}\n"
    "h1,dd,tbody th{overflow-wrap:anywhere}\n"
    "dl{display:flex;flex-wrap:wrap;gap:.5rem;margin:1.5rem 0}\n"
    "dl div,section,table{background:var(--panel);border:1px solid var(--rule);"
    "border-radius:10px}\n"
    "dl div{padding:.4rem .8rem}dd{margin:0;font-weight:600}\n"
    "dt,small,thead th,footer{color:var(--muted);font-size:.8rem;font-weight:400}\n"
    "section{margin:1.5rem 0;padding:1rem;border-left:4px solid var(--bar)}section p{margin:0}\n"
    "table{width:100%;border-spacing:0;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:.35rem .8rem;text-align:right}td{white-space:nowrap}\n"
    "thead th{position:sticky;top:0;padding-block:.7rem;background:var(--panel);"
    "border-radius:10px;font-weight:600;white-space:nowrap}\n"
    "tbody th,td{border-top:1px solid var(--rule)}\n"
    "th:first-child{text-align:left}tbody th{font-weight:600}\n"
    "tbody th div{display:flex;gap:.75rem;align-items:center}small{display:block}\n"
    "i{flex:none;width:52px;height:52px;border-radius:8px;"
    "background:var(--tile) center/48px no-repeat}\n"
    "header i{width:112px;height:112px;border-radius:16px;background-size:96px}\n"
    ".dot{display:inline-block;width:.7em;height:.7em;margin-right:.35em;border-radius:50%}\n"
    ".bar{display:block;width:8rem;height:5px;margin:.2rem 0 0 auto;border-radius:3px;"
    "background:linear-gradient(90deg,var(--bar) var(--share),var(--rule) 0)}\n"
    ".exact{max-width:13rem;white-space:normal;color:var(--muted);font-size:.8rem}\n"
    "footer{margin-top:1.5rem}footer p{margin:.3rem 0}\n"
    "@media screen and (max-width:46rem){main{padding:1.25rem .6rem}.wide{display:none}"
    "th,td{padding-inline:.4rem;font-size:.9rem}.bar{width:4rem}tbody th div{gap:.5rem}}\n"
    "@media screen and (max-width:26rem){tbody i{width:30px;height:30px;background-size:24px;"
    "image-rendering:auto!important}"
    "th,td{font-size:.8rem}}\n"
    "@media print{:root{--page:#fff;font-size:12px}body{font-size:1rem}main{padding:0}"
    "thead th{position:static}tr{break-inside:avoid}.bar{width:5rem}"
    "tbody i{width:28px;height:28px;background-size:24px;"
    "image-rendering:auto!important}}\n";

static void write_subject(const dk_loot_odds *odds, dk_buf *out) {
    const dk_loot_options *asked = &odds->options;
    dk_escape_xml(out, asked->monster      ? asked->monster
                       : asked->class_name ? asked->class_name
                                           : "Any monster");
}

/* Nothing if `text` is NULL. */
static void write_fact(const char *term, const char *text, dk_buf *out) {
    if (!text) return;
    dk_buf_printf(out, "<div><dt>%s</dt><dd>", term);
    dk_escape_xml(out, text);
    dk_buf_put(out, "</dd></div>\n");
}

static void write_amount(const char *term, int amount, const char *unit, dk_buf *out) {
    dk_buf_printf(out, "<div><dt>%s</dt><dd>%d%s</dd></div>\n", term, amount, unit);
}

static void write_conditions(const dk_loot_odds *odds, dk_buf *out) {
    const dk_loot_options *asked = &odds->options;
    dk_buf_put(out, "<dl>\n");
    write_fact("Pack", odds->pack, out);
    if (asked->monster) write_fact("Class", asked->class_name, out);
    if (asked->level != DK_LOOT_UNSET) write_amount("Level", asked->level, "", out);
    if (asked->difficulty != DK_LOOT_NO_DIFFICULTY)
        write_fact("Difficulty", dk_loot_difficulties[asked->difficulty], out);
    if (asked->rank != DK_LOOT_OWN_RANK) write_fact("Rank", dk_loot_ranks[asked->rank], out);
    write_fact("Area", asked->area, out);
    write_amount("Players", asked->players, "", out);
    if (asked->players > 1) write_amount("In the party", asked->party, "", out);
    write_amount("Magic find", asked->magic_find, "%", out);
    if (odds->max_items) write_amount("Items a kill", odds->max_items, " at most", out);
    if (!asked->cap) write_fact("Limit on items", "ignored", out);
    write_fact("Only the item", odds->filter.item, out);
    write_fact("Only the quality", odds->filter.quality, out);
    write_fact("Only the name", odds->filter.name, out);
    if (!odds->filter.fallbacks) write_fact("Failed unique and set items", "left out", out);
    dk_buf_put(out, "</dl>\n");
}

static void write_pity(const dk_loot_odds *odds, dk_buf *out) {
    const int misses = odds->options.misses;
    dk_buf_printf(out, "<section><h2>Pity</h2><p>After %d miss%s, the next kill has a <b>", misses,
                  misses == 1 ? "" : "es");
    dk_write_percent(odds->pity_chance, out);
    dk_buf_put(out, "</b> chance of a hit, which resets the counter. In the long run, <b>");
    dk_write_percent(odds->pity_long_run, out);
    dk_buf_put(out, "</b> of kills are hits.</p></section>\n");
}

static void write_item(const dk_loot_row *row, dk_picture_set *pictures, dk_buf *out) {
    dk_buf_put(out, "<th scope=\"row\"><div>");
    if (pictures)
        dk_buf_printf(out, "<i class=\"p%" PRIx64 "\"></i>",
                      dk_picture_set_add_item(pictures, row->base, row->named));
    dk_buf_put(out, "<span>");
    dk_escape_xml(out, row->named ? row->named->name : row->base->name);
    dk_buf_put(out, "<small>");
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

static void write_row(const dk_loot_row *row, bool has_pity, dk_picture_set *pictures,
                      dk_buf *out) {
    const dk_loot_chance *odds = &row->odds;
    dk_buf_put(out, "<tr>");
    write_item(row, pictures, out);
    dk_buf_put(out, "<td><b>");
    dk_write_percent(odds->chance, out);
    dk_buf_printf(out, "</b><span class=\"bar\" style=\"--share:%d%%\"></span></td><td>",
                  bar_share(odds->chance));
    if (odds->chance > 0) dk_write_rounded(1 / odds->chance, out);
    dk_buf_put(out, "</td><td class=\"wide\">");
    if (has_pity)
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

static void write_table(const dk_loot_odds *odds, dk_picture_set *pictures, dk_buf *out) {
    dk_buf_printf(out,
                  "<table>\n<thead><tr><th scope=\"col\">Item</th><th scope=\"col\">Chance</th>"
                  "<th scope=\"col\">One in</th><th scope=\"col\" class=\"wide\">%s</th>"
                  "<th scope=\"col\" class=\"wide\">Mean drops</th>"
                  "<th scope=\"col\" class=\"wide\">Exact chance</th></tr></thead>\n<tbody>\n",
                  odds->has_pity ? "Long run" : "Kills for 90%");
    for (size_t i = 0; i < odds->row_count; i++)
        write_row(&odds->rows[i], odds->has_pity, i < MAX_PICTURED_ROWS ? pictures : NULL, out);
    dk_buf_put(out, "</tbody>\n</table>\n");
}

static void write_notes(const dk_loot_odds *odds, dk_buf *out) {
    dk_buf_put(out, "<footer>\n<p><b>Chance</b> is that of at least one in a kill. A kill may drop "
                    "several things or none, so chances need not add up to 100%. Bars are on a "
                    "logarithmic scale, from one in a million.</p>\n<p class=\"wide\">");
    dk_buf_put(out, odds->has_pity
                        ? "<b>Long run</b> is the chance averaged over many kills, with pity."
                        : "<b>Kills for 90%</b> is how many it takes for nine players in ten to "
                          "see one.");
    dk_buf_put(out, " <b>Mean drops</b> counts a stack as one. <b>Exact chance</b> is left out "
                    "where the fraction is too long.</p>\n");
    if (!odds->options.monster && !odds->options.class_name)
        dk_buf_put(out, "<p>Every monster is taken to be equally likely.</p>\n");
    dk_buf_put(out,
               "<p>Computed from the tables that the game rolls, not sampled.</p>\n</footer>\n");
}

static void write_body(const dk_loot_odds *odds, dk_picture_set *pictures, dk_buf *out) {
    dk_buf_put(out, "<header>");
    if (odds->monster)
        dk_buf_printf(out, "<i class=\"p%" PRIx64 "\"></i>",
                      dk_picture_set_add_monster(pictures, odds->monster));
    dk_buf_put(out, "<div><p>Drop rates</p><h1>");
    write_subject(odds, out);
    dk_buf_put(out, "</h1></div></header>\n");
    write_conditions(odds, out);
    if (odds->has_pity) write_pity(odds, out);
    if (odds->row_count) {
        write_table(odds, pictures, out);
        write_notes(odds, out);
    } else {
        dk_buf_put(out, "<section><p>Nothing of the kind can drop here.</p></section>\n");
    }
}

dk_status dk_loot_write_odds_html(const dk_loot_odds *odds, dk_buf *out, dk_error *err) {
    dk_picture_set pictures = {.arena = out->arena};
    dk_buf body = dk_buf_in(out->arena);
    write_body(odds, &pictures, &body);
    DK_TRY(dk_buf_status(&body, err));

    dk_buf_put(out, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                    "<link rel=\"icon\" href=\"data:,\">\n<title>Drop rates: ");
    write_subject(odds, out);
    dk_buf_printf(out, "</title>\n<style>\n%s", style);
    DK_TRY(dk_picture_set_write_css(&pictures, out, err));
    dk_buf_put(out, "</style>\n</head>\n<body>\n<main>\n");
    dk_buf_bytes(out, body.data, body.size);
    dk_buf_put(out, "</main>\n</body>\n</html>\n");
    return dk_buf_status(out, err);
}
