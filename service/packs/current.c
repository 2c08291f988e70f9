#include "packs/shelf.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct dk_shelf {
    pthread_mutex_t lock; /* Keeps a set alive between reading `current` and retaining it. */
    const dk_packs *_Atomic current;
};

dk_shelf *dk_shelf_create(void) {
    dk_shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf) pthread_mutex_init(&shelf->lock, NULL);
    return shelf;
}

void dk_shelf_destroy(dk_shelf *shelf) {
    if (!shelf) return;
    dk_packs_release(shelf->current);
    pthread_mutex_destroy(&shelf->lock);
    free(shelf);
}

void dk_shelf_replace(dk_shelf *shelf, const dk_packs *packs) {
    pthread_mutex_lock(&shelf->lock);
    const dk_packs *old = atomic_exchange(&shelf->current, packs);
    pthread_mutex_unlock(&shelf->lock);
    dk_packs_release(old);
}

void dk_shelf_refresh(dk_shelf *shelf, const dk_packs **held) {
    if (*held == shelf->current) return;
    const dk_packs *old = *held;
    pthread_mutex_lock(&shelf->lock);
    *held = shelf->current;
    dk_packs_retain(*held);
    pthread_mutex_unlock(&shelf->lock);
    dk_packs_release(old);
}
