#include "store/postgres/connection.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>

#include "clock.h"

#define ANSWER_TIME (10 * DK_SECOND)
#define RETRY_TIME (DK_SECOND / 5)

dk_status dk_pg_check_url(const char *url, dk_error *err) {
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    const bool parses = options != NULL;
    PQconninfoFree(options);
    /* With a bare @ or / in it, part of the password would be taken for the host or database. */
    const char *user = strstr(url, "://") + 3;
    const char *last_at = strrchr(user, '@');
    if (parses && (!last_at || user + strcspn(user, "@/") == last_at)) return DK_OK;
    return DK_FAIL(err, DK_ERR_BAD_OPTION,
                   "--store is not a valid PostgreSQL URL, such as "
                   "postgresql://USER:PASSWORD@HOST:PORT/DATABASE; check the names of its "
                   "parameters, and inside a value write @ as %%40, / as %%2F and %% as %%25");
}

void dk_pg_close(dk_pg_connection *db) {
    PQfinish(db->handle);
    db->handle = NULL;
    db->queued = 0;
    db->failed_to_queue = false;
}

/* Takes only the first line: those after it can quote a record's id. */
static dk_status fail_with(const char *message, dk_error *err) {
    if (!message || !message[0]) message = "the connection was lost";
    return DK_FAIL(err, DK_ERR_STORE, "PostgreSQL: %.*s", (int)strcspn(message, "\n"), message);
}

/* So that the calls that queued up behind a long wait do not each wait again. */
static dk_status pause_after(dk_pg_connection *db, const char *message, dk_error *err) {
    db->retry_at = dk_now() + RETRY_TIME;
    fail_with(message, &db->failure);
    *err = db->failure;
    return DK_ERR_STORE;
}

static void ignore_notice(void *context, const char *message) {
}

dk_status dk_pg_open(dk_pg_connection *db, const char *url, dk_error *err) {
    if (dk_now() < db->retry_at) {
        *err = db->failure;
        return DK_ERR_STORE;
    }
    /* The URL overrides what stands before it. */
    const char *const names[] = {"connect_timeout", "target_session_attrs", "application_name",
                                 "dbname",          "client_encoding",      NULL};
    const char *const values[] = {"3", "read-write", "delvekit server", url, "UTF8", NULL};
    db->handle = PQconnectdbParams(names, values, 1);
    if (PQstatus(db->handle) != CONNECTION_OK || PQsetnonblocking(db->handle, 1) != 0 ||
        !PQenterPipelineMode(db->handle)) {
        const dk_status status = pause_after(db, PQerrorMessage(db->handle), err);
        dk_pg_close(db);
        return status;
    }
    PQsetNoticeProcessor(db->handle, ignore_notice, NULL);
    return DK_OK;
}

static void note_queued(dk_pg_connection *db, int succeeded) {
    db->queued++;
    db->failed_to_queue |= !succeeded;
}

void dk_pg_queue_sql(dk_pg_connection *db, const char *sql) {
    note_queued(db, PQsendQueryParams(db->handle, sql, 0, NULL, NULL, NULL, NULL, 0));
}

void dk_pg_queue_prepare(dk_pg_connection *db, const char *name, const char *sql) {
    note_queued(db, PQsendPrepare(db->handle, name, sql, 0, NULL));
}

void dk_pg_queue(dk_pg_connection *db, const char *name, const char *const *values) {
    int count = 0;
    while (values[count]) count++;
    note_queued(db, PQsendQueryPrepared(db->handle, name, count, values, NULL, NULL, 0));
}

/* Sends and receives until PQgetResult() would not block. */
static dk_status await_result(dk_pg_connection *db, int64_t deadline, dk_error *err) {
    PGconn *connection = db->handle;
    for (;;) {
        const int unsent = PQflush(connection);
        if (unsent < 0) return fail_with(PQerrorMessage(connection), err);
        if (!PQisBusy(connection)) return DK_OK;
        const int64_t left = (deadline - dk_now()) / (DK_SECOND / 1000);
        struct pollfd socket = {PQsocket(connection), unsent ? POLLIN | POLLOUT : POLLIN, 0};
        const int ready = poll(&socket, 1, left > 0 ? (int)left : 0);
        if (ready == 0) return pause_after(db, "the database does not answer", err);
        if ((ready < 0 && errno != EINTR) || !PQconsumeInput(connection))
            return fail_with(PQerrorMessage(connection), err);
    }
}

static dk_status check_result(dk_pg_connection *db, const PGresult *result, dk_error *err) {
    const ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_PIPELINE_SYNC)
        return DK_OK;
    const char *severity = PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    db->was_refused = severity && strcmp(severity, "ERROR") == 0;
    return fail_with(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY), err);
}

static dk_status read_results(dk_pg_connection *db, dk_pg_result_reader *reader, void *context,
                              dk_error *err) {
    if (db->failed_to_queue || !PQpipelineSync(db->handle))
        return fail_with(PQerrorMessage(db->handle), err);
    const int64_t deadline = dk_now() + ANSWER_TIME;
    /* Each statement gives a result and then NULL; the sync gives one more result. */
    for (size_t index = 0; index <= db->queued; index++) {
        DK_TRY(await_result(db, deadline, err));
        PGresult *result = PQgetResult(db->handle);
        dk_status status = check_result(db, result, err);
        const bool is_sync = index == db->queued;
        if (status == DK_OK && reader && !is_sync) status = reader(context, index, result, err);
        PQclear(result);
        if (status != DK_OK || is_sync) return status;
        DK_TRY(await_result(db, deadline, err));
        PQclear(PQgetResult(db->handle));
    }
    return DK_OK;
}

dk_status dk_pg_exchange(dk_pg_connection *db, dk_pg_result_reader *reader, void *context,
                         dk_error *err) {
    db->was_refused = false;
    const dk_status status = read_results(db, reader, context, err);
    db->queued = 0;
    if (status != DK_OK) dk_pg_close(db);
    return status;
}

int64_t dk_pg_result_number(const PGresult *result, int row, int column) {
    return strtoll(PQgetvalue(result, row, column), NULL, 10);
}

static dk_status read_number(void *out, size_t index, const PGresult *result, dk_error *err) {
    if (PQntuples(result) > 0) *(int64_t *)out = dk_pg_result_number(result, 0, 0);
    return DK_OK;
}

dk_status dk_pg_exchange_number(dk_pg_connection *db, int64_t *out, dk_error *err) {
    *out = 0;
    return dk_pg_exchange(db, read_number, out, err);
}
