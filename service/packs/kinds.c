#include "delvekit/text.h"
#include "packs/packs.h"

const dk_pack_kind *const dk_pack_kinds[] = {&dk_loot_kind, &dk_rooms_kind, &dk_tiles_kind,
                                             &dk_stag_kind, &dk_prose_kind, NULL};

const dk_pack_kind *dk_pack_kind_named(const char *name) {
    for (const dk_pack_kind *const *kind = dk_pack_kinds; *kind; kind++)
        if (dk_name_equal((*kind)->name, name)) return *kind;
    return NULL;
}
