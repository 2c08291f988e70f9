/* Splits DOT into tokens that remember their lines. */
#include "stag/load/dot.h"

/* Web pages indent with it, and it survives being copied. */
#define NO_BREAK_SPACE "\xc2\xa0"

typedef struct dot_lexer {
    stag_loader *loader;
    const char *at;
    int line;
    char *texts; /* Where the next byte of a token's text goes. */
} dot_lexer;

static bool starts(const dot_lexer *in, const char *text) {
    return strncmp(in->at, text, strlen(text)) == 0;
}

static char take(dot_lexer *in) {
    in->line += *in->at == '\n';
    return *in->at++;
}

static void keep(dot_lexer *in) {
    *in->texts++ = take(in);
}

/* Stops at a comment that is never closed. */
static void skip_space(dot_lexer *in) {
    for (;;) {
        const char *end = in->at;
        if (stag_is_space(*end))
            end++;
        else if (starts(in, NO_BREAK_SPACE))
            end += strlen(NO_BREAK_SPACE);
        else if (*end == '#' || starts(in, "//"))
            end += strcspn(end, "\n");
        else if (starts(in, "/*") && (end = strstr(end + 2, "*/")) != NULL)
            end += 2;
        else
            return;
        while (in->at < end) take(in);
    }
}

static dk_status read_quoted(dot_lexer *in) {
    const int line = in->line;
    for (take(in); *in->at != '"';) {
        if (!*in->at) return STAG_STOP(in->loader, line, "syntax error: a quote is never closed");
        if (starts(in, "\\\n")) {
            take(in);
            take(in);
            continue;
        }
        if (starts(in, "\\\""))
            take(in);
        else if (starts(in, "\\\\"))
            keep(in);
        keep(in);
    }
    take(in);
    return DK_OK;
}

/* "one" + "two" is one string. */
static dk_status read_strings(dot_lexer *in) {
    for (;;) {
        DK_TRY(read_quoted(in));
        skip_space(in);
        if (*in->at != '+') return DK_OK;
        take(in);
        skip_space(in);
        if (*in->at != '"')
            return STAG_STOP(in->loader, in->line, "syntax error: a quoted string must follow +");
    }
}

static dk_status read_html(dot_lexer *in) {
    const int line = in->line;
    take(in);
    for (int depth = 1; *in->at; keep(in)) {
        depth += (*in->at == '<') - (*in->at == '>');
        if (depth) continue;
        take(in);
        return DK_OK;
    }
    return STAG_STOP(in->loader, line, "syntax error: a < is never closed");
}

static bool is_name_byte(char c) {
    return stag_is_word_byte(c) && c != '-';
}

static bool starts_number(const char *at) {
    at += *at == '-';
    at += *at == '.';
    return *at >= '0' && *at <= '9';
}

/* Wider than DOT's names: `blue-potion` and `2nd` need no quotes. */
static void read_bare(dot_lexer *in, dot_token *token) {
    const bool is_number = starts_number(in->at);
    do keep(in);
    while ((is_name_byte(*in->at) && !starts(in, NO_BREAK_SPACE)) ||
           (*in->at == '-' && is_name_byte(in->at[1])) || (*in->at == '.' && is_number));
    *in->texts = '\0';

    static const char *const keywords[] = {"strict",   "digraph", "graph",
                                           "subgraph", "node",    "edge"};
    for (size_t i = 0; i < DK_COUNT(keywords); i++) {
        if (!dk_stag_same_word(token->text, keywords[i])) continue;
        token->type = DOT_KEYWORD;
        token->text = keywords[i];
    }
}

static dk_status read_token(dot_lexer *in, dot_token *token) {
    *token = (dot_token){.text = in->texts, .line = in->line, .type = DOT_TEXT};
    if (*in->at == '"') {
        DK_TRY(read_strings(in));
    } else if (*in->at == '<') {
        DK_TRY(read_html(in));
    } else if (is_name_byte(*in->at) || starts_number(in->at)) {
        read_bare(in, token);
    } else if (starts(in, "/*")) {
        return STAG_STOP(in->loader, in->line, "syntax error: a comment is never closed");
    } else if (starts(in, "--")) {
        return STAG_STOP(in->loader, in->line, "syntax error: a path is one-way: write a -> b");
    } else if (starts(in, "->") || strchr("{}[];,=:", *in->at)) {
        token->type = DOT_SIGN;
        if (*in->at == '-') keep(in);
        keep(in);
    } else {
        return STAG_STOP(in->loader, in->line, "syntax error: unexpected character %c", *in->at);
    }
    *in->texts++ = '\0';
    return DK_OK;
}

static dk_status add_token(stag_loader *loader, dot_tokens *tokens, size_t *capacity,
                           dot_token token) {
    dot_token *items =
        dk_arena_extend(loader->scratch, tokens->items, tokens->count, capacity, sizeof token);
    if (!items) return DK_ERR_NO_MEMORY;
    items[tokens->count] = token;
    tokens->items = items;
    tokens->count += token.type != DOT_END;
    return DK_OK;
}

dk_status dk_stag_dot_tokens(stag_loader *loader, const char *text, dot_tokens *out) {
    dot_lexer in = {loader, text, 1, dk_arena_alloc(loader->scratch, 2 * strlen(text) + 1)};
    if (!in.texts) return DK_ERR_NO_MEMORY;
    *out = (dot_tokens){0};
    size_t capacity = 0;
    int depth = 0, opened_at[DK_MAX_GAME_NESTING];
    for (skip_space(&in); *in.at; skip_space(&in)) {
        dot_token token;
        DK_TRY(read_token(&in, &token));
        DK_TRY(add_token(loader, out, &capacity, token));
        if (dot_is(&token, "{")) {
            if (depth == DK_MAX_GAME_NESTING)
                return STAG_STOP(loader, token.line, "braces may be nested at most %d deep", depth);
            opened_at[depth++] = token.line;
        } else if (dot_is(&token, "}") && --depth <= 0) {
            break;
        }
    }
    if (depth > 0)
        return STAG_STOP(loader, opened_at[depth - 1], "syntax error: a { is never closed");
    if (!out->count) return STAG_STOP(loader, 1, "the entities file is empty");
    skip_space(&in);
    if (*in.at) STAG_WARN(loader, in.line, "text after the graph's closing brace is ignored");
    const int last_line = out->items[out->count - 1].line;
    return add_token(loader, out, &capacity, (dot_token){.text = "", .line = last_line});
}
