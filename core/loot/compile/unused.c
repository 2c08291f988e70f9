/* What a class can lead to: for the hits of a pity rule, and to warn of what can never drop. */
#include "loot/loader.h"

typedef struct reach {
    const dk_loot_pack *pack;
    bool *classes, *items, *named; /* `items` are those rolled as bases, `named` those named. */
    const loot_class **pending;
    size_t pending_count;
} reach;

/* `items` and `named` are made in `arena`. */
static bool open_reach(loader *load, dk_arena *arena, reach *r) {
    const dk_loot_pack *pack = load->pack;
    *r = (reach){.pack = pack};
    r->classes = LOAD_SCRATCH(load, bool, pack->class_count);
    r->pending = LOAD_SCRATCH(load, const loot_class *, pack->class_count);
    r->items = dk_load_array(load, arena, pack->item_count, sizeof(bool));
    r->named = dk_load_array(load, arena, pack->named_count, sizeof(bool));
    return r->classes && r->pending && r->items && r->named;
}

static void reach_class(reach *r, const loot_class *class) {
    if (!class || r->classes[class_index(r->pack, class)]) return;
    r->classes[class_index(r->pack, class)] = true;
    r->pending[r->pending_count++] = class;
}

static void reach_entry(reach *r, const loot_entry *entry) {
    reach_class(r, entry->class);
    if (entry->named)
        r->named[entry->named - r->pack->named] = true;
    else if (entry->item)
        r->items[entry->item - r->pack->items] = true;
}

static void spread(reach *r) {
    while (r->pending_count) {
        const loot_class *class = r->pending[--r->pending_count];
        for (size_t i = 0; i < entry_count(class); i++) reach_entry(r, entry_at(class, i));
    }
}

/* ---- Pity */

static bool may_skip_everything(const loot_class *class) {
    return !class->always.count && (!class->picks || class->no_drop[0]);
}

void dk_compile_pity(loader *load) {
    const dk_loot_pack *pack = load->pack;
    for (size_t i = 0; i < pack->pity_count; i++) {
        loot_pity *pity = &pack->pities[i];
        const loot_entry *drop = pity->drop.entries;
        reach r;
        if (!open_reach(load, load->arena, &r)) return;
        reach_entry(&r, drop);
        spread(&r);
        pity->hit_items = r.items;
        pity->hit_named = r.named;
        for (size_t k = 0; k < pack->class_count; k++) {
            if (!r.classes[k] || !may_skip_everything(&pack->classes[k])) continue;
            LOAD_WARNING(load, drop->drop.at,
                         "pity may not be paid on time, as the class \"%.200s\" can give nothing",
                         pack->classes[k].name);
            break;
        }
    }
}

/* ---- What can never drop */

static void reach_group(reach *r, const loot_class *class) {
    for (; class; class = class->upgrade) reach_class(r, class);
}

/* Returns the highest level of a monster. */
static int reach_from_monsters(reach *r) {
    const dk_loot_pack *pack = r->pack;
    int top_level = 0;
    for (size_t i = 0; i < pack->start_count; i++) {
        reach_class(r, pack->starts[i].class);
        if (pack->starts[i].level > top_level) top_level = pack->starts[i].level;
    }
    if (pack->format != FORMAT_FULL) return top_level;
    for (size_t i = 0; i < pack->monster_count; i++)
        for (size_t difficulty = 0; difficulty < DIFFICULTIES; difficulty++)
            for (size_t k = 0; k < CLASSES_PER_DIFFICULTY; k++)
                reach_group(r, pack->monsters[i].classes[difficulty][k].class);
    return DK_MAX_LOOT_LEVEL;
}

static const char *why_named_cannot_drop(const reach *r, const loot_named *named, int top_level) {
    const loot_item *base = named->base;
    if (r->named[named - r->pack->named]) return NULL;
    if (!r->items[base - r->pack->items]) return "no monster drops its base";
    if (!base->tests || base->tests[named->quality].mode == TEST_NEVER)
        return "its base never has that quality";
    return named->level > top_level ? "no monster's level is high enough" : NULL;
}

