/* Writes the outline that dot.h describes, and adds up what it would cost cgraph. */
#include "stag/load/dot.h"

enum {
    MAX_WORK = 500000, /* A unit is one node entered in one subgraph. */
    EDGE_WORK = 2,
    SUBGRAPH_WORK = 20,
    MAX_OPEN_ARROWS = 2000 /* Each takes four of the 10,000 places on the parser's stack. */
};

/* One pair of braces. An arrow joins every node on its left to every node on its right. */
typedef struct block {
    size_t name;        /* The first mention of its name, or 0. */
    size_t nodes;       /* Mentioned inside it so far. */
    size_t left, right; /* Nodes either side of the last arrow of its present statement. */
    size_t arrows;      /* In that statement. */
} block;

typedef struct outline {
    const dot_token *tokens;
    dk_buf out;
    stag_index names;
    size_t *members; /* By first mention: nodes so far in subgraphs of that name. */
    block blocks[DK_MAX_GAME_NESTING + 1];
    size_t depth, work, open_arrows;
    bool in_brackets;
} outline;

static void put_number(outline *o, char letter, size_t token) {
    dk_buf_char(&o->out, letter);
    dk_buf_int(&o->out, (int64_t)token);
}

static dk_status first_mention(outline *o, size_t at, size_t *out) {
    const stag_key key = {0, o->tokens[at].text, strlen(o->tokens[at].text)};
    const int found = dk_stag_index_find(&o->names, key);
    *out = found == STAG_NONE ? at : (size_t)found;
    if (found == STAG_NONE && !dk_stag_index_add(&o->names, key, (int)at)) return DK_ERR_NO_MEMORY;
    return DK_OK;
}

/* Called at the first token of a node or subgraph. */
static void begin_operand(outline *o, size_t at) {
    const dot_token *before = &o->tokens[at - 1];
    if (dot_is(before, "->") || dot_is(before, ",")) return;
    block *here = &o->blocks[o->depth];
    o->open_arrows -= here->arrows;
    here->left = here->right = here->arrows = 0;
}

static void add_nodes(outline *o, size_t count) {
    block *here = &o->blocks[o->depth];
    here->nodes += count;
    here->right += count;
    o->work += here->left * count * o->depth * EDGE_WORK;
}

static void add_arrow(outline *o) {
    block *here = &o->blocks[o->depth];
    here->left = here->right;
    here->right = 0;
    here->arrows++;
    o->open_arrows++;
}

static dk_status open_block(outline *o, size_t at) {
    const dot_token *before = &o->tokens[at - 1];
    size_t name = 0;
    if (o->depth && before->type == DOT_TEXT && dot_is(before - 1, "subgraph")) {
        DK_TRY(first_mention(o, at - 1, &name));
    } else if (o->depth) {
        if (!dot_is(before, "subgraph")) {
            begin_operand(o, at);
            dk_buf_put(&o->out, "subgraph ");
        }
        put_number(o, DOT_UNNAMED, at);
    }
    o->blocks[++o->depth] = (block){.name = name};
    o->work += SUBGRAPH_WORK;
    return DK_OK;
}

static void close_block(outline *o) {
    const block closed = o->blocks[o->depth--];
    o->open_arrows -= closed.arrows;
    /* Subgraphs of one name merge, so an arrow also reaches the nodes of the earlier ones. */
    size_t nodes = closed.nodes;
    if (closed.name) nodes = o->members[closed.name] += nodes;
    const size_t outer_nodes = o->blocks[o->depth].nodes;
    add_nodes(o, nodes);
    o->blocks[o->depth].nodes = outer_nodes + closed.nodes;
}

static dk_status put_text(outline *o, size_t at) {
    const dot_token *token = &o->tokens[at], *before = token - 1, *after = token + 1;
    if (o->in_brackets && dot_is(after, "=")) {
        /* Every new attribute name would enlarge every node, so all the others share one. */
        dk_buf_put(&o->out, dk_stag_same_word(token->text, "description") ? "description" : "x");
        return DK_OK;
    }
    if (o->in_brackets || !o->depth || dot_is(before, ":")) {
        put_number(o, DOT_NAMED, at);
        return DK_OK;
    }
    if (!dot_is(before, "subgraph")) {
        begin_operand(o, at);
        add_nodes(o, 1);
        o->work += o->depth;
        if (dot_is(before, "->") || dot_is(after, "->")) {
            put_number(o, DOT_PATH_END, at);
            return DK_OK;
        }
    }
    size_t first;
    DK_TRY(first_mention(o, at, &first));
    put_number(o, DOT_NAMED, first);
    return DK_OK;
}

static dk_status put_token(outline *o, size_t at) {
    const dot_token *token = &o->tokens[at];
    if (token->type == DOT_TEXT) return put_text(o, at);
    if (dot_is(token, "{")) DK_TRY(open_block(o, at));
    if (dot_is(token, "}") && o->depth) close_block(o);
    if (dot_is(token, "->")) add_arrow(o);
    if (dot_is(token, "subgraph")) begin_operand(o, at);
    if (dot_is(token, "[") || dot_is(token, "]")) o->in_brackets = dot_is(token, "[");
    /* Setting a graph's attribute visits all its subgraphs. An edge's means as little to us. */
    dk_buf_put(&o->out, dot_is(token, "graph") ? "edge" : token->text);
    return DK_OK;
}

/* Whether `name = value` starts here, which also sets an attribute of the graph. */
static bool is_setting(const outline *o, size_t at) {
    const dot_token *token = &o->tokens[at];
    return !o->in_brackets && token->type == DOT_TEXT && dot_is(token + 1, "=") &&
           token[2].type == DOT_TEXT;
}

dk_status dk_stag_dot_outline(stag_loader *loader, const dot_tokens *tokens, const char **out) {
    const size_t first = dot_is(tokens->items, "strict");
    if (!dot_is(&tokens->items[first], "digraph"))
        return STAG_STOP(loader, tokens->items[first].line,
                         "syntax error: the entities file must start with \"digraph\"");
    outline o = {.tokens = tokens->items,
                 .out = dk_buf_in(loader->scratch),
                 .names = {.arena = loader->scratch, .seed = loader->rules->words.seed},
                 .members = DK_NEW(loader->scratch, size_t, tokens->count)};
    if (!o.members) return DK_ERR_NO_MEMORY;
    dk_buf_put(&o.out, first ? "\ndigraph\n" : "digraph\n");
    for (size_t at = first + 1; at < tokens->count; at++) {
        if (is_setting(&o, at)) {
            dk_buf_put(&o.out, "edge[]\n\n\n");
            at += 2;
            continue;
        }
        DK_TRY(put_token(&o, at));
        dk_buf_char(&o.out, '\n');
        const int line = tokens->items[at].line;
        if (o.open_arrows > MAX_OPEN_ARROWS)
            return STAG_STOP(loader, line, "a chain may have at most %d arrows", MAX_OPEN_ARROWS);
        if (o.work > MAX_WORK)
            return STAG_STOP(loader, line, "the graph has too many subgraphs, names and paths");
    }
    *out = dk_buf_text(&o.out);
    return *out ? DK_OK : DK_ERR_NO_MEMORY;
}
