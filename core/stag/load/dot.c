/* Runs cgraph's parser, one thread at a time, and turns its errors into the author's lines. */
#include "stag/load/dot.h"

#include <pthread.h>
#include <stdlib.h>

/* Before Graphviz 13 the scanner keeps its line number and its buffer from one parse to the next,
 * and these two reset them. From 13 each parse has its own scanner: agreadline() is gone, which
 * leaves this weak symbol NULL, and aaglex_destroy() takes an argument and must not be called. */
void agreadline(int) __attribute__((weak));
int aaglex_destroy(void) __attribute__((weak));

enum { PIECE_BYTES = 1024 };

/* cgraph's parser is global state. The lock also guards `message`, since cgraph's error callback
 * takes no context. */
static struct {
    pthread_mutex_t lock;
    char message[256];
} parser = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* One message arrives in several pieces. */
static int note_message(char *piece) { /* NOLINT(readability-non-const-parameter) */
    strncat(parser.message, piece, sizeof parser.message - strlen(parser.message) - 1);
    return 0;
}

static dk_status report_syntax_error(stag_loader *loader, const dot_tokens *tokens) {
    const char *line = strstr(parser.message, "line ");
    const size_t number = line ? strtoul(line + strlen("line "), NULL, 10) : 0;
    const dot_token *token =
        &tokens->items[number >= 1 && number <= tokens->count ? number - 1 : tokens->count];
    if (token->type == DOT_END) return STAG_STOP(loader, token->line, "syntax error at the end");
    const dot_token *before = token > tokens->items ? token - 1 : token;
    const bool may_be_name = token->type == DOT_KEYWORD || before->type == DOT_KEYWORD;
    return STAG_STOP(loader, token->line, "syntax error at \"%.60s\", after \"%.60s\"%s",
                     token->text, before->text,
                     may_be_name ? "; a name that is a DOT keyword needs quotes" : "");
}

typedef struct dot_source {
    const char *unread;
    dk_arena *arena;
} dot_source;

/* cgraph takes the text a piece at a time, so that a long parse can be stopped by ending it. */
static int feed(void *context, char *piece, int room) {
    dot_source *source = context;
    const size_t size = dk_arena_checkpoint(source->arena)
                            ? strnlen(source->unread, room < PIECE_BYTES ? room : PIECE_BYTES)
                            : 0;
    memcpy(piece, source->unread, size);
    source->unread += size;
    return (int)size;
}

dk_status dk_stag_dot_read(stag_loader *loader, const char *text, dot_reader *read) {
    dot_tokens tokens;
    const char *sanitised;
    DK_TRY(dk_stag_dot_tokens(loader, text, &tokens));
    DK_TRY(dk_stag_dot_sanitise(loader, &tokens, &sanitised));

    pthread_mutex_lock(&parser.lock);
    parser.message[0] = '\0';
    const agusererrf previous = agseterrf(note_message);
    agreseterrors();
    const bool shares_scanner = agreadline != NULL;
    if (shares_scanner) agreadline(1);
    Agiodisc_t input = AgIoDisc;
    input.afread = feed;
    Agdisc_t discipline = AgDefaultDisc;
    discipline.io = &input;
    Agraph_t *graph = agread(&(dot_source){sanitised, loader->scratch}, &discipline);
    /* A failed parse can still give a graph. */
    const dk_status status = !dk_arena_checkpoint(loader->scratch) ? DK_ERR_NO_MEMORY
                             : graph && !agerrors()                ? read(loader, &tokens, graph)
                                                    : report_syntax_error(loader, &tokens);
    if (graph) agclose(graph);
    if (shares_scanner) aaglex_destroy();
    agseterrf(previous);
    pthread_mutex_unlock(&parser.lock);
    return status;
}
