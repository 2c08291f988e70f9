#include "store/postgres/connection.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>

#include "clock.h"

#define ANSWER_TIME (10 * DK_SECOND)
#define RETRY_TIME (DK_SECOND / 5)

dk_status dk_link_check_url(const char *url, dk_error *err) {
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

void dk_link_close(dk_link *link) {
    PQfinish(link->connection);
    link->connection = NULL;
    link->queued = 0;
    link->failed_to_queue = false;
}

/* Takes only the first line: those after it can quote a game's id. */
static dk_status fail_with(const char *message, dk_error *err) {
    if (!message || !message[0]) message = "the connection was lost";
    return DK_FAIL(err, DK_ERR_STORE, "PostgreSQL: %.*s", (int)strcspn(message, "\n"), message);
}

/* So that the calls that queued up behind a long wait do not each wait again. */
static dk_status pause_after(dk_link *link, const char *message, dk_error *err) {
    link->retry_at = dk_now() + RETRY_TIME;
    fail_with(message, &link->failure);
    *err = link->failure;
    return DK_ERR_STORE;
}

static void ignore_notice(void *context, const char *message) {
}

dk_status dk_link_open(dk_link *link, const char *url, dk_error *err) {
    if (dk_now() < link->retry_at) {
        *err = link->failure;
        return DK_ERR_STORE;
    }
    /* The URL overrides what stands before it. */
    const char *const names[] = {"connect_timeout", "target_session_attrs", "application_name",
                                 "dbname",          "client_encoding",      NULL};
    const char *const values[] = {"3", "read-write", "delvekit", url, "UTF8", NULL};
    link->connection = PQconnectdbParams(names, values, 1);
    if (PQstatus(link->connection) != CONNECTION_OK || PQsetnonblocking(link->connection, 1) != 0 ||
        !PQenterPipelineMode(link->connection)) {
        const dk_status status = pause_after(link, PQerrorMessage(link->connection), err);
        dk_link_close(link);
        return status;
    }
    PQsetNoticeProcessor(link->connection, ignore_notice, NULL);
    return DK_OK;
}

static void note_queued(dk_link *link, int succeeded) {
    link->queued++;
    link->failed_to_queue |= !succeeded;
}

void dk_link_queue_sql(dk_link *link, const char *sql) {
    note_queued(link, PQsendQueryParams(link->connection, sql, 0, NULL, NULL, NULL, NULL, 0));
}

void dk_link_queue_prepare(dk_link *link, const char *name, const char *sql) {
    note_queued(link, PQsendPrepare(link->connection, name, sql, 0, NULL));
}

void dk_link_queue(dk_link *link, const char *name, const char *const *values) {
    int count = 0;
    while (values[count]) count++;
    note_queued(link, PQsendQueryPrepared(link->connection, name, count, values, NULL, NULL, 0));
}

/* Sends and receives until PQgetResult() would not block. */
static dk_status await_result(dk_link *link, int64_t deadline, dk_error *err) {
    PGconn *connection = link->connection;
    for (;;) {
        const int unsent = PQflush(connection);
        if (unsent < 0) return fail_with(PQerrorMessage(connection), err);
        if (!PQisBusy(connection)) return DK_OK;
        const int64_t left = (deadline - dk_now()) / (DK_SECOND / 1000);
        struct pollfd socket = {PQsocket(connection), unsent ? POLLIN | POLLOUT : POLLIN, 0};
        const int ready = poll(&socket, 1, left > 0 ? (int)left : 0);
        if (ready == 0) return pause_after(link, "the database does not answer", err);
        if ((ready < 0 && errno != EINTR) || !PQconsumeInput(connection))
            return fail_with(PQerrorMessage(connection), err);
    }
}

static dk_status check_result(dk_link *link, const PGresult *result, dk_error *err) {
    const ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_PIPELINE_SYNC)
        return DK_OK;
    const char *severity = PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    link->was_refused = severity && strcmp(severity, "ERROR") == 0;
    return fail_with(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY), err);
}

static dk_status read_results(dk_link *link, dk_result_reader *reader, void *context,
                              dk_error *err) {
    if (link->failed_to_queue || !PQpipelineSync(link->connection))
        return fail_with(PQerrorMessage(link->connection), err);
    const int64_t deadline = dk_now() + ANSWER_TIME;
    /* Each statement gives a result and then NULL; the sync gives one more result. */
    for (size_t index = 0; index <= link->queued; index++) {
        DK_TRY(await_result(link, deadline, err));
        PGresult *result = PQgetResult(link->connection);
        dk_status status = check_result(link, result, err);
        const bool is_sync = index == link->queued;
        if (status == DK_OK && reader && !is_sync) status = reader(context, index, result, err);
        PQclear(result);
        if (status != DK_OK || is_sync) return status;
        DK_TRY(await_result(link, deadline, err));
        PQclear(PQgetResult(link->connection));
    }
    return DK_OK;
}

dk_status dk_link_exchange(dk_link *link, dk_result_reader *reader, void *context, dk_error *err) {
    link->was_refused = false;
    const dk_status status = read_results(link, reader, context, err);
    link->queued = 0;
    if (status != DK_OK) dk_link_close(link);
    return status;
}

int64_t dk_result_number(const PGresult *result, int row, int column) {
    return strtoll(PQgetvalue(result, row, column), NULL, 10);
}

static dk_status read_number(void *out, size_t index, const PGresult *result, dk_error *err) {
    if (PQntuples(result) > 0) *(int64_t *)out = dk_result_number(result, 0, 0);
    return DK_OK;
}

dk_status dk_link_exchange_number(dk_link *link, int64_t *out, dk_error *err) {
    *out = 0;
    return dk_link_exchange(link, read_number, out, err);
}
