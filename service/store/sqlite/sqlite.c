/* The store in a SQLite file. The file is this server's alone, so reading needs no transaction. */
#include <stdlib.h>
#include <time.h>

#include "store/sqlite/file.h"
#include "store/sqlite/statements.h"

typedef struct sqlite_store {
    dk_store store;
    dk_sqlite_file file;
    sqlite3_stmt *statements[SQL_COUNT];
    size_t counted;
    bool write_failed; /* And none has succeeded since. */
} sqlite_store;

static void bind_text(sqlite3_stmt *query, int index, const char *text) {
    sqlite3_bind_text(query, index, text, -1, SQLITE_STATIC);
}

/* The statement, with its first parameter bound. */
static sqlite3_stmt *start(const sqlite_store *sqlite, dk_statement which, const char *first) {
    bind_text(sqlite->statements[which], 1, first);
    return sqlite->statements[which];
}

/* Ends a statement, and reports the failure of any of its steps. */
static dk_status finish(const sqlite_store *sqlite, sqlite3_stmt *query, dk_error *err) {
    return sqlite3_reset(query) == SQLITE_OK ? DK_OK : dk_sqlite_failure(&sqlite->file, err);
}

static dk_status run(const sqlite_store *sqlite, sqlite3_stmt *query, dk_error *err) {
    sqlite3_step(query);
    return finish(sqlite, query, err);
}

static const char *copy_column(sqlite3_stmt *query, int column, dk_arena *arena) {
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text ? dk_arena_text(arena, text) : NULL;
}

static dk_status read_game(const sqlite_store *sqlite, dk_stored_game *game, dk_arena *arena,
                           dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_READ_GAME, game->id);
    const int64_t stamp = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    const bool is_news = stamp && stamp != game->stamp;
    game->stamp = stamp;
    if (is_news) {
        game->rules = copy_column(query, 1, arena);
        game->state = copy_column(query, 2, arena);
    }
    DK_TRY(finish(sqlite, query, err));
    return is_news && (!game->rules || !game->state) ? DK_FAIL_MEMORY(err) : DK_OK;
}

static dk_status read_reply(const sqlite_store *sqlite, dk_recall *recall, dk_arena *arena,
                            dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_READ_REPLY, recall->game);
    bind_text(query, 2, recall->reply.key);
    const bool found = sqlite3_step(query) == SQLITE_ROW;
    if (found) {
        recall->reply.request = sqlite3_column_int64(query, 0);
        recall->reply.body = copy_column(query, 1, arena);
    }
    DK_TRY(finish(sqlite, query, err));
    return found && !recall->reply.body ? DK_FAIL_MEMORY(err) : DK_OK;
}

static dk_status claim(dk_store *store, const dk_claim *wanted, dk_arena *arena, dk_error *err) {
    const sqlite_store *sqlite = (const sqlite_store *)store;
    for (size_t i = 0; i < wanted->game_count; i++)
        DK_TRY(read_game(sqlite, wanted->games[i], arena, err));
    for (size_t i = 0; i < wanted->recall_count; i++)
        DK_TRY(read_reply(sqlite, wanted->recalls[i], arena, err));
    return DK_OK;
}

static dk_status count_games(dk_store *store, size_t *out, dk_error *err) {
    *out = ((const sqlite_store *)store)->counted;
    return DK_OK;
}

static dk_status read_rules(dk_store *store, const char *hash, dk_arena *arena,
                            dk_stored_rules *out, dk_error *err) {
    const sqlite_store *sqlite = (const sqlite_store *)store;
    sqlite3_stmt *query = start(sqlite, SQL_READ_RULES, hash);
    const bool found = sqlite3_step(query) == SQLITE_ROW;
    out->entities = found ? copy_column(query, 0, arena) : NULL;
    out->actions = found ? copy_column(query, 1, arena) : NULL;
    DK_TRY(finish(sqlite, query, err));
    if (!found) return DK_FAIL(err, DK_ERR_NOT_FOUND, "its rules are missing");
    return out->entities && out->actions ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_stretch(const sqlite_store *sqlite, const dk_event_query *wanted,
                              dk_arena *arena, dk_event_page *page, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_READ_STRETCH, wanted->game);
    sqlite3_bind_int64(query, 2, page->count ? page->events[page->count - 1].turn : wanted->after);
    dk_status status = DK_OK;
    while (status == DK_OK && dk_event_page_has_room(page, wanted) &&
           sqlite3_step(query) == SQLITE_ROW) {
        const int64_t turn = sqlite3_column_int64(query, 0);
        const char *json = (const char *)sqlite3_column_text(query, 1);
        status = json ? dk_event_page_add(page, turn, json, arena, err) : DK_FAIL_MEMORY(err);
    }
    DK_TRY(finish(sqlite, query, err));
    return status;
}

