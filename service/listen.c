#include "listen.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The socket, or -1 with errno set. */
static int open_socket(const struct addrinfo *address) {
    const int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0) return -1;
    const int on = 1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on); /* Connections inherit it. */
    if (bind(listener, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0)
        return listener;
    const int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

static int port_of(int listener) {
    union {
        struct sockaddr_in6 v6;
        struct sockaddr_in v4;
        struct sockaddr any;
    } address = {0};
    socklen_t length = sizeof address;
    getsockname(listener, &address.any, &length);
    return ntohs(address.any.sa_family == AF_INET ? address.v4.sin_port : address.v6.sin6_port);
}

dk_status dk_listen(const char *host, int *port, int *out, dk_error *err) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", *port);
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    const int fault = getaddrinfo(host, digits, &wanted, &found);
    if (fault)
        return DK_FAIL(err, DK_ERR_SYSTEM, "cannot listen on %s: %s", host, gai_strerror(fault));
    /* For a name such as localhost, more clients try IPv4 than IPv6. */
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next) chosen = chosen->ai_next;
    const int listener = open_socket(chosen);
    const int cause = errno;
    freeaddrinfo(found);
    if (listener < 0)
        return DK_FAIL(err, DK_ERR_SYSTEM, "cannot listen on %s port %d: %s", host, *port,
                       strerror(cause));
    *port = port_of(listener);
    *out = listener;
    return DK_OK;
}
