/* One thread with one libmicrohttpd daemon. Its connections are touched by that thread alone; other
 * threads reach them by posting mail. */
#ifndef SERVICE_HTTP_LOOP_H
#define SERVICE_HTTP_LOOP_H

#include <microhttpd.h>
#include <pthread.h>

#include "call/call.h"

typedef struct dk_loop dk_loop;

/* Embedded in whatever is posted, so that posting cannot fail. */
typedef struct dk_mail {
    struct dk_mail *next;
    void (*open)(struct dk_mail *mail, dk_loop *loop);
} dk_mail;

struct dk_loop {
    dk_service *service;
    const dk_route *const *routes;
    atomic_size_t *held_bytes; /* Of large bodies and replies, on all loops together. */
    struct dk_tally *tally;
    atomic_int connection_count;

    struct MHD_Daemon *daemon;
    pthread_t thread;
    const dk_packs *packs;
    struct dk_connection *connections;
    struct dk_request *spare_requests;
    int spare_count;
    int active_requests;
    int64_t last_request; /* When it began; or when the loop began to stop, if that is later. */
    bool stopping;

    pthread_mutex_t mail_lock;
    dk_mail *first_mail, *last_mail;
    int mail_event;
    dk_mail stop_mail;
};

/* The caller has set the first four members and zeroed the rest. */
dk_status dk_loop_start(dk_loop *loop, dk_error *err);

/* Has `mail->open` called on the loop's thread. */
void dk_loop_post(dk_loop *loop, dk_mail *mail);

/* Asks the loop to finish what is in flight; the second waits for that. */
void dk_loop_stop(dk_loop *loop);
void dk_loop_join(dk_loop *loop);

#endif
