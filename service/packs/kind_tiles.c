/* Tile sets: tiles/NAME/tileset.json and its PNG. A pack's content is a dk_tileset. */
#include "delvekit/tileset.h"
#include "packs/packs.h"

static bool recognises(const dk_folder *folder) {
    return dk_folder_find(folder, DK_TILESET_FILE) != NULL;
}

static dk_status load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                      const void **out) {
    const dk_tileset *set;
    DK_TRY(dk_tileset_load(folder, arena, report, &set));
    *out = set;
    return DK_OK;
}

static const char *default_in(const dk_version *version) {
    return version->tileset;
}

static void describe(const void *content, dk_buf *out) {
    dk_tileset_write_summary(content, out);
}

const dk_pack_kind dk_tiles_kind = {
    .name = "tiles",
    .noun = "tile set",
    .recognises = recognises,
    .load = load,
    .default_in = default_in,
    .describe = describe,
};
