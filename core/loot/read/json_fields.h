/* The kinds of value that loot.json is made of. Each function reports what is wrong, and gives
 * something harmless so that checking can go on. */
#ifndef LOOT_READ_JSON_FIELDS_H
#define LOOT_READ_JSON_FIELDS_H

#include "delvekit/doc.h"
#include "loot/loader.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct json_reader {
    loot_loader *load;
    dk_doc doc;
    quality_test *tests; /* Of each quality, before an item changes them. */
} json_reader;

static inline origin node_origin(const json_reader *reader, const dk_node *node) {
    return (origin){reader->doc.path, node->line};
}

/* The array under `key`, or an empty one. */
const dk_node *dk_field_list(json_reader *reader, const dk_node *object, const char *key);

/* Whether `node` is an object; warns of keys that are not among `keys`. */
bool dk_field_object(json_reader *reader, const dk_node *node, const char *what,
                     const char *const *keys);

/* Copies of text that is not empty. The first gives "" and the second NULL when there is none. */
const char *dk_field_required_text(json_reader *reader, const dk_node *object, const char *key);
const char *dk_field_text(json_reader *reader, const dk_node *object, const char *key);

reference dk_field_reference(json_reader *reader, const dk_node *object, const char *key);
word_list dk_field_words(json_reader *reader, const dk_node *object, const char *key);
int dk_field_level(json_reader *reader, const dk_node *object, const char *key, int fallback);
range dk_field_range(json_reader *reader, const dk_node *object, const char *key, range allowed,
                     range fallback);

/* A number of either sign, or a fraction such as "1/128". False if it has been reported. */
bool dk_read_fraction(json_reader *reader, const dk_node *node, const char *what, fraction *out,
                      bool *negative);

/* A number or a fraction, 0 or more. */
decimal dk_field_weight(json_reader *reader, const dk_node *object, const char *key, int fallback);

/* A number above 0 and at most `max`, in units of 1 / `unit`; or 0 if it is absent. */
int64_t dk_field_scaled(json_reader *reader, const dk_node *object, const char *key, int unit,
                        int max);

/* The index of the quality that `name`, written at `node`, refers to; or NO_QUALITY. */
int dk_field_quality_named(json_reader *reader, const dk_node *node, const char *name);
int dk_field_quality(json_reader *reader, const dk_node *object, const char *key);

/* The object's `data` as JSON text, or NULL. */
const char *dk_field_data(json_reader *reader, const dk_node *object);

/* A list of different words, of which there is at least one. NULL ends it too. */
word_list dk_read_choices(json_reader *reader, const dk_node *list, const char *what);

/* Reads `qualities`, `items`, `named` and `affixes`. */
void dk_read_json_items(json_reader *reader, const dk_node *root);

#endif
