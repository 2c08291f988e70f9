/* Kits that nobody designed: cramped, full of pillars, and crowded with spawn points. */
#ifndef TESTS_DUNGEON_RANDOM_KIT_H
#define TESTS_DUNGEON_RANDOM_KIT_H

#include "delvekit/kit.h"

/* The text of a kit.json. */
const char *random_kit_json(uint64_t number, dk_arena *arena);

/* That kit, loaded; or NULL if it was refused, as when no room can be the start. */
const dk_kit *random_kit(uint64_t number, dk_arena *arena);

#endif
