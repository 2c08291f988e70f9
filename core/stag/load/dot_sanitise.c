/* Writes the sanitised copy that dot.h describes, and adds up what it would cost cgraph. */
#include "stag/load/dot.h"

enum {
    MAX_WORK = 500000, /* A unit is one node entered in one subgraph. */
    EDGE_WORK = 2,
    SUBGRAPH_WORK = 20,
    MAX_OPEN_ARROWS = 2000 /* Each takes four of the 10,000 places on the parser's stack. */
};

/* One pair of braces. An arrow joins every node on its left to every node on its right. */
typedef struct dot_block {
    size_t name;        /* The first mention of its name, or 0. */
    size_t nodes;       /* Mentioned inside it so far. */
    size_t left, right; /* Nodes either side of the last arrow of its present statement. */
    size_t arrows;      /* In that statement. */
} dot_block;

typedef struct dot_sanitiser {
    const dot_token *tokens;
    dk_buf out;
    dk_hash_table names; /* The token that first mentions each. */
    uint64_t seed;
    size_t *members; /* By first mention: nodes so far in subgraphs of that name. */
    dot_block blocks[DK_MAX_GAME_NESTING + 1];
    size_t depth, work, open_arrows;
    bool in_brackets;
    bool sets_graph; /* The brackets are those of `graph [...]`. */
} dot_sanitiser;

static void put_number(dot_sanitiser *s, char letter, size_t token) {
    dk_buf_char(&s->out, letter);
    dk_buf_int(&s->out, (int64_t)token);
}

static dk_status first_mention(dot_sanitiser *s, size_t at, size_t *out) {
    const char *name = s->tokens[at].text;
    const uint64_t hash = dk_hash(name, strlen(name), s->seed);
    dk_hash_probe probe = dk_hash_table_probe(&s->names, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        *out = found.index;
        if (strcmp(s->tokens[found.index].text, name) == 0) return DK_OK;
    }
    *out = at;
    return dk_hash_table_add(&s->names, hash, (dk_hash_value){.index = at}) ? DK_OK
                                                                            : DK_ERR_NO_MEMORY;
}

/* Called at the first token of a node or subgraph. */
static void begin_operand(dot_sanitiser *s, size_t at) {
    const dot_token *before = &s->tokens[at - 1];
    if (dot_is(before, "->") || dot_is(before, ",")) return;
    dot_block *here = &s->blocks[s->depth];
    s->open_arrows -= here->arrows;
    here->left = here->right = here->arrows = 0;
}

static void add_nodes(dot_sanitiser *s, size_t count) {
    dot_block *here = &s->blocks[s->depth];
    here->nodes += count;
    here->right += count;
    s->work += here->left * count * s->depth * EDGE_WORK;
}

static void add_arrow(dot_sanitiser *s) {
    dot_block *here = &s->blocks[s->depth];
    here->left = here->right;
    here->right = 0;
    here->arrows++;
    s->open_arrows++;
}

static dk_status open_block(dot_sanitiser *s, size_t at) {
    const dot_token *before = &s->tokens[at - 1];
    size_t name = 0;
    if (s->depth && before->type == DOT_TEXT && dot_is(before - 1, "subgraph")) {
        DK_TRY(first_mention(s, at - 1, &name));
    } else if (s->depth) {
        if (!dot_is(before, "subgraph")) {
            begin_operand(s, at);
            dk_buf_put(&s->out, "subgraph ");
        }
        put_number(s, DOT_UNNAMED, at);
    }
    s->blocks[++s->depth] = (dot_block){.name = name};
    s->work += SUBGRAPH_WORK;
    return DK_OK;
}

static void close_block(dot_sanitiser *s) {
    const dot_block closed = s->blocks[s->depth--];
    s->open_arrows -= closed.arrows;
    /* Subgraphs of one name merge, so an arrow also reaches the nodes of the earlier ones. */
    size_t nodes = closed.nodes;
    if (closed.name) nodes = s->members[closed.name] += nodes;
    const size_t outer_nodes = s->blocks[s->depth].nodes;
    add_nodes(s, nodes);
    s->blocks[s->depth].nodes = outer_nodes + closed.nodes;
}

