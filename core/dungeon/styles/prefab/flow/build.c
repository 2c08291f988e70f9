/* Builds a flow: by the search if it can, and otherwise by weaving. Whether it succeeds must not
 * depend on the seed, so the last resort never draws on it. */
#include <limits.h>

#include "dungeon/common/planar.h"
#include "dungeon/kit/recess.h"
#include "dungeon/styles/prefab/attach.h"
#include "dungeon/styles/prefab/flow/builder.h"
#include "dungeon/styles/prefab/flow/unnest.h"

enum {
    SMALL_FLOW = 32, /* In places. It is worth building several times over, to keep the best. */
    LARGE_FLOW = 100,
    LAYOUTS_COMPARED = 3,
    PATIENCE = 12,
    WEAVES = 2,
    LAST_WEAVES = 3,
    SPARE_CONNECTIONS_PER_CAP = 6
};

typedef struct flow_job {
    dk_prefab_layout *layout;
    dk_prefab_layout empty;
    const dk_flow *flow;
    dk_blueprint blueprint;
    int *around; /* NULL if the blueprint cannot be drawn flat. */
    int crowded; /* A place that no template has ports enough for, or DK_NONE. */
    dk_flow_builder builder;
} flow_job;

static bool note_memory(const flow_job *job, bool enough) {
    job->layout->out_of_memory |= !enough;
    return !job->layout->out_of_memory;
}

/* Whether the place has a template with a port for each link, if need be by recesses. */
static bool provide_ports(flow_job *job, int index, dk_rng *rng) {
    dk_flow_builder *b = &job->builder;
    dk_place *place = &job->blueprint.places[index];
    const int ports = dk_max(place->links, 1);
    dk_list_templates(b, index, true);
    if (b->choices[0]->shapes[0].port_count >= ports) return true;
    const int first = rng ? dk_rng_range(rng, 0, b->choice_count - 1) : 0;
    for (int i = 0; i < b->choice_count && dk_layout_may_go_on(job->layout); i++) {
        dk_template *widened;
        const dk_status status =
            dk_template_widen(b->choices[(first + i) % b->choice_count], ports,
                              job->layout->kit->door_width, job->layout->arena, &widened);
        note_memory(job, status != DK_ERR_NO_MEMORY);
        if (status != DK_OK) continue;
        place->plan = widened;
        return true;
    }
    return false;
}

static bool draw_blueprint(flow_job *job, dk_rng *rng) {
    dk_arena *arena = job->layout->arena;
    dk_blueprint *blueprint = &job->blueprint;
    const dk_kit *kit = job->layout->kit;
    if (!note_memory(job, dk_blueprint_create(blueprint, job->flow, kit, rng, arena))) return false;
    int *around = DK_NEW(arena, int, 2 * (size_t)blueprint->graph.edge_count);
    if (!note_memory(job, around && dk_builder_create(&job->builder, blueprint, job->layout)))
        return false;
    job->crowded = DK_NONE;
    for (int i = blueprint->place_count - 1; i >= 0 && dk_layout_may_go_on(job->layout); i--)
        if (!provide_ports(job, i, rng)) job->crowded = i;
    const dk_status flat =
        dk_planar_embed(&blueprint->graph, blueprint->place_count, around, arena);
    job->around = flat == DK_OK ? around : NULL;
    return note_memory(job, flat == DK_ERR_IMPOSSIBLE ||
                                (flat == DK_OK && dk_unnest_drawing(blueprint, around, arena)));
}

static bool begin_attempt(flow_job *job, dk_rng *rng) {
    dk_flow_builder *b = &job->builder;
    if (job->layout->out_of_memory) return false;
    dk_layout_revert(job->layout, &job->empty);
    for (int place = 0; place < job->blueprint.place_count; place++) {
        dk_assign_template(b, place, NULL);
        b->pieces[place] = DK_NONE;
    }
    b->rng = rng;
    b->arena = dk_arena_scratch(job->layout->arena);
    return note_memory(job, b->arena);
}

static bool search(flow_job *job, dk_rng *rng, int attempts, int patience) {
    bool built = false;
    for (int i = 0; i < attempts && !built && begin_attempt(job, rng); i++) {
        built = dk_flow_search(&job->builder, patience);
        dk_arena_destroy(job->builder.arena);
    }
    return built;
}

