#include "published/index_kind.h"

#include <stdlib.h>

typedef struct index_state {
    char *text;
} index_state;

static dk_status keep_text(const char *text, void **out, dk_error *err) {
    index_state *state = text ? malloc(sizeof *state) : NULL;
    if (state) state->text = strdup(text);
    if (!state || !state->text) {
        free(state);
        return DK_FAIL_MEMORY(err);
    }
    *out = state;
    return DK_OK;
}

static const char *text_of(const dk_index *index, dk_arena *arena) {
    dk_buf text = dk_buf_in(arena);
    dk_index_encode(index, &text);
    return dk_buf_text(&text);
}

static dk_status create(dk_job *job, void **out) {
    return keep_text(text_of(&(dk_index){0}, job->call->arena), out, &job->call->err);
}

static dk_status decode(dk_job *job, const dk_stored_record *stored, void **out) {
    return keep_text(stored->state, out, &job->call->err);
}

static void destroy(void *state) {
    free(((index_state *)state)->text);
    free(state);
}

/* Apart from those of games' rules, whatever their hashes. */
static const char *blob_hash(const char *pack_hash, dk_arena *arena) {
    dk_buf hash = dk_buf_in(arena);
    dk_buf_printf(&hash, "pack:%s", pack_hash);
    return dk_buf_text(&hash);
}

static dk_change *change_holder(dk_job *job, dk_change_type type, int64_t number,
                                dk_change_list *changes) {
    dk_buf id = dk_buf_in(job->call->arena);
    dk_buf_printf(&id, DK_UNCOUNTED_PREFIX "%lld", (long long)number);
    if (!dk_buf_text(&id)) return NULL;
    return dk_change_list_add(changes, type, (dk_record_ref){job->collection->number, id.data});
}

static bool change_holders(dk_index_job *job, dk_change_list *changes) {
    const dk_edit_result *result = &job->result;
    for (size_t i = 0; i < result->removed_count; i++)
        if (!change_holder(&job->job, DK_REMOVE_RECORD, result->removed[i], changes)) return false;
    if (!result->added) return true;
    const char *hash = blob_hash(job->edit->pack->hash, job->job.call->arena);
    dk_change *change =
        hash ? change_holder(&job->job, DK_ADD_RECORD, result->added, changes) : NULL;
    if (!change) return false;
    change->record.row_version = 1;
    change->record.state = "";
    change->record.blob = (dk_blob){hash, {job->files, ""}};
    return true;
}

static dk_status edit(dk_index_job *job, index_state *state, dk_change_list *changes) {
    dk_call *call = job->job.call;
    dk_index index;
    DK_TRY(dk_index_decode(state->text, call->arena, &index, &call->err));
    job->result = (dk_edit_result){.removed = DK_NEW(call->arena, int64_t, index.count)};
    if (!job->result.removed) return DK_FAIL_MEMORY(&call->err);
    DK_TRY(dk_index_edit(&index, job->edit, &job->result, &call->err));
    if (!job->result.has_changed) return DK_OK;
    const char *text = text_of(&index, call->arena);
    char *copy = text && change_holders(job, changes) ? strdup(text) : NULL;
    if (!copy) return DK_FAIL_MEMORY(&call->err);
    free(state->text);
    state->text = copy;
    job->job.has_changes = true;
    return DK_OK;
}

static dk_status apply(dk_job *base, void *kept, dk_change_list *changes) {
    dk_index_job *job = (dk_index_job *)base;
    index_state *state = kept;
    dk_call *call = base->call;
    if (job->fetch) {
        if (!job->files) base->wanted.hash = blob_hash(job->fetch, call->arena);
        return job->files || base->wanted.hash ? DK_OK : DK_FAIL_MEMORY(&call->err);
    }
    if (job->edit) DK_TRY(edit(job, state, changes));
    job->text = dk_arena_text(call->arena, state->text);
    return job->text ? DK_OK : DK_FAIL_MEMORY(&call->err);
}

static dk_status take_files(dk_job *job) {
    ((dk_index_job *)job)->files = job->wanted.parts[0];
    return DK_OK;
}

static void encode(const void *state, dk_arena *arena, dk_stored_record *out) {
    out->state = dk_arena_text(arena, ((const index_state *)state)->text);
}

static int64_t no_events(const void *state) {
    return 0;
}

static size_t size_of(const void *state) {
    return strlen(((const index_state *)state)->text);
}

static bool is_slow(const dk_job *job, const void *state) {
    return true;
}

const dk_record_kind dk_index_kind = {
    .noun = "list of packs",
    .plural = "published packs",
    .not_found = "no pack has been published",
    .blob_missing = "a pack's files are missing",
    .create = create,
    .decode = decode,
    .destroy = destroy,
    .apply = apply,
    .encode = encode,
    .last_event = no_events,
    .size = size_of,
    .is_slow = is_slow,
    .load_blob = take_files,
};
