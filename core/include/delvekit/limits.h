/* Limits that the core and the service both enforce. */
#ifndef DELVEKIT_LIMITS_H
#define DELVEKIT_LIMITS_H

#include <stdint.h>

/* The largest whole number that JavaScript holds exactly. */
#define DK_MAX_GAME_TURN INT64_C(9007199254740991)

enum {
    DK_LATEST_VERSION = 1, /* Stays 1. Each generator has its own latest: see version.h. */
    DK_MAX_SEED_BYTES = 128,
    DK_MAX_BODY_BYTES = 8 << 20,
    DK_MAX_JSON_DEPTH = 32,
    DK_MAX_JSON_CONTAINERS = 250000,
    DK_MAX_PROBLEMS = 1000, /* Listed by one report; any more are only counted. */
    DK_MAX_PICTURE_PIXELS = 64000000,

    DK_MAX_LOOT_COUNT = 10000,
    DK_MAX_LOOT_KILLS = 100000000,

    DK_MAX_DUNGEON_SIDE = 1024,
    DK_MAX_DUNGEON_ROOMS = 2000,
    DK_MAX_DUNGEON_FLOORS = 16,

    DK_MAX_MAP_SIDE = 16384,
    DK_MAX_MAP_SIDE_HTTP = 2048,

    DK_MAX_COMMAND_BYTES = 1024,
    DK_MAX_TCP_LINE_BYTES = 4096,
    DK_MAX_GAME_BYTES = 1 << 20,
    DK_MAX_GAME_NESTING = 32,
    DK_MAX_GAME_PLAYERS = 1000
};

#endif
