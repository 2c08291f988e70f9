#include "store/sqlite/statements.h"

const char *const dk_statement_sql[SQL_COUNT] = {
    [SQL_BEGIN] = "BEGIN IMMEDIATE",
    [SQL_COMMIT] = "COMMIT",
    [SQL_ROLLBACK] = "ROLLBACK",

    [SQL_READ_GAME] = "SELECT stamp, rules, state FROM games WHERE id = ?1",
    [SQL_READ_TURN] = "SELECT turn FROM games WHERE id = ?1",
    [SQL_READ_RULES] = "SELECT entities, actions FROM rules WHERE hash = ?1",
    [SQL_READ_REPLY] = "SELECT request, body FROM replies WHERE game = ?1 AND key = ?2",
    /* The events after a turn, as far as the next landmark or else the game's last. */
    [SQL_READ_STRETCH] =
        "WITH RECURSIVE chain (id) AS (SELECT coalesce("
        "  (SELECT id FROM events INDEXED BY landmarks"
        "   WHERE game = ?1 AND turn > ?2 AND turn % 64 = 0 ORDER BY turn LIMIT 1),"
        "  (SELECT last_event FROM games WHERE id = ?1))"
        " UNION SELECT previous FROM chain CROSS JOIN events USING (id) WHERE turn > ?2 + 1)"
        "SELECT turn, event FROM events WHERE id IN chain AND turn > ?2 ORDER BY id",

    [SQL_ADD_RULES] = "INSERT OR IGNORE INTO rules VALUES (?1, ?2, ?3)",
    /* These two number their parameters alike. */
    [SQL_ADD_GAME] = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, NULL, ?5)",
    [SQL_SAVE_GAME] = "UPDATE games SET stamp = ?3, turn = ?4, state = ?5 WHERE id = ?1",
    [SQL_ADD_EVENT] = "INSERT INTO events VALUES"
                      " (NULL, (SELECT last_event FROM games WHERE id = ?1), ?1, ?2, ?3)",
    [SQL_LINK_EVENT] = "UPDATE games SET last_event = last_insert_rowid() WHERE id = ?1",
    [SQL_ADD_REPLY] = "INSERT INTO replies VALUES (?1, ?2, ?3, ?4, ?5)",

    [SQL_REMOVE_RULES] = "DELETE FROM rules WHERE hash = (SELECT rules FROM games WHERE id = ?1)"
                         " AND NOT EXISTS (SELECT 1 FROM games WHERE rules = hash AND id <> ?1)",
    [SQL_REMOVE_EVENTS] = "WITH RECURSIVE chain (id) AS (SELECT last_event FROM games WHERE id = ?1"
                          " UNION SELECT previous FROM chain CROSS JOIN events USING (id))"
                          "DELETE FROM events WHERE id IN chain",
    [SQL_REMOVE_REPLIES] = "DELETE FROM replies WHERE game = ?1",
    [SQL_REMOVE_GAME] = "DELETE FROM games WHERE id = ?1",
    [SQL_EXPIRE_REPLIES] = "DELETE FROM replies WHERE rowid IN"
                           " (SELECT rowid FROM replies WHERE made < ?1 LIMIT 10000)",
};
