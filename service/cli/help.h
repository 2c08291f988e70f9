/* A command's --help, written from its parameters. */
#ifndef SERVICE_CLI_HELP_H
#define SERVICE_CLI_HELP_H

#include "cli/invocation.h"

enum { DK_MAX_COMMAND_NAME = 64 };

/* "loot odds" for /loot/odds. Returns `out`. */
const char *dk_command_name(const dk_route *route, char out[DK_MAX_COMMAND_NAME]);

bool dk_usage_takes_data(const dk_usage *usage);

/* Leaves the text in `call->out`. */
dk_status dk_help_write(const dk_usage *usage, dk_call *call);

#endif
