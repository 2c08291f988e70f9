/* Holds the packs now in use, so that a reload can swap them under running requests. */
#ifndef SERVICE_PACKS_CURRENT_H
#define SERVICE_PACKS_CURRENT_H

#include "packs/packs.h"

typedef struct dk_current_packs dk_current_packs;

/* NULL when out of memory. */
dk_current_packs *dk_current_packs_create(void);
void dk_current_packs_destroy(dk_current_packs *current);

/* Takes over the caller's reference. */
void dk_current_packs_replace(dk_current_packs *current, const dk_packs *packs);

/* Brings `*held`, a reference or NULL, up to date. Takes no lock when it already is. */
void dk_current_packs_refresh(dk_current_packs *current, const dk_packs **held);

#endif
