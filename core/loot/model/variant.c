#include "loot/model/variant.h"

/* Gives a copy of the entry its numbers in that situation. False if it is not live. */
static bool settle_entry(loot_entry *entry, situation s, const exclusions *excluded) {
    if (excludes_entry(excluded, entry) || !dk_condition_holds(entry->when, s)) return false;
    if (entry->scaled_weight) entry->weight = as_weight(dk_scaled_value(entry->scaled_weight, s));
    if (entry->scaled_chance) {
        const fraction chance = dk_scaled_value(entry->scaled_chance, s);
        if (!chance.top) return false;
        if (chance.top < chance.bottom) entry->chance = chance;
    }
    return entry->weight.digits != 0;
}

/* Copies the live entries to `*room`, and moves that past them. */
static entry_list live_entries(entry_list written, situation s, const exclusions *excluded,
                               loot_entry **room) {
    entry_list live = {*room, 0};
    for (size_t i = 0; i < written.count; i++) {
        live.entries[live.count] = written.entries[i];
        live.count += settle_entry(&live.entries[live.count], s, excluded);
    }
    *room += live.count;
    return live;
}

/* Whether compiling leaves the lists as they are, so that a large class need not be copied. */
static bool keeps_its_entries(const loot_class *class, const exclusions *excluded) {
    if (class->picks < 0 || class->otherwise.count) return false;
    for (size_t i = 0; i < entry_count(class); i++) {
        const loot_entry *entry = entry_at(class, i);
        if (entry->when || entry->scaled_weight || entry->scaled_chance || !entry->weight.digits ||
            excludes_entry(excluded, entry))
            return false;
    }
    return true;
}

/* Negative picks leave nothing to chance, so they join `always`, which they lie just after. */
static void unroll_ordered_picks(loot_class *class) {
    int left = -class->picks;
    const size_t end = entry_count(class), first_otherwise = end - class->otherwise.count;
    for (size_t i = class->always.count; i < end && left; i++) {
        loot_entry *entry = &class->always.entries[class->always.count++];
        weight_scale scale = {0};
        const uint64_t times = dk_scale_convert(&scale, entry->weight);
        const bool fills = scale.overflowed || times > (uint64_t)left || i == first_otherwise;
        entry->times = fills ? left : (int)times;
        left -= entry->times;
    }
    class->picks = 0;
}

static void settle_picks(loot_class *class) {
    if (class->picks < 0) unroll_ordered_picks(class);
    if (!class->choices.count && class->otherwise.count) {
        class->choices = class->otherwise;
        class->choices.entries->weight = WHOLE(1);
        class->written_no_drop = WHOLE(0);
        class->distinct = false;
    }
    if (!class->picks || !class->choices.count) {
        class->picks = class->optional_picks = 0;
        class->choices.count = 0;
    }
    class->distinct &= class->picks > 1;
    if (!class->distinct || (size_t) class->picks <= class->choices.count)
        class->otherwise.count = 0;
}

static bool build_table(const dk_loot_pack *pack, loot_class *class, dk_arena *arena) {
    const entry_list *choices = &class->choices;
    uint64_t *weights = DK_NEW(arena, uint64_t, choices->count);
    if (!weights) return false;
    weight_scale scale = {0};
    dk_scale_fit(&scale, class->written_no_drop);
    for (size_t i = 0; i < choices->count; i++) dk_scale_fit(&scale, choices->entries[i].weight);
    for (size_t i = 0; i < choices->count; i++)
        weights[i] = dk_scale_convert(&scale, choices->entries[i].weight);
    const uint64_t no_drop = dk_scale_convert(&scale, class->written_no_drop);
    if (!dk_alias_build(weights, choices->count, arena, &class->table)) return false;
    for (int players = 1; players <= DK_MAX_LOOT_PLAYERS; players++)
        class->no_drop[players - 1] =
            pack->round_no_drop ? dk_shared_no_drop(class->table.total, no_drop, players) : no_drop;
    return true;
}

loot_class *dk_compile_variant(const dk_loot_pack *pack, const loot_class *written, situation s,
                               const exclusions *excluded, dk_arena *arena) {
    loot_class *class = dk_arena_alloc(arena, sizeof *class);
    if (!class) return NULL;
    *class = *written;
    if (!keeps_its_entries(written, excluded)) {
        loot_entry *room = dk_arena_alloc(arena, entry_count(written) * sizeof *room);
        if (!room) return NULL;
        class->always = live_entries(written->always, s, excluded, &room);
        class->choices = live_entries(written->choices, s, excluded, &room);
        class->otherwise = live_entries(written->otherwise, s, excluded, &room);
    }
    settle_picks(class);
    if (!build_table(pack, class, arena)) return NULL;
    class->plain = is_single_pick(class) && !class->no_drop[0] && !class->has_bonus;
    return class;
}

bool dk_names_excluded(const loot_class *class, const exclusions *excluded) {
    if (!excludes_any(excluded) || (!excluded->beyond_once && !class->names_once)) return false;
    for (size_t i = 0; i < entry_count(class->written); i++)
        if (excludes_entry(excluded, entry_at(class->written, i))) return true;
    return false;
}
