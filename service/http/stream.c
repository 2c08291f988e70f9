#include "http/stream.h"

#include <stdlib.h>

#include "clock.h"

enum {
    /* A listener further behind than this is cut off, and resumes from its last event. */
    MAX_QUEUED_BYTES = 256 << 10,
    CHUNK_BYTES = 4 << 10,
    KEEP_ALIVE_SECONDS = 10
};

struct dk_stream {
    dk_loop *loop;
    struct MHD_Connection *handle;
    dk_mail wake_mail;
    int64_t next_keep_alive;
    const char *head;
    size_t head_size;

    pthread_mutex_t lock; /* Guards the rest. */
    int holders;
    char *queue;
    size_t queued, sent;
    bool ended;  /* Nothing more will be queued. */
    bool asleep; /* The connection is suspended, and no mail is on its way to resume it. */
};

static void wake(dk_mail *mail, dk_loop *loop) {
    MHD_resume_connection(DK_OWNER_OF(mail, dk_stream, wake_mail)->handle);
}

dk_stream *dk_stream_create(dk_loop *loop, struct MHD_Connection *handle) {
    dk_stream *stream = malloc(sizeof *stream);
    if (!stream) return NULL;
    *stream = (dk_stream){.loop = loop,
                          .handle = handle,
                          .wake_mail.open = wake,
                          .next_keep_alive = dk_now() + KEEP_ALIVE_SECONDS * DK_SECOND,
                          .holders = 2};
    pthread_mutex_init(&stream->lock, NULL);
    return stream;
}

/* A suspended connection cannot close, so the stream outlives the mail. Called with the lock. */
static void rouse(dk_stream *stream) {
    if (stream->asleep) dk_loop_post(stream->loop, &stream->wake_mail);
    stream->asleep = false;
}

static bool enqueue(dk_stream *stream, const char *bytes, size_t size) {
    const size_t waiting = stream->queued - stream->sent;
    if (waiting && waiting + size > MAX_QUEUED_BYTES) return false;
    if (stream->sent) memmove(stream->queue, stream->queue + stream->sent, waiting);
    stream->sent = 0;
    stream->queued = waiting;
    char *queue = realloc(stream->queue, waiting + size);
    if (!queue) return false;
    memcpy(queue + waiting, bytes, size);
    stream->queue = queue;
    stream->queued += size;
    return true;
}

bool dk_stream_send(dk_stream *stream, const char *bytes, size_t size) {
    pthread_mutex_lock(&stream->lock);
    if (size && !stream->ended) {
        stream->ended = !enqueue(stream, bytes, size);
        rouse(stream);
    }
    const bool open = !stream->ended;
    pthread_mutex_unlock(&stream->lock);
    return open;
}

size_t dk_stream_waiting(dk_stream *stream) {
    pthread_mutex_lock(&stream->lock);
    const size_t waiting = stream->queued - stream->sent;
    pthread_mutex_unlock(&stream->lock);
    return waiting;
}

static void end(dk_stream *stream, int holders_leaving) {
    pthread_mutex_lock(&stream->lock);
    stream->ended = true;
    rouse(stream);
    stream->holders -= holders_leaving;
    const bool unheld = !stream->holders;
    pthread_mutex_unlock(&stream->lock);
    if (!unheld) return;
    pthread_mutex_destroy(&stream->lock);
    free(stream->queue);
    free(stream);
}

void dk_stream_close(dk_stream *stream) {
    end(stream, 1);
}

void dk_stream_tend(dk_stream *stream, int64_t now, bool stopping) {
    if (stopping) {
        end(stream, 0);
    } else if (now >= stream->next_keep_alive) {
        stream->next_keep_alive = now + KEEP_ALIVE_SECONDS * DK_SECOND;
        dk_stream_send(stream, ":\n\n", 3);
    }
}

static size_t copy_some(char *to, size_t room, const char *from, size_t size) {
    if (size > room) size = room;
    memcpy(to, from, size);
    return size;
}

static ssize_t pull(void *context, uint64_t position, char *out, size_t room) {
    dk_stream *stream = context;
    if (position < stream->head_size)
        return (ssize_t)copy_some(out, room, stream->head + position, stream->head_size - position);
    ssize_t result = 0;
    pthread_mutex_lock(&stream->lock);
    if (stream->sent < stream->queued) {
        result = (ssize_t)copy_some(out, room, stream->queue + stream->sent,
                                    stream->queued - stream->sent);
        stream->sent += (size_t)result;
    } else if (stream->ended) {
        result = MHD_CONTENT_READER_END_OF_STREAM;
    } else {
        stream->asleep = true;
        MHD_suspend_connection(stream->handle);
    }
    pthread_mutex_unlock(&stream->lock);
    return result;
}

struct MHD_Response *dk_stream_response(dk_stream *stream, const dk_buf *head) {
    /* A first chunk pushes the headers out, so that the client knows that it is listening. */
    stream->head = head->size ? head->data : ":\n\n";
    stream->head_size = head->size ? head->size : 3;
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, CHUNK_BYTES, pull, stream, NULL);
}
