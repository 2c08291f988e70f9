#include "export/dungeon/keyed/keyed.h"

#include "export/dungeon/floor/floor_plan.h"

/* The players' view has monsters, people and keys, for a game that hides them itself. A handout
 * is read all at once, so it has only what stays put. */
static const dk_dungeon *for_handout(const dk_dungeon *dungeon, dk_arena *arena) {
    dk_dungeon *copy = DK_NEW(arena, dk_dungeon, 1);
    dk_entity *entities = DK_NEW(arena, dk_entity, dungeon->entity_count);
    if (!copy || !entities) return NULL;
    *copy = *dungeon;
    copy->entities = entities;
    copy->entity_count = 0;
    for (size_t i = 0; i < dungeon->entity_count; i++)
        if (dk_entity_is_scenery(&dungeon->entities[i]))
            entities[copy->entity_count++] = dungeon->entities[i];
    return copy;
}

/* In the players' view, the floors above this one have nothing on them. */
static int top_floor(const dk_dungeon *dungeon) {
    int top = dungeon->start.z;
    for (size_t id = 0; id < dungeon->room_count; id++)
        if (dungeon->rooms[id].z < top) top = dungeon->rooms[id].z;
    return top;
}

dk_status dk_keyed_begin(const dk_dungeon_key *key, const dk_dungeon_export_options *options,
                         dk_buf *out, dk_keyed_document *document, dk_error *err) {
    const dk_dungeon *dungeon = key->dungeon;
    const bool all = options->floor == DK_AUTO;
    *document = (dk_keyed_document){
        .key = key,
        .mapped = dungeon->player_view ? for_handout(dungeon, out->arena) : dungeon,
        .first_floor = all ? top_floor(dungeon) : options->floor,
        .last_floor = all ? dungeon->floors - 1 : options->floor,
        .out = out};
    if (!document->mapped) return DK_FAIL_MEMORY(err);
    return dk_floor_check(dungeon, document->first_floor, err);
}
