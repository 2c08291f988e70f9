#include "dungeon/styles/prefab/read_roles.h"

#include <stdio.h>

#include "dungeon/flow/room_data.h"

typedef struct room_label {
    char text[24];
} room_label;

static room_label label_of(int index) {
    room_label label;
    snprintf(label.text, sizeof label.text, "layout[%d]", index);
    return label;
}

dk_status dk_read_joint_lock(const dk_node *joint, int index, dk_lock_set *locks,
                             dk_piece_join *join, dk_error *err) {
    const dk_node *name = dk_node_get(joint, "lock");
    if (!name) return DK_OK;
    if (join->kind == DK_JOINT_STAIRS)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "layout[%d]: stairs have no door to lock", index);
    return dk_lock_set_read(locks, name, label_of(index).text, &join->lock, err);
}

/* For `exit` and `boss`, which one room at most may be. */
static dk_status read_title(const dk_node *room, int index, const char *key, int *holder, bool *out,
                            dk_error *err) {
    const dk_node *flag = dk_node_get(room, key);
    if (flag && flag->type != DK_NODE_BOOL)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "layout[%d]: %s must be true or false", index, key);
    *out = flag && flag->text[0] == 't';
    if (*out && *holder != DK_NONE)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "layout[%d] and layout[%d] cannot both be the %s",
                       *holder, index, key);
    if (*out) *holder = index;
    return DK_OK;
}

static dk_status read_notes(const dk_node *room, int index, dk_lock_set *locks, dk_room_role *role,
                            dk_error *err) {
    const dk_node *node = dk_node_get(room, "node"), *keys = dk_node_get(room, "keys");
    if (!node && !keys && !dk_node_get(room, "data")) return DK_OK;
    const room_label where = label_of(index);
    if (node && (!node->length || node->length > DK_MAX_KIT_NAME_BYTES))
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s: node must be text of 1 to %d bytes", where.text,
                       DK_MAX_KIT_NAME_BYTES);
    if (node && !(role->node = dk_arena_text(locks->arena, node->text))) return DK_FAIL_MEMORY(err);
    /* It may be a template's data and a node's together. */
    DK_TRY(dk_room_data_read(room, where.text, 2 * DK_MAX_KIT_DATA_BYTES, locks->arena, &role->data,
                             err));
    return dk_lock_set_read_list(locks, keys, where.text, &role->keys, &role->key_count, err);
}

/* Both rooms may list a joint, and what either says of it holds. */
static dk_status merge_joins(const dk_prefab_layout *layout, dk_gated_way *ways, const int *ids,
                             dk_error *err) {
    int *doors = DK_NEW(layout->arena, int, (size_t)layout->join_count);
    if (!doors) return DK_FAIL_MEMORY(err);
    dk_hash_table seen = {.arena = layout->arena};
    for (int i = 0; i < layout->join_count; i++) {
        const dk_piece_join *join = &layout->joins[i];
        /* The sum of a joint's two tiles tells it from every other. */
        const dk_point sum = dk_plus(join->at[0], join->at[1]);
        const uint64_t hash = dk_hash(&sum, sizeof sum, 0);
        dk_hash_probe probe = dk_hash_table_probe(&seen, hash);
        dk_hash_value first = {.index = (size_t)i};
        if (!dk_hash_probe_next(&probe, &first) && !dk_hash_table_add(&seen, hash, first))
            return DK_FAIL_MEMORY(err);
        doors[i] = (int)first.index;
        dk_gated_way *way = &ways[doors[i]];
        const bool other_lock = join->lock && way->lock_count && way->locks[0] != join->lock;
        way->ends[0] = join->pieces[0];
        way->ends[1] = join->pieces[1];
        way->secret |= join->secret;
        if (join->lock) way->locks = &join->lock;
        way->lock_count = !!way->locks;
        if (other_lock || (way->secret && way->lock_count))
            return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "layout: the door between rooms %d and %d %s",
                           ids[way->ends[0]], ids[way->ends[1]],
                           other_lock ? "has a different lock in each room's joints"
                                      : "cannot be both secret and locked");
    }
    for (int i = 0; i < layout->join_count; i++) ways[i] = ways[doors[i]];
    return DK_OK;
}

dk_status dk_read_roles(dk_prefab_layout *layout, const dk_node *rooms, const int *ids,
                        dk_lock_set *locks, dk_error *err) {
    dk_room_role *roles = DK_NEW(layout->arena, dk_room_role, rooms->count);
    if (!roles) return DK_FAIL_MEMORY(err);
    int exit_room = DK_NONE, boss_room = DK_NONE;
    for (int i = 0; i < layout->piece_count; i++) {
        DK_TRY(read_title(&rooms->items[i], i, "exit", &exit_room, &roles[i].exit, err));
        DK_TRY(read_title(&rooms->items[i], i, "boss", &boss_room, &roles[i].boss, err));
        DK_TRY(read_notes(&rooms->items[i], i, locks, &roles[i], err));
        layout->pieces[i].role = &roles[i];
    }
    if (boss_room == layout->start)
        return DK_FAIL(
            err, DK_ERR_IMPOSSIBLE,
            "layout: room %d is the start, which holds no monster, so it cannot be the boss",
            ids[boss_room]);
    if (!locks->count && exit_room == DK_NONE) return DK_OK;

    dk_gated_way *ways = DK_NEW(layout->arena, dk_gated_way, (size_t)layout->join_count);
    int *depths = DK_NEW(layout->arena, int, rooms->count);
    if (!ways || !depths) return DK_FAIL_MEMORY(err);
    DK_TRY(merge_joins(layout, ways, ids, err));
    const dk_lock_puzzle puzzle = {.subject = "layout",
                                   .locks = locks,
                                   .roles = roles,
                                   .ids = ids,
                                   .ways = ways,
                                   .room_count = layout->piece_count,
                                   .way_count = layout->join_count,
                                   .start = layout->start};
    return dk_check_lock_puzzle(&puzzle, depths, layout->arena, err);
}
