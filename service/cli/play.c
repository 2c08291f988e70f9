/* delvekit play: a terminal client for the adventure port. */
#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/invocation.h"
#include "games/games.h"
#include "log.h"

enum {
    LISTEN_EVERY_MS = 1000,
    TIMEOUT_SECONDS = 30,
    MIN_WRAPPED_WIDTH = 20,
    MAX_REPLY_BYTES = 16 << 20
};

typedef struct play_args {
    const char *host, *token;
    int port;
} play_args;

static const dk_param params[] = {
    {.name = "host",
     .help = "The server's name or address.",
     .type = DK_PARAM_TEXT,
     .offset = offsetof(play_args, host)},
    {.name = "port",
     .help = "Its adventure port.",
     .type = DK_PARAM_INT,
     .min = 1,
     .max = 65535,
     .offset = offsetof(play_args, port)},
    {.name = "token",
     .help = "The name's token, if it is claimed. DELVEKIT_TOKEN keeps it off the command line.",
     .type = DK_PARAM_TEXT,
     .no_default = true,
     .offset = offsetof(play_args, token)},
};

static void defaults(void *args) {
    *(play_args *)args = (play_args){.host = "localhost", .port = 8888};
}

static int connect_to(const struct addrinfo *address) {
    const struct timeval timeout = {.tv_sec = TIMEOUT_SECONDS};
    const int server = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
    if (server < 0) return -1;
    setsockopt(server, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(server, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    if (connect(server, address->ai_addr, address->ai_addrlen) == 0) return server;
    const int cause = errno;
    close(server);
    errno = cause;
    return -1;
}

static dk_status call_server(const play_args *args, int *out, dk_error *err) {
    char port[8];
    snprintf(port, sizeof port, "%d", args->port);
    struct addrinfo *found;
    const int failure =
        getaddrinfo(args->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (failure)
        return DK_FAIL(err, DK_ERR_SYSTEM, "cannot find %s: %s", args->host, gai_strerror(failure));
    *out = -1;
    for (const struct addrinfo *one = found; one && *out < 0; one = one->ai_next)
        *out = connect_to(one);
    const int cause = errno;
    freeaddrinfo(found);
    if (*out >= 0) return DK_OK;
    return DK_FAIL(err, DK_ERR_SYSTEM,
                   "cannot connect to %s port %d: %s; is `delvekit serve --stag-port %d` running?",
                   args->host, args->port, strerror(cause), args->port);
}

/* A server has no business sending control codes to the terminal. */
static dk_status read_reply(int server, dk_buf *reply, dk_error *err) {
    unsigned char bytes[4096];
    ssize_t got;
    while ((got = recv(server, bytes, sizeof bytes, 0)) > 0) {
        for (ssize_t i = 0; i < got; i++)
            if (bytes[i] >= ' ' || bytes[i] == '\n' || bytes[i] == '\t')
                dk_buf_char(reply, (char)bytes[i]);
        if (reply->size > MAX_REPLY_BYTES || reply->failed)
            return DK_FAIL(err, DK_ERR_SYSTEM, "the reply is too long");
    }
    if (got == 0 && reply->size) return DK_OK;
    const char *cause = got == 0          ? "the server closed the connection"
                        : errno == EAGAIN ? "the server is silent"
                                          : strerror(errno);
    return DK_FAIL(err, DK_ERR_SYSTEM, "no reply: %s", cause);
}

/* A terminal would break long lines in the middle of a word. */
static void wrap_to_terminal(dk_buf *text) {
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col < MIN_WRAPPED_WIDTH) return;
    char *last_space = NULL;
    size_t column = 0, word = 0;
    for (size_t i = 0; i < text->size; i++) {
        char *at = &text->data[i];
        if ((*at & 0xc0) == 0x80) continue; /* The rest of a UTF-8 character. */
        column = *at == '\n' ? 0 : column + 1;
        word = *at == ' ' ? 0 : word + 1;
        if (*at == ' ') last_space = at;
        if (*at == '\n') last_space = NULL;
        if (column <= window.ws_col || !last_space) continue;
        *last_space = '\n';
        last_space = NULL;
        column = word;
    }
}

typedef struct session {
    const play_args *args;
    const char *name;
    char token[DK_TOKEN_DIGITS + 2]; /* `#` and the token, or empty. */
    long long turn;                  /* Up to which others have been heard. */
    dk_arena *arena;                 /* For one request. */
    dk_error *err;
} session;

/* Sends the line `BEFORE NAME#TOKEN AFTER`. */
static dk_status request(session *s, const char *before, const char *after, dk_buf *reply) {
    int server;
    DK_TRY(call_server(s->args, &server, s->err));
    dk_arena_reset(s->arena);
    *reply = dk_buf_in(s->arena);
    const dk_status status =
        dprintf(server, "%s%s%s%s\n", before, s->name, s->token, after) < 0
            ? DK_FAIL(s->err, DK_ERR_SYSTEM, "cannot send the command: %s", strerror(errno))
            : read_reply(server, reply, s->err);
    close(server);
    DK_TRY(status);
    return dk_buf_text(reply) ? DK_OK : DK_FAIL_MEMORY(s->err);
}

static void print(dk_buf text) {
    wrap_to_terminal(&text);
    fwrite(text.data, 1, text.size, stdout);
}

static dk_status claim(session *s) {
    if (*s->token) {
        puts("You are playing with a token already.");
        return DK_OK;
    }
    dk_buf reply;
    DK_TRY(request(s, "/claim ", "", &reply));
    const char *token = strchr(reply.data, '#');
    if (!token) {
        print(reply);
        return DK_OK;
    }
    snprintf(s->token, sizeof s->token, "%s", token);
    printf("The name is yours. Next time, play with DELVEKIT_TOKEN=%s\n", s->token + 1);
    return DK_OK;
}

static dk_status send_line(session *s, const char *line) {
    if (strcmp(line, "/claim") == 0) return claim(s);
    dk_buf reply;
    if (strcmp(line, "/transcript") == 0) {
        DK_TRY(request(s, "/transcript ", "", &reply));
    } else {
        char command[DK_MAX_TCP_LINE_BYTES + 1];
        snprintf(command, sizeof command, ": %s", line);
        DK_TRY(request(s, "", command, &reply));
    }
    print(reply);
    return DK_OK;
}

static void prompt(const session *s) {
    printf("\n%s> ", s->name);
    fflush(stdout);
}

/* Prints what the player has seen others do since this was last called, and says if there was any.
 * A failure is left for the next command to report. */
static bool listen_to_others(session *s, const char *opening) {
    char before[48];
    snprintf(before, sizeof before, "/heard %lld ", s->turn);
    dk_buf reply;
    if (request(s, before, "", &reply) != DK_OK || strncmp(reply.data, "turn ", 5) != 0)
        return false;
    char *end;
    s->turn = strtoll(reply.data + 5, &end, 10);
    end += *end == '\n';
    if (!*end) return false;
    fputs(opening, stdout);
    print((dk_buf){.data = end, .size = strlen(end)});
    return true;
}

static void wait_for_line(session *s) {
    listen_to_others(s, "");
    prompt(s);
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    while (poll(&keyboard, 1, LISTEN_EVERY_MS) == 0)
        if (listen_to_others(s, "\n")) prompt(s);
}

/* At a terminal a failure ends only that command, so a game outlasts a restart of its server. */
static dk_status play_input(session *s, bool is_terminal) {
    char *line = NULL;
    size_t capacity = 0;
    dk_status status = DK_OK;
    while (status == DK_OK) {
        if (is_terminal) wait_for_line(s);
        fflush(stdout);
        if (getline(&line, &capacity, stdin) < 0) break;
        line[strcspn(line, "\r\n")] = '\0';
        if (!line[strspn(line, " \t")]) continue;
        status = send_line(s, line);
        if (status != DK_OK && is_terminal) {
            dk_log_error(s->err);
            status = DK_OK;
        }
    }
    if (is_terminal) putchar('\n');
    free(line);
    return status;
}

static dk_status play_session(session *s) {
    if (strpbrk(s->name, ":\r\n"))
        return DK_FAIL(s->err, DK_ERR_BAD_OPTION,
                       "a player's name cannot hold a colon or a line end");
    const char *token = s->args->token ? s->args->token : getenv("DELVEKIT_TOKEN");
    if (token && *token) {
        if (strlen(token) != DK_TOKEN_DIGITS || token[strspn(token, "0123456789abcdef")])
            return DK_FAIL(s->err, DK_ERR_BAD_OPTION, "a token is %d hexadecimal digits",
                           DK_TOKEN_DIGITS);
        snprintf(s->token, sizeof s->token, "#%s", token);
    }
    const bool is_terminal = isatty(STDIN_FILENO);
    if (is_terminal) {
        DK_TRY(send_line(s, "look"));
        puts("\nTry look, help, /claim and /transcript. Ctrl-D leaves.");
    }
    return play_input(s, is_terminal);
}

static dk_status play(dk_invocation *invocation) {
    session s = {.args = invocation->call.args,
                 .name = invocation->operands[0],
                 .turn = DK_MAX_GAME_TURN,
                 .arena = dk_arena_create(0),
                 .err = &invocation->call.err};
    const dk_status status = s.arena ? play_session(&s) : DK_FAIL_MEMORY(s.err);
    dk_arena_destroy(s.arena);
    return status;
}

static int run(dk_invocation *invocation) {
    return play(invocation) == DK_OK ? 0 : dk_invocation_fail(invocation);
}

int dk_command_play(int argc, char **argv) {
    static const dk_route route = {.path = "/play",
                                   .help = "Play on a server's adventure port, a command a line",
                                   DK_PARAMS(params, play_args),
                                   .defaults = defaults};
    static const dk_usage usage = {
        .route = &route, .operands = "NAME", .min_operands = 1, .max_operands = 1};
    return dk_invoke(&usage, argc, argv, run);
}
