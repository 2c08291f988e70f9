/* What is said of a dungeon. The true rumours are drawn from what is really in it. */
#include "adventure/key/author.h"

enum { MAX_TRUE_FOR_PLAYERS = 3 };

typedef bool entity_test(const key_author *author, const dk_entity *entity);

static bool is_in_sight(const key_author *author, const dk_entity *entity) {
    return !author->dungeon->rooms[entity->room].hidden;
}

static bool is_lesser_monster(const key_author *author, const dk_entity *entity) {
    return entity->kind == DK_ENTITY_MONSTER && is_in_sight(author, entity) &&
           !(author->boss && strcmp(entity->name, author->boss->name) == 0);
}

static bool is_person(const key_author *author, const dk_entity *entity) {
    return entity->kind == DK_ENTITY_NPC && is_in_sight(author, entity);
}

static bool is_landmark(const key_author *author, const dk_entity *entity) {
    return entity->kind == DK_ENTITY_FURNITURE && is_in_sight(author, entity) &&
           dk_prose_list(author->prose, KEYED_RUMOURS, entity->name);
}

static bool is_trap(const key_author *author, const dk_entity *entity) {
    return entity->kind == DK_ENTITY_TRAP;
}

static bool is_key(const key_author *author, const dk_entity *entity) {
    return entity->kind == DK_ENTITY_KEY;
}

/* One of those that pass the test, or NULL. */
static const dk_entity *draw(key_author *author, entity_test *passes) {
    const dk_entity *chosen = NULL;
    uint64_t count = 0;
    for (size_t i = 0; i < author->dungeon->entity_count; i++) {
        const dk_entity *entity = &author->dungeon->entities[i];
        if (passes(author, entity) && dk_rng_chance(&author->rng, 1, ++count)) chosen = entity;
    }
    return chosen;
}

/* `room` is where it proves true, or DK_NO_ROOM for a false one. */
static void add(key_author *author, const char *list, const char *subject, int room,
                bool for_players) {
    if (!dk_prose_list(author->prose, KEYED_RUMOURS, list)) return;
    const dk_node *entry = dk_key_pick(author, KEYED_RUMOURS, (key_lists){{list}});
    const char *text = dk_key_fill(author, entry, "text", subject);
    if (!dk_key_is_new(author, text, NULL)) return;
    const char *truth =
        room == DK_NO_ROOM ? "False." : dk_key_printf(author, "True: room %d.", room);
    author->key->rumours[author->key->rumour_count++] =
        (dk_rumour){text, author->for_players ? NULL : truth, for_players};
}

static void add_common_talk(key_author *author) {
    dk_dungeon_key *key = author->key;
    if (author->boss && is_in_sight(author, author->boss))
        add(author, "boss", dk_key_definite(author, author->boss->name), author->boss->room, true);
    const dk_entity *monster = draw(author, is_lesser_monster);
    if (monster)
        add(author, "monster", dk_key_counted(author, monster->name, 1), monster->room, true);
    const dk_entity *person = draw(author, is_person);
    if (person) add(author, "person", dk_key_counted(author, person->name, 1), person->room, true);
    const dk_entity *landmark = draw(author, is_landmark);
    if (landmark && key->rumour_count < MAX_TRUE_FOR_PLAYERS)
        add(author, landmark->name, landmark->name, landmark->room, true);
    add(author, "false", author->namesake, DK_NO_ROOM, true);
    if (key->rumour_count <= MAX_TRUE_FOR_PLAYERS)
        add(author, "false", author->namesake, DK_NO_ROOM, true);
    dk_rng_shuffle(&author->rng, key->rumours, key->rumour_count, sizeof *key->rumours);
}

static void add_about_room(key_author *author, const char *list, int room) {
    add(author, list, dk_key_definite(author, author->rooms[room].name), room, false);
}

/* A room with a secret door that is not `taken`, or DK_NO_ROOM. */
static int room_with_secret(const dk_dungeon *dungeon, const int taken[2]) {
    for (size_t i = 0; i < dungeon->door_count; i++) {
        if (!dungeon->doors[i].secret) continue;
        const int *rooms = dungeon->doors[i].rooms;
        const int room = rooms[dungeon->rooms[rooms[0]].hidden];
        if (room != taken[0] && room != taken[1]) return room;
    }
    return DK_NO_ROOM;
}

/* What the party might get by asking, or for a price. No two are about one room. */
static void add_inside_knowledge(key_author *author) {
    const dk_entity *key = draw(author, is_key);
    const dk_entity *trap = draw(author, is_trap);
    const int taken[2] = {key ? key->room : DK_NO_ROOM, trap ? trap->room : DK_NO_ROOM};
    const int secret = room_with_secret(author->dungeon, taken);
    if (key) add_about_room(author, "key", key->room);
    if (trap && taken[1] != taken[0]) add_about_room(author, "trap", trap->room);
    if (secret != DK_NO_ROOM) add_about_room(author, "secret", secret);
}

void dk_key_write_rumours(key_author *author) {
    add_common_talk(author);
    if (!author->for_players) add_inside_knowledge(author);
}
