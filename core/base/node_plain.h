/* A short cut past Jansson for the commonest request body, where it costs a tenth of the request.
 */
#ifndef BASE_NODE_PLAIN_H
#define BASE_NODE_PLAIN_H

#include "delvekit/doc.h"

/* False unless the text is one line with a small object of ASCII strings that have no escapes.
 * Otherwise `*out` is what dk_node_parse() would give, or NULL when out of memory. */
bool dk_node_parse_plain(const char *text, size_t size, dk_arena *arena, const dk_node **out);

#endif
