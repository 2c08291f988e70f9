/* The half of loot.json that says what things are: qualities, items, named items and affixes. */
#include "loot/read/json_stats.h"

#define TEST_KEYS "one_in", "best_one_in", "level_divisor", "magic_find"

static const range any_stat = {-MAX_STAT, MAX_STAT}, no_range = {0, 0};

/* ---- Qualities */

/* Changes only what the object mentions. */
static void read_test(json_reader *reader, const dk_node *object, quality_test *test) {
    const dk_doc *doc = &reader->doc;
    const int64_t one_in = dk_field_scaled(reader, object, "one_in", ONE_IN_UNIT, MAX_STAT);
    const int64_t best = dk_field_scaled(reader, object, "best_one_in", ONE_IN_UNIT, MAX_STAT);
    if (one_in) test->one_in = one_in;
    if (best) test->best_one_in = best;
    test->level_divisor =
        dk_doc_int(doc, object, "level_divisor", 1, DK_MAX_LOOT_LEVEL, test->level_divisor);
    const dk_node *find = dk_node_get(object, "magic_find");
    if (find && find->type == DK_NODE_BOOL)
        test->find_limit = find->text[0] == 't' ? FIND_IN_FULL : FIND_IGNORED;
    else
        test->find_limit =
            dk_doc_int(doc, object, "magic_find", 1, DK_MAX_LOOT_MAGIC_FIND, test->find_limit);
}

static const char *read_color(json_reader *reader, const dk_node *object) {
    const reference color = dk_field_reference(reader, object, "color");
    if (!color.name) return NULL;
    uint32_t rgb;
    if (dk_parse_color(color.name, &rgb)) return dk_load_text(reader->load, color.name);
    LOAD_ERROR(reader->load, color.at, "color must look like \"#e8912d\", got \"%.100s\"",
               color.name);
    return NULL;
}

static void read_quality(json_reader *reader, const dk_node *object, int rank) {
    dk_loot_pack *pack = reader->load->pack;
    loot_quality *quality = &pack->qualities[rank];
    const origin at = node_origin(reader, object);
    const bool is_last = rank == pack->quality_count - 1;
    quality->info.color = read_color(reader, object);
    quality->affixes =
        dk_field_range(reader, object, "affixes", (range){0, MAX_AFFIXES_PER_ITEM}, no_range);
    quality->named = dk_doc_bool(&reader->doc, object, "named", false);
    if (quality->named && is_last)
        LOAD_ERROR(reader->load, at, "the last quality takes the rest, so it cannot be named");

    const int fallback = dk_field_quality(reader, object, "fallback");
    quality->fallback = fallback > rank ? fallback : rank + 1;
    if (fallback != NO_QUALITY && fallback <= rank)
        LOAD_ERROR(reader->load, at, "fallback must be a quality further down the list");
    else if (fallback != NO_QUALITY && !quality->named)
        LOAD_WARNING(reader->load, at, "fallback is ignored: it is for a quality of named items");

    reader->tests[rank] = (quality_test){.find_limit = FIND_IN_FULL};
    read_test(reader, object, &reader->tests[rank]);
    if (!is_last)
        dk_doc_require(&reader->doc, object, "one_in");
    else if (reader->tests[rank].one_in > ONE_IN_UNIT)
        LOAD_WARNING(reader->load, at, "one_in is ignored: the last quality takes the rest");
}

static void read_qualities(json_reader *reader, const dk_node *list) {
    dk_loot_pack *pack = reader->load->pack;
    if (list->count > MAX_QUALITIES)
        LOAD_ERROR(reader->load, node_origin(reader, list),
                   "there can be at most %d qualities, got %zu", MAX_QUALITIES, list->count);
    /* Names come first, since a quality refers to later ones. */
    const dk_node *objects[MAX_QUALITIES];
    int count = 0;
    for (size_t i = 0; i < list->count && count < MAX_QUALITIES; i++) {
        const dk_node *object = &list->items[i];
        if (!dk_field_object(reader, object, "a quality",
                             KEYS("name", "color", "affixes", "named", "fallback", TEST_KEYS)))
            continue;
        const char *name = dk_field_required_text(reader, object, "name");
        for (int k = 0; k < count && *name; k++)
            if (dk_name_equal(pack->qualities[k].info.name, name))
                LOAD_WARNING(reader->load, node_origin(reader, object),
                             "the quality \"%.100s\" is repeated; the first wins a look-up", name);
        pack->qualities[count].info = (dk_loot_quality){.name = name, .rank = count};
        objects[count++] = object;
    }
    pack->quality_count = count;
    for (int rank = 0; rank < count; rank++) read_quality(reader, objects[rank], rank);
}

