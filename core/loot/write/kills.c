/* Kills as JSON, pieced together from snippets made at load, and as the text of a round. */
#include <stdlib.h>

#include "delvekit/json.h"
#include "loot/model/model.h"
#include "loot/write/lists.h"

/* The first affix of that kind goes into the name, unless the item has a name of its own. */
static const loot_modifier *naming_affix(const dk_loot_item *item, dk_loot_stat_kind kind) {
    for (size_t i = 0; !item->named && i < item->stat_count; i++)
        if (item->stats[i].modifier->kind == kind)
            return (const loot_modifier *)item->stats[i].modifier;
    return NULL;
}

const char *dk_loot_stat_text(const dk_loot_stat *stat, char room[DK_LOOT_VALUE_TEXT]) {
    const dk_loot_modifier *modifier = stat->modifier;
    if (modifier->words) return modifier->words[stat->value];
    char *at = room + DK_LOOT_VALUE_TEXT;
    *--at = '\0';
    unsigned rest = (unsigned)abs(stat->value);
    for (int place = 0; rest || place <= modifier->decimals; place++, rest /= 10) {
        if (place && place == modifier->decimals) *--at = '.';
        *--at = (char)('0' + rest % 10);
    }
    if (stat->value < 0) *--at = '-';
    return at;
}

/* ---- JSON */

static inline void put(dk_buf *out, snippet piece) {
    dk_buf_bytes(out, piece.text, piece.size);
}

static void write_json_name(const dk_loot_item *item, dk_buf *out) {
    const loot_modifier *prefix = naming_affix(item, DK_LOOT_PREFIX);
    const loot_modifier *suffix = naming_affix(item, DK_LOOT_SUFFIX);
    dk_buf_put(out, "{\"name\":\"");
    if (prefix) {
        put(out, prefix->name_json);
        dk_buf_char(out, ' ');
    }
    put(out, item->named ? ((const loot_named *)item->named)->name_json
                         : ((const loot_item *)item->base)->name_json);
    if (suffix) {
        dk_buf_char(out, ' ');
        put(out, suffix->name_json);
    }
    dk_buf_char(out, '"');
}

/* Not inlined, so that only such stats pay for the room on the stack. */
__attribute__((noinline)) static void write_word_or_decimal(const dk_loot_stat *stat, dk_buf *out) {
    char room[DK_LOOT_VALUE_TEXT];
    if (stat->modifier->words)
        dk_json_string(out, NULL, dk_loot_stat_text(stat, room));
    else
        dk_buf_put(out, dk_loot_stat_text(stat, room));
}

