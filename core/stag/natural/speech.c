/* Tells speech from commands: `say hello`, `tell Bo to wait`, `Bo, wait`, or an opening quote. */
#include "stag/natural/natural.h"

/* The length of the quotation mark that starts the text, or 0. */
static size_t quote_length(const char *text, const char *end) {
    static const char *const marks[] = {"\"", "'", "“", "”", "‘", "’", "„", "«", "»"};
    if (text == end || ((signed char)*text > 0 && *text != '"' && *text != '\'')) return 0;
    for (size_t i = 0; i < DK_COUNT(marks); i++) {
        const size_t length = strlen(marks[i]);
        if ((size_t)(end - text) >= length && memcmp(text, marks[i], length) == 0) return length;
    }
    return 0;
}

/* The first quotation mark that no letter follows, as one does an apostrophe; or NULL. */
static const char *find_closing_quote(const char *text, const char *end) {
    for (; text < end; text++) {
        const size_t length = quote_length(text, end);
        if (length && (text + length == end || !stag_is_word_byte(text[length]))) return text;
    }
    return NULL;
}

static const char *skip_spaces(const char *text, const char *end) {
    while (text < end && stag_is_space(*text)) text++;
    return text;
}

/* Anything that could start a line, or steer a terminal, in what other players read. */
static size_t control_length(const unsigned char *text, size_t size) {
    if (*text < ' ' || *text == 0x7f) return 1;
    if (size >= 2 && text[0] == 0xc2 && text[1] < 0xa0) return 2;
    return size >= 3 && text[0] == 0xe2 && text[1] == 0x80 && (text[2] & 0xfe) == 0xa8 ? 3 : 0;
}

static stag_intent speak(const stag_reader *r, const char *opening, const char *text) {
    const char *end = r->scan->source + r->scan->source_size;
    while (end > text && stag_is_space(end[-1])) end--;
    if (text < end && (*text == ':' || *text == ',')) text++;
    text = skip_spaces(text, end);
    const size_t quote = quote_length(text, end);
    const char *closing = quote ? find_closing_quote(text + quote, end) : NULL;
    if (quote && (!closing || closing + quote_length(closing, end) == end)) {
        end = closing ? closing : end;
        text = skip_spaces(text + quote, end);
    }
    if (text == end) {
        dk_buf_put(r->out, "Say what? Put the words after \"say\".");
        return stag_intent_of(DK_STAG_NO_SUBJECT, STAG_SAY, STAG_NONE);
    }
    dk_buf words = dk_buf_in(r->out->arena);
    if (opening) dk_buf_printf(&words, "%s, ", opening);
    for (size_t control; text < end; text += control ? control : 1) {
        control = control_length((const unsigned char *)text, (size_t)(end - text));
        dk_buf_bytes(&words, control ? " " : text, 1);
    }
    stag_intent intent = stag_intent_of(DK_STAG_DONE, STAG_SAY, STAG_NONE);
    intent.text = dk_buf_text(&words);
    r->out->failed |= !intent.text;
    return intent;
}

/* A command may be typed inside quotes, but a quote that is never closed is a MUD's `say`. */
bool dk_stag_read_quotation(const stag_reader *r, bool has_other_meaning, stag_intent *out) {
    const char *end = r->scan->source + r->scan->source_size;
    const char *text = skip_spaces(r->scan->source, end);
    const size_t quote = quote_length(text, end);
    if (!quote || !r->scan->words.count ||
        (has_other_meaning && find_closing_quote(text + quote, end)))
        return false;
    r->out->size = 0;
    *out = speak(r, NULL, text);
    return true;
}

