/* Finds what counts as a hit for each pity rule: all that its drop can give. */
#include "loot/compile/compile.h"
#include "loot/compile/reachable.h"

static bool may_skip_everything(const loot_class *class) {
    return !class->always.count && (!class->picks || class->no_drop[0]);
}

void dk_compile_pity(loot_loader *load) {
    const dk_loot_pack *pack = load->pack;
    for (size_t i = 0; i < pack->pity_count; i++) {
        loot_pity *pity = &pack->pities[i];
        const loot_entry *drop = pity->drop.entries;
        reachable_set r;
        if (!dk_reachable_open(load, load->arena, &r)) return;
        dk_reachable_add_entry(&r, drop);
        dk_reachable_complete(&r);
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
