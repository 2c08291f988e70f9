#include "http/peer.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "delvekit/text.h"

enum { V4_AT = 12 };

static const dk_address v4_base = {.bytes = {[10] = 0xff, [11] = 0xff}};

static bool is_v4(const dk_address *address) {
    return memcmp(address->bytes, v4_base.bytes, V4_AT) == 0;
}

const char *dk_address_text(const dk_address *address, char out[DK_ADDRESS_TEXT_SIZE]) {
    if (is_v4(address))
        return inet_ntop(AF_INET, address->bytes + V4_AT, out, DK_ADDRESS_TEXT_SIZE);
    return inet_ntop(AF_INET6, address->bytes, out, DK_ADDRESS_TEXT_SIZE);
}

static bool parse_address(const char *text, size_t length, dk_address *out) {
    char word[DK_ADDRESS_TEXT_SIZE];
    if (length >= sizeof word) return false;
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    *out = v4_base;
    return inet_pton(AF_INET, word, out->bytes + V4_AT) == 1 ||
           inet_pton(AF_INET6, word, out->bytes) == 1;
}

static bool parse_network(const char *text, size_t length, dk_address *address, int *bits) {
    const size_t address_length = strcspn(text, "/, ");
    if (!parse_address(text, address_length, address)) return false;
    *bits = 128;
    if (address_length == length) return true;
    char digits[8];
    snprintf(digits, sizeof digits, "%.*s", (int)(length - address_length - 1),
             text + address_length + 1);
    const int width = memchr(text, ':', address_length) ? 128 : 32;
    int64_t prefix;
    if (!dk_parse_int(digits, &prefix) || prefix < 0 || prefix > width) return false;
    *bits -= width - (int)prefix;
    return true;
}

dk_status dk_networks_parse(const char *text, dk_networks *out, dk_error *err) {
    out->count = 0;
    while (text && *(text += strspn(text, ", "))) {
        const size_t length = strcspn(text, ", "), at = out->count++;
        if (at == DK_MAX_NETWORKS ||
            !parse_network(text, length, &out->addresses[at], &out->bits[at]))
            return DK_FAIL(err, DK_ERR_BAD_OPTION,
                           "trusted_proxy must be up to %d addresses or networks, such as "
                           "127.0.0.1,10.0.0.0/8, got \"%.*s\"",
                           DK_MAX_NETWORKS, (int)length, text);
        text += length;
    }
    return DK_OK;
}

static bool contains(const dk_networks *networks, const dk_address *address) {
    for (size_t i = 0; i < networks->count; i++) {
        const unsigned char *base = networks->addresses[i].bytes;
        const int whole = networks->bits[i] / 8, rest = networks->bits[i] % 8;
        if (memcmp(base, address->bytes, (size_t)whole) != 0) continue;
        if (!rest || (base[whole] ^ address->bytes[whole]) >> (8 - rest) == 0) return true;
    }
    return false;
}

static dk_address socket_peer(struct MHD_Connection *handle) {
    const void *peer =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    dk_address address = v4_base;
    if (((const struct sockaddr *)peer)->sa_family == AF_INET)
        memcpy(address.bytes + V4_AT, &((const struct sockaddr_in *)peer)->sin_addr, 4);
    else
        memcpy(address.bytes, &((const struct sockaddr_in6 *)peer)->sin6_addr, 16);
    return address;
}

static enum MHD_Result note_forwarded(void *last, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    if (strcasecmp(name, "X-Forwarded-For") == 0) *(const char **)last = value;
    return MHD_YES;
}

/* Each proxy appends its own peer, so the list is read from the right: the left is the client's to
 * invent. */
dk_address dk_peer_address(struct MHD_Connection *handle, const dk_networks *proxies) {
    dk_address address = socket_peer(handle);
    const char *list = "";
    if (proxies->count) MHD_get_connection_values(handle, MHD_HEADER_KIND, note_forwarded, &list);
    for (size_t end = strlen(list), start; contains(proxies, &address); end = start) {
        while (end && strchr(", ", list[end - 1])) end--;
        for (start = end; start && !strchr(", ", list[start - 1]);) start--;
        dk_address forwarded;
        if (!parse_address(list + start, end - start, &forwarded)) break;
        address = forwarded;
    }
    return address;
}

/* The second half of a mapped IPv4 address, 0:ffff:a.b.c.d, is no network that IPv6 routes. */
uint64_t dk_peer_client(struct MHD_Connection *handle, const dk_networks *proxies) {
    const dk_address address = dk_peer_address(handle, proxies);
    uint64_t client;
    memcpy(&client, address.bytes + (is_v4(&address) ? sizeof client : 0), sizeof client);
    return client;
}
