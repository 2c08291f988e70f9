/* Parameters of the types DK_PARAM_NAMES and DK_PARAM_VALUES. Each function adds to the list that
 * is in `field`. */
#ifndef SERVICE_CALL_LIST_H
#define SERVICE_CALL_LIST_H

#include "call/call.h"

/* Commas part the elements, and `\,` is a comma within one. Spaces round a name or a value are
 * dropped, and so are empty elements. The first colon ends a value's name; a name alone has the
 * value "". */
dk_status dk_list_read_text(dk_call *call, const dk_param *param, const char *text, void *field);

/* An array of names, or an object whose null members are left out. */
dk_status dk_list_read_node(dk_call *call, const dk_param *param, const dk_node *node, void *field);

#endif
