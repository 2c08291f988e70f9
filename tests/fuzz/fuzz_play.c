/* Saved states, snapshots and command lines, in the bundled game. */
#include "delvekit/stag.h"
#include "support.h"

static dk_stag_game *open_game(const dk_folder *folder, dk_arena *arena) {
    const dk_stag_rules *rules = fuzz_default(&dk_stag_kind);
    const dk_file *state = dk_folder_find(folder, "state");
    const dk_file *snapshot = dk_folder_find(folder, "snapshot");
    dk_stag_game *game = NULL;
    const dk_node *root;
    dk_error err;
    if (state)
        dk_stag_read_state(rules, state->data, state->size, &game, &err);
    else if (!snapshot)
        game = dk_stag_game_create(rules);
    else if (dk_node_parse(snapshot->data, snapshot->size, arena, &root, &err) == DK_OK)
        dk_stag_read_snapshot(rules, root, &game, &err);
    return game;
}

static void play(dk_stag_game *game, const dk_file *lines, dk_arena *arena) {
    for (size_t at = 0, length; at < lines->size; at += length + 1) {
        const char *line = lines->data + at, *end = memchr(line, '\n', lines->size - at);
        length = end ? (size_t)(end - line) : lines->size - at;
        const dk_stag_input input = dk_stag_split_line(line, length);
        dk_stag_reply reply;
        dk_error err;
        /* A given hint keeps the solver out of it. */
        const dk_stag_play_options options = {
            .strict = length % 7 == 0, .with_sights = true, .hint = "Go on."};
        if (dk_stag_play(game, &input, &options, arena, &reply, &err) != DK_OK) return;
        dk_buf json = fuzz_begin_json(arena);
        dk_stag_write_reply(game, &reply, &json);
        dk_stag_write_commands(game, &reply, &json);
        fuzz_end_json(&json);
    }
}

static void save_and_reopen(const dk_stag_game *game, dk_arena *arena) {
    dk_buf saved = dk_buf_in(arena), again = dk_buf_in(arena);
    dk_stag_write_state(game, &saved);
    if (saved.failed) return;
    dk_stag_game *reopened = NULL;
    dk_error err = {0};
    dk_stag_read_state(dk_stag_game_rules(game), saved.data, saved.size, &reopened, &err);
    fuzz_require(reopened != NULL, err.cause);
    dk_stag_write_state(reopened, &again);
    fuzz_require(again.failed ||
                     (again.size == saved.size && !memcmp(again.data, saved.data, saved.size)),
                 "a saved game opens as it was");
    dk_stag_game_destroy(reopened);
}

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const dk_folder folder = fuzz_folder(data, size, arena);
    dk_stag_game *game = open_game(&folder, arena);
    if (!game) return;
    const dk_file *lines = dk_folder_find(&folder, "lines");
    if (lines) play(game, lines, arena);
    save_and_reopen(game, arena);
    dk_stag_game_destroy(game);
}
