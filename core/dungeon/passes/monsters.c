/* Decides where monsters stand. loot.c decides what they are. */
#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"
#include "dungeon/passes/spawn_points.h"

/* Monsters fill the rooms of one priority before they go to the next. */
typedef enum monster_priority { CHAMBER, CORRIDOR_OR_CAP, START } monster_priority;

static monster_priority priority_of(const dk_dungeon_draft *draft, int room) {
    if (room == draft->start_room) return START;
    return dk_room_is_chamber(&draft->rooms[room]) ? CHAMBER : CORRIDOR_OR_CAP;
}

static dk_status scatter_monsters(dk_dungeon_draft *draft, monster_priority priority, int *rooms,
                                  dk_rng *rng, int *left) {
    int count = 0;
    for (int id = 0; id < draft->room_count; id++)
        if (priority_of(draft, id) == priority) rooms[count++] = id;
    while (*left && count) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        const int i = dk_rng_range(rng, 0, count - 1);
        bool placed;
        DK_TRY(dk_scatter_entity(draft, (dk_entity){.kind = DK_ENTITY_MONSTER, .room = rooms[i]},
                                 rng, &placed));
        if (placed)
            --*left;
        else
            rooms[i] = rooms[--count];
    }
    return DK_OK;
}

dk_status dk_place_boss(dk_dungeon_draft *draft, dk_rng *rng) {
    if (!draft->bestiary.has_boss) return DK_OK;
    if (draft->boss_room == DK_NONE) draft->boss_room = draft->exit_room;
    const dk_room *room = &draft->rooms[draft->boss_room];
    const char *name = dk_loot_monster_at(draft->loot.pack, draft->bestiary.boss)->name;
    /* The center itself is left for the room's label. */
    dk_entity boss = {.kind = DK_ENTITY_MONSTER,
                      .at = dk_step(room->center, DK_NORTH, 2),
                      .room = draft->boss_room};
    if (!dk_find_boss_point(draft, name, &boss) && !dk_is_plain_floor(draft, room, boss.at) &&
        !dk_find_free_tile(draft, boss.room, false, rng, &boss.at))
        return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE, "room %d has no free floor for the boss",
                       boss.room);
    boss.boss = true;
    return dk_add_entity(draft, boss);
}

dk_status dk_place_monsters(dk_dungeon_draft *draft, dk_rng *rng) {
    const int wanted = draft->options->monsters;
    if (wanted == DK_AUTO && dk_kit_spawns(draft, DK_ENTITY_MONSTER)) return DK_OK;
    int *rooms = dk_arena_alloc(draft->arena, (size_t)draft->room_count * sizeof *rooms);
    if (!rooms) return DK_FAIL_MEMORY(draft->err);
    if (wanted == DK_AUTO) {
        int left = 0;
        for (int id = 0; id < draft->room_count; id++) left += priority_of(draft, id) == CHAMBER;
        left -= left / 5;
        return scatter_monsters(draft, CHAMBER, rooms, rng, &left);
    }

    int left = wanted - draft->bestiary.has_boss;
    if (dk_kit_spawns(draft, DK_ENTITY_MONSTER)) DK_TRY(dk_fill_monster_points(draft, rng, &left));
    const monster_priority last = draft->rules->start_is_safe ? CORRIDOR_OR_CAP : START;
    for (monster_priority priority = CHAMBER; priority <= last; priority++)
        DK_TRY(scatter_monsters(draft, priority, rooms, rng, &left));
    if (!left) return DK_OK;
    return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                   "monsters is %d, but this dungeon has free floor for only %d", wanted,
                   wanted - left);
}
