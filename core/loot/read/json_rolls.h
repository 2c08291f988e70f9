/* What the readers of classes and of banners share. */
#ifndef LOOT_READ_JSON_ROLLS_H
#define LOOT_READ_JSON_ROLLS_H

#include "loot/read/json_fields.h"

#define DROP_KEYS "drop", "quantity", "multiply"

/* An entry of weight 1, from those keys of the object. */
loot_entry dk_read_drop(json_reader *reader, const dk_node *object);

/* Each outcome of a banner is added to the pack's classes, which must have room for this many. */
size_t dk_most_banner_outcomes(const dk_node *banners);
void dk_read_json_banners(json_reader *reader, const dk_node *list);

#endif
