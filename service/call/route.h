/* Routes and their parameters, as data. HTTP, the command line, its help and the API description
 * are all driven by these rows. */
#ifndef SERVICE_CALL_ROUTE_H
#define SERVICE_CALL_ROUTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "delvekit/list.h"
#include "delvekit/version.h"

typedef struct dk_call dk_call;
typedef struct dk_pack_kind dk_pack_kind;

/* Each comment gives the C type of the field at `offset`. */
typedef enum dk_param_type {
    DK_PARAM_INT,     /* int, from `min` to `max`. */
    DK_PARAM_INT64,   /* int64_t, from `min` to `max`. */
    DK_PARAM_NUMBER,  /* double, from `lowest` to `highest`. */
    DK_PARAM_BOOL,    /* bool. */
    DK_PARAM_TEXT,    /* const char *: UTF-8 without NUL, of at most `max` bytes (0: 256). */
    DK_PARAM_CHOICE,  /* int or an enum: an index into `choices`. */
    DK_PARAM_SET,     /* unsigned: bit i for `choices[i]`. Written "a,b", or as a JSON array. */
    DK_PARAM_NAMES,   /* dk_name_list, of at most `max` (0: 256). Written "a,b", or as an array. */
    DK_PARAM_VALUES,  /* dk_value_list, of as many. Written "a:1,b:x", or as an object. */
    DK_PARAM_PACK,    /* const dk_pack *, of `kind`: the version's default unless `no_default`. */
    DK_PARAM_VERSION, /* int: one of the route's `versions`, by number or as "latest". */
    DK_PARAM_JSON     /* const dk_node *, from the body only. The command line takes a file, and one
                         that is not JSON arrives as a string node of its bytes. */
} dk_param_type;

typedef struct dk_param {
    const char *name;
    const char *help; /* A sentence or two, for --help and the API description. */
    dk_param_type type;
    size_t offset; /* In the route's arguments. */
    int64_t min, max;
    double lowest, highest;
    int64_t cli_max;            /* A higher `max` for the command line, if not 0. */
    const char *const *choices; /* Ends with NULL. */
    const dk_pack_kind *kind;
    bool no_default; /* Leaving it out means something that no one value does: see `help`. */
} dk_param;

enum { DK_GET = 1, DK_POST = 2, DK_DELETE = 4, DK_PUT = 8 }; /* GET brings HEAD with it. */

typedef struct dk_route {
    unsigned methods;
    const char *path; /* A `{name}`, or a `{kind}/{name}`, arrives as `call->path_argument`. */
    const char *help; /* One line. */

    const dk_param *params; /* At most 60. */
    size_t param_count;
    size_t args_size;
    void (*defaults)(void *args); /* Optional: the arguments start zeroed. */

    const dk_versions *versions; /* Of its generator, if any: it then takes `version` too. */

    bool seeded;     /* Takes `seed` too, and gets an RNG. Needs `versions`. */
    bool plain_body; /* A body that is not JSON is the handler's to read, not an error. */
    bool needs_key;  /* When the server has an API key. */
    bool is_private; /* Needs that key under --private, as a generator does. */
    bool any_query;  /* Ignores the query: links to a page pick up tracking tags. */
    bool unlimited;  /* By --rate-limit. */

    /* Makes the route a command, as /loot/odds is `delvekit loot odds`. With `plain_body` it takes
     * a FILE for its body. The formats, if set, replace the default of `format`. */
    bool command;
    const char *command_format, *command_file_format;

    /* Whether this call can take over about a millisecond, and so belongs on a worker, which may
     * stop the handler and run it again: see work/task.h. Sees the parsed arguments. NULL means
     * never. */
    bool (*is_heavy)(const dk_call *call);
    /* Whether a heavy call is sure to take over about 100 ms. Optional: it saves a false start. */
    bool (*is_long)(const dk_call *call);

    /* Whether the reply depends on its pack of that kind, which must then be pinned for the reply
     * to be cached for good. NULL means that it depends on all. */
    bool (*uses_pack)(const dk_call *call, const dk_pack_kind *kind);

    /* Writes the reply to `call->out`, or fills `call->err` and returns its status. */
    dk_status (*handle)(dk_call *call);
} dk_route;

#define DK_PARAMS(list, args_type)                                                                 \
    .params = (list), .param_count = DK_COUNT(list), .args_size = sizeof(args_type)

/* A generator is a command that has versions. It takes `draft` too. */
static inline bool dk_route_is_generator(const dk_route *route) {
    return route->command && route->versions;
}

/* For `is_heavy`. */
bool dk_always_heavy(const dk_call *call);

/* Finds the route of a request among `routes`, which ends with NULL, and sets `call->route` and
 * `call->path_argument`. Otherwise DK_ERR_NOT_FOUND or DK_ERR_METHOD. */
dk_status dk_route_find(const dk_route *const *routes, unsigned method, const char *path,
                        dk_call *call);

#endif
