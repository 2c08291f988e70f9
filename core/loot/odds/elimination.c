#include "loot/odds/elimination.h"

#include <stdlib.h>

enum { MAX_TERMS = 4000000, MAX_WORK = 1000000000, WORK_BETWEEN_LOOKS = 100000 };

/* One row, spread out while it is worked on. */
typedef struct open_row {
    double *factors;  /* By place. */
    uint64_t *filled; /* A bit for each that is not 0. */
    size_t words;
    double exit;
    uint64_t work;
} open_row;

static int compare_rows(const void *left, const void *right) {
    const eliminated_row *a = left, *b = right;
    for (size_t i = 0; i < a->key_length; i++)
        if (a->state->key[i] != b->state->key[i])
            return a->state->key[i] > b->state->key[i] ? -1 : 1;
    return 0;
}

/* Any other step leads to a state whose value is known before this one's is wanted. */
static bool stays_within(const markov_chain *chain, const chain_state *from,
                         const chain_edge *edge) {
    return !edge->gain && chain->states[edge->to].key[0] == from->key[0];
}

static void add_factor(open_row *row, size_t place, double factor) {
    row->factors[place] += factor;
    row->filled[place / 64] |= UINT64_C(1) << place % 64;
}

static dk_status add_term(elimination *e, size_t place, double factor) {
    if (e->term_count == MAX_TERMS) return DK_ERR_LIMIT;
    e->terms = dk_arena_extend(e->chain->arena, e->terms, e->term_count, &e->term_capacity,
                               sizeof *e->terms);
    if (!e->terms) return DK_ERR_NO_MEMORY;
    e->terms[e->term_count++] = (sparse_term){place, factor};
    return DK_OK;
}

/* Replaces a step to an earlier row by the steps that follow it. */
static void substitute(const elimination *e, open_row *row, const eliminated_row *earlier,
                       double factor) {
    row->exit += factor * (earlier->pivot == 0 ? 1 : earlier->exit);
    for (size_t k = earlier->upper; k < earlier->end; k++)
        add_factor(row, e->terms[k].place, factor * e->terms[k].factor);
    row->work += 1 + earlier->end - earlier->upper;
}

static dk_status eliminate_row(elimination *e, open_row *row, size_t own) {
    eliminated_row *result = &e->rows[own];
    const chain_state *state = result->state;
    row->exit = state->finish;
    for (size_t k = state->first_edge; k < state->end_edge; k++) {
        const chain_edge *edge = &e->chain->edges[k];
        if (stays_within(e->chain, state, edge))
            add_factor(row, e->places[edge->to], edge->chance);
        else
            row->exit += edge->chance;
    }
    result->lower = result->upper = e->term_count;
    for (size_t word = 0; word < row->words; word++)
        while (row->filled[word]) {
            const size_t place = 64 * word + (size_t)__builtin_ctzll(row->filled[word]);
            const double factor = row->factors[place];
            row->filled[word] &= row->filled[word] - 1;
            row->factors[place] = 0;
            if (place == own || factor == 0) continue;
            DK_TRY(add_term(e, place, factor));
            if (place > own) continue;
            result->upper = e->term_count;
            substitute(e, row, &e->rows[place], factor);
        }
    row->work += row->words / 2 + 16;
    result->end = e->term_count;
    result->pivot = row->exit;
    for (size_t k = result->upper; k < result->end; k++) result->pivot += e->terms[k].factor;
    for (size_t k = result->upper; k < result->end; k++) e->terms[k].factor /= result->pivot;
    if (result->pivot > 0) result->exit = row->exit / result->pivot;
    return DK_OK;
}

dk_status dk_eliminate(const markov_chain *chain, elimination *out) {
    const size_t count = chain->count;
    *out = (elimination){.chain = chain};
    open_row row = {.words = count / 64 + 1};
    out->rows = DK_NEW(chain->arena, eliminated_row, count);
    out->places = DK_NEW(chain->arena, size_t, count);
    row.factors = DK_NEW(chain->arena, double, count);
    row.filled = DK_NEW(chain->arena, uint64_t, row.words);
    if (!out->rows || !out->places || !row.factors || !row.filled) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        out->rows[i] =
            (eliminated_row){.state = &chain->states[i], .key_length = chain->key_length};
    qsort(out->rows, count, sizeof *out->rows, compare_rows);
    for (size_t i = 0; i < count; i++) out->places[out->rows[i].state - chain->states] = i;
    uint64_t next_look = 0;
    for (size_t i = 0; i < count; i++) {
        DK_TRY(eliminate_row(out, &row, i));
        if (row.work < next_look) continue;
        if (row.work > MAX_WORK) return DK_ERR_LIMIT;
        if (!dk_arena_checkpoint(chain->arena)) return DK_ERR_NO_MEMORY;
        next_look = row.work + WORK_BETWEEN_LOOKS;
    }
    return DK_OK;
}

/* ---- Solving. A value may be infinite, so a factor of 0 is passed over. */

typedef struct reward_level {
    const elimination *e;
    const chain_rewards *rewards;
    int wanted;     /* Copies, from this level. */
    double *values; /* Of this level. Those of the later ones follow. */
} reward_level;

static size_t state_at(const elimination *e, size_t place) {
    return (size_t)(e->rows[place].state - e->chain->states);
}

static double sum_terms(const reward_level *l, size_t first, size_t end) {
    double sum = 0;
    for (size_t k = first; k < end; k++) {
        const sparse_term *term = &l->e->terms[k];
        if (term->factor > 0) sum += term->factor * l->values[state_at(l->e, term->place)];
    }
    return sum;
}

/* The reward until the chain comes to a later row. */
static double solve_forward(const reward_level *l, size_t place) {
    const markov_chain *chain = l->e->chain;
    const chain_rewards *rewards = l->rewards;
    const eliminated_row *row = &l->e->rows[place];
    const size_t state = state_at(l->e, place);
    double sum = rewards->each_step + (rewards->by_state ? rewards->by_state[state] : 0) +
                 row->state->finish * rewards->on_finishing;
    for (size_t k = row->state->first_edge; k < row->state->end_edge; k++) {
        const chain_edge *edge = &chain->edges[k];
        if (edge->chance == 0 || stays_within(chain, row->state, edge)) continue;
        sum += edge->chance * (edge->gain >= l->wanted
                                   ? rewards->on_finishing
                                   : l->values[(size_t)edge->gain * chain->count + edge->to]);
    }
    sum += sum_terms(l, row->lower, row->upper);
    if (row->pivot > 0) return sum / row->pivot;
    if (rewards->per_round) rewards->per_round[state] = sum;
    return rewards->closed_by_state ? rewards->closed_by_state[state] : rewards->closed;
}

bool dk_mean_rewards(const elimination *e, const chain_rewards *rewards, int copies,
                     double *values) {
    enum { LOOK_EVERY = 1024 };
    const size_t count = e->chain->count;
    for (int gained = copies; gained--;) {
        double *own = &values[(size_t)gained * count];
        const reward_level l = {e, rewards, copies - gained, own};
        for (size_t first = 0, end = 0; first < count; first = end) {
            for (; end < count && e->rows[end].state->key[0] == e->rows[first].state->key[0];
                 end++) {
                if (end % LOOK_EVERY == 0 && !dk_arena_checkpoint(e->chain->arena)) return false;
                own[state_at(e, end)] = solve_forward(&l, end);
            }
            for (size_t place = end; place-- > first;)
                own[state_at(e, place)] += sum_terms(&l, e->rows[place].upper, e->rows[place].end);
        }
    }
    return true;
}
