/* Turns calls into jobs for the commit thread. */
#include "games/games.h"

#include <stdlib.h>

#include "commit/commit_thread.h"
#include "entropy.h"
#include "games/game_kind.h"
#include "log.h"
#include "packs/files.h"

enum {
    COLLECTION_NUMBER = 0,
    MAX_CACHE_BYTES = 256 << 20 /* Of games in memory, with their rules. */
};

/* Each set of rules has a game `default` of its own, stored under this and the rules' hash. */
#define DEFAULT_PREFIX DK_UNCOUNTED_PREFIX
_Static_assert(sizeof DEFAULT_PREFIX + DK_STAG_HASH_DIGITS <= DK_RECORD_ID_SIZE, "its id must fit");

static dk_status compile_given_files(dk_games *games, const dk_settings *settings, dk_arena *arena,
                                     dk_error *err) {
    dk_file entities, actions;
    DK_TRY(dk_read_file(settings->entities, arena, &entities, err));
    DK_TRY(dk_read_file(settings->actions, arena, &actions, err));
    dk_report report = {.arena = arena};
    const dk_status status =
        dk_rules_cache_compile(games->rules, &entities, &actions, &report, &games->given_rules);
    dk_log_report(&report);
    if (status == DK_OK) return DK_OK;
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    return DK_FAIL(err, status, "cannot load the game in %s and %s", settings->entities,
                   settings->actions);
}

static dk_status open_games(dk_games *games, const dk_settings *settings, dk_error *err) {
    games->collection = (dk_collection){.kind = &dk_game_kind,
                                        .number = COLLECTION_NUMBER,
                                        .max_count = (size_t)settings->max_games,
                                        .idle_seconds = settings->game_idle,
                                        .max_cache_bytes = MAX_CACHE_BYTES};
    DK_TRY(dk_rules_cache_create(&games->rules, err));
    if (!settings->entities) return DK_OK;
    dk_arena *arena = dk_arena_create(0);
    const dk_status status =
        arena ? compile_given_files(games, settings, arena, err) : DK_FAIL_MEMORY(err);
    dk_arena_destroy(arena);
    return status;
}

dk_status dk_games_open(const dk_settings *settings, dk_games **out, dk_error *err) {
    dk_games *games = calloc(1, sizeof *games);
    if (!games) return DK_FAIL_MEMORY(err);
    const dk_status status = open_games(games, settings, err);
    if (status == DK_OK)
        *out = games;
    else
        dk_games_close(games);
    return status;
}

void dk_games_close(dk_games *games) {
    if (!games) return;
    dk_rules_release(games->given_rules);
    dk_rules_cache_destroy(games->rules);
    free(games);
}

dk_collection *dk_games_collection(dk_games *games) {
    return &games->collection;
}

/* Unless two files were given, `default` follows the pack of that name through every reload. */
static dk_status resolve_default(dk_game_job *job) {
    dk_call *call = job->job.call;
    const dk_shared_rules *given = call->service->games->given_rules;
    const dk_pack *pack = NULL;
    if (!given)
        DK_TRY(dk_packs_find(call->packs, &dk_stag_kind, DK_DEFAULT_PACK, &pack, &call->err));
    job->default_rules = given ? given->rules : pack->content;
    job->job.creates_if_missing = true;
    stpcpy(stpcpy(job->job.id, DEFAULT_PREFIX), dk_stag_describe(job->default_rules)->hash);
    return DK_OK;
}

dk_status dk_game_job_make(dk_call *call, dk_job_type type, const char *game, dk_game_job **out) {
    dk_game_job *job = *out = DK_NEW(call->arena, dk_game_job, 1);
    if (!job) return DK_FAIL_MEMORY(&call->err);
    job->job.type = type;
    job->job.call = call;
    job->job.collection = &call->service->games->collection;
    if (strcmp(game, DK_DEFAULT_GAME) == 0) return resolve_default(job);
    return dk_job_set_id(&job->job, game);
}

dk_status dk_game_job_follow(const dk_game_job *done, dk_job_type type, dk_game_job **out) {
    const dk_job *before = &done->job;
    dk_game_job *job = *out = DK_NEW(before->call->arena, dk_game_job, 1);
    if (!job) return DK_FAIL_MEMORY(&before->call->err);
    job->job = (dk_job){.type = type,
                        .call = before->call,
                        .collection = before->collection,
                        .creates_if_missing = before->creates_if_missing};
    memcpy(job->job.id, before->id, sizeof before->id);
    job->default_rules = done->default_rules;
    job->move = done->move;
    job->request = done->request;
    return DK_OK;
}

dk_status dk_game_job_submit(dk_game_job *job) {
    dk_commit_thread_submit(job->job.call->service->commit_thread, &job->job);
    return DK_OK;
}

