/* Checks each class as it is written, and compiles those that do not depend on the context. */
#include "loot/compile/compile.h"
#include "loot/model/pack.h"
#include "loot/model/variant.h"

/* In all generated classes together. */
enum { MAX_GENERATED_ENTRIES = 1000000 };

static bool generates(const loot_class *class, const loot_item *item) {
    return item->weight.digits && item->info.level >= class->generated_levels.min &&
           item->info.level <= class->generated_levels.max &&
           dk_item_is_among(item, class->generated_kinds);
}

static void generate_entries(loot_loader *load, loot_class *class, size_t *generated) {
    const dk_loot_pack *pack = load->pack;
    if (*generated > MAX_GENERATED_ENTRIES) return;
    size_t matches = 0;
    for (size_t i = 0; i < pack->item_count; i++) matches += generates(class, &pack->items[i]);
    if ((*generated += matches) > MAX_GENERATED_ENTRIES) {
        LOAD_ERROR(load, class->at, "generated classes overflow: they have over %d entries in all",
                   MAX_GENERATED_ENTRIES);
        return;
    }
    if (!matches && pack->format == FORMAT_JSON)
        LOAD_WARNING(load, class->at, "the class \"%.200s\" generates no entries", class->name);

    entry_list all = {LOAD_NEW(load, loot_entry, class->choices.count + matches), 0};
    if (!all.entries) return;
    for (size_t i = 0; i < class->choices.count; i++)
        all.entries[all.count++] = class->choices.entries[i];
    for (size_t i = 0; i < pack->item_count; i++) {
        const loot_item *item = &pack->items[i];
        if (generates(class, item))
            all.entries[all.count++] =
                (loot_entry){.item = item, .weight = item->weight, .multiply = MULTIPLY_UNIT};
    }
    class->choices = all;
}

static decimal largest_weight(const dk_loot_pack *pack, const loot_entry *entry) {
    if (!entry->scaled_weight) return entry->weight;
    return as_weight(dk_scaled_most(entry->scaled_weight, &pack->all_contexts));
}

static void set_weight_to_one(loot_entry *entry) {
    entry->weight = WHOLE(1);
    entry->scaled_weight = NULL;
}

static void check_counts(loot_loader *load, const loot_class *class) {
    uint64_t counted = 0;
    for (size_t i = 0; i < class->choices.count; i++) {
        loot_entry *entry = &class->choices.entries[i];
        const decimal weight = largest_weight(load->pack, entry);
        const bool whole = weight.exponent >= 0 && weight.divisor <= 1;
        /* An entry that only an exclusion can bring within the picks then counts once. */
        if (!whole && counted < (uint64_t) - class->picks)
            LOAD_ERROR(load, entry->drop.name ? entry->drop.at : class->at,
                       "with negative picks a weight is a count, and must be a whole number");
        if (!whole) set_weight_to_one(entry);
        if (entry->when || entry->scaled_weight) continue;
        weight_scale scale = {0};
        const uint64_t times = dk_scale_convert(&scale, entry->weight);
        counted += scale.overflowed || times > MAX_PICKS ? MAX_PICKS : times;
    }
}

/* If all the entries fit together at their largest, then any of them do in any context. */
static void check_weights(loot_loader *load, loot_class *class) {
    const entry_list choices = class->choices;
    weight_scale scale = {0};
    dk_scale_fit(&scale, class->written_no_drop);
    for (size_t i = 0; class->picks > 0 && i < choices.count; i++)
        dk_scale_fit(&scale, largest_weight(load->pack, &choices.entries[i]));
    for (size_t i = 0; class->picks > 0 && i < choices.count; i++)
        dk_scale_convert(&scale, largest_weight(load->pack, &choices.entries[i]));
    dk_scale_convert(&scale, class->written_no_drop);
    if (!scale.overflowed) return;
    LOAD_ERROR(load, class->at,
               "the weights of \"%.200s\" overflow: as whole numbers in the same ratio, "
               "they must add up to less than 2^63",
               class->name);
    for (size_t i = 0; i < choices.count; i++) set_weight_to_one(&choices.entries[i]);
    class->written_no_drop = WHOLE(0);
}

static void check_class(loot_loader *load, loot_class *class) {
    if (!class->picks) class->choices.count = class->otherwise.count = 0;
    if (class->picks < 0) check_counts(load, class);
    check_weights(load, class);
    if (class->distinct && class->choices.count && class->picks > MAX_DISTINCT_PICKS) {
        LOAD_ERROR(load, class->at, "a distinct class can make at most %d picks, got %d",
                   MAX_DISTINCT_PICKS, class->picks);
        class->picks = MAX_DISTINCT_PICKS;
        class->optional_picks = 0;
    }
    for (size_t i = 0; i < MAX_QUALITIES; i++) class->has_bonus |= class->bonus.of[i] > 0;
    for (size_t i = 0; i < entry_count(class); i++) {
        const loot_entry *entry = entry_at(class, i);
        class->names_once |=
            (entry->item && entry->item->info.once) || (entry->named && entry->named->info.once);
    }
}

static bool compile_class(loot_loader *load, loot_class *class) {
    const dk_loot_pack *pack = load->pack;
    loot_class *written = LOAD_NEW(load, loot_class, 1);
    if (!written || !dk_find_axes(load, class)) return false;
    class->written = written;
    *written = *class;
    if (class->variables) return true;
    const loot_class *compiled =
        dk_compile_variant(pack, written, (situation){pack->context.values, 0}, NULL, load->arena);
    if (!compiled) dk_report_no_memory(load->report);
    if (compiled) *class = *compiled;
    return compiled != NULL;
}

void dk_compile_classes(loot_loader *load) {
    size_t generated = 0;
    for (size_t i = 0; i < load->pack->class_count; i++) {
        loot_class *class = &load->pack->classes[i];
        class->index = i;
        if (class->generated) generate_entries(load, class, &generated);
        check_class(load, class);
        if (!compile_class(load, class)) return;
        load->pack->variables |= class->variables;
    }
}
