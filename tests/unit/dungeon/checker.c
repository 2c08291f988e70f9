/* Tiles, doors and entities; and that the options were met. */
#include "dungeon/checker.h"

#include <stdlib.h>

void *checker_array(dk_arena *arena, size_t count, size_t size) {
    void *items = dk_arena_array(arena, count, size);
    if (!items) abort();
    return items;
}

int *walk_tiles(const dk_dungeon *d, const bool *barred, dk_arena *arena) {
    int *steps = checker_array(arena, (size_t)tile_count(d), sizeof *steps);
    int *queue = malloc((size_t)tile_count(d) * sizeof *queue);
    if (!queue) abort();
    queue[0] = index_of(d, d->start);
    steps[queue[0]] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int here = queue[head], floor = d->width * d->height;
        const int stairs = d->tiles[here] == '>' ? floor : d->tiles[here] == '<' ? -floor : 0;
        const int around[] = {here - 1, here + 1, here - d->width, here + d->width, here + stairs};
        for (size_t i = 0; i < DK_COUNT(around); i++) {
            const int next = around[i];
            if (steps[next] || !is_walkable(d->tiles[next]) || (barred && barred[next])) continue;
            steps[next] = steps[here] + 1;
            queue[tail++] = next;
        }
    }
    free(queue);
    return steps;
}

static const char *check_walkable_tile(const dk_dungeon *d, int x, int y, int z) {
    REQUIRE(x > 0 && y > 0 && x < d->width - 1 && y < d->height - 1, "no floor is on the edge");
    const char *tile = d->tiles + index_of(d, (dk_point){x, y, z});
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            REQUIRE(tile[dy * d->width + dx] != ' ', "no floor is beside rock");
    REQUIRE(*tile != '>' || dk_dungeon_tile(d, x, y, z + 1) == '<', "a > has a < below it");
    REQUIRE(*tile != '<' || dk_dungeon_tile(d, x, y, z - 1) == '>', "a < has a > above it");
    return NULL;
}

static const char *check_tiles(const dk_dungeon *d, dk_arena *arena) {
    const char *tile = d->tiles;
    for (int z = 0; z < d->floors; z++) {
        bool used = false;
        for (int y = 0; y < d->height; y++)
            for (int x = 0; x < d->width; x++, tile++) {
                if (*tile == ' ' || *tile == '#') continue;
                REQUIRE(is_walkable(*tile), "every glyph is known");
                REQUIRE_SOUND(check_walkable_tile(d, x, y, z));
                used = true;
            }
        REQUIRE(used || d->player_view, "no floor is empty");
    }
    REQUIRE(dk_dungeon_tile(d, d->start.x, d->start.y, d->start.z) == '.', "the start is on floor");
    const int *steps = walk_tiles(d, NULL, arena);
    for (int i = 0; i < tile_count(d); i++)
        REQUIRE(steps[i] || !is_walkable(d->tiles[i]), "all floor is reachable");
    return NULL;
}

static const char *check_doors(const dk_dungeon *d, dk_arena *arena) {
    bool *listed = checker_array(arena, (size_t)tile_count(d), sizeof *listed);
    for (const dk_door *door = d->doors; door < d->doors + d->door_count; door++) {
        const int at = index_of(d, door->at);
        const bool faces_up = door->side == DK_NORTH || door->side == DK_SOUTH;
        const int through = faces_up ? d->width : 1, along = faces_up ? 1 : d->width;
        REQUIRE(d->tiles[at] == '+' && !listed[at], "each door has a + of its own");
        listed[at] = true;
        REQUIRE(is_walkable(d->tiles[at - through]) && is_walkable(d->tiles[at + through]),
                "a door has floor on both sides");
        REQUIRE(d->tiles[at - (door->part + 1) * along] == '#' &&
                    d->tiles[at + (door->span - door->part) * along] == '#',
                "a doorway has wall at both ends");
        REQUIRE(door->room_count >= 2, "a door leads to another room");
        REQUIRE(room_holds(&d->rooms[door->rooms[0]], door->at), "a door lists its own room first");
    }
    for (int i = 0; i < tile_count(d); i++)
        REQUIRE(listed[i] || d->tiles[i] != '+', "every + is listed");
    return NULL;
}

static bool is_solid(const dk_entity *entity) {
    return entity->kind == DK_ENTITY_CHEST || entity->kind == DK_ENTITY_FURNITURE;
}

static const char *check_entity(const dk_dungeon *d, const dk_entity *entity) {
    REQUIRE(entity->room >= 0 && (size_t)entity->room < d->room_count &&
                room_holds(&d->rooms[entity->room], entity->at),
            "an entity is in its room");
    const dk_room *room = &d->rooms[entity->room];
    const bool needed = entity->kind == DK_ENTITY_KEY || entity->kind == DK_ENTITY_EXIT;
    REQUIRE(!needed || !room->hidden, "nothing needed is hidden");
    REQUIRE(entity->kind != DK_ENTITY_MONSTER || entity->name, "a monster has a name");
    if (entity->kind != DK_ENTITY_TRAP) return NULL;
    REQUIRE(entity->room != d->start_room, "the start has no trap");
    const dk_room area = {.box = entity->trap.area, .z = entity->at.z, .floors = 1};
    const dk_box box = entity->trap.activation;
    REQUIRE(room_holds(&area, entity->at), "a trap covers its tile");
    REQUIRE(
        room_holds(room, (dk_point){box.x, box.y, room->z}) &&
            room_holds(room, (dk_point){box.x + box.width - 1, box.y + box.height - 1, room->z}),
        "a trap's activation box is in its room");
    return NULL;
}

