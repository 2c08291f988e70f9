/* Format 1 has one collection, and its SQL names are those of games: `games` are the records,
 * `rules` the blobs, `stamp` the row version, and `turn` an event's number. Replicas of different
 * releases share a database, so its locks and notifications are part of the format too. */
#include "store/postgres/schema.h"

_Static_assert(DK_STORE_FORMAT == 1, "`tables` writes the format's number");

static const char *const session[] = {
    /* A replica that freezes loses its locks before another gives up waiting for them. */
    "SET idle_in_transaction_session_timeout = '5s'",
    "SET lock_timeout = '8s'",
    /* A statement that follows a lock must see what the lock's last holder wrote. */
    "SET default_transaction_isolation = 'read committed'",
    ("SELECT set_config('synchronous_commit', 'on', false)"
     " WHERE current_setting('synchronous_commit') = 'off'"),
};

static const char *const tables[] = {
    "CREATE TABLE delvekit_store (format integer NOT NULL, games bigint NOT NULL)",
    "INSERT INTO delvekit_store VALUES (1, 0)",
    "CREATE TABLE delvekit_rules (hash text COLLATE \"C\" PRIMARY KEY, entities text NOT NULL,"
    " actions text NOT NULL)",
    "CREATE TABLE delvekit_games (id text COLLATE \"C\" PRIMARY KEY,"
    " rules text COLLATE \"C\" NOT NULL, stamp bigint NOT NULL, turn bigint NOT NULL,"
    " state text NOT NULL) WITH (fillfactor = 70)",
    "CREATE INDEX ON delvekit_games (rules)",
    "CREATE TABLE delvekit_events (game text COLLATE \"C\", turn bigint, event text NOT NULL,"
    " PRIMARY KEY (game, turn))",
    "CREATE TABLE delvekit_replies (game text COLLATE \"C\", key text COLLATE \"C\","
    " request bigint NOT NULL, made timestamptz NOT NULL, body text NOT NULL,"
    " PRIMARY KEY (game, key))",
    "CREATE INDEX ON delvekit_replies (made)",
};

/* Locks are advisory, so that a record with no row yet can be locked, and reading writes nothing.
 * Every replica locks records in one order and the count last, so none can deadlock. The count's
 * lock also keeps a blob from being removed while a record that refers to it is being added. */
static const struct {
    const char *name, *sql;
} statements[PG_STATEMENT_COUNT] = {
    [PG_LOCK_RECORDS] =
        {"lock_games",
         "SELECT pg_advisory_xact_lock(key) FROM (SELECT hashtextextended(id, 0) AS key"
         " FROM string_to_table($1, ' ') AS id ORDER BY key) AS keys"},
    [PG_LOCK_COUNT] = {"lock_count", "SELECT games FROM delvekit_store FOR UPDATE"},
    [PG_READ_COUNT] = {"read_count", "SELECT games FROM delvekit_store"},
    [PG_READ_RECORD] = {"read_game", "SELECT stamp, rules, CASE WHEN stamp <> $2 THEN state END"
                                     " FROM delvekit_games WHERE id = $1"},
    [PG_READ_LAST_EVENT] = {"read_turn", "SELECT turn FROM delvekit_games WHERE id = $1"},
    [PG_READ_BLOB] = {"read_rules", "SELECT entities, actions FROM delvekit_rules WHERE hash = $1"},
    [PG_READ_REPLY] = {"read_reply",
                       "SELECT request, body FROM delvekit_replies WHERE game = $1 AND key = $2"},
    [PG_READ_EVENTS] =
        {"read_events",
         "SELECT turn, event FROM (SELECT turn, event,"
         " sum(octet_length(event)) OVER (ORDER BY turn) - octet_length(event) AS earlier"
         " FROM delvekit_events WHERE game = $1 AND turn > $2 ORDER BY turn LIMIT $3) AS page"
         " WHERE earlier < $4 ORDER BY turn"},
    [PG_ADD_COUNT] = {"add_count", "UPDATE delvekit_store SET games = games + $1"},
    [PG_ADD_BLOB] = {"add_rules",
                     "INSERT INTO delvekit_rules VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"},
    [PG_ADD_RECORD] = {"add_game", "INSERT INTO delvekit_games VALUES ($1, $2, $3, $4, $5)"},
    [PG_SAVE_RECORD] = {"save_game",
                        "UPDATE delvekit_games SET stamp = $2, turn = $3, state = $4 WHERE id = $1"
                        " RETURNING pg_notify('delvekit', $5)"},
    [PG_ADD_EVENT] = {"add_event", "INSERT INTO delvekit_events VALUES ($1, $2, $3)"},
    [PG_ADD_REPLY] = {"add_reply", "INSERT INTO delvekit_replies VALUES ($1, $2, $3, now(), $4)"},
    [PG_REMOVE_RECORD] = {"remove_game",
                          "WITH game AS (DELETE FROM delvekit_games WHERE id = $1 RETURNING rules),"
                          " events AS (DELETE FROM delvekit_events WHERE game = $1),"
                          " replies AS (DELETE FROM delvekit_replies WHERE game = $1),"
                          " unused AS (DELETE FROM delvekit_rules WHERE hash = "
                          "(SELECT rules FROM game) AND NOT EXISTS"
                          " (SELECT FROM delvekit_games WHERE rules = hash AND id <> $1))"
                          " SELECT pg_notify('delvekit', $2)"},
    [PG_EXPIRE_REPLIES] =
        {"expire_replies",
         "DELETE FROM delvekit_replies WHERE ctid = ANY (ARRAY (SELECT ctid FROM delvekit_replies"
         " WHERE made < now() - make_interval(secs => $1) ORDER BY made LIMIT 10000"
         " FOR UPDATE SKIP LOCKED))"},
};

