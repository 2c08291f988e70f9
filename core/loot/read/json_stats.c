#include "loot/read/json_stats.h"

enum { LOWEST, HIGHEST, STEP, STAT_NUMBERS };

/* Gives the numbers, of which the step may be NULL, as whole ones in the largest unit that allows
 * it. False if one is too large or too fine. */
static bool to_units(const dk_node *const nodes[STAT_NUMBERS], int units[STAT_NUMBERS],
                     int *decimals) {
    decimal sizes[STAT_NUMBERS] = {0};
    weight_scale scale = {0};
    for (int i = 0; i < STAT_NUMBERS && nodes[i]; i++) {
        const char *text = nodes[i]->text;
        if (nodes[i]->type != DK_NODE_NUMBER || !dk_decimal_parse(text + (*text == '-'), &sizes[i]))
            return false;
        dk_scale_fit(&scale, sizes[i]);
    }
    for (int i = 0; i < STAT_NUMBERS && nodes[i]; i++) {
        const uint64_t size = dk_scale_convert(&scale, sizes[i]);
        if (scale.overflowed || size > MAX_STAT) return false;
        units[i] = nodes[i]->text[0] == '-' ? -(int)size : (int)size;
    }
    *decimals = -scale.exponent;
    return *decimals <= MAX_DECIMALS;
}

static void read_numbers(json_reader *reader, const dk_node *object, loot_modifier *stat) {
    loot_loader *load = reader->load;
    if (!dk_doc_require(&reader->doc, object, "value")) return;
    const dk_node *value = dk_node_get(object, "value");
    const origin at = node_origin(reader, value);
    const bool pair = value->type == DK_NODE_ARRAY && value->count == 2;
    const dk_node *const nodes[] = {pair ? &value->items[0] : value,
                                    pair ? &value->items[1] : value,
                                    dk_doc_member(&reader->doc, object, "step", DK_NODE_NUMBER)};
    int units[] = {0, 0, 1}, decimals;
    if (!to_units(nodes, units, &decimals)) {
        LOAD_ERROR(
            load, at,
            "value must be a number or [lowest, highest]: from %d to %d once its decimal point "
            "is dropped, and like its step with at most %d decimals",
            -MAX_STAT, MAX_STAT, MAX_DECIMALS);
    } else if (units[LOWEST] > units[HIGHEST]) {
        LOAD_ERROR(load, at, "the range of value is inverted: its min %.40s is above its max %.40s",
                   nodes[LOWEST]->text, nodes[HIGHEST]->text);
    } else if (units[STEP] <= 0) {
        LOAD_ERROR(load, at, "step must be above 0");
    } else {
        const int past = (units[HIGHEST] - units[LOWEST]) % units[STEP];
        if (past)
            LOAD_WARNING(load, at, "%.40s is never rolled: the steps from %.40s pass it by",
                         nodes[HIGHEST]->text, nodes[LOWEST]->text);
        stat->info.min = units[LOWEST];
        stat->info.max = units[HIGHEST] - past;
        stat->info.decimals = decimals;
        stat->step = units[STEP];
    }
}

static void read_stat(json_reader *reader, const dk_node *object, loot_modifier *stat) {
    stat->info.stat = dk_field_required_text(reader, object, "stat");
    if (!dk_node_get(object, "one_of")) {
        read_numbers(reader, object, stat);
        return;
    }
    if (dk_node_get(object, "value") || dk_node_get(object, "step"))
        LOAD_ERROR(reader->load, node_origin(reader, object),
                   "give a stat one_of or a value, not both");
    const dk_node *list = dk_doc_member(&reader->doc, object, "one_of", DK_NODE_ARRAY);
    if (!list) return;
    const word_list words = dk_read_choices(reader, list, "one_of");
    stat->info.words = words.words;
    stat->info.max = (int)words.count - 1;
}

modifier_list dk_field_stats(json_reader *reader, const dk_node *object, size_t most) {
    const dk_node *list = dk_field_list(reader, object, "stats");
    if (list->count > most)
        LOAD_ERROR(reader->load, node_origin(reader, list),
                   "there can be at most %zu stats, got %zu", most, list->count);
    modifier_list stats = {LOAD_NEW(reader->load, loot_modifier, list->count), 0};
    for (size_t i = 0; stats.modifiers && i < list->count; i++) {
        if (!dk_field_object(reader, &list->items[i], "a stat", KEYS(STAT_KEYS))) continue;
        loot_modifier *stat = &stats.modifiers[stats.count++];
        stat->info.kind = DK_LOOT_FIXED;
        read_stat(reader, &list->items[i], stat);
    }
    return stats;
}

void dk_read_affix_stats(json_reader *reader, const dk_node *object, loot_modifier *affix) {
    bool has_own = false;
    for (const char *const *key = KEYS(STAT_KEYS); *key; key++)
        has_own |= dk_node_get(object, *key) != NULL;
    const modifier_list more = dk_field_stats(reader, object, MAX_AFFIX_STATS - has_own);
    for (size_t i = 0; i < more.count; i++) {
        dk_loot_modifier *info = &more.modifiers[i].info;
        info->kind = affix->info.kind;
        info->name = affix->info.name;
        info->data = affix->info.data;
    }
    const bool takes_first = more.count && !has_own;
    if (takes_first) {
        affix->info = more.modifiers->info;
        affix->step = more.modifiers->step;
    } else {
        read_stat(reader, object, affix);
    }
    affix->more_stats = takes_first ? more.modifiers + 1 : more.modifiers;
    affix->more_stat_count = more.count - takes_first;
}