static dk_status read_events(dk_store *store, const dk_event_query *wanted, dk_arena *arena,
                             dk_event_page *out, dk_error *err) {
    const sqlite_store *sqlite = (const sqlite_store *)store;
    sqlite3_stmt *query = start(sqlite, SQL_READ_TURN, wanted->game);
    *out = (dk_event_page){.found = sqlite3_step(query) == SQLITE_ROW};
    if (out->found) out->turn = sqlite3_column_int64(query, 0);
    DK_TRY(finish(sqlite, query, err));
    for (bool goes_on = out->turn > wanted->after; goes_on;) {
        const size_t had = out->count;
        DK_TRY(read_stretch(sqlite, wanted, arena, out, err));
        goes_on = out->count > had && dk_event_page_has_more(out);
    }
    return DK_OK;
}

static dk_status write_game(const sqlite_store *sqlite, dk_statement which,
                            const dk_stored_game *game, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, which, game->id);
    bind_text(query, 2, game->rules);
    sqlite3_bind_int64(query, 3, game->stamp);
    sqlite3_bind_int64(query, 4, game->turn);
    bind_text(query, 5, game->state);
    return run(sqlite, query, err);
}

static dk_status add_game(const sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_ADD_RULES, change->game.rules);
    bind_text(query, 2, change->rules.entities);
    bind_text(query, 3, change->rules.actions);
    DK_TRY(run(sqlite, query, err));
    return write_game(sqlite, SQL_ADD_GAME, &change->game, err);
}

static dk_status remove_game(const sqlite_store *sqlite, const char *id, dk_error *err) {
    static const dk_statement steps[] = {SQL_REMOVE_RULES, SQL_REMOVE_EVENTS, SQL_REMOVE_REPLIES,
                                         SQL_REMOVE_GAME};
    for (size_t i = 0; i < DK_COUNT(steps); i++)
        DK_TRY(run(sqlite, start(sqlite, steps[i], id), err));
    return DK_OK;
}

static dk_status add_event(const sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_ADD_EVENT, change->game.id);
    sqlite3_bind_int64(query, 2, change->event.turn);
    bind_text(query, 3, change->event.json);
    DK_TRY(run(sqlite, query, err));
    return run(sqlite, start(sqlite, SQL_LINK_EVENT, change->game.id), err);
}

static dk_status add_reply(const sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_ADD_REPLY, change->game.id);
    bind_text(query, 2, change->reply.key);
    sqlite3_bind_int64(query, 3, change->reply.request);
    sqlite3_bind_int64(query, 4, time(NULL));
    bind_text(query, 5, change->reply.body);
    return run(sqlite, query, err);
}

static dk_status write_change(const sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    switch (change->kind) {
    case DK_ADD_GAME: return add_game(sqlite, change, err);
    case DK_SAVE_GAME: return write_game(sqlite, SQL_SAVE_GAME, &change->game, err);
    case DK_REMOVE_GAME: return remove_game(sqlite, change->game.id, err);
    case DK_ADD_EVENT: return add_event(sqlite, change, err);
    case DK_ADD_REPLY: return add_reply(sqlite, change, err);
    }
    return DK_OK;
}

