#include "work/workers.h"

#include <pthread.h>
#include <stdlib.h>

#include "clock.h"
#include "work/attempt.h"
#include "work/lanes.h"

#define MILLISECOND (DK_SECOND / 1000)

/* How often a running task, and the queues, are looked into. */
#define REVIEW_EVERY (20 * MILLISECOND)
#define SWEEP_EVERY (100 * MILLISECOND)

/* After this much processor time a task is long. If the long lane has no place for it, it starts
 * again from that lane's queue: at once if it holds up others, or else after the second time. */
#define LONGEST_SHORT_TASK (100 * MILLISECOND)
#define LONGEST_IN_SHORT_LANE DK_SECOND

struct dk_workers {
    const dk_settings *settings;
    dk_pacing *pacing;
    _Atomic int64_t give_up_at, next_sweep;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    dk_lanes lanes;
    bool stopping;

    pthread_t *threads;
    int thread_count;
};

/* A task while it runs. */
typedef struct run {
    dk_workers *workers;
    dk_task *task;
    int64_t turn_began, next_review;
    int64_t work_began, work_charged; /* By the thread's processor time. */
    bool must_restart;
    dk_error why_stopped;
} run;

static int64_t processor_time(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * DK_SECOND + used.tv_nsec;
}

static dk_status check_wanted(const dk_workers *workers, dk_call *call, int64_t now,
                              dk_error *err) {
    if (now >= workers->give_up_at)
        return DK_FAIL(err, DK_ERR_BUSY, "the server is stopping; try again shortly");
    if (call->transport->has_left && call->transport->has_left(call))
        return DK_FAIL(err, DK_ERR_BUSY, "the client has gone");
    return DK_OK;
}

static dk_status check_waiting(const dk_workers *workers, dk_task *task, int64_t now) {
    const int timeout = workers->settings->timeout;
    if (now - task->queued_at >= timeout * DK_SECOND)
        return DK_FAIL(&task->call->err, DK_ERR_BUSY,
                       "no worker came free in %d seconds in the queue; try again shortly",
                       timeout);
    const bool is_fresh = now - task->queued_at < REVIEW_EVERY && now < workers->give_up_at;
    return is_fresh ? DK_OK : check_wanted(workers, task->call, now, &task->call->err);
}

/* Tasks wait only while others run, so those that run can do this for them. */
static void sweep_queues(dk_workers *workers, int64_t now) {
    int64_t due = workers->next_sweep;
    if (now < due || !atomic_compare_exchange_strong(&workers->next_sweep, &due, now + SWEEP_EVERY))
        return;
    dk_task_list dropped = TAILQ_HEAD_INITIALIZER(dropped);
    pthread_mutex_lock(&workers->lock);
    for (size_t i = 0; i < DK_COUNT(workers->lanes.lane); i++) {
        dk_fair_queue *queue = &workers->lanes.lane[i].waiting;
        for (dk_task *task = TAILQ_FIRST(&queue->tasks), *next; task; task = next) {
            next = TAILQ_NEXT(task, link);
            if (check_waiting(workers, task, now) == DK_OK) continue;
            dk_fair_queue_remove(queue, task);
            TAILQ_INSERT_TAIL(&dropped, task, link);
        }
    }
    pthread_mutex_unlock(&workers->lock);
    for (dk_task *task = TAILQ_FIRST(&dropped), *next; task; task = next) {
        next = TAILQ_NEXT(task, link);
        task->finish(task, DK_ERR_BUSY);
    }
}

/* Gives the processor time that the run has taken in all. */
static int64_t charge(run *r) {
    dk_call *call = r->task->call;
    const int64_t work = processor_time() - r->work_began;
    if (call->transport->charge) call->transport->charge(call, work - r->work_charged);
    r->work_charged = work;
    return work;
}

static bool may_keep_a_place(dk_workers *workers, dk_task *task, int64_t work) {
    if (task->is_long || work < LONGEST_SHORT_TASK) return true;
    pthread_mutex_lock(&workers->lock);
    const bool promoted = dk_lanes_promote(&workers->lanes, task);
    const bool may_stay = promoted || (work < LONGEST_IN_SHORT_LANE &&
                                       !dk_lanes_holds_up_others(&workers->lanes, task));
    if (promoted) pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    return may_stay;
}

static dk_status review(run *r, int64_t now) {
    dk_workers *workers = r->workers;
    const int64_t work = charge(r);
    sweep_queues(workers, now);
    DK_TRY(check_wanted(workers, r->task->call, now, &r->why_stopped));
    if ((double)work > workers->settings->max_work * DK_SECOND)
        return DK_FAIL(&r->why_stopped, DK_ERR_LIMIT,
                       "one request may take at most %g seconds of processor time (--max-work); "
                       "ask for less",
                       workers->settings->max_work);
    r->must_restart = !may_keep_a_place(workers, r->task, work);
    return DK_OK;
}

