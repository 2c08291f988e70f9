/* One parameter: reading its value, and describing it. */
#ifndef SERVICE_CALL_PARAM_H
#define SERVICE_CALL_PARAM_H

#include "call/call.h"

enum { DK_DEFAULT_TEXT_BYTES = 256, DK_DEFAULT_LIST_LENGTH = 256 };

/* Whether its value is a list, which giving it again adds to. */
static inline bool dk_param_is_list(const dk_param *param) {
    return param->type == DK_PARAM_SET || param->type == DK_PARAM_NAMES ||
           param->type == DK_PARAM_VALUES;
}

/* A route's parameters are its own rows and then, if it takes them, `seed`, `version` and `draft`.
 */
size_t dk_param_count(const dk_route *route);
const dk_param *dk_param_at(const dk_route *route, size_t index);

/* The index of that name, or dk_param_count(). */
size_t dk_param_index(const dk_route *route, const char *name);

/* Where the parameter's value is kept. */
void *dk_param_field(dk_call *call, size_t index);

/* Gives `call` its route's default arguments. */
dk_status dk_params_default(dk_call *call);

/* Check a value and store it in `field`. Text that is kept must last as long as the call. */
dk_status dk_param_read_text(dk_call *call, const dk_param *param, const char *text, size_t length,
                             void *field);
dk_status dk_param_read_node(dk_call *call, const dk_param *param, const dk_node *node,
                             void *field);

/* The name of the pack that `param` takes when it is left out, at the call's version. */
const char *dk_param_default_pack(dk_call *call, const dk_param *param);

/* After dk_params_default(), writes a default as a JSON value. False, with nothing written, if
 * there is none. */
bool dk_param_write_default(dk_call *call, size_t index, dk_buf *out, const char *key);

#endif
