/* The stats of items and affixes in loot.json. */
#ifndef LOOT_READ_JSON_STATS_H
#define LOOT_READ_JSON_STATS_H

#include "loot/read/json_fields.h"

#define STAT_KEYS "stat", "value", "step", "one_of"

/* The object's `stats`, of which there may be `most`. */
modifier_list dk_field_stats(json_reader *reader, const dk_node *object, size_t most);

/* The stat that the object itself gives, its `stats`, or both. The affix's name, kind and data must
 * have been read. */
void dk_read_affix_stats(json_reader *reader, const dk_node *object, loot_modifier *affix);

#endif
