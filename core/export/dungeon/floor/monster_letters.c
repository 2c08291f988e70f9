#include "export/dungeon/floor/monster_letters.h"

#include "delvekit/text.h"

char dk_monster_letter(const dk_monster_letters *letters, const char *name) {
    for (int i = 0; i < DK_LETTER_COUNT; i++)
        if (letters->names[i] && strcmp(letters->names[i], name) == 0) return (char)('A' + i);
    return 0;
}

/* Gives `name` the first free letter among `candidates`. I and O would pass for room numbers, and
 * S for a secret door. */
static bool claim(dk_monster_letters *letters, const char *name, const char *candidates,
                  size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char c = dk_ascii_lower(candidates[i]);
        if (c < 'a' || c > 'z' || strchr("ios", c) || letters->names[c - 'a']) continue;
        letters->names[c - 'a'] = name;
        return true;
    }
    return false;
}

/* A Grey Wolf is W if it can be, then G, then any of its letters, then any at all. */
static void assign(dk_monster_letters *letters, const char *name) {
    static const char alphabet[] = "abcdefghijklmnopqrstuvwxyz";
    const char *space = strrchr(name, ' ');
    if (space && claim(letters, name, space + 1, 1)) return;
    if (!claim(letters, name, name, strlen(name))) claim(letters, name, alphabet, DK_LETTER_COUNT);
}

dk_monster_letters dk_monster_letters_assign(const dk_dungeon *dungeon, int z) {
    const dk_entity *boss = dk_dungeon_boss(dungeon);
    dk_monster_letters letters = {.boss = boss && boss->at.z == z ? boss : NULL};
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->kind == DK_ENTITY_MONSTER && entity->at.z == z && entity != boss &&
            !dk_monster_letter(&letters, entity->name))
            assign(&letters, entity->name);
    }
    return letters;
}
