/* The letter that stands for each kind of monster on a floor, on its map and in its key. */
#ifndef DELVEKIT_EXPORT_DUNGEON_FLOOR_MONSTER_LETTERS_H
#define DELVEKIT_EXPORT_DUNGEON_FLOOR_MONSTER_LETTERS_H

#include "delvekit/dungeon.h"

enum { DK_LETTER_COUNT = 26 };

typedef struct dk_monster_letters {
    const char *names[DK_LETTER_COUNT]; /* From A; NULL where a letter is not in use. */
    const dk_entity *boss;              /* Has no letter. NULL unless it is on this floor. */
} dk_monster_letters;

dk_monster_letters dk_monster_letters_assign(const dk_dungeon *dungeon, int z);

/* A capital, or 0 for a kind that came after the letters ran out. */
char dk_monster_letter(const dk_monster_letters *letters, const char *name);

#endif