/* How far the hidden rooms stick out, which leaves a margin on the player's map to betray them. */
static int exposure(const flow_job *job) {
    const dk_prefab_layout *layout = job->layout;
    dk_box seen = dk_piece_box(&layout->pieces[job->builder.pieces[job->blueprint.start]]);
    for (int i = 0; i < job->blueprint.place_count; i++)
        if (!job->blueprint.places[i].hidden)
            seen = dk_box_union(seen, dk_piece_box(&layout->pieces[job->builder.pieces[i]]));
    dk_box all = seen;
    for (int i = 0; i < job->blueprint.place_count; i++)
        all = dk_box_union(all, dk_piece_box(&layout->pieces[job->builder.pieces[i]]));
    return all.width + all.height - seen.width - seen.height;
}

/* The lower the better: a small, square map with little corridor. */
static int rate_layout(const dk_prefab_layout *layout) {
    enum { CORRIDOR_COST = 4 };
    const dk_box bounds = layout->bounds;
    int cost = bounds.width + bounds.height + abs(bounds.width - bounds.height) / 2;
    for (const dk_piece *piece = layout->pieces;
         piece < DK_END(layout->pieces, layout->piece_count); piece++)
        if (piece->plan->path)
            cost += CORRIDOR_COST + dk_piece_box(piece).width + dk_piece_box(piece).height;
    return cost;
}

/* Searches until some layouts have been found and one of them hides its hidden rooms well, and then
 * builds the best again. */
static bool search_for_best(flow_job *job, dk_rng *rng) {
    enum { MOST_FAILURES = 4, MOST_LAYOUTS = 12, EXPOSED = 1000 };
    dk_rng best = *rng;
    int least = INT_MAX;
    for (int found = 0, failures = 0; failures < MOST_FAILURES && found < MOST_LAYOUTS;) {
        const dk_rng before = *rng;
        if (!search(job, rng, 1, PATIENCE)) {
            failures++;
            continue;
        }
        const int cost = rate_layout(job->layout) + EXPOSED * exposure(job);
        if (++found >= LAYOUTS_COMPARED && cost < dk_min(least, EXPOSED)) return true;
        if (cost < least) best = before;
        least = dk_min(least, cost);
        if (found >= LAYOUTS_COMPARED && least < EXPOSED) break;
    }
    return least != INT_MAX && search(job, &best, 1, PATIENCE);
}

static bool search_by_size(flow_job *job, dk_rng *rng) {
    const int places = job->blueprint.place_count;
    if (places <= SMALL_FLOW) return search_for_best(job, rng);
    return search(job, rng, places <= LARGE_FLOW ? 4 : 1, PATIENCE);
}

/* For a flow that cannot be woven. A large one gets fewer attempts, so that a refusal comes soon.
 */
static bool search_hard(flow_job *job, dk_rng *rng) {
    enum { MOST_ATTEMPTS = 24, PLACES_IN_ALL = 500 };
    const int places = job->blueprint.place_count;
    return search(job, rng, dk_clamp(PLACES_IN_ALL / places, 1, MOST_ATTEMPTS),
                  places <= LARGE_FLOW ? 2 * PATIENCE : PATIENCE);
}

/* Later attempts, which follow one that came out too large, take smaller rooms and more ground;
 * the very last start from some other room. */
static bool weave(flow_job *job, dk_rng *rng, int attempts) {
    bool built = false;
    for (int i = 0; i < attempts && !built && begin_attempt(job, rng); i++) {
        const int root =
            i >= WEAVES ? dk_rng_range(rng, 0, job->blueprint.place_count - 1) : DK_AUTO;
        if (i) job->layout->max_side = DK_MAX_FLOW_SIDE;
        built = dk_flow_weave(&job->builder, job->around, root, i > 0);
        dk_arena_destroy(job->builder.arena);
    }
    return built;
}

static bool build_without_seed(flow_job *job, bool weavable) {
    dk_rng rng = dk_rng_from_seed("flow");
    if (!draw_blueprint(job, NULL)) return false;
    if (weavable) return weave(job, &rng, LAST_WEAVES);
    return search_hard(job, &rng);
}

static dk_status explain_failure(flow_job *job, dk_error *err) {
    if (job->layout->out_of_memory) return DK_FAIL_MEMORY(err);
    const dk_kit *kit = job->layout->kit;
    const int crowded = job->crowded;
    if (!job->around) return dk_flow_check_flat(job->flow, DK_AUTO, job->layout->arena, err);
    if (crowded == DK_NONE)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "flow: with the rooms of the kit \"%.60s\", its %d nodes do not fit in %d x "
                       "%d tiles and %d floors",
                       kit->name, job->flow->node_count, DK_MAX_FLOW_SIDE, DK_MAX_FLOW_SIDE,
                       DK_MAX_DUNGEON_FLOORS);
    const dk_place *place = &job->blueprint.places[crowded];
    if (!place->role)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "flow: the kit \"%.60s\" has no room with two doors, to go between nodes",
                       kit->name);
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "flow: \"%s\" has %d edges, but %s \"%s\" is too small for so many doors",
                   place->role->node, place->links,
                   place->plan  ? "the room"
                   : place->tag ? "every room tagged"
                                : "every room of the kit",
                   place->plan  ? place->plan->name
                   : place->tag ? place->tag
                                : kit->name);
}

