#include "export/dungeon/keyed/keyed.h"

#include "export/dungeon/floor/floor_plan.h"

/* From version 2, caps are numbered after hidden rooms, and so differently in the players' view. A
 * handout leaves their numbers out, by putting them on no floor, so that all the rest are the
 * master's. */
static const dk_room *without_caps(const dk_dungeon *dungeon, dk_arena *arena) {
    dk_room *rooms = DK_NEW(arena, dk_room, dungeon->room_count);
    for (size_t id = 0; rooms && id < dungeon->room_count; id++) {
        rooms[id] = dungeon->rooms[id];
        if (rooms[id].cap && dungeon->version > 1) rooms[id].floors = 0;
    }
    return rooms;
}

/* The players' view has monsters, people and keys, for a game that hides them itself. A handout
 * is read all at once, so it has only what stays put. */
static const dk_dungeon *for_handout(const dk_dungeon *dungeon, dk_arena *arena) {
    dk_dungeon *copy = DK_NEW(arena, dk_dungeon, 1);
    dk_entity *entities = DK_NEW(arena, dk_entity, dungeon->entity_count);
    const dk_room *rooms = without_caps(dungeon, arena);
    if (!copy || !entities || !rooms) return NULL;
    *copy = *dungeon;
    copy->rooms = rooms;
    copy->entities = entities;
    copy->entity_count = 0;
    for (size_t i = 0; i < dungeon->entity_count; i++)
        if (dk_entity_is_scenery(&dungeon->entities[i]))
            entities[copy->entity_count++] = dungeon->entities[i];
    return copy;
}

dk_status dk_keyed_begin(const dk_dungeon_key *key, const dk_dungeon_export_options *options,
                         dk_buf *out, dk_keyed_document *document, dk_error *err) {
    const dk_dungeon *dungeon = key->dungeon;
    const bool all = options->floor == DK_AUTO;
    *document = (dk_keyed_document){
        .key = key,
        .mapped = dungeon->player_view ? for_handout(dungeon, out->arena) : dungeon,
        .first_floor = all ? 0 : options->floor,
        .last_floor = all ? dungeon->floors - 1 : options->floor,
        .out = out};
    if (!document->mapped) return DK_FAIL_MEMORY(err);
    return dk_floor_check(dungeon, document->first_floor, err);
}
