/* Format 1 has one collection, and its SQL names are those of games: `games` are the records,
 * `rules` the blobs, `stamp` the row version, and `turn` an event's number. Its `last_event` is a
 * row id. */
#include "store/sqlite/statements.h"

#include "store/record.h"

/* An index of every event would make each one write a page of its own, and halve the rate of
 * writes. So events are appended, each linked to its record's one before. A sparse index,
 * `landmarks`, holds every 64th, and reading follows the links back from there. */
const char dk_sqlite_schema[] =
    "BEGIN;"
    "CREATE TABLE rules (hash TEXT PRIMARY KEY, entities TEXT NOT NULL, actions TEXT NOT NULL);"
    "CREATE TABLE games (id TEXT PRIMARY KEY, rules TEXT NOT NULL, stamp INTEGER NOT NULL,"
    "                    turn INTEGER NOT NULL, last_event INTEGER, state TEXT NOT NULL);"
    "CREATE INDEX games_by_rules ON games (rules);"
    "CREATE TABLE events (id INTEGER PRIMARY KEY, previous INTEGER, game TEXT NOT NULL,"
    "                     turn INTEGER NOT NULL, event TEXT NOT NULL);"
    "CREATE INDEX landmarks ON events (game, turn) WHERE turn % 64 = 0;"
    "CREATE TABLE replies (game TEXT NOT NULL, key TEXT NOT NULL, request INTEGER NOT NULL,"
    "                      made INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, key));"
    "CREATE INDEX replies_by_age ON replies (made);";

const char *const dk_sqlite_sql[SQL_STATEMENT_COUNT] = {
    [SQL_BEGIN] = "BEGIN IMMEDIATE",
    [SQL_COMMIT] = "COMMIT",
    [SQL_ROLLBACK] = "ROLLBACK",

    [SQL_COUNT_RECORDS] = "SELECT count(*) FROM games WHERE id NOT LIKE '" DK_UNCOUNTED_PREFIX "%'",
    [SQL_READ_RECORD] = "SELECT stamp, rules, state FROM games WHERE id = ?1",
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
    [SQL_ADD_RECORD] = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, NULL, ?5)",
    [SQL_SAVE_RECORD] = "UPDATE games SET stamp = ?3, turn = ?4, state = ?5 WHERE id = ?1",
    [SQL_ADD_EVENT] = "INSERT INTO events VALUES"
                      " (NULL, (SELECT last_event FROM games WHERE id = ?1), ?1, ?2, ?3)",
    [SQL_LINK_EVENT] = "UPDATE games SET last_event = last_insert_rowid() WHERE id = ?1",
    [SQL_ADD_REPLY] = "INSERT INTO replies VALUES (?1, ?2, ?3, ?4, ?5)",

    [SQL_REMOVE_BLOB] = "DELETE FROM rules WHERE hash = (SELECT rules FROM games WHERE id = ?1)"
                        " AND NOT EXISTS (SELECT 1 FROM games WHERE rules = hash AND id <> ?1)",
    [SQL_REMOVE_EVENTS] = "WITH RECURSIVE chain (id) AS (SELECT last_event FROM games WHERE id = ?1"
                          " UNION SELECT previous FROM chain CROSS JOIN events USING (id))"
                          "DELETE FROM events WHERE id IN chain",
    [SQL_REMOVE_REPLIES] = "DELETE FROM replies WHERE game = ?1",
    [SQL_REMOVE_RECORD] = "DELETE FROM games WHERE id = ?1",
    [SQL_EXPIRE_REPLIES] = "DELETE FROM replies WHERE rowid IN"
                           " (SELECT rowid FROM replies WHERE made < ?1 LIMIT 10000)",
};
