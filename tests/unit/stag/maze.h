/* A large made-up game for the solver: a maze of rooms full of useless things, with locked doors,
 * guards and traps. Each key lies before its door, and the goal is in the last room. */
#ifndef TESTS_STAG_MAZE_H
#define TESTS_STAG_MAZE_H

#include "delvekit/stag.h"

/* NULL on any failure. */
const dk_stag_rules *maze_rules(dk_arena *arena, int number, int rooms, int locks);

#endif
