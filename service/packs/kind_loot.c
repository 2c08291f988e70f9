#include "delvekit/loot.h"
#include "packs/packs.h"

static dk_status load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                      const void **out) {
    const dk_loot_pack *pack;
    DK_TRY(dk_loot_load(folder, arena, report, &pack));
    *out = pack;
    return DK_OK;
}

static const char *default_in(const dk_version *version) {
    return version->loot_pack;
}

static void describe(const void *content, dk_buf *out) {
    dk_loot_write_summary(content, out);
}

const dk_pack_kind dk_loot_kind = {.name = "loot",
                                   .noun = "loot pack",
                                   .recognises = dk_loot_recognises,
                                   .load = load,
                                   .default_in = default_in,
                                   .describe = describe};
