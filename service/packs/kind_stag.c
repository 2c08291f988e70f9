/* An adventure pack: an entities file and an actions file. Its content is a dk_stag_rules. */
#include <strings.h>

#include "delvekit/json.h"
#include "delvekit/stag.h"
#include "packs/packs.h"

static bool recognises(const dk_folder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        const char *name = folder->files[i].name, *ending = strrchr(name, '.');
        if (!ending || strchr(name, '/')) continue;
        if (strcasecmp(ending, ".dot") == 0 || strcasecmp(ending, ".gv") == 0) return true;
    }
    return dk_folder_find(folder, "actions.json") || dk_folder_find(folder, "actions.xml");
}

static dk_status load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                      const void **out) {
    const dk_stag_rules *rules;
    DK_TRY(dk_stag_load_folder(folder, arena, report, &rules));
    *out = rules;
    return DK_OK;
}

static void describe(const void *content, dk_buf *out) {
    const dk_stag_about *about = dk_stag_describe(content);
    dk_json_int(out, "locations", (int64_t)about->location_count);
    dk_json_int(out, "things", (int64_t)about->thing_count);
    dk_json_int(out, "actions", (int64_t)about->action_count);
    dk_json_string(out, "start", about->start);
    if (about->goal) dk_json_string(out, "goal", about->goal);
}

const dk_pack_kind dk_stag_kind = {.name = "stag",
                                   .noun = "adventure pack",
                                   .recognises = recognises,
                                   .load = load,
                                   .describe = describe};
