/* The `banners` of loot.json. */
#include "loot/read/json_context.h"
#include "loot/read/json_rolls.h"

static const dk_node *tiers_of(const dk_node *banner) {
    const dk_node *tiers = dk_node_get(banner, "tiers");
    return tiers && tiers->type == DK_NODE_ARRAY ? tiers : NULL;
}

size_t dk_most_banner_outcomes(const dk_node *banners) {
    size_t count = 0;
    for (size_t i = 0; i < banners->count; i++) {
        const dk_node *tiers = tiers_of(&banners->items[i]);
        if (tiers)
            count += 2 * (tiers->count < DK_MAX_LOOT_TIERS ? tiers->count : DK_MAX_LOOT_TIERS);
    }
    return count;
}

static fraction read_chance(json_reader *reader, const dk_node *object, const char *key) {
    const dk_node *node = dk_node_get(object, key);
    fraction chance;
    bool negative;
    if (!node || !dk_read_fraction(reader, node, key, &chance, &negative)) return (fraction){0, 1};
    if (!chance.top || (!negative && chance.top <= chance.bottom)) return chance;
    LOAD_ERROR(reader->load, node_origin(reader, node),
               "%s must be from 0 to 1, where 0.05 is 5%%; got %.100s", key, node->text);
    return (fraction){0, 1};
}

/* Adds a class with the object's `drop` for its one entry, and returns the name of that. */
static const char *add_outcome(json_reader *reader, const dk_node *object, loot_banner *banner,
                               int level) {
    dk_loot_pack *pack = reader->load->pack;
    loot_class *class = &pack->classes[pack->class_count++];
    *class = (loot_class){.name = banner->info.name, .at = node_origin(reader, object)};
    banner->outcomes[banner->outcome_count++] =
        (loot_encounter){.class = class,
                         .level = level,
                         .difficulty = DK_LOOT_NO_DIFFICULTY,
                         .rank = DK_LOOT_OWN_RANK};
    loot_entry *entry = LOAD_NEW(reader->load, loot_entry, 1);
    if (!entry) return "";
    *entry = dk_read_drop(reader, object);
    class->always = (entry_list){entry, 1};
    return entry->drop.name ? dk_load_text(reader->load, entry->drop.name) : "";
}

typedef struct written_rate {
    fraction chance, step;
} written_rate;

static written_rate read_rate(json_reader *reader, const dk_node *object, dk_loot_tier *rules) {
    const dk_doc *doc = &reader->doc;
    const origin at = node_origin(reader, object);
    written_rate rate;
    rate.chance = read_chance(reader, object, "chance");
    rate.step = read_chance(reader, object, "step");
    rules->chance = fraction_value(rate.chance);
    rules->step = fraction_value(rate.step);
    rules->soft = dk_doc_int(doc, object, "soft", 0, MAX_PITY, 0);
    rules->hard = dk_doc_int(doc, object, "hard", 1, MAX_PITY, 0);
    rules->reset_by_better = dk_doc_bool(doc, object, "reset_by_better", false);
    if (dk_node_get(object, "soft")) dk_doc_require(doc, object, "step");
    if (dk_node_get(object, "step")) dk_doc_require(doc, object, "soft");
    if (rules->hard && rules->soft >= rules->hard)
        LOAD_ERROR(reader->load, at, "soft must be below hard, got %d and %d", rules->soft,
                   rules->hard);
    if (!dk_node_get(object, "chance") && !dk_node_get(object, "step") &&
        !dk_node_get(object, "hard"))
        LOAD_ERROR(reader->load, at, "each tier but the last needs a chance, or soft or hard pity");
    return rate;
}

static void warn_of_last_rate(json_reader *reader, const dk_node *object) {
    for (const char *const *key = KEYS("chance", "soft", "step", "hard", "reset_by_better"); *key;
         key++)
        if (dk_node_get(object, *key))
            LOAD_WARNING(reader->load, node_origin(reader, object),
                         "%s is ignored: the last tier takes the rest", *key);
}

static void read_tier_name(json_reader *reader, const dk_node *object, dk_loot_tier *tiers,
                           size_t index) {
    const char *name = tiers[index].name = dk_field_required_text(reader, object, "name");
    if (!*name || !dk_check_setting_name(reader, object, name)) return;
    const char *dot = strrchr(name, '.');
    if (dot && dk_name_equal(dot, ".lost"))
        LOAD_ERROR(reader->load, node_origin(reader, object),
                   "a tier's name must not end in .lost, which names its count of losses");
    for (size_t i = 0; i < index; i++)
        if (dk_name_equal(tiers[i].name, name))
            LOAD_ERROR(reader->load, node_origin(reader, object),
                       "the banner has the tier \"%.100s\" twice", name);
}

