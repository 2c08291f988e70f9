/* Odds, simulations and sources as JSON, and as tables for a terminal. */
#include <inttypes.h>

#include "delvekit/json.h"
#include "delvekit/loot.h"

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
    if (options->level != DK_LOOT_UNSET) dk_json_int(out, "level", options->level);
    write_setting(options->difficulty, options->rank, options->area, out);
    if (odds->max_items) dk_json_int(out, "max_items", odds->max_items);
    if (!odds->has_pity) return;
    dk_json_object(out, "pity");
    dk_json_int(out, "misses", options->misses);
    dk_json_double(out, "chance", odds->pity_chance);
    dk_json_double(out, "long_run", odds->pity_long_run);
    dk_json_end_object(out);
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
    dk_json_array(out, "items");
    for (size_t i = 0; i < odds->row_count; i++) {
        const dk_loot_row *row = &odds->rows[i];
        open_row(row, out);
        write_chance(&row->odds, out);
        if (odds->has_pity) {
            dk_json_object(out, "long_run");
            write_chance(&row->long_run, out);
            dk_json_end_object(out);
        }
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

void dk_loot_write_simulation(const dk_loot_odds *odds, dk_buf *out) {
    write_conditions(odds, out);
    dk_json_int(out, "kills", odds->kills);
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

void dk_loot_write_sources(const dk_loot_sources *sources, dk_buf *out) {
    dk_json_string(out, "pack", sources->pack);
    dk_json_string(out, "item", sources->filter.item);
    write_if_any(out, "quality", sources->filter.quality);
    write_if_any(out, "name", sources->filter.name);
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

static void write_heading(const dk_loot_odds *odds, dk_buf *out) {
    const dk_loot_options *options = &odds->options;
    const char *who = options->monster ? options->monster : options->class_name;
    write_word(out, "", who ? who : "Any monster", "");
    if (options->level != DK_LOOT_UNSET) dk_buf_printf(out, ", level %d", options->level);
    write_word(out, ", in ", options->area, "");
    write_word(out, ", from the pack ", odds->pack, "\n");
    if (odds->has_pity)
        dk_buf_printf(out,
                      "Pity: a hit is %.6f%% likely after %d misses, and %.6f%% in the long run\n",
                      100 * odds->pity_chance, options->misses, 100 * odds->pity_long_run);
    dk_buf_printf(out, "\n%12s  %13s  %12s  ", "Chance", "One in", "Expected");
    dk_buf_put(out, odds->kills ? "       Count  Item\n" : "Item\n");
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
        write_word(out, "", row->named ? row->named->name : NULL, ", ");
        write_word(out, "", row->base->name, "");
        write_word(out, " (", row->quality ? row->quality->name : NULL, ")");
        dk_buf_char(out, '\n');
    }
}

void dk_loot_write_sources_text(const dk_loot_sources *sources, dk_buf *out) {
    const dk_loot_filter *filter = &sources->filter;
    write_word(out, "", filter->name ? filter->name : filter->item, "");
    write_word(out, " (", filter->quality, ")");
    write_word(out, ", from the pack ", sources->pack, "\n");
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
}
