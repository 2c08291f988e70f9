/* Odds, simulations, sources and forecasts as JSON, and as tables for a terminal. */
#include <inttypes.h>
#include <math.h>

#include "delvekit/json.h"
#include "loot/write/lists.h"

/* ---- JSON */

static void write_if_any(dk_buf *out, const char *key, const char *text) {
    if (text) dk_json_string(out, key, text);
}

static void write_chance(const dk_loot_chance *odds, dk_buf *out) {
    dk_json_double(out, "chance", odds->chance);
    dk_json_double(out, "expected", odds->expected);
    if (!odds->denominator) return;
    dk_json_key(out, "fraction");
    dk_buf_printf(out, "\"%" PRIu64 "/%" PRIu64 "\"", odds->numerator, odds->denominator);
}

static void write_long_run(const dk_loot_chance *odds, dk_buf *out) {
    dk_json_object(out, "long_run");
    write_chance(odds, out);
    dk_json_end_object(out);
}

static void write_setting(dk_loot_difficulty difficulty, dk_loot_rank rank, const char *area,
                          dk_buf *out) {
    if (difficulty != DK_LOOT_NO_DIFFICULTY)
        dk_json_string(out, "difficulty", dk_loot_difficulties[difficulty]);
    if (rank != DK_LOOT_OWN_RANK) dk_json_string(out, "rank", dk_loot_ranks[rank]);
    write_if_any(out, "area", area);
}

static void write_conditions(const dk_loot_odds *odds, dk_buf *out) {
    const dk_loot_options *options = &odds->options;
    dk_json_string(out, "pack", odds->pack);
    write_if_any(out, "monster", options->monster);
    write_if_any(out, "class", options->class_name);
    write_if_any(out, "banner", options->banner);
    if (options->level != DK_LOOT_UNSET) dk_json_int(out, "level", options->level);
    write_setting(options->difficulty, options->rank, options->area, out);
    if (odds->max_items) dk_json_int(out, "max_items", odds->max_items);
    dk_loot_write_context(&odds->context, out);
    if (options->exclude.count) dk_write_names(options->exclude, out, "exclude");
    if (odds->banner) dk_loot_write_counters(odds->banner, odds->counters, out);
    if (!odds->has_pity) return;
    dk_json_object(out, "pity");
    dk_json_int(out, "misses", options->misses);
    dk_json_double(out, "chance", odds->pity_chance);
    dk_json_double(out, "long_run", odds->pity_long_run);
    dk_json_end_object(out);
}

static void write_share(const dk_loot_odds *odds, double chance, double long_run, int64_t count,
                        dk_buf *out) {
    dk_json_double(out, "chance", chance);
    dk_json_double(out, "long_run", long_run);
    if (odds->kills) dk_json_int(out, "count", count);
}