static dk_status write_all(const sqlite_store *sqlite, const dk_change *changes, size_t count,
                           dk_error *err) {
    DK_TRY(dk_sqlite_file_check(&sqlite->file, err));
    DK_TRY(run(sqlite, sqlite->statements[SQL_BEGIN], err));
    for (size_t i = 0; i < count; i++) DK_TRY(write_change(sqlite, &changes[i], err));
    if (run(sqlite, sqlite->statements[SQL_COMMIT], err) == DK_OK) return DK_OK;

    /* The record that commits is written last, so a failed write has committed nothing. After any
     * other failure, such as that of the sync, it may be in the log for a restart to find. */
    const int code = sqlite3_extended_errcode(sqlite->file.db);
    if (code != SQLITE_FULL && code != SQLITE_IOERR_WRITE) err->status = DK_ERR_UNCERTAIN;
    return err->status;
}

static dk_status commit(dk_store *store, const dk_change *changes, size_t count, dk_error *err) {
    sqlite_store *sqlite = (sqlite_store *)store;
    const dk_status status = write_all(sqlite, changes, count, err);
    sqlite->write_failed = status != DK_OK;
    if (sqlite->write_failed) {
        dk_error ignored; /* SQLite has often rolled back by itself. */
        run(sqlite, sqlite->statements[SQL_ROLLBACK], &ignored);
        return status;
    }
    for (size_t i = 0; i < count; i++) {
        if (!dk_game_is_counted(changes[i].game.id)) continue;
        if (changes[i].kind == DK_ADD_GAME) sqlite->counted++;
        if (changes[i].kind == DK_REMOVE_GAME) sqlite->counted--;
    }
    return DK_OK;
}

static dk_status tidy(dk_store *store, size_t *games, dk_error *err) {
    sqlite_store *sqlite = (sqlite_store *)store;
    *games = sqlite->counted;
    DK_TRY(dk_sqlite_file_check(&sqlite->file, err));
    if (sqlite->write_failed) DK_TRY(dk_sqlite_file_probe(&sqlite->file, err));
    sqlite->write_failed = false;
    sqlite3_bind_int64(sqlite->statements[SQL_EXPIRE_REPLIES], 1,
                       time(NULL) - DK_REPLY_KEPT_SECONDS);
    return run(sqlite, sqlite->statements[SQL_EXPIRE_REPLIES], err);
}

static void close_store(dk_store *store) {
    sqlite_store *sqlite = (sqlite_store *)store;
    for (int i = 0; i < SQL_COUNT; i++) sqlite3_finalize(sqlite->statements[i]);
    dk_sqlite_file_close(&sqlite->file);
    free(sqlite);
}

static const dk_store_kind sqlite_kind = {
    .blocks = true,
    .claim = claim,
    .count = count_games,
    .commit = commit,
    .read_rules = read_rules,
    .read_events = read_events,
    .tidy = tidy,
    .close = close_store,
};

static dk_status set_up(sqlite_store *sqlite, const char *path, dk_error *err) {
    DK_TRY(dk_sqlite_file_open(path, &sqlite->file, err));
    for (int i = 0; i < SQL_COUNT; i++)
        if (sqlite3_prepare_v3(sqlite->file.db, dk_statement_sql[i], -1, SQLITE_PREPARE_PERSISTENT,
                               &sqlite->statements[i], NULL) != SQLITE_OK)
            return DK_FAIL(err, DK_ERR_STORE, "cannot keep games in %s: %s", path,
                           sqlite3_errmsg(sqlite->file.db));
    int64_t counted;
    DK_TRY(dk_sqlite_number(&sqlite->file,
                            "SELECT count(*) FROM games WHERE id NOT LIKE '" DK_DEFAULT_PREFIX "%'",
                            &counted, err));
    sqlite->counted = (size_t)counted;
    return DK_OK;
}

dk_status dk_sqlite_store_open(const char *path, dk_store **out, dk_error *err) {
    sqlite_store *sqlite = calloc(1, sizeof *sqlite);
    if (!sqlite) return DK_FAIL_MEMORY(err);
    sqlite->store.kind = &sqlite_kind;
    const dk_status status = set_up(sqlite, path, err);
    if (status == DK_OK)
        *out = &sqlite->store;
    else
        close_store(&sqlite->store);
    return status;
}
