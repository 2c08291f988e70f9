#include "commit/job.h"

/* The id is the reply's first member. It is not the job's own if the reply is an earlier one. */
static dk_status add_location(dk_call *call, const char *path) {
    const char *body = dk_buf_text(&call->out);
    if (!body) return DK_FAIL_MEMORY(&call->err);
    const char *id = strchr(body, ':') + strlen(":\"");
    dk_buf location = dk_buf_in(call->arena);
    dk_buf_printf(&location, "%s/%.*s", path, (int)strcspn(id, "\""), id);
    if (!dk_buf_text(&location)) return DK_FAIL_MEMORY(&call->err);
    dk_reply_header(call, "Location", location.data);
    return DK_OK;
}

void dk_job_finish(dk_job *job, dk_status status) {
    const dk_record_kind *kind = job->collection->kind;
    if (status == DK_OK && job->type == DK_JOB_CREATE && kind->path)
        status = add_location(job->call, kind->path);
    if (kind->finish) kind->finish(job, status);
    dk_call_finish(job->call, status);
}

dk_status dk_job_set_id(dk_job *job, const char *id) {
    if (strspn(id, "0123456789abcdef") != DK_ID_DIGITS || id[DK_ID_DIGITS])
        return dk_job_not_found(job);
    memcpy(job->id, id, DK_ID_DIGITS + 1);
    return DK_OK;
}

bool dk_job_is_slow(const dk_job *job, const dk_cached_record *cached) {
    const dk_record_kind *kind = job->collection->kind;
    return cached && kind->is_slow && kind->is_slow(job, cached->state);
}

dk_status dk_job_not_found(dk_job *job) {
    return DK_FAIL(&job->call->err, DK_ERR_NOT_FOUND, "%s", job->collection->kind->not_found);
}

dk_status dk_job_damaged(dk_job *job, dk_status status, const char *cause) {
    return DK_FAIL(&job->call->err, status, "the stored %s cannot be read: %s",
                   job->collection->kind->noun, cause);
}

static dk_status refuse_key(dk_job *job) {
    const dk_record_kind *kind = job->collection->kind;
    if (job->type != DK_JOB_CREATE)
        return DK_FAIL(&job->call->err, DK_ERR_IMPOSSIBLE, "%s", kind->key_reused);
    return DK_FAIL(&job->call->err, DK_ERR_IMPOSSIBLE,
                   "this Idempotency-Key has made a %s from another request, so nothing was done; "
                   "give each new %s a key of its own",
                   kind->noun, kind->noun);
}

dk_status dk_job_replay(dk_job *job) {
    dk_call *call = job->call;
    if (job->earlier.reply.request_hash != job->request_hash) return refuse_key(job);
    /* A job that creates may have begun its own reply already. */
    call->header_count = 0;
    call->out = dk_buf_in(call->arena);
    dk_reply_header(call, "Idempotent-Replayed", "true");
    dk_buf_put(&call->out, job->earlier.reply.body);
    return dk_buf_status(&call->out, &call->err);
}

dk_status dk_job_write_page(dk_job *job, const dk_event_page *page) {
    dk_buf *out = &job->call->out;
    if (!page->found) return dk_job_not_found(job);
    if (job->write_page) return job->write_page(job, page);
    dk_json_object(out, NULL);
    dk_json_array(out, job->collection->kind->events_member);
    for (size_t i = 0; i < page->count; i++)
        dk_json_raw(out, NULL, page->events[i].json, dk_event_json_size(&page->events[i]));
    dk_json_end_array(out);
    dk_json_bool(out, "more", dk_event_page_has_more(page));
    dk_json_end_object(out);
    return dk_buf_status(out, &job->call->err);
}