static bool build(flow_job *job, dk_rng *rng) {
    if (!draw_blueprint(job, rng)) return false;
    if (job->around && job->crowded == DK_NONE)
        return search_by_size(job, rng) || weave(job, rng, WEAVES) || build_without_seed(job, true);
    /* The search alone may fail on any seed, so a flow is taken on only if it has a way out. */
    if (!build_without_seed(job, false) || !draw_blueprint(job, rng)) return false;
    return search_hard(job, rng) || build_without_seed(job, false);
}

/* Sets each piece's depth, and whether it is hidden. */
static bool survey_pieces(dk_prefab_layout *layout) {
    const int count = layout->piece_count;
    int *depths = DK_NEW(layout->arena, int, 2 * (size_t)count);
    dk_graph graph;
    if (!depths || !dk_graph_create(&graph, count, layout->join_count, layout->arena)) return false;
    for (int secret = 0; secret < 2; secret++) {
        for (const dk_piece_join *join = layout->joins;
             join < DK_END(layout->joins, layout->join_count); join++)
            if (join->secret == secret) dk_graph_link(&graph, join->pieces[0], join->pieces[1]);
        dk_graph_bfs(&graph, count, layout->start, depths + count, depths);
        for (int i = 0; i < count; i++) {
            layout->pieces[i].hidden |= depths[i] < 0;
            layout->pieces[i].depth = depths[i];
        }
    }
    return true;
}

/* Corridors add to the depths. If they have left an exit that was chosen for the flow less than
 * half as deep as some other room, the passes choose again. */
static bool reconsider_exit(const flow_job *job, bool exit_is_low) {
    dk_prefab_layout *layout = job->layout;
    int deepest = 0;
    for (const dk_piece *piece = layout->pieces;
         piece < DK_END(layout->pieces, layout->piece_count); piece++)
        if (!piece->hidden) deepest = dk_max(deepest, piece->depth);
    for (dk_piece *piece = layout->pieces; piece < DK_END(layout->pieces, layout->piece_count);
         piece++) {
        if (!piece->role || !piece->role->exit || 2 * piece->depth >= deepest) continue;
        if (exit_is_low && piece->at.z) continue;
        dk_room_role *role = DK_NEW(layout->arena, dk_room_role, 1);
        if (!role) return false;
        *role = *piece->role;
        role->exit = false;
        piece->role = role;
    }
    return true;
}

/* A cap here and there breaks up the outline. None makes the map larger. */
static bool add_caps(const flow_job *job, dk_rng *rng) {
    dk_prefab_layout *layout = job->layout;
    const size_t templates = (size_t)layout->kit->count;
    dk_dungeon_options options = {.floors = job->flow->floors};
    dk_attacher a = {.layout = layout, .options = &options, .rng = rng, .uses = job->builder.uses};
    a.candidates = DK_NEW(layout->arena, int, templates);
    a.totals = DK_NEW(layout->arena, uint64_t, templates);
    if (!a.candidates || !a.totals) return false;
    layout->work = 0;
    for (int i = 0, rooms = layout->piece_count; i < rooms && dk_arena_checkpoint(layout->arena);
         i++) {
        const int connection = dk_rng_range(rng, 0, SPARE_CONNECTIONS_PER_CAP - 1);
        const dk_piece *piece = &layout->pieces[i];
        if (connection >= piece->plan->connection_count || piece->hidden ||
            dk_piece_uses(piece, connection))
            continue;
        const dk_prefab_layout before = *layout;
        if (dk_attach_cap(&a, (dk_opening){i, connection}) &&
            layout->bounds.width + layout->bounds.height >
                before.bounds.width + before.bounds.height)
            dk_attach_revert(&a, &before);
    }
    return dk_arena_checkpoint(layout->arena);
}

dk_status dk_layout_build_flow(dk_prefab_layout *layout, const dk_flow *flow, bool exit_is_low,
                               dk_rng *rng, dk_error *err) {
    flow_job job = {.layout = layout, .empty = *layout, .flow = flow};
    if (!build(&job, rng)) return explain_failure(&job, err);
    layout->start = job.builder.pieces[job.blueprint.start];
    if (!survey_pieces(layout) || (!flow->fixes_exit && !reconsider_exit(&job, exit_is_low)) ||
        !add_caps(&job, rng) || layout->out_of_memory)
        return DK_FAIL_MEMORY(err);
    return DK_OK;
}
