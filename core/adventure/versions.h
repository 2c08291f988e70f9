/* What one version of the adventure generator fixes. */
#ifndef ADVENTURE_VERSIONS_H
#define ADVENTURE_VERSIONS_H

#include "adventure/plot/plot.h"
#include "delvekit/version.h"

typedef struct adv_pass {
    void (*run)(adv_plot *plot);
    /* The name of its RNG stream, which feeds the seed; or NULL to go on drawing from the stream of
     * the pass before. */
    const char *stream;
} adv_pass;

typedef struct adv_version {
    dk_version packs;
    int dungeon, world;     /* The versions of those generators that it calls. */
    const char *boss;       /* For the dungeon, if the options name none; or NULL. */
    const adv_pass *passes; /* The last has no `run`. */
} adv_version;

#endif
