/* The natural reading, and the game's own words outranking it. */
#include "delvekit/rng.h"
#include "stag/play.h"

static const char entities[] = WORLD(
    "subgraph { hall [description=`Bare boards`]"
    "  subgraph artefacts { red-potion [description=`It fizzes`] blue-potion hat lamp"
    "                       iron-key [description=`A rusty thing with teeth`] }"
    "  subgraph furniture { gate [description=`Stout, with a keyhole`] } subgraph characters { imp "
    "[description=`Small`] } }"
    "subgraph { yard subgraph artefacts { green-potion } } subgraph { east-wing } subgraph { loft }"
    "subgraph { unplaced subgraph artefacts { coin } }",
    "hall -> yard -> hall [direction=north] hall -> east-wing loft -> hall [direction=down]");

static const char actions[] =
    "{`actions`: ["
    "{`triggers`: [`drink`], `subjects`: [`red-potion`], `consumed`: [`red-potion`], `narration`: "
    "`Warm.`},"
    "{`triggers`: [`drink`], `subjects`: [`blue-potion`], `consumed`: [`blue-potion`], "
    "`narration`: `Cold.`},"
    "{`triggers`: [`unlock`], `subjects`: [`gate`, `iron-key`], `produced`: [`loft`], `narration`: "
    "`Open.`},"
    "{`triggers`: [`greet`], `subjects`: [`imp`], `produced`: [`coin`], `narration`: `A coin.`},"
    "{`triggers`: [`kick`, `walk`], `subjects`: [`imp`], `consumed`: [`health`], `narration`: "
    "`Ow.`}]}";

/* Lines that are typed in a new game, parted by semicolons; then the last reply's reason, and the
 * start of its text. */
typedef const char *const exchange[3];

static void assert_exchanges(dk_arena *arena, const dk_stag_rules *rules, const exchange *cases,
                             size_t count) {
    for (size_t i = 0; i < count; i++) {
        dk_stag_game *game = dk_stag_game_create(rules);
        dk_stag_reply reply = say(game, arena, "Ada", "");
        for (const char *at = cases[i][0]; *at; at += *at == ';') {
            const char *line = dk_arena_copy(arena, at, strcspn(at, ";"));
            const char *before = world_text(game, arena);
            reply = say(game, arena, "Ada", line);
            if (reply.reason != DK_STAG_DONE) assert_string_equal(world_text(game, arena), before);
            at += strlen(line);
            /* What carries over to the next line must be in the saved state. */
            const char *saved = state_text(game, arena);
            dk_error err;
            dk_stag_game_destroy(game);
            assert_int_equal(dk_stag_read_state(rules, saved, strlen(saved), &game, &err), DK_OK);
        }
        dk_stag_game_destroy(game);
        const char *reason = dk_stag_reason_code(reply.reason);
        if (strcmp(reason, cases[i][1]) != 0 ||
            strncmp(reply.text, cases[i][2], strlen(cases[i][2])) != 0)
            fail_msg("%s: [%s] %s", cases[i][0], reason, reply.text);
    }
}

#define ASSERT_EXCHANGES(entities, actions, cases)                                                 \
    assert_exchanges(*state, rules_of(*state, entities, actions), cases, DK_COUNT(cases))

static void names_may_be_spaced_or_partial(void **state) {
    static exchange cases[] = {
        {"take red potion", "ok", "You pick up the red-potion."},
        {"take the blue one", "ok", "You pick up the blue-potion."},
        {"pick the key up", "ok", "You pick up the iron-key."},
        {"get rusty thing", "ok", "You pick up the iron-key."},
        {"get lantern", "ok", "You pick up the lamp."},
        {"get red potion;drop potion", "ok", "You drop the red-potion."},
        {"get red potion;get potion", "ok", "You pick up the blue-potion."},
        {"get green potion", "not_here", "You see no green-potion here."},
        {"get black potion", "not_here", "You see no black potion here."},
        {"take red key", "not_here", "You see no red key here."},
        {"get teeth", "not_here", "You see no teeth here."},
        {"get pot", "not_here", "You see no pot here."},
        {"drink red potion;drink red potion", "unavailable", "You see no red-potion here."},
        {"quaff blue", "ok", "Cold."},
        {"use key on gate", "ok", "Open."},
        {"use red potion", "ok", "Warm."},
        {"use hat", "unknown_command", "You see no way"},
        {"admire lamp", "unknown_command", "I do not understand"},
        {"burn yard", "unknown_command", "You see no way"},
        {"paint yard", "unknown_command", "I do not understand"},
        {"take hat and go north", "several_commands", "One thing"}};
    ASSERT_EXCHANGES(entities, actions, cases);
}

