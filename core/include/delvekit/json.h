/* The streaming JSON writer. It keeps no state: the last byte written tells whether a comma is due,
 * so one writer can continue an object that another has opened.
 *
 * `key` is the member's name, a literal that needs no escaping, or NULL in an array or at the top.
 */
#ifndef DELVEKIT_JSON_H
#define DELVEKIT_JSON_H

#include "delvekit/buf.h"
#include "delvekit/escape.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Inlined so that the length of each literal key is known at compile time. */
#define DK_JSON_INLINE static inline __attribute__((always_inline))

/* Writes the comma and key that stand before a value. */
DK_JSON_INLINE void dk_json_key(dk_buf *out, const char *key) {
    const size_t length = key ? strlen(key) : 0;
    char *at = dk_buf_room(out, length + 4);
    if (!at) return;
    if (out->size) {
        const char last = at[-1];
        if (last != '{' && last != '[' && last != ':' && last > ' ') *at++ = ',';
    }
    if (key) {
        *at++ = '"';
        memcpy(at, key, length);
        at += length;
        *at++ = '"';
        *at++ = ':';
    }
    out->size = (size_t)(at - out->data);
}

DK_JSON_INLINE void dk_json_object(dk_buf *out, const char *key) {
    dk_json_key(out, key);
    dk_buf_char(out, '{');
}

DK_JSON_INLINE void dk_json_end_object(dk_buf *out) {
    dk_buf_char(out, '}');
}

DK_JSON_INLINE void dk_json_array(dk_buf *out, const char *key) {
    dk_json_key(out, key);
    dk_buf_char(out, '[');
}

DK_JSON_INLINE void dk_json_end_array(dk_buf *out) {
    dk_buf_char(out, ']');
}

/* A value that is already JSON, such as a pack's string escaped at load. */
DK_JSON_INLINE void dk_json_raw(dk_buf *out, const char *key, const char *json, size_t size) {
    dk_json_key(out, key);
    dk_buf_bytes(out, json, size);
}

DK_JSON_INLINE void dk_json_int(dk_buf *out, const char *key, int64_t value) {
    dk_json_key(out, key);
    dk_buf_int(out, value);
}

DK_JSON_INLINE void dk_json_null(dk_buf *out, const char *key) {
    dk_json_raw(out, key, "null", 4);
}

DK_JSON_INLINE void dk_json_bool(dk_buf *out, const char *key, bool value) {
    dk_json_raw(out, key, value ? "true" : "false", value ? 4 : 5);
}

DK_JSON_INLINE void dk_json_bytes(dk_buf *out, const char *key, const char *text, size_t size) {
    dk_json_key(out, key);
    dk_buf_char(out, '"');
    dk_escape_json(out, text, size);
    dk_buf_char(out, '"');
}

DK_JSON_INLINE void dk_json_string(dk_buf *out, const char *key, const char *text) {
    dk_json_bytes(out, key, text, strlen(text));
}

/* null for an infinity or NaN. */
void dk_json_double(dk_buf *out, const char *key, double value);

/* A member name that is anyone's text. Write its value next, with a NULL key. */
void dk_json_text_key(dk_buf *out, const char *text);

#ifdef __cplusplus
}
#endif

#endif