/* Every new attribute name would enlarge every node, so all that are not read share one. */
static const char *attribute_name(const dot_sanitiser *s, const char *written) {
    if (dk_stag_same_word(written, "description")) return "description";
    return dk_stag_same_word(written, "direction") && !s->sets_graph ? "direction" : "x";
}

static dk_status put_text(dot_sanitiser *s, size_t at) {
    const dot_token *token = &s->tokens[at], *before = token - 1, *after = token + 1;
    if (s->in_brackets && dot_is(after, "=")) {
        dk_buf_put(&s->out, attribute_name(s, token->text));
        return DK_OK;
    }
    if (s->in_brackets || !s->depth || dot_is(before, ":")) {
        put_number(s, DOT_NAMED, at);
        return DK_OK;
    }
    if (!dot_is(before, "subgraph")) {
        begin_operand(s, at);
        add_nodes(s, 1);
        s->work += s->depth;
        if (dot_is(before, "->") || dot_is(after, "->")) {
            put_number(s, DOT_PATH_END, at);
            return DK_OK;
        }
    }
    size_t first;
    DK_TRY(first_mention(s, at, &first));
    put_number(s, DOT_NAMED, first);
    return DK_OK;
}

static dk_status put_token(dot_sanitiser *s, size_t at) {
    const dot_token *token = &s->tokens[at];
    if (token->type == DOT_TEXT) return put_text(s, at);
    if (dot_is(token, "{")) DK_TRY(open_block(s, at));
    if (dot_is(token, "}") && s->depth) close_block(s);
    if (dot_is(token, "->")) add_arrow(s);
    if (dot_is(token, "subgraph")) begin_operand(s, at);
    if (dot_is(token, "[") || dot_is(token, "]")) s->in_brackets = dot_is(token, "[");
    if (dot_is(token, "[") && !dot_is(token - 1, "]")) s->sets_graph = dot_is(token - 1, "graph");
    /* Setting a graph's attribute visits all its subgraphs. None is ever read, so they are
     * rewritten as attributes of edges that are not read either. */
    dk_buf_put(&s->out, dot_is(token, "graph") ? "edge" : token->text);
    return DK_OK;
}

/* Whether `name = value` starts here, which also sets an attribute of the graph. */
static bool is_setting(const dot_sanitiser *s, size_t at) {
    const dot_token *token = &s->tokens[at];
    return !s->in_brackets && token->type == DOT_TEXT && dot_is(token + 1, "=") &&
           token[2].type == DOT_TEXT;
}

dk_status dk_stag_dot_sanitise(stag_loader *loader, const dot_tokens *tokens, const char **out) {
    const size_t first = dot_is(tokens->items, "strict");
    if (!dot_is(&tokens->items[first], "digraph"))
        return STAG_STOP(loader, tokens->items[first].line,
                         "syntax error: the entities file must start with \"digraph\"");
    dot_sanitiser s = {.tokens = tokens->items,
                       .out = dk_buf_in(loader->scratch),
                       .names = {.arena = loader->scratch},
                       .seed = loader->rules->words.seed,
                       .members = DK_NEW(loader->scratch, size_t, tokens->count)};
    if (!s.members) return DK_ERR_NO_MEMORY;
    dk_buf_put(&s.out, first ? "\ndigraph\n" : "digraph\n");
    for (size_t at = first + 1; at < tokens->count; at++) {
        if (is_setting(&s, at)) {
            dk_buf_put(&s.out, "edge[]\n\n\n");
            at += 2;
            continue;
        }
        DK_TRY(put_token(&s, at));
        dk_buf_char(&s.out, '\n');
        const int line = tokens->items[at].line;
        if (s.open_arrows > MAX_OPEN_ARROWS)
            return STAG_STOP(loader, line, "a chain may have at most %d arrows", MAX_OPEN_ARROWS);
        if (s.work > MAX_WORK)
            return STAG_STOP(loader, line, "the graph has too many subgraphs, names and paths");
    }
    *out = dk_buf_text(&s.out);
    return *out ? DK_OK : DK_ERR_NO_MEMORY;
}