dk_status dk_games_delete(dk_call *call, const char *game) {
    dk_game_job *job;
    DK_TRY(dk_game_job_make(call, DK_JOB_DELETE, game, &job));
    return dk_game_job_submit(job);
}

static dk_status inspect_copy(dk_game_job *job) {
    return job->inspect(job->job.call, job->owned.game);
}

dk_status dk_games_inspect(dk_call *call, const char *game, dk_inspector *inspect) {
    dk_game_job *job;
    DK_TRY(dk_game_job_make(call, DK_JOB_READ, game, &job));
    job->read = inspect_copy;
    job->inspect = inspect;
    return dk_game_job_submit(job);
}

dk_status dk_games_list_events(dk_call *call, const char *game, int64_t after, size_t limit) {
    dk_game_job *job;
    DK_TRY(dk_game_job_make(call, DK_JOB_LIST, game, &job));
    job->job.after = after;
    job->job.max_events = limit;
    return dk_game_job_submit(job);
}

dk_status dk_games_follow(dk_call *call, const char *game, int64_t after) {
    dk_game_job *job;
    DK_TRY(dk_game_job_make(call, DK_JOB_FOLLOW, game, &job));
    job->job.after = after;
    return dk_game_job_submit(job);
}

static dk_status write_creation(dk_call *call, const char *id, const dk_report *warnings) {
    call->http_status = 201;
    dk_json_object(&call->out, NULL);
    dk_json_string(&call->out, "game", id);
    dk_report_write_json(warnings, &call->out, "warnings");
    dk_json_end_object(&call->out);
    return dk_buf_status(&call->out, &call->err);
}

static dk_status make_creation(dk_call *call, const dk_stag_rules *rules, const dk_node *snapshot,
                               const dk_report *warnings, dk_game_job **out) {
    char id[DK_ID_DIGITS + 1];
    DK_TRY(dk_entropy_hex(id, DK_ID_DIGITS, &call->err));
    DK_TRY(dk_game_job_make(call, DK_JOB_CREATE, id, out));
    DK_TRY(write_creation(call, id, warnings));
    if (snapshot) return dk_stag_read_snapshot(rules, snapshot, &(*out)->owned.game, &call->err);
    (*out)->owned.game = dk_stag_game_create(rules);
    return (*out)->owned.game ? DK_OK : DK_FAIL_MEMORY(&call->err);
}

/* Takes over the reference. Without a snapshot the game starts at its beginning. */
static dk_status create(dk_call *call, const dk_new_game *game, dk_shared_rules *rules,
                        const dk_node *snapshot, const dk_report *warnings) {
    dk_game_job *job;
    const dk_status status = make_creation(call, rules->rules, snapshot, warnings, &job);
    if (status != DK_OK) {
        dk_rules_release(rules);
        return status;
    }
    job->owned.rules = rules;
    job->job.ttl = game->ttl;
    job->job.idempotency_key = game->key;
    job->job.request_hash = game->request_hash;
    return dk_game_job_submit(job);
}

static dk_status compile_and_create(dk_call *call, const dk_new_game *game, const dk_file *entities,
                                    const dk_file *actions, const dk_node *snapshot) {
    if (entities->size + actions->size > DK_MAX_GAME_BYTES)
        return DK_FAIL(&call->err, DK_ERR_TOO_LARGE,
                       "entities and actions must be at most %d bytes together, got %zu",
                       DK_MAX_GAME_BYTES, entities->size + actions->size);
    dk_report *report = DK_NEW(call->arena, dk_report, 1);
    if (!report) return DK_FAIL_MEMORY(&call->err);
    report->arena = call->arena;
    dk_shared_rules *rules;
    dk_rules_cache *cache = call->service->games->rules;
    if (dk_rules_cache_compile(cache, entities, actions, report, &rules) == DK_OK)
        return create(call, game, rules, snapshot, report);
    call->report = report;
    return dk_report_first_error(report, &call->err);
}

dk_status dk_games_create(dk_call *call, const dk_new_game *game, const dk_file *entities,
                          const dk_file *actions) {
    return compile_and_create(call, game, entities, actions, NULL);
}

dk_status dk_games_restore(dk_call *call, const dk_new_game *game, const dk_node *snapshot) {
    dk_file entities, actions;
    DK_TRY(dk_stag_snapshot_files(snapshot, &entities, &actions, &call->err));
    return compile_and_create(call, game, &entities, &actions, snapshot);
}

/* The game gets a copy that is not the pack's, so that a reload can free the pack. */
dk_status dk_games_create_from_rules(dk_call *call, const dk_new_game *game,
                                     const dk_stag_rules *rules) {
    const dk_blob blob = dk_rules_blob(rules);
    const dk_report no_warnings = {0};
    dk_shared_rules *shared;
    DK_TRY(dk_rules_cache_restore(call->service->games->rules, &blob, call->arena, &shared,
                                  &call->err));
    return create(call, game, shared, NULL, &no_warnings);
}
