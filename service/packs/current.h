/* Holds the packs now in use, so that a reload can swap them under running requests. */
#ifndef SERVICE_PACKS_CURRENT_H
#define SERVICE_PACKS_CURRENT_H

#include "packs/packs.h"

typedef struct dk_current_packs dk_current_packs;

/* NULL when out of memory. */
dk_current_packs *dk_current_packs_create(void);
void dk_current_packs_destroy(dk_current_packs *current);

/* The packs in use are those published, over those of the program and its data folders. */
typedef enum dk_pack_layer { DK_LOCAL_PACKS, DK_PUBLISHED_PACKS, DK_PACK_LAYERS } dk_pack_layer;

/* Takes over the caller's reference. False, with nothing changed, when out of memory. */
bool dk_current_packs_replace(dk_current_packs *current, dk_pack_layer layer,
                              const dk_packs *packs);

/* A new reference to one layer, or NULL if it has not been set. */
const dk_packs *dk_current_packs_layer(dk_current_packs *current, dk_pack_layer layer);

/* Brings `*held`, a reference or NULL, up to date. Takes no lock when it already is. */
void dk_current_packs_refresh(dk_current_packs *current, const dk_packs **held);

#endif
