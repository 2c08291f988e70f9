#include "published/store_client.h"

#include <semaphore.h>

#include "commit/commit_thread.h"
#include "packs/upload.h"

typedef struct awaited_call {
    dk_call call;
    sem_t finished;
} awaited_call;

static void wake(dk_call *call) {
    sem_post(&((awaited_call *)call)->finished);
}

static dk_status run(const dk_store_client *client, dk_index_job *job, dk_arena *arena,
                     dk_error *err) {
    static const dk_transport internal = {.done = wake};
    awaited_call awaited;
    dk_call_init(&awaited.call, &internal, client->service, NULL, arena);
    sem_init(&awaited.finished, 0, 0);
    job->job = (dk_job){.type = DK_JOB_UPDATE,
                        .call = &awaited.call,
                        .collection = client->collection,
                        .id = DK_INDEX_ID,
                        .creates_if_missing = job->edit != NULL};
    dk_commit_thread_submit(client->service->commit_thread, &job->job);
    while (sem_wait(&awaited.finished) != 0) continue;
    sem_destroy(&awaited.finished);
    job->job.call = NULL;
    if (awaited.call.status != DK_OK) *err = awaited.call.err;
    return awaited.call.status;
}

dk_status dk_store_client_read(const dk_store_client *client, const char **text, dk_error *err) {
    dk_index_job job = {0};
    const dk_status status = run(client, &job, client->arena, err);
    *text = job.text;
    return status == DK_ERR_NOT_FOUND ? DK_OK : status;
}

dk_status dk_store_client_edit(const dk_store_client *client, const dk_edit *edit,
                               const char **text, dk_edit_result *result, dk_error *err) {
    dk_buf files = dk_buf_in(client->arena);
    if (edit->type == DK_EDIT_PUBLISH || edit->type == DK_EDIT_KEEP)
        dk_upload_write(&edit->pack->folder, &files, NULL);
    dk_index_job job = {.edit = edit, .files = dk_buf_text(&files)};
    if (!job.files) return DK_FAIL_MEMORY(err);
    DK_TRY(run(client, &job, client->arena, err));
    *text = job.text;
    *result = job.result;
    return DK_OK;
}

static dk_status fetch_folder(const dk_store_client *client, const dk_index_entry *entry,
                              dk_arena *scratch, dk_folder *out, dk_error *err) {
    dk_index_job job = {.fetch = entry->hash};
    const dk_node *files;
    DK_TRY(run(client, &job, scratch, err));
    DK_TRY(dk_node_parse(job.files, strlen(job.files), scratch, &files, err));
    return dk_upload_read(files, entry->name, SIZE_MAX, scratch, out, err);
}

dk_status dk_store_client_fetch(const dk_store_client *client, const dk_index_entry *entry,
                                const dk_pack_kind *kind, const dk_pack **out, dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(client->arena);
    if (!scratch) return DK_FAIL_MEMORY(err);
    dk_folder folder;
    const dk_status status = fetch_folder(client, entry, scratch, &folder, err);
    const dk_pack *pack = status == DK_OK ? dk_pack_create(kind, &folder, false) : NULL;
    dk_arena_destroy(scratch);
    DK_TRY(status);
    if (!pack) return DK_FAIL_MEMORY(err);
    if (strcmp(pack->hash, entry->hash) == 0) {
        *out = pack;
        return DK_OK;
    }
    dk_pack_release(pack);
    return DK_FAIL(err, DK_ERR_BAD_CONTENT, "its stored files do not have its hash");
}
