/* Parses a command's arguments into parameters, operands and the options that every command has. */
#ifndef SERVICE_CLI_ARGUMENTS_H
#define SERVICE_CLI_ARGUMENTS_H

#include "cli/invocation.h"

typedef struct dk_arguments {
    dk_pair *pairs; /* Has room for one more of each of the route's parameters. */
    size_t pair_count;
    bool wants_help;
} dk_arguments;

/* Also sets the invocation's operands, data folders and output. */
dk_status dk_arguments_parse(const dk_usage *usage, int argc, char **argv,
                             dk_invocation *invocation, dk_arguments *out);

/* Adds a parameter unless the arguments gave it. */
void dk_arguments_default(dk_arguments *parsed, const char *name, const char *value);

#endif
