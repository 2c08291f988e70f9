/* Monsters and chests, against the levels, types and boss that were asked for. */
#include "dungeon/checker.h"

static bool is_within_levels(const dk_monster_options *wanted, int level) {
    return level >= wanted->min_level &&
           (wanted->max_level == DK_AUTO || level <= wanted->max_level);
}

static bool is_wanted_type(const dk_dungeon_options *options, const char *name) {
    const dk_name_list types = options->monster.types;
    for (size_t i = 0; i < dk_loot_monster_count(options->loot); i++) {
        const dk_loot_monster *monster = dk_loot_monster_at(options->loot, i);
        for (size_t t = 0; t < types.count && strcmp(monster->name, name) == 0; t++)
            if (monster->type && strcmp(monster->type, types.names[t]) == 0) return true;
    }
    return false;
}

const char *check_monsters(const dk_dungeon *d, const dk_dungeon_options *options) {
    const dk_monster_options *wanted = &options->monster;
    const bool boss_wanted = wanted->boss && strcmp(wanted->boss, "none") != 0;
    const bool boss_named = boss_wanted && strcmp(wanted->boss, "auto") != 0;
    int bosses = 0;
    for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
        bosses += e->boss;
        REQUIRE(!e->boss || e->kind == DK_ENTITY_MONSTER, "the boss is a monster");
        if (!e->holds_loot || (e->boss && boss_named)) continue;
        REQUIRE(is_within_levels(wanted, e->level), "monsters and chests keep to the levels");
        REQUIRE(e->kind != DK_ENTITY_MONSTER || !wanted->types.count ||
                    is_wanted_type(options, e->name),
                "monsters keep to the types");
    }
    REQUIRE(wanted->boss ? bosses == boss_wanted : bosses <= 1, "boss is met");
    return NULL;
}
