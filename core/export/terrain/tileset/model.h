/* A loaded tile set. */
#ifndef EXPORT_TERRAIN_TILESET_MODEL_H
#define EXPORT_TERRAIN_TILESET_MODEL_H

#include "delvekit/tileset.h"
#include "export/terrain/tileset/scheme.h"

enum { DK_NO_TILE = -1, DK_PLACE_KINDS = DK_PLACE_DUNGEON + 1 };

/* What a letter becomes where it runs straight across another. */
typedef struct dk_bridge {
    char over; /* 0 if the letter makes no bridges. */
    int east_west, north_south;
} dk_bridge;

/* How one letter is drawn. */
typedef struct dk_tile_rule {
    char letter;
    const char *name;
    dk_scheme scheme;
    int tiles[DK_BLOB_SHAPES]; /* By shape. */
    const int *variants;       /* These take turns with tiles[0]. */
    size_t variant_count;
    const char *joins; /* Letters that count as this one when they lie beside it. */
    dk_bridge bridge;
    dk_color color; /* The mean of tiles[0]. */
} dk_tile_rule;

struct dk_tileset {
    const char *name;
    const char *png;
    size_t png_size;
    dk_image sheet;
    int tile_width, tile_height, margin, spacing;
    int columns, tile_count;

    const char *alphabet; /* The rules' letters, in order. */
    const dk_tile_rule *rules;
    size_t rule_count;
    const dk_tile_rule *rule_of[UINT8_MAX + 1];
    const dk_tile_rule *ground; /* What the edges of the other letters fade into, or NULL. */
    bool has_bridges;
    int marks[DK_PLACE_KINDS]; /* Or DK_NO_TILE. */
};

/* NULL for a letter that the set lacks. */
static inline const dk_tile_rule *dk_tileset_rule(const dk_tileset *set, char letter) {
    return set->rule_of[(uint8_t)letter];
}

/* Where a tile lies in the sheet. */
static inline dk_image_box dk_tileset_box(const dk_tileset *set, int tile) {
    return (dk_image_box){
        .x = set->margin + tile % set->columns * (set->tile_width + set->spacing),
        .y = set->margin + tile / set->columns * (set->tile_height + set->spacing),
        .width = set->tile_width,
        .height = set->tile_height,
    };
}

/* Writes "NAME.png" after `folder`, escaped for a URL. */
void dk_tileset_write_url(const dk_tileset *set, const char *folder, dk_buf *out);

/* Writes "#rrggbb" as a JSON member. */
void dk_tile_rule_write_color(const dk_tile_rule *rule, dk_buf *out);

#endif
