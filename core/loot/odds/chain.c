#include "loot/odds/chain.h"

#include <string.h>

#include "delvekit/rng.h"

enum { MAX_STATES = 400000, MAX_EDGES = 4000000, LOOK_EVERY = 256 };

static dk_status find_state(markov_chain *chain, const int *key, uint32_t *out) {
    const size_t bytes = chain->key_length * sizeof *key;
    const uint64_t hash = dk_hash(key, bytes, 0);
    dk_hash_probe probe = dk_hash_table_probe(&chain->by_key, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        *out = (uint32_t)found.index;
        if (memcmp(chain->states[found.index].key, key, bytes) == 0) return DK_OK;
    }
    if (chain->count == MAX_STATES) return DK_ERR_LIMIT;
    int *copy = dk_arena_alloc(chain->arena, bytes);
    chain->states = dk_arena_extend(chain->arena, chain->states, chain->count, &chain->capacity,
                                    sizeof *chain->states);
    if (!copy || !chain->states ||
        !dk_hash_table_add(&chain->by_key, hash, (dk_hash_value){.index = chain->count}))
        return DK_ERR_NO_MEMORY;
    *out = (uint32_t)chain->count;
    chain->states[chain->count++].key = memcpy(copy, key, bytes);
    return DK_OK;
}

dk_status dk_chain_add_step(markov_chain *chain, const int *key, int gain, double chance) {
    enum { LOOK_BACK = 32 };
    uint32_t to;
    DK_TRY(find_state(chain, key, &to));
    const size_t own = chain->edge_count - chain->states[chain->expanding].first_edge;
    for (size_t back = 1; back <= own && back <= LOOK_BACK; back++) {
        chain_edge *edge = &chain->edges[chain->edge_count - back];
        if (edge->to != to || edge->gain != gain) continue;
        edge->chance += chance;
        return DK_OK;
    }
    if (chain->edge_count == MAX_EDGES) return DK_ERR_LIMIT;
    chain->edges = dk_arena_extend(chain->arena, chain->edges, chain->edge_count,
                                   &chain->edge_capacity, sizeof *chain->edges);
    if (!chain->edges) return DK_ERR_NO_MEMORY;
    chain->edges[chain->edge_count++] = (chain_edge){to, gain, chance};
    return DK_OK;
}

void dk_chain_add_finish(markov_chain *chain, double chance) {
    chain->states[chain->expanding].finish += chance;
    chain->states[chain->expanding].can_finish = true;
}

dk_status dk_chain_build(markov_chain *chain, const int *start,
                         dk_status (*expand)(markov_chain *, const int *key, void *), void *state) {
    uint32_t first;
    chain->by_key.arena = chain->arena;
    DK_TRY(find_state(chain, start, &first));
    for (size_t i = 0; i < chain->count; i++) {
        if (i % LOOK_EVERY == 0 && !dk_arena_checkpoint(chain->arena)) return DK_ERR_NO_MEMORY;
        chain->expanding = i;
        chain->states[i].first_edge = chain->edge_count;
        DK_TRY(expand(chain, chain->states[i].key, state));
        chain->states[i].end_edge = chain->edge_count;
    }
    return DK_OK;
}
