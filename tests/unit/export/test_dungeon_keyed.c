/* Keys, their two forms and their maps, on dungeons of random options and random kits. */
#include "support/support.h"

#include <stdio.h>

#include "adventure/key/author.h"
#include "delvekit/dungeon_export.h"
#include "dungeon/random_kit.h"
#include "dungeon/trial.h"
#include "export/dungeon/picture/drawing.h"

static const dk_dungeon_export_options every_floor = {.floor = DK_AUTO, .legend = true};

static const dk_prose *load_prose(const dk_folder *folder, dk_arena *arena) {
    dk_report report = {.arena = arena};
    const dk_prose *prose = NULL;
    assert_int_equal(dk_prose_load(folder, arena, &report, &prose), DK_OK);
    assert_int_equal(report.count, 0);
    return prose;
}

static const dk_prose *bundled_prose(dk_arena *arena) {
    const dk_folder folder = test_read_folder(arena, "data/prose/keyed");
    return load_prose(&folder, arena);
}

/* A pack with one entry in each section. */
static dk_folder least_folder(dk_arena *arena) {
    dk_file *file = DK_NEW(arena, dk_file, 1);
    assert_non_null(file);
    const dk_file seed = test_read_file(arena, "tests/fuzz/seeds/prose/keyed");
    const char *json = memchr(seed.data, '{', seed.size);
    *file = (dk_file){DK_PROSE_FILE, DK_PROSE_FILE, json, seed.size - (size_t)(json - seed.data)};
    return (dk_folder){"least", "least", file, 1};
}

static void nouns_are_counted_in_english(void **state) {
    static const struct {
        const char *noun;
        size_t count;
        const char *counted;
    } cases[] = {{"Ogre", 1, "an Ogre"},
                 {"The Pale Lich", 1, "the Pale Lich"},
                 {"The Pale Lich", 2, "two Pale Liches"},
                 {"Grey Wolf", 3, "three Grey Wolves"},
                 {"Spearman", 2, "two Spearmen"},
                 {"Shaman", 2, "two Shamans"},
                 {"Harpy", 13, "13 Harpies"},
                 {"Donkey", 2, "two Donkeys"},
                 {"Eye of Night", 2, "two Eyes of Night"},
                 {"bookshelf", 2, "two bookshelves"},
                 {"rubble", 1, "a heap of rubble"},
                 {"bones", 2, "two piles of bones"}};
    key_author author = {.prose = bundled_prose(*state), .arena = *state};
    for (size_t i = 0; i < DK_COUNT(cases); i++)
        assert_string_equal(dk_key_counted(&author, cases[i].noun, cases[i].count),
                            cases[i].counted);
}

static void tiles_of_water_that_touch_are_one_pool(void **state) {
    static const dk_point tiles[] = {{1, 1, 0}, {9, 9, 0}, {3, 2, 0}, {2, 1, 0}, {5, 2, 0}};
    key_author author = {.prose = bundled_prose(*state), .arena = *state};
    dk_entity pieces[DK_COUNT(tiles)];
    const dk_entity *things[DK_COUNT(tiles)];
    for (size_t i = 0; i < DK_COUNT(tiles); i++) {
        pieces[i] = (dk_entity){DK_ENTITY_FURNITURE, tiles[i], .name = "pool"};
        things[i] = &pieces[i];
    }
    assert_int_equal(dk_key_group_count(&author, (key_group){things, DK_COUNT(tiles)}), 3);
    pieces[0].name = "barrel";
    assert_int_equal(dk_key_group_count(&author, (key_group){things, DK_COUNT(tiles)}), 5);
}