/* The character at hand in `say hello to the smith`, or STAG_NONE. `at` is the verb's last word. */
static int greeted_character(const stag_reader *r, size_t at) {
    const stag_scan *scan = r->scan;
    const size_t count = scan->words.count;
    if (count < at + 4 || count > at + 5 || strcmp(stag_word_text(&scan->words, at + 2), "to") != 0)
        return STAG_NONE;
    const int greeting = scan->phrases[at + 1], name = scan->phrases[count - 1];
    if (greeting == STAG_NONE || name == STAG_NONE ||
        r->rules->phrases[greeting].sense.role != STAG_HELLO)
        return STAG_NONE;
    const int entity = r->rules->phrases[name].entity;
    return entity != STAG_NONE && r->rules->entities[entity].kind == STAG_CHARACTER &&
                   stag_is_available(r->view, entity)
               ? entity
               : STAG_NONE;
}

/* Speech never sets off an action, so the player is asked. */
static stag_intent offer_to_talk(const stag_reader *r, int character) {
    dk_buf command = dk_buf_in(r->out->arena);
    dk_buf_printf(&command, "talk to %s", stag_name_of(r->view, character));
    stag_intent intent = stag_intent_of(DK_STAG_EXTRA_SUBJECT, STAG_SAY, STAG_NONE);
    intent.recalled = dk_buf_text(&command);
    intent.is_question = intent.recalled != NULL;
    r->out->failed |= !intent.recalled;
    if (intent.recalled)
        dk_buf_printf(r->out, "Only players hear what you say. Did you mean \"%s\"?",
                      intent.recalled);
    return intent;
}

/* The other player whose name starts at that word, or STAG_NONE. Moves `*at` to its last word. */
static int find_listener(const stag_reader *r, size_t *at) {
    stag_span name = STAG_NO_SPAN;
    const int player =
        *at < r->scan->words.count ? dk_stag_find_named_player(r, *at, &name) : STAG_NONE;
    if (player == STAG_NONE || name.first != *at) return STAG_NONE;
    *at = name.last;
    return player;
}

static const char *after_word(const stag_reader *r, size_t at) {
    return r->scan->source + r->scan->words.items[at].source_end;
}

static bool is_word_among(const stag_reader *r, size_t at, const char *const *words) {
    return at < r->scan->words.count &&
           dk_choice_find(words, stag_word_text(&r->scan->words, at)) >= 0;
}

bool dk_stag_read_address(const stag_reader *r, stag_intent *out) {
    const bool has_at_sign = *r->scan->source == '@';
    size_t at = 0;
    if (!has_at_sign && !memchr(r->scan->source, ',', r->scan->source_size)) return false;
    const int player = find_listener(r, &at);
    if (player == STAG_NONE || player == r->view->player || at + 1 == r->scan->words.count ||
        (!has_at_sign && *after_word(r, at) != ','))
        return false;
    *out = speak(r, r->view->game->players[player].name, after_word(r, at));
    return true;
}

/* `tell Bo to wait`, `ask everyone where it is` and `say to Bo hello`. `at` follows the verb. */
static bool read_speech_to(const stag_reader *r, size_t at, stag_intent *out) {
    const bool is_to_all = is_word_among(r, at, STAG_WORDS("everyone", "everybody", "them"));
    const int player = is_to_all ? STAG_NONE : find_listener(r, &at);
    if (!is_to_all && player == STAG_NONE) return false;
    at += is_word_among(r, at + 1, STAG_WORDS("to", "that"));
    *out = speak(r, is_to_all ? NULL : r->view->game->players[player].name, after_word(r, at));
    return true;
}

bool dk_stag_read_speech(const stag_reader *r, const stag_phrase *verb, size_t at,
                         stag_intent *out) {
    if (verb->sense.role == STAG_TELL) return read_speech_to(r, at + 1, out);
    if (verb->sense.builtin != STAG_SAY) return false;
    if (is_word_among(r, at + 1, STAG_WORDS("to")) && read_speech_to(r, at + 2, out)) return true;
    const int greeted = greeted_character(r, at);
    *out = greeted != STAG_NONE ? offer_to_talk(r, greeted) : speak(r, NULL, after_word(r, at));
    return true;
}
