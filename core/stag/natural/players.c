/* Commands that name another player. */
#include "stag/natural/natural.h"

static bool is_here(const stag_reader *r, int player) {
    return r->view->game->players[player].location == r->view->location;
}

static bool has_words_at(const stag_words *command, size_t at, const stag_words *name) {
    if (at + name->count > command->count) return false;
    for (size_t i = 0; i < name->count; i++)
        if (strcmp(stag_word_text(command, at + i), stag_word_text(name, i)) != 0) return false;
    return true;
}

/* A player called `the` or `kelp` must not catch what was meant otherwise. After `to`, only a thing
 * that is in sight comes first. */
static bool has_other_meaning(const stag_reader *r, stag_span name) {
    const int number = r->scan->phrases[name.first];
    if (number == STAG_NONE || name.first != name.last) return false;
    const stag_phrase *phrase = &r->rules->phrases[number];
    if (phrase->entity != STAG_NONE && stag_is_available(r->view, phrase->entity)) return true;
    if (name.first && strcmp(stag_word_text(&r->scan->words, name.first - 1), "to") == 0)
        return false;
    return phrase->entity != STAG_NONE || phrase->verb != STAG_NO_VERB || phrase->sense.role;
}

/* The longest name wins. Among names that fold alike, so does the one typed as it was written, and
 * then one who is here. */
static size_t rank_of(const stag_reader *r, int player, stag_span name) {
    const char *written = r->view->game->players[player].name;
    const bool is_as_written =
        memmem(r->scan->source, r->scan->source_size, written, strlen(written));
    return 4 * (name.last - name.first + 1) + 2 * (size_t)is_as_written + is_here(r, player);
}

int dk_stag_find_named_player(const stag_reader *r, size_t first, stag_span *name) {
    const dk_stag_game *game = r->view->game;
    const stag_words *command = &r->scan->words;
    size_t end = command->count, best_rank = 0;
    if (end > first && strcmp(stag_word_text(command, end - 1), "please") == 0) end--;
    int best = STAG_NONE;
    for (int i = 0; (size_t)i < game->player_count; i++) {
        stag_words words;
        dk_stag_split_words(r->rules, game->players[i].name, strlen(game->players[i].name), &words);
        if (!words.count || first + words.count > end) continue;
        const size_t starts[] = {end - words.count, first};
        for (size_t k = 0; k < DK_COUNT(starts); k++) {
            const stag_span span = {starts[k], starts[k] + words.count - 1};
            if (!has_words_at(command, span.first, &words) || has_other_meaning(r, span)) continue;
            const size_t rank = rank_of(r, i, span);
            if (rank <= best_rank) continue;
            best_rank = rank;
            best = i;
            *name = span;
        }
    }
    return best;
}

static stag_intent refuse_absent(const stag_reader *r, stag_verb verb, int player) {
    dk_buf_printf(r->out, "%s is not here.", r->view->game->players[player].name);
    return stag_intent_of(DK_STAG_NOT_HERE, verb, STAG_NONE);
}

stag_intent dk_stag_read_gift(const stag_reader *r, int recipient, stag_span name) {
    if (!is_here(r, recipient)) return refuse_absent(r, STAG_GIVE, recipient);
    if (recipient == r->view->player) {
        dk_buf_put(r->out, "You cannot give anything to yourself.");
        return stag_intent_of(DK_STAG_EXTRA_SUBJECT, STAG_GIVE, STAG_NONE);
    }
    stag_clause clause;
    dk_stag_parse_clause(r, name, &clause);
    if (clause.has_two_verbs) {
        dk_stag_explain(r->view, r->scan, &(stag_decision){.reason = DK_STAG_TWO_COMMANDS}, r->out);
        return stag_intent_of(DK_STAG_TWO_COMMANDS, STAG_GIVE, STAG_NONE);
    }
    stag_intent intent = dk_stag_choose_targets(&clause, STAG_GIVE);
    intent.player = recipient;
    if (!intent.is_question) return intent;
    /* The answer is added at the end, so the name moves in front of the things. */
    dk_buf reordered = dk_buf_in(r->out->arena);
    dk_buf_printf(&reordered, "%s %s", clause.verb ? clause.verb->text : "give",
                  r->view->game->players[recipient].name);
    for (size_t at = clause.verb_at + 1; at < r->scan->words.count; at++) {
        const char *word = stag_word_text(&r->scan->words, at);
        if ((at < name.first || at > name.last) && strcmp(word, "to") != 0)
            dk_buf_printf(&reordered, " %s", word);
    }
    intent.recalled = dk_buf_text(&reordered);
    r->out->failed |= reordered.failed;
    return intent;
}

bool dk_stag_refuse_action_on_player(const stag_reader *r, const stag_phrase *verb, size_t at,
                                     stag_intent *out) {
    const stag_scan *scan = r->scan;
    size_t unknown = at + 1;
    while (unknown < scan->words.count && scan->phrases[unknown] != STAG_NONE) unknown++;
    if (unknown == scan->words.count) return false;
    stag_span name;
    const int player = dk_stag_find_named_player(r, unknown, &name);
    if (player == STAG_NONE || player == r->view->player || !is_here(r, player)) return false;
    const bool is_talk = verb->sense.synonyms >> STAG_TALKING & 1;
    const char *before = stag_word_text(&scan->words, name.first - 1);
    /* `ring the bell with Bo` and `ask about Bo` do nothing to Bo. */
    if (dk_choice_find(STAG_WORDS("for", "about"), before) >= 0 ||
        (!is_talk && strcmp(before, "with") == 0))
        return false;
    dk_buf_printf(r->out, "%s is a player. %s", r->view->game->players[player].name,
                  is_talk ? "Put your words after \"say\"."
                          : "You can only speak, or give things.");
    *out = stag_intent_of(DK_STAG_EXTRA_SUBJECT, STAG_ACT, STAG_NONE);
    return true;
}

stag_intent dk_stag_examine_player(const stag_reader *r, int player) {
    if (!is_here(r, player)) return refuse_absent(r, STAG_EXAMINE, player);
    stag_intent intent = stag_intent_of(DK_STAG_DONE, STAG_EXAMINE, STAG_NONE);
    intent.player = player;
    return intent;
}
