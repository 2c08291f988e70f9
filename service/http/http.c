/* One thread accepts, and gives each connection to the loop that has fewest. */
#include "http/http.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "http/connection.h"
#include "http/metrics.h"
#include "http/problem.h"

enum { PAUSE_WHEN_OUT_OF_FILES_MS = 50, MAX_TURNED_AWAY = 64 };

struct dk_http {
    dk_service *service;
    int listener, stop_event;
    pthread_t acceptor;
    bool accepting;
    dk_buf busy_reply;
    /* Closing with the request unread would reset the connection and lose the reply, so the last
     * few refused sockets stay half open. */
    int turned_away[MAX_TURNED_AWAY];
    size_t turned_away_count;
    atomic_size_t held_bytes;
    int loop_count;
    dk_loop loops[];
};

static dk_status write_busy_reply(dk_http *http, dk_error *err) {
    dk_arena *arena = dk_arena_create(0);
    if (!arena) return DK_FAIL_MEMORY(err);
    const dk_settings *settings = &http->service->settings;
    dk_error busy;
    dk_error_set(&busy, DK_ERR_BUSY, NULL, 0, 0,
                 "the server has its limit of %d connections; try again shortly",
                 settings->max_connections);
    http->busy_reply = dk_buf_in(arena);
    dk_problem_write_bare_reply(&busy, settings->cors_origin, &http->busy_reply);
    return dk_buf_status(&http->busy_reply, err);
}

static void turn_away(dk_http *http, int socket) {
    send(socket, http->busy_reply.data, http->busy_reply.size, MSG_NOSIGNAL);
    shutdown(socket, SHUT_WR);
    int *slot = &http->turned_away[http->turned_away_count % MAX_TURNED_AWAY];
    if (http->turned_away_count++ >= MAX_TURNED_AWAY) close(*slot);
    *slot = socket;
}

/* NULL when the server has all the connections that it may. */
static dk_loop *least_busy(dk_http *http) {
    dk_loop *best = http->loops;
    int total = 0;
    for (dk_loop *loop = http->loops; loop < DK_END(http->loops, http->loop_count); loop++) {
        total += loop->connection_count;
        if (loop->connection_count < best->connection_count) best = loop;
    }
    return total < http->service->settings.max_connections ? best : NULL;
}

static void accept_waiting(dk_http *http) {
    for (int taken = 0; taken < SOMAXCONN; taken++) {
        struct sockaddr_storage address;
        socklen_t length = sizeof address;
        const int socket = accept4(http->listener, (struct sockaddr *)&address, &length,
                                   SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED) poll(NULL, 0, PAUSE_WHEN_OUT_OF_FILES_MS);
            return;
        }
        dk_loop *loop = least_busy(http);
        if (loop)
            dk_connection_hand_over(loop, socket, &address, length);
        else
            turn_away(http, socket);
    }
}

static void *run_acceptor(void *context) {
    dk_http *http = context;
    struct pollfd watched[] = {{.fd = http->listener, .events = POLLIN},
                               {.fd = http->stop_event, .events = POLLIN}};
    while (!watched[1].revents) {
        poll(watched, DK_COUNT(watched), -1);
        accept_waiting(http);
    }
    /* At once, since a connection that completes in between is reset, not refused. */
    close(http->listener);
    return NULL;
}

static dk_status start_threads(dk_http *http, const dk_route *const *routes, dk_error *err) {
    DK_TRY(write_busy_reply(http, err));
    for (; http->loop_count < http->service->settings.threads; http->loop_count++) {
        dk_loop *loop = &http->loops[http->loop_count];
        loop->service = http->service;
        loop->routes = routes;
        loop->held_bytes = &http->held_bytes;
        loop->tally = dk_metrics_tally(http->service->metrics, http->loop_count);
        DK_TRY(dk_loop_start(loop, err));
    }
    const int cause =
        http->stop_event < 0 ? EMFILE : pthread_create(&http->acceptor, NULL, run_acceptor, http);
    http->accepting = !cause;
    return cause ? DK_FAIL(err, DK_ERR_SYSTEM, "cannot accept: %s", strerror(cause)) : DK_OK;
}

dk_status dk_http_start(dk_service *service, const dk_route *const *routes, int listener,
                        dk_http **out, dk_error *err) {
    dk_http *http = calloc(1, sizeof *http + (size_t)service->settings.threads * sizeof(dk_loop));
    if (!http) {
        close(listener);
        return DK_FAIL_MEMORY(err);
    }
    http->service = service;
    http->listener = listener;
    http->stop_event = eventfd(0, EFD_CLOEXEC);
    const dk_status status = start_threads(http, routes, err);
    if (status == DK_OK)
        *out = http;
    else
        dk_http_stop(http);
    return status;
}

void dk_http_stop(dk_http *http) {
    if (!http) return;
    if (http->accepting) {
        eventfd_write(http->stop_event, 1);
        pthread_join(http->acceptor, NULL);
    } else {
        close(http->listener);
    }
    if (http->stop_event >= 0) close(http->stop_event);
    for (size_t i = 0; i < http->turned_away_count && i < MAX_TURNED_AWAY; i++)
        close(http->turned_away[i]);
    for (int i = 0; i < http->loop_count; i++) dk_loop_stop(&http->loops[i]);
    for (int i = 0; i < http->loop_count; i++) dk_loop_join(&http->loops[i]);
    dk_arena_destroy(http->busy_reply.arena);
    free(http);
}
