#include "delvekit/dungeon.h"

const dk_entity *dk_dungeon_boss(const dk_dungeon *dungeon) {
    int exit_room = DK_NO_ROOM;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->boss) return entity;
        if (entity->kind == DK_ENTITY_EXIT) exit_room = entity->room;
    }
    const dk_entity *strongest = NULL;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->kind == DK_ENTITY_MONSTER && entity->room == exit_room && entity->monster &&
            entity->monster->boss && (!strongest || entity->level > strongest->level))
            strongest = entity;
    }
    return strongest;
}
