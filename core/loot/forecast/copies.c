/* The odds' own graph does the work, with other items at its leaves.
 *
 * With no cap in the way, only copies are counted as items, so ITEM_COUNT is the answer. Under a
 * cap a term is about both items and copies, and every item is a hit. The kills that stay below the
 * cap are then in ITEM_COUNT, and the others in EACH_HIT: at the hit that comes after cap - 1
 * items. */
#include "loot/forecast/copies.h"

#include "loot/odds/propagate.h"
#include "loot/odds/roots.h"

enum { MAX_SERIES_TERMS = 4096 };

typedef struct copy_solver {
    const kill_context *ctx;
    const copy_query *query;
    int cap, stride;
    const loot_pity *forbidden_hits; /* As the graph's level has it. */
    drop_role asked;
} copy_solver;

static bool has_role(const drop *d, const void *state) {
    const copy_solver *s = state;
    if (s->forbidden_hits && is_pity_hit(s->ctx->pack, s->forbidden_hits, d)) return false;
    return s->query->role_of(d, s->query->state) == s->asked;
}

static void set_term(const odds_graph *g, series *s, int k, exact chance) {
    if (k < g->workspace->terms && !exact_is_zero(chance)) *dk_series_term(s, k) = chance;
}

static void set_leaf(copy_solver *s, const rooted_graph *rooted, odds_node *n) {
    const odds_graph *g = &rooted->graph;
    const target t = {.accepts = has_role, .state = s};
    distribution_clear(&n->value, ITEM_COUNT);
    for (s->asked = BYSTANDER; s->asked <= COPY; s->asked++) {
        const int copies = s->asked == COPY;
        if (copies >= s->query->copies) break;
        const exact chance =
            dk_target_chance(s->ctx, &t, n->entry, rooted->roots->encounter, &n->bonus);
        set_term(g, &n->value.parts[ITEM_COUNT], (s->cap ? s->stride : 0) + copies, chance);
        if (s->cap) set_term(g, &n->value.parts[EACH_HIT], copies, chance);
        g->workspace->work += 100 + n->entry->item->named_count;
    }
}

static void record(const copy_solver *s, const encounter_root *root, bool paid,
                   const distribution *d) {
    exact chances[DK_MAX_LOOT_COPIES] = {0};
    const series *counts = &d->parts[ITEM_COUNT], *hits = &d->parts[EACH_HIT];
    const int period = s->cap ? s->stride : s->query->copies;
    for (int k = 0; k < counts->size; k++)
        chances[k % period] = exact_add(chances[k % period], counts->terms[k]);
    for (int k = (s->cap - 1) * period; s->cap && k < hits->size; k++)
        chances[k % period] = exact_add(chances[k % period], hits->terms[k]);
    s->query->record((size_t)(root->encounter - s->ctx->encounters), paid, chances, s->query->sums);
}

static dk_status solve_graph(rooted_graph *rooted, void *state) {
    copy_solver *s = state;
    odds_graph *g = &rooted->graph;
    const loot_pity *rule = s->query->forbidden_hits;
    if (rule && !(s->forbidden_hits = dk_view_pity(s->ctx->view, rule, g->level)))
        return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < g->count && !g->nodes[i]->class; i++) {
        set_leaf(s, rooted, g->nodes[i]);
        if (s->cap) dk_graph_mark(g, g->nodes[i]);
        if (dk_workspace_exhausted(g->workspace)) return DK_ERR_LIMIT;
    }
    DK_TRY(dk_graph_count_items(g));
    DK_TRY(dk_graph_propagate_hits(g));
    for (const encounter_root *root = rooted->roots; root < DK_END(rooted->roots, rooted->count);
         root++) {
        record(s, root, false, &root->class->value);
        record(s, root, true, dk_root_with_pity(g, root));
    }
    g->workspace->work += 200 * g->count;
    return dk_workspace_exhausted(g->workspace) ? DK_ERR_LIMIT : DK_OK;
}

dk_status dk_solve_copies(const kill_context *ctx, const copy_query *query, uint64_t *work,
                          dk_arena *arena) {
    copy_solver s = {ctx, query, .cap = dk_binding_cap(ctx, view_shape(ctx->view)), .stride = 1};
    if (s.cap) s.stride = query->copies <= s.cap ? query->copies : s.cap + 1;
    const int terms = s.cap ? s.cap * s.stride : query->copies;
    if (terms > MAX_SERIES_TERMS) return DK_ERR_LIMIT;
    dk_arena *scratch = dk_arena_scratch(arena);
    odds_workspace ws;
    dk_status status = DK_ERR_NO_MEMORY;
    if (scratch && dk_workspace_open(&ws, terms, scratch)) {
        ws.stride = s.stride;
        ws.work = *work + 1000 + thing_count(ctx->pack) / 4;
        status = dk_each_graph(ctx, &ws, ctx->pack->quality_count > 0, solve_graph, &s, scratch);
        *work = ws.work;
    }
    dk_arena_destroy(scratch);
    return dk_arena_checkpoint(arena) ? status : DK_ERR_NO_MEMORY;
}
