/* Each floor's table of wandering monsters. They are of the kinds that live on that floor, and so
 * keep to its levels and types. Rolls that no kind is left for are omens. */
#include "adventure/key/author.h"
#include "delvekit/text.h"

enum { MAX_KINDS = DK_WANDERING_ROLLS - 1, FEW_KINDS = 3, WEAK_KINDS = 2 };

typedef struct wanderers {
    dk_loot_monster kinds[MAX_KINDS]; /* Weakest first. */
    size_t count;
    int highest_level; /* Of any monster that was seen, or -1. */
} wanderers;

static void offer(const key_author *author, wanderers *found, dk_loot_monster kind) {
    if (found->count == MAX_KINDS || kind.boss ||
        (author->boss && strcmp(kind.name, author->boss->name) == 0))
        return;
    for (size_t i = 0; i < found->count; i++)
        if (strcmp(found->kinds[i].name, kind.name) == 0) return;
    size_t at = found->count++;
    for (; at && found->kinds[at - 1].level > kind.level; at--)
        found->kinds[at] = found->kinds[at - 1];
    found->kinds[at] = kind;
}

/* The monsters of floor `z`, starting from one at random. */
static void offer_residents(key_author *author, int z, wanderers *found) {
    const dk_dungeon *dungeon = author->dungeon;
    const size_t first = dk_rng_below(&author->rng, dungeon->entity_count);
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[(first + i) % dungeon->entity_count];
        if (entity->kind != DK_ENTITY_MONSTER || entity->at.z != z) continue;
        if (entity->level > found->highest_level) found->highest_level = entity->level;
        const dk_loot_monster own = {.name = entity->name, .level = entity->level};
        offer(author, found, entity->monster ? *entity->monster : own);
    }
}

static bool was_allowed(const dk_monster_options *asked, const dk_loot_monster *kind) {
    bool has_type = !asked->types.count;
    for (size_t i = 0; i < asked->types.count && kind->type; i++)
        has_type |= dk_name_equal(asked->types.names[i], kind->type);
    return has_type && (asked->min_level == DK_AUTO || kind->level >= asked->min_level) &&
           (asked->max_level == DK_AUTO || kind->level <= asked->max_level);
}

/* The pack's strongest that are no stronger than those seen. */
static void offer_visitors(const key_author *author, wanderers *found) {
    const dk_loot_pack *pack = author->made_with->loot;
    for (size_t i = dk_loot_monster_count(pack); i && found->count < FEW_KINDS; i--) {
        const dk_loot_monster *kind = dk_loot_monster_at(pack, i - 1);
        if (kind->level <= found->highest_level && was_allowed(&author->made_with->monster, kind))
            offer(author, found, *kind);
    }
}

static const char *describe_meeting(key_author *author, const dk_loot_monster *kind,
                                    bool in_numbers) {
    const key_lists lists = {{kind->name, kind->type, PROSE_ANY}};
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
        wanderers found = {.highest_level = -1};
        offer_residents(author, z, &found);
        /* A floor with no monster borrows from the nearest that has one, looking upward first. */
        for (int away = 1; away < floors && found.highest_level < 0; away++) {
            offer_residents(author, z - away, &found);
            if (found.highest_level < 0) offer_residents(author, z + away, &found);
        }
        if (author->made_with) offer_visitors(author, &found);
        for (size_t i = found.count; i < DK_WANDERING_ROLLS; i++)
            *rolls++ = dk_key_say(author, KEYED_OMENS, (key_lists){0}, NULL);
        for (size_t i = 0; i < found.count; i++)
            *rolls++ =
                describe_meeting(author, &found.kinds[i], i < WEAK_KINDS && i + 1 < found.count);
    }
}
