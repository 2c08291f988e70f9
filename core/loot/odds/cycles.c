/* Solves classes that lead to one another. Their distributions x must satisfy x = F(x), where F is
 * one evaluation of each.
 *
 * When each is a single pick, F is linear with the picks' chances for its matrix. Otherwise the
 * terms are found one at a time, lowest first, by Newton's method. Given the earlier terms, F is
 * still linear in each of them, so that one step is exact, except in the very first: the chance of
 * dropping nothing, or of no hit at all. That can be irrational, and then has no fraction. */
#include "loot/odds/cycles.h"

#include <math.h>

/* ---- Linear equations. The termination check has shown that no pivot is zero. */

/* Replaces the matrix by its two triangular factors, with the pivots inverted. */
static void factor(odds_workspace *ws, odds_cycle *c) {
    const size_t n = c->size;
    for (size_t i = 0; i < n; i++) {
        exact *pivot_row = &c->matrix[i * n];
        pivot_row[i] = dk_exact_inverse(pivot_row[i]);
        ws->work += n + 200;
        for (size_t below = i + 1; below < n && !dk_workspace_exhausted(ws); below++) {
            exact *row = &c->matrix[below * n];
            if (exact_is_zero(row[i])) continue;
            row[i] = exact_multiply(row[i], pivot_row[i]);
            ws->work += n - i;
            for (size_t k = i + 1; k < n; k++)
                row[k] = exact_subtract(row[k], exact_multiply(row[i], pivot_row[k]));
        }
    }
}

static void subtract_known(const odds_cycle *c, size_t row, size_t first, size_t end) {
    const exact *factors = &c->matrix[row * c->size];
    for (size_t k = first; k < end; k++)
        if (!exact_is_zero(factors[k]))
            c->vector[row] =
                exact_subtract(c->vector[row], exact_multiply(factors[k], c->vector[k]));
}

/* Replaces the vector by the solution. */
static void substitute(odds_workspace *ws, const odds_cycle *c) {
    const size_t n = c->size;
    ws->work += n * n / 2;
    for (size_t i = 0; i < n; i++) subtract_known(c, i, 0, i);
    for (size_t i = n; i--;) {
        subtract_known(c, i, i + 1, n);
        c->vector[i] = exact_multiply(c->vector[i], c->matrix[i * n + i]);
    }
}

static exact *term_of(const odds_cycle *c, size_t member, distribution_part which, int k) {
    return dk_series_term(&c->members[member]->value.parts[which], k);
}

static bool vector_is_zero(const odds_cycle *c) {
    for (size_t i = 0; i < c->size; i++)
        if (!exact_is_zero(c->vector[i])) return false;
    return true;
}

/* ---- Cycles of single picks */

static void factor_picks(odds_workspace *ws, odds_cycle *c) {
    for (size_t i = 0; i < c->size; i++) {
        const odds_node *n = c->members[i];
        exact *row = &c->matrix[i * c->size];
        row[i] = exact_of(1);
        for (size_t k = 0; k < entry_count(n->class); k++) {
            const odds_edge *e = &n->edges[k];
            if (e->child->cycle != c) continue;
            exact *cell = &row[e->child->place - c->members[0]->place];
            *cell = exact_subtract(*cell, e->chance);
        }
    }
    factor(ws, c);
}

/* What a member gets from outside the cycle. */
static void gather_from_outside(odds_workspace *ws, odds_node *n, odds_pass p) {
    if (p == PASS_COUNTS) {
        dk_distribution_set_nothing(&n->value, n->nothing);
        for (size_t i = 0; i < entry_count(n->class); i++)
            if (n->edges[i].child->cycle != n->cycle)
                dk_distribution_add(ws, &n->value, n->edges[i].chance, &n->edges[i].child->value);
        return;
    }
    for (const odds_edge *e = n->hit_choices; e; e = e->next_hit_choice)
        for (distribution_part hits = WITH_HIT; hits < PARTS && e->child->cycle != n->cycle; hits++)
            dk_series_add(ws, &n->value.parts[hits], e->chance, &e->child->value.parts[hits]);
}

static void solve_linear_term(odds_workspace *ws, const odds_cycle *c, distribution_part which,
                              int k) {
    for (size_t i = 0; i < c->size; i++) {
        const series *known = &c->members[i]->value.parts[which];
        c->vector[i] = k < known->size ? known->terms[k] : exact_of(0);
    }
    ws->work += c->size;
    if (vector_is_zero(c)) return;
    substitute(ws, c);
    for (size_t i = 0; i < c->size; i++) *term_of(c, i, which, k) = c->vector[i];
}

