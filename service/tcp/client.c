#include "tcp/client.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "packs/current.h"
#include "tcp/line.h"

dk_client *dk_client_create(int socket, const dk_transport *transport, dk_service *service) {
    dk_client *client = calloc(1, sizeof *client);
    dk_arena *arena = client ? dk_arena_create(0) : NULL;
    if (!arena) {
        free(client);
        close(socket);
        return NULL;
    }
    dk_call_init(&client->call, transport, service, NULL, arena);
    client->socket = socket;
    return client;
}

void dk_client_destroy(dk_client *client) {
    close(client->socket);
    dk_packs_release(client->call.packs);
    dk_arena_destroy(client->call.arena);
    free(client);
}

static bool must_wait(ssize_t result) {
    return result < 0 && (errno == EAGAIN || errno == EINTR);
}

static dk_status play_line(dk_call *call) {
    const dk_client *client = (const dk_client *)call;
    return dk_tcp_handle_line(call, client->line, client->line_size);
}

static void begin_reply(dk_client *client) {
    dk_call *call = &client->call;
    if (call->status != DK_OK) {
        dk_arena_reset(call->arena);
        call->out = dk_buf_in(call->arena);
        dk_buf_printf(&call->out, "Sorry, %s.\n", call->err.cause);
    }
    client->stage = DK_CLIENT_WRITING;
}

static void play(dk_client *client) {
    static const dk_route route = {.handle = play_line};
    dk_call *call = &client->call;
    call->route = &route;
    dk_current_packs_refresh(call->service->current_packs, &call->packs);
    client->stage = DK_CLIENT_PLAYING;
    if (dk_call_run(call)) begin_reply(client);
}

static void read_line(dk_client *client) {
    char *at = client->line + client->line_size;
    const ssize_t got = recv(client->socket, at, sizeof client->line - client->line_size, 0);
    if (must_wait(got)) return;
    if (got < 0 || (got == 0 && !client->line_size)) {
        client->stage = DK_CLIENT_DONE;
        return;
    }
    const char *end = memchr(at, '\n', (size_t)got);
    client->line_size += end ? (size_t)(end - at) : (size_t)got;
    const bool is_full = client->line_size == sizeof client->line;
    if (!end && got && !is_full) return;
    if (client->line_size && client->line[client->line_size - 1] == '\r') client->line_size--;
    play(client);
}

static void write_reply(dk_client *client) {
    const dk_buf *reply = &client->call.out;
    const ssize_t sent = reply->size ? send(client->socket, reply->data + client->sent,
                                            reply->size - client->sent, MSG_NOSIGNAL)
                                     : 0;
    if (must_wait(sent)) return;
    if (sent < 0) {
        client->stage = DK_CLIENT_DONE;
        return;
    }
    client->sent += (size_t)sent;
    if (client->sent < reply->size) return;
    shutdown(client->socket, SHUT_WR);
    client->stage = DK_CLIENT_LINGERING;
}

static void discard_input(dk_client *client) {
    const ssize_t got = recv(client->socket, client->line, sizeof client->line, 0);
    if (got <= 0 && !must_wait(got)) client->stage = DK_CLIENT_DONE;
}

void dk_client_advance(dk_client *client) {
    if (client->stage == DK_CLIENT_PLAYING) begin_reply(client);
    if (client->stage == DK_CLIENT_READING) read_line(client);
    if (client->stage == DK_CLIENT_WRITING) write_reply(client);
    if (client->stage == DK_CLIENT_LINGERING) discard_input(client);
}
