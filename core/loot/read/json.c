/* The half of loot.json that says what drops: classes, monsters and pity. */
#include "loot/read/json_context.h"
#include "loot/read/json_rolls.h"
#include "loot/read/read.h"

static loot_entry entry_for(reference drop) {
    return (loot_entry){.drop = drop, .weight = WHOLE(1), .multiply = MULTIPLY_UNIT, .times = 1};
}

loot_entry dk_read_drop(json_reader *reader, const dk_node *object) {
    enum { MAX_MULTIPLY = 1000 };
    dk_doc_require(&reader->doc, object, "drop");
    loot_entry entry = entry_for(dk_field_reference(reader, object, "drop"));
    entry.quantity =
        dk_field_range(reader, object, "quantity", (range){1, MAX_STAT}, (range){0, 0});
    const int64_t multiply =
        dk_field_scaled(reader, object, "multiply", MULTIPLY_UNIT, MAX_MULTIPLY);
    if (multiply) entry.multiply = (int)multiply;
    return entry;
}

typedef enum entry_place { IN_ALWAYS, IN_ENTRIES, IN_OTHERWISE } entry_place;

static const scaled_number *read_chance(json_reader *reader, const dk_node *object,
                                        bool in_always) {
    const dk_node *node = dk_node_get(object, "chance");
    if (!node) return NULL;
    if (!in_always) {
        LOAD_WARNING(
            reader->load, node_origin(reader, node),
            "chance is ignored here: it is for the entries of always, and picks go by weight");
        return NULL;
    }
    const scaled_number *chance = dk_field_scaled_number(reader, object, "chance");
    if (chance && !chance->count && chance->base > (int64_t)chance->divisor)
        LOAD_WARNING(reader->load, node_origin(reader, node),
                     "a chance above 1 counts as 1; for 5%%, write 0.05");
    return chance;
}

static loot_entry read_entry(json_reader *reader, const dk_node *node, entry_place place) {
    if (node->type == DK_NODE_STRING)
        return entry_for((reference){node->text, node_origin(reader, node)});
    if (!dk_field_object(reader, node, "an entry that is not a name",
                         KEYS(DROP_KEYS, "weight", "chance", "when")))
        return entry_for((reference){0});
    loot_entry entry = dk_read_drop(reader, node);
    const dk_node *weight = dk_node_get(node, "weight");
    if (weight && weight->type == DK_NODE_OBJECT)
        entry.scaled_weight = dk_field_scaled_number(reader, node, "weight");
    else
        entry.weight = dk_field_weight(reader, node, "weight", 1);
    if (weight && place != IN_ENTRIES && entry.weight.digits && !is_one(entry.weight))
        LOAD_WARNING(reader->load, node_origin(reader, weight), "weight is ignored in %s",
                     place == IN_ALWAYS ? "always: for a drop that is not sure, give chance"
                                        : "otherwise, which has nothing to compete with");
    entry.scaled_chance = read_chance(reader, node, place == IN_ALWAYS);
    entry.when = dk_field_condition(reader, node);
    return entry;
}

static entry_list read_entries(json_reader *reader, const dk_node *nodes, size_t count,
                               entry_place place) {
    entry_list entries = {LOAD_NEW(reader->load, loot_entry, count), 0};
    for (size_t i = 0; entries.entries && i < count; i++)
        entries.entries[entries.count++] = read_entry(reader, &nodes[i], place);
    return entries;
}

