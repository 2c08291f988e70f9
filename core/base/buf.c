#include "delvekit/buf.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* A large buffer's memory doubles, but its capacity only grows by a step, so that a long run of
 * writing comes here often, and can be stopped. */
enum { FIRST_CAPACITY = 256, STEP = 128 << 10 };

static size_t memory_for(size_t capacity) {
    size_t memory = STEP;
    while (memory < capacity) memory *= 2;
    return capacity < STEP ? capacity : memory;
}

char *dk_buf_enlarge(dk_buf *buf, size_t size) {
    if (buf->failed) return NULL;
    /* One byte always stays spare, for dk_buf_text(). */
    size_t wanted = buf->capacity ? buf->capacity + (buf->capacity < STEP ? buf->capacity : STEP)
                                  : FIRST_CAPACITY;
    if (wanted - buf->size <= size) wanted = buf->size + size + FIRST_CAPACITY;
    const size_t memory = size > buf->capacity ? wanted : memory_for(wanted);
    char *data = size > SIZE_MAX / 4 || (wanted > STEP && !dk_arena_checkpoint(buf->arena))
                     ? NULL
                     : dk_arena_grow(buf->arena, buf->data, buf->capacity, memory);
    if (!data) {
        buf->failed = true;
        buf->capacity = buf->size; /* Sends every later write here. */
        return NULL;
    }
    buf->data = data;
    buf->capacity = wanted;
    return data + buf->size;
}

void dk_buf_long_int(dk_buf *buf, int64_t value) {
    char *at = dk_buf_room(buf, 20);
    if (!at) return;
    uint64_t rest = (uint64_t)value;
    if (value < 0) {
        *at++ = '-';
        rest = 0 - rest;
    }
    size_t digits = 1;
    for (uint64_t higher = rest; higher >= 10; higher /= 10) digits++;
    buf->size = (size_t)(at - buf->data) + digits;
    for (; digits; rest /= 10) at[--digits] = (char)('0' + rest % 10);
}

void dk_buf_double(dk_buf *buf, double value) {
    char text[40];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value) break;
    }
    char *comma = strchr(text, ',');
    if (comma) *comma = '.';
    dk_buf_put(buf, text);
}

void dk_buf_printf(dk_buf *buf, const char *format, ...) {
    for (size_t wanted = 64;;) {
        char *at = dk_buf_room(buf, wanted);
        if (!at) return;
        const size_t room = buf->capacity - buf->size;
        va_list args;
        va_start(args, format);
        const int length = vsnprintf(at, room, format, args);
        va_end(args);
        wanted = length < 0 ? SIZE_MAX : (size_t)length;
        if (wanted < room) {
            buf->size += wanted;
            return;
        }
    }
}

char *dk_buf_text(dk_buf *buf) {
    char *end = dk_buf_room(buf, 0);
    if (!end) return NULL;
    *end = '\0';
    return buf->data;
}
