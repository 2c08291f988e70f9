/* Who a request is from, seen through the proxies that are trusted. */
#ifndef SERVICE_HTTP_PEER_H
#define SERVICE_HTTP_PEER_H

#include <microhttpd.h>
#include <stdbool.h>

#include "delvekit/error.h"

enum { DK_ADDRESS_TEXT_SIZE = 46, DK_MAX_NETWORKS = 16 };

/* IPv6, or IPv4 mapped into it. */
typedef struct dk_address {
    unsigned char bytes[16];
} dk_address;

typedef struct dk_networks {
    dk_address addresses[DK_MAX_NETWORKS];
    int bits[DK_MAX_NETWORKS];
    size_t count;
} dk_networks;

/* Reads addresses and networks, such as "127.0.0.1,10.0.0.0/8". NULL is none. */
dk_status dk_networks_parse(const char *text, dk_networks *out, dk_error *err);

/* The socket's peer or, while that is a trusted proxy, the address that it says it forwards for. */
dk_address dk_peer_address(struct MHD_Connection *handle, const dk_networks *proxies);

/* A number for the client at that address: an IPv4 address, or an IPv6 /64, which is what one
 * subscriber has. No two clients have the same. */
uint64_t dk_peer_client(struct MHD_Connection *handle, const dk_networks *proxies);

const char *dk_address_text(const dk_address *address, char out[DK_ADDRESS_TEXT_SIZE]);

#endif
