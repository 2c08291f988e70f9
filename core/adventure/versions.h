/* What one version of the adventure generator fixes. */
#ifndef ADVENTURE_VERSIONS_H
#define ADVENTURE_VERSIONS_H

#include "delvekit/version.h"

typedef struct adv_version {
    dk_version packs;
    int dungeon, world; /* The versions of those generators that it calls. */
} adv_version;

#endif
