#include "games/rules_cache.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_COMPILING_BYTES = 128 << 20 };

struct dk_rulebook {
    pthread_mutex_t lock;
    dk_table table;
    atomic_size_t bytes;
};

dk_rulebook *dk_rulebook_create(void) {
    dk_rulebook *book = calloc(1, sizeof *book);
    if (!book || !dk_table_init(&book->table)) {
        free(book);
        return NULL;
    }
    pthread_mutex_init(&book->lock, NULL);
    return book;
}

void dk_rulebook_destroy(dk_rulebook *book) {
    if (!book) return;
    pthread_mutex_destroy(&book->lock);
    dk_table_free(&book->table);
    free(book);
}

size_t dk_rulebook_bytes(dk_rulebook *book) {
    return atomic_load(&book->bytes);
}

dk_shared_rules *dk_rulebook_find(dk_rulebook *book, const char *hash) {
    pthread_mutex_lock(&book->lock);
    dk_shared_rules *shared = dk_table_find(&book->table, hash);
    if (shared) shared->references++;
    pthread_mutex_unlock(&book->lock);
    return shared;
}

/* Adds `fresh`, or gives it up for an equal that is there already. */
static dk_shared_rules *share(dk_rulebook *book, dk_shared_rules *fresh) {
    pthread_mutex_lock(&book->lock);
    dk_shared_rules *shared = dk_table_find(&book->table, fresh->hash);
    if (!shared) {
        shared = fresh;
        dk_table_add(&book->table, &shared->entry, shared->hash);
        book->bytes += dk_arena_size(shared->arena);
    }
    shared->references++;
    pthread_mutex_unlock(&book->lock);
    if (shared != fresh) dk_arena_destroy(fresh->arena);
    return shared;
}

/* Stored rules keep the `hash` that they were stored under; new ones pass NULL. */
static dk_status compile(dk_rulebook *book, const char *hash, const dk_file *entities,
                         const dk_file *actions, dk_report *report, dk_shared_rules **out) {
    dk_arena *arena = dk_arena_create(MAX_COMPILING_BYTES);
    dk_shared_rules *fresh = arena ? DK_NEW(arena, dk_shared_rules, 1) : NULL;
    const dk_status status = fresh ? dk_stag_load(entities, actions, arena, report, &fresh->rules)
                                   : dk_report_no_memory(report);
    if (status != DK_OK) {
        /* Running out at this limit is the game's fault, and would happen again. */
        if (arena && dk_arena_hit_limit(arena)) {
            report->out_of_memory = false;
            dk_report_error(report, entities->path, 0,
                            "the game needs more than the limit of %d MiB of memory to load",
                            MAX_COMPILING_BYTES >> 20);
        }
        dk_arena_destroy(arena);
        return dk_report_status(report);
    }
    if (!hash) hash = dk_stag_describe(fresh->rules)->hash;
    snprintf(fresh->hash, sizeof fresh->hash, "%s", hash);
    fresh->book = book;
    fresh->arena = arena;
    *out = share(book, fresh);
    return DK_OK;
}

dk_status dk_rulebook_compile(dk_rulebook *book, const dk_file *entities, const dk_file *actions,
                              dk_report *report, dk_shared_rules **out) {
    return compile(book, NULL, entities, actions, report, out);
}

dk_status dk_rulebook_restore(dk_rulebook *book, const char *hash, const dk_stored_rules *texts,
                              dk_arena *scratch, dk_shared_rules **out, dk_error *err) {
    *out = dk_rulebook_find(book, hash);
    if (*out) return DK_OK;
    const dk_file entities = {"entities", "entities", texts->entities, strlen(texts->entities)};
    const dk_file actions = {"actions", "actions", texts->actions, strlen(texts->actions)};
    dk_report report = {.arena = scratch};
    if (compile(book, hash, &entities, &actions, &report, out) == DK_OK) return DK_OK;
    dk_error why;
    if (dk_report_first_error(&report, &why) != DK_ERR_BAD_CONTENT) return DK_FAIL_MEMORY(err);
    return DK_FAIL(err, DK_ERR_SYSTEM, "the stored game's rules cannot be read: %s", why.cause);
}

void dk_rules_release(dk_shared_rules *shared) {
    if (!shared) return;
    dk_rulebook *book = shared->book;
    pthread_mutex_lock(&book->lock);
    const bool was_last = --shared->references == 0;
    if (was_last) {
        dk_table_remove(&book->table, &shared->entry);
        book->bytes -= dk_arena_size(shared->arena);
    }
    pthread_mutex_unlock(&book->lock);
    if (was_last) dk_arena_destroy(shared->arena);
}

dk_stored_rules dk_rules_texts(const dk_stag_rules *rules) {
    const dk_stag_about *about = dk_stag_describe(rules);
    return (dk_stored_rules){.entities = about->entities, .actions = about->actions};
}
