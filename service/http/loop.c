#include "http/loop.h"

#include <errno.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "clock.h"
#include "http/connection.h"
#include "http/request.h"
#include "packs/current.h"
#include "work/pacing.h"

enum {
    /* The library has one buffer for each connection, for the heads of a request and of its reply.
     */
    REPLY_HEAD_BYTES = 1 << 10,
    SWEEP_MILLISECONDS = 500,
    /* A request sent on an open connection just as it closes is lost, and a proxy will not send a
     * POST again. So a stopping loop answers, with "Connection: close", until there is a lull. */
    LULL_MILLISECONDS = 100
};

void dk_loop_post(dk_loop *loop, dk_mail *mail) {
    mail->next = NULL;
    pthread_mutex_lock(&loop->mail_lock);
    /* Signalled under the lock: once the mail can be read, the loop may end and close the event. */
    if (!loop->first_mail) eventfd_write(loop->mail_event, 1);
    *(loop->first_mail ? &loop->last_mail->next : &loop->first_mail) = mail;
    loop->last_mail = mail;
    pthread_mutex_unlock(&loop->mail_lock);
}

static void open_mail(dk_loop *loop) {
    eventfd_t ignored;
    pthread_mutex_lock(&loop->mail_lock);
    eventfd_read(loop->mail_event, &ignored);
    dk_mail *mail = loop->first_mail;
    loop->first_mail = NULL;
    pthread_mutex_unlock(&loop->mail_lock);
    for (dk_mail *next; mail; mail = next) {
        next = mail->next;
        mail->open(mail, loop);
    }
}

static int milliseconds_to_wait(const dk_loop *loop) {
    const unsigned longest = loop->stopping ? LULL_MILLISECONDS / 4 : SWEEP_MILLISECONDS;
    MHD_UNSIGNED_LONG_LONG wanted;
    if (MHD_get_timeout(loop->daemon, &wanted) == MHD_YES && wanted < longest) return (int)wanted;
    return (int)longest;
}

static bool has_finished(const dk_loop *loop) {
    if (!loop->stopping || loop->active_requests) return false;
    return !loop->connection_count ||
           dk_now() - loop->last_request > LULL_MILLISECONDS * (DK_SECOND / 1000);
}

/* The library's own epoll thread stalls when exactly 128 or 256 connections are busy, and its poll
 * mode times requests out at 1,000. Driving its epoll descriptor from outside does neither. */
static void *run(void *context) {
    dk_loop *loop = context;
    struct pollfd watched[] = {
        {.fd = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
         .events = POLLIN},
        {.fd = loop->mail_event, .events = POLLIN},
    };
    int64_t next_sweep = 0;
    while (!has_finished(loop)) {
        if (poll(watched, DK_COUNT(watched), milliseconds_to_wait(loop)) < 0) continue;
        if (watched[1].revents) open_mail(loop);
        dk_current_packs_refresh(loop->service->current_packs, &loop->packs);
        const int64_t began = dk_now();
        MHD_run(loop->daemon);
        const int64_t now = dk_now();
        dk_pacing_note_pass(loop->service->pacing, began, now);
        if (now < next_sweep) continue;
        dk_connections_sweep(loop, now);
        next_sweep = now + SWEEP_MILLISECONDS * (DK_SECOND / 1000);
    }
    return NULL;
}

/* Left to itself, the library from 1.0 on makes nothing of a value with a stray %, such as 100%. */
static size_t unescape(void *context, struct MHD_Connection *handle, char *text) {
    return MHD_http_unescape(text);
}

static void release(dk_loop *loop) {
    if (loop->daemon) MHD_stop_daemon(loop->daemon);
    if (loop->mail_event >= 0) close(loop->mail_event);
    dk_requests_free_spares(loop);
    dk_packs_release(loop->packs);
    pthread_mutex_destroy(&loop->mail_lock);
}

dk_status dk_loop_start(dk_loop *loop, dk_error *err) {
    const dk_settings *settings = &loop->service->settings;
    pthread_mutex_init(&loop->mail_lock, NULL);
    loop->mail_event = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    /* clang-format off */
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        dk_request_advance, loop,
        MHD_OPTION_NOTIFY_COMPLETED, dk_request_completed, loop,
        MHD_OPTION_NOTIFY_CONNECTION, dk_connection_changed, loop,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)settings->max_headers + REPLY_HEAD_BYTES,
        MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
        MHD_OPTION_CONNECTION_LIMIT, 2U * (unsigned)settings->max_connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)settings->timeout,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_END);
    /* clang-format on */
    const bool ready = loop->daemon && loop->mail_event >= 0;
    const int cause = ready ? pthread_create(&loop->thread, NULL, run, loop) : errno;
    if (ready && !cause) return DK_OK;
    release(loop);
    return DK_FAIL(err, DK_ERR_SYSTEM, "cannot start an event loop: %s", strerror(cause));
}

static void begin_stopping(dk_mail *mail, dk_loop *loop) {
    loop->stopping = true;
    loop->last_request = dk_now();
    dk_connections_sweep(loop, loop->last_request);
}

void dk_loop_stop(dk_loop *loop) {
    loop->stop_mail.open = begin_stopping;
    dk_loop_post(loop, &loop->stop_mail);
}

void dk_loop_join(dk_loop *loop) {
    pthread_join(loop->thread, NULL);
    open_mail(loop);
    release(loop);
}
