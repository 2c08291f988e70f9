/* Compiles each class to one form: entries that always drop, then picks from an alias table. */
#include "loot/compile/compile.h"
#include "loot/model/pack.h"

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

static uint64_t times_written_out(loot_loader *load, const loot_class *class,
                                  const loot_entry *entry) {
    if (entry->weight.exponent < 0) {
        LOAD_ERROR(load, entry->drop.name ? entry->drop.at : class->at,
                   "with negative picks a weight is a count, and must be a whole number");
        return 1;
    }
    weight_scale scale = {0};
    const uint64_t times = dk_scale_convert(&scale, entry->weight);
    return scale.overflowed ? MAX_PICKS : times;
}

/* Negative picks leave nothing to chance, so they join `always`. */
static void unroll_ordered_picks(loot_loader *load, loot_class *class) {
    entry_list all = {LOAD_NEW(load, loot_entry, entry_count(class)), 0};
    if (!all.entries) return;
    for (size_t i = 0; i < class->always.count; i++)
        all.entries[all.count++] = class->always.entries[i];
    int left = -class->picks;
    for (size_t i = 0; i < class->choices.count && left; i++) {
        loot_entry entry = class->choices.entries[i];
        const uint64_t times = times_written_out(load, class, &entry);
        entry.times = times < (uint64_t)left ? (int)times : left;
        left -= entry.times;
        all.entries[all.count++] = entry;
    }
    class->always = all;
}

static void build_table(loot_loader *load, loot_class *class) {
    const entry_list *choices = &class->choices;
    uint64_t *weights = LOAD_NEW(load, uint64_t, choices->count);
    if (!weights) return;
    weight_scale scale = {0};
    dk_scale_fit(&scale, class->written_no_drop);
    for (size_t i = 0; i < choices->count; i++) dk_scale_fit(&scale, choices->entries[i].weight);
    for (size_t i = 0; i < choices->count; i++)
        weights[i] = dk_scale_convert(&scale, choices->entries[i].weight);
    uint64_t no_drop = dk_scale_convert(&scale, class->written_no_drop);
    if (scale.overflowed) {
        LOAD_ERROR(load, class->at,
                   "the weights of \"%.200s\" overflow: as whole numbers in the same ratio, "
                   "they must add up to less than 2^63",
                   class->name);
        for (size_t i = 0; i < choices->count; i++) weights[i] = 1;
        no_drop = 0;
    }
    if (!dk_alias_build(weights, choices->count, load->arena, &class->table))
        dk_report_no_memory(load->report);
    for (int players = 1; players <= DK_MAX_LOOT_PLAYERS; players++)
        class->no_drop[players - 1] = load->pack->round_no_drop
                                          ? dk_shared_no_drop(class->table.total, no_drop, players)
                                          : no_drop;
}

static void compile_class(loot_loader *load, loot_class *class) {
    if (class->picks < 0) unroll_ordered_picks(load, class);
    if (class->picks <= 0 || !class->choices.count) {
        class->picks = 0;
        class->choices.count = 0;
    }
    class->distinct &= class->picks > 1;
    if (class->distinct && class->picks > MAX_DISTINCT_PICKS) {
        LOAD_ERROR(load, class->at, "a distinct class can make at most %d picks, got %d",
                   MAX_DISTINCT_PICKS, class->picks);
        class->picks = MAX_DISTINCT_PICKS;
    }
    build_table(load, class);
    for (size_t i = 0; i < MAX_QUALITIES; i++) class->has_bonus |= class->bonus.of[i] > 0;
    class->plain = is_single_pick(class) && !class->no_drop[0] && !class->has_bonus;
}

void dk_compile_classes(loot_loader *load) {
    size_t generated = 0;
    for (size_t i = 0; i < load->pack->class_count; i++) {
        loot_class *class = &load->pack->classes[i];
        if (class->generated) generate_entries(load, class, &generated);
        compile_class(load, class);
    }
}
