/* Text on a map. It stays text, in the reader's own serif font, but is stretched to a width that is
 * worked out here. So names keep apart whichever font that is. */
#ifndef EXPORT_TERRAIN_ATLAS_LETTERING_H
#define EXPORT_TERRAIN_ATLAS_LETTERING_H

#include "export/terrain/atlas/page.h"

typedef struct dk_atlas_type {
    int size;
    int tracking; /* Extra room after each letter, in hundredths of the size. */
    bool italic, bold;
    const char *ink, *halo; /* The halo may be NULL. */
} dk_atlas_type;

/* The size of the box that holds the text and its halo. */
dk_xy dk_atlas_text_size(const char *text, const dk_atlas_type *type);

/* `corner` is the top left of that box. */
void dk_atlas_write_text(dk_buf *out, const char *text, const dk_atlas_type *type, dk_xy corner);

#endif
