#include "store/postgres/statements.h"

/* The count of each collection, as a column each. */
#define COUNTS "games, others[1], others[2], others[3]"

/* Another replica may have used a record, and not have noted that yet. */
#define EXPIRY "used + ttl + interval '2 s'"

/* Locks are advisory, so that a record with no row yet can be locked, and reading writes nothing.
 * Every replica locks records in one order and the count last, so none can deadlock; whatever
 * breaks that order skips what is locked. The count's lock also keeps a blob from being removed
 * while a record that refers to it is being added. */
const dk_pg_named_sql dk_pg_statements[PG_STATEMENT_COUNT] = {
    [PG_LOCK_RECORDS] =
        {"lock_games",
         "SELECT pg_advisory_xact_lock(key) FROM (SELECT hashtextextended(id, 0) AS key"
         " FROM string_to_table($1, ' ') AS id ORDER BY key) AS keys"},
    [PG_LOCK_COUNT] = {"lock_count",
                       "SELECT (games || others)[$1 + 1] FROM delvekit_store FOR UPDATE"},
    /* A record that is being erased has the row version 0. */
    [PG_READ_RECORD] =
        {"read_game", "SELECT stamp, rules, CASE WHEN stamp <> $2 THEN state END,"
                      " extract(epoch FROM ttl) FROM delvekit_games WHERE id = $1 UNION ALL"
                      " SELECT 0, NULL, NULL, NULL FROM delvekit_erasing WHERE game = $1 LIMIT 1"},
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

    [PG_ADD_COUNT] = {"add_count", "UPDATE delvekit_store SET games = games + $1, others ="
                                   " ARRAY[others[1] + $2, others[2] + $3, others[3] + $4]"},
    [PG_ADD_BLOB] = {"add_rules",
                     "INSERT INTO delvekit_rules VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"},
    [PG_ADD_RECORD] = {"add_game",
                       "INSERT INTO delvekit_games SELECT $1, $2, $3, $4, $5, now(), ttl,"
                       " now() + ttl FROM make_interval(secs => nullif($6::integer, 0)) AS ttl"},
    [PG_SAVE_RECORD] = {"save_game", "UPDATE delvekit_games SET stamp = $2, turn = $3, state = $4,"
                                     " used = now() WHERE id = $1"},
    [PG_ADD_EVENT] = {"add_event", "INSERT INTO delvekit_events VALUES ($1, $2, $3)"},
    [PG_ADD_REPLY] = {"add_reply", "INSERT INTO delvekit_replies VALUES ($1, $2, $3, now(), $4)"},
    [PG_REMOVE_RECORD] =
        {"remove_game",
         "WITH game AS (DELETE FROM delvekit_games WHERE id = $1 RETURNING id, rules, turn),"
         " unused AS (DELETE FROM delvekit_rules WHERE hash = (SELECT rules FROM game)"
         " AND NOT EXISTS (SELECT FROM delvekit_games WHERE rules = hash AND id <> $1))"
         " INSERT INTO delvekit_erasing SELECT id, turn FROM game"},
    /* Only replicas of format 1 call themselves just "delvekit". They cannot read the games that
     * this one saves, and check the format only when they connect. */
    [PG_STOP_FORMAT_1] = {"stop_format_1",
                          "DO 'BEGIN PERFORM pg_terminate_backend(pid) FROM pg_stat_activity"
                          " WHERE application_name = ''delvekit'' AND pid <> pg_backend_pid()"
                          " AND datname = current_database() AND usename = session_user"
                          " AND current_setting(''application_name'') <> ''delvekit'';"
                          " EXCEPTION WHEN insufficient_privilege THEN NULL; END'"},
    [PG_NOTIFY] = {"notify", "SELECT count(pg_notify('delvekit', topic))"
                             " FROM string_to_table($1, ' ') AS topic"},

    /* For work that can be done again: its commit waits for no disk and no standby. */
    [PG_COMMIT_LAZILY] = {"commit_lazily", "SELECT set_config('synchronous_commit', 'off', true)"},
    /* Up to $2 events and $2 replies of the first removed record from the key $1 on. */
    [PG_ERASE] =
        {"erase",
         "WITH next AS (SELECT game, turn FROM delvekit_erasing WHERE game >= $1"
         " ORDER BY game LIMIT 1 FOR UPDATE SKIP LOCKED),"
         " events AS (DELETE FROM delvekit_events WHERE game = (SELECT game FROM next)"
         " AND turn > (SELECT turn - $2 FROM next) AND turn <= (SELECT turn FROM next) RETURNING "
         "1),"
         " replies AS (DELETE FROM delvekit_replies WHERE ctid = ANY (ARRAY (SELECT ctid"
         " FROM delvekit_replies WHERE game = (SELECT game FROM next) ORDER BY key LIMIT $2"
         " FOR UPDATE SKIP LOCKED)) RETURNING 1),"
         " step AS (SELECT game, $2 IN ((SELECT count(*) FROM events),"
         " (SELECT count(*) FROM replies)) AS has_more FROM next),"
         " done AS (DELETE FROM delvekit_erasing"
         " WHERE game = (SELECT game FROM step WHERE NOT has_more))"
         " UPDATE delvekit_erasing SET turn = turn - $2"
         " WHERE game = (SELECT game FROM step WHERE has_more)"},
    /* A row that is locked is being written, which is a use as well. */
    [PG_NOTE_USES] = {"note_uses",
                      "UPDATE delvekit_games SET used = now() WHERE id = ANY (ARRAY (SELECT id"
                      " FROM delvekit_games WHERE id = ANY (string_to_array($1, ' '))"
                      " FOR UPDATE SKIP LOCKED))"},
    [PG_POSTPONE_CHECKS] = {"postpone_checks",
                            "UPDATE delvekit_games SET check_at = " EXPIRY " WHERE id = ANY (ARRAY"
                            " (SELECT id FROM delvekit_games WHERE check_at < now()"
                            " ORDER BY check_at LIMIT $1 FOR UPDATE SKIP LOCKED))"
                            " AND " EXPIRY " >= now() RETURNING 1"},
    [PG_EXPIRE_REPLIES] =
        {"expire_replies",
         "DELETE FROM delvekit_replies WHERE ctid = ANY (ARRAY (SELECT ctid FROM delvekit_replies"
         " WHERE made < now() - make_interval(secs => $2) ORDER BY made LIMIT $1"
         " FOR UPDATE SKIP LOCKED)) RETURNING 1"},
    /* A commit that waits for a standby goes on waiting after its replica has hung up. */
    [PG_READ_STATUS] =
        {"read_status",
         "SELECT " COUNTS ", EXISTS (SELECT FROM delvekit_games WHERE check_at < now()"
         " AND " EXPIRY " < now())::integer, EXISTS (SELECT FROM delvekit_erasing)::integer,"
         " EXISTS (SELECT FROM pg_stat_get_activity(NULL) WHERE wait_event = 'SyncRep'"
         " AND query_start < now() - interval '3 s')::integer FROM delvekit_store"},
    [PG_LOCK_EXPIRED] = {"lock_expired",
                         "SELECT id FROM (SELECT id FROM delvekit_games WHERE check_at < now()"
                         " AND " EXPIRY
                         " < now() ORDER BY check_at LIMIT $1 FOR UPDATE SKIP LOCKED)"
                         " AS expired WHERE pg_try_advisory_xact_lock(hashtextextended(id, 0))"},
    [PG_PROBE] = {"probe", "UPDATE delvekit_store SET format = format"},
};
