/* Warns of what can never drop, of kinds that match no item, and of idle weights. */
#include "loot/compile/compile.h"
#include "loot/model/reachable.h"

static void add_group(reachable_set *r, const loot_class *class) {
    for (; class; class = class->upgrade) dk_reachable_add_class(r, class);
}

/* Returns the highest level of a monster. */
static int add_monsters(reachable_set *r) {
    const dk_loot_pack *pack = r->pack;
    int top_level = 0;
    for (size_t i = 0; i < pack->encounter_count; i++) {
        dk_reachable_add_class(r, pack->encounters[i].class);
        if (pack->encounters[i].level > top_level) top_level = pack->encounters[i].level;
    }
    if (pack->format != FORMAT_FULL) return top_level;
    for (size_t i = 0; i < pack->monster_count; i++)
        for (size_t difficulty = 0; difficulty < DIFFICULTIES; difficulty++)
            for (size_t k = 0; k < CLASSES_PER_DIFFICULTY; k++)
                add_group(r, pack->monsters[i].classes[difficulty][k].class);
    return DK_MAX_LOOT_LEVEL;
}

static const char *why_named_cannot_drop(const reachable_set *r, const loot_named *named,
                                         int top_level) {
    const loot_item *base = named->base;
    if (r->named[named - r->pack->named]) return NULL;
    if (!r->items[base - r->pack->items]) return "nothing drops its base";
    if (!base->tests || base->tests[named->quality].mode == TEST_NEVER)
        return "its base never has that quality";
    return named->level > top_level ? "no monster's level is high enough" : NULL;
}

static void warn_of_items(loot_loader *load, const reachable_set *r, int top_level) {
    const dk_loot_pack *pack = load->pack;
    for (size_t i = 0; i < pack->item_count; i++) {
        const loot_item *item = &pack->items[i];
        bool drops = r->items[i];
        for (const loot_named *named = item->named; named; named = named->next)
            drops |= r->named[named - pack->named];
        if (!drops)
            LOAD_WARNING(load, item->at, "the item \"%.200s\" can never drop", item->info.name);
    }
    for (size_t i = 0; i < pack->named_count; i++) {
        const loot_named *named = &pack->named[i];
        if (!named->base || named->quality == NO_QUALITY) continue;
        const char *why = why_named_cannot_drop(r, named, top_level);
        if (why)
            LOAD_WARNING(load, named->at, "\"%.200s\" can never drop: %s", named->info.name, why);
    }
    for (size_t i = 0; i < pack->affix_count; i++) {
        const loot_modifier *affix = &pack->affixes[i];
        if (!affix->has_item || affix->levels.min > top_level)
            LOAD_WARNING(load, affix->at, "the affix \"%.200s\" can never drop: %s",
                         affix->info.name,
                         affix->has_item ? "no monster's level is high enough" : "it fits no item");
    }
}

static void note_word(loot_loader *load, name_index *words, const char *word) {
    if (word && !dk_names_add(words, word, words, load->scratch)) dk_report_no_memory(load->report);
}

static void warn_of_words(loot_loader *load, const name_index *words, word_list kinds, origin at) {
    for (size_t i = 0; i < kinds.count; i++) {
        if (dk_names_find(words, kinds.words[i])) continue;
        dk_nearest nearest = {.wanted = kinds.words[i]};
        if (load->report->warnings < MAX_HINTS) dk_names_offer(words, &nearest);
        LOAD_WARNING(load, at, "no item has the kind, type or tag \"%.100s\"%s", kinds.words[i],
                     dk_nearest_hint(&nearest));
    }
}

/* A misspelt word in a list of kinds would otherwise just match less. */
static void warn_of_kinds(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    name_index words = {0};
    for (size_t i = 0; i < pack->item_count; i++) {
        const loot_item *item = &pack->items[i];
        note_word(load, &words, item->info.kind);
        note_word(load, &words, item->info.type);
        for (size_t k = 0; k < item->tags.count; k++) note_word(load, &words, item->tags.words[k]);
    }
    for (size_t i = 0; i < pack->class_count; i++)
        warn_of_words(load, &words, pack->classes[i].generated_kinds, pack->classes[i].at);
    for (size_t i = 0; i < pack->affix_count; i++)
        warn_of_words(load, &words, pack->affixes[i].kinds, pack->affixes[i].at);
}

/* An item's weight counts only where `generate` adds the item, as an entry with no written name. */
static void warn_of_item_weights(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    bool *generated = LOAD_SCRATCH(load, bool, pack->item_count);
    if (!generated) return;
    for (size_t i = 0; i < pack->class_count; i++) {
        const entry_list choices = pack->classes[i].written->choices;
        for (size_t k = 0; k < choices.count; k++)
            if (choices.entries[k].item && !choices.entries[k].drop.name)
                generated[choices.entries[k].item - pack->items] = true;
    }
    for (size_t i = 0; i < pack->item_count; i++) {
        const loot_item *item = &pack->items[i];
        if (!generated[i] && item->weight.digits && !is_one(item->weight))
            LOAD_WARNING(load, item->at,
                         "the weight of \"%.200s\" is ignored, as no class generates it: give the "
                         "weight in the entry that names it",
                         item->info.name);
    }
}

/* A class that a monster names counts as used, even if it is always upgraded to another. */
static void note_listed_classes(reachable_set *r) {
    const dk_loot_pack *pack = r->pack;
    for (size_t i = 0; i < pack->encounter_count; i++)
        for (const loot_class *class = pack->encounters[i].monster->classes[0][REGULAR_CLASS].class;
             class && class != pack->encounters[i].class; class = class->upgrade)
            r->classes[class->index] = true;
}

void dk_warn_of_unused(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    const bool is_json = pack->format == FORMAT_JSON;
    const shape_kind shape = is_json ? AS_WRITTEN : AS_COMPILED;
    reachable_set r;
    if (!pack->encounter_count && !pack->banner_count) return;
    if (!dk_reachable_open(pack, load->scratch, load->scratch, &r)) {
        dk_report_no_memory(load->report);
        return;
    }
    int top_level = add_monsters(&r);
    add_group(&r, pack->chest);
    if (pack->chest) top_level = DK_MAX_LOOT_LEVEL;
    for (size_t i = 0; i < pack->pity_count; i++)
        dk_reachable_add_entry(&r, pack->pities[i].drop.entries);
    dk_reachable_complete(&r, shape);
    note_listed_classes(&r);

    for (size_t i = 0; i < pack->class_count && !is_json; i++)
        if (!r.classes[i] && pack->classes[i].at.line)
            LOAD_WARNING(load, pack->classes[i].at, "no monster leads to the class \"%.200s\"",
                         pack->classes[i].name);
    /* A game may roll any class of loot.json by name, and at any level, as it does a shop's. */
    for (size_t i = 0; i < pack->class_count && is_json; i++) {
        if (!r.classes[i]) top_level = DK_MAX_LOOT_LEVEL;
        dk_reachable_add_class(&r, &pack->classes[i]);
    }
    dk_reachable_complete(&r, shape);
    warn_of_items(load, &r, top_level);
    if (!is_json) return;
    warn_of_kinds(load);
    warn_of_item_weights(load);
}
