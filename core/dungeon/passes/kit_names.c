/* Checks what a kit names against the loot pack. It looks at every room of the kit, placed or not,
 * so that a refusal holds for every seed. */
#include "delvekit/text.h"
#include "dungeon/passes/bestiary.h"
#include "dungeon/passes/passes.h"

typedef dk_status name_check(const dk_dungeon_draft *draft, const dk_entity *point, dk_error *err);

static dk_status check_points(const dk_dungeon_draft *draft, name_check *check) {
    const dk_kit *kit = draft->kit;
    if (!kit || !kit->names_loot) return DK_OK;
    for (const dk_template *plan = kit->templates; plan < DK_END(kit->templates, kit->count);
         plan++)
        for (int i = 0; i < plan->spawn_count; i++) {
            if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
            const dk_entity *point = &plan->shapes[0].spawns[i].entity;
            dk_error why;
            if (check(draft, point, &why) == DK_OK) continue;
            return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                           "the kit \"%.40s\", room \"%.60s\", %s at x %d, y %d: %.330s", kit->name,
                           plan->name, dk_entity_kind_names[point->kind], point->at.x, point->at.y,
                           why.cause);
        }
    return DK_OK;
}

static dk_status check_class(const dk_dungeon_draft *draft, const dk_entity *point, dk_error *err) {
    return point->class_name ? dk_loot_check_class(draft->loot.pack, point->class_name, err)
                             : DK_OK;
}

dk_status dk_check_kit_classes(dk_dungeon_draft *draft, dk_rng *rng) {
    return check_points(draft, check_class);
}

static dk_status check_monster(const dk_dungeon_draft *draft, const dk_entity *point,
                               dk_error *err) {
    const dk_loot_pack *pack = draft->loot.pack;
    size_t index;
    if (point->kind != DK_ENTITY_MONSTER || !point->name ||
        dk_find_monster(draft, point->name, &index))
        return DK_OK;
    dk_nearest nearest = {.wanted = point->name};
    for (size_t i = 0; i < dk_loot_monster_count(pack); i++)
        dk_nearest_offer(&nearest, dk_loot_monster_at(pack, i)->name);
    return DK_FAIL(err, DK_ERR_NOT_FOUND, "the pack \"%.100s\" has no monster \"%s\"%s",
                   dk_loot_pack_name(pack), point->name, dk_nearest_hint(&nearest));
}

dk_status dk_check_kit_monsters(dk_dungeon_draft *draft, dk_rng *rng) {
    return check_points(draft, check_monster);
}
