/* Writes a dungeon's key: chooses its story, and then runs each part with a stream of its own.
 * Stream names feed the seed: renaming one changes every key. */
#include <stdlib.h>

#include "adventure/key/author.h"

const char *const dk_key_topic_names[DK_KEY_TOPIC_COUNT] = {
    "Exits", "Monsters", "People", "Traps", "Contents", "Treasure", "Keys", "Secrets", "Story"};

enum { CLUES = 2 };

static const char *story_text(key_author *author, const char *field) {
    return dk_key_fill(author, author->story, field, author->namesake);
}

/* In a sentence, a title such as "Tomb of the Red Witch" needs an article, and "Grey Deeps" none.
 */
static const char *title_in_text(key_author *author) {
    const char *second_word = strchr(author->title, ' ');
    const bool is_bare = second_word && strncmp(second_word, " of ", strlen(" of ")) == 0;
    return is_bare ? dk_key_definite(author, author->title) : author->title;
}

/* Goes as far as the title. */
static dk_status begin(key_author *author, const dk_rng *rng, dk_error *err) {
    const dk_dungeon *dungeon = author->dungeon;
    if (!author->prose) return DK_FAIL(err, DK_ERR_BAD_OPTION, "a key needs a prose pack");
    if (!author->prose->keys_dungeons)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "this prose pack is only for adventures: it has no \"" PROSE_KEYED
                       "\" section");
    author->uses = DK_NEW(author->arena, unsigned, author->prose->entry_count);
    if (!author->uses) return DK_FAIL_MEMORY(err);
    author->said.arena = author->arena;
    author->rng = dk_rng_stream(rng, "key story");
    author->slots[SLOT_DUNGEON] = dk_dungeon_style_traits(dungeon->style)->title;
    author->story = dk_key_pick(author, KEYED_STORIES, (key_lists){{key_setting(dungeon)}});
    author->namesake =
        dk_key_fill(author, dk_key_pick(author, KEYED_NAMES, (key_lists){0}), "text", NULL);
    author->title = dungeon->title ? dungeon->title : story_text(author, "title");
    author->slots[SLOT_DUNGEON] = title_in_text(author);
    return author->failed ? DK_FAIL_MEMORY(err) : DK_OK;
}

/* Gives the key its dungeon, with the rooms' names and descriptions. */
static dk_status make_view(key_author *author, dk_error *err) {
    dk_dungeon *view = DK_NEW(author->arena, dk_dungeon, 1);
    if (!view) return DK_FAIL_MEMORY(err);
    *view = *author->dungeon;
    view->title = author->title;
    view->rooms = author->rooms;
    if (author->for_players) {
        DK_TRY(dk_dungeon_player_view(view, author->arena, &view, err));
        dk_room *rooms = dk_arena_alloc(author->arena, view->room_count * sizeof *rooms);
        if (!rooms) return DK_FAIL_MEMORY(err);
        for (size_t id = 0, seen = 0; id < author->dungeon->room_count; id++) {
            if (author->rooms[id].hidden) continue;
            rooms[seen] = view->rooms[seen];
            rooms[seen].name = author->rooms[id].name;
            rooms[seen++].description = author->rooms[id].description;
        }
        view->rooms = rooms;
    }
    author->key->dungeon = view;
    return DK_OK;
}

/* The chamber that is nearest that share of the way to the exit, or DK_NO_ROOM. */
static int clue_room(const key_author *author, int clue, int taken) {
    const dk_room *rooms = author->dungeon->rooms;
    const int wanted = rooms[author->way_out->room].depth * (clue + 1) / (CLUES + 1);
    int best = DK_NO_ROOM;
    for (int id = 0; id < (int)author->dungeon->room_count; id++) {
        if (id == taken || id == author->way_out->room || rooms[id].hidden || rooms[id].cap ||
            dk_key_has_tag(&rooms[id], "corridor"))
            continue;
        if (best == DK_NO_ROOM || abs(rooms[id].depth - wanted) < abs(rooms[best].depth - wanted))
            best = id;
    }
    return best;
}

static void note_story(key_author *author, const key_place *place, const int *clue_rooms) {
    static const char *const fields[CLUES] = {"first_clue", "second_clue"};
    for (int i = 0; i < CLUES; i++)
        if (place->room == clue_rooms[i] && place->z == author->rooms[place->room].z)
            dk_key_add_note(
                author, (dk_key_note){DK_KEY_STORY, "Clue", story_text(author, fields[i]), NULL});
    if (place->room == author->way_out->room && place->z == author->way_out->at.z)
        dk_key_add_note(author,
                        (dk_key_note){DK_KEY_STORY, "Goal", story_text(author, "goal"), NULL});
}