static void anything_in_sight_can_be_examined(void **state) {
    static exchange cases[] = {{"x red", "ok", "red-potion: It fizzes"},
                               {"look at red potion", "ok", "red-potion: It fizzes"},
                               {"take key;examine it", "ok", "iron-key: A rusty"},
                               {"x teeth", "ok", "iron-key: A rusty"},
                               {"look at him", "ok", "imp: Small"},
                               {"x lamp", "ok", "You see nothing special"},
                               {"x hall", "ok", "hall: Bare boards"},
                               {"x yard", "ok", "To see more, go to the yard."},
                               {"x boards", "missing_subject", "There is no more"},
                               {"x coin", "not_here", "You see no coin here."},
                               {"look at the sky", "ok", "hall: Bare boards"},
                               {"x me", "ok", "You are carrying nothing."}};
    ASSERT_EXCHANGES(entities, actions, cases);
}

static void scenery_is_not_taken_for_the_one_thing_to_examine(void **state) {
    static exchange cases[] = {{"look at the fog", "missing_subject", "There is no more"},
                               {"examine", "ok", "Whatever it is"}};
    assert_exchanges(*state, rules_in(*state, "data/stag/default"), cases, DK_COUNT(cases));
}

static void all_spares_its_exceptions(void **state) {
    static exchange cases[] = {
        {"get all", "ok",
         "You pick up the red-potion, the blue-potion, the hat, the lamp and the iron-key."},
        {"get all except hat", "ok",
         "You pick up the red-potion, the blue-potion, the lamp and the iron-key."},
        {"take everything but the potions and the key", "ok", "You pick up the hat and the lamp."},
        {"get all potions", "ok", "You pick up the red-potion and the blue-potion."},
        {"get all;drop all apart from hat, lamp, red potion", "ok",
         "You drop the blue-potion and the iron-key."},
        {"get all except hta", "not_here", "You see no hta here."},
        {"get all except", "missing_subject", "All except what?"},
        {"get all from imp", "extra_subject", "Say \"all\""},
        {"get except hat", "missing_subject", "Get what"},
        {"get hat;drop all but it", "missing_subject", "That leaves nothing."},
        {"drop all", "missing_subject", "You are carrying nothing."},
        {"take hat, lamp and key", "ok", "You pick up the hat, the lamp and the iron-key."},
        {"get hat and red potion", "ok", "You pick up the red-potion and the hat."},
        {"take hat and gate", "not_portable", "The gate"},
        {"drink blue potion;drink all but red", "extra_subject", "Name what you want"},
        {"do not get the hat", "negated", "Then nothing"},
        {"why not get the hat", "ok", "You pick up the hat."}};
    ASSERT_EXCHANGES(entities, actions, cases);
}

static void players_go_by_name_direction_or_memory(void **state) {
    static exchange cases[] = {
        {"n", "ok", "yard"},
        {"go north;south", "ok", "hall"},
        {"n;back;back", "ok", "yard"},
        {"n;leave", "ok", "hall"},
        {"yard", "ok", "yard"},
        {"loft", "no_path", "No way leads from here to the loft. You can go to: yard"},
        {"go east", "ok", "east-wing"},
        {"go to the wing;back", "no_path", "No way leads from here to the hall."},
        {"w", "no_path", "No way leads west. You can go to: yard (north)"},
        {"up", "no_path", "No way leads up."},
        {"unlock gate;u", "ok", "loft"},
        {"back", "no_path", "You have not come from anywhere."},
        {"leave the yard", "no_path", "You are not there."},
        {"n;go back to the pub", "no_path", "No way leads from here to the pub."},
        {"n;s;walk back", "ok", "yard"},
        {"n;s;kick imp;g;g;back", "no_path", "You have not come"},
        {"exits", "ok", "You can go to: yard (north), east-wing"}};
    ASSERT_EXCHANGES(entities, actions, cases);
}

