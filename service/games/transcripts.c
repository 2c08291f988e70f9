/* One player's transcript. It takes two jobs: one reads the game, to check the token and copy the
 * waiting notes, and the next lists the events up to that game's turn. */
#include "games/game_kind.h"

typedef struct transcript {
    dk_transcript_query query;
    /* From the game. */
    dk_stag_player_info player;
    int64_t turn;
    const char *waiting_notes;
} transcript;

static dk_status read_game(dk_game_job *job) {
    transcript *t = job->request;
    dk_call *call = job->job.call;
    const dk_game_state *copy = &job->owned;
    DK_TRY(dk_stag_identify(copy->game, t->query.player, t->query.token, &t->player, &call->err));
    t->player.name = dk_arena_text(call->arena, t->player.name);
    t->turn = dk_stag_game_turn(copy->game);
    t->waiting_notes = dk_arena_text(call->arena, copy->notes.text ? copy->notes.text : "");
    return t->player.name && t->waiting_notes ? DK_OK : DK_FAIL_MEMORY(&call->err);
}

/* Every entry, and every event that any release has stored, starts with its turn and its player. A
 * name needs no escaping. */
static bool is_by(const char *entry, const char *name) {
    static const char key[] = ",\"player\":\"";
    const char *at = strstr(entry, key);
    const size_t length = strlen(name);
    return at && strncmp(at + strlen(key), name, length) == 0 && at[strlen(key) + length] == '"';
}

static dk_status write_as_text(dk_call *call, const char *entry, size_t size, bool is_spaced) {
    const dk_node *root;
    DK_TRY(dk_node_parse(entry, size, call->arena, &root, &call->err));
    const dk_node *command = dk_node_get(root, "command"), *text = dk_node_get(root, "text");
    if (is_spaced && call->out.size) dk_buf_char(&call->out, '\n');
    if (command) {
        dk_buf_put(&call->out, "> ");
        for (const char *c = command->text; *c; c++)
            dk_buf_char(&call->out, (char)((unsigned char)*c < ' ' ? ' ' : *c));
        dk_buf_char(&call->out, '\n');
    }
    if (text) dk_buf_printf(&call->out, "%s\n", text->text);
    return DK_OK;
}

static dk_status write_entry(dk_call *call, const transcript *t, const char *entry, size_t size) {
    switch (t->query.form) {
    case DK_TRANSCRIPT_TEXT: return write_as_text(call, entry, size, true);
    case DK_TRANSCRIPT_HEARD:
        return is_by(entry, t->player.name) ? DK_OK : write_as_text(call, entry, size, false);
    default: dk_json_raw(&call->out, NULL, entry, size); return DK_OK;
    }
}

static dk_status write_notes(dk_call *call, const transcript *t, const char *notes) {
    size_t size;
    for (const char *entry; (entry = dk_next_note(&notes, t->player.index, &size)) != NULL;)
        DK_TRY(write_entry(call, t, entry, size));
    return DK_OK;
}

/* Turns that were taken since the game was read are left for the next request. */
static dk_status write_page(dk_job *job, const dk_event_page *page) {
    const transcript *t = ((dk_game_job *)job)->request;
    dk_call *call = job->call;
    dk_buf *out = &call->out;
    const int64_t listed = page->count ? page->events[page->count - 1].number : t->turn;
    const int64_t reached = listed < t->turn ? listed : t->turn;
    if (t->query.form == DK_TRANSCRIPT_HEARD) dk_buf_printf(out, "turn %lld\n", (long long)reached);
    if (t->query.form == DK_TRANSCRIPT_JSON) {
        dk_json_object(out, NULL);
        dk_json_string(out, "player", t->player.name);
        dk_json_array(out, "entries");
    }
    for (size_t i = 0; i < page->count && page->events[i].number <= reached; i++) {
        const dk_stored_event *event = &page->events[i];
        DK_TRY(write_notes(call, t, event->json));
        if (is_by(event->json, t->player.name))
            DK_TRY(write_entry(call, t, event->json, dk_event_json_size(event)));
    }
    if (reached == t->turn) DK_TRY(write_notes(call, t, t->waiting_notes));
    if (t->query.form == DK_TRANSCRIPT_JSON) {
        dk_json_end_array(out);
        dk_json_int(out, "turn", reached);
        dk_json_bool(out, "more", reached < t->turn);
        dk_json_end_object(out);
    }
    if (!out->size) dk_buf_put(out, "Nothing has happened to you lately.\n");
    return dk_buf_status(out, &call->err);
}

static dk_status list_turns(dk_game_job *done) {
    const transcript *t = done->request;
    const int64_t most = (int64_t)t->query.max_turns;
    int64_t after = t->query.after;
    if (t->query.form == DK_TRANSCRIPT_TEXT) after = t->turn > most ? t->turn - most : 0;
    if (after >= t->turn) return write_page(&done->job, &(dk_event_page){.found = true});
    dk_game_job *job;
    DK_TRY(dk_game_job_follow(done, DK_JOB_LIST, &job));
    job->job.after = after;
    job->job.max_events = t->query.max_turns;
    job->job.write_page = write_page;
    return dk_game_job_submit(job);
}

dk_status dk_games_transcribe(dk_call *call, const char *game, const dk_transcript_query *query) {
    dk_game_job *job;
    DK_TRY(dk_game_job_make(call, DK_JOB_READ, game, &job));
    transcript *t = job->request = DK_NEW(call->arena, transcript, 1);
    if (!t) return DK_FAIL_MEMORY(&call->err);
    t->query = *query;
    job->read = read_game;
    job->next = list_turns;
    return dk_game_job_submit(job);
}
