/* Characters that spreadsheets and word processors put into text without showing them. */
#ifndef BASE_UNSEEN_H
#define BASE_UNSEEN_H

#include <stdint.h>

/* What a reader takes the character for: a space for any kind of space, 0 for one that neither
 * shows nor changes how its neighbours look, and else the character itself. */
int32_t dk_character_as_seen(int32_t code);

/* Replaces each character of valid UTF-8 in that way, in place. */
void dk_text_as_seen(char *text);

#endif
