/* Turns calls into jobs for the commit thread. */
#include "ledgers/ledgers.h"

#include "commit/commit_thread.h"
#include "entropy.h"
#include "ledgers/actions.h"
#include "ledgers/ledger_kind.h"

enum { COLLECTION_NUMBER = 1, CLIENT_SEED_DIGITS = 16, MAX_CACHE_BYTES = 32 << 20 };

dk_collection dk_ledgers_collection(const dk_settings *settings) {
    return (dk_collection){.kind = &dk_ledger_kind,
                           .number = COLLECTION_NUMBER,
                           .max_count = (size_t)settings->max_ledgers,
                           .idle_seconds = settings->game_idle,
                           .max_cache_bytes = MAX_CACHE_BYTES};
}

static dk_status make_job(dk_call *call, dk_job_type type, const char *id, dk_ledger_job **out) {
    dk_ledger_job *job = *out = DK_NEW(call->arena, dk_ledger_job, 1);
    if (!job) return DK_FAIL_MEMORY(&call->err);
    job->job.type = type;
    job->job.call = call;
    job->job.collection = call->service->ledgers;
    return dk_job_set_id(&job->job, id);
}

static dk_status submit(dk_ledger_job *job) {
    dk_commit_thread_submit(job->job.call->service->commit_thread, &job->job);
    return DK_OK;
}

/* Otherwise a player could use a key before the back end does, and so block its request. No key
 * that is sent can hold a tab. */
static dk_status set_key_apart(dk_job *job) {
    dk_buf key = dk_buf_in(job->call->arena);
    dk_buf_printf(&key, "\t%s", job->idempotency_key);
    job->idempotency_key = dk_buf_text(&key);
    return dk_buf_status(&key, &job->call->err);
}

/* The hash is stored with a reply, so every release must compute it alike. It is of what the
 * request means, however that was written. */
static dk_status take_request(dk_ledger_job *job, const dk_ledger_request *request) {
    dk_call *call = job->job.call;
    job->request = *request;
    DK_TRY(dk_call_idempotency_key(call, &job->job.idempotency_key));
    if (!job->job.idempotency_key) return DK_OK;
    dk_buf text = dk_buf_in(call->arena);
    dk_buf_printf(&text, "%s %lld %d %d %d ", call->route->path, (long long)request->grant,
                  request->count, request->every, request->ttl);
    if (request->pack) dk_json_string(&text, "pack", request->pack->name);
    if (request->pack && request->is_pinned) dk_json_string(&text, "hash", request->pack->hash);
    if (request->client_seed) dk_json_string(&text, "client_seed", request->client_seed);
    if (request->selectors) dk_request_write(request->selectors, &text);
    DK_TRY(dk_buf_status(&text, &call->err));
    job->job.request_hash = (int64_t)(dk_hash(text.data, text.size, 0) >> 1);
    /* Within a ledger, only the holder of the API key can give selectors. */
    return request->selectors ? set_key_apart(&job->job) : DK_OK;
}

static dk_status make_ledger(dk_call *call, const dk_ledger_request *request, dk_ledger *out) {
    dk_buf pack = dk_buf_in(call->arena);
    dk_buf_put(&pack, request->pack->name);
    if (request->is_pinned) dk_buf_printf(&pack, "@%s", request->pack->hash);
    char *drawn = dk_arena_alloc(call->arena, CLIENT_SEED_DIGITS + 1);
    if (!dk_buf_text(&pack) || !drawn) return DK_FAIL_MEMORY(&call->err);
    *out = (dk_ledger){.pack = pack.data,
                       .version = call->version,
                       .client_seed = request->client_seed ? request->client_seed : drawn};
    DK_TRY(dk_entropy_hex(drawn, CLIENT_SEED_DIGITS, &call->err));
    DK_TRY(dk_entropy_hex(out->master.hex, DK_DIGEST_DIGITS, &call->err));
    dk_ledger_prepare_secret(out);
    return DK_OK;
}

dk_status dk_ledgers_create(dk_call *call, const dk_ledger_request *request) {
    char id[DK_ID_DIGITS + 1];
    dk_ledger_job *job;
    DK_TRY(dk_entropy_hex(id, DK_ID_DIGITS, &call->err));
    DK_TRY(make_job(call, DK_JOB_CREATE, id, &job));
    DK_TRY(take_request(job, request));
    dk_ledger *ledger = DK_NEW(call->arena, dk_ledger, 1);
    if (!ledger) return DK_FAIL_MEMORY(&call->err);
    DK_TRY(make_ledger(call, request, ledger));
    job->new_ledger = ledger;
    job->job.ttl = request->ttl;

    call->http_status = 201;
    dk_json_object(&call->out, NULL);
    dk_json_string(&call->out, "ledger", id);
    dk_ledger_write_commitments(ledger, &call->out);
    dk_json_end_object(&call->out);
    DK_TRY(dk_buf_status(&call->out, &call->err));
    return submit(job);
}

/* `request` is NULL for an action that only reads. */
static dk_status update(dk_call *call, dk_ledger_action *act, const dk_ledger_request *request) {
    dk_ledger_job *job;
    DK_TRY(make_job(call, DK_JOB_UPDATE, call->path_argument, &job));
    job->act = act;
    if (request) DK_TRY(take_request(job, request));
    return submit(job);
}

dk_status dk_ledgers_grant(dk_call *call, const dk_ledger_request *request) {
    dk_buf text = dk_buf_in(call->arena);
    dk_request_write(request->selectors, &text);
    DK_TRY(dk_buf_status(&text, &call->err));
    if (text.size > DK_MAX_SELECTOR_BYTES)
        return DK_FAIL(&call->err, DK_ERR_LIMIT,
                       "a grant's selectors may take at most %d bytes as JSON, got %zu",
                       DK_MAX_SELECTOR_BYTES, text.size);
    call->http_status = 201;
    return update(call, dk_ledger_grant, request);
}

dk_status dk_ledgers_roll(dk_call *call, const dk_ledger_request *request) {
    return update(call, dk_ledger_roll, request);
}

dk_status dk_ledgers_reveal(dk_call *call, const dk_ledger_request *request) {
    return update(call, dk_ledger_reveal, request);
}

dk_status dk_ledgers_describe(dk_call *call) {
    return update(call, dk_ledger_describe, NULL);
}

dk_status dk_ledgers_delete(dk_call *call) {
    dk_ledger_job *job;
    DK_TRY(make_job(call, DK_JOB_DELETE, call->path_argument, &job));
    call->http_status = 204;
    return submit(job);
}

dk_status dk_ledgers_list_rolls(dk_call *call, int64_t after, size_t limit, bool as_stream) {
    dk_ledger_job *job;
    DK_TRY(make_job(call, as_stream ? DK_JOB_FOLLOW : DK_JOB_LIST, call->path_argument, &job));
    job->job.after = after;
    job->job.max_events = limit;
    return submit(job);
}
