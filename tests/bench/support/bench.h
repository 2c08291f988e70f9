/* Timing for the benchmark programs. CPU time leaves out whatever else the machine is doing. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <stdint.h>
#include <time.h>

static inline double bench_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Calls of `work` a second, over at least 0.3 s, after one to warm up. `round` counts from 0. */
static inline double bench_rate(void (*work)(void *context, uint64_t round), void *context) {
    uint64_t round = 0;
    work(context, round++);
    const double began = bench_seconds();
    for (uint64_t batch = 1;; batch += batch / 2 + 1) {
        for (uint64_t i = 0; i < batch; i++) work(context, round++);
        const double taken = bench_seconds() - began;
        if (taken >= 0.3) return (double)(round - 1) / taken;
    }
}

#endif
