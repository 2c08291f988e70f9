/* Finds what counts as a hit for each pity rule: all that its drop can give. */
#include "loot/compile/compile.h"
#include "loot/model/encounter.h"
#include "loot/model/reachable.h"

static bool is_certain(const loot_entry *entry) {
    return !entry->when && !entry->scaled_weight && !entry->chance.top &&
           (!entry->scaled_chance || !entry->scaled_chance->count);
}

static bool may_skip_everything(const loot_class *class) {
    for (size_t i = 0; i < class->always.count; i++)
        if (is_certain(&class->always.entries[i])) return false;
    const bool has_no_drop = class->picks > 0 && class->written_no_drop.digits;
    if (class->picks == class->optional_picks || has_no_drop) return true;
    for (size_t i = class->always.count; i < entry_count(class); i++)
        if (is_certain(entry_at(class, i))) return false;
    return true;
}

/* What can be reached only through an exclusion counts among the variables, but is no hit. */
static bool find_variables(loot_loader *load, loot_pity *pity) {
    const dk_loot_pack *pack = load->pack;
    reachable_set r;
    if (!pack->variables) return true;
    if (!dk_reachable_open(pack, load->scratch, load->scratch, &r)) return false;
    dk_reachable_add_entry(&r, pity->drop.entries);
    dk_reachable_complete(&r, AS_WRITTEN);
    for (size_t k = 0; k < pack->class_count; k++)
        if (r.classes[k]) pity->variables |= pack->classes[k].variables;
    return true;
}

void dk_compile_pity(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    for (size_t i = 0; i < pack->pity_count; i++) {
        loot_pity *pity = &pack->pities[i];
        const loot_entry *drop = pity->drop.entries;
        reachable_set r;
        if (!find_variables(load, pity) ||
            !dk_reachable_open(pack, load->arena, load->scratch, &r)) {
            dk_report_no_memory(load->report);
            return;
        }
        dk_reachable_add_entry(&r, drop);
        dk_reachable_complete(&r, AS_COMPILED);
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

/* ---- Rules that an earlier one shadows */

/* The earlier rule that takes every kill of that monster or class, or NULL. A monster's kill is
 * taken by a rule for the monster, or for the class that it lists. */
static const loot_pity *earlier_rule(const dk_loot_pack *pack, const loot_pity *pity,
                                     const void *from) {
    const uintptr_t offset = (uintptr_t)from - (uintptr_t)pack->monsters;
    const loot_monster *monster = offset < pack->monster_count * sizeof *monster ? from : NULL;
    const loot_class *listed = monster ? monster->classes[0][REGULAR_CLASS].class : from;
    const loot_encounter encounter = {.monster = monster, .class = listed};
    const loot_pity *first = dk_pity_for(pack, &encounter, listed);
    return first && first < pity ? first : NULL;
}

static void warn_of_rule(loot_loader *load, const loot_pity *pity) {
    const dk_loot_pack *pack = load->pack;
    const loot_pity *earlier = NULL;
    size_t taken = 0;
    /* Without `from`, a rule is for whatever earlier ones leave: it is dead if that is no monster.
     */
    const size_t count = pity->from_count ? pity->from_count : pack->monster_count;
    for (size_t i = 0; i < count; i++) {
        const void *from = pity->from_count ? pity->from[i] : &pack->monsters[i];
        const loot_pity *rule = from ? earlier_rule(pack, pity, from) : NULL;
        if (!rule && !pity->from_count) return;
        taken += rule != NULL;
        if (rule) earlier = rule;
    }
    if (earlier && taken == count) {
        LOAD_WARNING(
            load, pity->at,
            "this pity rule never applies%s: a kill follows only the first rule that covers "
            "it, and the one on line %d shadows it. For several counters at once, use a banner",
            pity->from_count || !earlier->from_count ? "" : " to a monster", earlier->at.line);
        return;
    }
    for (size_t i = 0; taken && i < pity->from_count; i++)
        if (pity->from[i] && (earlier = earlier_rule(pack, pity, pity->from[i])))
            LOAD_WARNING(
                load, pity->from_names[i].at,
                "this pity rule never applies to \"%.200s\": the one on line %d shadows it",
                pity->from_names[i].name, earlier->at.line);
}

void dk_warn_of_shadowed_pity(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    if (pack->pity_count && !pack->named_class_count)
        LOAD_WARNING(load, pack->pities->at,
                     "pity rules are for monsters and classes; a banner's tiers have their own");
    for (size_t i = 1; i < pack->pity_count; i++) warn_of_rule(load, &pack->pities[i]);
}
