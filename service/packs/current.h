/* Holds the packs now in use, so that a reload can swap them under running requests. */
#ifndef SERVICE_PACKS_SHELF_H
#define SERVICE_PACKS_SHELF_H

#include "packs/packs.h"

typedef struct dk_shelf dk_shelf;

/* NULL when out of memory. */
dk_shelf *dk_shelf_create(void);
void dk_shelf_destroy(dk_shelf *shelf);

/* Takes over the caller's reference. */
void dk_shelf_replace(dk_shelf *shelf, const dk_packs *packs);

/* Brings `*held`, a reference or NULL, up to date. Takes no lock when it already is. */
void dk_shelf_refresh(dk_shelf *shelf, const dk_packs **held);

#endif
