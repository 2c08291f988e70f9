/* A kit: the room templates that prefab dungeons are built from. See docs/kits.md. */
#ifndef DELVEKIT_KIT_H
#define DELVEKIT_KIT_H

#include "delvekit/doc.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DK_MAX_KIT_ROOMS = 1000,
    DK_MAX_KIT_TAGS = 64,
    DK_MAX_KIT_FLOWS = 100,
    DK_MAX_KIT_NAME_BYTES = 100,   /* Of a room, a tag, and a spawn's name, type or class. */
    DK_MAX_KIT_DATA_BYTES = 16384, /* Of one `data`, as compact JSON. */
    DK_MAX_DOOR_WIDTH = 8,
    DK_MAX_PLAN_SIDE = 64,
    DK_MAX_PLAN_CONNECTIONS = 32,
    DK_MAX_PLAN_SPAWNS = 128
};

#define DK_KIT_FILE "kit.json"

typedef struct dk_kit dk_kit;
typedef struct dk_template dk_template;

/* Reads the folder's kit.json, and reports every fault in it. The kit lives in `arena`. */
dk_status dk_kit_load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                      const dk_kit **out);

/* Adds `rooms`, `door_width` and any `description` and `flows` to a JSON object that is already
 * open. */
void dk_kit_describe(const dk_kit *kit, dk_buf *out);

const char *dk_template_name(const dk_template *plan);

/* Ends with NULL. */
const char *const *dk_template_tags(const dk_template *plan);

#ifdef __cplusplus
}
#endif

#endif