static const char *check_entities(const dk_dungeon *d, dk_arena *arena) {
    bool *taken = checker_array(arena, (size_t)tile_count(d), sizeof *taken);
    bool *solid = checker_array(arena, (size_t)tile_count(d), sizeof *solid);
    int exits = 0;
    taken[index_of(d, d->start)] = true;
    for (const dk_entity *entity = d->entities; entity < d->entities + d->entity_count; entity++) {
        REQUIRE_SOUND(check_entity(d, entity));
        const int at = index_of(d, entity->at);
        REQUIRE(at != index_of(d, d->start), "nothing is on the start");
        if (entity->kind == DK_ENTITY_LIGHT) continue;
        REQUIRE(d->tiles[at] == '.', "an entity stands on floor");
        REQUIRE(!taken[at], "no two entities share a tile");
        taken[at] = true;
        solid[at] = is_solid(entity);
        exits += entity->kind == DK_ENTITY_EXIT;
    }
    REQUIRE(exits == 1, "there is one exit");
    const int *steps = walk_tiles(d, solid, arena);
    for (int i = 0; i < tile_count(d); i++)
        REQUIRE(steps[i] || solid[i] || !is_walkable(d->tiles[i]), "furniture blocks no way");
    return NULL;
}

static const char *check_exit_is_far(const dk_dungeon *d) {
    int deepest = 0;
    for (const dk_room *room = d->rooms; room < d->rooms + d->room_count; room++)
        if (!room->cap && !room->hidden && room->depth > deepest) deepest = room->depth;
    for (const dk_entity *entity = d->entities; entity < d->entities + d->entity_count; entity++)
        REQUIRE(entity->kind != DK_ENTITY_EXIT || 2 * d->rooms[entity->room].depth >= deepest,
                "the exit is far from the start");
    return NULL;
}

/* Whether the exit is in a node that asked for the boss, or needs a way through one. */
static bool boss_guards_exit(const dk_dungeon *d, dk_arena *arena) {
    bool *reached = checker_array(arena, d->room_count, sizeof *reached);
    reached[d->start_room] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (const dk_link *link = d->links; link < d->links + d->link_count; link++) {
            const int a = link->rooms[0], b = link->rooms[1];
            if (link->secret || reached[a] == reached[b] || d->rooms[a].boss || d->rooms[b].boss)
                continue;
            grew = reached[a] = reached[b] = true;
        }
    }
    const dk_entity *entity = d->entities;
    while (entity->kind != DK_ENTITY_EXIT) entity++;
    return !reached[entity->room];
}

int count_loops(const dk_dungeon *d) {
    /* A corridor with n doors is worth n - 1 ways, whatever links it makes. */
    double ways = 0;
    for (const dk_link *link = d->links; link < d->links + d->link_count; link++)
        if (!d->rooms[link->rooms[0]].hidden)
            ways += link->kind != DK_LINK_DOOR || (d->style != DK_STYLE_ROGUE && !link->secret);
    for (size_t i = 0; i < d->door_count && d->style == DK_STYLE_ROGUE; i++)
        ways += 1 - 1.0 / (double)d->doors[i].room_count;
    for (size_t i = 0; i < d->room_count; i++) ways -= !d->rooms[i].hidden;
    return (int)(ways + 1.01);
}

static const char *check_options_met(const dk_dungeon *d, const dk_dungeon_options *options,
                                     int locks, dk_arena *arena) {
    int rooms = 0, monsters = 0, secrets = 0;
    for (size_t i = 0; i < d->room_count; i++) rooms += !d->rooms[i].cap;
    for (size_t i = 0; i < d->link_count; i++) secrets += d->links[i].secret;
    for (const dk_entity *entity = d->entities; entity < d->entities + d->entity_count; entity++) {
        if (entity->kind != DK_ENTITY_MONSTER) continue;
        monsters++;
        REQUIRE(entity->room != d->start_room || entity->boss ||
                    (options->monsters != DK_AUTO && d->style != DK_STYLE_PREFAB),
                "the start is safe");
    }
    REQUIRE(locks == options->locks, "locks is met");
    REQUIRE(options->monsters == DK_AUTO || monsters == options->monsters, "monsters is met");
    REQUIRE_SOUND(check_monsters(d, options));
    if (options->version > 1) REQUIRE_SOUND(check_version_2(d, options));
    if (options->flow && !flow_names_its_exit(options->flow) && !boss_guards_exit(d, arena) &&
        (options->version == 1 || d->floors == 1))
        return check_exit_is_far(d);
    if (options->layout || options->flow || options->flow_name) return NULL;

    REQUIRE(d->floors == options->floors, "floors is met");
    REQUIRE(options->secrets == DK_AUTO || secrets <= options->secrets, "secrets is kept to");
    REQUIRE(options->loops == DK_AUTO || count_loops(d) <= options->loops, "loops is kept to");
    if (d->style == DK_STYLE_PREFAB)
        REQUIRE(rooms == options->rooms, "rooms is met");
    else
        REQUIRE(d->width == options->width && d->height == options->height, "the size is met");
    return check_exit_is_far(d);
}

const char *check_dungeon(const dk_dungeon *d, const dk_dungeon_options *options, dk_arena *arena) {
    int locks = 0;
    REQUIRE_SOUND(check_tiles(d, arena));
    REQUIRE_SOUND(check_doors(d, arena));
    REQUIRE_SOUND(check_entities(d, arena));
    REQUIRE_SOUND(check_rooms(d, arena));
    REQUIRE_SOUND(check_locks(d, &locks, arena));
    if (options && options->flow && !options->locks)
        REQUIRE_SOUND(check_flow(d, options->flow, arena));
    return options ? check_options_met(d, options, locks, arena) : NULL;
}
