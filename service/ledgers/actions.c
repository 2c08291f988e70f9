#include "ledgers/actions.h"

#include "timestamp.h"

enum { MILLISECONDS = 1000 };

/* ---- Grants */

const dk_grant *dk_ledger_find_grant(const dk_ledger *ledger, int64_t number) {
    for (size_t i = 0; i < ledger->grant_count; i++)
        if (ledger->grants[i].number == number) return &ledger->grants[i];
    return NULL;
}

/* Refills the grants that are due, and drops those that can give no more. Gives the ledger's new
 * array, which may be written to and has room for one more; or NULL when out of memory. */
static dk_grant *update_grants(const dk_ledger_job *job, dk_ledger *ledger) {
    dk_grant *grants =
        dk_arena_alloc(job->job.call->arena, (ledger->grant_count + 1) * sizeof *grants);
    if (!grants) return NULL;
    size_t count = 0;
    for (size_t i = 0; i < ledger->grant_count; i++) {
        dk_grant grant = ledger->grants[i];
        if (grant.full_at && grant.full_at <= job->now) {
            grant.left = grant.count;
            grant.full_at = 0;
        }
        const bool has_expired = grant.expires && grant.expires <= job->now;
        if (!has_expired && (grant.left || grant.every)) grants[count++] = grant;
    }
    ledger->grants = grants;
    ledger->grant_count = count;
    return grants;
}

static void write_grant(const dk_grant *grant, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_int(out, "grant", grant->number);
    dk_json_int(out, "count", grant->count);
    dk_json_int(out, "left", grant->left);
    if (grant->every) dk_json_int(out, "every", grant->every);
    if (grant->full_at) dk_json_time(out, "full_at", grant->full_at);
    if (grant->expires) dk_json_time(out, "expires", grant->expires);
    dk_json_object(out, "selectors");
    dk_request_write(&grant->selectors, out);
    dk_json_end_object(out);
    dk_json_end_object(out);
}

static dk_status find_pack(dk_ledger_job *job, const dk_ledger *ledger, const dk_pack **out) {
    dk_call *call = job->job.call;
    dk_error why;
    if (dk_packs_find(call->packs, &dk_loot_kind, ledger->pack, out, &why) != DK_OK)
        return DK_FAIL(&call->err, DK_ERR_IMPOSSIBLE,
                       "this ledger's pack has gone, so nothing was done: %s", why.cause);
    job->kill_cost = dk_loot_kill_cost((*out)->content);
    return DK_OK;
}

/* A trial roll, from a seed that is nobody's, finds a mistake now and not when a player rolls. */
static dk_status check_selectors(dk_ledger_job *job, const dk_ledger *ledger) {
    dk_call *call = job->job.call;
    const dk_pack *pack;
    DK_TRY(find_pack(job, ledger, &pack));
    dk_loot_options options = *job->request.selectors;
    options.version = ledger->version;
    DK_TRY(dk_progress_apply(&ledger->progress, pack->content, &options, call->arena, &call->err));
    const dk_rng rng = dk_rng_from_seed("trial");
    const dk_loot_kill *kill;
    return dk_loot_roll(pack->content, &options, &rng, 0, 1, call->arena, &kill, &call->err);
}

dk_status dk_ledger_grant(dk_ledger_job *job, dk_ledger *ledger, dk_change_list *changes) {
    dk_call *call = job->job.call;
    const dk_ledger_request *request = &job->request;
    DK_TRY(check_selectors(job, ledger));
    dk_grant *grants = update_grants(job, ledger);
    if (!grants) return DK_FAIL_MEMORY(&call->err);
    if (ledger->grant_count >= DK_MAX_OPEN_GRANTS)
        return DK_FAIL(&call->err, DK_ERR_LIMIT,
                       "a ledger holds at most %d open grants; spend some, or give grants a ttl",
                       DK_MAX_OPEN_GRANTS);
    dk_grant *grant = &grants[ledger->grant_count++];
    *grant =
        (dk_grant){.number = ++ledger->grants_made,
                   .count = request->count,
                   .left = request->count,
                   .every = request->every,
                   .expires = request->ttl ? job->now + (int64_t)request->ttl * MILLISECONDS : 0,
                   .selectors = *request->selectors};
    write_grant(grant, &call->out);
    job->job.has_changes = true;
    return DK_OK;
}

