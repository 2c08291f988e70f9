/* Every problem that a loader finds, so that an author can fix them all in one go.
 * Start with `dk_report report = {.arena = arena}`. */
#ifndef DELVEKIT_REPORT_H
#define DELVEKIT_REPORT_H

#include "delvekit/buf.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dk_problem {
    bool is_error;    /* Otherwise a warning. */
    const char *file; /* A copy. */
    int line;         /* From 1; 0 when the whole file is at fault. */
    const char *cause;
} dk_problem;

typedef struct dk_report {
    dk_arena *arena;
    bool thorough; /* Asks for checks too slow for every load, such as searching a game. */
    dk_problem *problems;
    size_t count, capacity;  /* At most DK_MAX_PROBLEMS of each severity are listed... */
    size_t errors, warnings; /* ...but all are counted. */
    bool out_of_memory;
} dk_report;

void dk_report_error(dk_report *report, const char *file, int line, const char *format, ...)
    DK_PRINTF(4, 5);
void dk_report_warning(dk_report *report, const char *file, int line, const char *format, ...)
    DK_PRINTF(4, 5);

/* Adds the problems of `other`, whose arena must last as long as `report`'s. */
void dk_report_merge(dk_report *report, const dk_report *other);

/* Notes that the loader ran out of memory. */
static inline dk_status dk_report_no_memory(dk_report *report) {
    report->out_of_memory = true;
    return DK_ERR_NO_MEMORY;
}

/* What a loader returns: DK_ERR_NO_MEMORY, DK_ERR_BAD_CONTENT after any error, or DK_OK. */
static inline dk_status dk_report_status(const dk_report *report) {
    if (report->out_of_memory) return DK_ERR_NO_MEMORY;
    return report->errors ? DK_ERR_BAD_CONTENT : DK_OK;
}

/* The same status, with the first error in `err`. */
dk_status dk_report_first_error(const dk_report *report, dk_error *err);

/* A line for each problem: `file:line: error: cause`. */
void dk_report_write_text(const dk_report *report, dk_buf *out);

/* An array of `{"severity","file","line","message"}`. */
void dk_report_write_json(const dk_report *report, dk_buf *out, const char *key);

#ifdef __cplusplus
}
#endif

#endif