const char *dk_pg_statement_name(dk_pg_statement statement) {
    return statements[statement].name;
}

/* Any other encoding lacks some character that a user will type. */
static dk_status check_encoding(const dk_pg_connection *db, dk_error *err) {
    const char *encoding = PQparameterStatus(db->handle, "server_encoding");
    if (!encoding || !strcmp(encoding, "UTF8") || !strcmp(encoding, "SQL_ASCII")) return DK_OK;
    return DK_FAIL(err, DK_ERR_STORE, "the database's encoding must be UTF8, not %s", encoding);
}

static dk_status check_format(dk_pg_connection *db, dk_error *err) {
    int64_t format;
    dk_pg_queue_sql(db, "SELECT format FROM delvekit_store");
    DK_TRY(dk_pg_exchange_number(db, &format, err));
    if (format <= DK_STORE_FORMAT) return DK_OK;
    return DK_FAIL(err, DK_ERR_NEWER_FORMAT,
                   "the database has format %lld, from a newer delvekit; this one reads up to "
                   "format %d",
                   (long long)format, DK_STORE_FORMAT);
}

static dk_status set_up(dk_pg_connection *db, dk_error *err) {
    DK_TRY(check_encoding(db, err));
    for (size_t i = 0; i < DK_COUNT(session); i++) dk_pg_queue_sql(db, session[i]);
    DK_TRY(dk_pg_exchange(db, NULL, NULL, err));

    /* Replicas that start together must not both make the tables. */
    int64_t exists;
    dk_pg_queue_sql(db, "BEGIN");
    dk_pg_queue_sql(db, "SELECT pg_advisory_xact_lock(hashtextextended('delvekit', 0))");
    dk_pg_queue_sql(db, "SELECT count(*) FROM pg_tables WHERE tablename = 'delvekit_store'"
                        " AND schemaname = current_schema()");
    DK_TRY(dk_pg_exchange_number(db, &exists, err));
    for (size_t i = 0; !exists && i < DK_COUNT(tables); i++) dk_pg_queue_sql(db, tables[i]);
    DK_TRY(check_format(db, err));

    for (size_t i = 0; i < DK_COUNT(statements); i++)
        dk_pg_queue_prepare(db, statements[i].name, statements[i].sql);
    dk_pg_queue_sql(db, "LISTEN delvekit");
    dk_pg_queue_sql(db, "COMMIT");
    return dk_pg_exchange(db, NULL, NULL, err);
}

dk_status dk_pg_set_up(dk_pg_connection *db, dk_error *err) {
    const dk_status status = set_up(db, err);
    if (status != DK_OK) dk_pg_close(db);
    return status;
}
