/* Which words can be names. */
#include "adventure/prose/prose.h"
#include "delvekit/text.h"

bool dk_prose_is_word(const char *text) {
    if (!prose_is_letter(*text)) return false;
    while (prose_is_letter(*text) || *text == '-') text++;
    return !*text;
}

/* Frozen: one more would refuse packs that load, and change the names that seeds give. A new
 * built-in command needs no place here, since a game's own names outrank it. */
const char *const dk_prose_reserved_words[] = {
    /* No entity of any game can have these names. */
    "look", "inventory", "inv", "get", "drop", "goto", "health", "storeroom", "unplaced",
    /* A command is refused if it names something that it has no use for. Keeping these free lets
     * `unlock the door with the key` work at every lock. */
    "a", "an", "and", "at", "in", "my", "of", "on", "over", "the", "to", "up", "with", "door",
    "key", "trap", "it", "for", "monster",
    /* The triggers of version 1. */
    "talk", "speak", "ask", "greet", "give", "return", "offer", "show", "search", "examine",
    "inspect", "open", "push", "pull", "read", "loot", "clear", "move", "shift", "lever", "break",
    "use", "light", "raise", "unlock", "attack", "fight", "kill", "slay", "hit", "strike", "punch",
    "kick", "wrestle", "cross", "jump", "brave", "pass", "disarm", "jam", "poke", "eat", "drink",
    "quaff", NULL};

bool dk_prose_is_reserved(const char *word) {
    return dk_choice_find(dk_prose_reserved_words, word) >= 0;
}
