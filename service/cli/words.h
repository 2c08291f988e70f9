/* Sorts a command's words into parameters, operands and the options that every command has. */
#ifndef SERVICE_CLI_WORDS_H
#define SERVICE_CLI_WORDS_H

#include "cli/invocation.h"

typedef struct dk_words {
    dk_pair *pairs; /* Has room for one more of each of the route's parameters. */
    size_t pair_count;
    bool wants_help;
} dk_words;

/* Also sets the invocation's operands, data folders and output. */
dk_status dk_words_sort(const dk_usage *usage, int count, char **words, dk_invocation *invocation,
                        dk_words *out);

/* Adds a parameter unless the words gave it. */
void dk_words_suggest(dk_words *sorted, const char *name, const char *value);

#endif
