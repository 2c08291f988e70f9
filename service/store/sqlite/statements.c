/* The SQL names are those of games, the first collection: `games` are the records, `rules` the
 * blobs, `stamp` the row version, and `turn` an event's number. Its `last_event` is a row id. Times
 * are in seconds since 1970. */
#include "store/sqlite/statements.h"

/* An index of every event would make each one write a page of its own, and halve the rate of
 * writes. So events are appended, each linked to its record's one before. A sparse index,
 * `landmarks`, holds every 64th, and reading follows the links back from there. */
static const char format_1[] =
    "CREATE TABLE rules (hash TEXT PRIMARY KEY, entities TEXT NOT NULL, actions TEXT NOT NULL);"
    "CREATE TABLE games (id TEXT PRIMARY KEY, rules TEXT NOT NULL, stamp INTEGER NOT NULL,"
    "                    turn INTEGER NOT NULL, last_event INTEGER, state TEXT NOT NULL);"
    "CREATE INDEX games_by_rules ON games (rules);"
    "CREATE TABLE events (id INTEGER PRIMARY KEY, previous INTEGER, game TEXT NOT NULL,"
    "                     turn INTEGER NOT NULL, event TEXT NOT NULL);"
    "CREATE INDEX landmarks ON events (game, turn) WHERE turn %% 64 = 0;"
    "CREATE TABLE replies (game TEXT NOT NULL, key TEXT NOT NULL, request INTEGER NOT NULL,"
    "                      made INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, key));"
    "CREATE INDEX replies_by_age ON replies (made);";

/* An index of `used` would cost every write a page. `check_at` is only a time before which the
 * record cannot expire, and is moved on when that time comes. `erasing` lists the removed records
 * whose history is still there, each with its latest event. */
static const char format_2[] =
    "ALTER TABLE games ADD COLUMN used INTEGER NOT NULL DEFAULT %lld;"
    "ALTER TABLE games ADD COLUMN ttl INTEGER;"
    "ALTER TABLE games ADD COLUMN check_at INTEGER;"
    "CREATE INDEX games_to_check ON games (check_at) WHERE check_at IS NOT NULL;"
    "CREATE TABLE erasing (game TEXT PRIMARY KEY, last_event INTEGER NOT NULL) WITHOUT ROWID;";

const char *const dk_sqlite_migrations[DK_STORE_FORMAT] = {format_1, format_2};

const char *const dk_sqlite_sql[SQL_STATEMENT_COUNT] = {
    [SQL_BEGIN] = "BEGIN IMMEDIATE",
    [SQL_COMMIT] = "COMMIT",
    [SQL_ROLLBACK] = "ROLLBACK",

    [SQL_LIST_KEYS] = "SELECT id FROM games",
    [SQL_READ_RECORD] = "SELECT stamp, rules, state, ttl FROM games WHERE id = ?1",
    [SQL_READ_LAST_EVENT] = "SELECT turn FROM games WHERE id = ?1",
    [SQL_READ_BLOB] = "SELECT entities, actions FROM rules WHERE hash = ?1",
    [SQL_READ_REPLY] = "SELECT request, body FROM replies WHERE game = ?1 AND key = ?2",
    /* The events after a number, as far as the next indexed one or else the record's last. */
    [SQL_READ_SEGMENT] =
        "WITH RECURSIVE chain (id) AS (SELECT coalesce("
        "  (SELECT id FROM events INDEXED BY landmarks"
        "   WHERE game = ?1 AND turn > ?2 AND turn % 64 = 0 ORDER BY turn LIMIT 1),"
        "  (SELECT last_event FROM games WHERE id = ?1))"
        " UNION SELECT previous FROM chain CROSS JOIN events USING (id) WHERE turn > ?2 + 1)"
        "SELECT turn, event FROM events WHERE id IN chain AND turn > ?2 ORDER BY id",

    [SQL_ADD_BLOB] = "INSERT OR IGNORE INTO rules VALUES (?1, ?2, ?3)",
    /* These two number their parameters alike. */
    [SQL_ADD_RECORD] = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, NULL, ?5, ?6, ?7, ?6 + ?7)",
    [SQL_SAVE_RECORD] = "UPDATE games SET stamp = ?3, turn = ?4, state = ?5, used = ?6,"
                        " last_event = coalesce(?7, last_event) WHERE id = ?1",
    [SQL_ADD_EVENT] =
        "INSERT INTO events VALUES"
        " (NULL, coalesce(?4, (SELECT last_event FROM games WHERE id = ?1)), ?1, ?2, ?3)",
    [SQL_ADD_REPLY] = "INSERT INTO replies VALUES (?1, ?2, ?3, ?4, ?5)",

    [SQL_REMOVE_BLOB] = "DELETE FROM rules WHERE hash = (SELECT rules FROM games WHERE id = ?1)"
                        " AND NOT EXISTS (SELECT 1 FROM games WHERE rules = hash AND id <> ?1)",
    [SQL_REMOVE_RECORD] = "DELETE FROM games WHERE id = ?1 RETURNING last_event",

    [SQL_IS_BEING_ERASED] = "SELECT 1 FROM erasing WHERE game = ?1",
    [SQL_NEXT_ERASURE] = "SELECT game, last_event FROM erasing LIMIT 1",
    [SQL_SAVE_ERASURE] = "INSERT OR REPLACE INTO erasing VALUES (?1, ?2)",
    [SQL_END_ERASURE] = "DELETE FROM erasing WHERE game = ?1",
    [SQL_ERASE_EVENT] = "DELETE FROM events WHERE id = ?1 RETURNING previous",
    [SQL_ERASE_REPLIES] = "DELETE FROM replies WHERE rowid IN"
                          " (SELECT rowid FROM replies WHERE game = ?1 LIMIT ?2)",

    [SQL_NOTE_USE] = "UPDATE games SET used = ?2 WHERE id = ?1",
    /* These three are given a time and a limit. */
    [SQL_POSTPONE_CHECKS] =
        "UPDATE games SET check_at = used + ttl WHERE rowid IN (SELECT rowid FROM"
        " (SELECT rowid, used, ttl FROM games WHERE check_at < ?1 LIMIT ?2)"
        " WHERE used + ttl >= ?1)",
    [SQL_FIND_EXPIRED] = "SELECT id FROM games WHERE check_at < ?1 AND used + ttl < ?1 LIMIT ?2",
    [SQL_EXPIRE_REPLIES] = "DELETE FROM replies WHERE rowid IN"
                           " (SELECT rowid FROM replies WHERE made < ?1 LIMIT ?2)",
};
