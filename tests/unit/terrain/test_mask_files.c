#include "delvekit/json.h"
#include "terrain/maps.h"

typedef void mask_writer(const dk_map *map, dk_buf *out);

/* A grass map whose masks are every byte in turn, from `first`. */
static dk_map *map_of_bytes(dk_arena *arena, int width, int height, int first) {
    dk_map_builder builder;
    dk_error err;
    assert_int_equal(dk_map_builder_create(width, height, arena, &builder, &err), DK_OK);
    for (int y = 0; y < height; y++) memset(dk_map_builder_row(&builder, y), 'g', (size_t)width);
    for (int i = 0; i < width * height; i++) builder.masks[i] = (uint8_t)(first + i);
    return builder.map;
}

static void assert_reads_back(dk_arena *arena, const dk_map *map, mask_writer *write, size_t cut) {
    dk_buf out = dk_buf_in(arena);
    write(map, &out);
    const dk_file file = {.data = out.data, .size = out.size - cut};
    dk_map *copy = map_of_bytes(arena, map->width, map->height, map->masks[0] + 1);
    dk_error err;
    if (dk_map_read_masks(copy, &file, arena, &err) != DK_OK) fail_msg("%s", err.cause);
    assert_memory_equal(copy->masks, map->masks, (size_t)map->width * (size_t)map->height);
}

static void every_mask_reads_back_from_both_files(void **state) {
    static const dk_coords sizes[] = {{1, 1}, {1, 9}, {8, 1}, {17, 16}};
    for (size_t i = 0; i < DK_COUNT(sizes); i++) {
        for (int first = 0; first < 256; first++) {
            const dk_map *map = map_of_bytes(*state, sizes[i].x, sizes[i].y, first);
            for (size_t cut = 0; cut <= 1; cut++) { /* With and without the last line feed. */
                assert_reads_back(*state, map, dk_map_write_masks_binary, cut);
                assert_reads_back(*state, map, dk_map_write_masks_text, cut);
            }
            dk_arena_reset(*state);
        }
    }
}

static void every_mask_reads_back_from_json(void **state) {
    const dk_map *map = map_of_bytes(*state, 32, 8, 0);
    dk_buf out = dk_buf_in(*state);
    dk_json_object(&out, NULL);
    dk_map_write_json(map, &out);
    dk_json_end_object(&out);
    dk_map *copy = map_of_bytes(*state, 32, 8, 1);
    dk_error err;
    const dk_node *masks = dk_node_get(test_parse_json(&out), "masks");
    assert_int_equal(dk_map_read_masks_json(copy, masks, *state, &err), DK_OK);
    assert_memory_equal(copy->masks, map->masks, 256);
}

static void the_text_file_has_bit_7_first(void **state) {
    dk_buf out = dk_buf_in(*state);
    dk_map_write_masks_text(map_of_bytes(*state, 2, 1, 0xda), &out);
    assert_string_equal(dk_buf_text(&out), "1\n2\n11011010 11011011\n");
}

static void text_files_may_be_saved_any_way(void **state) {
    static const char *const variants[] = {
        "00000001 00000010\n00000011 00000100\n",
        "\357\273\2772\r\n2\r\n00000001\t00000010 \r\n00000011  00000100\r\n\r\n"};
    for (size_t i = 0; i < DK_COUNT(variants); i++) {
        dk_map *map = map_of_bytes(*state, 2, 2, 0);
        const dk_file file = test_file("masks.txt", variants[i]);
        dk_error err;
        assert_int_equal(dk_map_read_masks(map, &file, *state, &err), DK_OK);
        assert_memory_equal(map->masks, "\1\2\3\4", 4);
    }
}

static dk_status read_any(dk_arena *arena, dk_map *map, const char *text, dk_error *err) {
    const dk_file file = test_file("masks", text);
    if (text[0] != '{') return dk_map_read_masks(map, &file, arena, err);
    const dk_node *node;
    DK_TRY(dk_node_parse(text, file.size, arena, &node, err));
    return dk_map_read_masks_json(map, dk_node_get(node, "m"), arena, err);
}

static void faults_are_placed_and_leave_the_masks_alone(void **state) {
    static const struct {
        const char *text;
        int line, column;
        const char *cause;
    } faults[] = {
        {"", 1, 1, "empty"},
        {"3\n2\n", 1, 1, "3 rows and 2 columns, but the grid has 2 and 2"},
        {"2\n1\n\xff\n\xff\n", 2, 1, "2 rows and 1 columns"},
        {"2\n2\n\xff\xff\n\xff", 4, 2, "row 2 is too short"},
        {"2\n2\n\xff\xff\xff\n\xff\n", 3, 3, "expected a line feed"},
        {"2\n2\n\xff\xff\n\xff\xff\n\xff\xff\n", 5, 1, "too many rows"},
        {"2\n2\n00000000 00000000\n", 4, 1, "too few rows"},
        {"2\n2\n00000000 00000000\n00000000\n", 4, 9, "row 2 is too short"},
        {"00000000 00000000 00000000\n00000000\n", 1, 19, "row 1 is too long"},
        {"2\n2\n00000000 0000002\n00000000 00000000\n", 3, 10, "eight binary digits"},
        {"{\"m\":[[0,0]]}", 2, 1, "too few rows"},
        {"{\"m\":[[0,0],[0]]}", 2, 2, "row 2 is too short"},
        {"{\"m\":[[0,0],0]}", 2, 1, "array of masks"},
        {"{\"m\":[[0,256],[0,0]]}", 1, 2, "from 0 to 255"},
        {"{\"m\":[[0,0],[1.5,0]]}", 2, 1, "whole number"},
    };
    for (size_t i = 0; i < DK_COUNT(faults); i++) {
        dk_map *map = map_of_bytes(*state, 2, 2, 1);
        dk_error err;
        assert_int_equal(read_any(*state, map, faults[i].text, &err), DK_ERR_BAD_CONTENT);
        assert_contains(err.cause, faults[i].cause);
        if (err.line != faults[i].line || err.column != faults[i].column)
            fail_msg("\"%s\" is at %d:%d", err.cause, err.line, err.column);
        assert_memory_equal(map->masks, "\1\2\3\4", 4);
    }
}

static dk_status read_and_write(dk_arena *arena, const void *context) {
    dk_map map = *(const dk_map *)context;
    dk_error err;
    DK_TRY(read_any(arena, &map, "00000001\n", &err));
    DK_TRY(read_any(arena, &map, "1\n1\n\xff\n", &err));
    DK_TRY(read_any(arena, &map, "{\"m\":[[7]]}", &err));
    mask_writer *const writers[] = {dk_map_write_json, dk_map_write_grid, dk_map_write_masks_text,
                                    dk_map_write_masks_binary};
    for (size_t i = 0; i < DK_COUNT(writers); i++) {
        dk_buf out = dk_buf_in(arena);
        writers[i](&map, &out);
        DK_TRY(dk_buf_status(&out, &err));
    }
    return DK_OK;
}

static void reading_and_writing_survive_failed_allocations(void **state) {
    assert_survives_failed_allocations(read_and_write, map_of_bytes(*state, 1, 1, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_mask_reads_back_from_both_files),
        ARENA_TEST(every_mask_reads_back_from_json),
        ARENA_TEST(the_text_file_has_bit_7_first),
        ARENA_TEST(text_files_may_be_saved_any_way),
        ARENA_TEST(faults_are_placed_and_leave_the_masks_alone),
        ARENA_TEST(reading_and_writing_survive_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
