#include "commit/commit_thread.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "pool.h"

struct dk_keeper {
    pthread_mutex_t desk_lock;
    dk_desk desk;

    pthread_mutex_t inbox_lock;
    dk_jobs inbox;
    bool stopping;
    int wake; /* An eventfd. */

    atomic_bool wants_desk; /* Keeps quick jobs from shutting the thread out. */
    pthread_t thread;
    bool has_thread;
    dk_pool *compiler; /* Its own, so that a game's return never waits for a map to be drawn. */
};

static void enqueue(dk_keeper *keeper, dk_job *job) {
    pthread_mutex_lock(&keeper->inbox_lock);
    const bool was_empty = TAILQ_EMPTY(&keeper->inbox);
    TAILQ_INSERT_TAIL(&keeper->inbox, job, link);
    pthread_mutex_unlock(&keeper->inbox_lock);
    if (was_empty) eventfd_write(keeper->wake, 1);
}

/* A job without texts only waits its turn behind the one that has them. */
static void compile_rules(void *context) {
    dk_job *job = context;
    dk_status status = DK_OK;
    if (job->wanted_texts.entities) {
        dk_rules_release(job->rules);
        status =
            dk_rulebook_restore(job->keeper->desk.venue.rulebook, job->wanted_hash,
                                &job->wanted_texts, job->call->arena, &job->rules, &job->call->err);
    }
    if (status == DK_OK)
        enqueue(job->keeper, job);
    else
        dk_job_finish(job, status);
}

/* With the desk's lock held. */
static void run_batch(dk_keeper *keeper, dk_jobs *waiting) {
    dk_jobs need_rules = TAILQ_HEAD_INITIALIZER(need_rules);
    dk_desk_run(&keeper->desk, waiting, &need_rules);
    for (dk_job *job = TAILQ_FIRST(&need_rules), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        const dk_status status =
            dk_pool_submit(keeper->compiler, compile_rules, job, &job->call->err);
        if (status != DK_OK) dk_job_finish(job, status);
    }
}

/* With nothing to wait for, handing a move to another thread would cost more than playing it. */
static bool try_to_run_here(dk_keeper *keeper, dk_job *job) {
    if (keeper->desk.venue.store->kind->blocks || keeper->wants_desk ||
        pthread_mutex_trylock(&keeper->desk_lock) != 0)
        return false;
    const bool is_quick = dk_desk_is_quick(&keeper->desk, job);
    if (is_quick) {
        dk_jobs one = TAILQ_HEAD_INITIALIZER(one);
        TAILQ_INSERT_TAIL(&one, job, link);
        run_batch(keeper, &one);
    }
    const bool has_news = dk_feeds_next_pump(&keeper->desk.feeds) == 0;
    pthread_mutex_unlock(&keeper->desk_lock);
    if (has_news) eventfd_write(keeper->wake, 1);
    return is_quick;
}

void dk_keeper_submit(dk_keeper *keeper, dk_job *job) {
    job->keeper = keeper;
    if (!try_to_run_here(keeper, job)) enqueue(keeper, job);
}

/* False when it is time to stop. */
static bool collect(dk_keeper *keeper, dk_jobs *waiting) {
    pthread_mutex_lock(&keeper->inbox_lock);
    TAILQ_CONCAT(waiting, &keeper->inbox, link);
    const bool stopping = keeper->stopping;
    pthread_mutex_unlock(&keeper->inbox_lock);
    return !stopping;
}

static void *work(void *context) {
    dk_keeper *keeper = context;
    dk_jobs waiting = TAILQ_HEAD_INITIALIZER(waiting);
    while (collect(keeper, &waiting)) {
        struct pollfd ready[] = {{.fd = keeper->wake, .events = POLLIN}, {.events = POLLIN}};
        keeper->wants_desk = true;
        pthread_mutex_lock(&keeper->desk_lock);
        if (!TAILQ_EMPTY(&waiting)) run_batch(keeper, &waiting);
        const int pause = dk_desk_do_chores(&keeper->desk, &ready[1].fd);
        pthread_mutex_unlock(&keeper->desk_lock);
        keeper->wants_desk = false;

        poll(ready, DK_COUNT(ready), TAILQ_EMPTY(&waiting) ? pause : 0);
        eventfd_t ignored;
        if (ready[0].revents) eventfd_read(keeper->wake, &ignored);
    }
    return NULL;
}

static dk_status start(dk_keeper *keeper, dk_store *store, dk_rulebook *rulebook,
                       const dk_settings *settings, dk_error *err) {
    DK_TRY(dk_desk_open(&keeper->desk, store, rulebook, settings, err));
    DK_TRY(dk_pool_start(1, (size_t)settings->max_connections, 0, &keeper->compiler, err));
    keeper->wake = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    const int failure =
        keeper->wake < 0 ? errno : pthread_create(&keeper->thread, NULL, work, keeper);
    if (failure)
        return DK_FAIL(err, DK_ERR_SYSTEM, "cannot start the thread for games: %s",
                       strerror(failure));
    keeper->has_thread = true;
    return DK_OK;
}

dk_status dk_keeper_start(dk_store *store, dk_rulebook *rulebook, const dk_settings *settings,
                          dk_keeper **out, dk_error *err) {
    dk_keeper *keeper = calloc(1, sizeof *keeper);
    if (!keeper) {
        store->kind->close(store);
        return DK_FAIL_MEMORY(err);
    }
    pthread_mutex_init(&keeper->desk_lock, NULL);
    pthread_mutex_init(&keeper->inbox_lock, NULL);
    TAILQ_INIT(&keeper->inbox);
    keeper->wake = -1;
    const dk_status status = start(keeper, store, rulebook, settings, err);
    if (status == DK_OK)
        *out = keeper;
    else
        dk_keeper_stop(keeper);
    return status;
}

void dk_keeper_stop(dk_keeper *keeper) {
    if (!keeper) return;
    dk_pool_drain(keeper->compiler);
    if (keeper->has_thread) {
        pthread_mutex_lock(&keeper->inbox_lock);
        keeper->stopping = true;
        pthread_mutex_unlock(&keeper->inbox_lock);
        eventfd_write(keeper->wake, 1);
        pthread_join(keeper->thread, NULL);
    }
    dk_pool_free(keeper->compiler);
    dk_desk_close(&keeper->desk);
    if (keeper->wake >= 0) close(keeper->wake);
    pthread_mutex_destroy(&keeper->desk_lock);
    pthread_mutex_destroy(&keeper->inbox_lock);
    free(keeper);
}

const dk_desk *dk_keeper_desk(const dk_keeper *keeper) {
    return &keeper->desk;
}
