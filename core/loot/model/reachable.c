#include "loot/model/reachable.h"

bool dk_reachable_open(const dk_loot_pack *pack, dk_arena *arena, dk_arena *scratch,
                       reachable_set *r) {
    *r = (reachable_set){.pack = pack};
    r->classes = DK_NEW(scratch, bool, pack->class_count);
    r->pending = DK_NEW(scratch, const loot_class *, pack->class_count);
    r->items = DK_NEW(arena, bool, pack->item_count);
    r->named = DK_NEW(arena, bool, pack->named_count);
    return r->classes && r->pending && r->items && r->named;
}

void dk_reachable_add_class(reachable_set *r, const loot_class *class) {
    if (!class || r->classes[class->index]) return;
    r->classes[class->index] = true;
    r->pending[r->pending_count++] = class;
}

void dk_reachable_add_entry(reachable_set *r, const loot_entry *entry) {
    dk_reachable_add_class(r, entry->class);
    if (entry->named)
        r->named[entry->named - r->pack->named] = true;
    else if (entry->item)
        r->items[entry->item - r->pack->items] = true;
}

const loot_class *dk_reachable_next(reachable_set *r) {
    return r->pending_count ? r->pending[--r->pending_count] : NULL;
}

void dk_reachable_add_entries(reachable_set *r, const loot_class *class) {
    for (size_t i = 0; i < entry_count(class); i++) dk_reachable_add_entry(r, entry_at(class, i));
}

void dk_reachable_complete(reachable_set *r, shape_kind shape) {
    for (const loot_class *class; (class = dk_reachable_next(r));)
        dk_reachable_add_entries(r, in_shape(class, shape));
}