static void a_command_carries_over_to_the_next(void **state) {
    static exchange cases[] = {
        {"get potion", "missing_subject", "Which potion: red-potion or blue-potion?"},
        {"get potion;red", "ok", "You pick up the red-potion."},
        {"get potion;the blue one", "ok", "You pick up the blue-potion."},
        {"get potion;blue-potion", "ok", "You pick up the blue-potion."},
        {"get potion;red potion", "ok", "You pick up the red-potion."},
        {"get potion;rde;red", "ok", "You pick up the red-potion."},
        {"get potion;both", "ok", "You pick up the red-potion and the blue-potion."},
        {"get potion;hat", "ok", "You pick up the hat."},
        {"take hat and potion;red", "ok", "You pick up the red-potion and the hat."},
        {"get potion;north", "ok", "yard"},
        {"get potion;i;red", "ok", "You pick up the red-potion."},
        {"get potion;take hat;red", "unknown_command", "I do not understand"},
        {"drink potion", "ambiguous", "Which potion: red-potion or blue-potion?"},
        {"drink potion;blue", "ok", "Cold."},
        {"drink;red", "ok", "Warm."},
        {"look at potion;red", "ok", "red-potion: It fizzes"},
        {"get;admire hat", "unknown_command", "I do not understand"},
        {"go;yard", "ok", "yard"},
        {"tkae hat", "unknown_command", "I do not understand that. Did you mean \"take\"?"},
        {"tkae hat;yes", "ok", "You pick up the hat."},
        {"greet imp;take it", "ok", "You pick up the coin."},
        {"x hat;n;take it", "not_here", "You see no hat here."},
        {"take it", "missing_subject", "I am not sure what \"it\" means."},
        {"kick imp;again;health", "ok", "Your health is 1."},
        {"kick imp;i;again", "ok", "You are carrying nothing."},
        {"get potion;red;g", "already_held", "You already have the red-potion."},
        {"again", "missing_subject", "There is no command to repeat."}};
    ASSERT_EXCHANGES(entities, actions, cases);
}

static void speech_is_never_a_command(void **state) {
    static exchange cases[] = {
        {"say I will get the hat later", "ok", "You say, \"I will get the hat later\""},
        {"I say: \"Drink the red-potion!\"", "ok", "You say, \"Drink the red-potion!\""},
        {"Say “don’t get hat”", "ok", "You say, \"don’t get hat\""},
        {"\"get hat", "ok", "You say, \"get hat\""},
        {"'I'll get the hat", "ok", "You say, \"I'll get the hat\""},
        {"“hello”", "ok", "You say, \"hello\""},
        {"“get hat”", "ok", "You pick up the hat."},
        {"tell everyone to get the hat", "ok", "You say, \"get the hat\""},
        {"say a\nb\x1b"
         "c\xe2\x80\xa8"
         "d",
         "ok", "You say, \"a b c d\""},
        {"say hi to the imp", "extra_subject", "Only players hear what you say."},
        {"say hi to the imp;yes", "ok", "A coin."},
        {"say run to the imp", "ok", "You say"},
        {"say", "missing_subject", "Say what?"},
        {"get;say hat", "ok", "You say, \"hat\""}};
    ASSERT_EXCHANGES(entities, actions, cases);
}

static void tools_owners_and_details_are_understood(void **state) {
    static exchange cases[] = {
        {"use the key to open the gate", "ok", "Open."},
        {"use the hat to open the gate", "unknown_command", "You see no way"},
        {"get hat;open gate with hat", "unknown_command", "You see no way"},
        {"get hat;hit the imp with the hat", "ok", "Ow."},
        {"kick imp with hat", "extra_subject", "You see no way"},
        {"get hat;use hat on imp", "unknown_command", "You see no way"},
        {"put the key in the keyhole", "ok", "Open."},
        {"open the keyhole", "ok", "Open."},
        {"take the imp’s hat", "ok", "You pick up the hat."},
        {"can I have the lamp", "ok", "You pick up the lamp."},
        {"I can't kick the imp", "negated", "Then nothing"},
        {"get boards", "not_here", "You can do nothing with the boards."},
        {"drink hat", "extra_subject", "You see no way to drink the hat."},
        {"take hat. go north", "several_commands", "One thing"},
        {"hello imp", "ok", "A coin."},
        {"hey, take the hat", "ok", "You pick up the hat."},
        {"should I kick the imp?", "negated", "That is for you"},
        {"how do I unlock the gate", "negated", "That is for you"},
        {"how do I play", "ok", "Say what you want"}};
    ASSERT_EXCHANGES(entities, actions, cases);
}

