#include <stdio.h>

#include "delvekit/loot_export.h"
#include "export/loot/sprites/choose.h"
#include "export/loot/sprites/designs/scifi.h"
#include "support/support.h"

enum { SIDE = DK_LOOT_SPRITE_SIDE };

static void assert_design(const dk_design *design, const char *expected, const char *name) {
    char found[40] = "none";
    if (design) sscanf(design->words, "%39s", found);
    if (strcmp(found, expected) != 0) fail_msg("%s is drawn as %s, not %s", name, found, expected);
}

static uint64_t hash_of(const dk_image *sprite) {
    return dk_hash(sprite->pixels, sizeof *sprite->pixels * SIDE * SIDE, 0);
}

static dk_image draw_monster(const char *name, dk_arena *arena) {
    dk_image sprite;
    dk_error err;
    assert_int_equal(dk_loot_draw_monster(&(dk_loot_monster){.name = name}, arena, &sprite, &err),
                     DK_OK);
    return sprite;
}

static void assert_distinct(const uint64_t *hashes, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < i; k++)
            if (hashes[i] == hashes[k]) fail_msg("sprites %zu and %zu are the same", k, i);
}

static void monsters_look_like_their_names(void **state) {
    static const struct {
        const char *name, *type, *design, *held;
    } cases[] = {{"Thicket Spider", "undead", "spider", "none"},
                 {"cave_SPIDERS", NULL, "spider", "none"},
                 {"SpiderWizard2", NULL, "wizard", "mage"},
                 {"Goblin Thief", NULL, "goblin", "thief"},
                 {"Dragon Knight", NULL, "knight", "swordsman"},
                 {"Dusty Archer", "Skeleton", "skeleton", "archer"},
                 {"Dusty Archer", NULL, "rogue", "archer"},
                 {"Rat of the Dragon", NULL, "rat", "none"},
                 {"direwolf", NULL, "wolf", "none"},
                 {"wolfmother", NULL, "wolf", "none"},
                 {"Quill Rat", NULL, "porcupine", "none"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_design_choice choice =
            dk_choose_monster(&(dk_loot_monster){.name = cases[i].name, .type = cases[i].type});
        assert_design(choice.design, cases[i].design, cases[i].name);
        assert_design(choice.held, cases[i].held, cases[i].name);
        assert_null(choice.worn);
    }
    assert_non_null(dk_choose_monster(&(dk_loot_monster){.name = "Rat King"}).worn);
}

static void items_look_like_their_names(void **state) {
    static const char *const cases[][4] = {{"Crypt Helm", "armor", NULL, "helm"},
                                           {"Thingummy", "armor", "helm", "helm"},
                                           {"Ring Armour", "armor", NULL, "plate"},
                                           {"Copper Ring", "misc", NULL, "ring"},
                                           {"Padded Armor", "armor", NULL, "jerkin"},
                                           {"Leather Hood", "armor", NULL, "hood"},
                                           {"Sword Bow", "weapon", NULL, "bow"},
                                           {"Handcrossbow", "weapon", NULL, "crossbow"},
                                           {"Staff of Swords", "weapon", "", "staff"},
                                           {"Thingummy", "weapon", "xbw", "crossbow"},
                                           {"Thingummy", "weapon", "2ht", "spear"},
                                           {"Thingummy", "weapon", NULL, "sword"},
                                           {"Thingummy", "potion", NULL, "potion"},
                                           {"Thingummy", "misc", NULL, "pouch"},
                                           {"Gold", "misc", NULL, "coins"},
                                           {"Gold Key", "misc", NULL, "key"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_loot_base base = {.name = cases[i][0], .kind = cases[i][1], .type = cases[i][2]};
        assert_design(dk_choose_item(&base).design, cases[i][3], base.name);
    }
}

/* `kind` is NULL for monsters. */
static void assert_reached_by_every_word(const dk_design *list, const char *kind,
                                         dk_loot_sprites sprites) {
    for (const dk_design *design = list; design->drawing; design++) {
        char word[40];
        int used = 0;
        for (const char *at = design->words; sscanf(at, "%39s%n", word, &used) == 1; at += used) {
            const dk_design_choice choice =
                kind ? dk_choose_item(
                           &(dk_loot_base){.name = word, .kind = kind, .sprites = sprites})
                     : dk_choose_monster(&(dk_loot_monster){.name = word, .sprites = sprites});
            if (choice.design != design) fail_msg("another design has the word %s", word);
        }
    }
}

static void no_design_hides_another(void **state) {
    assert_reached_by_every_word(dk_humanoid_designs, NULL, DK_LOOT_FANTASY_SPRITES);
    assert_reached_by_every_word(dk_fiend_designs, NULL, DK_LOOT_FANTASY_SPRITES);
    assert_reached_by_every_word(dk_beast_designs, NULL, DK_LOOT_FANTASY_SPRITES);
    assert_reached_by_every_word(dk_vermin_designs, NULL, DK_LOOT_FANTASY_SPRITES);
    assert_reached_by_every_word(dk_oddity_designs, NULL, DK_LOOT_FANTASY_SPRITES);
    assert_reached_by_every_word(dk_weapon_designs, "weapon", DK_LOOT_FANTASY_SPRITES);
    assert_reached_by_every_word(dk_armor_designs, "armor", DK_LOOT_FANTASY_SPRITES);
    assert_reached_by_every_word(dk_treasure_designs, "misc", DK_LOOT_FANTASY_SPRITES);
    assert_reached_by_every_word(dk_scifi_monster_designs, NULL, DK_LOOT_SCIFI_SPRITES);
    assert_reached_by_every_word(dk_scifi_weapon_designs, "weapon", DK_LOOT_SCIFI_SPRITES);
    assert_reached_by_every_word(dk_scifi_armor_designs, "armor", DK_LOOT_SCIFI_SPRITES);
    assert_reached_by_every_word(dk_scifi_supply_designs, "misc", DK_LOOT_SCIFI_SPRITES);
}

static void science_fiction_is_drawn_only_where_it_is_asked_for(void **state) {
    static const char *const cases[][4] = {{"Pulse Rifle", "weapon", "rifle", "sword"},
                                           {"Thingummy", "weapon", "rifle", "sword"},
                                           {"Iron Helm", "armor", "helmet", "helm"},
                                           {"Comet Crystal", "misc", "crystal", "crystal"},
                                           {"Thingummy", "misc", "crate", "pouch"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_loot_base base = {.name = cases[i][0], .kind = cases[i][1]};
        assert_design(dk_choose_item(&base).design, cases[i][3], base.name);
        base.sprites = DK_LOOT_SCIFI_SPRITES;
        assert_design(dk_choose_item(&base).design, cases[i][2], base.name);
    }
    static const char *const monsters[][3] = {{"Hull Slime", "alien", "slime"},
                                              {"Rogue AI", NULL, "overmind"},
                                              {"Spice Smuggler", NULL, "trooper"},
                                              {"Steel Assassin", "robot", "robot"},
                                              {"Star Wizard", NULL, "wizard"}};
    for (size_t i = 0; i < DK_COUNT(monsters); i++) {
        const dk_loot_monster monster = {
            .name = monsters[i][0], .type = monsters[i][1], .sprites = DK_LOOT_SCIFI_SPRITES};
        assert_design(dk_choose_monster(&monster).design, monsters[i][2], monster.name);
    }
}

static void names_with_one_design_still_differ(void **state) {
    uint64_t hashes[300];
    for (size_t i = 0; i < DK_COUNT(hashes); i++) {
        char name[40];
        snprintf(name, sizeof name, "Frost Wolf %zu", i);
        const dk_image sprite = draw_monster(name, *state);
        hashes[i] = hash_of(&sprite);
    }
    assert_distinct(hashes, DK_COUNT(hashes));
}

static void a_word_sets_the_colour(void **state) {
    const dk_image fire = draw_monster("Fire Slime", *state);
    const dk_image frost = draw_monster("Frost Slime", *state);
    const dk_color hot = dk_image_row(&fire, 25)[24], cold = dk_image_row(&frost, 25)[24];
    assert_true(hot.r > hot.b + 50);
    assert_true(cold.b > cold.r + 30);
}

static void any_name_gets_a_sprite(void **state) {
    char long_name[5000] = "";
    for (size_t i = 0; i + 1 < sizeof long_name; i++) long_name[i] = "aB"[i > 100 && i % 2];
    const char *names[] = {"", " ", "of the", "\xff\xfe", "竜王", "12345", long_name};
    for (size_t i = 0; i < DK_COUNT(names); i++) {
        const dk_image sprite = draw_monster(names[i], *state);
        int opaque = 0;
        for (int at = 0; at < SIDE * SIDE; at++) opaque += sprite.pixels[at].a == 255;
        assert_in_range(opaque, 300, SIDE * SIDE * 3 / 4);
    }
}

static void sprites_are_the_same_everywhere(void **state) {
    const dk_image monster = draw_monster("Goblin King", *state);
    dk_image item;
    dk_error err;
    assert_int_equal(dk_loot_draw_item(&(dk_loot_base){.name = "Hazel Bow", .kind = "weapon"},
                                       &(dk_loot_named){.name = "Twang"}, *state, &item, &err),
                     DK_OK);
    assert_int_equal(hash_of(&monster) ^ hash_of(&item), UINT64_C(0xcce8cc2e16383137));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(monsters_look_like_their_names),
        ARENA_TEST(items_look_like_their_names),
        ARENA_TEST(no_design_hides_another),
        ARENA_TEST(names_with_one_design_still_differ),
        ARENA_TEST(a_word_sets_the_colour),
        ARENA_TEST(any_name_gets_a_sprite),
        ARENA_TEST(sprites_are_the_same_everywhere),
        ARENA_TEST(science_fiction_is_drawn_only_where_it_is_asked_for)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
