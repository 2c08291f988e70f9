/* The ground as smooth fields, and the outlines of its regions. */
#ifndef EXPORT_TERRAIN_ATLAS_FIELD_H
#define EXPORT_TERRAIN_ATLAS_FIELD_H

#include "export/terrain/atlas/page.h"

/* A share runs from 0 to 255, and a region is where it is at least this. */
enum { DK_ATLAS_HALF_SHARE = 128 };

static inline uint8_t *dk_atlas_field_row(const dk_atlas_field *field, int row) {
    return field->values + (size_t)row * (size_t)field->columns;
}

/* The value nearest to a point, which may lie off the page. */
static inline uint8_t dk_atlas_field_at(const dk_atlas_field *field, dk_xy at) {
    const int column = dk_most((at.x + field->pitch / 2) / field->pitch, 0);
    const int row = dk_most((at.y + field->pitch / 2) / field->pitch, 0);
    return dk_atlas_field_row(field,
                              dk_least(row, field->rows - 1))[dk_least(column, field->columns - 1)];
}

/* Makes the page's `letters` from its `ground`. */
void dk_atlas_sample_letters(dk_atlas_page *page);

/* The share of the ground within about `reach` that has one of `letters`, at every `step`th of the
 * page's samples. False if the page has failed. */
bool dk_atlas_share(const dk_atlas_page *page, const char *letters, int step, int reach,
                    dk_arena *arena, dk_atlas_field *out);

/* Writes the outlines of a share's regions as path data. Where a region runs off the map, its
 * outline closes well outside it. */
void dk_atlas_write_outlines(const dk_atlas_page *page, const dk_atlas_field *share,
                             dk_arena *arena);

#endif
