/* A banner's tiers on the drop-rate page: their rates, and their rules in words. */
#include "export/loot/odds/page.h"

static void write_name(const char *name, dk_buf *out) {
    dk_buf_put(out, "<b>");
    dk_escape_xml(out, name);
    dk_buf_put(out, "</b>");
}

static void write_rates(double next, double long_run, dk_buf *out) {
    dk_buf_put(out, "<td>");
    dk_write_percent(next, out);
    dk_buf_put(out, "</td><td><b>");
    dk_write_percent(long_run, out);
    dk_buf_put(out, "</b></td><td class=\"wide\">");
    if (long_run > 0) dk_write_rounded(1 / long_run, out);
    dk_buf_put(out, "</td></tr>\n");
}

static void write_tier_rows(const dk_loot_tier *tier, const dk_loot_tier_odds *odds, bool is_last,
                            dk_buf *out) {
    dk_buf_put(out, "<tr><th scope=\"row\">");
    dk_escape_xml(out, tier->name);
    dk_buf_put(out, "</th><td>");
    if (is_last)
        dk_buf_put(out, "the rest");
    else
        dk_write_percent(tier->chance, out);
    dk_buf_put(out, "</td>");
    write_rates(odds->chance, odds->long_run, out);
    if (!tier->featured) return;
    dk_buf_put(out, "<tr class=\"featured\"><th scope=\"row\">of which ");
    dk_escape_xml(out, tier->featured);
    dk_buf_put(out, "</th><td>");
    if (!is_last)
        dk_write_percent(tier->chance * (tier->guarantee ? tier->featured_chance : 1), out);
    dk_buf_put(out, "</td>");
    write_rates(odds->featured_chance, odds->featured_long_run, out);
}

static void write_rate_rules(const dk_loot_tier *tier, bool is_best, dk_buf *out) {
    dk_buf_put(out, "<li>The base rate is <b>");
    dk_write_percent(tier->chance, out);
    dk_buf_put(out, "</b> a pull.</li>\n");
    if (tier->step > 0) {
        dk_buf_printf(
            out,
            "<li>On pull <b>%d</b> since the last one, and on each after it, the rate rises by <b>",
            tier->soft + 1);
        dk_write_rounded(tier->step * 100, out);
        dk_buf_put(out, "</b> percentage points.</li>\n");
    }
    if (tier->hard)
        dk_buf_printf(out, "<li>Pull <b>%d</b> since the last one is sure to give it%s.</li>\n",
                      tier->hard, is_best ? "" : " or a better tier");
    if (!is_best && (tier->hard || tier->step > 0))
        dk_buf_printf(out, "<li>A better tier %s.</li>\n",
                      tier->reset_by_better
                          ? "also restarts this count"
                          : "does not restart this count, so what is due stays due");
}

static void write_featured_rules(const dk_loot_tier *tier, dk_buf *out) {
    dk_buf_put(out, "<li>It is the featured ");
    write_name(tier->featured, out);
    dk_buf_put(out, " with a chance of <b>");
    dk_write_percent(tier->guarantee ? tier->featured_chance : 1, out);
    dk_buf_put(out, "</b>.");
    if (tier->guarantee == 1)
        dk_buf_put(out, " If it is not, the next one is sure to be.");
    else if (tier->guarantee > 1)
        dk_buf_printf(out, " After <b>%d</b> in a row that are not, the next one is sure to be.",
                      tier->guarantee);
    dk_buf_put(out, "</li>\n");
}

static void write_rules(const dk_loot_banner *banner, dk_buf *out) {
    dk_buf_put(out, "<h2>Rules</h2>\n<section><p>Each pull gives exactly one tier. Where the rates "
                    "add up to more than 100%, the better tier comes first.");
    if (strcmp(banner->group, banner->name) != 0) {
        dk_buf_put(out, " Counts carry over between all the banners of the group ");
        write_name(banner->group, out);
        dk_buf_char(out, '.');
    }
    dk_buf_put(out, "</p>\n");
    for (size_t i = 0; i < banner->tier_count; i++) {
        const dk_loot_tier *tier = &banner->tiers[i];
        dk_buf_put(out, "<h3>");
        dk_escape_xml(out, tier->name);
        dk_buf_put(out, "</h3>\n<ul>\n");
        if (i + 1 < banner->tier_count)
            write_rate_rules(tier, i == 0, out);
        else
            dk_buf_put(out, "<li>Every pull that gives no better tier gives this one.</li>\n");
        if (tier->featured) write_featured_rules(tier, out);
        dk_buf_put(out, "</ul>\n");
    }
    dk_buf_put(out, "</section>\n");
}

void dk_page_write_tiers(const dk_loot_odds *odds, dk_buf *out) {
    const dk_loot_banner *banner = odds->banner;
    dk_buf_put(out,
               "<h2>Tiers</h2>\n<table class=\"tiers\">\n<thead><tr><th scope=\"col\">Tier</th>"
               "<th scope=\"col\">Base rate</th><th scope=\"col\">Next pull</th><th "
               "scope=\"col\">Long run</th>"
               "<th scope=\"col\" class=\"wide\">Mean pulls between</th></tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < banner->tier_count; i++)
        write_tier_rows(&banner->tiers[i], &odds->tiers[i], i + 1 == banner->tier_count, out);
    dk_buf_put(out, "</tbody>\n</table>\n");
    write_rules(banner, out);
}
