#include "published/edit.h"

#include <strings.h>

#include "delvekit/text.h"
#include "packs/upload.h"

static bool has_name_of(const dk_index_entry *entry, const dk_pack *pack) {
    return strcmp(entry->kind, pack->kind->name) == 0 && dk_name_equal(entry->name, pack->name);
}

static dk_index_entry *find_revision(const dk_index *index, const dk_pack *pack) {
    for (dk_index_entry *entry = index->entries; entry < DK_END(index->entries, index->count);
         entry++)
        if (has_name_of(entry, pack) && strcmp(entry->hash, pack->hash) == 0) return entry;
    return NULL;
}

static dk_index_entry *find_current(const dk_index *index, const dk_pack *pack) {
    for (dk_index_entry *entry = index->entries; entry < DK_END(index->entries, index->count);
         entry++)
        if (entry->is_current && has_name_of(entry, pack)) return entry;
    return NULL;
}

/* A condition is "*", or hashes with or without quotes, each whole or cut as after an @. */
static bool names_hash(const char *condition, const char *hash) {
    static const char between[] = "\", \tW/";
    for (size_t length; hash && *(condition += strspn(condition, between)); condition += length) {
        length = strcspn(condition, between);
        if (*condition == '*' ||
            (length >= DK_MIN_HASH_DIGITS && strncasecmp(condition, hash, length) == 0))
            return true;
    }
    return false;
}

static dk_status check_conditions(const dk_edit *edit, const char *hash, dk_error *err) {
    const bool fails_match = edit->if_match && !names_hash(edit->if_match, hash);
    if (!fails_match && !(edit->if_none_match && names_hash(edit->if_none_match, hash)))
        return DK_OK;
    return DK_FAIL(
        err, DK_ERR_PRECONDITION, "%s does not hold, so nothing was changed: the %s \"%s\" %s%s",
        fails_match ? "If-Match" : "If-None-Match", edit->pack->kind->noun, edit->pack->name,
        hash ? "now has the hash " : "does not exist", hash ? hash : "");
}

/* It names one, since no route lists those kept from a data folder or under a withdrawn name. */
static dk_status refuse_more(const dk_index *index, dk_error *err) {
    const dk_index_entry *oldest = index->entries;
    while (oldest->is_current && oldest + 1 < index->entries + index->count) oldest++;
    return DK_FAIL(err, DK_ERR_LIMIT,
                   "the store holds at most %d revisions of packs, of %d MiB together; erase old "
                   "ones, as with DELETE /packs/%s/%s@%.12s",
                   DK_MAX_REVISIONS, DK_MAX_REVISION_BYTES >> 20, oldest->kind, oldest->name,
                   oldest->hash);
}

static dk_status append(dk_index *index, const dk_pack *pack, dk_edit_result *out, dk_error *err) {
    const int64_t bytes = (int64_t)dk_folder_bytes(&pack->folder);
    int64_t total = bytes;
    for (size_t i = 0; i < index->count; i++) total += index->entries[i].bytes;
    if (index->count == DK_MAX_REVISIONS || total > DK_MAX_REVISION_BYTES)
        return refuse_more(index, err);
    out->added = ++index->numbers_used;
    index->entries[index->count++] = (dk_index_entry){.kind = pack->kind->name,
                                                      .name = pack->name,
                                                      .hash = pack->hash,
                                                      .number = out->added,
                                                      .bytes = bytes};
    return DK_OK;
}

static void take_out(dk_index *index, dk_index_entry *entry) {
    index->count--;
    memmove(entry, entry + 1, (size_t)(index->entries + index->count - entry) * sizeof *entry);
}

static dk_status publish(dk_index *index, const dk_edit *edit, dk_edit_result *out, dk_error *err) {
    dk_index_entry *current = find_current(index, edit->pack);
    out->is_new_name = !current && !edit->local_hash;
    out->has_changed = !current || strcmp(current->hash, edit->pack->hash) != 0;
    if (!out->has_changed) return DK_OK;
    if (current) current->is_current = false;
    if (!find_revision(index, edit->pack)) DK_TRY(append(index, edit->pack, out, err));
    dk_index_entry *entry = find_revision(index, edit->pack), newest = *entry;
    take_out(index, entry);
    newest.is_current = true;
    newest.published = edit->now;
    index->entries[index->count++] = newest;
    return DK_OK;
}

static dk_status keep(dk_index *index, const dk_pack *pack, dk_edit_result *out, dk_error *err) {
    if (!find_revision(index, pack)) DK_TRY(append(index, pack, out, err));
    dk_index_entry *entry = find_revision(index, pack);
    out->has_changed = !entry->is_kept;
    entry->is_kept = true;
    return DK_OK;
}

static void remove_entry(dk_index *index, dk_index_entry *entry, dk_edit_result *out) {
    out->removed[out->removed_count++] = entry->number;
    take_out(index, entry);
}

static dk_status refuse_local(const dk_pack *pack, dk_error *err) {
    return DK_FAIL(err, DK_ERR_NOT_FOUND, "the %s \"%s\" %s", pack->kind->noun, pack->name,
                   pack->is_bundled
                       ? "was not published: it is part of the program"
                       : "is not published: if it is in a data folder, remove it there");
}

static dk_status withdraw(dk_index *index, const dk_pack *pack, dk_edit_result *out,
                          dk_error *err) {
    if (!find_current(index, pack)) return refuse_local(pack, err);
    for (size_t i = index->count; i--;) {
        dk_index_entry *entry = &index->entries[i];
        if (!has_name_of(entry, pack)) continue;
        entry->is_current = false;
        if (!entry->is_kept) remove_entry(index, entry, out);
    }
    return DK_OK;
}

static dk_status erase(dk_index *index, const dk_edit *edit, dk_edit_result *out, dk_error *err) {
    dk_index_entry *entry = find_revision(index, edit->pack);
    if (!entry) return refuse_local(edit->pack, err);
    if (entry->is_current)
        return DK_FAIL(
            err, DK_ERR_CONFLICT,
            "that revision is the one in use; publish another first, or withdraw the name");
    if (entry->is_kept && !edit->is_forced)
        return DK_FAIL(err, DK_ERR_CONFLICT,
                       "a ledger has rolled from that revision, and needs it to be verified; "
                       "force=true erases it all the same");
    remove_entry(index, entry, out);
    return DK_OK;
}

dk_status dk_index_edit(dk_index *index, const dk_edit *edit, dk_edit_result *out, dk_error *err) {
    const dk_index_entry *current = find_current(index, edit->pack);
    DK_TRY(check_conditions(edit, current ? current->hash : edit->local_hash, err));
    out->has_changed = true;
    switch (edit->type) {
    case DK_EDIT_PUBLISH: return publish(index, edit, out, err);
    case DK_EDIT_KEEP: return keep(index, edit->pack, out, err);
    case DK_EDIT_WITHDRAW: return withdraw(index, edit->pack, out, err);
    case DK_EDIT_ERASE: break;
    }
    return erase(index, edit, out, err);
}
