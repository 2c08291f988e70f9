/* Each floor's table of wandering monsters. They are of the kinds that live on that floor, and so
 * keep to its levels and types. Rolls that no kind is left for are omens. */
#include "adventure/key/author.h"

enum { MAX_KINDS = DK_WANDERING_ROLLS - 1, WEAK_KINDS = 2 };

static bool wanders(const key_author *author, const dk_entity *entity) {
    return entity->kind == DK_ENTITY_MONSTER && !(entity->monster && entity->monster->boss) &&
           !(author->boss && strcmp(entity->name, author->boss->name) == 0);
}

/* Up to MAX_KINDS of floor `z`, or of any floor for DK_AUTO, weakest first. */
static size_t choose_kinds(key_author *author, int z, const dk_entity **kinds) {
    const dk_dungeon *dungeon = author->dungeon;
    const size_t first = dk_rng_below(&author->rng, dungeon->entity_count);
    size_t count = 0;
    for (size_t i = 0; i < dungeon->entity_count && count < MAX_KINDS; i++) {
        const dk_entity *entity = &dungeon->entities[(first + i) % dungeon->entity_count];
        bool wanted = (z == DK_AUTO || entity->at.z == z) && wanders(author, entity);
        for (size_t k = 0; wanted && k < count; k++)
            wanted = strcmp(kinds[k]->name, entity->name) != 0;
        if (!wanted) continue;
        size_t at = count++;
        for (; at && kinds[at - 1]->level > entity->level; at--) kinds[at] = kinds[at - 1];
        kinds[at] = entity;
    }
    return count;
}

static const char *describe_meeting(key_author *author, const dk_entity *kind, bool in_numbers) {
    const key_lists lists = {{kind->name, key_monster_type(kind), PROSE_ANY}};
    const char *doing =
        dk_key_fill(author, dk_key_pick(author, KEYED_WANDERING, lists), "text", NULL);
    return dk_key_printf(author, "%s %s (level %d), %s", in_numbers ? "1d3+1" : "1",
                         in_numbers ? dk_key_plural(author, kind->name) : kind->name, kind->level,
                         doing);
}

void dk_key_write_wandering(key_author *author) {
    const int floors = author->dungeon->floors;
    const char **rolls = KEY_NEW(author, const char *, (size_t)floors *DK_WANDERING_ROLLS);
    author->key->wandering = rolls;
    for (int z = 0; rolls && z < floors; z++) {
        const dk_entity *kinds[MAX_KINDS];
        size_t count = choose_kinds(author, z, kinds);
        if (!count) count = choose_kinds(author, DK_AUTO, kinds);
        for (size_t i = count; i < DK_WANDERING_ROLLS; i++)
            *rolls++ = dk_key_say(author, KEYED_OMENS, (key_lists){0}, NULL);
        for (size_t i = 0; i < count; i++)
            *rolls++ = describe_meeting(author, kinds[i], i < WEAK_KINDS && i + 1 < count);
    }
}
