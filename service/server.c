#include "server.h"

#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "clock.h"
#include "commit/commit_thread.h"
#include "games/games.h"
#include "http/cors.h"
#include "http/http.h"
#include "http/limiter.h"
#include "http/metrics.h"
#include "http/peer.h"
#include "ledgers/ledgers.h"
#include "listen.h"
#include "log.h"
#include "packs/bundled.h"
#include "packs/current.h"
#include "packs/watch.h"
#include "published/published.h"
#include "routes/routes.h"
#include "tcp/tcp.h"
#include "work/workers.h"

/* For the store, the event loops and refused connections. */
enum { SPARE_FILES = 256 };

/* After SIGTERM, slow work may go on for so long. */
enum { GRACE_SECONDS = 5 };

enum { WATCH_POLLS_A_SECOND = 8 };

typedef struct server {
    dk_service service;
    dk_networks proxies;
    dk_watch watch;
    dk_collection ledgers;
    dk_http *http;
    dk_tcp *tcp;
} server;

/* The bundled files are read once, to load them. They lie one after another in the program's file,
 * from which the kernel brings back any page that is wanted again. */
static void release_bundled_pages(void) {
    const uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    const dk_file *last = &dk_bundled.files[dk_bundled.count - 1];
    const uintptr_t start = ((uintptr_t)dk_bundled.files[0].data + page - 1) / page * page;
    const uintptr_t end = ((uintptr_t)last->data + last->size) / page * page;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    if (start < end) madvise((void *)start, end - start, MADV_DONTNEED);
}

/* On failure the current packs stay. */
static bool load_packs(server *s) {
    dk_service *service = &s->service;
    if (service->settings.watch) dk_watch_mark(&s->watch);
    dk_report report = {.arena = dk_arena_create(0)};
    if (!report.arena) return false;
    dk_packs *packs = NULL;
    const bool loaded = dk_packs_load(service->settings.data, &report, &packs) == DK_OK &&
                        dk_current_packs_replace(service->current_packs, DK_LOCAL_PACKS, packs);
    dk_log_report(&report);
    dk_arena_destroy(report.arena);
    malloc_trim(0);
    release_bundled_pages();
    return loaded;
}

static void make_room_for_connections(dk_settings *settings) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &files) != 0) getrlimit(RLIMIT_NOFILE, &files);
    rlim_t room =
        files.rlim_cur / 2 > SPARE_FILES ? files.rlim_cur - SPARE_FILES : files.rlim_cur / 2;
    if (settings->stag_port >= 0)
        room -= room / 2 < DK_MAX_TCP_CLIENTS ? room / 2 : DK_MAX_TCP_CLIENTS;
    if (room >= (rlim_t)settings->max_connections) return;
    settings->max_connections = (int)room;
    dk_log("the limit on open files allows only %d connections", settings->max_connections);
}

static dk_status open_ports(server *s, dk_error *err) {
    dk_settings *settings = &s->service.settings;
    int listener = -1;
    if (settings->stag_port >= 0) {
        DK_TRY(dk_listen(settings->host, &settings->stag_port, &listener, err));
        DK_TRY(dk_tcp_start(&s->service, listener, &s->tcp, err));
        dk_log("adventure on TCP port %d", settings->stag_port);
    }
    DK_TRY(dk_listen(settings->host, &settings->port, &listener, err));
    DK_TRY(dk_http_start(&s->service, dk_all_routes(), listener, &s->http, err));
    const bool is_v6 = strchr(settings->host, ':') != NULL;
    dk_log("listening on http://%s%s%s:%d", is_v6 ? "[" : "", settings->host, is_v6 ? "]" : "",
           settings->port);
    return DK_OK;
}

/* Every kind of record shares one store and one commit thread. */
static dk_status open_store(dk_service *service, dk_error *err) {
    const dk_settings *settings = &service->settings;
    DK_TRY(dk_games_open(settings, &service->games, err));
    DK_TRY(dk_published_open(service, &service->published, err));
    dk_collection *const collections[] = {dk_games_collection(service->games), service->ledgers,
                                          dk_published_collection(service->published), NULL};
    dk_store *store;
    DK_TRY(dk_store_open(settings->store, &store, err));
    return dk_commit_thread_start(store, collections, (size_t)settings->max_connections,
                                  &service->commit_thread, err);
}

static dk_status start(server *s, dk_error *err) {
    dk_service *service = &s->service;
    dk_settings *settings = &service->settings;
    DK_TRY(dk_cors_check_origins(settings->cors_origin, err));
    DK_TRY(dk_networks_parse(settings->trusted_proxy, &s->proxies, err));
    service->proxies = &s->proxies;
    if (settings->rate_limit)
        DK_TRY(dk_limiter_create(settings->rate_limit, &service->limiter, err));
    make_room_for_connections(settings);
    service->metrics = dk_metrics_create(dk_all_routes(), settings->threads);
    service->current_packs = dk_current_packs_create();
    service->pacing = dk_pacing_create();
    if (!service->metrics || !service->current_packs || !service->pacing)
        return DK_FAIL_MEMORY(err);
    if (!load_packs(s)) return DK_FAIL(err, DK_ERR_BAD_CONTENT, "the packs did not load");
    DK_TRY(dk_workers_start(settings, service->pacing, &service->workers, err));
    s->ledgers = dk_ledgers_collection(settings);
    service->ledgers = &s->ledgers;
    DK_TRY(open_store(service, err));
    DK_TRY(dk_published_start(service->published, err));
    return open_ports(s, err);
}

static void stop(server *s) {
    dk_service *service = &s->service;
    dk_workers_give_up_at(service->workers, dk_now() + GRACE_SECONDS * DK_SECOND);
    dk_http_stop(s->http);
    dk_tcp_stop(s->tcp);
    dk_workers_stop(service->workers);
    dk_published_stop(service->published);
    dk_commit_thread_stop(service->commit_thread);
    dk_published_close(service->published);
    dk_games_close(service->games);
    free(service->pacing);
    dk_current_packs_destroy(service->current_packs);
    dk_metrics_destroy(service->metrics);
    dk_limiter_destroy(service->limiter);
}

/* Blocked before any thread starts, so that only await_reload() ever sees them. */
static sigset_t block_signals(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* A store that may not grow is an error, not the end. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGHUP);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signals;
}

/* False when it is time to stop. */
static bool await_reload(server *s, const sigset_t *signals) {
    const struct timespec interval = {.tv_nsec = DK_SECOND / WATCH_POLLS_A_SECOND};
    const bool watches = s->service.settings.watch;
    for (;;) {
        const int received = sigtimedwait(signals, NULL, watches ? &interval : NULL);
        if (received > 0) return received == SIGHUP;
        if (watches && dk_watch_poll(&s->watch)) return true;
    }
}

bool dk_server_run(const dk_settings *settings) {
    /* By default every reply over 128 KiB is mapped, faulted in and unmapped again. */
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
    const sigset_t signals = block_signals();
    server s = {.service.settings = *settings, .watch.folders = settings->data};
    dk_error err;
    const bool started = start(&s, &err) == DK_OK;
    if (!started) dk_log_error(&err);
    while (started && await_reload(&s, &signals))
        dk_log(load_packs(&s) ? "packs reloaded" : "reload failed; the old packs stay");
    if (started) dk_log("stopping");
    stop(&s);
    return started;
}
