#include "http/metrics.h"

#include <stdatomic.h>

/* Any other status is counted as the last. */
static const int statuses[] = {200, 201, 204, 304, 400, 401, 404, 405, 413, 422, 429, 503, 500};
static const int64_t bucket_microseconds[] = {25,    100,    250,    1000,    2500,    10000,
                                              25000, 100000, 250000, 1000000, 2500000, 10000000};

/* A route's row of counters. */
enum {
    FIRST_STATUS = 0,
    FIRST_BUCKET = FIRST_STATUS + DK_COUNT(statuses),
    NANOSECONDS = FIRST_BUCKET + DK_COUNT(bucket_microseconds) + 1,
    COLUMNS
};

typedef _Atomic uint64_t row[COLUMNS];

struct dk_tally {
    const dk_route *const *routes;
    row *rows; /* One for each route, and one for none. */
};

struct dk_metrics {
    dk_arena *arena;
    const dk_route *const *routes;
    size_t route_count;
    dk_tally *tallies;
    int threads;
};

static dk_metrics *create_in(dk_arena *arena, const dk_route *const *routes, int threads) {
    dk_metrics *metrics = DK_NEW(arena, dk_metrics, 1);
    dk_tally *tallies = DK_NEW(arena, dk_tally, (size_t)threads);
    if (!metrics || !tallies) return NULL;
    *metrics =
        (dk_metrics){.arena = arena, .routes = routes, .tallies = tallies, .threads = threads};
    while (routes[metrics->route_count]) metrics->route_count++;
    for (int i = 0; i < threads; i++) {
        tallies[i] =
            (dk_tally){routes, dk_arena_array(arena, metrics->route_count + 1, sizeof(row))};
        if (!tallies[i].rows) return NULL;
    }
    return metrics;
}

dk_metrics *dk_metrics_create(const dk_route *const *routes, int threads) {
    dk_arena *arena = dk_arena_create(0);
    dk_metrics *metrics = arena ? create_in(arena, routes, threads) : NULL;
    if (!metrics) dk_arena_destroy(arena);
    return metrics;
}

void dk_metrics_destroy(dk_metrics *metrics) {
    if (metrics) dk_arena_destroy(metrics->arena);
}

dk_tally *dk_metrics_tally(dk_metrics *metrics, int thread) {
    return &metrics->tallies[thread];
}

/* With one writer, a plain load and store will do. */
static void add(_Atomic uint64_t *counter, uint64_t amount) {
    atomic_store_explicit(counter, atomic_load_explicit(counter, memory_order_relaxed) + amount,
                          memory_order_relaxed);
}

void dk_tally_count(dk_tally *tally, const dk_route *route, int http_status, int64_t nanoseconds) {
    size_t index = 0, status = 0, bucket = 0;
    while (tally->routes[index] && tally->routes[index] != route) index++;
    while (status + 1 < DK_COUNT(statuses) && statuses[status] != http_status) status++;
    while (bucket < DK_COUNT(bucket_microseconds) &&
           nanoseconds > bucket_microseconds[bucket] * 1000)
        bucket++;
    add(&tally->rows[index][FIRST_STATUS + status], 1);
    add(&tally->rows[index][FIRST_BUCKET + bucket], 1);
    add(&tally->rows[index][NANOSECONDS], (uint64_t)nanoseconds);
}

static const char *label(const dk_metrics *metrics, size_t index) {
    return index < metrics->route_count ? metrics->routes[index]->path : "none";
}

/* Sums over threads, and over routes that differ only in method. False for all but the first of
 * those, so that each label is written once. */
static bool total(const dk_metrics *metrics, size_t index, uint64_t sums[COLUMNS]) {
    memset(sums, 0, COLUMNS * sizeof *sums);
    for (size_t other = 0; other <= metrics->route_count; other++) {
        if (strcmp(label(metrics, other), label(metrics, index)) != 0) continue;
        if (other < index) return false;
        for (int thread = 0; thread < metrics->threads; thread++)
            for (int column = 0; column < COLUMNS; column++)
                sums[column] += metrics->tallies[thread].rows[other][column];
    }
    return true;
}

static void write_requests(const char *name, const char *route, const uint64_t *sums, dk_buf *out) {
    for (size_t i = 0; i < DK_COUNT(statuses); i++)
        if (sums[FIRST_STATUS + i])
            dk_buf_printf(out, "%s{route=\"%s\",status=\"%d\"} %llu\n", name, route, statuses[i],
                          (unsigned long long)sums[FIRST_STATUS + i]);
}

static void write_errors(const char *name, const char *route, const uint64_t *sums, dk_buf *out) {
    unsigned long long errors = 0;
    for (size_t i = 0; i < DK_COUNT(statuses); i++)
        if (statuses[i] >= 400) errors += sums[FIRST_STATUS + i];
    dk_buf_printf(out, "%s{route=\"%s\"} %llu\n", name, route, errors);
}

static void write_durations(const char *name, const char *route, const uint64_t *sums,
                            dk_buf *out) {
    unsigned long long count = 0;
    for (size_t i = 0; i <= DK_COUNT(bucket_microseconds); i++) {
        count += sums[FIRST_BUCKET + i];
        dk_buf_printf(out, "%s_bucket{route=\"%s\",le=\"", name, route);
        if (i < DK_COUNT(bucket_microseconds))
            dk_buf_double(out, (double)bucket_microseconds[i] / 1e6);
        else
            dk_buf_put(out, "+Inf");
        dk_buf_printf(out, "\"} %llu\n", count);
    }
    dk_buf_printf(out, "%s_sum{route=\"%s\"} ", name, route);
    dk_buf_double(out, (double)sums[NANOSECONDS] / 1e9);
    dk_buf_printf(out, "\n%s_count{route=\"%s\"} %llu\n", name, route, count);
}

static void write_heading(dk_buf *out, const char *name, const char *type, const char *help) {
    dk_buf_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

void dk_metrics_write(const dk_metrics *metrics, dk_buf *out) {
    static const struct {
        const char *name, *type, *help;
        void (*write)(const char *name, const char *route, const uint64_t *sums, dk_buf *out);
    } families[] = {
        {"delvekit_requests_total", "counter", "Requests answered.", write_requests},
        {"delvekit_errors_total", "counter", "Replies with a status of 400 or more.", write_errors},
        {"delvekit_request_duration_seconds", "histogram",
         "Time from a request's headers to its reply being ready.", write_durations},
    };
    for (size_t f = 0; f < DK_COUNT(families); f++) {
        write_heading(out, families[f].name, families[f].type, families[f].help);
        uint64_t sums[COLUMNS];
        for (size_t i = 0; i <= metrics->route_count; i++)
            if (total(metrics, i, sums))
                families[f].write(families[f].name, label(metrics, i), sums, out);
    }
}

void dk_metrics_write_gauge(dk_buf *out, const char *name, const char *help, size_t value) {
    write_heading(out, name, "gauge", help);
    dk_buf_printf(out, "%s %zu\n", name, value);
}
