#include "loot/odds/roots.h"

#include <stdlib.h>

int dk_binding_cap(const kill_context *ctx, shape_kind shape) {
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const loot_pity *pity = paying_pity(ctx, &ctx->encounters[i]);
        const int most = ctx->encounters[i].class->shapes[shape].most_items +
                         (pity ? most_items_of(pity->drop.entries, shape) : 0);
        if (most > ctx->cap) return ctx->cap;
    }
    return 0;
}

static void link_root(encounter_root *r, root_link *link, odds_node *n) {
    *link = (root_link){r, n->roots};
    n->roots = link;
}

static dk_status add_root(odds_graph *g, encounter_root *r) {
    const loot_entry entry = {.class = r->encounter->class};
    const loot_pity *pity = paying_pity(g->ctx, r->encounter);
    DK_TRY(dk_graph_add(g, &entry, &(bonus){{0}}, &r->class));
    link_root(r, &r->links[0], r->class);
    if (!pity) return DK_OK;
    const bonus b = pity_bonus(pity);
    DK_TRY(dk_graph_add(g, pity->drop.entries, &b, &r->pity));
    link_root(r, &r->links[1], r->pity);
    return DK_OK;
}

static dk_status build(rooted_graph *rooted) {
    DK_TRY(dk_graph_open(&rooted->graph));
    for (size_t i = 0; i < rooted->count; i++) DK_TRY(add_root(&rooted->graph, &rooted->roots[i]));
    return dk_graph_complete(&rooted->graph);
}

static int compare_conditions(const encounter_root *a, const encounter_root *b) {
    if (a->encounter->level != b->encounter->level)
        return a->encounter->level < b->encounter->level ? -1 : 1;
    if (!a->species || !b->species) return !!a->species - !!b->species;
    return (a->species > b->species) - (a->species < b->species);
}

static int compare_roots(const void *left, const void *right) {
    const encounter_root *a = left, *b = right;
    const int order = compare_conditions(a, b);
    return order ? order : (a->encounter > b->encounter) - (a->encounter < b->encounter);
}

dk_status dk_each_graph(const kill_context *ctx, odds_workspace *ws, bool needs_quality,
                        dk_status (*solve)(rooted_graph *, void *), void *state, dk_arena *arena) {
    const dk_loot_pack *pack = ctx->pack;
    encounter_root *roots = DK_NEW(arena, encounter_root, ctx->encounter_count);
    odds_node **by_class = DK_NEW(arena, odds_node *, pack->class_count);
    odds_node **by_item = DK_NEW(arena, odds_node *, pack->item_count);
    if (!roots || !by_class || !by_item) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const loot_monster *monster = ctx->encounters[i].monster;
        roots[i].encounter = &ctx->encounters[i];
        if (monster && monster->species->has_own_named) roots[i].species = monster->species;
    }
    qsort(roots, ctx->encounter_count, sizeof *roots, compare_roots);
    const bool by_level = needs_quality || pack->variables >> LEVEL_VARIABLE;
    for (size_t first = 0, end = 0; first < ctx->encounter_count; first = end) {
        while (end < ctx->encounter_count &&
               (!by_level || compare_conditions(&roots[first], &roots[end]) == 0))
            end++;
        rooted_graph rooted = {.graph = {ctx, ws, dk_arena_scratch(arena),
                                         .tracks_bonus = needs_quality,
                                         .level = roots[first].encounter->level,
                                         .by_class = by_class, .by_item = by_item},
                               .roots = &roots[first],
                               .count = end - first};
        if (!rooted.graph.arena) return DK_ERR_NO_MEMORY;
        DK_TRY(build(&rooted));
        DK_TRY(solve(&rooted, state));
        dk_graph_close(&rooted.graph);
        dk_arena_destroy(rooted.graph.arena);
        view_trim(ctx->view);
    }
    return DK_OK;
}

const distribution *dk_root_with_pity(odds_graph *g, const encounter_root *root) {
    if (!root->pity) return &root->class->value;
    dk_distribution_copy(&g->trial, &root->pity->value);
    dk_distribution_append(g->workspace, &g->trial, &root->class->value, 1);
    return &g->trial;
}
