#include "packs/current.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct dk_current_packs {
    pthread_mutex_t lock; /* Keeps a set alive between reading `packs` and retaining it. */
    const dk_packs *_Atomic packs;
};

dk_current_packs *dk_current_packs_create(void) {
    dk_current_packs *current = calloc(1, sizeof *current);
    if (current) pthread_mutex_init(&current->lock, NULL);
    return current;
}

void dk_current_packs_destroy(dk_current_packs *current) {
    if (!current) return;
    dk_packs_release(current->packs);
    pthread_mutex_destroy(&current->lock);
    free(current);
}

void dk_current_packs_replace(dk_current_packs *current, const dk_packs *packs) {
    pthread_mutex_lock(&current->lock);
    const dk_packs *old = atomic_exchange(&current->packs, packs);
    pthread_mutex_unlock(&current->lock);
    dk_packs_release(old);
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
