/* Locks go only on doors that nothing bypasses. They are numbered outward from the start, and
 * each key lies behind lower numbers alone, so the keys can always be collected in turn. */
#include "dungeon/draft/draft.h"

static const dk_lock locks[DK_MAX_DUNGEON_LOCKS] = {
    {"iron", 0x5f6b76},      {"brass", 0xc9a227},    {"jade", 0x2e9e6b},
    {"ruby", 0xc81e3c},      {"sapphire", 0x2456c8}, {"amethyst", 0x8e44c8},
    {"copper", 0xc8692d},    {"silver", 0x9fb0bf},   {"coral", 0xf0786e},
    {"turquoise", 0x1eb4b4}, {"obsidian", 0x2a2238}, {"gold", 0xe8b400},
    {"bone", 0xc8b98f},      {"emerald", 0x0f7a3c},  {"garnet", 0x7d1428},
    {"cobalt", 0x1c3a8c},    {"amber", 0xf09614},    {"bronze", 0x8c6428},
    {"quartz", 0xdc96be},    {"crystal", 0x7cc8f0},  {"oak", 0x6e4a28},
    {"peridot", 0x96b428},   {"steel", 0x47789b},    {"jasper", 0xa5412d},
    {"opal", 0x9b96dc},      {"granite", 0x8a7d78},  {"topaz", 0xdcaa64},
    {"malachite", 0x146455}, {"lead", 0x464650},     {"pearl", 0xc3aab4},
    {"beryl", 0x78c8a0},     {"spinel", 0xc8288c}};

/* Marks a node whose entrance is to be locked, until the zones are numbered. */
enum { CHOSEN = -1 };

static void swap(int *a, int *b) {
    const int held = *a;
    *a = *b;
    *b = held;
}

/* Lists the lockable rooms from the exit back to the start, and returns how many. */
static int list_main_path(const dk_build *build, int *rooms) {
    int count = 0;
    for (int node = build->exit_room; node != DK_NONE; node = build->facts[node].parent) {
        if (build->facts[node].lockable) rooms[count++] = node;
        build->facts[node].lockable = false;
    }
    return count;
}

/* Lists the other lockable rooms in a drawn order, with the dead ends first: they make vaults. */
static int list_side_rooms(const dk_build *build, int *rooms, dk_rng *rng) {
    int count = 0, vaults = 0;
    for (int id = 0; id < build->room_count; id++)
        if (build->facts[id].lockable) rooms[count++] = id;
    dk_rng_shuffle(rng, rooms, (size_t)count, sizeof *rooms);
    for (int i = 0; i < count; i++)
        if (build->facts[rooms[i]].exits == 1 && dk_room_is_chamber(&build->rooms[rooms[i]]))
            swap(&rooms[i], &rooms[vaults++]);
    return count;
}

/* Two locks in three bar the way to the exit, spread along it; the rest guard side rooms. */
static dk_status choose_doors(const dk_build *build, int *rooms, dk_rng *rng) {
    const int wanted = build->options->locks;
    const int on_path = list_main_path(build, rooms);
    const int aside = list_side_rooms(build, rooms + on_path, rng);
    if (on_path + aside < wanted)
        return DK_FAIL(build->err, DK_ERR_IMPOSSIBLE,
                       "locks is %d, but this dungeon has only %d door%s that can be locked; ask "
                       "for fewer locks or more rooms",
                       wanted, on_path + aside, on_path + aside == 1 ? "" : "s");

    const int barring = dk_max(dk_min(wanted - wanted / 3, (on_path + 1) / 2), wanted - aside);
    for (int i = 0; i < barring; i++) {
        const int first = i * on_path / barring, end = (i + 1) * on_path / barring;
        const int drawn = dk_rng_range(rng, first, first + (end - 1 - first) / 2);
        build->facts[rooms[drawn]].zone = CHOSEN;
    }
    for (int i = 0; i < wanted - barring; i++) build->facts[rooms[on_path + i]].zone = CHOSEN;
    return DK_OK;
}

/* Locks the chosen doors, and notes in `behind` the room that each one opens on. */
static void number_zones(const dk_build *build, int *behind) {
    for (int i = 1, count = 0; i < dk_node_count(build); i++) {
        dk_node_facts *facts = &build->facts[build->order[i]];
        if (facts->zone != CHOSEN) {
            facts->zone = build->facts[facts->parent].zone;
            continue;
        }
        dk_door *first = &build->doors[build->ways[facts->entrance].door];
        for (dk_door *door = first; door < first + first->span; door++) door->lock = &locks[count];
        behind[count] = build->order[i];
        facts->zone = ++count;
    }
}

typedef struct hiding {
    dk_build *build;
    int *scores; /* For each room; negative where the thing may not go. */
    bool *holds_prize;
} hiding;

