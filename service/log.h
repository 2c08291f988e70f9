/* Lines on standard error. */
#ifndef SERVICE_LOG_H
#define SERVICE_LOG_H

#include "delvekit/report.h"

/* Writes "delvekit: ..." as one line, whatever characters the arguments hold. Any thread. */
void dk_log(const char *format, ...) DK_PRINTF(1, 2);

/* The same for an error, with its file and line. */
void dk_log_error(const dk_error *err);

/* A report's problems, as `delvekit check` prints them. */
void dk_log_report(const dk_report *report);

#endif
