#include <expat.h>

#include "delvekit/loot_export.h"
#include "support/support.h"

static const dk_loot_monster ogre = {.name = "Ogre", .type = "giant", .level = 5};
static const dk_loot_base cap = {.name = "Cap", .kind = "armor", .has_defense = true};
static const dk_loot_base gold = {.name = "Gold", .kind = "misc"};
static const dk_loot_base pike = {
    .name = "Pike", .kind = "weapon", .hands = 2, .min_damage = 4, .max_damage = 9};
static const dk_loot_modifier sturdy = {
    .kind = DK_LOOT_PREFIX, .name = "Sturdy", .stat = "Toughness %"};
static const dk_loot_stat stat = {&sturdy, 24};
static const dk_loot_item items[] = {{.base = &cap, .defense = 4, .stats = &stat, .stat_count = 1},
                                     {.base = &gold, .quantity = 17},
                                     {.base = &pike}};
static const dk_loot_kill rich_kill = {
    .name = "Ogre", .monster = &ogre, .level = 5, .items = items, .item_count = DK_COUNT(items)};

/* Fails unless the picture is well-formed XML. */
static const char *svg_of(const dk_loot_kill *kills, size_t count, dk_arena *arena) {
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    assert_int_equal(dk_loot_write_svg(kills, count, &out, &err), DK_OK);
    XML_Parser parser = XML_ParserCreate(NULL);
    const enum XML_Status status = XML_Parse(parser, out.data, (int)out.size, true);
    XML_ParserFree(parser);
    assert_int_equal(status, XML_STATUS_OK);
    return dk_buf_text(&out);
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) count++;
    return count;
}

static void a_card_has_names_and_stats(void **state) {
    const char *svg = svg_of(&rich_kill, 1, *state);
    const char *lines[] = {">Ogre<",
                           ">Level 5 · Giant<",
                           ">Sturdy Cap<",
                           ">Defense: 4<",
                           ">+24% Toughness<",
                           ">Gold × 17<",
                           ">Two-handed Damage: 4 – 9<",
                           "<title>Ogre dropped Sturdy Cap, Gold × 17, Pike</title>"};
    for (size_t i = 0; i < DK_COUNT(lines); i++) assert_contains(svg, lines[i]);
    assert_int_equal(occurrences(svg, "<use "), 4);
}

static void a_quality_colours_the_name_unless_too_dark(void **state) {
    dk_loot_quality quality = {.name = "fine", .color = "#ff8800"};
    const dk_loot_item item = {.base = &cap, .quality = &quality};
    const dk_loot_kill kill = {.name = "gear", .items = &item, .item_count = 1};
    assert_contains(svg_of(&kill, 1, *state), "fill=\"#ff8800\" font-family");
    quality.color = "#000080";
    const char *svg = svg_of(&kill, 1, *state);
    assert_contains(svg, "stroke=\"#000080\"");
    assert_null(strstr(svg, "fill=\"#000080\" font-family"));
}

static void an_empty_class_is_a_chest_with_nothing(void **state) {
    const char *svg = svg_of(&(dk_loot_kill){.name = "gems"}, 1, *state);
    assert_contains(svg, ">OPENED<");
    assert_contains(svg, ">Nothing this time<");
}

static void what_is_left_out_is_counted(void **state) {
    enum { KILLS = DK_MAX_LOOT_CARD_KILLS + 7, ITEMS = DK_MAX_LOOT_CARD_ITEMS + 3 };
    dk_loot_item many[ITEMS];
    dk_loot_kill kills[KILLS];
    for (size_t i = 0; i < ITEMS; i++) many[i] = items[0];
    for (size_t i = 0; i < KILLS; i++)
        kills[i] =
            (dk_loot_kill){.name = "Ogre", .monster = &ogre, .items = many, .item_count = ITEMS};
    const char *svg = svg_of(kills, KILLS, *state);
    assert_int_equal(occurrences(svg, ">and 3 more<"), DK_MAX_LOOT_CARD_KILLS);
    assert_contains(svg, ">and 7 more kills<");
    assert_int_equal(occurrences(svg, "<g id="), 2);
}

static void hostile_text_stays_text(void **state) {
    const char *text =
        "]]></text><script a='\"'>&\x01\xff\xc3 竜竜竜竜竜竜竜竜竜竜竜竜竜竜竜竜竜竜";
    const dk_loot_monster monster = {.name = text, .type = text};
    const dk_loot_base base = {.name = text, .kind = text};
    const dk_loot_modifier modifier = {.kind = DK_LOOT_SUFFIX, .name = text, .stat = text};
    const dk_loot_item item = {.base = &base,
                               .quality = &(dk_loot_quality){text, text, 0},
                               .named = &(dk_loot_named){.name = text, .set = text},
                               .stats = &(dk_loot_stat){&modifier, -3},
                               .stat_count = 1};
    const dk_loot_kill kill = {.name = text, .monster = &monster, .items = &item, .item_count = 1};
    const char *svg = svg_of(&kill, 1, *state);
    assert_null(strstr(svg, "<script"));
    assert_contains(svg, ">-3 ]]&gt;&lt;/text&gt;");
    assert_contains(svg, "…</text>");
}

static void a_picture_is_embedded_once_and_within_the_limit(void **state) {
    dk_loot_monster pictured = ogre;
    pictured.picture = (dk_loot_picture){"image/gif", "GIF89a", 6};
    dk_loot_base huge = cap;
    huge.picture = (dk_loot_picture){"image/png", DK_NEW(*state, char, DK_MAX_LOOT_PICTURE_BYTES),
                                     DK_MAX_LOOT_PICTURE_BYTES};
    const dk_loot_item item = {.base = &huge};
    const dk_loot_kill kill = {
        .name = "Ogre", .monster = &pictured, .items = &item, .item_count = 1};
    const char *svg = svg_of((dk_loot_kill[]){kill, kill}, 2, *state);
    assert_contains(svg, "href=\"data:image/gif;base64,R0lGODlh\"");
    assert_int_equal(occurrences(svg, "<image "), 1);
    assert_int_equal(occurrences(svg, "<g id="), 1);
}

static dk_status write_card(dk_arena *arena, const void *kill) {
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    return dk_loot_write_svg(kill, 1, &out, &err);
}

static void a_card_survives_failed_allocations(void **state) {
    assert_survives_failed_allocations(write_card, &rich_kill);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(a_card_has_names_and_stats),
                                       ARENA_TEST(a_quality_colours_the_name_unless_too_dark),
                                       ARENA_TEST(an_empty_class_is_a_chest_with_nothing),
                                       ARENA_TEST(what_is_left_out_is_counted),
                                       ARENA_TEST(hostile_text_stays_text),
                                       ARENA_TEST(a_picture_is_embedded_once_and_within_the_limit),
                                       ARENA_TEST(a_card_survives_failed_allocations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
