#ifndef EXPORT_LOOT_FIT_PICTURE_H
#define EXPORT_LOOT_FIT_PICTURE_H

#include "delvekit/image.h"

/* Lays `from` over the middle of a square within `to`, as large as fits. It is enlarged without
 * smoothing, or reduced by averaging. Fails only if the arena's caller has given up. */
dk_status dk_fit_picture(const dk_image *from, dk_image *to, dk_image_box square, dk_arena *arena,
                         dk_error *err);

#endif
