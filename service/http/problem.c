#include "http/problem.h"

#include "delvekit/json.h"

typedef struct outcome {
    int http_status;
    const char *title;
} outcome;

static outcome outcome_of(dk_status status) {
    switch (status) {
    case DK_OK: return (outcome){200, "OK"};
    case DK_ERR_BAD_OPTION:
    case DK_ERR_UNKNOWN_OPTION:
    case DK_ERR_MALFORMED:
    case DK_ERR_BAD_CONTENT: return (outcome){400, "Bad Request"};
    case DK_ERR_UNAUTHORIZED: return (outcome){401, "Unauthorized"};
    case DK_ERR_FORBIDDEN: return (outcome){403, "Forbidden"};
    case DK_ERR_NOT_FOUND: return (outcome){404, "Not Found"};
    case DK_ERR_METHOD: return (outcome){405, "Method Not Allowed"};
    case DK_ERR_SPENT:
    case DK_ERR_CONFLICT: return (outcome){409, "Conflict"};
    case DK_ERR_PRECONDITION: return (outcome){412, "Precondition Failed"};
    case DK_ERR_TOO_LARGE: return (outcome){413, "Content Too Large"};
    case DK_ERR_IMPOSSIBLE:
    case DK_ERR_LIMIT:
    case DK_ERR_NEWER_FORMAT: return (outcome){422, "Unprocessable Content"};
    case DK_ERR_RATE_LIMITED: return (outcome){429, "Too Many Requests"};
    case DK_ERR_HEADERS: return (outcome){431, "Request Header Fields Too Large"};
    case DK_ERR_NO_MEMORY:
    case DK_ERR_BUSY:
    case DK_ERR_UNCERTAIN:
    case DK_ERR_STORE: return (outcome){503, "Service Unavailable"};
    case DK_ERR_SYSTEM: break;
    }
    return (outcome){500, "Internal Server Error"};
}

int dk_problem_http_status(dk_status status) {
    return outcome_of(status).http_status;
}

void dk_problem_write(const dk_error *err, const dk_report *report, dk_buf *out) {
    const outcome mapped = outcome_of(err->status);
    char detail[DK_MAX_ERROR_TEXT];
    dk_json_object(out, NULL);
    dk_json_int(out, "status", mapped.http_status);
    dk_json_string(out, "title", mapped.title);
    dk_json_string(out, "code", dk_status_code(err->status));
    dk_json_string(out, "detail", dk_error_text(err, detail));
    if (err->line) dk_json_int(out, "line", err->line);
    if (err->column) dk_json_int(out, "column", err->column);
    if (report && report->count) dk_report_write_json(report, out, "problems");
    dk_json_end_object(out);
}

void dk_problem_write_bare_reply(const dk_error *err, const char *cors_origin, dk_buf *out) {
    const outcome mapped = outcome_of(err->status);
    dk_buf body = dk_buf_in(out->arena);
    dk_problem_write(err, NULL, &body);
    dk_buf_printf(out,
                  "HTTP/1.1 %d %s\r\nConnection: close\r\n%s%sCache-Control: no-store\r\n"
                  "Content-Type: %s\r\nContent-Length: %zu\r\n\r\n",
                  mapped.http_status, mapped.title,
                  mapped.http_status == 503 ? "Retry-After: 1\r\n" : "",
                  strcmp(cors_origin, "*") ? "" : "Access-Control-Allow-Origin: *\r\n",
                  DK_TYPE_PROBLEM, body.size);
    dk_buf_bytes(out, body.data, body.size);
    out->failed |= body.failed;
}
