/* Loading a pack: one reader, chosen by the files that are there, then the same passes for all. */
#include "base/table.h"
#include "loot/compile/compile.h"
#include "loot/read/read.h"

/* Every pass copes with what earlier ones found wrong, so that all problems come in one report. */
static void (*const passes[])(loot_loader *) = {
    dk_index_names,        dk_link_names,       dk_compile_classes,       dk_store_variants,
    dk_compile_affixes,    dk_find_components,  dk_check_termination,     dk_compile_pity,
    dk_compile_encounters, dk_compile_banners,  dk_warn_of_shadowed_pity, dk_warn_of_unused,
    dk_read_pictures,      dk_compile_snippets,
};

bool dk_loot_recognises(const dk_folder *folder) {
    return dk_folder_find(folder, "loot.json") || dk_table_file(folder, "TreasureClassEx") ||
           dk_table_file(folder, "monstats");
}

static bool read_files(loot_loader *load) {
    const dk_folder *folder = load->folder;
    if (!dk_loot_recognises(folder)) {
        dk_report_error(load->report, folder->path, 0,
                        "a loot pack needs loot.json, or tables such as TreasureClassEx.txt");
        return false;
    }
    const dk_file *json = dk_folder_find(folder, "loot.json");
    if (json) return dk_read_json(load, json);
    return dk_has_full_tables(load) ? dk_read_full(load) : dk_read_classic(load);
}

dk_status dk_loot_load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                       const dk_loot_pack **out) {
    loot_loader load = {.folder = folder, .arena = arena, .report = report};
    load.pack = DK_NEW(arena, dk_loot_pack, 1);
    load.scratch = load.pack ? dk_arena_scratch(arena) : NULL;
    if (!load.scratch) return dk_report_no_memory(report);

    const size_t earlier_errors = report->errors;
    load.pack->name = dk_load_text(&load, folder->name);
    load.pack->all_contexts.of[LEVEL_VARIABLE] = (range){0, DK_MAX_LOOT_LEVEL};
    if (read_files(&load))
        for (size_t i = 0; i < DK_COUNT(passes) && !report->out_of_memory; i++) passes[i](&load);
    dk_arena_destroy(load.scratch);

    if (report->out_of_memory) return DK_ERR_NO_MEMORY;
    if (report->errors > earlier_errors) return DK_ERR_BAD_CONTENT;
    *out = load.pack;
    return DK_OK;
}
