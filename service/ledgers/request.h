/* Loot options as members of the body of POST /loot. That is how a roll records its request, and
 * how a grant keeps its selectors. What has its default value is left out. */
#ifndef SERVICE_LEDGERS_REQUEST_H
#define SERVICE_LEDGERS_REQUEST_H

#include "delvekit/doc.h"
#include "delvekit/loot.h"
#include "ledgers/block.h"

/* Adds all but the version to an open JSON object. */
void dk_request_write(const dk_loot_options *options, dk_buf *out);

/* Reads what that wrote. Reports any other member but `seed`, `pack` and `version`. The result
 * points into `object` and the report's arena. */
dk_loot_options dk_request_read(const dk_doc *doc, const dk_node *object);

dk_loot_options dk_request_copy(const dk_loot_options *options, dk_block *block);

/* An array of names, which may be absent. */
void dk_names_write(dk_name_list list, dk_buf *out, const char *key);
dk_name_list dk_names_read(const dk_doc *doc, const dk_node *object, const char *key);

#endif
