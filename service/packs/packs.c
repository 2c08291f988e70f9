#include "packs/packs.h"

#include <stdatomic.h>
#include <stdio.h>
#include <strings.h>

#include "delvekit/json.h"
#include "delvekit/text.h"

enum { MAX_NAME_BYTES = 255 };

struct dk_packs {
    dk_arena *arena; /* Holds this struct too. */
    atomic_size_t *references;
    const dk_pack **packs; /* The current ones. */
    size_t count, capacity;
    dk_revision *revisions; /* Every one, each with a reference. */
    size_t revision_count, revision_capacity;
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
    if (!packs || atomic_fetch_sub(packs->references, 1) != 1) return;
    for (size_t i = 0; i < packs->revision_count; i++) dk_pack_release(packs->revisions[i].pack);
    dk_arena_destroy(packs->arena);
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

bool dk_packs_insert(dk_packs *packs, dk_revision revision) {
    const dk_pack **list =
        dk_arena_extend(packs->arena, packs->packs, packs->count, &packs->capacity, sizeof *list);
    if (list) packs->packs = list;
    dk_revision *revisions = dk_arena_extend(packs->arena, packs->revisions, packs->revision_count,
                                             &packs->revision_capacity, sizeof *revisions);
    if (revisions) packs->revisions = revisions;
    if (!list || !revisions) return false;
    if (revision.is_current) {
        const size_t index = index_of(packs, revision.pack->kind, revision.pack->name);
        for (size_t i = 0; i < packs->revision_count; i++)
            if (revisions[i].pack == list[index]) revisions[i].is_current = false;
        list[index] = revision.pack;
        packs->count += index == packs->count;
    }
    dk_pack_retain(revision.pack);
    revisions[packs->revision_count++] = revision;
    return true;
}

static dk_status add(dk_packs *packs, const dk_pack_kind *kind, const dk_folder *folder,
                     bool is_bundled, dk_report *report, const dk_pack **out) {
    const dk_pack *pack = dk_pack_create(kind, folder, is_bundled);
    dk_status status = pack ? dk_pack_load(pack, report) : dk_report_no_memory(report);
    if (status == DK_OK && !dk_packs_insert(packs, (dk_revision){.pack = pack, .is_current = true}))
        status = dk_report_no_memory(report);
    if (status == DK_OK && out) *out = pack;
    dk_pack_release(pack);
    return status;
}

dk_status dk_packs_add(dk_packs *packs, const dk_pack_kind *kind, const dk_folder *folder,
                       dk_report *report, const dk_pack **out) {
    return add(packs, kind, folder, false, report, out);
}

dk_status dk_packs_add_bundled(dk_packs *packs, const dk_pack_kind *kind, const dk_folder *folder,
                               dk_report *report) {
    return add(packs, kind, folder, true, report, NULL);
}

static bool insert_all(dk_packs *packs, const dk_packs *from) {
    for (size_t i = 0; from && i < from->revision_count; i++)
        if (!dk_packs_insert(packs, from->revisions[i])) return false;
    return true;
}

dk_packs *dk_packs_combine(const dk_packs *under, const dk_packs *over) {
    dk_packs *packs = dk_packs_create();
    if (packs && insert_all(packs, under) && insert_all(packs, over)) return packs;
    dk_packs_release(packs);
    return NULL;
}

const dk_revision *dk_packs_revisions(const dk_packs *packs, size_t *count) {
    *count = packs->revision_count;
    return packs->revisions;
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

static dk_status load_now(const dk_pack *pack, dk_error *err) {
    dk_report report = {.arena = dk_arena_create(0)};
    if (!report.arena) return DK_FAIL_MEMORY(err);
    dk_status status = dk_pack_load(pack, &report);
    if (status != DK_OK) status = dk_report_first_error(&report, err);
    if (status != DK_OK) err->file = NULL;
    dk_arena_destroy(report.arena);
    return status;
}

static dk_status find_by_hash(const dk_packs *packs, const dk_pack_kind *kind, const char *name,
                              const char *hash, const dk_pack **out, dk_error *err) {
    const dk_pack *current = lookup(packs, kind, name);
    const size_t digits = strlen(hash);
    const bool is_hash = digits >= DK_MIN_HASH_DIGITS && digits <= DK_FOLDER_HASH_DIGITS &&
                         !hash[strspn(hash, "0123456789abcdefABCDEF")];
    if (is_hash && current && strncasecmp(current->hash, hash, digits) == 0) {
        *out = current;
        return DK_OK;
    }
    for (size_t i = 0; is_hash && i < packs->revision_count; i++) {
        const dk_pack *pack = packs->revisions[i].pack;
        if (pack->kind != kind || strncasecmp(pack->hash, hash, digits) != 0 ||
            !dk_name_equal(pack->name, name))
            continue;
        DK_TRY(load_now(pack, err));
        *out = pack;
        return DK_OK;
    }
    if (!current) return refuse_name(packs, kind, name, err);
    if (!is_hash)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "a pack's hash, after the @, must be %d to %d hexadecimal digits, got "
                       "\"%.100s\"; /packs gives it",
                       DK_MIN_HASH_DIGITS, DK_FOLDER_HASH_DIGITS, hash);
    return DK_FAIL(err, DK_ERR_NOT_FOUND,
                   "there is no %s \"%.100s@%s\": the one here has other content, with the hash %s",
                   kind->noun, current->name, hash, current->hash);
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
    return find_by_hash(packs, kind, bare, at + 1, out, err);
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
