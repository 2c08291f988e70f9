/* What a transcript has beside the player's own turns: the opening scene, conversations, and what
 * other players were seen to do.
 *
 * A note is a line: which players it is for, a space, and its entry as JSON. The players are a set
 * of their numbers, four to a hexadecimal digit, from the lowest bit of the first digit on. Notes
 * wait at the end of the game's stored state until the next turn, and then go with that turn's
 * event. So they need no rows of their own, and are committed and deleted with the rest of the
 * game. */
#ifndef SERVICE_GAMES_NOTES_H
#define SERVICE_GAMES_NOTES_H

#include "delvekit/stag.h"

/* Those that wait for a turn, from malloc. Each starts with a line feed. */
typedef struct dk_notes {
    char *text; /* With a NUL after it; or NULL. */
    size_t size;
} dk_notes;

/* Past 128 KiB, the oldest are dropped. False when out of memory. */
bool dk_notes_keep(dk_notes *notes, const char *text, size_t size);
void dk_notes_clear(dk_notes *notes);

/* These write notes, each after a line feed. */
void dk_note_opening(dk_stag_player_info player, int64_t turn, const char *text, dk_buf *out);
void dk_note_exchange(const dk_stag_input *input, const dk_stag_reply *reply, dk_buf *out);
void dk_note_sight(const dk_stag_game *game, const dk_stag_reply *reply, dk_stag_sight sight,
                   dk_buf *out);

/* Opens an object with the members that every entry for a command starts with. */
void dk_begin_command_entry(const dk_stag_input *input, const dk_stag_reply *reply, dk_buf *out);

/* The entry of the next note from `*at` on that is for the player, or NULL. */
const char *dk_next_note(const char **at, int player, size_t *size);

#endif
