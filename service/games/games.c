/* Turns calls into jobs for the keeper. */
#include "games/games.h"

#include <stdlib.h>

#include "commit/commit_thread.h"
#include "entropy.h"
#include "log.h"
#include "packs/files.h"

enum { MAX_LISTED_BYTES = 4 << 20 };

struct dk_games {
    dk_rulebook *rulebook;
    dk_keeper *keeper;
    dk_shared_rules *given_rules; /* Of `default`, when the command line names its two files. */
};

static dk_status compile_given_files(dk_games *games, const dk_settings *settings, dk_arena *arena,
                                     dk_error *err) {
    dk_file entities, actions;
    DK_TRY(dk_read_file(settings->entities, arena, &entities, err));
    DK_TRY(dk_read_file(settings->actions, arena, &actions, err));
    dk_report report = {.arena = arena};
    const dk_status status =
        dk_rulebook_compile(games->rulebook, &entities, &actions, &report, &games->given_rules);
    dk_log_report(&report);
    if (status == DK_OK) return DK_OK;
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    return DK_FAIL(err, status, "cannot load the game in %s and %s", settings->entities,
                   settings->actions);
}

static dk_status open_games(dk_games *games, const dk_settings *settings, dk_error *err) {
    games->rulebook = dk_rulebook_create();
    if (!games->rulebook) return DK_FAIL_MEMORY(err);
    if (settings->entities) {
        dk_arena *arena = dk_arena_create(0);
        const dk_status status =
            arena ? compile_given_files(games, settings, arena, err) : DK_FAIL_MEMORY(err);
        dk_arena_destroy(arena);
        DK_TRY(status);
    }
    dk_store *store;
    DK_TRY(dk_store_open(settings->store, &store, err));
    return dk_keeper_start(store, games->rulebook, settings, &games->keeper, err);
}

dk_status dk_games_open(dk_service *service, dk_games **out, dk_error *err) {
    dk_games *games = calloc(1, sizeof *games);
    if (!games) return DK_FAIL_MEMORY(err);
    const dk_status status = open_games(games, &service->settings, err);
    if (status == DK_OK)
        *out = games;
    else
        dk_games_close(games);
    return status;
}

void dk_games_close(dk_games *games) {
    if (!games) return;
    dk_keeper_stop(games->keeper);
    dk_rules_release(games->given_rules);
    dk_rulebook_destroy(games->rulebook);
    free(games);
}

bool dk_games_store_is_up(dk_games *games) {
    return dk_keeper_desk(games->keeper)->store_is_up;
}

size_t dk_games_stored(dk_games *games) {
    return dk_keeper_desk(games->keeper)->stored;
}

size_t dk_games_in_memory(dk_games *games) {
    return dk_keeper_desk(games->keeper)->in_memory;
}

/* Unless two files were given, `default` follows the pack of that name through every reload. */
static dk_status aim_at_default(dk_job *job) {
    dk_call *call = job->call;
    const dk_shared_rules *given = call->service->games->given_rules;
    const dk_pack *pack = NULL;
    if (!given) DK_TRY(dk_packs_find(call->packs, &dk_stag_kind, "default", &pack, &call->err));
    job->default_rules = given ? given->rules : pack->content;
    stpcpy(stpcpy(job->id, DK_DEFAULT_PREFIX), dk_stag_describe(job->default_rules)->hash);
    return DK_OK;
}

/* Nothing but a well-formed id reaches the store, so a `default` has no second name. */
static dk_status make_job(dk_call *call, dk_job_kind kind, const char *game, dk_job **out) {
    dk_job *job = *out = DK_NEW(call->arena, dk_job, 1);
    if (!job) return DK_FAIL_MEMORY(&call->err);
    job->kind = kind;
    job->call = call;
    if (strcmp(game, DK_DEFAULT_GAME) == 0) return aim_at_default(job);
    if (strspn(game, "0123456789abcdef") != DK_GAME_ID_DIGITS || game[DK_GAME_ID_DIGITS])
        return dk_no_such_game(&call->err);
    memcpy(job->id, game, DK_GAME_ID_DIGITS);
    return DK_OK;
}

static dk_status submit(dk_job *job) {
    dk_call_defer(job->call);
    dk_keeper_submit(job->call->service->games->keeper, job);
    return DK_OK;
}

dk_status dk_games_play(dk_call *call, const char *game, const dk_move *move) {
    dk_job *job;
    DK_TRY(make_job(call, DK_JOB_PLAY, game, &job));
    job->move = *move;
    return submit(job);
}