/* ---- Other cycles */

static dk_status evaluate_term(odds_graph *g, odds_node *n, distribution_part which, int k,
                               exact *out) {
    DK_TRY(dk_graph_evaluate(g, n, which == ITEM_COUNT ? PASS_COUNTS : PASS_HITS));
    *out = *dk_series_term(&g->roll.parts[which], k);
    return DK_OK;
}

/* The matrix I - F', by finite differences. Where F is linear any difference is exact, and a
 * large one rounds least. */
static dk_status find_jacobian(odds_graph *g, odds_cycle *c, distribution_part which, int k) {
    const exact steps = exact_of(k == 0 && which <= WITH_HIT ? 1 << 20 : 1);
    const exact delta = dk_exact_inverse(steps);
    for (size_t j = 0; j < c->size; j++) {
        exact *unknown = term_of(c, j, which, k);
        const exact before = *unknown;
        *unknown = exact_add(before, delta);
        for (size_t i = 0; i < c->size; i++) c->matrix[i * c->size + j] = exact_of(i == j);
        for (const odds_edge *e = c->members[j]->parents; e; e = e->next_to_child) {
            if (e->parent->cycle != c) continue;
            const size_t i = e->parent->place - c->members[0]->place;
            exact shifted;
            DK_TRY(evaluate_term(g, e->parent, which, k, &shifted));
            const exact slope = exact_multiply(exact_subtract(shifted, c->baseline[i]), steps);
            c->matrix[i * c->size + j] = exact_subtract(exact_of(i == j), slope);
        }
        *unknown = before;
    }
    factor(g->workspace, c);
    return DK_OK;
}

static dk_status solve_term_by_newton(odds_graph *g, odds_cycle *c, distribution_part which,
                                      int k) {
    enum { MAX_STEPS = 64 };
    bool settled = false;
    for (int step = 0; step < MAX_STEPS && !settled; step++) {
        for (size_t i = 0; i < c->size; i++) {
            DK_TRY(evaluate_term(g, c->members[i], which, k, &c->baseline[i]));
            c->vector[i] = exact_subtract(c->baseline[i], *term_of(c, i, which, k));
        }
        if (!step && vector_is_zero(c)) break;
        DK_TRY(find_jacobian(g, c, which, k));
        substitute(g->workspace, c);
        settled = true;
        for (size_t i = 0; i < c->size; i++) {
            exact *unknown = term_of(c, i, which, k);
            *unknown = exact_add(*unknown, c->vector[i]);
            settled &= fabs(c->vector[i].value) <= 1e-13 * fabs(unknown->value);
        }
    }
    return DK_OK;
}

/* ---- Either */

static dk_status solve_part(odds_graph *g, odds_cycle *c, distribution_part which) {
    for (int k = 0; k < g->workspace->terms; k++) {
        if (c->linear)
            solve_linear_term(g->workspace, c, which, k);
        else
            DK_TRY(solve_term_by_newton(g, c, which, k));
        if (dk_workspace_exhausted(g->workspace)) return DK_ERR_LIMIT;
    }
    return DK_OK;
}

static dk_status count_items(odds_graph *g, odds_cycle *c) {
    if (c->linear) factor_picks(g->workspace, c);
    /* With no cap the one term is the chance of ending, which is known to be 1. */
    for (size_t i = 0; !c->linear && !g->workspace->capped && i < c->size; i++)
        dk_distribution_set_nothing(&c->members[i]->value, exact_of(1));
    DK_TRY(solve_part(g, c, ITEM_COUNT));
    /* Each member's `pick_counts` may be left over from a finite difference. */
    for (size_t i = 0; i < c->size; i++) DK_TRY(dk_graph_evaluate(g, c->members[i], PASS_COUNTS));
    return DK_OK;
}

dk_status dk_solve_cycle(odds_graph *g, odds_cycle *c, odds_pass p) {
    for (size_t i = 0; c->linear && i < c->size; i++)
        gather_from_outside(g->workspace, c->members[i], p);
    if (p == PASS_COUNTS) return count_items(g, c);
    for (distribution_part hits = WITH_HIT; hits < PARTS; hits++) DK_TRY(solve_part(g, c, hits));
    return DK_OK;
}
