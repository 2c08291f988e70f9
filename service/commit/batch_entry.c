#include "commit/batch_entry.h"

#include <stdio.h>

bool dk_seat_look_up(dk_seat *seat, dk_venue *venue) {
    seat->live = dk_cache_find(&venue->cache, seat->first->id);
    seat->stored =
        (dk_stored_game){.id = seat->first->id, .stamp = seat->live ? seat->live->stamp : 0};
    return !seat->live || venue->store->kind->is_shared;
}

void dk_seat_forget(dk_seat *seat, dk_venue *venue) {
    if (seat->live) dk_cache_drop(&venue->cache, seat->live);
    seat->live = NULL;
}

dk_status dk_seat_add(dk_seat *seat, dk_venue *venue, dk_stag_game *game, dk_shared_rules *rules,
                      dk_error *err) {
    seat->live = dk_cache_add(&venue->cache, seat->stored.id, game, rules);
    seat->is_new = seat->live != NULL;
    return seat->live ? DK_OK : DK_FAIL_MEMORY(err);
}

/* One bad row must not fail the other games of its batch. */
static dk_status set_damaged(dk_seat *seat, const dk_error *why) {
    const dk_status status = why->status == DK_ERR_NEWER_FORMAT ? why->status : DK_ERR_SYSTEM;
    dk_error_set(&seat->first->call->err, status, NULL, 0, 0, "the stored game cannot be read: %s",
                 why->cause);
    seat->is_damaged = true;
    return DK_OK;
}

/* Compiling is slow, and would hold up every other game, so it happens away from the batch. */
static dk_status ask_for_rules(dk_seat *seat, dk_venue *venue, const char *hash, dk_error *err) {
    dk_job *job = seat->first;
    if (job->default_rules) {
        job->wanted_texts = dk_rules_texts(job->default_rules);
    } else {
        const dk_status status = venue->store->kind->read_rules(
            venue->store, hash, job->call->arena, &job->wanted_texts, err);
        if (status != DK_OK) return status == DK_ERR_NOT_FOUND ? set_damaged(seat, err) : status;
    }
    snprintf(job->wanted_hash, sizeof job->wanted_hash, "%s", hash);
    seat->needs_rules = true;
    return DK_OK;
}

/* Takes over the reference. */
static dk_status read_state(dk_seat *seat, dk_venue *venue, dk_shared_rules *rules, dk_error *err) {
    const dk_stored_game *stored = &seat->stored;
    dk_stag_game *game;
    const dk_status status =
        dk_stag_read_state(rules->rules, stored->state, strlen(stored->state), &game, err);
    if (status != DK_OK) {
        dk_rules_release(rules);
        return status == DK_ERR_NO_MEMORY ? status : set_damaged(seat, err);
    }
    seat->live = dk_cache_add(&venue->cache, stored->id, game, rules);
    if (!seat->live) return DK_FAIL_MEMORY(err);
    seat->live->stamp = stored->stamp;
    return DK_OK;
}

dk_status dk_seat_settle(dk_seat *seat, dk_venue *venue, dk_error *err) {
    const dk_job *job = seat->first;
    const bool is_stored = seat->stored.stamp != 0;
    if (seat->live && seat->live->stamp == seat->stored.stamp) return DK_OK;
    if (job->kind == DK_JOB_DELETE || (!is_stored && !job->default_rules)) {
        dk_seat_forget(seat, venue);
        return DK_OK;
    }
    const char *hash = is_stored ? seat->stored.rules : dk_stag_describe(job->default_rules)->hash;
    /* Found first: the stale copy may be all that holds them in memory. */
    dk_shared_rules *rules = dk_rulebook_find(venue->rulebook, hash);
    dk_seat_forget(seat, venue);
    if (!rules) return ask_for_rules(seat, venue, hash, err);
    if (is_stored) return read_state(seat, venue, rules, err);
    return dk_seat_add(seat, venue, dk_stag_game_create(rules->rules), rules, err);
}
