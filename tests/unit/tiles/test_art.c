#include <stdlib.h>

#include "../../../tools/tiles/sheets.h"
#include "delvekit/rng.h"
#include "export/terrain/tileset/model.h"
#include "tiles/fixtures.h"

static const char *const bundled[] = {"default", "blob"};

static void assert_same_picture(const dk_image *drawn, const dk_image *kept) {
    assert_int_equal(drawn->width, kept->width);
    assert_int_equal(drawn->height, kept->height);
    const size_t size = (size_t)kept->width * (size_t)kept->height * sizeof(dk_color);
    if (memcmp(drawn->pixels, kept->pixels, size) != 0)
        fail_msg("the sheet is not what tools/tiles draws: run `make tile-sheets`");
}

static void the_sheets_are_what_the_program_draws(void **state) {
    dk_image drawn;
    dk_error err;
    assert_int_equal(draw_default_sheet(*state, &drawn, &err), DK_OK);
    assert_same_picture(&drawn, &tiles_bundled(*state, "default")->sheet);
    assert_int_equal(draw_blob_sheet(*state, &drawn, &err), DK_OK);
    assert_same_picture(&drawn, &tiles_bundled(*state, "blob")->sheet);
}

/* The pixel `along` a side of a tile. */
static dk_color rim_pixel(const dk_tileset *set, int tile, int side, int along) {
    const dk_image_box box = dk_tileset_box(set, tile);
    const int x = side == DK_MASK_W ? 0 : side == DK_MASK_E ? box.width - 1 : along;
    const int y = side == DK_MASK_N ? 0 : side == DK_MASK_S ? box.height - 1 : along;
    return dk_image_row(&set->sheet, box.y + y)[box.x + x];
}

static int distance(dk_color a, dk_color b) {
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static void assert_sides_fade(const dk_tileset *set, const dk_tile_rule *rule, int shape) {
    for (int side = DK_MASK_N; side <= DK_MASK_W; side <<= 2) {
        if (!(dk_scheme_mask(rule->scheme, shape) & side)) continue;
        int from_ground = 0, from_own = 0;
        for (int along = 0; along < set->tile_width; along++) {
            const dk_color pixel = rim_pixel(set, rule->tiles[shape], side, along);
            from_ground += distance(pixel, set->ground->color);
            from_own += distance(pixel, rule->color);
        }
        if (from_ground >= from_own)
            fail_msg("%s: %s, shape %d, has a hard edge", set->name, rule->name, shape);
    }
}

static void a_side_that_differs_fades_into_the_ground(void **state) {
    for (size_t i = 0; i < DK_COUNT(bundled); i++) {
        const dk_tileset *set = tiles_bundled(*state, bundled[i]);
        assert_string_equal(set->alphabet, DK_TERRAIN_LETTERS);
        for (const dk_tile_rule *rule = set->rules; rule < set->rules + set->rule_count; rule++) {
            if (rule == set->ground || rule->scheme == DK_SCHEME_FIXED) continue;
            for (int shape = 0; shape < dk_scheme_shape_count(rule->scheme); shape++)
                assert_sides_fade(set, rule, shape);
        }
    }
}

static void every_letter_is_opaque(void **state) {
    for (size_t i = 0; i < DK_COUNT(bundled); i++) {
        const dk_tileset *set = tiles_bundled(*state, bundled[i]);
        dk_buf rows = dk_buf_in(*state);
        dk_rng rng = dk_rng_from_seed("opaque");
        for (int cell = 0; cell < 24 * 24; cell++) {
            dk_buf_char(&rows, set->alphabet[(cell / 53 + dk_rng_chance(&rng, 1, 4)) % 11]);
            if (cell % 24 == 23) dk_buf_char(&rows, '\n');
        }
        const dk_map *map = tiles_map(*state, set, dk_buf_text(&rows), DK_EDGE_SAME);
        dk_image picture;
        dk_error err;
        assert_int_equal(dk_map_draw(map, set, *state, &picture, &err), DK_OK);
        for (int at = 0; at < picture.width * picture.height; at++)
            assert_int_equal(picture.pixels[at].a, 255);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_sheets_are_what_the_program_draws),
        ARENA_TEST(a_side_that_differs_fades_into_the_ground),
        ARENA_TEST(every_letter_is_opaque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
