#include "loot/compile/reachable.h"

bool dk_reachable_open(loot_loader *load, dk_arena *arena, reachable_set *r) {
    const dk_loot_pack *pack = load->pack;
    *r = (reachable_set){.pack = pack};
    r->classes = LOAD_SCRATCH(load, bool, pack->class_count);
    r->pending = LOAD_SCRATCH(load, const loot_class *, pack->class_count);
    r->items = dk_load_array(load, arena, pack->item_count, sizeof(bool));
    r->named = dk_load_array(load, arena, pack->named_count, sizeof(bool));
    return r->classes && r->pending && r->items && r->named;
}

void dk_reachable_add_class(reachable_set *r, const loot_class *class) {
    if (!class || r->classes[class_index(r->pack, class)]) return;
    r->classes[class_index(r->pack, class)] = true;
    r->pending[r->pending_count++] = class;
}

void dk_reachable_add_entry(reachable_set *r, const loot_entry *entry) {
    dk_reachable_add_class(r, entry->class);
    if (entry->named)
        r->named[entry->named - r->pack->named] = true;
    else if (entry->item)
        r->items[entry->item - r->pack->items] = true;
}

void dk_reachable_complete(reachable_set *r) {
    while (r->pending_count) {
        const loot_class *class = r->pending[--r->pending_count];
        for (size_t i = 0; i < entry_count(class); i++)
            dk_reachable_add_entry(r, entry_at(class, i));
    }
}
