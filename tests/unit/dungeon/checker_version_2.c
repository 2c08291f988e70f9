/* What version 2 promises beyond version 1. */
#include "dungeon/checker.h"

static const char *check_numbers(const dk_dungeon *d) {
    for (size_t id = 1; id < d->room_count; id++)
        REQUIRE(d->rooms[id].cap || !d->rooms[id - 1].cap, "room numbers have no gaps");
    return NULL;
}

/* The styles that draw their own rooms always have the space for all this. */
static const char *check_floor(const dk_dungeon *d, const dk_dungeon_options *options, int z) {
    int rooms = 0, chests = 0, monsters = 0;
    for (const dk_room *room = d->rooms; room < d->rooms + d->room_count; room++)
        rooms += room->z == z;
    for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
        chests += e->at.z == z && e->kind == DK_ENTITY_CHEST;
        monsters += e->at.z == z && e->kind == DK_ENTITY_MONSTER;
    }
    REQUIRE(rooms >= 2, "a floor has two rooms or more");
    REQUIRE(options->monsters != DK_AUTO || (chests && monsters),
            "a floor has a chest and a monster");
    return NULL;
}

const char *check_version_2(const dk_dungeon *d, const dk_dungeon_options *options) {
    REQUIRE_SOUND(check_numbers(d));
    const bool designed = options->layout || options->flow || options->flow_name;
    int bosses = 0;
    for (const dk_entity *e = d->entities; e < d->entities + d->entity_count; e++) {
        bosses += e->boss;
        REQUIRE(e->kind != DK_ENTITY_EXIT || e->at.z == d->floors - 1 || designed,
                "the exit is on the last floor");
    }
    REQUIRE(options->monster.boss || bosses == (options->monsters != 0), "there is one boss");
    for (size_t i = 0; i < d->door_count && d->style == DK_STYLE_CAVE; i++)
        REQUIRE(d->doors[i].lock, "a cave has only locked gates");
    for (int z = 0; z < d->floors && d->style != DK_STYLE_PREFAB; z++)
        REQUIRE_SOUND(check_floor(d, options, z));
    return NULL;
}
