/* The facts at the head of the drop-rate page: everything that its odds depend on. */
#include "export/loot/odds/page.h"

/* Nothing if `text` is NULL. */
static void write_fact(const char *term, const char *text, dk_buf *out) {
    if (!text) return;
    dk_buf_put(out, "<div><dt>");
    dk_escape_xml(out, term);
    dk_buf_put(out, "</dt><dd>");
    dk_escape_xml(out, text);
    dk_buf_put(out, "</dd></div>\n");
}

static void write_amount(const char *term, int amount, const char *unit, dk_buf *out) {
    dk_buf_printf(out, "<div><dt>%s</dt><dd>%d%s</dd></div>\n", term, amount, unit);
}

static void write_context(const dk_loot_context *context, dk_buf *out) {
    for (size_t i = 0; i < context->count; i++) {
        char room[DK_LOOT_VALUE_TEXT];
        write_fact(context->variables[i].name, dk_loot_context_text(context, i, room), out);
    }
}

static void write_excluded(dk_name_list excluded, dk_buf *out) {
    if (!excluded.count) return;
    dk_buf_put(out, "<div><dt>Excluded</dt><dd>");
    for (size_t i = 0; i < excluded.count; i++) {
        if (i) dk_buf_put(out, ", ");
        dk_escape_xml(out, excluded.names[i]);
    }
    dk_buf_put(out, "</dd></div>\n");
}

static void write_counters(const dk_loot_odds *odds, dk_buf *out) {
    const dk_name_list names = odds->banner->counters;
    bool any = false;
    dk_buf_put(out, "<div><dt>Counters</dt><dd>");
    for (size_t i = 0; i < names.count; i++) {
        if (!odds->counters[i]) continue;
        if (any) dk_buf_put(out, ", ");
        dk_escape_xml(out, names.names[i]);
        dk_buf_printf(out, ": %d", odds->counters[i]);
        any = true;
    }
    dk_buf_put(out, any ? "</dd></div>\n" : "all 0, as for a new player</dd></div>\n");
}

void dk_page_write_conditions(const dk_odds_page *page, dk_buf *out) {
    const dk_loot_odds *odds = page->odds;
    const dk_loot_options *asked = &odds->options;
    dk_buf_put(out, "<dl>\n");
    write_fact("Pack", odds->pack, out);
    if (asked->monster) write_fact("Class", asked->class_name, out);
    if (odds->banner) write_counters(odds, out);
    write_context(&odds->context, out);
    write_excluded(asked->exclude, out);
    /* A banner's page leaves out the facts of a fight, unless they were given. */
    if (asked->level != DK_LOOT_UNSET && (!odds->banner || asked->level > 1))
        write_amount("Level", asked->level, "", out);
    if (asked->difficulty != DK_LOOT_NO_DIFFICULTY)
        write_fact("Difficulty", dk_loot_difficulties[asked->difficulty], out);
    if (asked->rank != DK_LOOT_OWN_RANK) write_fact("Rank", dk_loot_ranks[asked->rank], out);
    write_fact("Area", asked->area, out);
    if (!odds->banner || asked->players > 1) write_amount("Players", asked->players, "", out);
    if (asked->players > 1) write_amount("In the party", asked->party, "", out);
    if (!odds->banner || asked->magic_find) write_amount("Magic find", asked->magic_find, "%", out);
    if (odds->max_items && !odds->banner)
        dk_buf_printf(out, "<div><dt>Items a %s</dt><dd>%d at most</dd></div>\n", page->unit,
                      odds->max_items);
    if (!asked->cap) write_fact("Limit on items", "ignored", out);
    write_fact("Only the item", odds->filter.item, out);
    write_fact("Only the quality", odds->filter.quality, out);
    write_fact("Only the name", odds->filter.name, out);
    if (!odds->filter.fallbacks) write_fact("Failed unique and set items", "left out", out);
    dk_buf_put(out, "</dl>\n");
}
