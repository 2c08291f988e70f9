#include "delvekit/error.h"

#include <stdarg.h>
#include <stdio.h>

const char *dk_status_code(dk_status status) {
#define DK_AS_CODE(id, code) code,
    static const char *const codes[] = {"ok", DK_ERRORS(DK_AS_CODE)};
    return (size_t)status < DK_COUNT(codes) ? codes[status] : "unknown";
}

const char *dk_error_text(const dk_error *err, char out[DK_MAX_ERROR_TEXT]) {
    char place[48] = "";
    if (err->line && err->column)
        snprintf(place, sizeof place, "line %d, column %d: ", err->line, err->column);
    else if (err->line)
        snprintf(place, sizeof place, "line %d: ", err->line);
    snprintf(out, DK_MAX_ERROR_TEXT, "%.256s%s%s%s", err->file ? err->file : "",
             err->file ? ": " : "", place, err->cause);
    return out;
}

void dk_error_set(dk_error *err, dk_status status, const char *file, int line, int column,
                  const char *format, ...) {
    /* Built apart, because an argument may be the old cause. */
    dk_error made = {.status = status, .file = file, .line = line, .column = column};
    va_list args;
    va_start(args, format);
    vsnprintf(made.cause, sizeof made.cause, format, args);
    va_end(args);
    *err = made;
}

dk_status dk_check_range(const char *name, long long value, long long min, long long max,
                         dk_error *err) {
    if (value >= min && value <= max) return DK_OK;
    if (min == max)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must be %lld, got %lld", name, min, value);
    return DK_FAIL(err, DK_ERR_BAD_OPTION, "%s must be from %lld to %lld, got %lld", name, min, max,
                   value);
}