dk_status dk_games_delete(dk_call *call, const char *game) {
    dk_job *job;
    DK_TRY(make_job(call, DK_JOB_DELETE, game, &job));
    return submit(job);
}

dk_status dk_games_inspect(dk_call *call, const char *game, dk_inspector *inspect) {
    dk_job *job;
    DK_TRY(make_job(call, DK_JOB_INSPECT, game, &job));
    job->inspect = inspect;
    return submit(job);
}

dk_status dk_games_list_events(dk_call *call, const char *game, int64_t after, size_t limit) {
    dk_job *job;
    DK_TRY(make_job(call, DK_JOB_LIST, game, &job));
    job->events = (dk_event_query){job->id, after, limit, MAX_LISTED_BYTES};
    return submit(job);
}

dk_status dk_games_follow(dk_call *call, const char *game, int64_t after) {
    dk_job *job;
    DK_TRY(make_job(call, DK_JOB_FOLLOW, game, &job));
    job->events.after = after;
    return submit(job);
}

static dk_status write_creation(dk_call *call, const char *id, const dk_report *warnings) {
    dk_buf location = dk_buf_in(call->arena);
    dk_buf_printf(&location, "/stag/games/%s", id);
    if (!dk_buf_text(&location)) return DK_FAIL_MEMORY(&call->err);
    dk_reply_header(call, "Location", location.data);
    call->http_status = 201;
    dk_json_object(&call->out, NULL);
    dk_json_string(&call->out, "game", id);
    dk_report_write_json(warnings, &call->out, "warnings");
    dk_json_end_object(&call->out);
    return dk_buf_status(&call->out, &call->err);
}

static dk_status make_creation(dk_call *call, const dk_stag_rules *rules, const dk_node *snapshot,
                               const dk_report *warnings, dk_job **out) {
    char id[DK_GAME_ID_DIGITS + 1];
    DK_TRY(dk_entropy_hex(id, DK_GAME_ID_DIGITS, &call->err));
    DK_TRY(make_job(call, DK_JOB_CREATE, id, out));
    DK_TRY(write_creation(call, id, warnings));
    if (snapshot) return dk_stag_read_snapshot(rules, snapshot, &(*out)->game, &call->err);
    (*out)->game = dk_stag_game_create(rules);
    return (*out)->game ? DK_OK : DK_FAIL_MEMORY(&call->err);
}

/* Takes over the reference. Without a snapshot the game starts at its beginning. */
static dk_status create(dk_call *call, dk_shared_rules *rules, const dk_node *snapshot,
                        const dk_report *warnings) {
    dk_job *job;
    const dk_status status = make_creation(call, rules->rules, snapshot, warnings, &job);
    if (status != DK_OK) {
        dk_rules_release(rules);
        return status;
    }
    job->rules = rules;
    return submit(job);
}

static dk_status compile_and_create(dk_call *call, const dk_file *entities, const dk_file *actions,
                                    const dk_node *snapshot) {
    if (entities->size + actions->size > DK_MAX_GAME_BYTES)
        return DK_FAIL(&call->err, DK_ERR_TOO_LARGE,
                       "entities and actions must be at most %d bytes together, got %zu",
                       DK_MAX_GAME_BYTES, entities->size + actions->size);
    dk_report *report = DK_NEW(call->arena, dk_report, 1);
    if (!report) return DK_FAIL_MEMORY(&call->err);
    report->arena = call->arena;
    dk_shared_rules *rules;
    dk_rulebook *rulebook = call->service->games->rulebook;
    if (dk_rulebook_compile(rulebook, entities, actions, report, &rules) == DK_OK)
        return create(call, rules, snapshot, report);
    call->report = report;
    return dk_report_first_error(report, &call->err);
}

dk_status dk_games_create(dk_call *call, const dk_file *entities, const dk_file *actions) {
    return compile_and_create(call, entities, actions, NULL);
}

dk_status dk_games_restore(dk_call *call, const dk_node *snapshot) {
    dk_file entities, actions;
    DK_TRY(dk_stag_snapshot_files(snapshot, &entities, &actions, &call->err));
    return compile_and_create(call, &entities, &actions, snapshot);
}

/* The game gets a copy that is not the pack's, so that a reload can free the pack. */
dk_status dk_games_create_from_rules(dk_call *call, const dk_stag_rules *rules) {
    const dk_stored_rules texts = dk_rules_texts(rules);
    const dk_report no_warnings = {0};
    dk_shared_rules *shared;
    DK_TRY(dk_rulebook_restore(call->service->games->rulebook, dk_stag_describe(rules)->hash,
                               &texts, call->arena, &shared, &call->err));
    return create(call, shared, NULL, &no_warnings);
}
