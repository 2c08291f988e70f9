/* The game master's notes on getting about: exits, locks and their keys, and secret doors. */
#include "adventure/key/author.h"

static const char *const directions[] = {"North",     "North-east", "East", "South-east",
                                         "South",     "South-west", "West", "North-west",
                                         "Stairs up", "Stairs down"};

static void write_room(dk_buf *out, const char *before, int room) {
    dk_buf_put(out, before);
    dk_buf_put(out, "room ");
    dk_buf_int(out, room);
}

static void write_key_rooms(const key_author *author, const dk_lock *lock, dk_buf *out) {
    const char *before = "";
    for (size_t i = 0; i < author->key_count; i++) {
        if (author->keys[i]->lock != lock) continue;
        write_room(out, before, author->keys[i]->room);
        before = " or ";
    }
}

static void write_lock(const key_author *author, const dk_lock *lock, dk_buf *out) {
    dk_buf_printf(out, "the %s key is in ", lock->name);
    write_key_rooms(author, lock, out);
}

static bool leads_to(const dk_door *door, int room) {
    for (size_t i = 0; i < door->room_count; i++)
        if (door->rooms[i] == room) return true;
    return false;
}

/* The door by which the corridor that begins at `door` enters `room`; or NULL. */
static const dk_door *far_door(const key_author *author, const dk_door *door, int room) {
    const key_place *place = &author->places[author->first_place[room]];
    for (size_t i = 0; i < place->exit_count; i++) {
        const dk_door *other = place->exits[i].door;
        bool same_corridor = other && other->room_count == door->room_count;
        for (size_t k = 0; same_corridor && k < door->room_count; k++)
            same_corridor = leads_to(other, door->rooms[k]);
        if (same_corridor) return other;
    }
    return NULL;
}

static void write_corridor(const key_author *author, const dk_door *door, dk_buf *out) {
    dk_buf_put(out, door->room_count > 2   ? ", then a corridor that forks to "
                    : door->room_count > 1 ? ", then a corridor to "
                                           : ", then a corridor that comes back");
    for (size_t i = 1; i < door->room_count; i++) {
        write_room(out, key_list_separator(i - 1, door->room_count - 1), door->rooms[i]);
        const dk_door *far = far_door(author, door, door->rooms[i]);
        if (!far || !far->lock) continue;
        dk_buf_put(out, " (locked at that end; ");
        write_lock(author, far->lock, out);
        dk_buf_char(out, ')');
    }
}

static void write_door(const key_author *author, const key_exit *way, dk_buf *out) {
    const dk_door *door = way->door;
    if (door->lock) dk_buf_put(out, "locked ");
    if (door->secret) dk_buf_put(out, "secret ");
    if (door->span > 1) dk_buf_put(out, "wide ");
    dk_buf_put(out, key_door_noun(author->dungeon));
    const bool direct = !key_has_corridors(author->dungeon);
    if (direct) write_room(out, " to ", way->to);
    if (door->lock) {
        dk_buf_put(out, " (");
        write_lock(author, door->lock, out);
        dk_buf_char(out, ')');
    }
    if (!direct) write_corridor(author, door, out);
}

/* "East"; or, where that wall has several doors, "East (northern)". */
static const char *name_exit(key_author *author, const key_place *place, const key_exit *way) {
    const char *direction = directions[way->direction];
    size_t before = 0, count = 0;
    for (const key_exit *other = place->exits; other < DK_END(place->exits, place->exit_count);
         other++) {
        if (other->direction != way->direction) continue;
        before += other < way;
        count++;
    }
    if (count == 1 || !way->door || key_is_natural(author->dungeon)) return direction;
    const char *first = key_faces_north_or_south(way) ? "west" : "north";
    const char *last = key_faces_north_or_south(way) ? "east" : "south";
    if (!before || before + 1 == count)
        return dk_key_printf(author, "%s (%sern)", direction, before ? last : first);
    if (count == 3) return dk_key_printf(author, "%s (middle)", direction);
    return dk_key_printf(author, "%s (no. %zu from the %s)", direction, before + 1, first);
}

static void note_exit(key_author *author, const key_place *place, const key_exit *way) {
    dk_buf text = dk_buf_in(author->arena);
    if (way->door) {
        write_door(author, way, &text);
    } else if (way->direction < KEY_COMPASS_POINTS) {
        write_room(&text, "tunnel to ", way->to);
    } else {
        if (way->to == way->room)
            dk_buf_put(&text, "to more of this room");
        else
            write_room(&text, "to ", way->to);
        dk_buf_printf(&text, ", on floor %d", way->z + (way->direction == KEY_UP ? -1 : 1));
    }
    dk_buf_char(&text, '.');
    dk_key_add_note(author, (dk_key_note){DK_KEY_EXITS, name_exit(author, place, way),
                                          dk_key_text(author, &text), NULL});
}