static dk_status refuse_grant(const dk_ledger_job *job, const dk_ledger *ledger,
                              const dk_grant *grant) {
    dk_error *err = &job->job.call->err;
    const long long number = job->request.grant;
    if (number > ledger->grants_made)
        return DK_FAIL(err, DK_ERR_NOT_FOUND, "this ledger has no grant %lld", number);
    if (!grant) return DK_FAIL(err, DK_ERR_SPENT, "grant %lld is spent or has expired", number);
    if (!grant->full_at)
        return DK_FAIL(err, DK_ERR_SPENT, "grant %lld has %d left, not %d; nothing was spent",
                       number, grant->left, job->request.count);
    return DK_FAIL(
        err, DK_ERR_SPENT,
        "grant %lld has %d left, not %d; nothing was spent, and it is full again in %lld s", number,
        grant->left, job->request.count,
        (long long)(grant->full_at - job->now + MILLISECONDS - 1) / MILLISECONDS);
}

static dk_status spend(const dk_ledger_job *job, dk_ledger *ledger, const dk_loot_options **out) {
    dk_grant *grants = update_grants(job, ledger);
    if (!grants) return DK_FAIL_MEMORY(&job->job.call->err);
    const dk_grant *found = dk_ledger_find_grant(ledger, job->request.grant);
    if (!found || found->left < job->request.count) return refuse_grant(job, ledger, found);
    dk_grant *grant = &grants[found - grants];
    if (grant->every && !grant->full_at)
        grant->full_at = job->now + (int64_t)grant->every * MILLISECONDS;
    grant->left -= job->request.count;
    *out = &grant->selectors;
    return DK_OK;
}

/* ---- Rolls */

static void write_digest(const dk_digest *digest, dk_buf *out, const char *key) {
    dk_json_raw(out, key, "\"", 1);
    dk_buf_bytes(out, digest->hex, DK_DIGEST_DIGITS);
    dk_buf_char(out, '"');
}

static void write_request(const dk_digest *seed, const dk_pack *pack,
                          const dk_loot_options *options, dk_buf *out) {
    dk_json_object(out, "request");
    write_digest(seed, out, "seed");
    dk_json_int(out, "version", options->version);
    dk_json_raw(out, "pack", "\"", 1);
    dk_escape_json(out, pack->name, strlen(pack->name));
    dk_buf_char(out, '@');
    dk_buf_put(out, pack->hash);
    dk_buf_char(out, '"');
    dk_request_write(options, out);
    dk_json_end_object(out);
}

/* Adds the next roll to the reply. */
static dk_status roll_one(const dk_ledger_job *job, dk_ledger *ledger, const dk_pack *pack,
                          dk_loot_options options) {
    dk_call *call = job->job.call;
    dk_buf *out = &call->out;
    const dk_digest seed = dk_secret_seed(&ledger->secret, ledger->client_seed, ledger->rolls);
    const dk_rng rng = dk_rng_from_seed(seed.hex);
    const dk_loot_kill *kill;
    options.version = ledger->version;
    DK_TRY(dk_progress_apply(&ledger->progress, pack->content, &options, call->arena, &call->err));
    DK_TRY(dk_loot_roll(pack->content, &options, &rng, 0, 1, call->arena, &kill, &call->err));
    DK_TRY(dk_progress_advance(&ledger->progress, kill, call->arena, &call->err));

    dk_buf_char(out, '{');
    dk_json_int(out, "number", ledger->rolls++);
    dk_json_time(out, "time", job->now);
    if (job->request.grant)
        dk_json_int(out, "grant", job->request.grant);
    else
        dk_json_null(out, "grant");
    write_digest(&ledger->secret.commitment, out, "commitment");
    dk_json_string(out, "client_seed", ledger->client_seed);
    write_digest(&seed, out, "seed");
    write_request(&seed, pack, &options, out);
    dk_loot_write_kill(kill, false, out, "kill");
    dk_json_end_object(out);
    return dk_buf_status(out, &call->err);
}

static dk_status roll_all(const dk_ledger_job *job, dk_ledger *ledger, const dk_pack *pack,
                          const dk_loot_options *selectors, dk_change_list *changes) {
    dk_call *call = job->job.call;
    dk_buf *out = &call->out;
    dk_buf_put(out, "{\"rolls\":[");
    for (int i = 0; i < job->request.count; i++) {
        if (i) dk_buf_char(out, ',');
        const size_t start = out->size;
        DK_TRY(roll_one(job, ledger, pack, *selectors));
        if (out->size > DK_MAX_ROLL_BYTES)
            return DK_FAIL(&call->err, DK_ERR_LIMIT,
                           "these rolls take more than %d bytes, so none was made; ask for fewer",
                           DK_MAX_ROLL_BYTES);
        const char *json = dk_arena_copy(call->arena, out->data + start, out->size - start);
        dk_change *change = dk_change_list_add(changes, DK_ADD_EVENT, dk_job_record(&job->job));
        if (!json || !change) return DK_FAIL_MEMORY(&call->err);
        change->event = (dk_stored_event){ledger->rolls - 1, json};
    }
    dk_buf_put(out, "]}");
    return DK_OK;
}

