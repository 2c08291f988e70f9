/* Flows of every shape are built, by every kit that can; and running out of memory. */
#include "dungeon/fixtures.h"
#include "dungeon/random_flow.h"
#include "dungeon/random_kit.h"

static void assert_trial(dk_arena *arena, const dk_dungeon_options *options, uint64_t number,
                         int most_nodes) {
    dk_arena *scratch = dk_arena_scratch(arena);
    const trial_result result = run_flow_trial(*options, number, most_nodes, scratch);
    if (result.broken) fail_msg("flow trial %d: %s", (int)number, result.broken);
    dk_arena_destroy(scratch);
}

static void random_flows_are_built_exactly(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    for (uint64_t number = 0; number < 32; number++) {
        if (number == 16) use_bundled_kit(&options, "keep", *state);
        options.version = 1 + (number % 4 == 0);
        assert_trial(*state, &options, number, 12);
    }
}

static void two_hundred_nodes_of_every_shape_are_built(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.style = DK_STYLE_PREFAB;
    for (flow_shape shape = 0; shape < FLOW_SHAPES; shape++) {
        dk_arena *scratch = dk_arena_scratch(*state);
        dk_rng rng = rng_of(shape);
        options.flow = parse(scratch, random_flow_json(shape, 200, false, &rng, scratch));
        sound_dungeon(scratch, &options, shape);
        dk_arena_destroy(scratch);
    }
}

/* Such a kit has wide doors, and rooms that may be too cramped for the flow. */
static void a_random_kit_builds_a_flow_or_says_why_not(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.style = DK_STYLE_PREFAB;
    int built = 0;
    for (uint64_t number = 0; number < 60; number++) {
        dk_arena *scratch = dk_arena_scratch(*state);
        dk_rng rng = rng_of(number);
        options.kit = random_kit(number, scratch);
        options.flow =
            parse(scratch, random_flow_json(number % FLOW_SHAPES, 7, false, &rng, scratch));
        dk_dungeon *dungeon;
        dk_error err;
        const dk_status status = options.kit
                                     ? dk_dungeon_generate(&options, &rng, scratch, &dungeon, &err)
                                     : DK_ERR_IMPOSSIBLE;
        const char *broken = status == DK_OK ? check_dungeon(dungeon, &options, scratch) : NULL;
        if (broken) fail_msg("kit %d: %s", (int)number, broken);
        if (status != DK_OK) assert_int_equal(status, DK_ERR_IMPOSSIBLE);
        built += status == DK_OK;
        dk_arena_destroy(scratch);
    }
    assert_in_range(built, 40, 60);
}

static void the_keep_builds_its_flows_and_free_dungeons(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    use_bundled_kit(&options, "keep", *state);
    options.style = DK_STYLE_PREFAB;
    for (uint64_t number = 0; number < 100; number++) {
        dk_arena *scratch = dk_arena_scratch(*state);
        const dk_dungeon_options drawn = trial_options(options, number);
        assert_null(run_trial(&drawn, number, scratch).broken);
        dk_arena_destroy(scratch);
    }
    const dk_folder folder = test_read_folder(*state, "data/rooms/keep");
    const dk_node *flows = dk_node_get(
        parse(*state, dk_arena_copy(*state, folder.files[0].data, folder.files[0].size)), "flows");
    assert_int_equal(flows->count, 6);
    for (uint64_t seed = 0; seed < 6 * flows->count; seed++) {
        const dk_node *flow = &flows->items[seed % flows->count];
        options.flow_name = flow->key;
        assert_null(check_flow(sound_dungeon(*state, &options, seed), flow, *state));
    }
}

static dk_status generate(dk_arena *arena, const void *options) {
    const dk_rng rng = rng_of(1);
    dk_dungeon *dungeon;
    dk_error err;
    const dk_status status = dk_dungeon_generate(options, &rng, arena, &dungeon, &err);
    return status == DK_ERR_IMPOSSIBLE && strstr(err.cause, "drawn flat") ? DK_OK : status;
}

static dk_status load_flow_kit(dk_arena *arena, const void *json) {
    const dk_file file = test_file(DK_KIT_FILE, json);
    dk_report report = {.arena = arena};
    const dk_kit *kit;
    return dk_kit_load(&(dk_folder){"test", "test", &file, 1}, arena, &report, &kit);
}

#define ROUND                                                                                      \
    "{'name':'round','data':{'a':1},'plan':['  #+#  ',' ##.## ','##...##','#.....#','##...##',' "  \
    "##.## ','  #+#  ']}"
#define PAIR                                                                                       \
    "{'nodes':[{'id':1,'keys':['k','j'],'data':{'b':2}},{'id':2,'floor':1}],'edges':[{'from':1,'"  \
    "to':2,'locks':['k','j']}]}"

static void flows_survive_failed_allocations(void **state) {
    dk_dungeon_options options = kit_options(*state, "{'rooms':[" ROUND "]}");
    assert_survives_failed_allocations(
        load_flow_kit, requote(*state, "{'rooms':[" ROUND "],'flows':{'pair':" PAIR "}}"));
    options.flow = parse(*state, requote(*state, PAIR));
    assert_survives_failed_allocations(generate, &options);

    dk_dungeon_options saved = options;
    saved.flow = NULL;
    saved.layout = parse(*state, json_of(*state, sound_dungeon(*state, &options, 1)));
    assert_survives_failed_allocations(generate, &saved);

    options.flow = parse(
        *state,
        requote(
            *state,
            "{'nodes':[{'id':1},{'id':2},{'id':3},{'id':4},{'id':5}],'edges':[{'from':1,'to':2},"
            "{'from':1,'to':3},{'from':1,'to':4},{'from':1,'to':5},{'from':2,'to':3},{'from':2,'to'"
            ":4},"
            "{'from':2,'to':5},{'from':3,'to':4},{'from':3,'to':5},{'from':4,'to':5}]}"));
    assert_survives_failed_allocations(generate, &options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(random_flows_are_built_exactly),
        ARENA_TEST(two_hundred_nodes_of_every_shape_are_built),
        ARENA_TEST(a_random_kit_builds_a_flow_or_says_why_not),
        ARENA_TEST(the_keep_builds_its_flows_and_free_dungeons),
        ARENA_TEST(flows_survive_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