static void a_name_that_is_elsewhere_gives_way_to_what_is_here(void **state) {
    static const char world[] =
        WORLD("subgraph { hall subgraph artefacts { moths [description=`A jar of moths`] rapier "
              "gin door }"
              "  subgraph furniture { cart } subgraph characters { guard [description=`Tall, with "
              "a key`] } }"
              "subgraph { unplaced subgraph artefacts { jar sword key trapdoor } }",
              "");
    static const char own[] =
        "{`actions`: [{`triggers`: [`cut`], `subjects`: [`cart`, `rapier`], `consumed`: [`cart`], "
        "`narration`: `Cut.`},"
        "{`triggers`: [`push`], `subjects`: [`cart`], `narration`: `Pushed.`},"
        "{`triggers`: [`give`], `subjects`: [`gin`, `guard`], `produced`: [`key`], `narration`: "
        "`Ta.`}]}";
    static exchange cases[] = {{"take jar", "ok", "You pick up the moths."},
                               {"cut cart with sword", "ok", "Cut."},
                               {"cut cart with key", "extra_subject", "You see no key here."},
                               {"take trapdoor", "not_here", "You see no trapdoor here."},
                               {"take key", "not_here", "You cannot get at the key."},
                               {"bribe guard with gin", "ok", "Ta."},
                               {"drink gin with guard", "unknown_command", "You see no way"},
                               {"get the key with the gin", "ok", "Ta."},
                               {"move cart", "ok", "Pushed."},
                               {"move", "missing_subject", "No way leads on"}};
    ASSERT_EXCHANGES(world, own, cases);
}

static void paths_without_directions_go_by_their_names(void **state) {
    static const char world[] =
        WORLD("subgraph { hall [description=`A lane leads to the sea, past an oak`] } subgraph { "
              "wine-cellar }"
              "subgraph { crypt } subgraph { attic } subgraph { beach [description=`Sand, by the "
              "sea and a hut`] }",
              "hall -> wine-cellar -> hall -> attic -> hall -> beach wine-cellar -> crypt");
    static exchange cases[] = {{"down", "ok", "wine-cellar"},
                               {"descend;d", "ok", "crypt"},
                               {"d;up", "missing_subject", "Go where: hall or crypt?"},
                               {"climb the stairs", "ok", "attic"},
                               {"u;u", "no_path", "No way leads up."},
                               {"climb the oak", "no_path", "No way leads from here to the oak."},
                               {"go to the sea", "ok", "beach"},
                               {"go to the hut", "no_path", "No way leads from here to the hut."}};
    ASSERT_EXCHANGES(world, NO_ACTIONS, cases);
}

static void the_games_own_words_come_first(void **state) {
    static const char world[] = WORLD(
        "subgraph { hall subgraph artefacts { map it all north potion red-potion pill help oil } }"
        "subgraph { back subgraph artefacts { water } } subgraph { yard }",
        "hall -> back -> hall hall -> yard [direction=n]");
    static const char own[] =
        "{`actions`: [{`triggers`: [`say`], `narration`: `Echo.`}, {`triggers`: [`i`, `who`], "
        "`narration`: `Own.`},"
        "{`triggers`: [`oil`], `subjects`: [`map`], `consumed`: [`map`], `narration`: `Ruined.`},"
        "{`triggers`: [`take`], `subjects`: [`pill`, `water`], `narration`: `Gulp.`}]}";
    static exchange cases[] = {{"say hello", "ok", "Echo."},
                               {"shout hello", "ok", "You say, \"hello\""},
                               {"i", "ok", "Own."},
                               {"who", "ok", "Own."},
                               {"get map;get it", "ok", "You pick up the it."},
                               {"get all", "ok", "You pick up the all."},
                               {"north", "unknown_command", "I do not understand"},
                               {"help", "unknown_command", "I do not understand that. Try \"h\""},
                               {"go back", "ok", "back"},
                               {"get red potion", "ok", "You pick up the potion."},
                               {"take pill", "unavailable", "That needs"},
                               {"oil it", "extra_subject", "You see no way"},
                               {"pick up the oil", "ok", "You pick up the oil."},
                               {"take map", "ok", "You pick up the map."}};
    ASSERT_EXCHANGES(world, own, cases);
}