/* The arena's watch. */
static bool go_on(void *context) {
    run *r = context;
    const int64_t now = dk_now();
    dk_pacing_give_way(r->workers->pacing, now, &r->turn_began);
    if (now < r->next_review) return true;
    r->next_review = now + REVIEW_EVERY;
    return review(r, now) == DK_OK && !r->must_restart;
}

static void leave_lane(dk_workers *workers, dk_task *task) {
    pthread_mutex_lock(&workers->lock);
    dk_lanes_leave(&workers->lanes, task);
    /* This thread is about to take a task, but another may have come free for the other lane. */
    if (dk_lanes_waiting(&workers->lanes) > 1) pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}

/* False if the task is to start again. */
static bool try_to_run(dk_workers *workers, dk_task *task, dk_status *status) {
    const int64_t now = dk_now();
    *status = check_waiting(workers, task, now);
    if (*status != DK_OK) return true;
    run r = {.workers = workers,
             .task = task,
             .turn_began = now,
             .next_review = now + REVIEW_EVERY,
             .work_began = processor_time()};
    dk_attempt attempt;
    *status = dk_attempt_run(&attempt, task, go_on, &r);
    charge(&r);
    if (attempt.has_deferred || (!r.must_restart && r.why_stopped.status == DK_OK)) return true;
    dk_attempt_undo(&attempt);
    task->call->err = r.why_stopped;
    *status = r.why_stopped.status;
    return !r.must_restart;
}

static dk_task *await_task(dk_workers *workers) {
    pthread_mutex_lock(&workers->lock);
    dk_task *task;
    while (!(task = dk_lanes_take(&workers->lanes)) && !workers->stopping)
        pthread_cond_wait(&workers->changed, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    return task;
}

static void *work(void *context) {
    dk_workers *workers = context;
    for (dk_task *task; (task = await_task(workers));) {
        dk_status status;
        const bool is_over = try_to_run(workers, task, &status);
        leave_lane(workers, task);
        if (is_over) {
            task->finish(task, status);
        } else {
            task->is_long = true;
            dk_workers_submit(workers, task);
        }
        sweep_queues(workers, dk_now());
    }
    return NULL;
}

void dk_workers_submit(dk_workers *workers, dk_task *task) {
    task->queued_at = dk_now();
    pthread_mutex_lock(&workers->lock);
    dk_task *refused = dk_lanes_add(&workers->lanes, task);
    pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    if (!refused) return;
    refused->finish(refused, DK_FAIL(&refused->call->err, DK_ERR_BUSY,
                                     "the queue of %d slow requests is full; try again shortly",
                                     workers->settings->queue));
}

dk_workers_load dk_workers_count(dk_workers *workers) {
    pthread_mutex_lock(&workers->lock);
    const dk_workers_load load = {dk_lanes_running(&workers->lanes),
                                  dk_lanes_waiting(&workers->lanes)};
    pthread_mutex_unlock(&workers->lock);
    return load;
}

static dk_status start_threads(dk_workers *workers, dk_error *err) {
    const dk_settings *settings = workers->settings;
    const int wanted = dk_lanes_init(&workers->lanes, settings->threads, (size_t)settings->queue);
    workers->threads = calloc((size_t)wanted, sizeof *workers->threads);
    if (!workers->threads) return DK_FAIL_MEMORY(err);
    for (; workers->thread_count < wanted; workers->thread_count++) {
        const int cause =
            pthread_create(&workers->threads[workers->thread_count], NULL, work, workers);
        if (cause) return DK_FAIL(err, DK_ERR_SYSTEM, "cannot start a worker: %s", strerror(cause));
    }
    return DK_OK;
}

dk_status dk_workers_start(const dk_settings *settings, dk_pacing *pacing, dk_workers **out,
                           dk_error *err) {
    dk_workers *workers = malloc(sizeof *workers);
    if (!workers) return DK_FAIL_MEMORY(err);
    *workers = (dk_workers){.settings = settings, .pacing = pacing, .give_up_at = INT64_MAX};
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    const dk_status status = start_threads(workers, err);
    if (status == DK_OK)
        *out = workers;
    else
        dk_workers_stop(workers);
    return status;
}

void dk_workers_give_up_at(dk_workers *workers, int64_t time) {
    if (workers) workers->give_up_at = time;
}

void dk_workers_stop(dk_workers *workers) {
    if (!workers) return;
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    while (workers->thread_count) pthread_join(workers->threads[--workers->thread_count], NULL);
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->lock);
    free(workers->threads);
    free(workers);
}
