/* The store in PostgreSQL, which any number of replicas may share. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "store/postgres/schema.h"

typedef struct postgres_store {
    dk_store store;
    dk_link link;
    char *url;
    bool missed_news; /* Nothing was listening while the link was closed. */
} postgres_store;

/* Where a reader of results puts them. */
typedef struct reading {
    const dk_claim *claim;
    dk_stored_rules *rules;
    dk_event_page *page;
    dk_arena *arena;
} reading;

#define QUEUE(postgres, name, ...)                                                                 \
    dk_link_queue(&(postgres)->link, name, (const char *const[]){__VA_ARGS__, NULL})

/* A number as text that lasts to the end of the enclosing block. */
#define DIGITS(number) write_digits((char[DIGITS_SIZE]){0}, (int64_t)(number))
enum { DIGITS_SIZE = 24 };

static const char *write_digits(char out[DIGITS_SIZE], int64_t number) {
    snprintf(out, DIGITS_SIZE, "%" PRId64, number);
    return out;
}

static const char *copy_value(const PGresult *result, int column, dk_arena *arena) {
    return dk_arena_text(arena, PQgetvalue(result, 0, column));
}

static dk_status connect_once(postgres_store *postgres, dk_error *err) {
    DK_TRY(dk_link_open(&postgres->link, postgres->url, err));
    postgres->missed_news = true;
    return dk_postgres_set_up(&postgres->link, err);
}

static dk_status stay_connected(postgres_store *postgres, dk_error *err) {
    if (postgres->link.connection || connect_once(postgres, err) == DK_OK) return DK_OK;
    return err->status = DK_ERR_STORE;
}

