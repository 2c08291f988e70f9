/* Locks go only on doors that nothing bypasses. They are numbered outward from the start, and each
 * key lies behind lower numbers alone, so the keys can always be collected in turn. A zone is the
 * rooms behind one lock and no later one; a reward is a key, a chest or the exit. */
#include "dungeon/draft/lock_kinds.h"
#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"

/* Marks a node whose entrance is to be locked, until the zones are numbered. */
enum { CHOSEN = -1 };

static void swap(int *a, int *b) {
    const int held = *a;
    *a = *b;
    *b = held;
}

/* Lists the lockable rooms from the exit back to the start, and returns how many. */
static int list_main_path(const dk_dungeon_draft *draft, int *rooms) {
    int count = 0;
    for (int node = draft->exit_room; node != DK_NONE; node = draft->info[node].parent) {
        if (draft->info[node].lockable) rooms[count++] = node;
        draft->info[node].lockable = false;
    }
    return count;
}

/* Lists the other lockable rooms in a random order, with the dead ends first: they make the best
 * treasure rooms. */
static int list_side_rooms(const dk_dungeon_draft *draft, int *rooms, dk_rng *rng) {
    int count = 0, dead_ends = 0;
    for (int id = 0; id < draft->room_count; id++)
        if (draft->info[id].lockable) rooms[count++] = id;
    dk_rng_shuffle(rng, rooms, (size_t)count, sizeof *rooms);
    for (int i = 0; i < count; i++)
        if (draft->info[rooms[i]].degree == 1 && dk_room_is_chamber(&draft->rooms[rooms[i]]))
            swap(&rooms[i], &rooms[dead_ends++]);
    return count;
}

/* Two locks in three bar the way to the exit, spread along it; the rest guard side rooms. */
static dk_status choose_doors(const dk_dungeon_draft *draft, int *rooms, dk_rng *rng) {
    const int wanted = draft->options->locks;
    const int on_path = list_main_path(draft, rooms);
    const int off_path = list_side_rooms(draft, rooms + on_path, rng);
    if (on_path + off_path < wanted)
        return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                       "locks is %d, but this dungeon has only %d door%s that can be locked; ask "
                       "for fewer locks or more rooms",
                       wanted, on_path + off_path, on_path + off_path == 1 ? "" : "s");

    const int path_locks =
        dk_max(dk_min(wanted - wanted / 3, (on_path + 1) / 2), wanted - off_path);
    for (int i = 0; i < path_locks; i++) {
        const int first = i * on_path / path_locks, end = (i + 1) * on_path / path_locks;
        const int drawn = dk_rng_range(rng, first, first + (end - 1 - first) / 2);
        draft->info[rooms[drawn]].zone = CHOSEN;
    }
    for (int i = 0; i < wanted - path_locks; i++) draft->info[rooms[on_path + i]].zone = CHOSEN;
    return DK_OK;
}

/* Locks the chosen doors, and notes in `behind` the room that each one opens on. */
static void number_zones(const dk_dungeon_draft *draft, int *behind) {
    for (int i = 1, count = 0; i < dk_node_count(draft); i++) {
        dk_node_info *info = &draft->info[draft->order[i]];
        if (info->zone != CHOSEN) {
            info->zone = draft->info[info->parent].zone;
            continue;
        }
        dk_door *first = &draft->doors[draft->edges[info->entrance].door];
        for (dk_door *door = first; door < first + first->span; door++)
            door->lock = &dk_lock_kinds[count];
        behind[count] = draft->order[i];
        info->zone = ++count;
    }
}

typedef struct room_picker {
    dk_dungeon_draft *draft;
    int *scores; /* For each room; negative where the thing may not go. */
    bool *has_reward;
} room_picker;

/* Puts the entity in the best-scoring room that has space for it. */
static dk_status place_in_best_room(const room_picker *picker, dk_entity entity, dk_rng *rng,
                                    bool *placed) {
    for (*placed = false; !*placed; picker->scores[entity.room] = -1) {
        if (!dk_arena_checkpoint(picker->draft->arena)) return DK_FAIL_MEMORY(picker->draft->err);
        entity.room = 0;
        for (int id = 1; id < picker->draft->room_count; id++)
            if (picker->scores[id] > picker->scores[entity.room]) entity.room = id;
        if (picker->scores[entity.room] < 0) return DK_OK;
        DK_TRY(dk_scatter_entity(picker->draft, entity, rng, placed));
    }
    picker->has_reward[entity.room] = true;
    return DK_OK;
}

