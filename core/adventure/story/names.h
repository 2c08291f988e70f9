/* Names that are unique in a game, mean nothing else in a command, and are easy to type. */
#ifndef ADVENTURE_NAMES_H
#define ADVENTURE_NAMES_H

#include "adventure/story/story.h"

enum { ADV_MAX_WORD = 24, ADV_NAME_SLOTS = 16384 };

bool dk_adv_is_word(const char *word);
bool dk_adv_is_reserved(const char *word);

/* Names the story's newest entity, as dk_adv_entity() describes. */
void dk_adv_name_newest(adv_story *story, const char *candidates, const char *title);

#endif