static dk_status read_game(dk_stored_game *game, const PGresult *result, dk_arena *arena,
                           dk_error *err) {
    const int64_t known = game->stamp;
    game->stamp = PQntuples(result) ? dk_result_number(result, 0, 0) : 0;
    if (!game->stamp || game->stamp == known) return DK_OK;
    game->rules = copy_value(result, 1, arena);
    game->state = copy_value(result, 2, arena);
    return game->rules && game->state ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_reply(dk_stored_reply *reply, const PGresult *result, dk_arena *arena,
                            dk_error *err) {
    if (!PQntuples(result)) return DK_OK;
    reply->request = dk_result_number(result, 0, 0);
    reply->body = copy_value(result, 1, arena);
    return reply->body ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_claim(void *context, size_t index, const PGresult *result, dk_error *err) {
    enum { BEGIN_AND_LOCK = 2 };
    const reading *into = context;
    const dk_claim *claim = into->claim;
    if (index < BEGIN_AND_LOCK) return DK_OK;
    index -= BEGIN_AND_LOCK;
    if (index < claim->game_count) return read_game(claim->games[index], result, into->arena, err);
    return read_reply(&claim->recalls[index - claim->game_count]->reply, result, into->arena, err);
}

static dk_status claim(dk_store *store, const dk_claim *wanted, dk_arena *arena, dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    dk_buf ids = dk_buf_in(arena);
    for (size_t i = 0; i < wanted->game_count; i++) {
        if (i) dk_buf_char(&ids, ' ');
        dk_buf_put(&ids, wanted->games[i]->id);
    }
    const char *id_list = dk_buf_text(&ids);
    if (!id_list) return DK_FAIL_MEMORY(err);

    DK_TRY(stay_connected(postgres, err));
    dk_link_queue_sql(&postgres->link, "BEGIN");
    QUEUE(postgres, "lock_games", id_list);
    for (size_t i = 0; i < wanted->game_count; i++)
        QUEUE(postgres, "read_game", wanted->games[i]->id, DIGITS(wanted->games[i]->stamp));
    for (size_t i = 0; i < wanted->recall_count; i++)
        QUEUE(postgres, "read_reply", wanted->recalls[i]->game, wanted->recalls[i]->reply.key);
    reading into = {.claim = wanted, .arena = arena};
    return dk_link_exchange(&postgres->link, read_claim, &into, err);
}

static dk_status read_count(postgres_store *postgres, const char *statement, size_t *out,
                            dk_error *err) {
    int64_t count;
    QUEUE(postgres, statement, NULL);
    DK_TRY(dk_link_exchange_number(&postgres->link, &count, err));
    *out = count > 0 ? (size_t)count : 0;
    return DK_OK;
}

static dk_status count_games(dk_store *store, size_t *out, dk_error *err) {
    return read_count((postgres_store *)store, "lock_count", out, err);
}

static void queue_change(postgres_store *postgres, const dk_change *change) {
    const dk_stored_game *game = &change->game;
    char tag[DK_GAME_TAG_SIZE];
    switch (change->kind) {
    case DK_ADD_GAME:
        QUEUE(postgres, "add_rules", game->rules, change->rules.entities, change->rules.actions);
        QUEUE(postgres, "add_game", game->id, game->rules, DIGITS(game->stamp), DIGITS(game->turn),
              game->state);
        if (dk_game_is_counted(game->id)) QUEUE(postgres, "add_count", "1");
        break;
    case DK_SAVE_GAME:
        dk_game_tag(game->id, tag);
        QUEUE(postgres, "save_game", game->id, DIGITS(game->stamp), DIGITS(game->turn), game->state,
              tag);
        break;
    case DK_REMOVE_GAME:
        dk_game_tag(game->id, tag);
        QUEUE(postgres, "remove_game", game->id, tag);
        if (dk_game_is_counted(game->id)) QUEUE(postgres, "add_count", "-1");
        break;
    case DK_ADD_EVENT:
        QUEUE(postgres, "add_event", game->id, DIGITS(change->event.turn), change->event.json);
        break;
    case DK_ADD_REPLY:
        QUEUE(postgres, "add_reply", game->id, change->reply.key, DIGITS(change->reply.request),
              change->reply.body);
        break;
    }
}

static bool in_transaction(const postgres_store *postgres) {
    return PQtransactionStatus(postgres->link.connection) == PQTRANS_INTRANS;
}

static dk_status commit(dk_store *store, const dk_change *changes, size_t count, dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    if (!in_transaction(postgres))
        return DK_FAIL(err, DK_ERR_STORE, "PostgreSQL: the connection was lost");
    for (size_t i = 0; i < count; i++) queue_change(postgres, &changes[i]);
    DK_TRY(dk_link_exchange(&postgres->link, NULL, NULL, err));

    /* COMMIT travels alone, so that only a connection lost at this moment leaves any doubt. */
    dk_link_queue_sql(&postgres->link, "COMMIT");
    if (dk_link_exchange(&postgres->link, NULL, NULL, err) == DK_OK) return DK_OK;
    return err->status = postgres->link.was_refused ? DK_ERR_STORE : DK_ERR_UNCERTAIN;
}

static void release(dk_store *store) {
    postgres_store *postgres = (postgres_store *)store;
    if (!in_transaction(postgres)) return;
    dk_error ignored; /* A failure closes the link, which rolls back too. */
    dk_link_queue_sql(&postgres->link, "ROLLBACK");
    dk_link_exchange(&postgres->link, NULL, NULL, &ignored);
}

static dk_status read_texts(void *context, size_t index, const PGresult *result, dk_error *err) {
    const reading *into = context;
    if (!PQntuples(result)) return DK_OK;
    into->rules->entities = copy_value(result, 0, into->arena);
    into->rules->actions = copy_value(result, 1, into->arena);
    return into->rules->entities && into->rules->actions ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_rules(dk_store *store, const char *hash, dk_arena *arena,
                            dk_stored_rules *out, dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    *out = (dk_stored_rules){0};
    DK_TRY(stay_connected(postgres, err));
    QUEUE(postgres, "read_rules", hash);
    reading into = {.rules = out, .arena = arena};
    DK_TRY(dk_link_exchange(&postgres->link, read_texts, &into, err));
    return out->entities ? DK_OK : DK_FAIL(err, DK_ERR_NOT_FOUND, "its rules are missing");
}

static dk_status read_page(void *context, size_t index, const PGresult *result, dk_error *err) {
    const reading *into = context;
    if (index == 0) {
        into->page->found = PQntuples(result) > 0;
        if (into->page->found) into->page->turn = dk_result_number(result, 0, 0);
        return DK_OK;
    }
    for (int row = 0; row < PQntuples(result); row++)
        DK_TRY(dk_event_page_add(into->page, dk_result_number(result, row, 0),
                                 PQgetvalue(result, row, 1), into->arena, err));
    return DK_OK;
}

static dk_status read_events(dk_store *store, const dk_event_query *query, dk_arena *arena,
                             dk_event_page *out, dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    *out = (dk_event_page){0};
    DK_TRY(stay_connected(postgres, err));
    QUEUE(postgres, "read_turn", query->game);
    QUEUE(postgres, "read_events", query->game, DIGITS(query->after), DIGITS(query->max_count),
          DIGITS(query->max_bytes));
    reading into = {.page = out, .arena = arena};
    return dk_link_exchange(&postgres->link, read_page, &into, err);
}

static dk_status tidy(dk_store *store, size_t *games, dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    DK_TRY(stay_connected(postgres, err));
    QUEUE(postgres, "expire_replies", DIGITS(DK_REPLY_KEPT_SECONDS));
    return read_count(postgres, "read_count", games, err);
}

static int read_news(dk_store *store, dk_news_reader *reader, void *context) {
    postgres_store *postgres = (postgres_store *)store;
    PGconn *connection = postgres->link.connection;
    if (!connection || !PQconsumeInput(connection)) {
        dk_link_close(&postgres->link);
        return -1;
    }
    if (postgres->missed_news) reader(context, NULL);
    postgres->missed_news = false;
    for (PGnotify *news = PQnotifies(connection); news; news = PQnotifies(connection)) {
        if (news->be_pid != PQbackendPID(connection)) reader(context, news->extra);
        PQfreemem(news);
    }
    return PQsocket(connection);
}

static void close_store(dk_store *store) {
    postgres_store *postgres = (postgres_store *)store;
    dk_link_close(&postgres->link);
    free(postgres->url);
    free(postgres);
}

static const dk_store_kind postgres_kind = {
    .blocks = true,
    .is_shared = true,
    .claim = claim,
    .count = count_games,
    .commit = commit,
    .release = release,
    .read_rules = read_rules,
    .read_events = read_events,
    .tidy = tidy,
    .read_news = read_news,
    .close = close_store,
};

dk_status dk_postgres_store_open(const char *url, dk_store **out, dk_error *err) {
    DK_TRY(dk_link_check_url(url, err));
    postgres_store *postgres = calloc(1, sizeof *postgres);
    if (!postgres) return DK_FAIL_MEMORY(err);
    postgres->store.kind = &postgres_kind;
    postgres->url = strdup(url);
    const dk_status status = postgres->url ? connect_once(postgres, err) : DK_FAIL_MEMORY(err);
    if (status == DK_OK)
        *out = &postgres->store;
    else
        close_store(&postgres->store);
    return status;
}
