/* The lists that a caller sends, written back. */
#ifndef LOOT_WRITE_LISTS_H
#define LOOT_WRITE_LISTS_H

#include "delvekit/loot.h"

/* A JSON array, under `key`. */
void dk_write_names(dk_name_list names, dk_buf *out, const char *key);

/* Each writes a line of text, in the form that its parameter takes, unless its list is empty. The
 * banner may be NULL. */
void dk_write_context_line(const dk_loot_context *context, dk_buf *out);
void dk_write_counters_line(const dk_loot_banner *banner, const int *counters, dk_buf *out);
void dk_write_exclude_line(dk_name_list names, dk_buf *out);

#endif
