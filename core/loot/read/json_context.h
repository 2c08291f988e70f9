/* The parts of loot.json that speak of the context. They report what is wrong, and carry on. */
#ifndef LOOT_READ_JSON_CONTEXT_H
#define LOOT_READ_JSON_CONTEXT_H

#include "loot/read/json_fields.h"

/* Reads `context`. The others rely on it. */
void dk_read_json_context(json_reader *reader, const dk_node *root);

/* The object's `when`, or NULL. */
const condition *dk_field_condition(json_reader *reader, const dk_node *object);

/* A number or a fraction that is 0 or more, or `base` and `per`. NULL if it is absent. */
const scaled_number *dk_field_scaled_number(json_reader *reader, const dk_node *object,
                                            const char *key);

/* Whether a name can be sent in `name:value,name:value`; if not, reports it. */
bool dk_check_setting_name(json_reader *reader, const dk_node *at, const char *name);

#endif
