/* The one list of errors, and the record that says where and why one happened. */
#ifndef DELVEKIT_ERROR_H
#define DELVEKIT_ERROR_H

#ifdef __cplusplus
extern "C" {
#endif

#define DK_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define DK_COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* Just past the last item. An empty list may be NULL, to which C lets nothing be added. */
#define DK_END(items, count) ((count) ? (items) + (count) : (items))

/* The codes are public: append to this list, never reorder it. */
#define DK_ERRORS(X)                                                                               \
    X(NO_MEMORY, "out_of_memory")                                                                  \
    X(BAD_OPTION, "bad_parameter")         /* A value of the wrong form or out of range. */        \
    X(UNKNOWN_OPTION, "unknown_parameter") /* A name that the route does not take. */              \
    X(MALFORMED, "malformed_body")         /* A request that cannot be parsed. */                  \
    X(BAD_CONTENT, "bad_content")          /* A fault in a pack, grid or game file. */             \
    X(NOT_FOUND, "not_found")              /* An unknown route, pack, monster or game. */          \
    X(IMPOSSIBLE, "impossible")            /* Well-formed, but no result can satisfy it. */        \
    X(LIMIT, "limit_exceeded")             /* Legal values that together ask too much. */          \
    X(TOO_LARGE, "too_large")              /* An input with too many bytes. */                     \
    X(NEWER_FORMAT, "newer_format")        /* Written by a later release. */                       \
    X(UNAUTHORIZED, "unauthorized")                                                                \
    X(METHOD, "method_not_allowed")                                                                \
    X(RATE_LIMITED, "rate_limited")                                                                \
    X(BUSY, "busy")                                                                                \
    X(STORE, "store_unavailable")                                                                  \
    X(UNCERTAIN, "outcome_unknown") /* The store may or may not have kept the change. */           \
    X(SYSTEM, "system_error")       /* The operating system or a library refused. */               \
    X(FORBIDDEN, "forbidden") /* Not this caller's to do, as playing another's name is not. */     \
    X(CONFLICT, "conflict")   /* Someone else got there first. */                                  \
    X(HEADERS, "headers_too_large")                                                                \
    X(PRECONDITION, "precondition_failed")                                                         \
    X(SPENT, "grant_spent") /* A ledger's grant has too few rolls left. */

#define DK_AS_ENUM(id, code) DK_ERR_##id,
typedef enum dk_status { DK_OK, DK_ERRORS(DK_AS_ENUM) } dk_status;
#undef DK_AS_ENUM

enum { DK_MAX_ERROR_CAUSE = 512 };

typedef struct dk_error {
    dk_status status;
    const char *file; /* Borrowed from the caller; NULL when no content file is at fault. */
    int line, column; /* From 1; 0 when unknown. */
    char cause[DK_MAX_ERROR_CAUSE];
} dk_error;

/* The stable code of a status, such as "bad_parameter". */
const char *dk_status_code(dk_status status);

/* Writes the cause after its place, as in "grid.txt: line 3, column 2: ...", and returns `out`. */
enum { DK_MAX_ERROR_TEXT = DK_MAX_ERROR_CAUSE + 320 };
const char *dk_error_text(const dk_error *err, char out[DK_MAX_ERROR_TEXT]);

void dk_error_set(dk_error *err, dk_status status, const char *file, int line, int column,
                  const char *format, ...) DK_PRINTF(6, 7);

/* These fill `err` and yield `status`: `return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "...")`.
 * They are macros so that a static analyser sees that the result is the status passed. */
#define DK_FAIL_AT(err, status, file, line, column, ...)                                           \
    (dk_error_set(err, status, file, line, column, __VA_ARGS__), (dk_status)(status))
#define DK_FAIL(err, status, ...) DK_FAIL_AT(err, status, 0, 0, 0, __VA_ARGS__)
#define DK_FAIL_MEMORY(err) DK_FAIL(err, DK_ERR_NO_MEMORY, "out of memory")

/* Returns from the calling function unless `call` gives DK_OK. */
#define DK_TRY(call)                                                                               \
    do {                                                                                           \
        const dk_status tried_ = (call);                                                           \
        if (tried_ != DK_OK) return tried_;                                                        \
    } while (0)

/* DK_ERR_BAD_OPTION, as "width must be from 16 to 256, got 3", unless min <= value <= max. */
dk_status dk_check_range(const char *name, long long value, long long min, long long max,
                         dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
