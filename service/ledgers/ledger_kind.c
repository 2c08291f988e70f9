#include "ledgers/ledger_kind.h"

#include <math.h>
#include <stdlib.h>

#include "ledgers/actions.h"
#include "published/published.h"
#include "timestamp.h"

/* Past any of these, a job can take a good part of a millisecond. */
enum {
    MAX_QUICK_ROLLS = 20,
    MAX_QUICK_PICKS = 4000,
    MAX_QUICK_SECRETS = 50,
    MAX_QUICK_BYTES = 32 << 10
};

typedef struct ledger_state {
    dk_ledger *ledger; /* One allocation, which each change replaces. */
    size_t size;
    double kill_cost; /* Of its pack when that was last looked at; at first, infinite. */
} ledger_state;

static dk_status keep(const dk_ledger *ledger, void **out, dk_error *err) {
    ledger_state *state = malloc(sizeof *state);
    if (state) state->ledger = dk_ledger_copy(ledger, &state->size);
    if (!state || !state->ledger) {
        free(state);
        return DK_FAIL_MEMORY(err);
    }
    state->kill_cost = INFINITY;
    *out = state;
    return DK_OK;
}

/* A ledger that is pinned to a revision could never roll if that went before its first roll. */
static dk_status create(dk_job *base, void **out) {
    dk_ledger_job *job = (dk_ledger_job *)base;
    if (job->request.is_pinned && dk_ledger_wait_for_pack(job, job->request.pack)) return DK_OK;
    return keep(job->new_ledger, out, &base->call->err);
}

static dk_status decode(dk_job *job, const dk_stored_record *stored, void **out) {
    dk_ledger ledger;
    DK_TRY(dk_ledger_decode(stored->state, job->call->arena, &ledger, &job->call->err));
    return keep(&ledger, out, &job->call->err);
}

static void destroy(void *state) {
    free(((ledger_state *)state)->ledger);
    free(state);
}

static dk_status apply(dk_job *base, void *kept, dk_change_list *changes) {
    dk_ledger_job *job = (dk_ledger_job *)base;
    ledger_state *state = kept;
    job->now = dk_timestamp_now();
    job->kill_cost = state->kill_cost;

    dk_ledger next = *state->ledger;
    DK_TRY(job->act(job, &next, changes));
    DK_TRY(dk_buf_status(&base->call->out, &base->call->err));
    state->kill_cost = job->kill_cost;
    if (!base->has_changes) return DK_OK;
    dk_ledger *copy = dk_ledger_copy(&next, &state->size);
    if (!copy) return DK_FAIL_MEMORY(&base->call->err);
    free(state->ledger);
    state->ledger = copy;
    return DK_OK;
}

static dk_status keep_pack(dk_job *job) {
    dk_call *call = job->call;
    const dk_pack *pack = ((dk_ledger_job *)job)->pack_to_keep;
    const dk_status status = dk_published_keep(call->service->published, pack, &call->err);
    if (status != DK_ERR_UNCERTAIN) return status;
    return DK_FAIL(&call->err, DK_ERR_STORE,
                   "the store of games is unavailable, and nothing was done; try again");
}

static void encode(const void *state, dk_arena *arena, dk_stored_record *out) {
    dk_buf text = dk_buf_in(arena);
    dk_ledger_encode(((const ledger_state *)state)->ledger, &text);
    out->state = dk_buf_text(&text);
}

static int64_t last_roll(const void *state) {
    return ((const ledger_state *)state)->ledger->rolls - 1;
}

static size_t size_of(const void *state) {
    return sizeof(ledger_state) + ((const ledger_state *)state)->size;
}

static bool is_slow(const dk_job *base, const void *kept) {
    const dk_ledger_job *job = (const dk_ledger_job *)base;
    const ledger_state *state = kept;
    if (state->size > MAX_QUICK_BYTES) return true;
    if (job->act == dk_ledger_describe) return state->ledger->revealed > MAX_QUICK_SECRETS;
    const dk_grant *grant = dk_ledger_find_grant(state->ledger, job->request.grant);
    const dk_loot_options *selectors = grant ? &grant->selectors : job->request.selectors;
    const int rolls = job->act == dk_ledger_roll ? job->request.count : 1;
    return selectors && (!selectors->cap || rolls > MAX_QUICK_ROLLS ||
                         rolls * state->kill_cost > MAX_QUICK_PICKS);
}

const dk_record_kind dk_ledger_kind = {
    .noun = "ledger",
    .plural = "ledgers",
    .limit_option = "--max-ledgers",
    .path = "/loot/ledgers",
    .events_member = "rolls",
    .not_found = "there is no such ledger; a ledger is an id from POST /loot/ledgers that has not "
                 "been deleted or expired",
    .key_reused = "this Idempotency-Key has been used in this ledger for another request, so "
                  "nothing was done; give each request a key of its own",
    .create = create,
    .decode = decode,
    .destroy = destroy,
    .apply = apply,
    .encode = encode,
    .last_event = last_roll,
    .size = size_of,
    .is_slow = is_slow,
    .load_blob = keep_pack,
};
