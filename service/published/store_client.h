/* Runs jobs on the index, and waits for them. Not for an event loop or the commit thread. */
#ifndef SERVICE_PUBLISHED_STORE_CLIENT_H
#define SERVICE_PUBLISHED_STORE_CLIENT_H

#include "published/index_kind.h"

typedef struct dk_store_client {
    dk_service *service;
    dk_collection *collection;
    dk_arena *arena; /* For all that is given back. */
} dk_store_client;

/* The index's text, or NULL if nothing was ever published. */
dk_status dk_store_client_read(const dk_store_client *client, const char **text, dk_error *err);

/* Gives the index's text afterwards. */
dk_status dk_store_client_edit(const dk_store_client *client, const dk_edit *edit,
                               const char **text, dk_edit_result *result, dk_error *err);

/* The entry's pack, not yet loaded, with one reference. */
dk_status dk_store_client_fetch(const dk_store_client *client, const dk_index_entry *entry,
                                const dk_pack_kind *kind, const dk_pack **out, dk_error *err);

#endif
