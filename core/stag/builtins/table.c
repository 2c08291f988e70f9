/* The table of built-in commands, and the words that are reserved for them. */
#include "stag/builtins/builtins.h"

extern const stag_builtin dk_stag_look, dk_stag_inventory, dk_stag_health, dk_stag_goto,
    dk_stag_get, dk_stag_drop;

/* A reply's `commands` lists them in this order. A new one goes last. */
const stag_builtin *const dk_stag_builtins[] = {
    &dk_stag_look,
    &dk_stag_inventory,
    &dk_stag_health,
    [STAG_GOTO] = &dk_stag_goto,
    [STAG_GET] = &dk_stag_get,
    [STAG_DROP] = &dk_stag_drop,
    NULL,
};

_Static_assert(DK_COUNT(dk_stag_builtins) <= STAG_NO_VERB, "a row's number must be a verb");

/* No entity can have one of these as its name, and no action as its trigger. Frozen: one more would
 * stop stored games from opening. The order settles ties in "Did you mean ...?". */
const char *const dk_stag_reserved_words[] = {"look", "inventory", "inv",  "health",
                                              "get",  "drop",      "goto", NULL};
