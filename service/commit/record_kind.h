/* All that the commit pipeline knows of a kind of record: a table of functions.
 *
 * The pipeline finds, locks, caches, counts and commits records, stores the replies to idempotency
 * keys, and lists and streams events. A kind says only what a record's state is, and what a job
 * does to it. Its functions never run two at a time, unless they say otherwise, and must be quick:
 * every other record waits for them.
 *
 * A function that takes a job puts the cause of a failure in `job->call->err`. DK_ERR_NO_MEMORY
 * fails the job's whole batch. Any other failure is that job's alone, and must leave the state as
 * it was.
 *
 * `create`, `decode` and `apply` may need a blob that is slow to make ready, as rules are to
 * compile. They then set `job->wanted`, do nothing else, and give DK_OK. The pipeline calls
 * `load_blob` on another thread, and runs the job again in a later batch. */
#ifndef SERVICE_COMMIT_RECORD_KIND_H
#define SERVICE_COMMIT_RECORD_KIND_H

#include "commit/change_list.h"

typedef struct dk_job dk_job;
typedef struct dk_collection dk_collection;

typedef struct dk_record_kind {
    /* For replies and error messages. */
    const char *noun, *plural; /* As "game" and "games". */
    const char *limit_option;  /* The option that limits their count. */
    const char *path;          /* Under which a new record is found, for its Location; or NULL. */
    const char *events_member; /* The name of the array in a page of events. */
    const char *not_found;     /* Says that there is no such record. */
    const char *key_reused;    /* Says that an idempotency key came with another request before. */
    const char *blob_missing;  /* Says that the store lacks a wanted blob. */

    /* These two make a state, for `destroy` to free: a new record's, and a stored one's from its
     * `state` and `blob.hash`. */
    dk_status (*create)(dk_job *job, void **out);
    dk_status (*decode)(dk_job *job, const dk_stored_record *stored, void **out);
    void (*destroy)(void *state);

    /* Runs a DK_JOB_UPDATE: writes its reply to `job->call->out`, and adds any events to `changes`.
     * If it changes the state or adds an event, it sets `job->has_changes`. */
    dk_status (*apply)(dk_job *job, void *state, dk_change_list *changes);

    /* Sets `out->state`, which is NULL when out of memory; and `out->blob`, if the record has one.
     */
    void (*encode)(const void *state, dk_arena *arena, dk_stored_record *out);

    /* The number that the record's history has reached. */
    int64_t (*last_event)(const void *state);

    /* The bytes of memory that the state alone takes. */
    size_t (*size)(const void *state);

    /* ---- The rest may be NULL. */

    /* The bytes that states share, and that dropping them from the cache would free. */
    size_t (*shared_size)(const dk_collection *collection);

    /* Whether the job may take milliseconds. A batch gives such jobs only so much time. */
    bool (*is_slow)(const dk_job *job, const void *state);

    /* Makes `job->wanted` ready for use, and keeps it so until the job is finished. It may be slow,
     * and runs while other jobs do. */
    dk_status (*load_blob)(dk_job *job);

    /* Runs a DK_JOB_READ on a committed state, which it may not keep. It must see to it that
     * dk_job_finish() is called, at once or later and on any thread. */
    void (*read)(dk_job *job, const void *state);

    /* Called on any thread when a job is about to be answered, so after any commit. Frees what the
     * job still owns. */
    void (*finish)(dk_job *job, dk_status status);

    /* Another replica has changed the record, of any kind, that has this dk_record_topic(). NULL
     * means that any record may have changed. Only a kind that keeps copies outside the cache needs
     * to know. */
    void (*changed_elsewhere)(dk_collection *collection, const char *topic);
} dk_record_kind;

#endif
