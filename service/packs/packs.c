#include "packs/packs.h"

#include <stdatomic.h>

#include "delvekit/json.h"
#include "delvekit/text.h"

struct dk_packs {
    dk_arena *arena; /* Holds this struct too. */
    atomic_size_t *references;
    dk_pack **packs;
    size_t count, capacity;
};

dk_packs *dk_packs_create(void) {
    dk_arena *arena = dk_arena_create(0);
    dk_packs *packs = arena ? DK_NEW(arena, dk_packs, 1) : NULL;
    atomic_size_t *references = packs ? DK_NEW(arena, atomic_size_t, 1) : NULL;
    if (!references) {
        dk_arena_destroy(arena);
        return NULL;
    }
    atomic_init(references, 1);
    *packs = (dk_packs){.arena = arena, .references = references};
    return packs;
}

void dk_packs_retain(const dk_packs *packs) {
    atomic_fetch_add(packs->references, 1);
}

void dk_packs_release(const dk_packs *packs) {
    if (packs && atomic_fetch_sub(packs->references, 1) == 1) dk_arena_destroy(packs->arena);
}

static dk_pack *lookup(const dk_packs *packs, const dk_pack_kind *kind, const char *name) {
    for (size_t i = 0; i < packs->count; i++) {
        dk_pack *pack = packs->packs[i];
        if (pack->kind == kind && (!strcmp(pack->name, name) || dk_name_equal(pack->name, name)))
            return pack;
    }
    return NULL;
}

static dk_pack *append(dk_packs *packs) {
    dk_pack **list =
        dk_arena_extend(packs->arena, packs->packs, packs->count, &packs->capacity, sizeof *list);
    if (!list) return NULL;
    packs->packs = list;
    dk_pack *pack = DK_NEW(packs->arena, dk_pack, 1);
    if (pack) list[packs->count++] = pack;
    return pack;
}

/* A loader judges by its whole report, so each gets one without the faults of other packs. */
static dk_status load_apart(dk_pack *pack, const dk_folder *folder, dk_arena *arena,
                            dk_report *report) {
    dk_report own = {.arena = report->arena, .thorough = report->thorough};
    const dk_status status = pack->kind->load(folder, arena, &own, &pack->content);
    if (status == DK_ERR_NO_MEMORY) dk_report_no_memory(&own);
    if (status != DK_OK && dk_report_status(&own) == DK_OK)
        dk_report_error(&own, folder->path, 0, "cannot be loaded (%s)", dk_status_code(status));
    dk_report_merge(report, &own);
    return status;
}

dk_status dk_packs_add(dk_packs *packs, const dk_pack_kind *kind, const dk_folder *folder,
                       dk_report *report, const dk_pack **out) {
    dk_pack loaded = {.kind = kind, .name = dk_arena_text(packs->arena, folder->name)};
    if (!loaded.name) return dk_report_no_memory(report);
    DK_TRY(load_apart(&loaded, folder, packs->arena, report));
    dk_pack *slot = lookup(packs, kind, loaded.name);
    if (!slot) slot = append(packs);
    if (!slot) return dk_report_no_memory(report);
    *slot = loaded;
    if (out) *out = slot;
    return DK_OK;
}

dk_status dk_packs_find(const dk_packs *packs, const dk_pack_kind *kind, const char *name,
                        const dk_pack **out, dk_error *err) {
    const dk_pack *found = lookup(packs, kind, name);
    if (found) {
        *out = found;
        return DK_OK;
    }
    const char *names[12] = {NULL};
    size_t listed = 0;
    dk_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < packs->count; i++) {
        if (packs->packs[i]->kind != kind) continue;
        dk_nearest_offer(&nearest, packs->packs[i]->name);
        if (listed + 1 < DK_COUNT(names))
            names[listed++] = packs->packs[i]->name;
        else
            names[listed - 1] = "another from /packs";
    }
    char list[DK_MAX_CHOICE_LIST];
    return DK_FAIL(err, DK_ERR_NOT_FOUND, "there is no %s \"%.100s\" (use %s)%s", kind->noun, name,
                   dk_choice_list(names, list), dk_nearest_hint(&nearest));
}

void dk_packs_write_json(const dk_packs *packs, dk_buf *out) {
    dk_json_object(out, NULL);
    for (const dk_pack_kind *const *kind = dk_pack_kinds; *kind; kind++) {
        dk_json_array(out, (*kind)->name);
        for (size_t i = 0; i < packs->count; i++) {
            const dk_pack *pack = packs->packs[i];
            if (pack->kind != *kind) continue;
            dk_json_object(out, NULL);
            dk_json_string(out, "name", pack->name);
            pack->kind->describe(pack->content, out);
            dk_json_end_object(out);
        }
        dk_json_end_array(out);
    }
    dk_json_end_object(out);
}
