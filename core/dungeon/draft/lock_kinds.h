/* The locks that a dungeon gets when no designer names them, in the order that they are used. */
#ifndef DUNGEON_DRAFT_LOCK_KINDS_H
#define DUNGEON_DRAFT_LOCK_KINDS_H

#include "delvekit/dungeon.h"

extern const dk_lock dk_lock_kinds[DK_MAX_DUNGEON_LOCKS];

#endif
