/* The parts of a flow's last resort, which a request reaches only when the search has given up. */
#include "dungeon/common/planar.h"
#include "dungeon/fixtures.h"
#include "dungeon/kit/recess.h"
#include "dungeon/random_flow.h"
#include "dungeon/styles/prefab/flow/builder.h"
#include "dungeon/styles/prefab/flow/unnest.h"

/* By Euler's formula, a drawing of a connected graph is flat just when it has this many faces. */
static void assert_flat(const dk_graph *graph, int nodes, const int *around, dk_arena *arena) {
    bool *seen = checker_array(arena, 2 * (size_t)graph->edge_count, sizeof *seen);
    int faces = 0;
    for (int first = 0; first < 2 * graph->edge_count; first++) {
        assert_int_equal(graph->leads_to[around[first] ^ 1], graph->leads_to[first ^ 1]);
        faces += !seen[first];
        for (int half = first; !seen[half]; half = around[half ^ 1]) seen[half] = true;
    }
    assert_int_equal(faces, graph->edge_count - nodes + 2);
}

/* Every answer comes with its proof: a flat drawing, or the five or six nodes of a tangle. */
static void every_graph_of_six_nodes_is_judged_rightly(void **state) {
    enum { NODES = 6, PAIRS = 15 };
    int planar = 0;
    for (unsigned edges = 0; edges < 1U << PAIRS; edges++) {
        dk_arena_reset(*state);
        dk_graph graph;
        assert_true(dk_graph_create(&graph, NODES, PAIRS, *state));
        for (int a = 0, bit = 0; a < NODES; a++)
            for (int b = 0; b < a; b++)
                if (edges >> bit++ & 1) dk_graph_link(&graph, a, b);
        int order[NODES], depth[NODES], around[2 * PAIRS];
        if (dk_graph_bfs(&graph, NODES, 0, order, depth) < NODES) continue;
        if (dk_planar_embed(&graph, NODES, around, *state) == DK_OK) {
            assert_flat(&graph, NODES, around, *state);
            planar++;
            continue;
        }
        bool tangled[NODES];
        int count = 0;
        assert_true(dk_planar_find_tangle(&graph, NODES, tangled, *state));
        for (int i = 0; i < NODES; i++) count += tangled[i];
        assert_in_range(count, 5, 6);
    }
    assert_int_equal(planar, 26013);
}

typedef struct weave_job {
    const dk_kit *kit;
    const dk_node *flow;
    uint64_t seed;
} weave_job;

static dk_status weave(dk_arena *arena, const void *context) {
    const weave_job *job = context;
    dk_rng rng = rng_of(job->seed);
    dk_flow flow;
    dk_error err;
    dk_blueprint blueprint;
    int line;
    DK_TRY(dk_flow_read(job->flow, job->kit, arena, &flow, &line, &err));
    if (!dk_blueprint_create(&blueprint, &flow, job->kit, &rng, arena)) return DK_ERR_NO_MEMORY;
    int *around = DK_NEW(arena, int, 2 * (size_t)blueprint.graph.edge_count);
    if (!around) return DK_ERR_NO_MEMORY;
    DK_TRY(dk_planar_embed(&blueprint.graph, blueprint.place_count, around, arena));
    dk_prefab_layout layout = {.kit = job->kit, .arena = arena, .max_side = DK_MAX_DUNGEON_SIDE};
    dk_flow_builder builder;
    if (!dk_unnest_drawing(&blueprint, around, arena) ||
        !dk_builder_create(&builder, &blueprint, &layout))
        return DK_ERR_NO_MEMORY;
    dk_arena *own = dk_arena_create(0);
    assert_flat(&blueprint.graph, blueprint.place_count, around, own);
    dk_arena_destroy(own);
    builder.arena = arena;
    builder.rng = &rng;
    const int root = job->seed % 2 ? DK_AUTO : (int)job->seed % blueprint.place_count;
    if (dk_flow_weave(&builder, around, root, false)) return DK_OK;
    return layout.out_of_memory ? DK_ERR_NO_MEMORY : DK_ERR_IMPOSSIBLE;
}

static void weaving_succeeds_at_the_first_attempt_from_any_room(void **state) {
    weave_job job = {.kit = bundled_options(*state).kit};
    for (job.seed = 0; job.seed < 96; job.seed++) {
        dk_arena *scratch = dk_arena_scratch(*state);
        dk_rng rng = rng_of(job.seed);
        const int nodes = dk_rng_range(&rng, 2, 30);
        job.flow = parse(scratch, random_flow_json(job.seed / 2 % FLOW_SHAPES, nodes, job.seed % 3,
                                                   &rng, scratch));
        assert_int_equal(weave(scratch, &job), DK_OK);
        dk_arena_destroy(scratch);
    }
}

static dk_status widen(dk_arena *arena, const void *kit) {
    dk_template *widened;
    return dk_template_widen(dk_kit_find(kit, "wayside shrine"), 6, 1, arena, &widened);
}

static void weaving_survives_failed_allocations(void **state) {
    dk_rng rng = rng_of(1);
    const weave_job job = {bundled_options(*state).kit,
                           parse(*state, random_flow_json(FLOW_NESTED, 4, false, &rng, *state)), 1};
    assert_survives_failed_allocations(weave, &job);
    assert_survives_failed_allocations(widen, job.kit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_graph_of_six_nodes_is_judged_rightly),
        ARENA_TEST(weaving_succeeds_at_the_first_attempt_from_any_room),
        ARENA_TEST(weaving_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
