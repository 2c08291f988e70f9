/* The files compiled into the program. scripts/bundle writes the table. */
#ifndef SERVICE_PACKS_BUNDLED_H
#define SERVICE_PACKS_BUNDLED_H

#include "delvekit/folder.h"

/* Named by their path in the checkout, such as "data/loot/default/loot.json", and sorted. */
extern const dk_folder dk_bundled;

#endif