/* The notes that have been added since the last entry, in the order of their topics. */
static void take_notes(key_author *author, dk_key_entry *entry) {
    dk_key_note *notes = KEY_NEW(author, dk_key_note, author->note_count);
    entry->notes = notes;
    for (dk_key_topic topic = 0; notes && topic < DK_KEY_TOPIC_COUNT; topic++)
        for (size_t i = 0; i < author->note_count; i++)
            if (author->notes[i].topic == topic) notes[entry->note_count++] = author->notes[i];
    author->note_count = 0;
}

static void write_entries(key_author *author) {
    dk_key_entry *entry = KEY_NEW(author, dk_key_entry, author->place_count);
    author->key->entries = entry;
    author->key->entry_count = author->place_count;
    int clue_rooms[CLUES] = {clue_room(author, 0, DK_NO_ROOM)};
    clue_rooms[1] = clue_room(author, 1, clue_rooms[0]);
    for (int z = 0; z < author->dungeon->floors; z++)
        for (size_t i = 0; i < author->place_count && !author->failed; i++) {
            const key_place *place = &author->places[i];
            if (place->z != z) continue;
            *entry = (dk_key_entry){.room = place->room, .z = z};
            entry->facts = dk_key_facts(author, place);
            entry->passage = dk_key_passage(author, place);
            dk_key_note_exits(author, place);
            dk_key_note_contents(author, place);
            dk_key_note_keys_and_secrets(author, place);
            note_story(author, place, clue_rooms);
            take_notes(author, entry++);
        }
}

static const char *summarise(key_author *author) {
    const dk_dungeon *dungeon = author->dungeon;
    int lowest = INT32_MAX, highest = INT32_MIN;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_entity *entity = &dungeon->entities[i];
        if (entity->kind != DK_ENTITY_MONSTER) continue;
        if (entity->level < lowest) lowest = entity->level;
        if (entity->level > highest) highest = entity->level;
    }
    dk_buf text = dk_buf_in(author->arena);
    dk_buf_printf(&text, "The party starts in room %d, and its goal is in room %d.",
                  dungeon->start_room, author->way_out->room);
    if (lowest < highest)
        dk_buf_printf(&text, " Monsters are of levels %d to %d.", lowest, highest);
    if (lowest == highest) dk_buf_printf(&text, " Monsters are of level %d.", lowest);
    if (author->boss)
        dk_buf_printf(&text, " The boss is %s, in room %d.",
                      dk_key_definite(author, author->boss->name), author->boss->room);
    return dk_key_text(author, &text);
}

dk_status dk_dungeon_key_make(const dk_dungeon *dungeon, const dk_dungeon_key_options *options,
                              const dk_rng *rng, dk_arena *arena, dk_dungeon_key *out,
                              dk_error *err) {
    dk_dungeon_key key = {0};
    key_author author = {.dungeon = dungeon,
                         .prose = options->prose,
                         .made_with = options->made_with,
                         .for_players = options->for_players,
                         .arena = arena,
                         .key = &key,
                         .boss = dk_dungeon_boss(dungeon)};
    DK_TRY(begin(&author, rng, err));
    key.hook = story_text(&author, "hook");
    author.rooms = dk_arena_alloc(arena, dungeon->room_count * sizeof(dk_room));
    if (!author.rooms) return DK_FAIL_MEMORY(err);
    memcpy(author.rooms, dungeon->rooms, dungeon->room_count * sizeof(dk_room));
    dk_key_survey(&author);
    author.rng = dk_rng_stream(rng, "key rooms");
    dk_key_describe_rooms(&author);
    if (author.failed) return DK_FAIL_MEMORY(err);
    DK_TRY(make_view(&author, err));
    author.rng = dk_rng_stream(rng, "key rumours");
    dk_key_write_rumours(&author);

    if (!options->for_players) {
        key.history = story_text(&author, "history");
        key.summary = summarise(&author);
        dk_key_write_locks(&author);
        author.rng = dk_rng_stream(rng, "key entries");
        write_entries(&author);
        author.rng = dk_rng_stream(rng, "key wandering");
        dk_key_write_wandering(&author);
    }
    if (author.failed) return DK_FAIL_MEMORY(err);
    *out = key;
    return DK_OK;
}

dk_status dk_dungeon_key_title(const dk_dungeon *dungeon, const dk_prose *prose, const dk_rng *rng,
                               dk_arena *arena, const char **out, dk_error *err) {
    key_author author = {.dungeon = dungeon, .prose = prose, .arena = arena};
    DK_TRY(begin(&author, rng, err));
    *out = author.title;
    return DK_OK;
}
