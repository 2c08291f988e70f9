/* The half of loot.json that says what drops: classes, monsters and pity. */
#include "loot/read/json_fields.h"
#include "loot/read/read.h"

static loot_entry entry_for(reference drop) {
    return (loot_entry){.drop = drop, .weight = WHOLE(1), .multiply = MULTIPLY_UNIT, .times = 1};
}

static loot_entry read_entry(json_reader *reader, const dk_node *node) {
    enum { MAX_MULTIPLY = 1000 };
    if (node->type == DK_NODE_STRING)
        return entry_for((reference){node->text, node_origin(reader, node)});
    if (!dk_field_object(reader, node, "an entry that is not a name",
                         KEYS("drop", "weight", "quantity", "multiply")))
        return entry_for((reference){0});
    dk_doc_require(&reader->doc, node, "drop");
    loot_entry entry = entry_for(dk_field_reference(reader, node, "drop"));
    entry.weight = dk_field_weight(reader, node, "weight", 1);
    entry.quantity = dk_field_range(reader, node, "quantity", (range){1, MAX_STAT}, (range){0, 0});
    const int64_t multiply = dk_field_scaled(reader, node, "multiply", MULTIPLY_UNIT, MAX_MULTIPLY);
    if (multiply) entry.multiply = (int)multiply;
    return entry;
}

static entry_list read_entries(json_reader *reader, const dk_node *object, const char *key) {
    const dk_node *list = dk_field_list(reader, object, key);
    entry_list entries = {LOAD_NEW(reader->load, loot_entry, list->count), 0};
    for (size_t i = 0; entries.entries && i < list->count; i++)
        entries.entries[entries.count++] = read_entry(reader, &list->items[i]);
    return entries;
}

static void read_generator(json_reader *reader, const dk_node *object, loot_class *class) {
    const dk_node *generate = dk_node_get(object, "generate");
    if (!generate || !dk_field_object(reader, generate, "generate", KEYS("kinds", "levels")))
        return;
    const range any_level = {0, DK_MAX_LOOT_LEVEL};
    class->generated = true;
    class->generated_kinds = dk_field_words(reader, generate, "kinds");
    class->generated_levels = dk_field_range(reader, generate, "levels", any_level, any_level);
}

static void read_bonus(json_reader *reader, const dk_node *object, loot_class *class) {
    const dk_node *bonuses = dk_doc_member(&reader->doc, object, "bonus", DK_NODE_OBJECT);
    for (size_t i = 0; bonuses && i < bonuses->count; i++) {
        const dk_node *member = &bonuses->items[i];
        const int quality = dk_field_quality_named(reader, member, member->key);
        const int amount = dk_doc_int(&reader->doc, bonuses, member->key, 0, FULL_BONUS, 0);
        if (quality != NO_QUALITY) class->bonus.of[quality] = (uint16_t)amount;
    }
}

static void read_class(json_reader *reader, const dk_node *object, loot_class *class) {
    const dk_doc *doc = &reader->doc;
    class->at = node_origin(reader, object);
    class->name = class->key = dk_field_required_text(reader, object, "name");
    class->always = read_entries(reader, object, "always");
    class->choices = read_entries(reader, object, "entries");
    class->picks = dk_doc_int(doc, object, "picks", -MAX_PICKS, MAX_PICKS, 1);
    class->written_no_drop = dk_field_weight(reader, object, "no_drop", 0);
    class->distinct = dk_doc_bool(doc, object, "distinct", false);
    class->group = dk_field_text(reader, object, "group");
    class->level = dk_field_level(reader, object, "level", 0);
    read_generator(reader, object, class);
    read_bonus(reader, object, class);
    if (class->picks && !entry_count(class) && !class->generated)
        LOAD_WARNING(reader->load, class->at,
                     "the class \"%.200s\" has no entries; give it \"picks\": 0 if that is meant",
                     class->name);
    if (class->picks < 0 && (class->distinct || class->written_no_drop.digits))
        LOAD_WARNING(reader->load, class->at,
                     "no_drop and distinct play no part in negative picks");
}

static void read_monster(json_reader *reader, const dk_node *object, loot_monster *monster) {
    monster->species = monster;
    monster->info.name = monster->key = dk_field_required_text(reader, object, "name");
    monster->info.type = dk_field_text(reader, object, "type");
    monster->info.boss = dk_doc_bool(&reader->doc, object, "boss", false);
    monster->upgrades = dk_doc_bool(&reader->doc, object, "upgrade", true);
    monster->levels[0] = dk_field_level(reader, object, "level", 1);
    dk_doc_require(&reader->doc, object, "class");
    const reference class = dk_field_reference(reader, object, "class");
    monster->classes[0][REGULAR_CLASS].name = dk_load_text(reader->load, class.name);
    monster->at = class.at;
}

