#include "commit/commit_thread.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "clock.h"
#include "commit/executor.h"
#include "pool.h"

/* A store that keeps the thread this long counts as down, without waiting for it to fail. */
#define STALL_TIME (3 * DK_SECOND)

struct dk_commit_thread {
    pthread_mutex_t executor_lock;
    dk_executor executor;

    pthread_mutex_t inbox_lock;
    dk_job_queue inbox;
    bool stopping;
    int wake; /* An eventfd. */

    atomic_bool wants_executor; /* Keeps jobs that run on other threads from starving this one. */
    _Atomic int64_t busy_since; /* 0 while it waits for work. */
    pthread_t id;
    bool is_running;
    /* One for each collection, so that a record never waits for a map to be drawn, and so that one
     * kind's `load_blob` may wait for a job of another kind. */
    dk_pool *blob_loaders[DK_MAX_COLLECTIONS];
};

static void enqueue(dk_commit_thread *thread, dk_job *job) {
    pthread_mutex_lock(&thread->inbox_lock);
    const bool was_empty = TAILQ_EMPTY(&thread->inbox);
    TAILQ_INSERT_TAIL(&thread->inbox, job, link);
    pthread_mutex_unlock(&thread->inbox_lock);
    if (was_empty) eventfd_write(thread->wake, 1);
}

/* A job that wants no blob itself comes here only to stay behind the one that does. */
static void load_blob(void *context) {
    dk_job *job = context;
    const dk_status status = job->wanted.hash ? job->collection->kind->load_blob(job) : DK_OK;
    if (status == DK_OK)
        enqueue(job->thread, job);
    else
        dk_job_finish(job, status);
}

/* With the executor's lock held. */
static void run_batch(dk_commit_thread *thread, dk_job_queue *waiting) {
    dk_job_queue need_blobs = TAILQ_HEAD_INITIALIZER(need_blobs);
    dk_executor_run(&thread->executor, waiting, &need_blobs);
    for (dk_job *job = TAILQ_FIRST(&need_blobs), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        const dk_status status = dk_pool_submit(thread->blob_loaders[job->collection->number],
                                                load_blob, job, &job->call->err);
        if (status != DK_OK) dk_job_finish(job, status);
    }
}

/* With nothing to wait for, handing a job to another thread would cost more than running it. */
static bool try_to_run_here(dk_commit_thread *thread, dk_job *job) {
    if (thread->executor.store->backend->blocks || thread->wants_executor ||
        pthread_mutex_trylock(&thread->executor_lock) != 0)
        return false;
    const bool is_quick = dk_executor_is_quick(job);
    if (is_quick) {
        dk_job_queue one = TAILQ_HEAD_INITIALIZER(one);
        TAILQ_INSERT_TAIL(&one, job, link);
        run_batch(thread, &one);
    }
    const bool must_deliver = dk_listeners_next_delivery(&thread->executor.listeners) == 0;
    pthread_mutex_unlock(&thread->executor_lock);
    if (must_deliver) eventfd_write(thread->wake, 1);
    return is_quick;
}

void dk_commit_thread_submit(dk_commit_thread *thread, dk_job *job) {
    dk_call_defer(job->call);
    job->thread = thread;
    if (!try_to_run_here(thread, job)) enqueue(thread, job);
}

/* False when it is time to stop. */
static bool empty_inbox(dk_commit_thread *thread, dk_job_queue *waiting) {
    pthread_mutex_lock(&thread->inbox_lock);
    TAILQ_CONCAT(waiting, &thread->inbox, link);
    const bool stopping = thread->stopping;
    pthread_mutex_unlock(&thread->inbox_lock);
    return !stopping;
}

static void *work(void *context) {
    dk_commit_thread *thread = context;
    dk_job_queue waiting = TAILQ_HEAD_INITIALIZER(waiting);
    while (empty_inbox(thread, &waiting)) {
        struct pollfd ready[] = {{.fd = thread->wake, .events = POLLIN}, {.events = POLLIN}};
        thread->wants_executor = true;
        thread->busy_since = dk_now();
        pthread_mutex_lock(&thread->executor_lock);
        if (!TAILQ_EMPTY(&waiting)) run_batch(thread, &waiting);
        const int pause = dk_executor_poll(&thread->executor, &ready[1].fd);
        pthread_mutex_unlock(&thread->executor_lock);
        thread->busy_since = 0;
        thread->wants_executor = false;

        poll(ready, DK_COUNT(ready), TAILQ_EMPTY(&waiting) ? pause : 0);
        eventfd_t ignored;
        if (ready[0].revents) eventfd_read(thread->wake, &ignored);
    }
    return NULL;
}

static dk_status start(dk_commit_thread *thread, size_t max_jobs, dk_error *err) {
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++)
        if (thread->executor.collections[i])
            DK_TRY(dk_pool_start(1, max_jobs, 0, &thread->blob_loaders[i], err));
    thread->wake = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    const int failure = thread->wake < 0 ? errno : pthread_create(&thread->id, NULL, work, thread);
    if (failure)
        return DK_FAIL(err, DK_ERR_SYSTEM, "cannot start the thread for games: %s",
                       strerror(failure));
    thread->is_running = true;
    return DK_OK;
}

dk_status dk_commit_thread_start(dk_store *store, dk_collection *const *collections,
                                 size_t max_jobs, dk_commit_thread **out, dk_error *err) {
    dk_commit_thread *thread = calloc(1, sizeof *thread);
    if (!thread) {
        store->backend->close(store);
        return DK_FAIL_MEMORY(err);
    }
    pthread_mutex_init(&thread->executor_lock, NULL);
    pthread_mutex_init(&thread->inbox_lock, NULL);
    TAILQ_INIT(&thread->inbox);
    thread->wake = -1;
    dk_status status = dk_executor_open(&thread->executor, store, collections, err);
    if (status == DK_OK) status = start(thread, max_jobs, err);
    if (status == DK_OK)
        *out = thread;
    else
        dk_commit_thread_stop(thread);
    return status;
}

void dk_commit_thread_stop(dk_commit_thread *thread) {
    if (!thread) return;
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++) dk_pool_drain(thread->blob_loaders[i]);
    if (thread->is_running) {
        pthread_mutex_lock(&thread->inbox_lock);
        thread->stopping = true;
        pthread_mutex_unlock(&thread->inbox_lock);
        eventfd_write(thread->wake, 1);
        pthread_join(thread->id, NULL);
    }
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++) dk_pool_free(thread->blob_loaders[i]);
    dk_executor_close(&thread->executor);
    if (thread->wake >= 0) close(thread->wake);
    pthread_mutex_destroy(&thread->executor_lock);
    pthread_mutex_destroy(&thread->inbox_lock);
    free(thread);
}

bool dk_commit_thread_store_is_up(const dk_commit_thread *thread) {
    const int64_t since = thread->busy_since;
    return thread->executor.store_is_up && (!since || dk_now() - since < STALL_TIME);
}