static void faults_in_keyed_prose_are_reported_by_line(void **state) {
    static const char *const cases[][2] = {
        {"{\"keyed\":{\"keys\":[\n\"Lost in {town}.\"]}}", "nothing to fill {town} with in keys"},
        {"{\"keyed\":{\"keys\":[\n\"{A subject}\"]}}", "nothing to fill {subject} with in keys"},
        {"{\"keyed\":{\"rooms\":{\"any\":[\n{\"text\":\"Damp.\"}]}}}", "title"},
        {"{\"keyed\":\n{}}", "stories"},
        {"{\"keyed\":\n[]}", "must be an object"},
        {"\n{\"keyed\":{},\"empty\":[\"Nothing.\"]}", "quests"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_file file = test_file(DK_PROSE_FILE, cases[i][0]);
        dk_report report = {.arena = *state};
        const dk_prose *prose;
        assert_int_equal(dk_prose_load(&(dk_folder){"t", "t", &file, 1}, *state, &report, &prose),
                         DK_ERR_BAD_CONTENT);
        assert_problem(&report, true, 2, cases[i][1]);
    }
}

/* Whether the scene spells `number` in a row that starts within a tile or so of the room. */
static bool shows_number(const dk_drawing *drawing, const char *number, dk_box room) {
    const dk_scene *scene = &drawing->scene;
    const size_t length = strlen(number);
    for (size_t i = 0; i + length <= scene->instance_count; i++) {
        const dk_symbol_instance *first = &scene->instances[i];
        size_t k = 0;
        while (k < length && first[k].symbol + 1 == drawing->font.symbols[(int)number[k]] &&
               first[k].at.y == first->at.y)
            k++;
        const int x = first->at.x / DK_TILE_UNITS, y = first->at.y / DK_TILE_UNITS;
        if (k == length && x >= room.x - 1 && x < room.x + room.width && y >= room.y &&
            y <= room.y + room.height)
            return true;
    }
    return false;
}

static void assert_rooms_are_numbered(const dk_dungeon_key *key, dk_arena *arena) {
    dk_drawing drawing;
    dk_error err;
    for (size_t i = 0; i < key->entry_count; i++) {
        const dk_key_entry *entry = &key->entries[i];
        const dk_dungeon_export_options floor = {.floor = entry->z};
        if (!i || entry[-1].z != entry->z)
            assert_int_equal(
                dk_drawing_make(key->dungeon, &floor, DK_DRAWING_GRID, arena, &drawing, &err),
                DK_OK);
        char number[24];
        snprintf(number, sizeof number, "%d", entry->room);
        assert_true(shows_number(&drawing, number, key->dungeon->rooms[entry->room].box));
    }
}

static void check_key(const dk_dungeon_options *options, const dk_prose *prose, uint64_t number,
                      size_t *checked, dk_arena *arena) {
    const dk_rng rng = rng_of(number);
    dk_dungeon *dungeon;
    dk_error err;
    if (dk_dungeon_generate(options, &rng, arena, &dungeon, &err) != DK_OK) return;
    const dk_dungeon_key_options wording = {prose, .for_players = number % 5 == 0, options};
    dk_dungeon_key key;
    assert_int_equal(dk_dungeon_key_make(dungeon, &wording, &rng, arena, &key, &err), DK_OK);
    for (size_t id = 0; id < key.dungeon->room_count; id++) {
        assert_true(*key.dungeon->rooms[id].name && *key.dungeon->rooms[id].description);
        for (size_t other = 0; other < id; other++)
            assert_string_not_equal(key.dungeon->rooms[id].name, key.dungeon->rooms[other].name);
    }
    for (size_t i = 0; i < key.entry_count; i++)
        assert_true(key.entries[i].note_count && key.entries[i].notes[0].topic == DK_KEY_EXITS);
    assert_rooms_are_numbered(&key, arena);
    dk_buf out = dk_buf_in(arena);
    assert_int_equal(dk_dungeon_write_html(&key, &every_floor, &out, &err), DK_OK);
    assert_int_equal(dk_dungeon_write_markdown(&key, &every_floor, &out, &err), DK_OK);
    ++*checked;
}

static void any_dungeon_can_be_keyed_and_has_every_room_on_its_map(void **state) {
    enum { TRIALS = 240, MOST_TILES = 20000 };
    const dk_folder least = least_folder(*state);
    const dk_prose *const packs[] = {bundled_prose(*state), load_prose(&least, *state)};
    const dk_dungeon_options bundled = bundled_options(*state);
    dk_arena *scratch = dk_arena_scratch(*state);
    size_t checked = 0;
    for (uint64_t number = 0; number < TRIALS; number++) {
        dk_arena_reset(scratch);
        dk_dungeon_options options = bundled;
        options.version = 1 + (int)(number / 4 % (uint64_t)dk_dungeon_versions.latest);
        options.style = number % 4 == 3 ? DK_STYLE_PREFAB : (dk_dungeon_style)(number % 4);
        if (number % 4 == 3) options.kit = random_kit(number, scratch);
        options = trial_options(options, number);
        if (options.kit && options.width * options.height < MOST_TILES)
            check_key(&options, packs[number % 7 == 0], number, &checked, scratch);
    }
    dk_arena_destroy(scratch);
    assert_true(checked > TRIALS / 2);
}

static void monsters_have_a_letter_each_and_the_boss_has_none(void **state) {
    const dk_entity entities[] = {{DK_ENTITY_MONSTER, .name = "Grey Wolf"},
                                  {DK_ENTITY_MONSTER, .name = "Frost Wolf"},
                                  {DK_ENTITY_MONSTER, .name = "Grey Wolf"},
                                  {DK_ENTITY_MONSTER, .name = "Ogre"},
                                  {DK_ENTITY_MONSTER, .name = "鬼"},
                                  {DK_ENTITY_MONSTER, .name = "King", .boss = true},
                                  {DK_ENTITY_MONSTER, {0, 0, 1}, .name = "Bat"}};
    const dk_dungeon dungeon = {.entities = entities, .entity_count = DK_COUNT(entities)};
    const dk_monster_letters letters = dk_monster_letters_assign(&dungeon, 0);
    assert_ptr_equal(letters.boss, &entities[5]);
    for (size_t i = 0; i < DK_COUNT(entities); i++)
        assert_int_equal(dk_monster_letter(&letters, entities[i].name), "WFWGA\0"[i]);
}

typedef struct small_dungeon {
    dk_dungeon_options options;
    dk_dungeon_key_options wording;
    dk_dungeon *dungeon;
} small_dungeon;

static dk_status write_keyed(dk_arena *arena, const void *context) {
    const small_dungeon *small = context;
    const dk_rng rng = rng_of(1);
    dk_dungeon_key key;
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    DK_TRY(dk_dungeon_key_make(small->dungeon, &small->wording, &rng, arena, &key, &err));
    DK_TRY(dk_dungeon_write_markdown(&key, &every_floor, &out, &err));
    return dk_dungeon_write_html(&key, &every_floor, &out, &err);
}

static dk_status write_archive(dk_arena *arena, const void *dungeon) {
    const dk_dungeon_export_options options = {.floor = DK_AUTO, .sheet_tile_size = 4};
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    return dk_dungeon_write_tiled_zip(dungeon, &options, &out, &err);
}

static dk_status load_folder(dk_arena *arena, const void *folder) {
    dk_report report = {.arena = arena};
    const dk_prose *prose;
    return dk_prose_load(folder, arena, &report, &prose);
}

static void failed_allocations_are_survived(void **state) {
    small_dungeon small = {.options = bundled_options(*state)};
    small.options.style = DK_STYLE_PREFAB;
    small.options.rooms = 6;
    small.options.locks = 1;
    small.options.secrets = 2;
    small.options.monster.boss = "auto";
    small.wording = (dk_dungeon_key_options){bundled_prose(*state), .made_with = &small.options};
    const dk_rng rng = rng_of(1);
    dk_error err;
    assert_int_equal(dk_dungeon_generate(&small.options, &rng, *state, &small.dungeon, &err),
                     DK_OK);
    assert_survives_failed_allocations(write_keyed, &small);
    small.wording.for_players = true;
    assert_survives_failed_allocations(write_keyed, &small);
    assert_survives_failed_allocations(write_archive, small.dungeon);
    dk_dungeon_options cave = bundled_options(*state);
    cave.version = 2;
    cave.style = DK_STYLE_CAVE;
    assert_int_equal(dk_dungeon_generate(&cave, &rng, *state, &small.dungeon, &err), DK_OK);
    size_t water = 0;
    for (size_t i = 0; i < small.dungeon->entity_count; i++)
        water += small.dungeon->entities[i].water;
    assert_true(water > 0);
    assert_survives_failed_allocations(write_archive, small.dungeon);
    const dk_folder least = least_folder(*state);
    assert_survives_failed_allocations(load_folder, &least);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(nouns_are_counted_in_english),
        ARENA_TEST(tiles_of_water_that_touch_are_one_pool),
        ARENA_TEST(faults_in_keyed_prose_are_reported_by_line),
        ARENA_TEST(any_dungeon_can_be_keyed_and_has_every_room_on_its_map),
        ARENA_TEST(monsters_have_a_letter_each_and_the_boss_has_none),
        ARENA_TEST(failed_allocations_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