static void read_drops(json_reader *reader, const dk_node *object, loot_banner *banner,
                       dk_loot_tier *rules, int level) {
    loot_tier *tier = &banner->tiers[rules - banner->info.tiers];
    tier->outcome = banner->outcome_count;
    rules->drop = add_outcome(reader, object, banner, level);
    rules->guarantee = DK_LOOT_UNSET;
    const dk_node *featured = dk_node_get(object, "featured");
    if (!featured ||
        !dk_field_object(reader, featured, "featured", KEYS(DROP_KEYS, "chance", "guarantee")))
        return;
    rules->featured = add_outcome(reader, featured, banner, level);
    dk_doc_require(&reader->doc, featured, "chance");
    tier->featured_chance = read_chance(reader, featured, "chance");
    rules->featured_chance = fraction_value(tier->featured_chance);
    rules->guarantee = dk_doc_int(&reader->doc, featured, "guarantee", 0, MAX_PITY, DK_LOOT_UNSET);
}

/* Puts the rates over one denominator, so that a single draw chooses the tier. */
static void scale_rates(json_reader *reader, loot_banner *banner, const written_rate *rates) {
    const size_t count = banner->info.tier_count;
    banner->unit = 1;
    for (size_t i = 0; i + 1 < count; i++) {
        if (dk_common_multiple(&banner->unit, rates[i].chance.bottom) &&
            dk_common_multiple(&banner->unit, rates[i].step.bottom))
            continue;
        LOAD_ERROR(
            reader->load, banner->at,
            "the chances of \"%.100s\" overflow: their common denominator must be below 2^63",
            banner->info.name);
        return;
    }
    uint64_t left = banner->unit;
    for (size_t i = 0; i + 1 < count; i++) {
        loot_tier *tier = &banner->tiers[i];
        tier->chance = rates[i].chance.top * (banner->unit / rates[i].chance.bottom);
        tier->step = rates[i].step.top * (banner->unit / rates[i].step.bottom);
        const uint64_t least = banner->info.tiers[i].hard == 1 ? banner->unit : tier->chance;
        if (left && least >= left)
            LOAD_WARNING(reader->load, banner->at,
                         "the tier \"%.100s\" is never given: the better ones take every pull",
                         banner->info.tiers[i + 1].name);
        left -= least < left ? least : left;
    }
}

static void read_banner(json_reader *reader, const dk_node *object, loot_banner *banner) {
    loot_loader *load = reader->load;
    banner->at = node_origin(reader, object);
    banner->info.name = dk_field_required_text(reader, object, "name");
    banner->info.group = dk_field_text(reader, object, "group");
    if (!banner->info.group) banner->info.group = banner->info.name;
    const int level = dk_field_level(reader, object, "level", 1);
    const dk_node *list = dk_field_list(reader, object, "tiers");
    if (!list->count || list->count > DK_MAX_LOOT_TIERS)
        LOAD_ERROR(load, banner->at, "a banner must have from 1 to %d tiers, got %zu",
                   DK_MAX_LOOT_TIERS, list->count);
    const size_t count = list->count < DK_MAX_LOOT_TIERS ? list->count : DK_MAX_LOOT_TIERS;
    dk_loot_tier *tiers = LOAD_NEW(load, dk_loot_tier, count);
    banner->info.tiers = tiers;
    if (!tiers || !(banner->outcomes = LOAD_NEW(load, loot_encounter, 2 * count))) return;

    written_rate rates[DK_MAX_LOOT_TIERS];
    for (size_t i = 0; i < DK_COUNT(rates); i++) rates[i] = (written_rate){{0, 1}, {0, 1}};
    for (size_t i = 0; i < count; i++) {
        const dk_node *tier = &list->items[i];
        if (!dk_field_object(reader, tier, "a tier",
                             KEYS("name", DROP_KEYS, "chance", "soft", "step", "hard",
                                  "reset_by_better", "featured")))
            continue;
        const size_t index = banner->info.tier_count++;
        read_tier_name(reader, tier, tiers, index);
        if (i + 1 < count)
            rates[index] = read_rate(reader, tier, &tiers[index]);
        else
            warn_of_last_rate(reader, tier);
        read_drops(reader, tier, banner, &tiers[index], level);
    }
    scale_rates(reader, banner, rates);
}

void dk_read_json_banners(json_reader *reader, const dk_node *list) {
    dk_loot_pack *pack = reader->load->pack;
    pack->banners = LOAD_NEW(reader->load, loot_banner, list->count);
    for (size_t i = 0; pack->banners && i < list->count; i++)
        if (dk_field_object(reader, &list->items[i], "a banner",
                            KEYS("name", "group", "level", "tiers")))
            read_banner(reader, &list->items[i], &pack->banners[pack->banner_count++]);
}
