/* From two files to rules. */
#include <stdio.h>

#include "base/sha256.h"
#include "stag/load/loader.h"
#include "stag/natural/keywords.h"

static dk_status check_size(stag_loader *loader, size_t entities, size_t actions) {
    if (entities <= DK_MAX_GAME_BYTES && actions <= DK_MAX_GAME_BYTES - entities) return DK_OK;
    return STAG_STOP(loader, 0, "the entities and actions may total at most %d bytes, got %zu",
                     DK_MAX_GAME_BYTES, entities + actions);
}

static dk_status keep_source(stag_loader *loader, const dk_file *file, const char **out) {
    size_t size;
    const char *text = dk_file_text(file, loader->scratch, loader->report, &size);
    if (!text) return dk_report_status(loader->report);
    loader->path = file->path;
    if (strlen(text) < size) {
        int line = 1;
        for (const char *c = text; *c; c++) line += *c == '\n';
        return STAG_STOP(loader, line, "the file must be text, but it holds a NUL character");
    }
    *out = dk_arena_copy(loader->arena, text, size);
    return *out ? DK_OK : DK_ERR_NO_MEMORY;
}

/* Stores share rules by this hash, so no upload must be able to forge another's. It also seeds the
 * tables, so that no upload can aim its names at one slot. */
static dk_status hash_sources(stag_loader *loader) {
    dk_stag_about *about = &loader->rules->about;
    dk_sha256 hash;
    dk_sha256_begin(&hash);
    dk_sha256_add(&hash, about->entities, strlen(about->entities) + 1);
    dk_sha256_add(&hash, about->actions, strlen(about->actions));
    dk_sha256_end(&hash);
    memcpy(&loader->rules->words.seed, hash.digest, sizeof loader->rules->words.seed);
    about->hash = dk_arena_text(loader->arena, hash.hex);
    return about->hash ? DK_OK : DK_ERR_NO_MEMORY;
}

static dk_status read_actions(stag_loader *loader, const char *text) {
    dk_stag_rules *rules = loader->rules;
    const char *first = text;
    while (stag_is_space(*first)) first++;
    rules->is_xml = *first == '<';
    rules->max_health = rules->is_xml ? STAG_XML_MAX_HEALTH : STAG_JSON_MAX_HEALTH;
    return rules->is_xml ? dk_stag_read_xml_actions(loader, text)
                         : dk_stag_read_json_actions(loader, text);
}

static dk_status compile(stag_loader *loader, const dk_file *entities, const dk_file *actions) {
    dk_stag_rules *rules = loader->rules;
    dk_stag_about *about = &rules->about;
    const size_t earlier_errors = loader->report->errors;
    DK_TRY(check_size(loader, entities->size, actions->size));
    DK_TRY(keep_source(loader, actions, &about->actions));
    DK_TRY(keep_source(loader, entities, &about->entities));
    /* Decoding can lengthen a text, and what is kept must load again. */
    DK_TRY(check_size(loader, strlen(about->entities), strlen(about->actions)));
    DK_TRY(hash_sources(loader));
    DK_TRY(dk_stag_add_reserved_words(loader));
    DK_TRY(dk_stag_read_entities(loader, about->entities));
    loader->path = actions->path;
    DK_TRY(read_actions(loader, about->actions));
    if (loader->report->errors > earlier_errors) return DK_ERR_BAD_CONTENT;
    DK_TRY(dk_stag_choose_filler(loader));
    DK_TRY(dk_stag_add_english(loader));
    DK_TRY(dk_stag_add_keywords(rules, loader->arena));
    about->start = rules->entities[rules->start].name;
    about->thing_count = rules->entity_count - about->location_count;
    about->action_count = rules->action_count;
    if (!loader->report->thorough || loader->report->out_of_memory) return DK_OK;
    return dk_stag_warn_unreachable(loader, entities->path, actions->path);
}

dk_status dk_stag_load_with(const stag_builtin *const *builtins, const dk_file *entities,
                            const dk_file *actions, dk_arena *arena, dk_report *report,
                            const dk_stag_rules **out) {
    stag_loader loader = {.arena = arena, .report = report, .path = entities->path};
    loader.rules = DK_NEW(arena, dk_stag_rules, 1);
    loader.scratch = loader.rules ? dk_arena_scratch(arena) : NULL;
    if (!loader.scratch) return dk_report_no_memory(report);
    loader.rules->words.table.arena = arena;
    loader.rules->builtins = builtins;
    loader.rules->goal = STAG_NONE;
    const dk_status status = compile(&loader, entities, actions);
    dk_arena_destroy(loader.scratch);
    if (status == DK_ERR_NO_MEMORY || report->out_of_memory) return dk_report_no_memory(report);
    if (status == DK_OK) *out = loader.rules;
    return status;
}

dk_status dk_stag_load(const dk_file *entities, const dk_file *actions, dk_arena *arena,
                       dk_report *report, const dk_stag_rules **out) {
    return dk_stag_load_with(dk_stag_builtins, entities, actions, arena, report, out);
}

static bool has_ending(const dk_file *file, const char *ending) {
    const char *dot = strrchr(file->name, '.');
    return dot && !strchr(file->name, '/') && dk_stag_same_word(dot, ending);
}

/* The one file with either ending; among several, the one with the usual name. */
static const dk_file *find_file(const dk_folder *folder, const char *usual, const char *ending,
                                const char *other_ending, dk_report *report) {
    const dk_file *any = NULL, *named = NULL;
    size_t count = 0, named_count = 0;
    for (size_t i = 0; i < folder->count; i++) {
        const dk_file *file = &folder->files[i];
        if (!has_ending(file, ending) && !has_ending(file, other_ending)) continue;
        any = file;
        count++;
        char stem[16];
        snprintf(stem, sizeof stem, "%.*s", (int)strcspn(file->name, "."), file->name);
        if (!dk_stag_same_word(stem, usual)) continue;
        named = file;
        named_count++;
    }
    if (count == 1) return any;
    if (named_count == 1) return named;
    dk_report_error(report, folder->path, 0, "an adventure needs one %s file (%s or %s), found %zu",
                    usual, ending, other_ending, count);
    return NULL;
}

dk_status dk_stag_load_folder(const dk_folder *folder, dk_arena *arena, dk_report *report,
                              const dk_stag_rules **out) {
    const dk_file *entities = find_file(folder, "entities", ".dot", ".gv", report);
    const dk_file *actions = find_file(folder, "actions", ".json", ".xml", report);
    if (entities && actions) return dk_stag_load(entities, actions, arena, report, out);
    return report->out_of_memory ? DK_ERR_NO_MEMORY : DK_ERR_BAD_CONTENT;
}