/* ---- Items */

static bool read_once(json_reader *reader, const dk_node *object) {
    const bool once = dk_doc_bool(&reader->doc, object, "once", false);
    reader->load->pack->once_count += once;
    return once;
}

static void change_test(json_reader *reader, const dk_node *change, quality_test *tests) {
    const int quality = dk_field_quality_named(reader, change, change->key);
    if (quality == NO_QUALITY) return;
    if (change->type == DK_NODE_BOOL)
        tests[quality].mode = change->text[0] == 't' ? TEST_ALWAYS : TEST_NEVER;
    else if (dk_field_object(reader, change, "a change that is not true or false", KEYS(TEST_KEYS)))
        read_test(reader, change, &tests[quality]);
}

static const quality_test *read_item_tests(json_reader *reader, const dk_node *object,
                                           bool rolls_quality) {
    const int count = reader->load->pack->quality_count;
    const int only = dk_field_quality(reader, object, "quality");
    const dk_node *changes = dk_doc_member(&reader->doc, object, "qualities", DK_NODE_OBJECT);
    if (only == NO_QUALITY && !changes) return rolls_quality && count ? reader->tests : NULL;

    quality_test *tests = LOAD_NEW(reader->load, quality_test, MAX_QUALITIES);
    if (!tests) return NULL;
    for (int i = 0; i < count; i++) {
        tests[i] = reader->tests[i];
        if (only != NO_QUALITY) tests[i].mode = i == only ? TEST_ALWAYS : TEST_NEVER;
    }
    for (size_t i = 0; changes && i < changes->count; i++)
        change_test(reader, &changes->items[i], tests);
    return count ? tests : NULL;
}

static void read_item(json_reader *reader, const dk_node *object, loot_item *item) {
    const dk_doc *doc = &reader->doc;
    dk_loot_base *base = &item->info;
    item->at = node_origin(reader, object);
    base->name = item->key = dk_field_required_text(reader, object, "name");
    base->code = dk_field_text(reader, object, "code");
    base->type = dk_field_text(reader, object, "type");
    base->level = dk_field_level(reader, object, "level", 0);
    item->tags = dk_field_words(reader, object, "tags");
    item->weight = dk_field_weight(reader, object, "weight", 1);
    item->quantity = dk_field_range(reader, object, "quantity", (range){1, MAX_STAT}, no_range);
    item->per_level = dk_doc_bool(doc, object, "per_level", false);
    item->stats = dk_field_stats(reader, object, MAX_FIXED_STATS);
    base->data = dk_field_data(reader, object);
    base->once = read_once(reader, object);

    base->has_defense = dk_node_get(object, "defense") != NULL;
    item->defense = dk_field_range(reader, object, "defense", any_stat, no_range);
    const range damage = dk_field_range(reader, object, "damage", any_stat, no_range);
    const int hands = dk_doc_int(doc, object, "hands", 1, 2, 1);
    base->min_damage = damage.min;
    base->max_damage = damage.max;
    base->hands = dk_node_get(object, "damage") ? hands : 0;
    if (!base->hands && dk_node_get(object, "hands"))
        LOAD_WARNING(reader->load, item->at, "hands is ignored: the item has no damage");

    base->kind = dk_field_text(reader, object, "kind");
    if (!base->kind) base->kind = base->hands ? "weapon" : base->has_defense ? "armor" : "misc";
    const bool is_gear = !dk_name_equal(base->kind, "misc");
    item->tests = read_item_tests(reader, object, is_gear);
    item->takes_affixes = is_gear || item->tests;
}

