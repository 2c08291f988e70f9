#include "published/layer.h"

#include "log.h"
#include "packs/current.h"

typedef struct builder {
    const dk_store_client *client;
    const dk_packs *in_use;
    const dk_pack *at_hand;
    dk_packs *layer;
} builder;

static bool is_of_entry(const dk_pack *pack, const dk_index_entry *entry) {
    return pack && strcmp(pack->hash, entry->hash) == 0 && strcmp(pack->name, entry->name) == 0 &&
           strcmp(pack->kind->name, entry->kind) == 0;
}

static dk_status obtain(const builder *b, const dk_index_entry *entry, const dk_pack_kind *kind,
                        const dk_pack **out, dk_error *err) {
    size_t count;
    const dk_revision *known = dk_packs_revisions(b->in_use, &count);
    const dk_pack *found = is_of_entry(b->at_hand, entry) ? b->at_hand : NULL;
    for (size_t i = 0; i < count && !found; i++)
        if (is_of_entry(known[i].pack, entry)) found = known[i].pack;
    if (!found) return dk_store_client_fetch(b->client, entry, kind, out, err);
    dk_pack_retain(*out = found);
    return DK_OK;
}

static dk_status add_entry(const builder *b, const dk_index_entry *entry, dk_error *err) {
    const dk_pack_kind *kind = dk_pack_kind_named(entry->kind);
    if (!kind) return DK_FAIL(err, DK_ERR_NEWER_FORMAT, "this release has no such kind of pack");
    const dk_pack *pack;
    DK_TRY(obtain(b, entry, kind, &pack, err));
    dk_report report = {.arena = b->client->arena};
    dk_status status = DK_OK;
    if (entry->is_current && dk_pack_load(pack, &report) != DK_OK)
        status = dk_report_first_error(&report, err);
    else if (!dk_packs_insert(b->layer, (dk_revision){pack, entry->is_current, entry->published}))
        status = DK_FAIL_MEMORY(err);
    if (entry->is_kept) dk_pack_set_kept(pack, true);
    dk_pack_release(pack);
    return status;
}

/* A revision that was kept may have been erased since. */
static void clear_marks(const builder *b, const dk_index *index) {
    size_t count;
    const dk_revision *known = dk_packs_revisions(b->in_use, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_listed = !dk_pack_is_kept(known[i].pack);
        for (size_t k = 0; k < index->count && !is_listed; k++)
            is_listed = is_of_entry(known[i].pack, &index->entries[k]);
        if (!is_listed) dk_pack_set_kept(known[i].pack, false);
    }
}

static dk_status build(const builder *b, const char *index_text, dk_error *err) {
    dk_index index;
    DK_TRY(dk_index_decode(index_text, b->client->arena, &index, err));
    clear_marks(b, &index);
    for (const dk_index_entry *entry = index.entries; entry < DK_END(index.entries, index.count);
         entry++) {
        const dk_status status = add_entry(b, entry, err);
        if (status == DK_ERR_NO_MEMORY || status == DK_ERR_STORE || status == DK_ERR_BUSY)
            return status;
        if (status != DK_OK)
            dk_log("the stored pack %s/%s@%.12s is left out: %s", entry->kind, entry->name,
                   entry->hash, err->cause);
    }
    return DK_OK;
}

dk_status dk_layer_apply(const dk_store_client *client, const char *index_text,
                         const dk_pack *at_hand, dk_error *err) {
    dk_current_packs *current = client->service->current_packs;
    builder b = {.client = client, .at_hand = at_hand, .layer = dk_packs_create()};
    if (!b.layer) return DK_FAIL_MEMORY(err);
    dk_current_packs_refresh(current, &b.in_use);
    const dk_status status = build(&b, index_text, err);
    dk_packs_release(b.in_use);
    if (status == DK_OK)
        return dk_current_packs_replace(current, DK_PUBLISHED_PACKS, b.layer) ? DK_OK
                                                                              : DK_FAIL_MEMORY(err);
    dk_packs_release(b.layer);
    return status;
}
