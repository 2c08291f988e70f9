/* The wait for a banner's prizes on the drop-rate page: a few figures, and a chart. */
#include <math.h>

#include "export/loot/odds/page.h"

enum {
    MAX_FORECASTS = 4,
    SHORTEST_CHART = 10,
    MAX_POINTS = 400,
    MAX_TICKS = 6,
    CHART_HEIGHT = 1000
};

static void write_pulls(const char *term, int64_t pulls, const char *otherwise, dk_buf *out) {
    dk_buf_printf(out, "<div><dt>%s</dt><dd>", term);
    if (pulls) dk_write_grouped((uint64_t)pulls, out);
    dk_buf_printf(out, "%s</dd></div>\n", !pulls ? otherwise : pulls == 1 ? " pull" : " pulls");
}

static void write_figures(const dk_loot_forecast *forecast, dk_buf *out) {
    dk_buf_put(out, "<dl>\n<div><dt>On average</dt><dd>");
    if (isfinite(forecast->mean)) dk_write_rounded(forecast->mean, out);
    dk_buf_put(out, !isfinite(forecast->mean) ? "–" : forecast->mean == 1 ? " pull" : " pulls");
    dk_buf_put(out, "</dd></div>\n");
    write_pulls("Half of players", forecast->median, "–", out);
    write_pulls("9 in 10 players", forecast->p90, "–", out);
    write_pulls("99 in 100 players", forecast->p99, "–", out);
    write_pulls("At most", forecast->sure, "No limit", out);
    dk_buf_put(out, "</dl>\n");
}

/* 1, 2 or 5 times a power of ten. */
static size_t tick_step(size_t span) {
    static const size_t leads[] = {1, 2, 5};
    for (size_t power = 1;; power *= 10)
        for (size_t i = 0; i < DK_COUNT(leads); i++)
            if (span / (leads[i] * power) < MAX_TICKS) return leads[i] * power;
}

static void write_axes(size_t span, dk_buf *out) {
    for (int percent = 0; percent <= 100; percent += 25)
        dk_buf_printf(out,
                      "<line x2=\"100%%\" y1=\"%d%%\" y2=\"%d%%\"/><text x=\"-6\" y=\"%d%%\" "
                      "dy=\"4\" text-anchor=\"end\">%d%%</text>\n",
                      100 - percent, 100 - percent, 100 - percent, percent);
    for (size_t pulls = 0; pulls <= span; pulls += tick_step(span)) {
        const size_t place = pulls * 1000 / span;
        dk_buf_printf(out, "<text x=\"%zu.%zu%%\" y=\"100%%\" dy=\"18\" text-anchor=\"middle\">",
                      place / 10, place % 10);
        dk_write_grouped(pulls, out);
        dk_buf_put(out, "</text>\n");
    }
}

static void write_curve(const dk_loot_forecast *forecast, const char *ending, dk_buf *out) {
    const size_t span = forecast->kills, points = span < MAX_POINTS ? span : MAX_POINTS;
    dk_buf_printf(out, "<path d=\"M0 %d", CHART_HEIGHT);
    for (size_t i = 1; i <= points; i++) {
        const size_t pulls = span * i / points;
        dk_buf_printf(out, " %zu %d", pulls,
                      (int)(CHART_HEIGHT * (1 - forecast->within[pulls - 1]) + 0.5));
    }
    dk_buf_printf(out, "%s\"/>", ending);
}

/* The curve is stretched to the page's width; its labels are outside it, and keep their size. */
static void write_chart(const dk_loot_forecast *forecast, dk_buf *out) {
    dk_buf_put(out,
               "<figure><figcaption>The chance of having one, by the number of pulls</figcaption>\n"
               "<svg role=\"img\" aria-label=\"A chart of the figures above\">\n");
    write_axes(forecast->kills, out);
    dk_buf_printf(out,
                  "<svg viewBox=\"0 0 %zu %d\" preserveAspectRatio=\"none\" overflow=\"visible\">",
                  forecast->kills, CHART_HEIGHT);
    write_curve(forecast, "V1000z", out);
    write_curve(forecast, "", out);
    dk_buf_put(out, "</svg></svg></figure>\n");
}

/* The chart runs to the longest wait, or where there is none or it is far off, to that of 99 in
 * 100. */
static dk_status forecast_row(const dk_odds_page *page, const dk_loot_row *row, dk_arena *arena,
                              dk_loot_forecast *out, dk_error *err) {
    dk_loot_filter filter = page->odds->filter;
    filter.item = row->named ? NULL : row->base->code ? row->base->code : row->base->name;
    filter.name = row->named ? row->named->name : NULL;
    filter.quality = row->quality && !row->named ? row->quality->name : NULL;
    const dk_loot_options *options = &page->odds->options;
    DK_TRY(
        dk_loot_compute_forecast(page->pack, options, &filter, 1, SHORTEST_CHART, arena, out, err));
    const int64_t span = out->sure && out->sure <= 2 * out->p99 ? out->sure : out->p99;
    if (span <= SHORTEST_CHART) return DK_OK;
    return dk_loot_compute_forecast(page->pack, options, &filter, 1,
                                    span < DK_MAX_LOOT_FORECAST_KILLS ? (int)span
                                                                      : DK_MAX_LOOT_FORECAST_KILLS,
                                    arena, out, err);
}

static dk_status write_forecast(dk_odds_page *page, const dk_loot_row *row, dk_buf *out,
                                dk_error *err) {
    dk_loot_forecast forecast;
    const dk_status status = forecast_row(page, row, out->arena, &forecast, err);
    if (status == DK_ERR_NO_MEMORY) return status;
    dk_buf_put(out, "<section class=\"wait\"><div>");
    write_item_picture(page, row, out);
    dk_buf_put(out, "<h3>");
    dk_escape_xml(out, row_name(row));
    dk_buf_put(out, "<small>Pulls until the first ");
    if (row->quality) dk_escape_xml(out, row->quality->name);
    dk_buf_printf(out, "%sone, from the counters above</small></h3></div>\n",
                  row->quality ? " " : "");
    if (status == DK_OK && !isfinite(forecast.mean) && forecast.within[forecast.kills - 1] == 0 &&
        row->long_run.chance == 0) {
        dk_buf_put(out, "<p>This banner does not give it.</p>\n");
    } else if (status == DK_OK) {
        write_figures(&forecast, out);
        write_chart(&forecast, out);
    } else {
        dk_buf_put(out, "<p>There is no forecast: ");
        dk_escape_xml(out, err->cause);
        dk_buf_put(out, ".</p>\n");
    }
    dk_buf_put(out, "</section>\n");
    return DK_OK;
}

dk_status dk_page_write_forecasts(dk_odds_page *page, dk_buf *out, dk_error *err) {
    const dk_loot_row *prize = dk_page_prize(page);
    dk_buf_put(out, "<h2>How long it takes</h2>\n");
    DK_TRY(write_forecast(page, prize, out, err));
    for (size_t i = page->odds->row_count, written = 1; i-- && written < MAX_FORECASTS;) {
        const dk_loot_row *row = &page->odds->rows[i];
        if (row == prize || !page->sources[i].featured) continue;
        DK_TRY(write_forecast(page, row, out, err));
        written++;
    }
    return DK_OK;
}
