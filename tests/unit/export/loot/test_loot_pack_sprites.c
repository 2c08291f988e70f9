/* The sprites of whole packs. */
#include <stdio.h>

#include "delvekit/loot_export.h"
#include "delvekit/text.h"
#include "export/loot/sprites/choose.h"
#include "support/support.h"

typedef struct drawn_sprites {
    struct {
        const char *name;
        uint64_t hash;
    } sprites[2000];
    size_t count, guessed;
} drawn_sprites;

static void count_sprite(drawn_sprites *all, const char *name, const dk_image *sprite,
                         dk_design_choice choice) {
    const uint64_t hash =
        dk_hash(sprite->pixels, sizeof *sprite->pixels * sprite->width * sprite->height, 0);
    for (size_t i = 0; i < all->count; i++)
        if (all->sprites[i].hash == hash && !dk_name_equal(all->sprites[i].name, name))
            fail_msg("%s and %s have the same sprite", all->sprites[i].name, name);
    assert_true(all->count < DK_COUNT(all->sprites));
    all->sprites[all->count].name = name;
    all->sprites[all->count++].hash = hash;
    all->guessed += choice.guessed;
}

/* Draws every monster and all that `class_name` (or NULL for any monster) can drop. Fails if two
 * names look the same. */
static const drawn_sprites *draw_pack(const char *path, const char *class_name, dk_arena *arena) {
    const dk_folder folder = test_read_folder(arena, path);
    dk_report report = {.arena = arena};
    const dk_loot_pack *pack = NULL;
    assert_int_equal(dk_loot_load(&folder, arena, &report, &pack), DK_OK);

    drawn_sprites *all = DK_NEW(arena, drawn_sprites, 1);
    assert_non_null(all);
    dk_image sprite;
    dk_error err;
    for (size_t i = 0; i < dk_loot_monster_count(pack); i++) {
        const dk_loot_monster *monster = dk_loot_monster_at(pack, i);
        assert_int_equal(dk_loot_draw_monster(monster, arena, &sprite, &err), DK_OK);
        count_sprite(all, monster->name, &sprite, dk_choose_monster(monster));
    }

    dk_loot_options options = dk_loot_defaults();
    options.class_name = class_name;
    const dk_loot_filter filter = dk_loot_filter_defaults();
    dk_loot_odds odds;
    assert_int_equal(dk_loot_compute_odds(pack, &options, &filter, arena, &odds, &err), DK_OK);
    for (size_t i = 0; i < odds.row_count; i++) {
        const dk_loot_base *base = odds.rows[i].base;
        assert_int_equal(dk_loot_draw_item(base, NULL, arena, &sprite, &err), DK_OK);
        count_sprite(all, base->name, &sprite, dk_choose_item(base));
    }
    return all;
}

static void all_of_the_default_pack_is_recognised(void **state) {
    const drawn_sprites *all = draw_pack("data/loot/default", NULL, *state);
    assert_true(all->count >= 190);
    assert_int_equal(all->guessed, 0);
}

static void all_of_the_scifi_pack_is_recognised(void **state) {
    const drawn_sprites *all = draw_pack("data/loot/scifi", NULL, *state);
    assert_true(all->count >= 55);
    assert_int_equal(all->guessed, 0);
}

static void nearly_all_of_a_classic_set_is_recognised(void **state) {
    const drawn_sprites *all =
        draw_pack(test_outside_data(*state, "loot/data/upenn-large"), NULL, *state);
    assert_true(all->count >= 80);
    assert_in_range(all->guessed, 0, all->count / 10);
}

static void nearly_all_of_the_full_game_is_recognised(void **state) {
    const drawn_sprites *all =
        draw_pack(test_outside_data(*state, "loot/data/d2-1.12a"), "Act 5 (H) H2H C", *state);
    assert_true(all->count >= 900);
    assert_in_range(all->guessed, 0, all->count / 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(all_of_the_default_pack_is_recognised),
                                       ARENA_TEST(all_of_the_scifi_pack_is_recognised),
                                       ARENA_TEST(nearly_all_of_a_classic_set_is_recognised),
                                       ARENA_TEST(nearly_all_of_the_full_game_is_recognised)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