/* Puts the entity in the best-scoring room that has space for it. */
static dk_status hide(const hiding *h, dk_entity entity, dk_rng *rng, bool *placed) {
    for (*placed = false; !*placed; h->scores[entity.room] = -1) {
        entity.room = 0;
        for (int id = 1; id < h->build->room_count; id++)
            if (h->scores[id] > h->scores[entity.room]) entity.room = id;
        if (h->scores[entity.room] < 0) return DK_OK;
        DK_TRY(dk_scatter_entity(h->build, entity, rng, placed));
    }
    h->holds_prize[entity.room] = true;
    return DK_OK;
}

/* A key is best at a dead end of its own, in the part that the last key opened. */
static dk_status hide_key(const hiding *h, int lock, int behind, dk_rng *rng) {
    const dk_build *build = h->build;
    for (int id = 0; id < build->room_count; id++) {
        const dk_node_facts *facts = &build->facts[id];
        const dk_room *room = &build->rooms[id];
        h->scores[id] = -1;
        if (facts->zone > lock || room->hidden || room->cap) continue;
        h->scores[id] = dk_rng_range(rng, 0, 9) + 10 * (id != build->facts[behind].parent) +
                        15 * (facts->exits == 1) + 20 * (facts->zone == lock) +
                        50 * !h->holds_prize[id] + 100 * (id != build->start_room) +
                        100 * dk_room_is_chamber(room);
    }
    bool placed;
    DK_TRY(hide(h, (dk_entity){.kind = DK_ENTITY_KEY, .lock = &locks[lock]}, rng, &placed));
    if (placed) return DK_OK;
    return DK_FAIL(build->err, DK_ERR_IMPOSSIBLE,
                   "locks is %d, but the rooms before the %s lock have no free floor for its key",
                   build->options->locks, locks[lock].name);
}

static dk_status hide_in_zone(const hiding *h, int zone, dk_entity entity, dk_rng *rng,
                              bool *placed) {
    const dk_build *build = h->build;
    for (int id = 0; id < build->room_count; id++) {
        const dk_room *room = &build->rooms[id];
        const bool behind = build->facts[id].zone == zone && !room->hidden;
        *placed = behind && h->holds_prize[id];
        if (*placed) return DK_OK;
        h->scores[id] = behind ? room->depth + DK_MAX_DUNGEON_ROOMS * dk_room_is_chamber(room) : -1;
    }
    return hide(h, entity, rng, placed);
}

/* A lock with no key, chest or exit behind it gets a chest; or, where any chest would block the
 * way, a captive. */
static dk_status reward_lock(const hiding *h, int lock, dk_rng *rng) {
    const dk_entity chest = {.kind = DK_ENTITY_CHEST},
                    captive = {.kind = DK_ENTITY_NPC, .name = "captive"};
    bool placed = false;
    DK_TRY(hide_in_zone(h, lock + 1, chest, rng, &placed));
    return placed ? DK_OK : hide_in_zone(h, lock + 1, captive, rng, &placed);
}

static bool begin_hiding(dk_build *build, hiding *h) {
    *h = (hiding){.build = build};
    h->scores = DK_NEW(build->arena, int, (size_t)build->room_count);
    h->holds_prize = DK_NEW(build->arena, bool, (size_t)build->room_count);
    if (!h->scores || !h->holds_prize) return false;
    for (size_t i = 0; i < build->entity_count; i++) {
        const dk_entity_kind kind = build->entities[i].kind;
        if (kind == DK_ENTITY_EXIT || kind == DK_ENTITY_KEY || kind == DK_ENTITY_CHEST)
            h->holds_prize[build->entities[i].room] = true;
    }
    return true;
}

dk_status dk_place_locks(dk_build *build, dk_rng *rng) {
    const int wanted = build->options->locks;
    if (!wanted) return DK_OK;
    hiding h;
    if (!begin_hiding(build, &h)) return DK_FAIL_MEMORY(build->err);

    int behind[DK_MAX_DUNGEON_LOCKS] = {0};
    DK_TRY(choose_doors(build, h.scores, rng));
    number_zones(build, behind);
    for (int lock = 0; lock < wanted; lock++) DK_TRY(hide_key(&h, lock, behind[lock], rng));
    return DK_OK;
}

dk_status dk_reward_locks(dk_build *build, dk_rng *rng) {
    const int wanted = build->options->locks;
    if (!wanted) return DK_OK;
    hiding h;
    if (!begin_hiding(build, &h)) return DK_FAIL_MEMORY(build->err);
    for (int lock = 0; lock < wanted; lock++) DK_TRY(reward_lock(&h, lock, rng));
    return DK_OK;
}
