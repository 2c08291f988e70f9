/* Prose packs: prose/NAME/prose.json. A pack's content is a dk_prose. */
#include "delvekit/adventure.h"
#include "packs/packs.h"

static bool recognises(const dk_folder *folder) {
    return dk_folder_find(folder, DK_PROSE_FILE) != NULL;
}

static dk_status load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                      const void **out) {
    const dk_prose *prose;
    DK_TRY(dk_prose_load(folder, arena, report, &prose));
    *out = prose;
    return DK_OK;
}

static const char *default_in(const dk_version *version) {
    return version->prose_pack;
}

static void describe(const void *content, dk_buf *out) {
    dk_prose_describe(content, out);
}

const dk_pack_kind dk_prose_kind = {
    .name = "prose",
    .noun = "prose pack",
    .recognises = recognises,
    .load = load,
    .default_in = default_in,
    .describe = describe,
};
