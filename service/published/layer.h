/* Turns the index into the layer of published packs. */
#ifndef SERVICE_PUBLISHED_LAYER_H
#define SERVICE_PUBLISHED_LAYER_H

#include "published/store_client.h"

/* Puts what the index lists in use. It fetches only the packs that are not in use already, or
 * `at_hand`, which may be NULL. One that is damaged is logged and left out. */
dk_status dk_layer_apply(const dk_store_client *client, const char *index_text,
                         const dk_pack *at_hand, dk_error *err);

#endif
