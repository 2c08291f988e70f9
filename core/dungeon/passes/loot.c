/* Names the monsters and fills whatever holds loot, from the loot pack. Both rise with depth. */
#include "dungeon/passes/bestiary.h"
#include "dungeon/passes/passes.h"

enum { SCALE = 1000, SPREAD = 130, BOSS_REDRAWS = 3, SEARCHABLE_PERCENT = 15, CHEST_TRIES = 32 };

/* Bounds the time that a pack with very long kills can take. */
#define MAX_PICKS 2e8

/* What differs between versions. */
typedef struct loot_rules {
    bool groups;        /* Most of a room's monsters are of one kind. */
    int search_divisor; /* Themed rooms have so much furniture that each piece holds less. */
} loot_rules;

/* The pack's index of a monster of the bestiary that suits the depth. */
static size_t draw_monster(const dk_dungeon_draft *draft, int depth, dk_rng *rng) {
    const int deepest = dk_max(draft->max_depth, 1);
    depth = dk_clamp(depth, 1, deepest);
    /* Each depth has its own stretch of the list, and reaches a little into the next. */
    const int least = dk_max((depth - 1) * SCALE / deepest - SPREAD, 0);
    const int most = dk_min(depth * SCALE / deepest + SPREAD / 2, SCALE);
    const size_t count = draft->bestiary.count;
    const size_t first = count * (size_t)least / SCALE,
                 end = (count * (size_t)most - 1) / SCALE + 1;
    return dk_bestiary_draw(&draft->bestiary, first, end, rng);
}

/* `group` is the stream that the room's monsters share, or NULL. */
static dk_status fill_monster(const dk_dungeon_draft *draft, dk_entity *entity, dk_rng *group,
                              dk_rng *rng, dk_loot_kill *kill) {
    const dk_loot_pack *pack = draft->loot.pack;
    const int depth = draft->rooms[entity->room].depth;
    size_t index = draw_monster(draft, depth, group && dk_rng_chance(rng, 3, 4) ? group : rng);
    /* Bosses keep to the exit, unless the pack has little else. */
    for (int i = 0; i < BOSS_REDRAWS && entity->room != draft->exit_room &&
                    dk_loot_monster_at(pack, index)->boss;
         i++)
        index = draw_monster(draft, depth, rng);
    if (entity->boss) index = draft->bestiary.boss;
    /* A name that the pack lacks is the game's own, and takes the level and drops just drawn. */
    if (entity->boss || !entity->name || dk_find_monster(draft, entity->name, &index)) {
        entity->monster = dk_loot_monster_at(pack, index);
        entity->name = entity->monster->name;
    }
    entity->level = dk_loot_monster_at(pack, index)->level;
    const dk_rng drops = dk_rng_at(rng, 0);
    return dk_loot_monster_drops(&draft->loot, index, &drops, draft->arena, kill, draft->err);
}

/* Like any chest, it is rolled again while it is empty. */
static dk_status roll_class(const dk_dungeon_draft *draft, const dk_entity *chest,
                            const dk_rng *rng, dk_loot_kill *kill) {
    dk_loot_options options = dk_loot_defaults();
    options.version = draft->loot.version;
    options.class_name = chest->class_name;
    options.level = chest->level;
    options.context = draft->options->context;
    options.exclude = draft->loot.exclude;
    for (int attempt = 0; attempt < CHEST_TRIES && !kill->item_count; attempt++) {
        const dk_loot_kill *rolled;
        DK_TRY(dk_loot_roll(draft->loot.pack, &options, rng, attempt, 1, draft->arena, &rolled,
                            draft->err));
        *kill = *rolled;
    }
    return DK_OK;
}

/* Furniture mostly holds nothing. Dead ends hold the loot of one room deeper. */
static dk_status fill_container(const dk_dungeon_draft *draft, dk_entity *entity,
                                int search_divisor, dk_rng *rng, dk_loot_kill *kill) {
    const dk_loot_pack *pack = draft->loot.pack;
    const int treasure_budget = draft->info[entity->room].treasure_budget;
    const int depth = draft->rooms[entity->room].depth + (treasure_budget == DK_FULL_BUDGET);
    entity->level = dk_loot_monster_at(pack, draw_monster(draft, depth, rng))->level;
    if (entity->kind == DK_ENTITY_FURNITURE &&
        (!treasure_budget ||
         dk_rng_range(rng, 1, 100 * search_divisor) > SEARCHABLE_PERCENT + treasure_budget / 5))
        return DK_OK;
    const dk_rng drops = dk_rng_at(rng, 0);
    if (entity->class_name) return roll_class(draft, entity, &drops, kill);
    return dk_loot_chest_drops(&draft->loot, entity->level, &drops, draft->arena, kill, draft->err);
}

static dk_status too_much_loot(const dk_dungeon_draft *draft) {
    return DK_FAIL(draft->err, DK_ERR_LIMIT,
                   "the loot pack \"%.100s\" drops too much to fill a dungeon of this size (the "
                   "limit is %d items); ask for fewer rooms or monsters",
                   dk_loot_pack_name(draft->loot.pack), DK_MAX_LOOT_ITEMS);
}

static dk_status roll_loot(dk_dungeon_draft *draft, loot_rules rules, const dk_rng *rng) {
    if ((double)draft->entity_count * dk_loot_kill_cost(draft->loot.pack) > MAX_PICKS)
        return too_much_loot(draft);
    const dk_rng groups = dk_rng_stream(rng, "groups");
    size_t items = 0;
    for (size_t i = 0; i < draft->entity_count; i++) {
        dk_entity *entity = &draft->entities[i];
        entity->holds_loot = entity->kind == DK_ENTITY_MONSTER || dk_is_solid(entity->kind);
        if (!entity->holds_loot) continue;
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        dk_rng own = dk_rng_at(rng, i), group = dk_rng_at(&groups, (uint64_t)entity->room);
        dk_loot_kill kill = {0};
        DK_TRY(entity->kind == DK_ENTITY_MONSTER
                   ? fill_monster(draft, entity, rules.groups ? &group : NULL, &own, &kill)
                   : fill_container(draft, entity, rules.search_divisor, &own, &kill));
        entity->items = kill.items;
        entity->item_count = kill.item_count;
        if (kill.exclude.names) draft->loot.exclude = kill.exclude; /* No `once` item twice. */
        items += kill.item_count;
        if (items > DK_MAX_LOOT_ITEMS) return too_much_loot(draft);
    }
    return DK_OK;
}

dk_status dk_roll_loot(dk_dungeon_draft *draft, dk_rng *rng) {
    return roll_loot(draft, (loot_rules){.search_divisor = 1}, rng);
}

dk_status dk_roll_loot_by_room(dk_dungeon_draft *draft, dk_rng *rng) {
    return roll_loot(draft, (loot_rules){.groups = true, .search_divisor = draft->kit ? 1 : 6},
                     rng);
}
