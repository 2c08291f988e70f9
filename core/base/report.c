#include "delvekit/report.h"

#include <stdarg.h>
#include <stdio.h>

#include "delvekit/json.h"
#include "delvekit/limits.h"

static void append(dk_report *report, dk_problem problem) {
    dk_problem *problems = dk_arena_extend(report->arena, report->problems, report->count,
                                           &report->capacity, sizeof problem);
    if (problems) report->problems = problems;
    if (problems && problem.cause && problem.file)
        problems[report->count++] = problem;
    else
        report->out_of_memory = true;
}

DK_PRINTF(3, 0)
static void add(dk_report *report, dk_problem problem, const char *format, va_list args) {
    if (++*(problem.is_error ? &report->errors : &report->warnings) > DK_MAX_PROBLEMS) return;
    char cause[DK_MAX_ERROR_CAUSE];
    vsnprintf(cause, sizeof cause, format, args);
    problem.cause = dk_arena_text(report->arena, cause);
    problem.file = dk_arena_text(report->arena, problem.file ? problem.file : "");
    append(report, problem);
}

void dk_report_error(dk_report *report, const char *file, int line, const char *format, ...) {
    va_list args;
    va_start(args, format);
    add(report, (dk_problem){.is_error = true, .file = file, .line = line}, format, args);
    va_end(args);
}

void dk_report_warning(dk_report *report, const char *file, int line, const char *format, ...) {
    va_list args;
    va_start(args, format);
    add(report, (dk_problem){.file = file, .line = line}, format, args);
    va_end(args);
}

void dk_report_merge(dk_report *report, const dk_report *other) {
    for (size_t i = 0; i < other->count; i++) append(report, other->problems[i]);
    report->errors += other->errors;
    report->warnings += other->warnings;
    report->out_of_memory |= other->out_of_memory;
}

dk_status dk_report_first_error(const dk_report *report, dk_error *err) {
    if (report->out_of_memory) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < report->count; i++) {
        const dk_problem *problem = &report->problems[i];
        if (!problem->is_error) continue;
        char more[48] = "";
        if (report->errors > 1) snprintf(more, sizeof more, " (and %zu more)", report->errors - 1);
        return DK_FAIL_AT(err, DK_ERR_BAD_CONTENT, *problem->file ? problem->file : NULL,
                          problem->line, 0, "%s%s", problem->cause, more);
    }
    return DK_OK;
}

static const char *severity(const dk_problem *problem) {
    return problem->is_error ? "error" : "warning";
}

void dk_report_write_text(const dk_report *report, dk_buf *out) {
    for (size_t i = 0; i < report->count; i++) {
        const dk_problem *problem = &report->problems[i];
        dk_escape_line(out, problem->file);
        /* Editors jump to a problem only when it has a line. */
        dk_buf_printf(out, ":%d: %s: ", problem->line ? problem->line : 1, severity(problem));
        dk_escape_line(out, problem->cause);
        dk_buf_char(out, '\n');
    }
    const size_t unlisted = report->errors + report->warnings - report->count;
    if (unlisted) dk_buf_printf(out, "and %zu more problems\n", unlisted);
    if (report->out_of_memory) dk_buf_put(out, "error: out of memory\n");
}

void dk_report_write_json(const dk_report *report, dk_buf *out, const char *key) {
    dk_json_array(out, key);
    for (size_t i = 0; i < report->count; i++) {
        const dk_problem *problem = &report->problems[i];
        dk_json_object(out, NULL);
        dk_json_string(out, "severity", severity(problem));
        dk_json_string(out, "file", problem->file);
        dk_json_int(out, "line", problem->line);
        dk_json_string(out, "message", problem->cause);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}
