/* Turns a command's arguments into a bound call, so that every command parses, explains and rejects
 * its options as the routes do. A command that is not served describes itself with a route too. */
#ifndef SERVICE_CLI_INVOCATION_H
#define SERVICE_CLI_INVOCATION_H

#include "call/call.h"

typedef struct dk_invocation {
    dk_call call;
    const char **operands; /* The arguments that are not options. */
    size_t operand_count;
    const char *data[DK_MAX_DATA_FOLDERS + 1]; /* Each --data; ends with NULL. */
    const char **file_paths; /* By parameter: the file that a JSON one was read from. */
    const char *output;      /* -o, or NULL. */
} dk_invocation;

typedef struct dk_usage {
    const dk_route *route; /* Its path is the command's name, as in "/fight". */
    const char *operands;  /* For help, such as "NAME"; NULL when it takes none. */
    size_t min_operands, max_operands;
    bool reads_environment; /* Takes DELVEKIT_<NAME> for each option not given. */
    bool is_server;         /* Takes --data, but loads no packs. */
} dk_usage;

/* Binds the options and calls `run`, whose result is the exit status; or answers --help; or prints
 * what is wrong. A route with a pack parameter also takes --data, and a folder for a pack's name.
 */
int dk_invoke(const dk_usage *usage, int argc, char **argv, int (*run)(dk_invocation *));

/* Prints `call.err`, and returns the exit status that it calls for. */
int dk_invocation_fail(const dk_invocation *invocation);

#endif
