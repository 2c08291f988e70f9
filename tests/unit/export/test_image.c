#include "support/support.h"

#include "delvekit/image.h"
#include "delvekit/limits.h"
#include "delvekit/rng.h"

static const dk_color red = DK_RGB(0xff0000);

/* A picture of `colors` different colours. */
static dk_image make_picture(dk_arena *arena, int colors, bool opaque) {
    dk_image image;
    dk_error err;
    assert_int_equal(dk_image_create(37, 23, arena, &image, &err), DK_OK);
    for (int i = 0; i < image.width * image.height; i++) {
        const int n = i % colors;
        image.pixels[i] = (dk_color){(uint8_t)n, (uint8_t)(n >> 8), 7, opaque ? 255 : (uint8_t)n};
    }
    return image;
}

static dk_buf encode(dk_arena *arena, const dk_image *image) {
    dk_buf png = dk_buf_in(arena);
    dk_error err;
    assert_int_equal(dk_png_write(image, &png, &err), DK_OK);
    return png;
}

static void size_is_checked_before_memory_is_taken(void **state) {
    dk_image image;
    dk_error err;
    const size_t before = dk_arena_size(*state);
    assert_int_equal(dk_image_check_size(8000, 8000, &err), DK_OK);
    assert_int_equal(dk_image_create(8001, 8000, *state, &image, &err), DK_ERR_LIMIT);
    assert_contains(err.cause, "64 million");
    assert_int_equal(dk_image_create(INT64_MAX, INT64_MAX, *state, &image, &err), DK_ERR_LIMIT);
    assert_int_equal(dk_image_create(5, 0, *state, &image, &err), DK_ERR_BAD_OPTION);
    assert_int_equal(dk_arena_size(*state), before);
}

static void colours_are_laid_over_one_another(void **state) {
    const dk_color half_blue = {0, 0, 255, 128};
    const dk_color on_red = dk_color_over(red, half_blue);
    const dk_color on_nothing = dk_color_over((dk_color){0}, half_blue);
    assert_memory_equal(&on_red, (&(dk_color){127, 0, 128, 255}), sizeof on_red);
    assert_memory_equal(&on_nothing, &half_blue, sizeof on_nothing);
}

static void copies_are_clipped_to_both_pictures(void **state) {
    const dk_image from = make_picture(*state, 800, true);
    dk_image to = make_picture(*state, 1, true);
    dk_image_fill(&to, (dk_image_box){-5, -5, 100, 100}, red);
    dk_image_blit(&to, -3, 19, &from, (dk_image_box){30, -1, 50, 50});
    for (int y = 0; y < to.height; y++)
        for (int x = 0; x < to.width; x++) {
            const dk_color *wanted = x < 4 && y >= 20 ? &dk_image_row(&from, y - 20)[x + 33] : &red;
            assert_memory_equal(&dk_image_row(&to, y)[x], wanted, sizeof *wanted);
        }
}

static void every_form_of_png_reads_back_exactly(void **state) {
    static const struct {
        int colors;
        bool opaque;
        char color_type;
    } cases[] = {{1, true, 3}, {256, true, 3}, {256, false, 3}, {257, true, 2}, {257, false, 6}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_image image = make_picture(*state, cases[i].colors, cases[i].opaque);
        const dk_buf png = encode(*state, &image);
        dk_image back;
        dk_error err;
        assert_int_equal(png.data[25], cases[i].color_type);
        assert_int_equal(dk_png_read(png.data, png.size, 1000, *state, &back, &err), DK_OK);
        assert_int_equal(back.width, image.width);
        assert_int_equal(back.height, image.height);
        assert_memory_equal(back.pixels, image.pixels, sizeof(dk_color) * 37 * 23);
    }
}

/* Runs, copies from anywhere, and noise whose rarest values need Huffman codes cut to length. */
static void scribble(dk_image *image, dk_rng *rng, uint32_t colors, bool opaque) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t at = 0; at < count;) {
        const uint64_t kind = dk_rng_below(rng, 4), reach = UINT64_C(1) << dk_rng_below(rng, 11);
        const size_t length = 1 + dk_rng_below(rng, reach), far = dk_rng_below(rng, at + 1);
        const size_t back = kind == 0 ? 1 : kind == 1 ? (size_t)image->width : kind == 2 ? far : 0;
        for (const size_t end = at + length; at < end && at < count; at++) {
            const uint64_t bits = dk_rng_next(rng);
            const uint32_t n =
                (bits % 999 ? (uint32_t)__builtin_clzll(bits | 1) : (uint32_t)bits) % colors;
            const dk_color fresh = {(uint8_t)n, (uint8_t)(n >> 8), 0, opaque ? 255 : (uint8_t)n};
            image->pixels[at] = back && back <= at ? image->pixels[at - back] : fresh;
        }
    }
}

static void any_picture_reads_back_exactly(void **state) {
    /* The widest has rows that are further apart than a match can reach. */
    static const int sides[][2] = {{1, 1}, {1, 900}, {2, 3}, {87, 40}, {600, 600}, {33000, 9}};
    dk_rng rng = dk_rng_from_seed("png");
    for (size_t round = 0; round < 6 * DK_COUNT(sides); round++) {
        dk_arena_reset(*state);
        const int *size = sides[round / 6];
        dk_image image, back;
        dk_error err;
        assert_int_equal(dk_image_create(size[0], size[1], *state, &image, &err), DK_OK);
        scribble(&image, &rng, round % 3 == 0 ? 1 : round % 3 == 1 ? 200 : 60000, round % 2);
        const dk_buf png = encode(*state, &image);
        assert_int_equal(dk_png_read(png.data, png.size, 400000, *state, &back, &err), DK_OK);
        assert_memory_equal(back.pixels, image.pixels, sizeof(dk_color) * size[0] * size[1]);
    }
}

static void large_and_damaged_files_are_refused(void **state) {
    dk_image image = make_picture(*state, 300, true);
    const dk_buf png = encode(*state, &image);
    dk_error err;
    assert_int_equal(dk_png_read(png.data, png.size, 850, *state, &image, &err), DK_ERR_LIMIT);
    for (size_t size = 0; size < png.size - 40; size += 7)
        assert_int_equal(dk_png_read(png.data, size, 851, *state, &image, &err),
                         DK_ERR_BAD_CONTENT);
}

static dk_status write_and_read(dk_arena *arena, const void *image) {
    dk_buf png = dk_buf_in(arena);
    dk_image back;
    dk_error err;
    DK_TRY(dk_png_write(image, &png, &err));
    return dk_png_read(png.data, png.size, DK_MAX_PICTURE_PIXELS, arena, &back, &err);
}

static void failed_allocations_are_survived(void **state) {
    const dk_image image = make_picture(*state, 300, false);
    assert_survives_failed_allocations(write_and_read, &image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(size_is_checked_before_memory_is_taken),
        ARENA_TEST(colours_are_laid_over_one_another),
        ARENA_TEST(copies_are_clipped_to_both_pictures),
        ARENA_TEST(every_form_of_png_reads_back_exactly),
        ARENA_TEST(any_picture_reads_back_exactly),
        ARENA_TEST(large_and_damaged_files_are_refused),
        ARENA_TEST(failed_allocations_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
