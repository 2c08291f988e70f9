/* What one call asks of one record. A job lives in its call's arena, starts zeroed, and is the
 * first member of a structure in which its kind of record keeps the rest of the request. */
#ifndef SERVICE_COMMIT_JOB_H
#define SERVICE_COMMIT_JOB_H

#include "call/call.h"
#include "commit/collection.h"

typedef enum dk_job_type {
    DK_JOB_UPDATE, /* By the kind's `apply`, which need not change anything. */
    DK_JOB_CREATE, /* By the kind's `create`, under an id that no record has. */
    DK_JOB_DELETE,
    DK_JOB_READ,  /* By the kind's `read`. */
    DK_JOB_LIST,  /* Replies with a page of events. */
    DK_JOB_FOLLOW /* Replies with a stream of events, which goes on with those to come. */
} dk_job_type;

struct dk_job {
    /* The request. */
    dk_job_type type;
    dk_call *call;
    dk_collection *collection;
    char id[DK_RECORD_ID_SIZE];
    const char *idempotency_key; /* To update or create; or NULL. */
    int64_t request_hash;        /* With a key, to notice its use for another request. */
    int64_t after;               /* To list or follow: the number of the last event not wanted. */
    size_t max_events;           /* To list. */
    dk_status (*write_page)(dk_job *job, const dk_event_page *page); /* To list in another form. */
    int ttl;                 /* To create: seconds that it lasts after its last use, or 0. */
    bool creates_if_missing; /* The record is made by being asked for. */

    /* Set by the kind's functions. */
    bool has_changes;
    dk_blob wanted; /* If it has a hash but no parts, the pipeline reads them from the store. */

    /* For the pipeline. */
    TAILQ_ENTRY(dk_job) link;
    struct dk_commit_thread *thread;
    struct dk_batch_entry *entry;
    dk_reply_lookup earlier; /* The reply that its key was given before, if any. */
    dk_status status;        /* With the cause in `call->err`. */
    bool is_postponed;       /* It has done nothing, and goes back to the head of the queue. */
    bool waits_for_blob;     /* The one that it wants, or that an earlier job of its record does. */
};

typedef TAILQ_HEAD(dk_job_queue, dk_job) dk_job_queue;

static inline dk_record_ref dk_job_record(const dk_job *job) {
    return (dk_record_ref){job->collection->number, job->id};
}

/* An id that a client holds is this many random hexadecimal digits. */
enum { DK_ID_DIGITS = 32 };

/* Anything else is not found, so that no record can be reached by a second name. */
dk_status dk_job_set_id(dk_job *job, const char *id);

/* Where the reply to the job's key is kept. A retried creation comes with another new id. */
static inline dk_record_ref dk_job_reply_owner(const dk_job *job) {
    return (dk_record_ref){job->collection->number,
                           job->type == DK_JOB_CREATE ? DK_CREATIONS_ID : job->id};
}

/* Whether the kind says that the job may take milliseconds. `cached` may be NULL. */
bool dk_job_is_slow(const dk_job *job, const dk_cached_record *cached);

/* Finishes the job's call, after which neither may be touched. */
void dk_job_finish(dk_job *job, dk_status status);

/* These two fill the call's error and give its status: there is no such record, or what is stored
 * for it is unusable. `cause` must not be the call's own. */
dk_status dk_job_not_found(dk_job *job);
dk_status dk_job_damaged(dk_job *job, dk_status status, const char *cause);

/* Answers with the reply that the job's key was given before. */
dk_status dk_job_replay(dk_job *job);

/* Answers with a page of events. */
dk_status dk_job_write_page(dk_job *job, const dk_event_page *page);

#endif
