/* Errors as RFC 9457 problem documents. Only this maps a status to HTTP. */
#ifndef SERVICE_HTTP_PROBLEM_H
#define SERVICE_HTTP_PROBLEM_H

#include "delvekit/report.h"

#define DK_TYPE_PROBLEM "application/problem+json"

int dk_problem_http_status(dk_status status);

/* `report` may be NULL. */
void dk_problem_write(const dk_error *err, const dk_report *report, dk_buf *out);

/* A whole HTTP reply that closes its connection, for when the library cannot send one. */
void dk_problem_write_bare_reply(const dk_error *err, const char *cors_origin, dk_buf *out);

#endif
