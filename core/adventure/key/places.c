/* Sorts a dungeon's entities, doors and links into the places that they belong to. */
#include <stdlib.h>

#include "adventure/key/author.h"
#include "delvekit/text.h"

static const char *name_of(const dk_entity *entity) {
    if (entity->kind == DK_ENTITY_TRAP) return entity->trap.type;
    return entity->name ? entity->name : "";
}

static int compare_things(const void *left, const void *right) {
    const dk_entity *a = *(const dk_entity *const *)left, *b = *(const dk_entity *const *)right;
    if (a->room != b->room) return a->room - b->room;
    if (a->at.z != b->at.z) return a->at.z - b->at.z;
    if (a->kind != b->kind) return (int)a->kind - (int)b->kind;
    const int by_name = strcmp(name_of(a), name_of(b));
    return by_name ? by_name : (a > b) - (a < b);
}

static int compare_exits(const void *left, const void *right) {
    const key_exit *a = left, *b = right;
    if (a->room != b->room) return a->room - b->room;
    if (a->z != b->z) return a->z - b->z;
    if (a->direction != b->direction) return a->direction - b->direction;
    return (a->order > b->order) - (a->order < b->order);
}

static key_place *place_at(const key_author *author, int room, int z) {
    return &author->places[author->first_place[room] + (size_t)(z - author->rooms[room].z)];
}

static void list_places(key_author *author) {
    const dk_dungeon *dungeon = author->dungeon;
    author->first_place = KEY_NEW(author, size_t, dungeon->room_count);
    for (size_t id = 0; id < dungeon->room_count && !author->failed; id++) {
        author->first_place[id] = author->place_count;
        author->place_count += (size_t)dungeon->rooms[id].floors;
    }
    author->places = KEY_NEW(author, key_place, author->place_count);
    for (int id = 0; id < (int)dungeon->room_count && !author->failed; id++)
        for (int z = dungeon->rooms[id].z; z < dungeon->rooms[id].z + dungeon->rooms[id].floors;
             z++)
            *place_at(author, id, z) = (key_place){.room = id, .z = z};
}

static void move_boss_first(const key_author *author, const dk_entity **things) {
    const key_place *lair = place_at(author, author->boss->room, author->boss->at.z);
    const dk_entity **first = things + (lair->things - things);
    size_t at = 0;
    while (first[at] != author->boss) at++;
    for (; at; at--) first[at] = first[at - 1];
    first[0] = author->boss;
}

static void place_things(key_author *author) {
    const dk_dungeon *dungeon = author->dungeon;
    const dk_entity **things = KEY_NEW(author, const dk_entity *, dungeon->entity_count);
    const dk_entity **keys = KEY_NEW(author, const dk_entity *, dungeon->entity_count);
    if (author->failed) return;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        things[i] = &dungeon->entities[i];
        if (things[i]->kind == DK_ENTITY_KEY) keys[author->key_count++] = things[i];
        if (things[i]->kind == DK_ENTITY_EXIT) author->way_out = things[i];
    }
    author->keys = keys;
    qsort((void *)things, dungeon->entity_count, sizeof(const dk_entity *), compare_things);
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        key_place *place = place_at(author, things[i]->room, things[i]->at.z);
        if (!place->thing_count++) place->things = &things[i];
    }
    if (author->boss) move_boss_first(author, things);
}

/* The nearest of the eight points of the compass. */
static int bearing(dk_point from, dk_point to) {
    const int dx = to.x - from.x, dy = to.y - from.y;
    if (5 * abs(dx) <= 2 * abs(dy)) return dy <= 0 ? 0 : 4;
    if (5 * abs(dy) <= 2 * abs(dx)) return dx > 0 ? 2 : 6;
    if (dx > 0) return dy < 0 ? 1 : 3;
    return dy < 0 ? 7 : 5;
}

static size_t add_door_exits(const dk_dungeon *dungeon, const dk_door *door, key_exit *out) {
    const int beyond = door->rooms[door->room_count > 1];
    out[0] = (key_exit){door->rooms[0], door->at.z, 2 * (int)door->side, door, beyond, 0};
    if (key_has_corridors(dungeon)) return 1;
    out[1] =
        (key_exit){beyond, door->at.z, 2 * (((int)door->side + 2) % 4), door, door->rooms[0], 0};
    /* A tunnel may turn before it comes to its gate. */
    for (int end = 0; end < 2 && key_is_natural(dungeon); end++)
        out[end].direction = bearing(dungeon->rooms[out[end].room].center, door->at);
    return 2;
}