static void write_tiers(const dk_loot_odds *odds, dk_buf *out) {
    if (!odds->banner) return;
    dk_json_array(out, "tiers");
    for (size_t i = 0; i < odds->banner->tier_count; i++) {
        const dk_loot_tier *rules = &odds->banner->tiers[i];
        const dk_loot_tier_odds *tier = &odds->tiers[i];
        dk_json_object(out, NULL);
        dk_json_string(out, "name", rules->name);
        write_share(odds, tier->chance, tier->long_run, tier->count, out);
        if (rules->featured) {
            dk_json_object(out, "featured");
            dk_json_string(out, "drop", rules->featured);
            write_share(odds, tier->featured_chance, tier->featured_long_run, tier->featured_count,
                        out);
            dk_json_end_object(out);
        }
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

static void open_row(const dk_loot_row *row, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_string(out, "base", row->base->name);
    write_if_any(out, "code", row->base->code);
    if (row->quality) dk_json_string(out, "quality", row->quality->name);
    if (row->named) dk_json_string(out, "name", row->named->name);
}

void dk_loot_write_odds(const dk_loot_odds *odds, dk_buf *out) {
    write_conditions(odds, out);
    write_tiers(odds, out);
    dk_json_array(out, "items");
    for (size_t i = 0; i < odds->row_count; i++) {
        const dk_loot_row *row = &odds->rows[i];
        open_row(row, out);
        write_chance(&row->odds, out);
        if (odds->has_pity || odds->banner) write_long_run(&row->long_run, out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

void dk_loot_write_simulation(const dk_loot_odds *odds, dk_buf *out) {
    write_conditions(odds, out);
    dk_json_int(out, "kills", odds->kills);
    write_tiers(odds, out);
    dk_json_array(out, "items");
    for (size_t i = 0; i < odds->row_count; i++) {
        const dk_loot_row *row = &odds->rows[i];
        open_row(row, out);
        dk_json_int(out, "count", row->count);
        dk_json_double(out, "expected", row->long_run.expected * (double)odds->kills);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

static void write_banner_sources(const dk_loot_sources *sources, dk_buf *out) {
    dk_json_array(out, "banners");
    for (size_t i = 0; i < sources->banner_count; i++) {
        const dk_loot_banner_source *source = &sources->banners[i];
        dk_json_object(out, NULL);
        dk_json_string(out, "banner", source->banner->name);
        write_chance(&source->odds, out);
        write_long_run(&source->long_run, out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

void dk_loot_write_sources(const dk_loot_sources *sources, dk_buf *out) {
    dk_json_string(out, "pack", sources->pack);
    dk_json_string(out, "item", sources->filter.item);
    write_if_any(out, "quality", sources->filter.quality);
    write_if_any(out, "name", sources->filter.name);
    dk_loot_write_context(&sources->context, out);
    dk_json_array(out, "sources");
    for (size_t i = 0; i < sources->count; i++) {
        const dk_loot_source *source = &sources->sources[i];
        dk_json_object(out, NULL);
        dk_json_string(out, "monster", source->monster->name);
        dk_json_string(out, "class", source->class_name);
        dk_json_int(out, "level", source->level);
        write_setting(source->difficulty, source->rank, source->area, out);
        write_chance(&source->odds, out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
    if (sources->banners) write_banner_sources(sources, out);
}

static void write_kills_or_null(dk_buf *out, const char *key, int64_t kills) {
    if (kills)
        dk_json_int(out, key, kills);
    else
        dk_json_null(out, key);
}

void dk_loot_write_forecast(const dk_loot_forecast *forecast, dk_buf *out) {
    const dk_loot_odds *asked = &forecast->asked;
    write_conditions(asked, out);
    if (asked->options.misses != DK_LOOT_UNSET) dk_json_int(out, "misses", asked->options.misses);
    dk_json_string(out, "item", asked->filter.item);
    write_if_any(out, "quality", asked->filter.quality);
    write_if_any(out, "name", asked->filter.name);
    dk_json_int(out, "copies", forecast->copies);
    dk_json_double(out, "mean", forecast->mean);
    write_kills_or_null(out, "median", forecast->median);
    write_kills_or_null(out, "p90", forecast->p90);
    write_kills_or_null(out, "p99", forecast->p99);
    write_kills_or_null(out, "sure", forecast->sure);
    dk_json_array(out, "within");
    for (size_t i = 0; i < forecast->kills; i++) dk_json_double(out, NULL, forecast->within[i]);
    dk_json_end_array(out);
}

/* ---- Text. Names come last, as their widths are unknown. */

static void write_chance_columns(const dk_loot_chance *odds, dk_buf *out) {
    dk_buf_printf(out, "%11.6f%%  ", 100 * odds->chance);
    if (odds->chance > 0)
        dk_buf_printf(out, "%13.1f  ", 1 / odds->chance);
    else
        dk_buf_printf(out, "%13s  ", "never");
}

static void write_word(dk_buf *out, const char *before, const char *text, const char *after) {
    if (!text) return;
    dk_buf_put(out, before);
    dk_escape_line(out, text);
    dk_buf_put(out, after);
}

static void write_what_is_rolled(const dk_loot_odds *odds, dk_buf *out) {
    const dk_loot_options *options = &odds->options;
    const char *who = options->monster  ? options->monster
                      : options->banner ? options->banner
                                        : options->class_name;
    write_word(out, "", who ? who : "Any monster", "");
    if (options->level != DK_LOOT_UNSET) dk_buf_printf(out, ", level %d", options->level);
    write_word(out, ", in ", options->area, "");
    write_word(out, ", from the pack ", odds->pack, "\n");
    dk_write_context_line(&odds->context, out);
    dk_write_exclude_line(options->exclude, out);
    dk_write_counters_line(odds->banner, odds->counters, out);
}

static void write_tier_columns(const dk_loot_odds *odds, double chance, double long_run,
                               int64_t count, dk_buf *out) {
    dk_buf_printf(out, "%11.6f%%  %12.6f%%  ", 100 * chance, 100 * long_run);
    if (odds->kills) dk_buf_printf(out, "%12" PRId64 "  ", count);
}

static void write_tier_table(const dk_loot_odds *odds, dk_buf *out) {
    dk_buf_printf(out, "\n%12s  %13s  %s\n", "Next pull", "Long run",
                  odds->kills ? "       Count  Tier" : "Tier");
    for (size_t i = 0; i < odds->banner->tier_count; i++) {
        const dk_loot_tier *rules = &odds->banner->tiers[i];
        const dk_loot_tier_odds *tier = &odds->tiers[i];
        write_tier_columns(odds, tier->chance, tier->long_run, tier->count, out);
        write_word(out, "", rules->name, "\n");
        if (!rules->featured) continue;
        write_tier_columns(odds, tier->featured_chance, tier->featured_long_run,
                           tier->featured_count, out);
        write_word(out, "  featured: ", rules->featured, "\n");
    }
}

static void write_heading(const dk_loot_odds *odds, dk_buf *out) {
    const dk_loot_options *options = &odds->options;
    write_what_is_rolled(odds, out);
    if (odds->banner) write_tier_table(odds, out);
    if (odds->has_pity)
        dk_buf_printf(out,
                      "Pity: a hit is %.6f%% likely after %d misses, and %.6f%% in the long run\n",
                      100 * odds->pity_chance, options->misses, 100 * odds->pity_long_run);
    dk_buf_printf(out, "\n%12s  %13s  %12s  ", "Chance", "One in", "Expected");
    dk_buf_put(out, odds->kills    ? "       Count  Item\n"
                    : odds->banner ? "    Long run  Item\n"
                                   : "Item\n");
}

void dk_loot_write_odds_text(const dk_loot_odds *odds, dk_buf *out) {
    write_heading(odds, out);
    for (size_t i = 0; i < odds->row_count; i++) {
        const dk_loot_row *row = &odds->rows[i];
        write_chance_columns(odds->kills ? &row->long_run : &row->odds, out);
        if (odds->kills)
            dk_buf_printf(out, "%12.1f  %12" PRId64 "  ",
                          row->long_run.expected * (double)odds->kills, row->count);
        else
            dk_buf_printf(out, "%12.8f  ", row->odds.expected);
        if (odds->banner && !odds->kills)
            dk_buf_printf(out, "%11.6f%%  ", 100 * row->long_run.chance);
        write_word(out, "", row->named ? row->named->name : NULL, ", ");
        write_word(out, "", row->base->name, "");
        write_word(out, " (", row->quality ? row->quality->name : NULL, ")");
        dk_buf_char(out, '\n');
    }
}

static void write_banner_table(const dk_loot_sources *sources, dk_buf *out) {
    dk_buf_printf(out, "\n%12s  %13s  %12s  Banner\n", "Long run", "One in", "Next pull");
    for (size_t i = 0; i < sources->banner_count; i++) {
        const dk_loot_banner_source *source = &sources->banners[i];
        write_chance_columns(&source->long_run, out);
        dk_buf_printf(out, "%11.6f%%  ", 100 * source->odds.chance);
        write_word(out, "", source->banner->name, "\n");
    }
}

void dk_loot_write_sources_text(const dk_loot_sources *sources, dk_buf *out) {
    const dk_loot_filter *filter = &sources->filter;
    write_word(out, "", filter->name ? filter->name : filter->item, "");
    write_word(out, " (", filter->quality, ")");
    write_word(out, ", from the pack ", sources->pack, "\n");
    dk_write_context_line(&sources->context, out);
    if (sources->count || !sources->banner_count)
        dk_buf_printf(out, "\n%12s  %13s  %5s  Monster\n", "Chance", "One in", "Level");
    for (size_t i = 0; i < sources->count; i++) {
        const dk_loot_source *source = &sources->sources[i];
        write_chance_columns(&source->odds, out);
        dk_buf_printf(out, "%5d  ", source->level);
        write_word(out, "", source->monster->name, "");
        if (source->difficulty != DK_LOOT_NO_DIFFICULTY)
            write_word(out, ", ", dk_loot_difficulties[source->difficulty], "");
        write_word(out, ", ", source->area, "");
        dk_buf_char(out, '\n');
    }
    if (sources->banner_count) write_banner_table(sources, out);
}

static void write_wait(dk_buf *out, const char *label, int64_t kills) {
    if (kills)
        dk_buf_printf(out, "%-18s%12" PRId64 "\n", label, kills);
    else
        dk_buf_printf(out, "%-18s%12s\n", label, "never");
}

/* `within` is shown at about twenty round numbers of kills, and ends where the drop is sure. */
static void write_within(const dk_loot_forecast *forecast, const char *unit, dk_buf *out) {
    enum { MOST_LINES = 20, BAR = 40 };
    size_t last = forecast->kills, stride = 1;
    if (forecast->sure && (size_t)forecast->sure < last) last = (size_t)forecast->sure;
    for (int i = 0; last / stride > MOST_LINES; i++)
        stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
    dk_buf_printf(out, "\n%12s  %16s\n", unit, "Chance by then");
    for (size_t shown = 0; shown < last;) {
        shown = shown + stride < last ? shown + stride : last;
        const double chance = forecast->within[shown - 1];
        dk_buf_printf(out, "%12zu  %15.6f%%", shown, 100 * chance);
        for (int i = 0; i < (int)(chance * BAR); i++) dk_buf_put(out, i ? "#" : "  #");
        dk_buf_char(out, '\n');
    }
}

void dk_loot_write_forecast_text(const dk_loot_forecast *forecast, dk_buf *out) {
    const dk_loot_odds *asked = &forecast->asked;
    const char *unit = asked->banner                                  ? "Pulls"
                       : asked->options.class_name && !asked->monster ? "Rolls"
                                                                      : "Kills";
    write_what_is_rolled(asked, out);
    if (asked->options.misses != DK_LOOT_UNSET)
        dk_buf_printf(out, "Misses: %d\n", asked->options.misses);
    dk_buf_printf(out, "\n%s to get ", unit);
    if (forecast->copies > 1) dk_buf_printf(out, "%d copies of ", forecast->copies);
    write_word(out, "", asked->filter.name ? asked->filter.name : asked->filter.item, "");
    write_word(out, " (", asked->filter.quality, ")");
    dk_buf_put(out, "\n\n");
    if (isfinite(forecast->mean))
        dk_buf_printf(out, "%-18s%12.3f\n", "On average", forecast->mean);
    else
        dk_buf_put(out, "It may never come, so there is no average.\n");
    write_wait(out, "Half of players", forecast->median);
    write_wait(out, "90% of players", forecast->p90);
    write_wait(out, "99% of players", forecast->p99);
    write_wait(out, "Guaranteed", forecast->sure);
    write_within(forecast, unit, out);
}