static void warn_of_items(loader *load, const reach *r, int top_level) {
    const dk_loot_pack *pack = load->pack;
    for (size_t i = 0; i < pack->item_count; i++) {
        const loot_item *item = &pack->items[i];
        bool drops = r->items[i];
        for (const loot_named *named = item->named; named; named = named->next)
            drops |= r->named[named - pack->named];
        if (!drops)
            LOAD_WARNING(load, item->at, "the item \"%.200s\" can never drop", item->face.name);
    }
    for (size_t i = 0; i < pack->named_count; i++) {
        const loot_named *named = &pack->named[i];
        if (!named->base || named->quality == NO_QUALITY) continue;
        const char *why = why_named_cannot_drop(r, named, top_level);
        if (why)
            LOAD_WARNING(load, named->at, "\"%.200s\" can never drop: %s", named->face.name, why);
    }
    for (size_t i = 0; i < pack->affix_count; i++) {
        const loot_modifier *affix = &pack->affixes[i];
        if (!affix->has_item || affix->levels.min > top_level)
            LOAD_WARNING(load, affix->at, "the affix \"%.200s\" can never drop: %s",
                         affix->face.name,
                         affix->has_item ? "no monster's level is high enough" : "it fits no item");
    }
}

static void note_word(loader *load, name_index *words, const char *word) {
    if (word && !dk_names_add(words, word, words, load->scratch)) dk_report_no_memory(load->report);
}

static void warn_of_words(loader *load, const name_index *words, word_list kinds, origin at) {
    for (size_t i = 0; i < kinds.count; i++) {
        if (dk_names_find(words, kinds.words[i])) continue;
        dk_nearest nearest = {.wanted = kinds.words[i]};
        if (load->report->warnings < MAX_HINTS) dk_names_offer(words, &nearest);
        LOAD_WARNING(load, at, "no item has the kind, type or tag \"%.100s\"%s", kinds.words[i],
                     dk_nearest_hint(&nearest));
    }
}

/* A misspelt word in a list of kinds would otherwise just match less. */
static void warn_of_kinds(loader *load) {
    const dk_loot_pack *pack = load->pack;
    name_index words = {0};
    for (size_t i = 0; i < pack->item_count; i++) {
        const loot_item *item = &pack->items[i];
        note_word(load, &words, item->face.kind);
        note_word(load, &words, item->face.type);
        for (size_t k = 0; k < item->tags.count; k++) note_word(load, &words, item->tags.words[k]);
    }
    for (size_t i = 0; i < pack->class_count; i++)
        warn_of_words(load, &words, pack->classes[i].generated_kinds, pack->classes[i].at);
    for (size_t i = 0; i < pack->affix_count; i++)
        warn_of_words(load, &words, pack->affixes[i].kinds, pack->affixes[i].at);
}

void dk_warn_of_unused(loader *load) {
    const dk_loot_pack *pack = load->pack;
    reach r;
    if (!pack->start_count || !open_reach(load, load->scratch, &r)) return;
    const int top_level = reach_from_monsters(&r);
    reach_group(&r, pack->chest);
    for (size_t i = 0; i < pack->pity_count; i++) reach_entry(&r, pack->pities[i].drop.entries);
    spread(&r);
    /* A class that a monster names, but always outgrows, has done its job. */
    for (size_t i = 0; i < pack->start_count; i++)
        for (const loot_class *class = pack->starts[i].monster->classes[0][REGULAR_CLASS].class;
             class && class != pack->starts[i].class; class = class->upgrade)
            r.classes[class_index(pack, class)] = true;

    for (size_t i = 0; i < pack->class_count; i++)
        if (!r.classes[i] && pack->classes[i].at.line)
            LOAD_WARNING(load, pack->classes[i].at, "no monster leads to the class \"%.200s\"",
                         pack->classes[i].name);
    warn_of_items(load, &r, top_level);
    if (pack->format == FORMAT_JSON) warn_of_kinds(load);
}
