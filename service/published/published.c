#include "published/published.h"

#include <pthread.h>
#include <stdlib.h>

#include "log.h"
#include "packs/current.h"
#include "packs/upload.h"
#include "pool.h"
#include "published/layer.h"
#include "timestamp.h"

enum { COLLECTION_NUMBER = 2, MAX_WAITING_EDITS = 64, IDLE_SECONDS = 60 };

struct dk_published {
    dk_collection collection;
    dk_record_kind kind;
    dk_service *service;
    char topic[DK_TOPIC_SIZE];
    dk_pool *thread;
    atomic_bool has_started, is_refresh_queued;

    /* Held from a job until its result is in use, so that an old index never follows a newer. */
    pthread_mutex_t lock;
    uint64_t applied; /* A hash of the text of the index that is in use. */
};

static dk_status apply_index(dk_published *published, const dk_store_client *client,
                             const char *text, const dk_pack *at_hand, dk_error *err) {
    const uint64_t hash = text ? dk_hash(text, strlen(text), 0) : published->applied;
    if (hash == published->applied) return DK_OK;
    DK_TRY(dk_layer_apply(client, text, at_hand, err));
    published->applied = hash;
    return DK_OK;
}

/* Makes the edit, if there is one, and brings the packs in use up to date. */
static dk_status synchronise(dk_published *published, const dk_edit *edit, dk_edit_result *result,
                             dk_error *err) {
    const dk_store_client client = {published->service, &published->collection, dk_arena_create(0)};
    if (!client.arena) return DK_FAIL_MEMORY(err);
    const char *text;
    pthread_mutex_lock(&published->lock);
    dk_status status = edit ? dk_store_client_edit(&client, edit, &text, result, err)
                            : dk_store_client_read(&client, &text, err);
    const bool is_committed = edit && status == DK_OK;
    if (status == DK_OK)
        status = apply_index(published, &client, text, edit ? edit->pack : NULL, err);
    pthread_mutex_unlock(&published->lock);
    dk_arena_destroy(client.arena);
    if (status == DK_OK || !is_committed) return status;
    return DK_FAIL(err, DK_ERR_UNCERTAIN,
                   "the change is stored, but this server could not put it in use; it is safe to "
                   "ask again");
}

/* If this fails, the pipeline soon says again that anything may have changed. */
static void refresh(void *context) {
    dk_published *published = context;
    published->is_refresh_queued = false;
    dk_error err;
    if (synchronise(published, NULL, NULL, &err) != DK_OK && err.status != DK_ERR_STORE)
        dk_log("the published packs cannot be brought up to date: %s", err.cause);
}

static void changed_elsewhere(dk_collection *collection, const char *topic) {
    dk_published *published = (dk_published *)collection;
    if (!published->has_started || (topic && strcmp(topic, published->topic) != 0)) return;
    dk_error ignored;
    if (!atomic_exchange(&published->is_refresh_queued, true) &&
        dk_pool_submit(published->thread, refresh, published, &ignored) != DK_OK)
        published->is_refresh_queued = false;
}

typedef struct queued_edit {
    dk_call *call;
    dk_edit edit;
} queued_edit;

static void make_edit(void *context) {
    queued_edit *queued = context;
    dk_call *call = queued->call;
    dk_edit *edit = &queued->edit;
    edit->now = dk_timestamp_now();
    const dk_packs *local = dk_current_packs_layer(call->service->current_packs, DK_LOCAL_PACKS);
    const dk_pack *named;
    dk_error ignored;
    if (dk_packs_find(local, edit->pack->kind, edit->pack->name, &named, &ignored) == DK_OK)
        edit->local_hash = named->hash;

    dk_edit_result result = {0};
    const dk_status status = synchronise(call->service->published, edit, &result, &call->err);
    if (result.is_new_name) call->http_status = 201;
    dk_packs_release(local);
    dk_pack_release(edit->pack);
    dk_call_finish(call, status);
}

dk_status dk_published_edit(dk_call *call, const dk_edit *edit) {
    queued_edit *queued = DK_NEW(call->arena, queued_edit, 1);
    if (!queued) return DK_FAIL_MEMORY(&call->err);
    *queued = (queued_edit){call, *edit};
    dk_pack_retain(edit->pack);
    dk_call_defer(call);
    const dk_status status =
        dk_pool_submit(call->service->published->thread, make_edit, queued, &call->err);
    if (status == DK_OK) return DK_OK;
    dk_pack_release(edit->pack);
    dk_call_finish(call, status);
    return DK_OK;
}

dk_status dk_published_keep(dk_published *published, const dk_pack *pack, dk_error *err) {
    if (dk_pack_is_kept(pack)) return DK_OK;
    const dk_edit edit = {.type = DK_EDIT_KEEP, .pack = pack};
    dk_edit_result result;
    const dk_status status = dk_upload_can_hold(&pack->folder, err) == DK_OK
                                 ? synchronise(published, &edit, &result, err)
                                 : DK_ERR_LIMIT;
    if (status != DK_OK && status != DK_ERR_LIMIT) return status;
    /* Only a pack from a data folder can lack room, and its players should not pay for that. */
    if (status == DK_ERR_LIMIT)
        dk_log("keep a copy of the %s %s@%.12s to verify its rolls, since the store cannot: %s",
               pack->kind->noun, pack->name, pack->hash, err->cause);
    dk_pack_set_kept(pack, true);
    return DK_OK;
}

dk_status dk_published_open(dk_service *service, dk_published **out, dk_error *err) {
    dk_published *published = *out = calloc(1, sizeof *published);
    if (!published) return DK_FAIL_MEMORY(err);
    pthread_mutex_init(&published->lock, NULL);
    published->service = service;
    published->kind = dk_index_kind;
    published->kind.changed_elsewhere = changed_elsewhere;
    published->collection = (dk_collection){.kind = &published->kind,
                                            .number = COLLECTION_NUMBER,
                                            .idle_seconds = IDLE_SECONDS,
                                            .max_cache_bytes = SIZE_MAX};
    dk_record_topic((dk_record_ref){COLLECTION_NUMBER, DK_INDEX_ID}, published->topic);
    return dk_pool_start(1, MAX_WAITING_EDITS, 0, &published->thread, err);
}

dk_collection *dk_published_collection(dk_published *published) {
    return &published->collection;
}

dk_status dk_published_start(dk_published *published, dk_error *err) {
    published->has_started = true;
    if (synchronise(published, NULL, NULL, err) == DK_OK) return DK_OK;
    const dk_error why = *err;
    return DK_FAIL(err, why.status, "the published packs cannot be read: %s", why.cause);
}

void dk_published_stop(dk_published *published) {
    if (published) dk_pool_drain(published->thread);
}

void dk_published_close(dk_published *published) {
    if (!published) return;
    dk_pool_free(published->thread);
    pthread_mutex_destroy(&published->lock);
    free(published);
}
