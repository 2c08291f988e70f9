/* An output buffer in an arena. When memory runs out it ignores further writes and remembers the
 * failure, so a writer checks once, at its end, with dk_buf_status(). */
#ifndef DELVEKIT_BUF_H
#define DELVEKIT_BUF_H

#include <stdint.h>
#include <string.h>

#include "delvekit/arena.h"
#include "delvekit/error.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dk_buf {
    char *data; /* Not NUL-terminated: see dk_buf_text(). */
    size_t size, capacity;
    dk_arena *arena;
    bool failed;
} dk_buf;

static inline dk_buf dk_buf_in(dk_arena *arena) {
    const dk_buf buf = {NULL, 0, 0, arena, false};
    return buf;
}

/* The slow half of dk_buf_room(). */
char *dk_buf_enlarge(dk_buf *buf, size_t size);

/* Room for `size` more bytes, or NULL. Write there, then add what was written to `buf->size`. */
static inline char *dk_buf_room(dk_buf *buf, size_t size) {
    if (buf->capacity - buf->size > size) return buf->data + buf->size;
    return dk_buf_enlarge(buf, size);
}

static inline void dk_buf_bytes(dk_buf *buf, const void *bytes, size_t size) {
    char *at = dk_buf_room(buf, size);
    if (!at || !size) return;
    memcpy(at, bytes, size);
    buf->size += size;
}

static inline void dk_buf_put(dk_buf *buf, const char *text) {
    dk_buf_bytes(buf, text, strlen(text));
}

static inline void dk_buf_char(dk_buf *buf, char c) {
    dk_buf_bytes(buf, &c, 1);
}

/* The slow half of dk_buf_int(). */
void dk_buf_long_int(dk_buf *buf, int64_t value);

/* Most numbers in a reply have one digit or two, and which is too random to branch on. */
static inline void dk_buf_int(dk_buf *buf, int64_t value) {
    char *at = (uint64_t)value < 100 ? dk_buf_room(buf, 2) : NULL;
    if (!at) {
        dk_buf_long_int(buf, value);
        return;
    }
    const unsigned tens = (unsigned)value / 10, has_tens = tens != 0;
    at[0] = (char)('0' + tens);
    at[has_tens] = (char)('0' + (unsigned)value % 10);
    buf->size += 1 + has_tens;
}

/* The fewest digits that read back as `value`, with a full stop in every locale. */
void dk_buf_double(dk_buf *buf, double value);

void dk_buf_printf(dk_buf *buf, const char *format, ...) DK_PRINTF(2, 3);

/* The contents with a NUL after them, or NULL if the buffer has failed. */
char *dk_buf_text(dk_buf *buf);

/* dk_arena_checkpoint() for a long writer. False once the buffer has failed, as it does when its
 * arena's watch stops the work. */
static inline bool dk_buf_checkpoint(dk_buf *buf) {
    if (!dk_arena_checkpoint(buf->arena)) buf->failed = true;
    return !buf->failed;
}

static inline dk_status dk_buf_status(const dk_buf *buf, dk_error *err) {
    return buf->failed ? DK_FAIL_MEMORY(err) : DK_OK;
}

#ifdef __cplusplus
}
#endif

#endif
