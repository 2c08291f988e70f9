/* Picks without replacement. What a pick can give depends on which entries are gone but not on the
 * order in which they went, so the picks are followed through sets of entries, one pick at a time.
 * Entries that weigh and behave alike count as one kind, which keeps the sets few. */
#include "loot/odds/distinct.h"

/* Bounds the memory of one pick's states. */
enum { MAX_STATE_TERMS = 1 << 18 };

typedef struct kind {
    const outlook *value;
    uint64_t weight;
    size_t count;
} kind;

typedef struct state {
    uint32_t *taken; /* Kinds, in rising order. */
    size_t taken_count;
    uint64_t weight_left;
    outlook value; /* Of the roll so far, times the chance of getting here. */
    struct state *next, *next_in_bucket;
} state;

typedef struct layer {
    dk_arena *arena;
    state *states, **buckets;
    size_t count, bucket_count;
} layer;

typedef struct walk {
    graph *g;
    const loot_class *class;
    kind *kinds;
    size_t kind_count;
    dk_arena *arena;
} walk;

static void sort_into_kinds(walk *w, const node *n) {
    for (size_t i = 0; i < w->class->choices.count && !dk_algebra_exhausted(w->g->algebra); i++) {
        const kind own = {&n->edges[w->class->always.count + i].child->value,
                          w->class->table.weights[i], 0};
        size_t k = 0;
        while (k < w->kind_count && (w->kinds[k].weight != own.weight ||
                                     !dk_outlook_equal(w->kinds[k].value, own.value)))
            k++;
        if (k == w->kind_count) w->kinds[w->kind_count++] = own;
        w->kinds[k].count++;
        w->g->algebra->work += k + 1;
    }
}

static bool open_layer(const walk *w, layer *l, size_t expected_states) {
    *l = (layer){.arena = dk_arena_scratch(w->arena)};
    l->bucket_count = expected_states < MAX_STATE_TERMS ? expected_states : MAX_STATE_TERMS;
    l->buckets = l->arena ? DK_NEW(l->arena, state *, l->bucket_count) : NULL;
    return l->buckets != NULL;
}

/* Adds `chance` times `value` to the state like `key`, which is made if it is new. */
static dk_status arrive(const walk *w, layer *l, const state *key, exact chance,
                        const outlook *value) {
    algebra *a = w->g->algebra;
    const size_t bytes = key->taken_count * sizeof *key->taken;
    state **bucket = &l->buckets[dk_hash(key->taken, bytes, 0) % l->bucket_count];
    state *s = *bucket;
    while (s && (s->taken_count != key->taken_count || memcmp(s->taken, key->taken, bytes) != 0))
        s = s->next_in_bucket;
    a->work += 8 + key->taken_count;
    if (!s) {
        if (++l->count * (size_t)a->terms > MAX_STATE_TERMS) return DK_ERR_LIMIT;
        s = DK_NEW(l->arena, state, 1);
        uint32_t *taken = dk_arena_alloc(l->arena, bytes);
        if (!s || !taken || !dk_outlook_open(&s->value, a->terms, l->arena))
            return DK_ERR_NO_MEMORY;
        s->taken = memcpy(taken, key->taken, bytes);
        s->taken_count = key->taken_count;
        s->weight_left = key->weight_left;
        s->next = l->states;
        s->next_in_bucket = *bucket;
        l->states = *bucket = s;
    }
    dk_outlook_add(a, &s->value, chance, value);
    return dk_algebra_exhausted(a) ? DK_ERR_LIMIT : DK_OK;
}

static exact chance_of_kind(const walk *w, const state *s, size_t k, exact per_weight) {
    size_t left = w->kinds[k].count;
    for (size_t i = 0; i < s->taken_count; i++) left -= s->taken[i] == k;
    return exact_multiply(per_weight, exact_of(w->kinds[k].weight * left));
}

static state after_taking(const walk *w, const state *s, size_t k, uint32_t *room) {
    size_t at = s->taken_count;
    memcpy(room, s->taken, at * sizeof *room);
    for (; at && room[at - 1] > k; at--) room[at] = room[at - 1];
    room[at] = (uint32_t)k;
    return (state){room, s->taken_count + 1, .weight_left = s->weight_left - w->kinds[k].weight};
}

static dk_status pick_from(const walk *w, const state *s, layer *next) {
    graph *g = w->g;
    if (!s->weight_left) return arrive(w, next, s, exact_of(1), &s->value);
    const exact nothing = dk_chance_of_nothing(g, w->class, s->weight_left);
    const exact per_weight = dk_chance_per_weight(g, w->class, s->weight_left);
    if (!exact_is_zero(nothing)) DK_TRY(arrive(w, next, s, nothing, &s->value));
    for (size_t k = 0; k < w->kind_count; k++) {
        const exact chance = chance_of_kind(w, s, k, per_weight);
        if (exact_is_zero(chance)) continue;
        uint32_t room[MAX_DISTINCT_PICKS];
        const state after = after_taking(w, s, k, room);
        dk_outlook_copy(&g->trial, &s->value);
        dk_outlook_append(g->algebra, &g->trial, w->kinds[k].value, 1);
        DK_TRY(arrive(w, next, &after, chance, &g->trial));
    }
    return DK_OK;
}

/* After the last pick it no longer matters what is gone, so its choices can be mixed first. */
static void add_last_pick(const walk *w, state *s) {
    graph *g = w->g;
    if (s->weight_left) {
        const exact per_weight = dk_chance_per_weight(g, w->class, s->weight_left);
        dk_outlook_set_nothing(&g->pick, dk_chance_of_nothing(g, w->class, s->weight_left));
        for (size_t k = 0; k < w->kind_count; k++)
            dk_outlook_add(g->algebra, &g->pick, chance_of_kind(w, s, k, per_weight),
                           w->kinds[k].value);
        g->algebra->work += 32 + 2 * w->kind_count;
        dk_outlook_append(g->algebra, &s->value, &g->pick, 1);
    }
    dk_outlook_add(g->algebra, &g->roll, exact_of(1), &s->value);
}

static dk_status follow_picks(walk *w, const node *n) {
    graph *g = w->g;
    layer now, next;
    w->kinds = DK_NEW(w->arena, kind, w->class->choices.count);
    if (!w->kinds || !open_layer(w, &now, 1)) return DK_ERR_NO_MEMORY;
    sort_into_kinds(w, n);
    uint32_t none = 0;
    const state start = {.taken = &none, .weight_left = w->class->table.total};
    DK_TRY(arrive(w, &now, &start, exact_of(1), &g->roll));
    for (int pick = 1; pick < w->class->picks; pick++) {
        if (!open_layer(w, &next, 1 + now.count * w->kind_count)) return DK_ERR_NO_MEMORY;
        for (const state *s = now.states; s; s = s->next) DK_TRY(pick_from(w, s, &next));
        dk_arena_destroy(now.arena);
        now = next;
    }
    outlook_clear(&g->roll, ANY);
    for (state *s = now.states; s && !dk_algebra_exhausted(g->algebra); s = s->next)
        add_last_pick(w, s);
    return dk_algebra_exhausted(g->algebra) ? DK_ERR_LIMIT : DK_OK;
}

dk_status dk_append_distinct_picks(graph *g, const node *n) {
    walk w = {.g = g, .class = n->class, .arena = dk_arena_scratch(g->arena)};
    if (!w.arena) return DK_ERR_NO_MEMORY;
    const dk_status status = follow_picks(&w, n);
    dk_arena_destroy(w.arena);
    return status;
}
