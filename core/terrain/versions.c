/* A released row never changes: a better algorithm or default pack is a new row. */
#include "delvekit/version.h"

static const dk_version rows[] = {
    {.tileset = "default"},
};

const dk_versions dk_world_versions = DK_VERSIONS(rows);
