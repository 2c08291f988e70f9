#include "pool.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

typedef struct job {
    void (*run)(void *context);
    void *context;
} job;

struct dk_pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    job *ring;
    size_t capacity, first, waiting;
    bool draining;
    pthread_t *threads;
    int thread_count, niceness;
};

static bool take(dk_pool *pool, job *out) {
    pthread_mutex_lock(&pool->lock);
    while (!pool->waiting && !pool->draining) pthread_cond_wait(&pool->changed, &pool->lock);
    const bool found = pool->waiting > 0;
    if (found) {
        *out = pool->ring[pool->first];
        pool->first = (pool->first + 1) % pool->capacity;
        pool->waiting--;
    }
    pthread_mutex_unlock(&pool->lock);
    return found;
}

static void *work(void *context) {
    dk_pool *pool = context;
    const id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + pool->niceness);
    for (job next; take(pool, &next);) next.run(next.context);
    return NULL;
}

dk_status dk_pool_start(int threads, size_t queue_limit, int niceness, dk_pool **out,
                        dk_error *err) {
    dk_pool *pool = calloc(1, sizeof *pool);
    if (!pool) return DK_FAIL_MEMORY(err);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pool->capacity = queue_limit;
    pool->niceness = niceness;
    pool->ring = calloc(queue_limit, sizeof *pool->ring);
    pool->threads = calloc((size_t)threads, sizeof *pool->threads);
    dk_status status = pool->ring && pool->threads ? DK_OK : DK_FAIL_MEMORY(err);
    while (status == DK_OK && pool->thread_count < threads) {
        const int cause = pthread_create(&pool->threads[pool->thread_count], NULL, work, pool);
        if (cause)
            status = DK_FAIL(err, DK_ERR_SYSTEM, "cannot start a worker: %s", strerror(cause));
        else
            pool->thread_count++;
    }
    if (status == DK_OK)
        *out = pool;
    else
        dk_pool_free(pool);
    return status;
}

dk_status dk_pool_submit(dk_pool *pool, void (*run)(void *context), void *context, dk_error *err) {
    pthread_mutex_lock(&pool->lock);
    const bool accepted = !pool->draining && pool->waiting < pool->capacity;
    if (accepted) {
        pool->ring[(pool->first + pool->waiting++) % pool->capacity] = (job){run, context};
        pthread_cond_signal(&pool->changed);
    }
    pthread_mutex_unlock(&pool->lock);
    if (accepted) return DK_OK;
    return DK_FAIL(err, DK_ERR_BUSY, "the queue of %zu slow requests is full; try again shortly",
                   pool->capacity);
}

size_t dk_pool_waiting(dk_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    const size_t waiting = pool->waiting;
    pthread_mutex_unlock(&pool->lock);
    return waiting;
}

void dk_pool_drain(dk_pool *pool) {
    if (!pool) return;
    pthread_mutex_lock(&pool->lock);
    pool->draining = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    while (pool->thread_count) pthread_join(pool->threads[--pool->thread_count], NULL);
}

void dk_pool_free(dk_pool *pool) {
    if (!pool) return;
    dk_pool_drain(pool);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool->threads);
    free(pool->ring);
    free(pool);
}
