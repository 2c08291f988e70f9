/* Looking things up in a pack. */
#ifndef LOOT_MODEL_PACK_H
#define LOOT_MODEL_PACK_H

#include "loot/model/model.h"

/* The thing of that name, or DK_ERR_NOT_FOUND with the nearest. `what` is the parameter. */
dk_status dk_find_in_pack(const dk_loot_pack *pack, const name_index *index, const char *what,
                          const char *name, const void **out, dk_error *err);

/* Whether `kinds` is empty, or has the item's kind, its type or one of its tags. */
bool dk_item_is_among(const loot_item *item, word_list kinds);

#endif