void dk_key_note_exits(key_author *author, const key_place *place) {
    const dk_dungeon *dungeon = author->dungeon;
    if (place->room == dungeon->start_room && place->z == dungeon->start.z)
        dk_key_add_note(author,
                        (dk_key_note){DK_KEY_EXITS, "Start", "the party comes in here.", NULL});
    for (size_t i = 0; i < place->exit_count; i++) note_exit(author, place, &place->exits[i]);
    if (place->room == author->way_out->room && place->z == author->way_out->at.z)
        dk_key_add_note(author,
                        (dk_key_note){DK_KEY_EXITS, "Exit", "a way out to daylight.", NULL});
}

/* "between room 2 and room 3", for each door of that lock. */
static const char *list_doors(key_author *author, const dk_lock *lock) {
    const dk_dungeon *dungeon = author->dungeon;
    dk_buf text = dk_buf_in(author->arena);
    for (size_t i = 0; i < dungeon->door_count; i++) {
        const dk_door *door = &dungeon->doors[i];
        if (door->lock != lock || door->part) continue;
        if (text.size) dk_buf_put(&text, ", and ");
        const bool swapped = door->room_count == 2 && door->rooms[1] < door->rooms[0];
        write_room(&text, "between ", door->rooms[swapped]);
        for (size_t k = 1; k < door->room_count; k++)
            write_room(&text, k == 1 ? " and " : " or ", door->rooms[k - swapped]);
    }
    return dk_key_text(author, &text);
}

/* A secret door is described on the side that is nearer the start. */
static void note_secret(key_author *author, const key_exit *way) {
    const dk_room *here = &author->rooms[way->room], *there = &author->rooms[way->to];
    if (here->hidden && !there->hidden) return;
    const bool nearer = there->hidden != here->hidden || here->depth < there->depth ||
                        (here->depth == there->depth && way->room < way->to);
    int room = way->to;
    const char *text = NULL;
    if (nearer) {
        room = way->room;
        text =
            dk_key_fill(author, dk_key_pick(author, KEYED_SECRETS, (key_lists){0}), "text", NULL);
    }
    if (!text || !dk_key_is_new(author, text, &room))
        text = dk_key_printf(author, "It works as in room %d.", room);
    const char *subject =
        dk_key_printf(author, "%s wall, to room %d", directions[way->direction], way->to);
    dk_key_add_note(author, (dk_key_note){DK_KEY_SECRETS, subject, text, NULL});
}

void dk_key_note_keys_and_secrets(key_author *author, const key_place *place) {
    for (size_t i = 0; i < place->thing_count; i++) {
        const dk_entity *key = place->things[i];
        if (key->kind != DK_ENTITY_KEY) continue;
        dk_buf text = dk_buf_in(author->arena);
        dk_buf_put(&text, dk_key_say_once(author, KEYED_KEYS, (key_lists){0}));
        const char *doors = list_doors(author, key->lock);
        dk_key_append(&text, *doors ? dk_key_printf(author, "It opens the %s%s %s.",
                                                    key_door_noun(author->dungeon),
                                                    strchr(doors, ',') ? "s" : "", doors)
                                    : "It opens nothing here.");
        dk_key_add_note(author, (dk_key_note){DK_KEY_KEYS,
                                              dk_key_printf(author, "The %s key", key->lock->name),
                                              dk_key_text(author, &text), NULL});
    }
    for (size_t i = 0; i < place->exit_count; i++)
        if (place->exits[i].door && place->exits[i].door->secret)
            note_secret(author, &place->exits[i]);
}

void dk_key_write_locks(key_author *author) {
    dk_key_lock *locks = KEY_NEW(author, dk_key_lock, author->key_count);
    author->key->locks = locks;
    for (size_t i = 0; locks && i < author->key_count; i++) {
        const dk_lock *lock = author->keys[i]->lock;
        size_t first = 0;
        while (author->keys[first]->lock != lock) first++;
        const char *doors = first == i ? list_doors(author, lock) : "";
        if (!*doors) continue;
        dk_buf rooms = dk_buf_in(author->arena);
        write_key_rooms(author, lock, &rooms);
        locks[author->key->lock_count++] = (dk_key_lock){dk_key_capitalised(author, lock->name),
                                                         doors, dk_key_text(author, &rooms)};
    }
}
