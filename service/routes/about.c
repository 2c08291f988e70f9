/* What the server says about itself. */
#include "commit/commit_thread.h"
#include "delvekit/release.h"
#include "games/games.h"
#include "http/metrics.h"
#include "packs/bundled.h"
#include "routes/routes.h"
#include "work/workers.h"

static dk_status get_health(dk_call *call) {
    if (!dk_commit_thread_store_is_up(call->service->commit_thread))
        return DK_FAIL(&call->err, DK_ERR_STORE,
                       "the store of games is down; the generators still answer");
    dk_reply_begin(call);
    dk_json_string(&call->out, "status", "ok");
    dk_json_string(&call->out, "release", DK_RELEASE);
    dk_json_end_object(&call->out);
    return DK_OK;
}

static void write_fullness(const dk_collection *collection, dk_buf *out) {
    const char *name = collection->kind->plural;
    dk_buf_printf(out,
                  "# HELP delvekit_%s_full_ratio How much of %s is taken, from 0 to 1.\n"
                  "# TYPE delvekit_%s_full_ratio gauge\ndelvekit_%s_full_ratio %.6f\n",
                  name, collection->kind->limit_option, name, name,
                  (double)collection->stored / (double)collection->max_count);
    dk_buf_printf(out,
                  "# HELP delvekit_%s_expired_total Those that this server deleted for their ttl.\n"
                  "# TYPE delvekit_%s_expired_total counter\ndelvekit_%s_expired_total %zu\n",
                  name, name, name, (size_t)collection->expired);
}

static dk_status get_metrics(dk_call *call) {
    const dk_service *service = call->service;
    const dk_collection *games = dk_games_collection(service->games);
    const dk_workers_load load = dk_workers_count(service->workers);
    dk_buf *out = &call->out;
    call->content_type = "text/plain; version=0.0.4; charset=utf-8";
    dk_metrics_write(service->metrics, out);
    dk_metrics_write_gauge(out, "delvekit_queue_depth", "Slow requests waiting for a worker.",
                           load.waiting);
    dk_metrics_write_gauge(out, "delvekit_workers_busy", "Slow requests being worked on.",
                           load.running);
    dk_metrics_write_gauge(out, "delvekit_games", "Games in the store.", games->stored);
    write_fullness(games, out);
    dk_metrics_write_gauge(out, "delvekit_games_in_memory", "Games held in memory.",
                           games->in_memory);
    dk_metrics_write_gauge(out, "delvekit_ledgers", "Ledgers in the store.",
                           service->ledgers->stored);
    write_fullness(service->ledgers, out);
    dk_metrics_write_gauge(out, "delvekit_ledgers_in_memory", "Ledgers held in memory.",
                           service->ledgers->in_memory);
    dk_metrics_write_gauge(out, "delvekit_store_up", "1 while the store answers.",
                           dk_commit_thread_store_is_up(service->commit_thread));
    return DK_OK;
}

static dk_status get_description(dk_call *call) {
    const dk_file *file = dk_folder_find(&dk_bundled, "openapi/openapi.json");
    if (!file) return DK_FAIL(&call->err, DK_ERR_NOT_FOUND, "this build has no API description");
    dk_buf_bytes(&call->out, file->data, file->size);
    return DK_OK;
}

static const dk_route health = {.methods = DK_GET,
                                .path = "/health",
                                .help = "Whether the server and its store are up",
                                .unlimited = true,
                                .handle = get_health};

static const dk_route metrics = {.methods = DK_GET,
                                 .path = "/metrics",
                                 .help = "Counters for Prometheus",
                                 .needs_key = true,
                                 .handle = get_metrics};

static const dk_route description = {.methods = DK_GET,
                                     .path = "/openapi.json",
                                     .help = "The description of this API",
                                     .handle = get_description};

const dk_route *const dk_about_routes[] = {&health, &metrics, &description, NULL};
