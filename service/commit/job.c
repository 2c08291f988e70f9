#include "commit/job.h"

void dk_job_finish(dk_job *job, dk_status status) {
    const dk_record_kind *kind = job->collection->kind;
    if (kind->finish) kind->finish(job, status);
    dk_call_finish(job->call, status);
}

dk_status dk_job_not_found(dk_job *job) {
    return DK_FAIL(&job->call->err, DK_ERR_NOT_FOUND, "%s", job->collection->kind->not_found);
}

dk_status dk_job_damaged(dk_job *job, dk_status status, const char *cause) {
    return DK_FAIL(&job->call->err, status, "the stored %s cannot be read: %s",
                   job->collection->kind->noun, cause);
}

dk_status dk_job_replay(dk_job *job) {
    dk_call *call = job->call;
    if (job->earlier.reply.request_hash != job->request_hash)
        return DK_FAIL(&call->err, DK_ERR_IMPOSSIBLE, "%s", job->collection->kind->key_reused);
    dk_reply_header(call, "Idempotent-Replayed", "true");
    call->out = dk_buf_in(call->arena); /* A job that creates may have written its reply already. */
    dk_buf_put(&call->out, job->earlier.reply.body);
    return dk_buf_status(&call->out, &call->err);
}

dk_status dk_job_write_page(dk_job *job, const dk_event_page *page) {
    dk_buf *out = &job->call->out;
    if (!page->found) return dk_job_not_found(job);
    dk_json_object(out, NULL);
    dk_json_array(out, job->collection->kind->events_member);
    for (size_t i = 0; i < page->count; i++)
        dk_json_raw(out, NULL, page->events[i].json, strlen(page->events[i].json));
    dk_json_end_array(out);
    dk_json_bool(out, "more", dk_event_page_has_more(page));
    dk_json_end_object(out);
    return dk_buf_status(out, &job->call->err);
}
