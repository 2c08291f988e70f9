#include "games/notes.h"

#include <stdlib.h>

#include "delvekit/json.h"

/* Every write of a game carries them. */
enum { MAX_WAITING_BYTES = 128 << 10 };

static const char digits[] = "0123456789abcdef";

typedef struct audience {
    uint8_t fours[DK_MAX_GAME_PLAYERS / 4 + 1];
    size_t count;
} audience;

bool dk_notes_keep(dk_notes *notes, const char *text, size_t size) {
    if (!size) return true;
    char *all = realloc(notes->text, notes->size + size + 1);
    if (!all) return false;
    memcpy(all + notes->size, text, size);
    size_t total = notes->size + size, dropped = 0;
    all[total] = '\0';
    while (dropped < notes->size && total - dropped > MAX_WAITING_BYTES)
        dropped += 1 + strcspn(all + dropped + 1, "\n");
    if (dropped) memmove(all, all + dropped, total - dropped + 1);
    *notes = (dk_notes){all, total - dropped};
    return true;
}

void dk_notes_clear(dk_notes *notes) {
    free(notes->text);
    *notes = (dk_notes){0};
}

/* Players must be added in ascending order. */
static void add_player(audience *readers, int player) {
    while (readers->count <= (size_t)player / 4) readers->fours[readers->count++] = 0;
    readers->fours[player / 4] |= (uint8_t)(1U << player % 4);
}

static void begin_note(const audience *readers, dk_buf *out) {
    dk_buf_char(out, '\n');
    for (size_t i = 0; i < readers->count; i++) dk_buf_char(out, digits[readers->fours[i]]);
    dk_buf_char(out, ' ');
}

static void begin_note_for(int player, dk_buf *out) {
    audience reader = {0};
    add_player(&reader, player);
    begin_note(&reader, out);
}

static void begin_entry(int64_t turn, const char *player, dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_int(out, "turn", turn);
    dk_json_string(out, "player", player);
}

void dk_begin_command_entry(const dk_stag_input *input, const dk_stag_reply *reply, dk_buf *out) {
    const char *command = input->command;
    size_t size = input->command_size;
    while (size && (unsigned char)command[size - 1] <= ' ') size--;
    for (; size && (unsigned char)command[0] <= ' '; size--) command++;
    begin_entry(reply->turn, reply->player, out);
    dk_json_bytes(out, "command", command, size);
    dk_json_string(out, "text", reply->text);
}

void dk_note_opening(dk_stag_player_info player, int64_t turn, const char *text, dk_buf *out) {
    begin_note_for(player.index, out);
    begin_entry(turn, player.name, out);
    dk_json_string(out, "text", text);
    dk_json_end_object(out);
}

void dk_note_exchange(const dk_stag_input *input, const dk_stag_reply *reply, dk_buf *out) {
    begin_note_for(reply->player_index, out);
    dk_begin_command_entry(input, reply, out);
    dk_json_end_object(out);
}

void dk_note_sight(const dk_stag_game *game, const dk_stag_reply *reply, dk_stag_sight sight,
                   dk_buf *out) {
    audience readers;
    readers.count = 0;
    for (int i = 0, count = (int)dk_stag_player_count(game); sight.seen && i < count; i++)
        if (i != reply->player_index &&
            strcmp(dk_stag_player_at(game, i).location, sight.location) == 0)
            add_player(&readers, i);
    if (!readers.count) return;
    begin_note(&readers, out);
    begin_entry(reply->turn, reply->player, out);
    dk_json_string(out, "text", sight.seen);
    dk_json_end_object(out);
}

const char *dk_next_note(const char **at, int player, size_t *size) {
    for (const char *line; (line = strchr(*at, '\n')) != NULL;) {
        const size_t count = strspn(++line, digits);
        *at = line + strcspn(line, "\n");
        if ((size_t)player / 4 >= count || line[count] != ' ' ||
            !((strchr(digits, line[player / 4]) - digits) >> player % 4 & 1))
            continue;
        *size = (size_t)(*at - line) - count - 1;
        return line + count + 1;
    }
    return NULL;
}
