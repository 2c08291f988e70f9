/* One thread serves every connection, so a slow client holds up no one. */
#include "tcp/tcp.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "clock.h"
#include "tcp/client.h"

enum {
    TIMEOUT_SECONDS = 10, /* To send a line, and again to take the reply. */
    ACCEPTS_AT_ONCE = 64,
    TICK_MILLISECONDS = 100
};
enum { WATCH_WAKE, WATCH_LISTENER, WATCH_CLIENTS };

typedef TAILQ_HEAD(clients, dk_client) clients;

struct dk_tcp {
    dk_service *service;
    int listener, wake;
    pthread_t thread;
    atomic_bool stopping;
    int64_t timeout, accept_after;
    size_t count, max_count;
    clients watched; /* All that are not playing, soonest deadline first. */
    struct pollfd polled[WATCH_CLIENTS + DK_MAX_TCP_CLIENTS];

    pthread_mutex_t lock; /* Guards `answered`. */
    clients answered;
};

static void done(dk_call *call) {
    dk_client *client = (dk_client *)call;
    dk_tcp *tcp = client->tcp;
    pthread_mutex_lock(&tcp->lock);
    TAILQ_INSERT_TAIL(&tcp->answered, client, link);
    /* Under the lock: once the client can be taken, the port may stop and close the event. */
    eventfd_write(tcp->wake, 1);
    pthread_mutex_unlock(&tcp->lock);
}

static const dk_transport transport = {.done = done};

static void watch(dk_tcp *tcp, dk_client *client) {
    client->deadline = dk_now() + tcp->timeout;
    TAILQ_INSERT_TAIL(&tcp->watched, client, link);
}

static void drop(dk_tcp *tcp, dk_client *client) {
    TAILQ_REMOVE(&tcp->watched, client, link);
    dk_client_destroy(client);
    tcp->count--;
}

/* The client leaves the list first, since another thread may put it in `answered` at any time. */
static void advance(dk_tcp *tcp, dk_client *client) {
    dk_client *next = TAILQ_NEXT(client, link);
    TAILQ_REMOVE(&tcp->watched, client, link);
    dk_client_advance(client);
    if (client->stage == DK_CLIENT_PLAYING) return;
    if (next)
        TAILQ_INSERT_BEFORE(next, client, link);
    else
        TAILQ_INSERT_TAIL(&tcp->watched, client, link);
    if (client->stage == DK_CLIENT_DONE) drop(tcp, client);
}

static void take_answers(dk_tcp *tcp) {
    clients taken = TAILQ_HEAD_INITIALIZER(taken);
    eventfd_t ignored;
    pthread_mutex_lock(&tcp->lock);
    eventfd_read(tcp->wake, &ignored);
    TAILQ_CONCAT(&taken, &tcp->answered, link);
    pthread_mutex_unlock(&tcp->lock);
    for (dk_client *client = TAILQ_FIRST(&taken), *next; client; client = next) {
        next = TAILQ_NEXT(client, link);
        watch(tcp, client);
        advance(tcp, client);
    }
}

static bool can_accept(const dk_tcp *tcp) {
    return (tcp->count < tcp->max_count || !TAILQ_EMPTY(&tcp->watched)) && !tcp->stopping &&
           dk_now() >= tcp->accept_after;
}

/* When the port is full, the client that has been waited for longest is dropped. */
static void accept_clients(dk_tcp *tcp) {
    for (int i = 0; i < ACCEPTS_AT_ONCE && can_accept(tcp); i++) {
        const int socket = accept4(tcp->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            /* Out of descriptors, the listener would stay ready and the loop would spin. */
            if (errno != EAGAIN && errno != ECONNABORTED)
                tcp->accept_after = dk_now() + DK_SECOND / 10;
            return;
        }
        dk_client *client = dk_client_create(socket, &transport, tcp->service);
        if (!client) return;
        if (tcp->count == tcp->max_count) drop(tcp, TAILQ_FIRST(&tcp->watched));
        tcp->count++;
        client->tcp = tcp;
        watch(tcp, client);
        advance(tcp, client);
    }
}

static void wait_for_sockets(dk_tcp *tcp) {
    tcp->polled[WATCH_WAKE] = (struct pollfd){tcp->wake, POLLIN, 0};
    tcp->polled[WATCH_LISTENER] = (struct pollfd){can_accept(tcp) ? tcp->listener : -1, POLLIN, 0};
    nfds_t count = WATCH_CLIENTS;
    const dk_client *client;
    TAILQ_FOREACH(client, &tcp->watched, link) {
        const short events = client->stage == DK_CLIENT_WRITING ? POLLOUT : POLLIN;
        tcp->polled[count++] = (struct pollfd){client->socket, events, 0};
    }
    const bool is_idle = count == WATCH_CLIENTS && tcp->polled[WATCH_LISTENER].fd >= 0;
    poll(tcp->polled, count, is_idle ? -1 : TICK_MILLISECONDS);
}

/* A port that is stopping waits only for replies. */
static void serve_clients(dk_tcp *tcp) {
    const int64_t now = dk_now();
    const struct pollfd *polled = &tcp->polled[WATCH_CLIENTS];
    for (dk_client *client = TAILQ_FIRST(&tcp->watched), *next; client; client = next, polled++) {
        next = TAILQ_NEXT(client, link);
        if (now >= client->deadline || (tcp->stopping && client->stage != DK_CLIENT_WRITING))
            drop(tcp, client);
        else if (polled->revents)
            advance(tcp, client);
    }
}

static void *run(void *context) {
    dk_tcp *tcp = context;
    while (!tcp->stopping || tcp->count) {
        wait_for_sockets(tcp);
        serve_clients(tcp);
        if (tcp->polled[WATCH_WAKE].revents) take_answers(tcp);
        if (tcp->polled[WATCH_LISTENER].revents) accept_clients(tcp);
    }
    return NULL;
}

static void release(dk_tcp *tcp) {
    close(tcp->listener);
    if (tcp->wake >= 0) close(tcp->wake);
    pthread_mutex_destroy(&tcp->lock);
    free(tcp);
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

dk_status dk_tcp_start(dk_service *service, int listener, dk_tcp **out, dk_error *err) {
    dk_tcp *tcp = calloc(1, sizeof *tcp);
    if (!tcp) {
        close(listener);
        return DK_FAIL_MEMORY(err);
    }
    tcp->service = service;
    tcp->listener = listener;
    tcp->timeout = smaller(TIMEOUT_SECONDS, service->settings.timeout) * DK_SECOND;
    tcp->max_count = (size_t)smaller(DK_MAX_TCP_CLIENTS, service->settings.max_connections);
    TAILQ_INIT(&tcp->watched);
    TAILQ_INIT(&tcp->answered);
    pthread_mutex_init(&tcp->lock, NULL);
    tcp->wake = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    const int failure = tcp->wake < 0 ? errno : pthread_create(&tcp->thread, NULL, run, tcp);
    if (failure) {
        release(tcp);
        return DK_FAIL(err, DK_ERR_SYSTEM, "cannot serve the TCP port: %s", strerror(failure));
    }
    *out = tcp;
    return DK_OK;
}

void dk_tcp_stop(dk_tcp *tcp) {
    if (!tcp) return;
    tcp->stopping = true;
    eventfd_write(tcp->wake, 1);
    pthread_join(tcp->thread, NULL);
    release(tcp);
}