static void read_soft_pity(json_reader *reader, const dk_node *object, loot_pity *pity) {
    pity->step_unit = 1;
    if (!dk_node_get(object, "soft") && !dk_node_get(object, "step")) return;
    dk_doc_require(&reader->doc, object, "soft");
    pity->soft = dk_doc_int(&reader->doc, object, "soft", 0, MAX_PITY, 0);
    if (!dk_doc_require(&reader->doc, object, "step")) return;
    const decimal step = dk_field_weight(reader, object, "step", 1);
    weight_scale scale = {0};
    dk_scale_fit(&scale, step);
    pity->step = dk_scale_convert(&scale, step);
    pity->step_unit = dk_scale_convert(&scale, WHOLE(1));
    if (scale.overflowed || pity->step > pity->step_unit || pity->step_unit / pity->step > MAX_PITY)
        LOAD_ERROR(reader->load, node_origin(reader, object),
                   "step must be from 0.00001 to 1, with at most 18 decimal places");
}

static void read_pity_sources(json_reader *reader, const dk_node *object, loot_pity *pity) {
    const dk_node *list = dk_field_list(reader, object, "from");
    pity->from_names = LOAD_SCRATCH(reader->load, reference, list->count);
    for (size_t i = 0; pity->from_names && i < list->count; i++) {
        const dk_node *name = &list->items[i];
        if (dk_doc_expect(&reader->doc, name, DK_NODE_STRING, "each name in from"))
            pity->from_names[pity->from_count++] =
                (reference){name->text, node_origin(reader, name)};
    }
}

static void read_pity(json_reader *reader, const dk_node *object, loot_pity *pity) {
    const origin at = node_origin(reader, object);
    dk_doc_require(&reader->doc, object, "drop");
    pity->drop = (entry_list){LOAD_NEW(reader->load, loot_entry, 1), 1};
    if (pity->drop.entries)
        pity->drop.entries[0] = entry_for(dk_field_reference(reader, object, "drop"));
    pity->quality = dk_field_quality(reader, object, "quality");
    pity->hard = dk_doc_int(&reader->doc, object, "hard", 1, MAX_PITY, 0);
    read_soft_pity(reader, object, pity);
    read_pity_sources(reader, object, pity);
    if (!dk_node_get(object, "hard") && !dk_node_get(object, "soft"))
        LOAD_ERROR(reader->load, at, "a pity rule needs hard, or soft and step, or all three");
    if (pity->hard && pity->soft >= pity->hard)
        LOAD_ERROR(reader->load, at, "soft must be below hard, got %d and %d", pity->soft,
                   pity->hard);
}

static void read_drops(json_reader *reader, const dk_node *root) {
    dk_loot_pack *pack = reader->load->pack;
    const dk_node *classes = dk_field_list(reader, root, "classes");
    const dk_node *monsters = dk_field_list(reader, root, "monsters");
    const dk_node *pities = dk_field_list(reader, root, "pity");
    pack->classes = LOAD_NEW(reader->load, loot_class, classes->count);
    pack->monsters = LOAD_NEW(reader->load, loot_monster, monsters->count);
    pack->pities = LOAD_NEW(reader->load, loot_pity, pities->count);
    if (!pack->classes || !pack->monsters || !pack->pities) return;
    if (pities->count > MAX_PITY_RULES)
        dk_report_error(reader->doc.report, reader->doc.path, pities->line,
                        "a pack may have at most %d pity rules, got %zu", MAX_PITY_RULES,
                        pities->count);

    for (size_t i = 0; i < classes->count; i++)
        if (dk_field_object(reader, &classes->items[i], "a class",
                            KEYS("name", "entries", "picks", "no_drop", "distinct", "always",
                                 "generate", "bonus", "group", "level")))
            read_class(reader, &classes->items[i], &pack->classes[pack->class_count++]);
    for (size_t i = 0; i < monsters->count; i++)
        if (dk_field_object(reader, &monsters->items[i], "a monster",
                            KEYS("name", "class", "level", "type", "boss", "upgrade")))
            read_monster(reader, &monsters->items[i], &pack->monsters[pack->monster_count++]);
    for (size_t i = 0; i < pities->count && i < MAX_PITY_RULES; i++)
        if (dk_field_object(reader, &pities->items[i], "a pity rule",
                            KEYS("name", "drop", "quality", "soft", "step", "hard", "from")))
            read_pity(reader, &pities->items[i], &pack->pities[pack->pity_count++]);
    if (monsters->line && !monsters->count)
        LOAD_ERROR(reader->load, node_origin(reader, monsters), "there are no monsters");
}

bool dk_read_json(loot_loader *load, const dk_file *file) {
    json_reader reader = {.load = load, .doc = {file->path, load->report}};
    const dk_doc *doc = &reader.doc;
    const dk_node *root = dk_doc_read(doc, file, load->scratch);
    if (!root) return false;
    dk_doc_known_keys(doc, root,
                      KEYS("items", "classes", "monsters", "qualities", "named", "affixes", "pity",
                           "max_items", "chest", "round_no_drop"));
    dk_doc_require(doc, root, "items");
    dk_doc_require(doc, root, "classes");
    dk_doc_require(doc, root, "monsters");

    dk_loot_pack *pack = load->pack;
    pack->format = FORMAT_JSON;
    pack->max_items = dk_doc_int(doc, root, "max_items", 1, MAX_CAP, 0);
    pack->round_no_drop = dk_doc_bool(doc, root, "round_no_drop", false);
    pack->chest_name = dk_field_reference(&reader, root, "chest");
    dk_read_json_items(&reader, root);
    read_drops(&reader, root);
    return true;
}
