/* What the parts of the tile set loader share. */
#ifndef EXPORT_TERRAIN_TILESET_LOAD_H
#define EXPORT_TERRAIN_TILESET_LOAD_H

#include "export/terrain/tileset/model.h"

typedef struct dk_tileset_loader {
    dk_doc doc;
    dk_arena *arena;
    dk_tileset *set; /* Its `tile_count` stays 0 if the sheet could not be read and measured. */
} dk_tileset_loader;

/* A tile's index in the sheet. One that is wrong is reported as `what`, and gives 0. */
int dk_tileset_read_tile(const dk_tileset_loader *loader, const dk_node *node, const char *what);

/* The rule of the one letter that the member names. NULL if it is absent, or reported as wrong. */
const dk_tile_rule *dk_tileset_read_letter(const dk_tileset_loader *loader, const dk_node *object,
                                           const char *key);

/* Fills the set's alphabet and rules from the "letters" object. */
void dk_tileset_read_rules(const dk_tileset_loader *loader, const dk_node *letters);

#endif
