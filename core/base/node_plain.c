#include "base/node_plain.h"

#include <string.h>

enum { MAX_BYTES = 512, MAX_MEMBERS = 8 };

/* Skips spaces, and then `wanted` if it is next. */
static bool take(char **at, char wanted) {
    while (**at == ' ') ++*at;
    if (**at != wanted) return false;
    ++*at;
    return true;
}

/* Ends the string in place. NULL if it is not a plain one. */
static const char *take_string(char **at) {
    if (!take(at, '"')) return NULL;
    char *start = *at, *end = start;
    while (*end >= ' ' && *end <= '~' && *end != '"' && *end != '\\') end++;
    if (*end != '"') return NULL;
    *end = '\0';
    *at = end + 1;
    return start;
}

static bool take_member(char **at, dk_node *object, dk_node *out) {
    const char *key = take_string(at);
    const char *text = key && take(at, ':') ? take_string(at) : NULL;
    if (!text || dk_node_get(object, key)) return false;
    *out = (dk_node){DK_NODE_STRING, .line = 1, .key = key, .text = text, .length = strlen(text)};
    object->count++;
    return true;
}

bool dk_node_parse_plain(const char *text, size_t size, dk_arena *arena, const dk_node **out) {
    if (!size || size > MAX_BYTES || text[0] != '{') return false;
    char *copy = dk_arena_copy(arena, text, size);
    dk_node *root = DK_NEW(arena, dk_node, 1 + MAX_MEMBERS);
    if (!copy || !root) {
        *out = NULL;
        return true;
    }
    dk_node *members = root + 1;
    *root = (dk_node){DK_NODE_OBJECT, .line = 1, .text = "", .items = members};
    char *at = copy + 1;
    do {
        if (root->count == MAX_MEMBERS || !take_member(&at, root, &members[root->count]))
            return false;
    } while (take(&at, ','));
    if (!take(&at, '}') || at != copy + size) return false;
    *out = root;
    return true;
}
