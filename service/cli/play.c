/* delvekit play: a terminal client for the adventure port. */
#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/invocation.h"
#include "log.h"

enum { TIMEOUT_SECONDS = 30, MIN_WRAPPED_WIDTH = 20, MAX_REPLY_BYTES = 16 << 20 };

typedef struct play_args {
    const char *host;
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

static dk_status print_reply(int server, dk_error *err) {
    dk_buf reply = dk_buf_in(dk_arena_create(0));
    const dk_status status = reply.arena ? read_reply(server, &reply, err) : DK_FAIL_MEMORY(err);
    if (status == DK_OK) {
        wrap_to_terminal(&reply);
        fwrite(reply.data, 1, reply.size, stdout);
    }
    dk_arena_destroy(reply.arena);
    return status;
}

static dk_status send_command(dk_invocation *invocation, const char *command) {
    dk_error *err = &invocation->call.err;
    int server;
    DK_TRY(call_server(invocation->call.args, &server, err));
    const dk_status status =
        dprintf(server, "%s: %s\n", invocation->operands[0], command) < 0
            ? DK_FAIL(err, DK_ERR_SYSTEM, "cannot send the command: %s", strerror(errno))
            : print_reply(server, err);
    close(server);
    return status;
}

/* At a terminal a failure ends only that command, so a game outlasts a restart of its server. */
static dk_status play_input(dk_invocation *invocation, bool is_terminal) {
    char *line = NULL;
    size_t capacity = 0;
    dk_status status = DK_OK;
    while (status == DK_OK) {
        if (is_terminal) printf("\n%s> ", invocation->operands[0]);
        fflush(stdout);
        if (getline(&line, &capacity, stdin) < 0) break;
        line[strcspn(line, "\r\n")] = '\0';
        if (!line[strspn(line, " \t")]) continue;
        status = send_command(invocation, line);
        if (status != DK_OK && is_terminal) {
            dk_log_error(&invocation->call.err);
            status = DK_OK;
        }
    }
    if (is_terminal) putchar('\n');
    free(line);
    return status;
}

static dk_status play(dk_invocation *invocation) {
    if (strpbrk(invocation->operands[0], ":\r\n"))
        return DK_FAIL(&invocation->call.err, DK_ERR_BAD_OPTION,
                       "a player's name cannot hold a colon or a line end");
    const bool is_terminal = isatty(STDIN_FILENO);
    if (is_terminal) {
        DK_TRY(send_command(invocation, "look"));
        puts("\nTry look, inventory, get, drop, goto and health. Ctrl-D leaves.");
    }
    return play_input(invocation, is_terminal);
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
