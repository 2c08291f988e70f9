/* The SQL names are those of games, the first collection: `games` are the records, `rules` the
 * blobs, `stamp` the row version, and `turn` an event's number. Replicas of different releases
 * share a database, so its locks and notifications are part of the format too. */
#include "store/postgres/schema.h"

#include "log.h"
#include "store/postgres/statements.h"

static const char *const session[] = {
    /* A replica that freezes loses its locks before another gives up waiting for them. */
    "SET idle_in_transaction_session_timeout = '5s'",
    "SET lock_timeout = '8s'",
    /* A statement that follows a lock must see what the lock's last holder wrote. */
    "SET default_transaction_isolation = 'read committed'",
    /* A plan that was made while a table was small must not read all of it once it is large. */
    "SET enable_seqscan = off",
    "SET jit = off",
    ("SELECT set_config('synchronous_commit', 'on', false)"
     " WHERE current_setting('synchronous_commit') = 'off'"),
};

static const char *const format_1[] = {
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
    NULL,
};

/* An index of `used` would make every write update all the indexes. `check_at` is only a time
 * before which the record cannot expire, and is moved on when that time comes. `erasing` lists the
 * removed records whose history is still there, each with its latest event.
 *
 * A replica of format 1 may still be connected. It locks `games` before `store`, so that is the
 * order here. The triggers do for it what it does not know to: note a use, and finish an erasure
 * before an id is used again. */
static const char *const format_2[] = {
    "ALTER TABLE delvekit_games ADD used timestamptz NOT NULL DEFAULT now(), ADD ttl interval,"
    " ADD check_at timestamptz",
    "CREATE INDEX ON delvekit_games (check_at) WHERE check_at IS NOT NULL",
    "CREATE TABLE delvekit_erasing (game text COLLATE \"C\" PRIMARY KEY, turn bigint NOT NULL)",
    "CREATE FUNCTION delvekit_note_use() RETURNS trigger LANGUAGE plpgsql AS"
    " 'BEGIN NEW.used = now(); RETURN NEW; END'",
    "CREATE TRIGGER note_use BEFORE UPDATE OF stamp ON delvekit_games FOR EACH ROW"
    " WHEN (NEW.used <> now()) EXECUTE FUNCTION delvekit_note_use()",
    "CREATE FUNCTION delvekit_finish_erasing() RETURNS trigger LANGUAGE plpgsql AS"
    " 'BEGIN DELETE FROM delvekit_erasing WHERE game = NEW.id; IF FOUND THEN"
    " DELETE FROM delvekit_events WHERE game = NEW.id;"
    " DELETE FROM delvekit_replies WHERE game = NEW.id; END IF; RETURN NEW; END'",
    "CREATE TRIGGER finish_erasing BEFORE INSERT ON delvekit_games FOR EACH ROW"
    " WHEN (NEW.id LIKE '" DK_UNCOUNTED_PREFIX "%') EXECUTE FUNCTION delvekit_finish_erasing()",
    /* The counts of the collections from 1. */
    "ALTER TABLE delvekit_store ADD others bigint[] NOT NULL DEFAULT '{0,0,0}'",
    "UPDATE delvekit_store SET format = 2",
    NULL,
};

_Static_assert(DK_MAX_COLLECTIONS == 4, "`others` has a count for each but the first");

/* Element N takes a database from format N to the next; an empty one has format 0. */
static const char *const *const migrations[DK_STORE_FORMAT] = {format_1, format_2};

/* Any other encoding lacks some character that a user will type. */
static dk_status check_encoding(const dk_pg_connection *db, dk_error *err) {
    const char *encoding = PQparameterStatus(db->handle, "server_encoding");
    if (!encoding || !strcmp(encoding, "UTF8") || !strcmp(encoding, "SQL_ASCII")) return DK_OK;
    return DK_FAIL(err, DK_ERR_STORE, "the database's encoding must be UTF8, not %s", encoding);
}

static dk_status read_schemas(void *exists, size_t index, const PGresult *result, dk_error *err) {
    if (PQnfields(result) != 2 || !PQntuples(result)) return DK_OK;
    *(bool *)exists = true;
    if (*PQgetvalue(result, 0, 1))
        dk_log("using delvekit's tables in the schema %s, which hide those in %s; to choose, add "
               "options=-csearch_path%%3DSCHEMA to the URL",
               PQgetvalue(result, 0, 0), PQgetvalue(result, 0, 1));
    return DK_OK;
}

/* The tables may be anywhere on the search path, since a schema that is made later can come before
 * theirs. The session then keeps to the schema in which they were found. */
static dk_status find_tables(dk_pg_connection *db, bool *exists, dk_error *err) {
    *exists = false;
    dk_pg_queue_sql(db, "SELECT set_config('search_path', quote_ident(found[1]), false), found[2]"
                        " FROM (SELECT array_agg(name ORDER BY place) AS found"
                        " FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (name, place)"
                        " JOIN pg_tables ON schemaname = name AND tablename = 'delvekit_store')"
                        " AS schemas WHERE found IS NOT NULL");
    DK_TRY(dk_pg_exchange(db, read_schemas, exists, err));
    if (!*exists)
        dk_pg_queue_sql(db, "SELECT set_config('search_path', quote_ident(current_schema()), false)"
                            " WHERE current_schema() IS NOT NULL");
    return DK_OK;
}

static dk_status read_format(dk_pg_connection *db, int64_t *format, dk_error *err) {
    dk_pg_queue_sql(db, "SELECT format FROM delvekit_store");
    DK_TRY(dk_pg_exchange_number(db, format, err));
    if (*format < 1) return DK_FAIL(err, DK_ERR_STORE, "the table delvekit_store has no format");
    if (*format <= DK_STORE_FORMAT) return DK_OK;
    return DK_FAIL(err, DK_ERR_NEWER_FORMAT,
                   "the database has format %lld, from a newer delvekit; this one reads up to "
                   "format %d",
                   (long long)*format, DK_STORE_FORMAT);
}

/* One transaction, so a server that is killed leaves the old format whole. */
static dk_status set_up(dk_pg_connection *db, dk_error *err) {
    DK_TRY(check_encoding(db, err));
    for (size_t i = 0; i < DK_COUNT(session); i++) dk_pg_queue_sql(db, session[i]);
    DK_TRY(dk_pg_exchange(db, NULL, NULL, err));

    /* Replicas that start together must not both change the tables. */
    dk_pg_queue_sql(db, "BEGIN");
    dk_pg_queue_sql(db, "SELECT pg_advisory_xact_lock(hashtextextended('delvekit', 0))");
    bool exists;
    DK_TRY(find_tables(db, &exists, err));
    int64_t format = 0;
    if (exists) DK_TRY(read_format(db, &format, err));
    for (; format < DK_STORE_FORMAT; format++)
        for (const char *const *sql = migrations[format]; *sql; sql++) dk_pg_queue_sql(db, *sql);
    dk_pg_queue_sql(db, "LISTEN delvekit");
    dk_pg_queue_sql(db, "COMMIT");

    for (size_t i = 0; i < PG_STATEMENT_COUNT; i++)
        dk_pg_queue_prepare(db, dk_pg_statements[i].name, dk_pg_statements[i].sql);
    return dk_pg_exchange(db, NULL, NULL, err);
}

dk_status dk_pg_set_up(dk_pg_connection *db, dk_error *err) {
    const dk_status status = set_up(db, err);
    if (status != DK_OK) dk_pg_close(db);
    return status;
}
