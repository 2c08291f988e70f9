#include "dungeon/flow/locks.h"

#include <stdio.h>

#include "delvekit/text.h"
#include "dungeon/common/graph.h"
#include "dungeon/draft/lock_kinds.h"

static const dk_lock plain_colors[] = {
    {"red", 0xd0281e},    {"blue", 0x2456c8},   {"green", 0x2a9a3c}, {"yellow", 0xe6c000},
    {"purple", 0x8e44c8}, {"orange", 0xf08214}, {"white", 0xe4e0d8}, {"black", 0x28242c},
    {"pink", 0xf082b4},   {"brown", 0x7a5028},  {"grey", 0x8a8a8a},  {"gray", 0x8a8a8a},
    {"cyan", 0x1eb4c8},   {"violet", 0x9b64dc}};

/* A lock that is named for a colour or a material has that colour. Any other goes by its name. */
static uint32_t color_of(const char *name) {
    for (size_t i = 0; i < DK_COUNT(plain_colors); i++)
        if (dk_name_equal(plain_colors[i].name, name)) return plain_colors[i].color;
    for (size_t i = 0; i < DK_MAX_DUNGEON_LOCKS; i++)
        if (dk_name_equal(dk_lock_kinds[i].name, name)) return dk_lock_kinds[i].color;
    return dk_lock_kinds[dk_hash(name, strlen(name), 0) % DK_MAX_DUNGEON_LOCKS].color;
}

dk_status dk_lock_set_read(dk_lock_set *set, const dk_node *name, const char *where,
                           const dk_lock **out, dk_error *err) {
    if (name->type != DK_NODE_STRING || !name->length || name->length > DK_MAX_KIT_NAME_BYTES ||
        strlen(name->text) != name->length)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "%s: the name of a lock or key must be text of 1 to %d bytes", where,
                       DK_MAX_KIT_NAME_BYTES);
    for (int i = 0; i < set->count; i++) {
        *out = &set->locks[i];
        if (dk_name_equal((*out)->name, name->text)) return DK_OK;
    }
    if (set->count == DK_MAX_FLOW_LOCKS)
        return DK_FAIL(err, DK_ERR_LIMIT, "%s: \"%s\" is past the limit of %d different locks",
                       where, name->text, DK_MAX_FLOW_LOCKS);
    if (!set->locks) set->locks = DK_NEW(set->arena, dk_lock, DK_MAX_FLOW_LOCKS);
    const char *copy = set->locks ? dk_arena_text(set->arena, name->text) : NULL;
    if (!copy) return DK_FAIL_MEMORY(err);
    set->locks[set->count] = (dk_lock){copy, color_of(copy)};
    *out = &set->locks[set->count++];
    return DK_OK;
}

dk_status dk_lock_set_read_list(dk_lock_set *set, const dk_node *list, const char *where,
                                const dk_lock *const **out, size_t *count, dk_error *err) {
    *count = 0;
    if (!list) return DK_OK;
    const bool alone = list->type != DK_NODE_ARRAY;
    const dk_node *names = alone ? list : list->items;
    const size_t length = alone ? 1 : list->count;
    if (length > DK_MAX_DUNGEON_LOCKS)
        return DK_FAIL(err, DK_ERR_LIMIT, "%s has %zu %s, and the limit is %d", where, length,
                       list->key, DK_MAX_DUNGEON_LOCKS);
    const dk_lock **locks = DK_NEW(set->arena, const dk_lock *, length);
    if (!locks) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < length; i++) {
        DK_TRY(dk_lock_set_read(set, &names[i], where, &locks[i], err));
        for (size_t k = 0; k < i; k++)
            if (locks[k] == locks[i])
                return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s: %s has \"%s\" twice", where, list->key,
                               names[i].text);
    }
    *out = locks;
    *count = length;
    return DK_OK;
}

/* ---- Playing it through */

typedef struct playthrough {
    const dk_lock_puzzle *puzzle;
    dk_graph open; /* Edge for edge, the ways that are not secret. */
    int *ways;     /* For each of those edges. */
    int *queue;
    bool *reached;
    bool held[DK_MAX_FLOW_LOCKS];
    int key_rooms[DK_MAX_FLOW_LOCKS]; /* A room with each key, or -1. */
    dk_error *err;
} playthrough;

typedef struct room_name {
    char text[DK_MAX_KIT_NAME_BYTES + 8];
} room_name;

static room_name name_of(const dk_lock_puzzle *puzzle, int room) {
    room_name name;
    if (puzzle->ids)
        snprintf(name.text, sizeof name.text, "room %d", puzzle->ids[room]);
    else
        snprintf(name.text, sizeof name.text, "\"%s\"", puzzle->roles[room].node);
    return name;
}

static int number_of(const playthrough *p, const dk_lock *lock) {
    return (int)(lock - p->puzzle->locks->locks);
}

