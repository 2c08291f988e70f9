/* Kits: rooms/NAME/kit.json. A pack's content is a dk_kit. */
#include "delvekit/kit.h"
#include "packs/packs.h"

static bool recognises(const dk_folder *folder) {
    return dk_folder_find(folder, DK_KIT_FILE) != NULL;
}

static dk_status load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                      const void **out) {
    const dk_kit *kit;
    DK_TRY(dk_kit_load(folder, arena, report, &kit));
    *out = kit;
    return DK_OK;
}

static const char *default_in(const dk_version *version) {
    return version->kit;
}

static void describe(const void *content, dk_buf *out) {
    dk_kit_describe(content, out);
}

const dk_pack_kind dk_rooms_kind = {
    .name = "rooms",
    .noun = "kit",
    .recognises = recognises,
    .load = load,
    .default_in = default_in,
    .describe = describe,
};
