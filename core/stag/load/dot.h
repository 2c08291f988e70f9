/* DOT, read by Graphviz's cgraph.
 *
 * cgraph keeps no line numbers, misreads names such as `room-2`, and can be made to take quadratic
 * time or to overflow its stack. So it never sees the author's text. It gets a sanitised copy: the
 * same tokens, one to a line, with every name and string replaced by its token's number. */
#ifndef STAG_DOT_H
#define STAG_DOT_H

#include <cgraph.h>

#include "stag/load/loader.h"

typedef enum dot_type {
    DOT_END,
    DOT_TEXT, /* A name, number or string. */
    DOT_KEYWORD,
    DOT_SIGN
} dot_type;

typedef struct dot_token {
    const char *text; /* Without quotes; a keyword is in lower case. */
    int line;
    dot_type type;
} dot_token;

typedef struct dot_tokens {
    dot_token *items; /* One more than `count`: the last is DOT_END. */
    size_t count;
} dot_tokens;

/* The letter before a token's number in the sanitised copy. */
enum {
    DOT_NAMED = 'n',    /* The first mention of this text. */
    DOT_PATH_END = 'e', /* A name beside an arrow: a node of its own, which defines nothing. */
    DOT_UNNAMED = 'b'   /* The brace that opens a subgraph with no name. */
};

static inline bool dot_is(const dot_token *token, const char *sign_or_keyword) {
    return token->type > DOT_TEXT && strcmp(token->text, sign_or_keyword) == 0;
}

/* Splits one graph into tokens, and checks its braces. */
dk_status dk_stag_dot_tokens(stag_loader *loader, const char *text, dot_tokens *out);

/* Writes the sanitised copy. Refuses a graph that would cost cgraph too much. */
dk_status dk_stag_dot_sanitise(stag_loader *loader, const dot_tokens *tokens, const char **out);

/* Parses `text`, and calls `read` while the graph exists. */
typedef dk_status dot_reader(stag_loader *loader, const dot_tokens *tokens, Agraph_t *graph);
dk_status dk_stag_dot_read(stag_loader *loader, const char *text, dot_reader *read);

#endif