/* Writes stats `first` to `end - 1`, and closes their array. */
static void write_json_stats(const dk_loot_item *item, size_t first, size_t end, dk_buf *out) {
    for (size_t i = first; i < end; i++) {
        if (i > first) dk_buf_char(out, ',');
        const dk_loot_stat *stat = &item->stats[i];
        put(out, ((const loot_modifier *)stat->modifier)->json);
        if (stat->modifier->words || stat->modifier->decimals)
            write_word_or_decimal(stat, out);
        else
            dk_buf_int(out, stat->value);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

/* A named item's own data comes before its base's. */
static void write_json_data(const dk_loot_item *item, dk_buf *out) {
    const char *own = item->named ? item->named->data : NULL, *base = item->base->data;
    if (own) dk_json_raw(out, "data", own, strlen(own));
    if (base && own) dk_json_raw(out, "base_data", base, strlen(base));
    if (base && !own) dk_json_raw(out, "data", base, strlen(base));
}

static void write_json_item(const dk_loot_item *item, bool details, dk_buf *out) {
    size_t fixed = 0;
    while (fixed < item->stat_count && item->stats[fixed].modifier->kind == DK_LOOT_FIXED) fixed++;
    const bool has_affixes = fixed < item->stat_count;
    if (has_affixes || item->named) {
        write_json_name(item, out);
        put(out, ((const loot_item *)item->base)->json);
    } else {
        put(out, ((const loot_item *)item->base)->plain_json);
    }
    if (item->quality) put(out, ((const loot_quality *)item->quality)->json);
    if (item->named) put(out, ((const loot_named *)item->named)->json);
    if (item->quantity) dk_json_int(out, "quantity", item->quantity);
    if (item->base->has_defense) dk_json_int(out, "defense", item->defense);
    if (fixed) {
        dk_buf_put(out, ",\"stats\":[");
        write_json_stats(item, 0, fixed, out);
    }
    if (has_affixes) {
        dk_buf_put(out, ",\"affixes\":[");
        write_json_stats(item, fixed, item->stat_count, out);
    } else {
        dk_buf_put(out, ",\"affixes\":[]");
    }
    if (details) put(out, ((const loot_item *)item->base)->details);
    write_json_data(item, out);
    dk_json_end_object(out);
}

static void write_json_items(const dk_loot_item *items, size_t count, bool details, dk_buf *out) {
    for (size_t i = 0; i < count; i++) {
        if (i) dk_buf_char(out, ',');
        write_json_item(&items[i], details, out);
    }
    dk_json_end_array(out);
}

void dk_loot_write_items(const dk_loot_item *items, size_t count, dk_buf *out, const char *key) {
    dk_json_array(out, key);
    write_json_items(items, count, false, out);
}

void dk_loot_write_kill(const dk_loot_kill *kill, bool details, dk_buf *out, const char *key) {
    dk_json_key(out, key);
    dk_buf_put(out, "{\"index\":");
    dk_buf_int(out, kill->index);
    if (kill->monster) {
        put(out, ((const loot_monster *)kill->monster)->json);
    } else if (kill->banner) {
        put(out, ((const loot_banner *)kill->banner)->tiers[kill->tier - kill->banner->tiers].json);
        dk_json_bool(out, NULL, kill->featured);
    } else {
        dk_json_string(out, "class", kill->name);
    }
    if (kill->misses != DK_LOOT_UNSET) dk_json_int(out, "misses", kill->misses);
    if (kill->pitied) dk_json_bool(out, "pity", true);
    dk_buf_put(out, ",\"items\":[");
    write_json_items(kill->items, kill->item_count, details, out);
    dk_json_end_object(out);
}

static void write_json_reply(const dk_loot_pack *pack, const dk_loot_kill *kills, size_t count,
                             bool details, dk_buf *out) {
    dk_json_raw(out, "pack", pack->json.text, pack->json.size);
    dk_json_array(out, "kills");
    for (size_t i = 0; i < count; i++) dk_loot_write_kill(&kills[i], details, out, NULL);
    dk_json_end_array(out);
    if (!count) return;
    const dk_loot_kill *last = &kills[count - 1];
    if (last->misses != DK_LOOT_UNSET) dk_json_int(out, "misses", last->misses);
    if (last->banner) dk_loot_write_counters(last->banner, last->counters, out);
    if (last->exclude.names) dk_write_names(last->exclude, out, "exclude");
}

void dk_loot_write_json(const dk_loot_pack *pack, const dk_loot_kill *kills, size_t count,
                        dk_buf *out) {
    write_json_reply(pack, kills, count, false, out);
}

void dk_loot_write_detailed_json(const dk_loot_pack *pack, const dk_loot_kill *kills, size_t count,
                                 dk_buf *out) {
    write_json_reply(pack, kills, count, true, out);
}

/* ---- Text */

static void write_name(const dk_loot_item *item, void (*write)(dk_buf *, const char *),
                       dk_buf *out) {
    const loot_modifier *prefix = naming_affix(item, DK_LOOT_PREFIX);
    const loot_modifier *suffix = naming_affix(item, DK_LOOT_SUFFIX);
    if (prefix) {
        write(out, prefix->info.name);
        dk_buf_char(out, ' ');
    }
    write(out, item->named ? item->named->name : item->base->name);
    if (suffix) {
        dk_buf_char(out, ' ');
        write(out, suffix->info.name);
    }
}

const char *dk_loot_item_name(const dk_loot_item *item, dk_arena *arena) {
    if (item->named) return item->named->name;
    if (!item->stat_count) return item->base->name;
    dk_buf name = dk_buf_in(arena);
    write_name(item, dk_buf_put, &name);
    return dk_buf_text(&name);
}

static void write_line(dk_buf *out, const char *before, const char *text, const char *after) {
    dk_buf_put(out, before);
    dk_escape_line(out, text);
    dk_buf_put(out, after);
    dk_buf_char(out, '\n');
}

static void write_text_item(const dk_loot_item *item, dk_buf *out) {
    const dk_loot_base *base = item->base;
    write_name(item, dk_escape_line, out);
    dk_buf_char(out, '\n');
    if (item->named) write_line(out, "Base: ", base->name, "");
    if (item->quality) write_line(out, "Quality: ", item->quality->name, "");
    if (item->named && item->named->set) write_line(out, "Set: ", item->named->set, "");
    if (item->quantity) dk_buf_printf(out, "Quantity: %lld\n", (long long)item->quantity);
    if (base->has_defense) dk_buf_printf(out, "Defense: %d\n", item->defense);
    if (base->hands)
        dk_buf_printf(out, "%s-handed Damage: %d - %d\n", base->hands == 1 ? "One" : "Two",
                      base->min_damage, base->max_damage);
    for (size_t i = 0; i < item->stat_count; i++) {
        const dk_loot_modifier *modifier = item->stats[i].modifier;
        char room[DK_LOOT_VALUE_TEXT];
        const char *value = dk_loot_stat_text(&item->stats[i], room);
        dk_escape_line(out, modifier->words ? modifier->stat : value);
        write_line(out, modifier->words ? ": " : " ", modifier->words ? value : modifier->stat, "");
    }
}

static void write_opening(const dk_loot_kill *kill, dk_buf *out) {
    if (kill->banner) {
        write_line(out, "Pulling from ", kill->name, "...");
        write_line(out, "Tier: ", kill->tier->name, kill->featured ? ", featured!" : "");
    } else if (!kill->monster) {
        write_line(out, "Rolling ", kill->name, "...");
        write_line(out, "", kill->name, " gave:");
    } else {
        write_line(out, "Fighting ", kill->name, "...");
        write_line(out, "You have slain ", kill->name, "!");
        write_line(out, "", kill->name, " dropped:");
    }
}

static void write_round(const dk_loot_kill *kill, dk_buf *out) {
    static const char rule[] = "=====\n";
    write_opening(kill, out);
    dk_buf_put(out, rule);
    for (size_t i = 0; i < kill->item_count; i++) {
        if (i) dk_buf_char(out, '\n');
        write_text_item(&kill->items[i], out);
    }
    if (!kill->item_count) dk_buf_put(out, "Nothing\n");
    dk_buf_put(out, rule);
}

void dk_loot_write_text(const dk_loot_kill *kills, size_t count, dk_buf *out) {
    for (size_t i = 0; i < count; i++) {
        if (i) dk_buf_char(out, '\n');
        write_round(&kills[i], out);
    }
    if (!count) return;
    const dk_loot_kill *last = &kills[count - 1];
    if (last->misses != DK_LOOT_UNSET) dk_buf_printf(out, "Misses: %d\n", last->misses);
    dk_write_counters_line(last->banner, last->counters, out);
    dk_write_exclude_line(last->exclude, out);
}
