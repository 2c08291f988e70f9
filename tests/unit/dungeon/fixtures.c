#include "dungeon/fixtures.h"

#include "delvekit/json.h"

const char *requote(dk_arena *arena, const char *json) {
    char *text = dk_arena_text(arena, json);
    assert_non_null(text);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
    return text;
}

const dk_kit *load_kit(dk_arena *arena, const char *json, dk_report *report) {
    const dk_file file = test_file(DK_KIT_FILE, requote(arena, json));
    const dk_kit *kit = NULL;
    *report = (dk_report){.arena = arena};
    dk_kit_load(&(dk_folder){"test", "test", &file, 1}, arena, report, &kit);
    return kit;
}

dk_dungeon_options kit_options(dk_arena *arena, const char *json) {
    dk_report report;
    dk_dungeon_options options = bundled_options(arena);
    options.style = DK_STYLE_PREFAB;
    options.kit = load_kit(arena, json, &report);
    if (report.count) fail_msg("%s", report.problems[0].cause);
    return options;
}

dk_dungeon *sound_dungeon(dk_arena *arena, const dk_dungeon_options *options, uint64_t seed) {
    const dk_rng rng = rng_of(seed);
    dk_dungeon *dungeon = NULL;
    dk_error err;
    if (dk_dungeon_generate(options, &rng, arena, &dungeon, &err) != DK_OK)
        fail_msg("%s: %s", trial_query(options, seed, arena), err.cause);
    dk_arena *scratch = dk_arena_scratch(arena);
    const char *broken = check_dungeon(dungeon, options, scratch);
    dk_arena_destroy(scratch);
    if (broken) fail_msg("%s: %s", trial_query(options, seed, arena), broken);
    return dungeon;
}

void assert_refused(dk_arena *arena, const dk_dungeon_options *options, dk_status status,
                    const char *part) {
    const dk_rng rng = rng_of(1);
    dk_dungeon *dungeon;
    dk_error err;
    assert_int_equal(dk_dungeon_generate(options, &rng, arena, &dungeon, &err), status);
    assert_contains(err.cause, part);
}

const char *json_of(dk_arena *arena, const dk_dungeon *dungeon) {
    dk_buf out = dk_buf_in(arena);
    dk_json_object(&out, NULL);
    dk_dungeon_write_json(dungeon, &out);
    dk_json_end_object(&out);
    return dk_buf_text(&out);
}

const dk_node *parse(dk_arena *arena, const char *json) {
    dk_buf text = dk_buf_in(arena);
    dk_buf_put(&text, json);
    return test_parse_json(&text);
}

int count_entities(const dk_dungeon *dungeon, dk_entity_kind kind) {
    int count = 0;
    for (size_t i = 0; i < dungeon->entity_count; i++) count += dungeon->entities[i].kind == kind;
    return count;
}

int count_rooms(const dk_dungeon *dungeon, const char *template_name) {
    int count = 0;
    for (size_t i = 0; i < dungeon->room_count; i++)
        count += strcmp(dk_template_name(dungeon->rooms[i].plan), template_name) == 0;
    return count;
}