static size_t add_link_exits(const dk_dungeon *dungeon, const dk_link *link, key_exit *out) {
    if (link->kind == DK_LINK_DOOR) return 0;
    for (int end = 0; end < 2; end++) {
        const int room = link->rooms[end];
        out[end] = (key_exit){.room = room, .z = link->at.z, .to = link->rooms[!end]};
        if (link->kind == DK_LINK_STAIRS) {
            out[end].z += end;
            out[end].direction = end ? KEY_UP : KEY_DOWN;
        } else {
            out[end].direction = bearing(dungeon->rooms[room].center, link->at);
        }
    }
    return 2;
}

static void place_exits(key_author *author) {
    const dk_dungeon *dungeon = author->dungeon;
    key_exit *exits = KEY_NEW(
        author, key_exit, 2 * (dungeon->door_count + dungeon->link_count + author->place_count));
    if (author->failed) return;
    size_t count = 0;
    for (size_t i = 0; i < dungeon->door_count; i++)
        if (!dungeon->doors[i].part)
            count += add_door_exits(dungeon, &dungeon->doors[i], exits + count);
    for (size_t i = 0; i < dungeon->link_count; i++)
        count += add_link_exits(dungeon, &dungeon->links[i], exits + count);
    for (size_t i = 1; i < author->place_count; i++) {
        const key_place *lower = &author->places[i];
        if (lower[-1].room != lower->room) continue;
        exits[count++] = (key_exit){lower->room, lower->z - 1, KEY_DOWN, .to = lower->room};
        exits[count++] = (key_exit){lower->room, lower->z, KEY_UP, .to = lower->room};
    }
    /* Doors in one wall are listed from the north or the west. */
    for (size_t i = 0; i < count; i++) {
        const dk_point at = exits[i].door ? exits[i].door->at : (dk_point){0};
        exits[i].order = i + count * (size_t)(key_faces_north_or_south(&exits[i]) ? at.x : at.y);
    }
    qsort(exits, count, sizeof *exits, compare_exits);
    for (size_t i = 0; i < count; i++) {
        key_place *place = place_at(author, exits[i].room, exits[i].z);
        if (!place->exit_count++) place->exits = &exits[i];
    }
}

void dk_key_survey(key_author *author) {
    list_places(author);
    place_things(author);
    place_exits(author);
}

bool dk_key_next_group(const key_author *author, const key_place *place, dk_entity_kind kind,
                       key_group *group) {
    size_t at = group->things ? (size_t)(group->things - place->things) + group->count : 0;
    while (at < place->thing_count && place->things[at]->kind != kind) at++;
    if (at == place->thing_count) return false;
    *group = (key_group){&place->things[at], 1};
    const dk_entity *first = group->things[0];
    for (at++; at < place->thing_count && first != author->boss; at++, group->count++)
        if (place->things[at]->kind != kind ||
            strcmp(name_of(place->things[at]), name_of(first)) != 0)
            break;
    return true;
}

size_t dk_key_group_count(key_author *author, key_group group) {
    enum { MAX_JOINED = 256 }; /* Joining takes the square of this in time. */
    const dk_entity *first = group.things[0];
    if (first->water) return 1;
    if (group.count == 1 || group.count > MAX_JOINED || first->kind != DK_ENTITY_FURNITURE ||
        !dk_prose_list(author->prose, KEYED_NOUNS, first->name))
        return group.count;
    dk_point tiles[MAX_JOINED];
    for (size_t i = 0; i < group.count; i++) tiles[i] = group.things[i]->at;
    /* The tiles before `reached` belong to the patches counted so far. */
    size_t patches = 0;
    for (size_t i = 0, reached = 0; i < group.count; i++) {
        if (i == reached) {
            patches++;
            reached++;
        }
        for (size_t k = reached; k < group.count; k++) {
            const dk_point tile = tiles[k];
            if (abs(tile.x - tiles[i].x) > 1 || abs(tile.y - tiles[i].y) > 1) continue;
            tiles[k] = tiles[reached];
            tiles[reached++] = tile;
        }
    }
    return patches;
}

bool dk_key_has_tag(const dk_room *room, const char *tag) {
    return room->plan && dk_choice_find(dk_template_tags(room->plan), tag) >= 0;
}
