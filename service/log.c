#include "log.h"

#include <stdarg.h>
#include <stdio.h>

#include "delvekit/escape.h"

static void flush(dk_buf *text) {
    if (text->size) fwrite(text->data, 1, text->size, stderr);
    dk_arena_destroy(text->arena);
}

void dk_log(const char *format, ...) {
    char said[2 * DK_MAX_ERROR_CAUSE];
    va_list args;
    va_start(args, format);
    vsnprintf(said, sizeof said, format, args);
    va_end(args);
    dk_buf line = dk_buf_in(dk_arena_create(0));
    if (!line.arena) return;
    dk_buf_put(&line, "delvekit: ");
    dk_escape_line(&line, said);
    dk_buf_char(&line, '\n');
    flush(&line);
}

void dk_log_error(const dk_error *err) {
    char text[DK_MAX_ERROR_TEXT];
    dk_log("%s", dk_error_text(err, text));
}

void dk_log_report(const dk_report *report) {
    dk_buf text = dk_buf_in(dk_arena_create(0));
    if (!text.arena) return;
    dk_report_write_text(report, &text);
    flush(&text);
}
