#include "packs/current.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct dk_current_packs {
    pthread_mutex_t lock; /* Keeps a set alive between reading `packs` and retaining it. */
    const dk_packs *_Atomic packs;
    const dk_packs *layers[DK_PACK_LAYERS];
};

dk_current_packs *dk_current_packs_create(void) {
    dk_current_packs *current = calloc(1, sizeof *current);
    if (current) pthread_mutex_init(&current->lock, NULL);
    return current;
}

void dk_current_packs_destroy(dk_current_packs *current) {
    if (!current) return;
    dk_packs_release(current->packs);
    for (int i = 0; i < DK_PACK_LAYERS; i++) dk_packs_release(current->layers[i]);
    pthread_mutex_destroy(&current->lock);
    free(current);
}

bool dk_current_packs_replace(dk_current_packs *current, dk_pack_layer layer,
                              const dk_packs *packs) {
    pthread_mutex_lock(&current->lock);
    const dk_packs *layers[] = {current->layers[0], current->layers[1]}, *old = NULL;
    layers[layer] = packs;
    const dk_packs *combined = dk_packs_combine(layers[DK_LOCAL_PACKS], layers[DK_PUBLISHED_PACKS]);
    if (combined) {
        packs = current->layers[layer];
        current->layers[layer] = layers[layer];
        old = atomic_exchange(&current->packs, combined);
    }
    pthread_mutex_unlock(&current->lock);
    dk_packs_release(old);
    dk_packs_release(packs);
    return combined != NULL;
}

const dk_packs *dk_current_packs_layer(dk_current_packs *current, dk_pack_layer layer) {
    pthread_mutex_lock(&current->lock);
    const dk_packs *packs = current->layers[layer];
    if (packs) dk_packs_retain(packs);
    pthread_mutex_unlock(&current->lock);
    return packs;
}

void dk_current_packs_refresh(dk_current_packs *current, const dk_packs **held) {
    if (*held == current->packs) return;
    const dk_packs *old = *held;
    pthread_mutex_lock(&current->lock);
    *held = current->packs;
    dk_packs_retain(*held);
    pthread_mutex_unlock(&current->lock);
    dk_packs_release(old);
}
