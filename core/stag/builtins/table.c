/* The table of built-in commands, and the words that are reserved for them. */
#include "stag/builtins/builtins.h"

extern const stag_builtin dk_stag_look, dk_stag_inventory, dk_stag_health, dk_stag_goto,
    dk_stag_get, dk_stag_drop, dk_stag_examine, dk_stag_give, dk_stag_say, dk_stag_help,
    dk_stag_hint_command, dk_stag_exits_command, dk_stag_who;

/* `help` and a reply's `commands` list them in this order. A new one goes last. */
const stag_builtin *const dk_stag_builtins[] = {
    [STAG_LOOK] = &dk_stag_look,
    [STAG_INVENTORY] = &dk_stag_inventory,
    &dk_stag_health,
    [STAG_GOTO] = &dk_stag_goto,
    [STAG_GET] = &dk_stag_get,
    [STAG_DROP] = &dk_stag_drop,
    [STAG_EXAMINE] = &dk_stag_examine,
    [STAG_GIVE] = &dk_stag_give,
    [STAG_SAY] = &dk_stag_say,
    [STAG_HELP] = &dk_stag_help,
    [STAG_HINT] = &dk_stag_hint_command,
    &dk_stag_exits_command,
    &dk_stag_who,
    NULL,
};

_Static_assert(DK_COUNT(dk_stag_builtins) <= STAG_NO_VERB, "a row's number must be a verb");

/* No entity can have one of these as its name, and no action as its trigger. Frozen: one more would
 * stop stored games from opening. The order settles ties in "Did you mean ...?". */
const char *const dk_stag_reserved_words[] = {"look", "inventory", "inv",  "health",
                                              "get",  "drop",      "goto", NULL};