static void read_picks(json_reader *reader, const dk_node *object, loot_class *class) {
    const dk_node *node = dk_node_get(object, "picks");
    if (!node || node->type != DK_NODE_ARRAY) {
        class->picks = dk_doc_int(&reader->doc, object, "picks", -MAX_PICKS, MAX_PICKS, 1);
        return;
    }
    const range picks =
        dk_field_range(reader, object, "picks", (range){0, MAX_PICKS}, (range){1, 1});
    class->picks = picks.max;
    class->optional_picks = picks.max - picks.min;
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
    const dk_node *always = dk_field_list(reader, object, "always");
    const dk_node *choices = dk_field_list(reader, object, "entries");
    const dk_node *otherwise = dk_node_get(object, "otherwise");
    class->always = read_entries(reader, always->items, always->count, IN_ALWAYS);
    class->choices = read_entries(reader, choices->items, choices->count, IN_ENTRIES);
    if (otherwise) class->otherwise = read_entries(reader, otherwise, 1, IN_OTHERWISE);
    read_picks(reader, object, class);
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
    if (!class->picks && otherwise)
        LOAD_WARNING(reader->load, class->at, "otherwise plays no part in a class with no picks");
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
    monster->weight = dk_field_scaled_number(reader, object, "weight");
    monster->info.data = dk_field_data(reader, object);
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
    if (scale.overflowed || !pity->step || pity->step > pity->step_unit ||
        pity->step_unit / pity->step > MAX_PITY)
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
    const origin at = pity->at = node_origin(reader, object);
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
    const dk_node *banners = dk_field_list(reader, root, "banners");
    pack->classes =
        LOAD_NEW(reader->load, loot_class, classes->count + dk_most_banner_outcomes(banners));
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
                                 "otherwise", "generate", "bonus", "group", "level")))
            read_class(reader, &classes->items[i], &pack->classes[pack->class_count++]);
    for (size_t i = 0; i < monsters->count; i++)
        if (dk_field_object(
                reader, &monsters->items[i], "a monster",
                KEYS("name", "class", "level", "type", "boss", "upgrade", "weight", "data")))
            read_monster(reader, &monsters->items[i], &pack->monsters[pack->monster_count++]);
    for (size_t i = 0; i < pities->count && i < MAX_PITY_RULES; i++)
        if (dk_field_object(reader, &pities->items[i], "a pity rule",
                            KEYS("name", "drop", "quality", "soft", "step", "hard", "from")))
            read_pity(reader, &pities->items[i], &pack->pities[pack->pity_count++]);
    dk_read_json_banners(reader, banners);
    if (banners->count) return;
    dk_doc_require(&reader->doc, root, "classes");
    dk_doc_require(&reader->doc, root, "monsters");
    if (monsters->line && !monsters->count)
        LOAD_ERROR(reader->load, node_origin(reader, monsters), "there are no monsters");
}

static void read_sprites(json_reader *reader, const dk_node *root) {
    dk_loot_pack *pack = reader->load->pack;
    pack->sprites = dk_doc_choice(&reader->doc, root, "sprites", KEYS("fantasy", "scifi"),
                                  DK_LOOT_FANTASY_SPRITES);
    for (size_t i = 0; i < pack->item_count; i++) pack->items[i].info.sprites = pack->sprites;
    for (size_t i = 0; i < pack->monster_count; i++) pack->monsters[i].info.sprites = pack->sprites;
}

bool dk_read_json(loot_loader *load, const dk_file *file) {
    json_reader reader = {.load = load, .doc = {file->path, load->report}};
    const dk_doc *doc = &reader.doc;
    const dk_node *root = dk_doc_read(doc, file, load->scratch);
    if (!root) return false;
    dk_doc_known_keys(doc, root,
                      KEYS("items", "classes", "monsters", "qualities", "named", "affixes", "pity",
                           "max_items", "chest", "round_no_drop", "context", "banners", "sprites"));
    dk_doc_require(doc, root, "items");

    dk_loot_pack *pack = load->pack;
    pack->format = FORMAT_JSON;
    pack->max_items = dk_doc_int(doc, root, "max_items", 1, MAX_CAP, 0);
    pack->round_no_drop = dk_doc_bool(doc, root, "round_no_drop", false);
    pack->chest_name = dk_field_reference(&reader, root, "chest");
    dk_read_json_context(&reader, root);
    dk_read_json_items(&reader, root);
    read_drops(&reader, root);
    read_sprites(&reader, root);
    return true;
}