static dk_status find_keys(playthrough *p, const int *depth) {
    const dk_lock_puzzle *puzzle = p->puzzle;
    memset(p->key_rooms, -1, sizeof p->key_rooms);
    for (int room = 0; room < puzzle->room_count; room++) {
        const dk_room_role *role = &puzzle->roles[room];
        if (depth[room] < 0 && (role->key_count || role->exit))
            return DK_FAIL(p->err, DK_ERR_IMPOSSIBLE,
                           "%s: %s holds %s, but the only way to it from the start, %s, is secret; "
                           "no key or exit may need a secret door",
                           puzzle->subject, name_of(puzzle, room).text,
                           role->exit ? "the exit" : "a key", name_of(puzzle, puzzle->start).text);
        for (size_t i = 0; i < role->key_count; i++)
            p->key_rooms[number_of(p, role->keys[i])] = room;
    }
    return DK_OK;
}

static dk_status check_every_lock_has_a_key(const playthrough *p) {
    const dk_lock_puzzle *puzzle = p->puzzle;
    for (const dk_gated_way *way = puzzle->ways; way < DK_END(puzzle->ways, puzzle->way_count);
         way++)
        for (size_t i = 0; i < way->lock_count; i++) {
            if (p->key_rooms[number_of(p, way->locks[i])] >= 0) continue;
            dk_nearest nearest = {.wanted = way->locks[i]->name};
            for (int k = 0; k < puzzle->locks->count; k++)
                if (p->key_rooms[k] >= 0) dk_nearest_offer(&nearest, puzzle->locks->locks[k].name);
            return DK_FAIL(p->err, DK_ERR_IMPOSSIBLE,
                           "%s: the lock \"%s\" between %s and %s has no key%s", puzzle->subject,
                           way->locks[i]->name, name_of(puzzle, way->ends[0]).text,
                           name_of(puzzle, way->ends[1]).text, dk_nearest_hint(&nearest));
        }
    return DK_OK;
}

static const dk_lock *missing_key(const playthrough *p, const dk_gated_way *way) {
    for (size_t i = 0; i < way->lock_count; i++)
        if (!p->held[number_of(p, way->locks[i])]) return way->locks[i];
    return NULL;
}

/* Goes over the rooms reached so far, and on from them. Returns whether it found a new key. */
static bool explore(playthrough *p, int *count) {
    bool found = false;
    for (int i = 0; i < *count; i++) {
        const dk_room_role *role = &p->puzzle->roles[p->queue[i]];
        for (size_t k = 0; k < role->key_count; k++) {
            found |= !p->held[number_of(p, role->keys[k])];
            p->held[number_of(p, role->keys[k])] = true;
        }
        for (int half = p->open.first[p->queue[i]]; half >= 0; half = p->open.next[half]) {
            const int to = p->open.leads_to[half];
            if (p->reached[to] || missing_key(p, &p->puzzle->ways[p->ways[half / 2]])) continue;
            p->reached[to] = true;
            p->queue[(*count)++] = to;
        }
    }
    return found;
}

/* Lists each lock that the player is left standing at, and where its key is. */
static dk_status explain_if_stuck(const playthrough *p) {
    const dk_lock_puzzle *puzzle = p->puzzle;
    char text[DK_MAX_ERROR_CAUSE];
    size_t length = 0;
    for (int edge = 0; edge < p->open.edge_count && length < sizeof text; edge++) {
        const dk_gated_way *way = &puzzle->ways[p->ways[edge]];
        const dk_lock *lock = missing_key(p, way);
        if (!lock || p->reached[way->ends[0]] == p->reached[way->ends[1]]) continue;
        length += (size_t)snprintf(
            text + length, sizeof text - length,
            "%s\"%s\" locks the way between %s and %s, and its key is in %s", length ? "; " : "",
            lock->name, name_of(puzzle, way->ends[0]).text, name_of(puzzle, way->ends[1]).text,
            name_of(puzzle, p->key_rooms[number_of(p, lock)]).text);
    }
    if (!length) return DK_OK;
    return DK_FAIL(p->err, DK_ERR_IMPOSSIBLE,
                   "%s: a key is behind its own lock, or another that cannot be opened: %s",
                   puzzle->subject, text);
}

dk_status dk_check_lock_puzzle(const dk_lock_puzzle *puzzle, int *depth, dk_arena *arena,
                               dk_error *err) {
    playthrough p = {.puzzle = puzzle, .err = err};
    p.ways = DK_NEW(arena, int, (size_t)puzzle->way_count);
    p.queue = DK_NEW(arena, int, (size_t)puzzle->room_count);
    p.reached = DK_NEW(arena, bool, (size_t)puzzle->room_count);
    if (!p.ways || !p.queue || !p.reached ||
        !dk_graph_create(&p.open, puzzle->room_count, puzzle->way_count, arena))
        return DK_FAIL_MEMORY(err);
    for (int i = 0; i < puzzle->way_count; i++) {
        if (puzzle->ways[i].secret) continue;
        p.ways[p.open.edge_count] = i;
        dk_graph_link(&p.open, puzzle->ways[i].ends[0], puzzle->ways[i].ends[1]);
    }
    dk_graph_bfs(&p.open, puzzle->room_count, puzzle->start, p.queue, depth);
    DK_TRY(find_keys(&p, depth));
    DK_TRY(check_every_lock_has_a_key(&p));

    int count = 1;
    p.reached[puzzle->start] = true;
    while (explore(&p, &count))
        if (!dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
    return explain_if_stuck(&p);
}
