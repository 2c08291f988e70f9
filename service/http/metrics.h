/* Counts of requests by route, in Prometheus's text format. */
#ifndef SERVICE_HTTP_METRICS_H
#define SERVICE_HTTP_METRICS_H

#include "call/route.h"
#include "delvekit/buf.h"

typedef struct dk_metrics dk_metrics;

/* One thread's counts, so that counting takes no lock and shares no cache line. */
typedef struct dk_tally dk_tally;

/* NULL when out of memory. */
dk_metrics *dk_metrics_create(const dk_route *const *routes, int threads);
void dk_metrics_destroy(dk_metrics *metrics);

dk_tally *dk_metrics_tally(dk_metrics *metrics, int thread);

/* `route` is NULL for a request that matched none. */
void dk_tally_count(dk_tally *tally, const dk_route *route, int http_status, int64_t nanoseconds);

void dk_metrics_write(const dk_metrics *metrics, dk_buf *out);
void dk_metrics_write_gauge(dk_buf *out, const char *name, const char *help, size_t value);

#endif
