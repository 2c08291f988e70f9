#include "delvekit/loot_export.h"
#include "support/support.h"

static const dk_loot_monster ogre = {.name = "Ogre", .type = "giant", .level = 5};
static const dk_loot_base cap = {.name = "Cap", .kind = "armor", .has_defense = true};
static const dk_loot_item one_cap = {.base = &cap, .defense = 4};
static const dk_loot_kill kill = {
    .name = "Ogre", .monster = &ogre, .items = &one_cap, .item_count = 1};

static dk_image paint(const dk_loot_kill *kills, size_t count, dk_arena *arena) {
    dk_buf png = dk_buf_in(arena);
    dk_error err;
    dk_image image;
    assert_int_equal(dk_loot_write_png(kills, count, &png, &err), DK_OK);
    assert_int_equal(dk_png_read(png.data, png.size, 16 << 20, arena, &image, &err), DK_OK);
    return image;
}

static int pixels_of(const dk_image *image, dk_color color) {
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++)
        count += !memcmp(&image->pixels[i], &color, sizeof color);
    return count;
}

static uint64_t hash_of_name(const char *name, dk_arena *arena) {
    dk_loot_kill named = kill;
    named.name = name;
    const dk_image image = paint(&named, 1, arena);
    return dk_hash(image.pixels, sizeof *image.pixels * (size_t)(image.width * image.height), 0);
}

static void a_card_is_twice_the_size_of_its_svg(void **state) {
    dk_buf svg = dk_buf_in(*state), size = dk_buf_in(*state);
    dk_error err;
    assert_int_equal(dk_loot_write_svg(&kill, 1, &svg, &err), DK_OK);
    const dk_image image = paint(&kill, 1, *state);
    dk_buf_printf(&size, "viewBox=\"0 0 %d %d\"", image.width / 2, image.height / 2);
    assert_contains(dk_buf_text(&svg), dk_buf_text(&size));
    assert_int_equal(image.pixels[0].a, 0);
}

static void accents_and_other_alphabets_are_drawn(void **state) {
    static const char *const names[] = {"oe", "Oe", "öe", "óe",  "øe",
                                        "жe", "шe", "ωe", "竜e", "\377e"};
    uint64_t hashes[DK_COUNT(names)];
    for (size_t i = 0; i < DK_COUNT(names); i++) {
        hashes[i] = hash_of_name(names[i], *state);
        for (size_t k = 0; k < i; k++) assert_int_not_equal(hashes[i], hashes[k]);
        dk_arena_reset(*state);
    }
    assert_int_equal(hash_of_name("o\xcc\x88"
                                  "e",
                                  *state),
                     hashes[2]);
}

static void a_packs_png_keeps_its_shape_and_anything_else_gets_a_sprite(void **state) {
    const dk_color teal = DK_RGB(0x01807f);
    dk_image wide;
    dk_buf png = dk_buf_in(*state);
    dk_error err;
    assert_int_equal(dk_image_create(1000, 500, *state, &wide, &err), DK_OK);
    dk_image_fill(&wide, (dk_image_box){0, 0, 1000, 500}, teal);
    assert_int_equal(dk_png_write(&wide, &png, &err), DK_OK);
    dk_loot_monster pictured = ogre;
    pictured.picture = (dk_loot_picture){"image/png", png.data, png.size};
    dk_loot_kill shown = kill;
    shown.monster = &pictured;
    dk_image image = paint(&shown, 1, *state);
    assert_int_equal(pixels_of(&image, teal), 384 * 192);

    pictured.picture.size = 60;
    image = paint(&shown, 1, *state);
    const dk_image plain = paint(&kill, 1, *state);
    assert_memory_equal(image.pixels, plain.pixels,
                        sizeof teal * (size_t)(plain.width * plain.height));
}

static void many_kills_make_a_bounded_picture(void **state) {
    dk_loot_item items[20];
    dk_loot_kill kills[60];
    for (size_t i = 0; i < DK_COUNT(items); i++) items[i] = one_cap;
    for (size_t i = 0; i < DK_COUNT(kills); i++)
        kills[i] = (dk_loot_kill){
            .name = "Ogre", .monster = &ogre, .items = items, .item_count = DK_COUNT(items)};
    assert_in_range(paint(kills, DK_COUNT(kills), *state).height, 4000, 6000);
}

static dk_status write_card(dk_arena *arena, const void *context) {
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    return dk_loot_write_png(&kill, 1, &out, &err);
}

static void a_card_survives_failed_allocations(void **state) {
    assert_survives_failed_allocations(write_card, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_card_is_twice_the_size_of_its_svg),
        ARENA_TEST(accents_and_other_alphabets_are_drawn),
        ARENA_TEST(a_packs_png_keeps_its_shape_and_anything_else_gets_a_sprite),
        ARENA_TEST(many_kills_make_a_bounded_picture),
        ARENA_TEST(a_card_survives_failed_allocations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
