/* The statements of the SQLite store. The tables are in sqlite_file.c. */
#ifndef SERVICE_STORE_SQLITE_STATEMENTS_H
#define SERVICE_STORE_SQLITE_STATEMENTS_H

typedef enum dk_statement {
    SQL_BEGIN,
    SQL_COMMIT,
    SQL_ROLLBACK,
    SQL_READ_GAME,
    SQL_READ_TURN,
    SQL_READ_RULES,
    SQL_READ_STRETCH,
    SQL_READ_REPLY,
    SQL_ADD_RULES,
    SQL_ADD_GAME,
    SQL_SAVE_GAME,
    SQL_ADD_EVENT,
    SQL_LINK_EVENT,
    SQL_ADD_REPLY,
    SQL_REMOVE_RULES,
    SQL_REMOVE_EVENTS,
    SQL_REMOVE_REPLIES,
    SQL_REMOVE_GAME,
    SQL_EXPIRE_REPLIES,
    SQL_COUNT
} dk_statement;

extern const char *const dk_statement_sql[SQL_COUNT];

#endif