static void read_named(json_reader *reader, const dk_node *object, loot_named *named) {
    const dk_loot_pack *pack = reader->load->pack;
    named->at = node_origin(reader, object);
    named->info.name = dk_field_required_text(reader, object, "name");
    named->info.set = dk_field_text(reader, object, "set");
    dk_doc_require(&reader->doc, object, "base");
    named->base_name = dk_field_reference(reader, object, "base");
    named->monster_name = dk_field_reference(reader, object, "monster");
    named->level = dk_field_level(reader, object, "level", 0);
    named->written_weight = dk_field_weight(reader, object, "weight", 1);
    named->stats = dk_field_stats(reader, object, MAX_FIXED_STATS);
    named->info.data = dk_field_data(reader, object);
    named->info.once = read_once(reader, object);
    dk_doc_require(&reader->doc, object, "quality");
    named->quality = dk_field_quality(reader, object, "quality");
    if (named->quality != NO_QUALITY && !pack->qualities[named->quality].named)
        LOAD_ERROR(reader->load, named->at, "the quality \"%.100s\" needs \"named\": true",
                   pack->qualities[named->quality].info.name);
}

static void read_affix(json_reader *reader, const dk_node *object, loot_modifier *affix) {
    affix->at = node_origin(reader, object);
    affix->info.name = dk_field_required_text(reader, object, "name");
    dk_doc_require(&reader->doc, object, "kind");
    affix->info.kind = (dk_loot_stat_kind)dk_doc_choice(&reader->doc, object, "kind",
                                                        KEYS("prefix", "suffix"), DK_LOOT_PREFIX);
    affix->info.data = dk_field_data(reader, object);
    dk_read_affix_stats(reader, object, affix);
    affix->weight = dk_field_weight(reader, object, "weight", 1);
    affix->kinds = dk_field_words(reader, object, "kinds");
    const int lowest = dk_field_level(reader, object, "level", 0);
    const int highest = dk_field_level(reader, object, "max_level", DK_MAX_LOOT_LEVEL);
    affix->levels = dk_load_range(reader->load, affix->at, "levels", lowest, highest);
}

void dk_read_json_items(json_reader *reader, const dk_node *root) {
    dk_loot_pack *pack = reader->load->pack;
    const dk_node *items = dk_field_list(reader, root, "items");
    const dk_node *named = dk_field_list(reader, root, "named");
    const dk_node *affixes = dk_field_list(reader, root, "affixes");
    reader->tests = LOAD_NEW(reader->load, quality_test, MAX_QUALITIES);
    pack->items = LOAD_NEW(reader->load, loot_item, items->count);
    pack->named = LOAD_NEW(reader->load, loot_named, named->count);
    pack->affixes = LOAD_NEW(reader->load, loot_modifier, affixes->count);
    if (!reader->tests || !pack->items || !pack->named || !pack->affixes) return;

    read_qualities(reader, dk_field_list(reader, root, "qualities"));
    for (size_t i = 0; i < items->count; i++)
        if (dk_field_object(reader, &items->items[i], "an item",
                            KEYS("name", "code", "kind", "type", "tags", "level", "weight",
                                 "defense", "damage", "hands", "quantity", "per_level", "stats",
                                 "quality", "qualities", "once", "data")))
            read_item(reader, &items->items[i], &pack->items[pack->item_count++]);
    for (size_t i = 0; i < named->count; i++)
        if (dk_field_object(reader, &named->items[i], "a named item",
                            KEYS("name", "base", "quality", "level", "weight", "set", "monster",
                                 "stats", "once", "data")))
            read_named(reader, &named->items[i], &pack->named[pack->named_count++]);
    for (size_t i = 0; i < affixes->count; i++)
        if (dk_field_object(reader, &affixes->items[i], "an affix",
                            KEYS("name", "kind", STAT_KEYS, "stats", "weight", "kinds", "level",
                                 "max_level", "data")))
            read_affix(reader, &affixes->items[i], &pack->affixes[pack->affix_count++]);
}
