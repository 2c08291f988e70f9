#include "export/loot/sprites/name_words.h"
#include "delvekit/text.h"

#include <string.h>

/* Shorter words turn up inside others by accident, as "ant" does in "tyrant". */
enum { SHORTEST_PART = 4 };

static bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

static bool is_letter(char c) {
    return is_upper(c) || is_lower(c);
}

/* Copies the word that starts `text`, and returns what follows it. */
static const char *take_word(const char *text, char word[DK_MAX_WORD_BYTES]) {
    int length = 0;
    bool ended = false;
    for (; !ended && is_letter(*text); text++) {
        if (length < DK_MAX_WORD_BYTES - 1) word[length++] = dk_ascii_lower(*text);
        ended = is_lower(text[0]) && is_upper(text[1]);
    }
    word[length] = '\0';
    return text;
}

static void join(const char *text, char joined[DK_MAX_WORD_BYTES]) {
    for (int length = 0; *text && length < DK_MAX_WORD_BYTES - 1; text++)
        if (is_letter(*text) || (*text >= '0' && *text <= '9'))
            joined[length++] = dk_ascii_lower(*text);
}

dk_name_words dk_name_words_of(const char *name) {
    dk_name_words words = {0};
    if (!name) return words;
    join(name, words.joined);
    int phrase = 0; /* Where the present phrase starts in the list. */
    while (*name && words.count < DK_MAX_NAME_WORDS) {
        char word[DK_MAX_WORD_BYTES] = "";
        name = take_word(name, word);
        if (!word[0]) {
            name++;
        } else if (!strcmp(word, "of") || !strcmp(word, "the")) {
            phrase = words.count;
        } else {
            for (int i = words.count++; i > phrase; i--)
                memcpy(words.list[i], words.list[i - 1], sizeof word);
            memcpy(words.list[phrase], word, sizeof word);
        }
    }
    return words;
}

static size_t singular_length(const char *word, size_t length) {
    return length > 3 && word[length - 1] == 's' ? length - 1 : length;
}

bool dk_word_fits(const char *word, const char *vocabulary, dk_word_fit fit) {
    const size_t length = singular_length(word, strlen(word));
    while (vocabulary && *vocabulary) {
        const size_t span = strcspn(vocabulary, " ");
        const size_t known = singular_length(vocabulary, span);
        const bool sized =
            fit == FIT_WHOLE ? known == length : known >= SHORTEST_PART && known < length;
        if (sized && !memcmp(fit == FIT_END ? word + length - known : word, vocabulary, known))
            return true;
        vocabulary += span + (vocabulary[span] == ' ');
    }
    return false;
}