bool dk_ledger_wait_for_pack(dk_ledger_job *job, const dk_pack *pack) {
    if (job->pack_to_keep || dk_pack_is_kept(pack)) return false;
    job->pack_to_keep = pack;
    job->job.wanted = (dk_blob){pack->hash, {"", ""}};
    return true;
}

dk_status dk_ledger_roll(dk_ledger_job *job, dk_ledger *ledger, dk_change_list *changes) {
    dk_error *err = &job->job.call->err;
    const dk_loot_options *selectors = job->request.selectors;
    const dk_pack *pack;
    if (job->request.grant) DK_TRY(spend(job, ledger, &selectors));
    if (ledger->rolls > DK_MAX_LOOT_INDEX - job->request.count)
        return DK_FAIL(err, DK_ERR_LIMIT, "a ledger holds at most %lld rolls",
                       (long long)DK_MAX_LOOT_INDEX);
    DK_TRY(find_pack(job, ledger, &pack));
    if (dk_ledger_wait_for_pack(job, pack)) return DK_OK;
    const dk_status status = roll_all(job, ledger, pack, selectors, changes);
    job->job.has_changes = status == DK_OK;
    if (!job->request.grant || (status != DK_ERR_NOT_FOUND && status != DK_ERR_BAD_OPTION))
        return status;
    /* Its selectors were right when it was made, and the caller chose none of them. */
    const dk_error why = *err;
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "grant %lld does not fit the pack as it is now, so nothing was spent: %s",
                   (long long)job->request.grant, why.cause);
}

/* ---- Secrets */

void dk_ledger_write_commitments(const dk_ledger *ledger, dk_buf *out) {
    const dk_digest next = dk_secret_text(&ledger->master, ledger->revealed + 1);
    const dk_digest next_commitment = dk_secret_commitment(next.hex);
    write_digest(&ledger->secret.commitment, out, "commitment");
    write_digest(&next_commitment, out, "next_commitment");
    dk_json_string(out, "client_seed", ledger->client_seed);
}

dk_status dk_ledger_reveal(dk_ledger_job *job, dk_ledger *ledger, dk_change_list *changes) {
    dk_call *call = job->job.call;
    if (ledger->revealed >= DK_MAX_REVEALS)
        return DK_FAIL(&call->err, DK_ERR_LIMIT, "a ledger reveals at most %d secrets",
                       DK_MAX_REVEALS);
    const dk_digest secret = dk_secret_text(&ledger->master, ledger->revealed++);
    dk_ledger_prepare_secret(ledger);
    if (job->request.client_seed) ledger->client_seed = job->request.client_seed;
    dk_json_object(&call->out, NULL);
    write_digest(&secret, &call->out, "secret");
    dk_ledger_write_commitments(ledger, &call->out);
    dk_json_end_object(&call->out);
    job->job.has_changes = true;
    return DK_OK;
}

dk_status dk_ledger_describe(dk_ledger_job *job, dk_ledger *ledger, dk_change_list *changes) {
    dk_buf *out = &job->job.call->out;
    if (!update_grants(job, ledger)) return DK_FAIL_MEMORY(&job->job.call->err);
    dk_json_object(out, NULL);
    dk_json_string(out, "pack", ledger->pack);
    dk_json_int(out, "version", ledger->version);
    dk_json_int(out, "rolls", ledger->rolls);
    dk_progress_write(&ledger->progress, out);
    dk_json_array(out, "grants");
    for (size_t i = 0; i < ledger->grant_count; i++) write_grant(&ledger->grants[i], out);
    dk_json_end_array(out);
    dk_ledger_write_commitments(ledger, out);
    dk_json_array(out, "secrets");
    for (int i = 0; i < ledger->revealed; i++) {
        const dk_digest secret = dk_secret_text(&ledger->master, i);
        const dk_digest commitment = dk_secret_commitment(secret.hex);
        dk_json_object(out, NULL);
        write_digest(&secret, out, "secret");
        write_digest(&commitment, out, "commitment");
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
    dk_json_end_object(out);
    return DK_OK;
}
