#include "packs/packs.h"

#include <stdatomic.h>
#include <stdio.h>
#include <strings.h>

#include "delvekit/json.h"
#include "delvekit/text.h"

enum { MIN_HASH_DIGITS = 12, MAX_NAME_BYTES = 255 };

struct dk_packs {
    dk_arena *arena; /* Holds this struct too. */
    atomic_size_t *references;
    const dk_pack **packs;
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

/* Where the pack of that name is in the list, or else the list's length. */
static size_t index_of(const dk_packs *packs, const dk_pack_kind *kind, const char *name) {
    for (size_t i = 0; i < packs->count; i++) {
        const dk_pack *pack = packs->packs[i];
        if (pack->kind == kind && (!strcmp(pack->name, name) || dk_name_equal(pack->name, name)))
            return i;
    }
    return packs->count;
}

static const dk_pack *lookup(const dk_packs *packs, const dk_pack_kind *kind, const char *name) {
    const size_t index = index_of(packs, kind, name);
    return index < packs->count ? packs->packs[index] : NULL;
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
    dk_pack *pack = DK_NEW(packs->arena, dk_pack, 1);
    const dk_pack **list =
        dk_arena_extend(packs->arena, packs->packs, packs->count, &packs->capacity, sizeof *list);
    if (list) packs->packs = list;
    if (!pack || !list) return dk_report_no_memory(report);
    *pack = (dk_pack){.kind = kind,
                      .name = dk_arena_text(packs->arena, folder->name),
                      .hash = dk_folder_hash(folder, packs->arena),
                      .replaced = lookup(packs, kind, folder->name)};
    if (!pack->name || !pack->hash) return dk_report_no_memory(report);
    DK_TRY(load_apart(pack, folder, packs->arena, report));
    list[index_of(packs, kind, pack->name)] = pack;
    packs->count += !pack->replaced;
    if (out) *out = pack;
    return DK_OK;
}

static dk_status refuse_name(const dk_packs *packs, const dk_pack_kind *kind, const char *name,
                             dk_error *err) {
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

static dk_status find_by_hash(const dk_pack *newest, const char *hash, const dk_pack **out,
                              dk_error *err) {
    const size_t digits = strlen(hash);
    if (digits < MIN_HASH_DIGITS || digits > DK_FOLDER_HASH_DIGITS ||
        hash[strspn(hash, "0123456789abcdefABCDEF")])
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "a pack's hash, after the @, must be %d to %d hexadecimal digits, got "
                       "\"%.100s\"; /packs gives it",
                       MIN_HASH_DIGITS, DK_FOLDER_HASH_DIGITS, hash);
    for (const dk_pack *pack = newest; pack; pack = pack->replaced) {
        if (strncasecmp(pack->hash, hash, digits) != 0) continue;
        *out = pack;
        return DK_OK;
    }
    return DK_FAIL(err, DK_ERR_NOT_FOUND,
                   "there is no %s \"%.100s@%s\": the one here has other content, with the hash %s",
                   newest->kind->noun, newest->name, hash, newest->hash);
}

dk_status dk_packs_find(const dk_packs *packs, const dk_pack_kind *kind, const char *name,
                        const dk_pack **out, dk_error *err) {
    /* A pack's own name may hold an @. */
    const dk_pack *found = lookup(packs, kind, name);
    if (found) {
        *out = found;
        return DK_OK;
    }
    const char *at = strrchr(name, '@');
    if (!at || at - name > MAX_NAME_BYTES) return refuse_name(packs, kind, name, err);
    char bare[MAX_NAME_BYTES + 1];
    snprintf(bare, sizeof bare, "%.*s", (int)(at - name), name);
    found = lookup(packs, kind, bare);
    return found ? find_by_hash(found, at + 1, out, err) : refuse_name(packs, kind, name, err);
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
            dk_json_string(out, "hash", pack->hash);
            pack->kind->describe(pack->content, out);
            dk_json_end_object(out);
        }
        dk_json_end_array(out);
    }
    dk_json_end_object(out);
}