/* None of these words is one that read.c makes a correction for. */
static void what_works_strictly_works_alike(void **state) {
    static const char *const words[] = {
        "get",  "drop",       "goto",        "look", "inv",   "drink",    "unlock", "greet",
        "kick", "red-potion", "blue-potion", "hat",  "lamp",  "iron-key", "gate",   "imp",
        "yard", "hall",       "take",        "go",   "up",    "down",     "all",    "and",
        "the",  "to",         "with",        "back", "north", "again",    "help",   "give",
        "i",    "use",        "yes",         "from", "xyzzy", "leave"};
    dk_stag_game *game = dk_stag_game_create(rules_of(*state, entities, actions));
    dk_arena *arena = dk_arena_scratch(*state);
    dk_rng rng = dk_rng_from_seed("strictly");
    int worked = 0;
    for (int round = 0; round < 20000; round++) {
        dk_arena_reset(arena);
        dk_buf command = dk_buf_in(arena);
        for (uint64_t count = 1 + dk_rng_below(&rng, 4); count; count--)
            dk_buf_printf(&command, "%s ", words[dk_rng_below(&rng, DK_COUNT(words))]);
        dk_stag_game *strict = dk_stag_game_clone(game);
        const dk_stag_reply was = say_strictly(strict, arena, "Ada", dk_buf_text(&command));
        const dk_stag_reply is = say(game, arena, "Ada", command.data);
        if (was.reason == DK_STAG_DONE) {
            if (strcmp(was.text, is.text) != 0) fail_msg("%s: %s", command.data, is.text);
            assert_string_equal(world_text(game, arena), world_text(strict, arena));
            worked++;
        }
        dk_stag_game_destroy(strict);
    }
    assert_true(worked > 1000);
    dk_stag_game_destroy(game);
}

static void a_crowded_room_goes_by_whole_names(void **state) {
    dk_buf world = dk_buf_in(*state);
    dk_buf_put(&world, "digraph { subgraph locations { subgraph { hall subgraph artefacts {");
    for (int i = 0; i < 600; i++) dk_buf_printf(&world, " pebble-%d", i);
    dk_buf_put(&world, "}}}}");
    static exchange cases[] = {{"take pebble 599", "ok", "You pick up the pebble-599."},
                               {"take 7", "not_here", "You see no 7 here."},
                               {"get all but pebble 3;get all", "ok", "You pick up the pebble-3."}};
    ASSERT_EXCHANGES(dk_buf_text(&world), NO_ACTIONS, cases);
}

static dk_status talk(dk_arena *arena, const void *rules) {
    static const char *const lines[] = {
        "Bo: look",           "Ada: tkae all", "Ada: yes",   "Ada: give potion to Bo", "Ada: red",
        "Ada: tell Bo hello", "Ada: again",    "Ada: north", "Ada: drop hat and lamp"};
    dk_stag_game *game = dk_stag_game_create(rules);
    dk_status status = DK_OK;
    dk_stag_reply reply = {0};
    for (size_t i = 0; i < DK_COUNT(lines) && status == DK_OK; i++) {
        const dk_stag_input input = dk_stag_split_line(lines[i], strlen(lines[i]));
        const int64_t turn = dk_stag_game_turn(game);
        dk_error err;
        status = dk_stag_play(game, &input, &(dk_stag_play_options){.with_sights = true}, arena,
                              &reply, &err);
        if (status != DK_OK) assert_int_equal(dk_stag_game_turn(game), turn);
    }
    if (status == DK_OK) assert_int_equal(reply.turn, 6);
    dk_stag_game_destroy(game);
    return status;
}

static void reading_survives_failed_allocations(void **state) {
    assert_survives_failed_allocations(talk, rules_of(*state, entities, actions));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(names_may_be_spaced_or_partial),
        ARENA_TEST(anything_in_sight_can_be_examined),
        ARENA_TEST(scenery_is_not_taken_for_the_one_thing_to_examine),
        ARENA_TEST(all_spares_its_exceptions),
        ARENA_TEST(players_go_by_name_direction_or_memory),
        ARENA_TEST(a_command_carries_over_to_the_next),
        ARENA_TEST(speech_is_never_a_command),
        ARENA_TEST(tools_owners_and_details_are_understood),
        ARENA_TEST(a_name_that_is_elsewhere_gives_way_to_what_is_here),
        ARENA_TEST(paths_without_directions_go_by_their_names),
        ARENA_TEST(the_games_own_words_come_first),
        ARENA_TEST(what_works_strictly_works_alike),
        ARENA_TEST(a_crowded_room_goes_by_whole_names),
        ARENA_TEST(reading_survives_failed_allocations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