/* A key is best at a dead end of its own, in the part that the last key opened. */
static dk_status place_key(const room_picker *picker, int lock, int behind, dk_rng *rng) {
    const dk_dungeon_draft *draft = picker->draft;
    for (int id = 0; id < draft->room_count; id++) {
        const dk_node_info *info = &draft->info[id];
        const dk_room *room = &draft->rooms[id];
        picker->scores[id] = -1;
        if (info->zone > lock || room->hidden || room->cap) continue;
        picker->scores[id] = dk_rng_range(rng, 0, 9) + 10 * (id != draft->info[behind].parent) +
                             15 * (info->degree == 1) + 20 * (info->zone == lock) +
                             50 * !picker->has_reward[id] + 100 * (id != draft->start_room) +
                             100 * dk_room_is_chamber(room);
    }
    bool placed;
    DK_TRY(place_in_best_room(
        picker, (dk_entity){.kind = DK_ENTITY_KEY, .lock = &dk_lock_kinds[lock]}, rng, &placed));
    if (placed) return DK_OK;
    return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                   "locks is %d, but the rooms before the %s lock have no free floor for its key",
                   draft->options->locks, dk_lock_kinds[lock].name);
}

static dk_status place_in_zone(const room_picker *picker, int zone, dk_entity entity, dk_rng *rng,
                               bool *placed) {
    const dk_dungeon_draft *draft = picker->draft;
    for (int id = 0; id < draft->room_count; id++) {
        const dk_room *room = &draft->rooms[id];
        const bool behind = draft->info[id].zone == zone && !room->hidden;
        *placed = behind && picker->has_reward[id];
        if (*placed) return DK_OK;
        picker->scores[id] =
            behind ? room->depth + DK_MAX_DUNGEON_ROOMS * dk_room_is_chamber(room) : -1;
    }
    return place_in_best_room(picker, entity, rng, placed);
}

/* For a zone whose spawn points have taken all its floor. A chest takes only the place of
 * furniture, so that no way is blocked. */
static void replace_in_zone(const dk_dungeon_draft *draft, int zone, dk_entity captive) {
    for (size_t i = draft->entity_count; i; i--) {
        dk_entity *entity = &draft->entities[i - 1];
        if (draft->info[entity->room].zone != zone || draft->rooms[entity->room].hidden ||
            entity->kind == DK_ENTITY_LIGHT || entity->boss)
            continue;
        dk_entity reward =
            dk_is_solid(entity->kind) ? (dk_entity){.kind = DK_ENTITY_CHEST} : captive;
        reward.at = entity->at;
        reward.room = entity->room;
        *entity = reward;
        return;
    }
}

/* Whether a later lock, with a reward of its own, lies behind this one. */
static bool leads_to_another(const dk_dungeon_draft *draft, int zone) {
    for (int node = 0; node < dk_node_count(draft); node++) {
        const dk_node_info *info = &draft->info[node];
        if (info->zone > zone && draft->info[info->parent].zone == zone) return true;
    }
    return false;
}

/* A lock with no key, chest or exit behind it gets a chest; or, where any chest would block the
 * way, a captive. */
static dk_status reward_lock(const room_picker *picker, int lock, dk_rng *rng) {
    const dk_entity chest = {.kind = DK_ENTITY_CHEST},
                    captive = {.kind = DK_ENTITY_NPC, .name = "captive"};
    bool placed = false;
    DK_TRY(place_in_zone(picker, lock + 1, chest, rng, &placed));
    if (!placed) DK_TRY(place_in_zone(picker, lock + 1, captive, rng, &placed));
    if (!placed && !leads_to_another(picker->draft, lock + 1))
        replace_in_zone(picker->draft, lock + 1, captive);
    return DK_OK;
}

static bool create_picker(dk_dungeon_draft *draft, room_picker *picker) {
    *picker = (room_picker){.draft = draft};
    picker->scores = DK_NEW(draft->arena, int, (size_t)draft->room_count);
    picker->has_reward = DK_NEW(draft->arena, bool, (size_t)draft->room_count);
    if (!picker->scores || !picker->has_reward) return false;
    for (size_t i = 0; i < draft->entity_count; i++) {
        const dk_entity_kind kind = draft->entities[i].kind;
        if (kind == DK_ENTITY_EXIT || kind == DK_ENTITY_KEY || kind == DK_ENTITY_CHEST)
            picker->has_reward[draft->entities[i].room] = true;
    }
    return true;
}

dk_status dk_place_locks(dk_dungeon_draft *draft, dk_rng *rng) {
    if (draft->named_lock_count) return dk_place_named_keys(draft, rng);
    const int wanted = draft->options->locks;
    if (!wanted) return DK_OK;
    room_picker picker;
    if (!create_picker(draft, &picker)) return DK_FAIL_MEMORY(draft->err);

    int behind[DK_MAX_DUNGEON_LOCKS] = {0};
    DK_TRY(choose_doors(draft, picker.scores, rng));
    number_zones(draft, behind);
    for (int lock = 0; lock < wanted; lock++) DK_TRY(place_key(&picker, lock, behind[lock], rng));
    return DK_OK;
}

dk_status dk_reward_locks(dk_dungeon_draft *draft, dk_rng *rng) {
    if (draft->named_lock_count) return dk_reward_named_locks(draft, rng);
    const int wanted = draft->options->locks;
    if (!wanted) return DK_OK;
    room_picker picker;
    if (!create_picker(draft, &picker)) return DK_FAIL_MEMORY(draft->err);
    for (int lock = 0; lock < wanted; lock++) DK_TRY(reward_lock(&picker, lock, rng));
    return DK_OK;
}
