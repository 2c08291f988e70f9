/* JSON read by Jansson into an arena, with the line of every value, and typed access that reports
 * what is wrong and carries on. */
#ifndef DELVEKIT_DOC_H
#define DELVEKIT_DOC_H

#include "delvekit/buf.h"
#include "delvekit/folder.h"
#include "delvekit/report.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum dk_node_type {
    DK_NODE_NULL,
    DK_NODE_BOOL,
    DK_NODE_NUMBER,
    DK_NODE_STRING,
    DK_NODE_ARRAY,
    DK_NODE_OBJECT
} dk_node_type;

typedef struct dk_node {
    dk_node_type type;
    int line;
    const char *key;  /* Set on the members of an object. */
    const char *text; /* A string's value; any other scalar exactly as written; else "". */
    size_t length;    /* Of `text`. A string may hold NUL characters. */
    const struct dk_node *items; /* Elements or members, in the order written. */
    size_t count;
} dk_node;

/* Parses UTF-8. Bad syntax, a repeated key or nesting past DK_MAX_JSON_DEPTH is DK_ERR_MALFORMED.
 */
dk_status dk_node_parse(const char *text, size_t size, dk_arena *arena, const dk_node **out,
                        dk_error *err);

/* The member, or NULL if it is absent or null, or if `object` is NULL or no object. */
const dk_node *dk_node_get(const dk_node *object, const char *key);

/* Whether `node` (which may be NULL) is a number with a whole value that fits. */
bool dk_node_int(const dk_node *node, int64_t *out);

/* "a string", "an object" and so on, for messages. */
const char *dk_node_type_name(dk_node_type type);

/* Writes the value as compact JSON, with numbers as they were spelt. `key` is as in json.h. */
void dk_json_node(dk_buf *out, const char *key, const dk_node *node);

/* Where the functions below report to. */
typedef struct dk_doc {
    const char *path;
    dk_report *report;
} dk_doc;

/* Decodes and parses a file that must hold one object. Reports and returns NULL if it does not. */
const dk_node *dk_doc_read(const dk_doc *doc, const dk_file *file, dk_arena *arena);

/* Whether `node` is of that type; if not, reports that `what` must be. */
bool dk_doc_expect(const dk_doc *doc, const dk_node *node, dk_node_type type, const char *what);

/* Whether the member is there; if not, reports that it is missing. */
bool dk_doc_require(const dk_doc *doc, const dk_node *object, const char *key);

/* Each gives the member. An absent one gives the fallback (or NULL); a wrong one is reported, and
 * gives the same. Strings point into the parsed tree, and hold no NUL. */
const dk_node *dk_doc_member(const dk_doc *doc, const dk_node *object, const char *key,
                             dk_node_type type);
const char *dk_doc_string(const dk_doc *doc, const dk_node *object, const char *key,
                          const char *fallback);
int dk_doc_int(const dk_doc *doc, const dk_node *object, const char *key, int min, int max,
               int fallback);
bool dk_doc_bool(const dk_doc *doc, const dk_node *object, const char *key, bool fallback);
/* The index in `choices`, which ends with NULL. */
int dk_doc_choice(const dk_doc *doc, const dk_node *object, const char *key,
                  const char *const *choices, int fallback);

/* Warns of each member not in `known`, which ends with NULL, and names the nearest. Keys that start
 * with `_` or `$` are left to the author, for comments and schemas. */
void dk_doc_known_keys(const dk_doc *doc, const dk_node *object, const char *const *known);

#ifdef __cplusplus
}
#endif

#endif
